#pragma once

#include "decode/agent/thread_counters.h"

#include <set>

namespace cpt::agent {

class ThreadDecoder;

/// Holds what the threads of one run of a Linux program share.
struct Process {
    struct Core {
        ThreadDecoder *occupant = nullptr;
        CounterTotals totals{};
        std::size_t losses = 0; ///< How many threads' events are missing now.
        bool hasHookCosts = false;
    };

    enum class Marks : std::uint8_t { None, StartingUp, InJob, BetweenJobs };

    struct Task {
        const ThreadDecoder *thread = nullptr; ///< The thread that has switched to it.
        Marks marks = Marks::None;
        std::size_t activations = 0; ///< Those whose jobs have not started.
        std::size_t calls = 0;       ///< The runnables that it is in.
        bool hasRun = false;
        bool isUnderWay = false; ///< Whether it has run since it last finished.
        bool isDormant = false;
        bool isReleaseUnseen = false;
    };

    IdVector<CoreId, Core> cores;
    IdVector<EntityId, Task> tasks;
    std::uint64_t latestTicks = 0;
};

/// Says where the events of one Linux thread happen.
///
/// With the kernel's switches, the thread's tasks run on the real CPUs. Without them, the thread
/// has a lane of its own, and its jobs are told how long it was absent.
class ThreadDecoder {
public:
    /// `state` is the thread's state in any of its headers.
    ThreadDecoder(std::uint64_t number, std::uint64_t state, Dictionary &dictionary,
                  Process &process, DecodeContext &context);

    /// Returns whether the thread may have been on a CPU at the header's time.
    static bool runsAt(const Block &header);

    /// Either of these comes before the events of a header or a hook, and endHook() after them.
    void resume(const Block &header, const Interval &next);
    void beginHook(const Record &record, const Interval &next);
    void add(EventHead event);
    void endHook();

    /// Takes a record of the scheduler.
    void follow(const Record &record);

    void beginLoss(std::uint64_t ticks);

    /// Follows the last record. `isWhole` says that the thread is known to have called no later
    /// hook.
    void endRecords(std::uint64_t ticks, bool isWhole);

    /// Must follow the last event of all threads.
    void finish();

private:
    /// What the thread's last hook said that it would wait for.
    enum class Awaited : std::uint8_t { Nothing, Lock, Object, Period };

    // thread_decoder.cpp: where the thread is.
    void takeState(std::uint64_t state, std::uint64_t cpu);
    CoreId lane();
    void enter(CoreId core);
    void leave(LeaveReason reason);
    void cutHandlers();
    void release(std::uint64_t ticks);
    LeaveReason reasonForSleep();
    void endLoss();
    void stop();
    void send(EventHead event, bool enters = false);
    void sendAt(std::uint64_t ticks, EventHead event);
    void note(JobNote note, EntityId entity, std::uint64_t ticks = 0);
    Time timeOf(std::uint64_t ticks) const { return m_scale.timeOf(ticks).value_or(Time()); }

    // thread_absences.cpp: a thread whose switches are unseen.
    void reportBlindSpots();
    bool measureAbsence(const Record &end, std::uint64_t elapsed);
    void accountForAbsence();

    // thread_tasks.cpp: what the thread runs.
    void switchTask(EventHead event);
    void introduce(EntityId task);
    void showThread();
    bool takeOwnRequest(EventHead event);
    void followWait(EventHead &event);
    bool isOutsideJob();
    EntityId shown() const { return m_task == EntityId::None ? m_self : m_task; }
    Process::Task &stateOf(EntityId task) { return m_process.tasks.ensure(task); }

    std::uint64_t m_number;
    Dictionary &m_dictionary;
    Process &m_process;
    DecodeContext &m_context;
    TickScale m_scale;
    bool m_hasSwitches;
    bool m_hasTotals;
    ThreadCounters m_counters;

    std::uint64_t m_ticks = 0;
    std::uint64_t m_since = 0; ///< The time of the last hook, or of a later switch to the thread.
    Record m_hook;
    Interval m_next;
    CoreId m_core = CoreId::None; ///< None while the thread is off.
    CoreId m_lastCore = CoreId::None;
    CoreId m_lane = CoreId::None;
    CoreId m_lossCore = CoreId::None; ///< Set during a loss.
    bool m_hasStarted = false;
    bool m_hasStopped = false;
    bool m_isUnfinished = false; ///< Whether its records end while it has work to do.

    bool m_slept = false; ///< Whether it may have slept since the last hook.
    std::optional<std::uint64_t> m_woken;
    std::uint64_t m_clockLead = 0; ///< How far the last reading of the task clock was ahead.

    EntityId m_task = EntityId::None;
    EntityId m_ownTask = EntityId::None; ///< The task that is the thread itself.
    EntityId m_self = EntityId::None;    ///< Stands for the thread outside its tasks.
    EntryKind m_entry = EntryKind::Resume;
    Awaited m_awaited = Awaited::Nothing;
    std::vector<EntityId> m_isrs;
    std::set<EntityId> m_tasks; ///< Those that it has run since the last loss.
};

} // namespace cpt::agent
