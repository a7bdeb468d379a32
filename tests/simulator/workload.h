#pragma once

#include "tests/simulator/clock.h"

#include <cstdint>
#include <limits>
#include <string>
#include <utility>
#include <vector>

namespace cpt::sim {

/// A stretch of code. Its length varies by a few percent from one run to the next.
struct Work {
    std::uint64_t instructions = 0;
    /// Every `longPathEvery`-th job executes `longPath` instructions more.
    std::uint64_t longPath = 0;
    std::uint64_t longPathEvery = 0;
};

/// A statement of a task or ISR; the functions below make them.
struct Code {
    enum class Kind { Runnable, CriticalSection, Activation };

    Kind kind = Kind::Runnable;
    std::string name; // The name of the runnable, mutex or task.
    Work work;        // This work is done after `inner`.
    std::vector<Code> inner;
};

inline Code runnable(std::string name, Work work, std::vector<Code> inner = {})
{
    return {Code::Kind::Runnable, std::move(name), work, std::move(inner)};
}

// Runs `inner` with `mutex` held. Only tasks may use it.
inline Code holding(std::string mutex, std::vector<Code> inner)
{
    return {Code::Kind::CriticalSection, std::move(mutex), {}, std::move(inner)};
}

inline Code activate(std::string task)
{
    return {Code::Kind::Activation, std::move(task), {}, {}};
}

// Describes how code uses the caches.
struct MemoryUse {
    // The lines that the code reuses, and must load again once other code has evicted them.
    std::uint64_t workingSetLines = 24;
    // The lines that the code reads only once, per 1,000 instructions. They miss both caches.
    std::uint64_t streamedPerThousand = 0;
    // If set, the code empties both caches whenever it runs, as a driver may before DMA.
    bool flushesCaches = false;
};

struct TaskSpec {
    std::string name;
    std::int32_t priority = 0; ///< Higher is more urgent.
    /// The cores where the task may run. The first core's timer activates it.
    std::vector<unsigned> cores;
    Ticks period{};   // Zero if only other code activates the task.
    Ticks offset{};   // The delay before the first activation.
    Ticks deadline{}; // Zero if the task has no deadline.
    MemoryUse memory;
    std::vector<Code> body;
};

/// A device's interrupt. Every core also has the kernel's two: "Reschedule" at priority 1, by which
/// cores wake each other, and "Timer" at priority 2. A higher priority interrupts a lower.
struct IsrSpec {
    std::string name;
    std::int32_t priority = 3;
    unsigned core = 0;
    Ticks interval{};
    Ticks jitter{}; // The maximum random addition to each interval.
    Work work;
    std::vector<Code> body;
    // Models a storm: this many more interrupts follow each one, `repeatInterval` apart.
    std::uint64_t repeats = 0;
    Ticks repeatInterval{};
};

/// Timers and devices run for `active`, then stand still for `silence`.
struct Burst {
    Ticks active{};
    Ticks silence{};
};

// Describes what a machine runs, with at most 4 cores and 64 tasks. Timers and devices stop at
// `duration` or `events`, whichever comes first. The run ends when the jobs under way finish.
struct Workload {
    unsigned cores = 1;
    std::vector<TaskSpec> tasks;
    std::vector<IsrSpec> isrs;
    std::vector<Burst> bursts; // Repeated in turn. If empty, there are no silences.
    Ticks duration = never;
    std::uint64_t events = std::numeric_limits<std::uint64_t>::max();
};

// Returns half a second of a vehicle's drive and driver-assistance controller.
Workload demoWorkload();

// Returns 64 tasks on four cores, which produce a little over `events` events.
Workload steadyWorkload(std::uint64_t events);

/// As steadyWorkload(), with silences, some longer than the clock takes to wrap.
Workload burstyWorkload(std::uint64_t events);

} // namespace cpt::sim
