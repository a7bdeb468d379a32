#pragma once

#include "tests/agent/scripted_cpu.h"
#include "tests/simulator/random.h"

#include <map>
#include <string>
#include <vector>

namespace cpt::test {

// Holds what really happened on one core. Entities are "idle", "task 11", "isr 12" and so on.
struct Truth {
    struct Slice {
        std::string entity;
        std::uint64_t end = 0;
    };
    struct Job {
        std::uint64_t start = 0;
        std::uint64_t end = 0;
        Work work;
    };

    std::map<std::uint64_t, Work> totals;         // The totals at each event, by time.
    std::map<std::uint64_t, Slice> slices;        // By start time. The last ends at the next event.
    std::map<std::string, std::vector<Job>> jobs; // The finished jobs of each entity.
};

// Schedules three tasks and two nesting ISRs at random on one core. It calls the agent's hooks, and
// records the truth independently of the agent.
class Workload {
public:
    Workload(unsigned core, std::uint64_t seed);

    /// Chooses the counters, gives the names and starts recording.
    void start();

    /// Runs up to the next event, and reports it.
    void step();

    std::uint64_t now() const { return m_totals.ticks; }
    std::uint64_t nextEvent() const { return now() + m_nextWork.ticks; }
    const Truth &truth() const { return m_truth; }

    // Returns the name that the agent is given for an entity.
    static std::string nameOf(const std::string &entity) { return "Größe " + entity; }

private:
    enum class State : std::uint8_t { Dormant, Ready, Blocked, Running };
    struct Thread {
        cpt_id id = 0;
        std::string entity;
        State state = State::Dormant;
        Truth::Job job;
    };

    Thread *running();
    void runToNextEvent();
    void act();
    void switchTo(Thread *next, cpt_reason reason);
    void finishJob(Thread &thread);
    void planNextEvent();

    unsigned m_core;
    sim::Random m_random;
    std::array<Thread, 3> m_tasks;
    std::array<Thread, 2> m_isrs;
    Thread *m_task = nullptr;
    std::size_t m_isrDepth = 0;
    Work m_totals{.ticks = kBootTicks};
    Work m_nextWork;
    Truth m_truth;
};

// Describes the run that agent_threads records.
struct ThreadedRun {
    static constexpr unsigned kCores = 3;
    static constexpr std::uint64_t kSeed = 7;
    static constexpr int kStepsBeforeTrigger = 6000;
    static constexpr int kEventsAfterTrigger = 500;
    static constexpr int kMostSteps = kStepsBeforeTrigger + 4 * kEventsAfterTrigger;
};

} // namespace cpt::test
