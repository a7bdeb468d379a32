#pragma once

#include "tests/simulator/scheduler.h"

#include <deque>
#include <optional>
#include <vector>

namespace cpt::sim {

// Gives looping tasks what FreeRTOS would: a tick, delays, queues, semaphores, a scheduler lock,
// suspension and deletion. A task that is woken from a wait for an object tries its call again.
// Since it knows each task's loop, this class also tells the ledger where their jobs begin and end.
class Services {
public:
    struct Caller {
        Rank rank = noTask; // An ISR has no rank.
        std::size_t entity = 0;
        Moment moment;
    };

    // All arguments must outlive this object.
    Services(const Workload &workload, Scheduler &scheduler, std::vector<Interrupts> &interrupts,
             Ledger &ledger, Random &random);

    void createObjects();
    // Returns why the caller must now leave its core, if it must.
    std::optional<cpt_reason> perform(const Step &step, const Caller &caller);
    // Adds the jobs that are released and unfinished when the run ends.
    void cutJobs(Ticks now);

private:
    struct Message {
        std::optional<Ticks> sent; // Unset for a semaphore's initial count.
        std::size_t sender = 0;
    };

    struct Wait {
        std::optional<std::int64_t> untilTick;
        std::optional<std::size_t> object;
        bool forRoom = false;
    };

    struct TaskState {
        enum class Life { Normal, Suspended, Deleted };

        Life life = Life::Normal;
        std::optional<Wait> wait;
        bool wakeIsPending = false; // Whether its wait ended while the scheduler was locked.
        std::optional<std::int64_t> timeoutTick; // Set during a call with a timeout.
        std::int64_t periodTick = 0;             // When its latest period is due.
        bool isStartingUp = true;
        bool heldBack = false;
        Ticks resumed{};
        std::optional<Ticks> woken; // When its loop's wait for input last ended.
    };

    [[nodiscard]] Ticks timeOfTick(std::int64_t tick) const;
    [[nodiscard]] std::int64_t ticksIn(Ticks time) const { return time / m_workload.tick; }

    std::optional<cpt_reason> awaitLoop(const Step &step, const Caller &caller);
    std::optional<cpt_reason> awaitPeriod(const Loop &loop, const Caller &caller);
    std::optional<cpt_reason> awaitInput(const Step &step, const Caller &caller);
    cpt_reason delay(Ticks length, const Caller &caller);
    TrueOperation operate(const Step &step, const Caller &caller);

    void block(const Caller &caller, const Wait &wait);
    void wake(Rank rank, const Moment &moment);
    void wakeWaiter(std::size_t object, bool forRoom, const Moment &moment);
    void tick(const Moment &moment);
    void unlockScheduler(const Moment &moment);
    void stopTask(Rank rank, TaskState::Life life, Ticks now);
    void resumeTask(Rank rank, const Moment &moment);

    void endJob(Rank rank, TrueJob::Kind kind, Ticks now);
    void addUnstartedJob(Rank rank, TrueJob::Kind kind, Ticks release, Ticks now);
    void cutJobs(Rank rank, Ticks now);

    const Workload &m_workload;
    Scheduler &m_scheduler;
    std::vector<Interrupts> &m_interrupts;
    Ledger &m_ledger;
    Random &m_random;
    Recorder m_recorder;
    std::vector<TaskState> m_tasks;
    std::vector<std::deque<Message>> m_objects;
    std::int64_t m_tick = 0;
};

} // namespace cpt::sim
