// Builds workloads of any length. Every kind of scheduling event occurs within a few thousand.

#include "tests/simulator/workload.h"

#include <fmt/core.h>

#include <array>

namespace cpt::sim {
namespace {

using namespace std::chrono_literals;

constexpr unsigned coreCount = 4;

/// Each core has one task at each level; level 0 is the most urgent.
constexpr std::array<Ticks, 16> periodOfLevel{500us, 1ms, 1ms, 1ms, 2ms,  2ms,  2ms,  4ms,
                                              4ms,   5ms, 5ms, 8ms, 10ms, 10ms, 20ms, 20ms};

// The levels whose tasks do something special.
constexpr unsigned overrunning = 0;
constexpr unsigned activatedByDevice = 1;
constexpr unsigned activatingNextCore = 4;
constexpr unsigned activatedByOtherCore = 5;
constexpr std::array sharingMutex{2U, 8U};
constexpr std::array migrating{7U, 14U};

/// Gives each task about 3% of a core.
constexpr std::uint64_t instructionsPerMillisecond = 21'000;

std::string taskName(unsigned core, unsigned level)
{
    return fmt::format("Task{:02}", level * coreCount + core);
}

bool among(const std::array<unsigned, 2> &levels, unsigned level)
{
    return level == levels[0] || level == levels[1];
}

std::vector<Code> taskBody(unsigned core, unsigned level)
{
    const std::string name = taskName(core, level);
    const auto third =
        static_cast<std::uint64_t>(periodOfLevel[level] / 1us) * instructionsPerMillisecond / 3000;

    // An overrun outlasts the period, so the next activation queues.
    const Work main = level == overrunning ? Work{2 * third, 500'000, 37 + 4 * core}
                                           : Work{2 * third, 4 * third, 13 + level + core};
    Code input = runnable(name + "_Input", {third});
    if (among(sharingMutex, level))
        input = holding(fmt::format("Mutex{}", core / 2), {input});

    std::vector<Code> body;
    if (level % 2 == 0)
        body = {runnable(name + "_Main", main, {input})};
    else
        body = {input, runnable(name + "_Main", main)};
    if (level == activatingNextCore)
        body.push_back(activate(taskName((core + 1) % coreCount, activatedByOtherCore)));
    return body;
}

TaskSpec task(unsigned core, unsigned level)
{
    const bool periodic = level != activatedByDevice && level != activatedByOtherCore;
    TaskSpec spec{.name = taskName(core, level),
                  .priority = static_cast<std::int32_t>(periodOfLevel.size() - level),
                  .cores = {core},
                  .period = periodic ? periodOfLevel[level] : 0s,
                  .offset = 250us * (level % 4) + 7us * core,
                  .deadline = periodOfLevel[level],
                  .memory = {.workingSetLines = 60 + 20 * level,
                             .streamedPerThousand = level % 3 == 0 ? 1U : 0U},
                  .body = taskBody(core, level)};
    if (among(migrating, level))
        spec.cores.push_back((core + 1) % coreCount);
    return spec;
}

// Adds a slow handler, and a quick handler that often interrupts it.
void addDevices(Workload &workload, unsigned core)
{
    workload.isrs.push_back({.name = fmt::format("Dma{}", core),
                             .priority = 3,
                             .core = core,
                             .interval = 500us,
                             .jitter = 1ms,
                             .work = {4'000},
                             .body = {runnable(fmt::format("Dma{}_Copy", core), {16'000}),
                                      activate(taskName(core, activatedByDevice))}});
    workload.isrs.push_back({.name = fmt::format("Encoder{}", core),
                             .priority = 4,
                             .core = core,
                             .interval = 200us,
                             .jitter = 400us,
                             .work = {1'500}});
}

} // namespace

Workload steadyWorkload(std::uint64_t events)
{
    Workload workload{.cores = coreCount, .events = events};
    for (unsigned core = 0; core < coreCount; ++core) {
        for (unsigned level = 0; level < periodOfLevel.size(); ++level)
            workload.tasks.push_back(task(core, level));
        addDevices(workload, core);
    }
    return workload;
}

Workload burstyWorkload(std::uint64_t events)
{
    Workload workload = steadyWorkload(events);
    workload.bursts = {{10ms, 50s}, {3ms, 200ms}, {400ms, 3s}, {1ms, 20ms}, {60ms, 100s}, {2s, 9s}};
    return workload;
}

} // namespace cpt::sim
