#pragma once

#include "tests/simulator/interrupts.h"
#include "tests/simulator/recorder.h"

#include <cstdint>
#include <deque>
#include <optional>
#include <vector>

namespace cpt::sim {

/// A task's place in the order of urgency; 0 is the most urgent.
using Rank = std::size_t;
constexpr std::size_t maxTasks = 64;
// Stands for idling, which ranks below every task.
constexpr Rank noTask = maxTasks;

// Says which core calls the scheduler, and when.
struct Moment {
    unsigned core = 0;
    Ticks now{};
};

// Holds the kernel state that all cores share: fixed priorities, queued activations, and mutexes
// without priority inheritance. When a task becomes ready, the scheduler interrupts any other core
// that should run it. The calling core must call choose() after anything that can ready a task.
class Scheduler {
public:
    struct Task {
        const TaskSpec *spec = nullptr;
        Activity activity;
        Ticks nextRelease = never;
        std::deque<Ticks> activations; // Times for unfinished jobs, oldest first.
        JobClock job;
        std::optional<std::size_t> awaited; // The mutex that the task will hold when it next runs.
    };

    // `specs` must be sorted by rank, and outlive this object. Periods count from `firstRelease`.
    Scheduler(const std::vector<TaskSpec> &specs, Ticks firstRelease, Compiler &compiler,
              Ledger &ledger, std::vector<Interrupts> &interrupts);

    [[nodiscard]] Task &task(Rank rank) { return m_tasks[rank]; }

    void activate(Rank rank, const Moment &moment);
    /// Activates the periodic tasks of this core that are due, and sets its timer for the next.
    void activateDueTasks(const Moment &moment);
    void postponeReleases(Ticks delay);

    // Reserves and returns the most urgent ready task that outranks `running`, or else `running`.
    Rank choose(unsigned core, Rank running);
    // Makes a task that is off its core ready to run on any of its cores.
    void requeue(Rank rank, const Moment &moment);
    void finishJob(Rank rank, const Moment &moment);

    // Takes a task off the ready list. Returns false if it runs, or waits for a mutex.
    bool withdraw(Rank rank);

    // While a core's scheduler is locked, choose() leaves the running task there.
    void setLocked(unsigned core, bool locked) { m_cores[core].locked = locked; }
    [[nodiscard]] bool isLocked(unsigned core) const { return m_cores[core].locked; }

    // Returns false if the task must wait, in which case it holds the mutex when it next runs.
    bool lock(std::size_t mutex, Rank rank);
    void unlock(std::size_t mutex, const Moment &moment);

private:
    /// Bit n stands for the task of rank n.
    using TaskSet = std::uint64_t;

    struct Mutex {
        bool locked = false;
        TaskSet waiters = 0;
    };

    struct CoreState {
        TaskSet allowed = 0;
        Rank chosen = noTask;
        std::vector<Rank> periodic;
        bool locked = false;
    };

    void beginJob(Rank rank, const Moment &moment);

    Ledger &m_ledger;
    Recorder m_recorder;
    std::vector<Interrupts> &m_interrupts;
    std::vector<Task> m_tasks;
    std::vector<Mutex> m_mutexes;
    std::vector<CoreState> m_cores;
    TaskSet m_ready = 0; // Excludes tasks that a core has reserved.
};

} // namespace cpt::sim
