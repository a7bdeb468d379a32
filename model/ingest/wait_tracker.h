#pragma once

#include "model/core/rows.h"

namespace cpt {

/// Joins a task's call, its leaving, its wake-up and the call's result into one WaitCall. It holds
/// each task's latest row back, since a capture may say only afterwards what a wait was for.
class WaitTracker {
public:
    explicit WaitTracker(RowSink &rows) : m_rows(rows) {}

    /// Takes a call in which a task is about to block. Its span is the time of the call.
    void announce(const WaitCall &call);

    /// Notes that the task has left its core to wait, and returns its call if that is known.
    const WaitCall *leave(EntityId task, Time now);
    /// Notes that the task has gone to sleep in no known call.
    void sleepUnnamed(EntityId task, Time now)
    {
        m_calls.ensure(task).unnamed = UnnamedSleep{{now, now}};
    }
    void wake(EntityId task, Time now, EntityId by);

    /// Takes the result of a call. A call that succeeded without leaving the core gets a row only
    /// if `mayBeginJob`, and the function returns whether that happened.
    bool complete(const WaitCall &result, bool mayBeginJob);

    /// Says that the task's announced call, or else its latest sleep, is a wait for a timer. If the
    /// outcome is Done, there was no need to wait. Returns whether a new job could begin here.
    bool date(const WaitCall &timed);

    /// Notes that the task was woken from no known call before it could go to sleep.
    void passUnnamed(EntityId task, Time now);

    /// Notes that the task has begun to exit, which ends its last job.
    void exit(EntityId task, Time now);

    /// Adds the row of the task's open call, if it has one.
    void flush(EntityId task, Time now);

private:
    enum class Phase : std::uint8_t { None, Announced, Asleep, Woken, Over };

    struct UnnamedSleep {
        TimeRange span;
        EntityId releaser = EntityId::None;
        bool isOver = false;
    };

    struct OpenCall {
        Phase phase = Phase::None;
        WaitCall call;
        std::optional<UnnamedSleep> unnamed; ///< A sleep that came after the call.
    };

    OpenCall *inPhase(EntityId task, Phase phase)
    {
        return m_calls.contains(task) && m_calls[task].phase == phase ? &m_calls[task] : nullptr;
    }

    void open(Phase phase, const WaitCall &call, Time now);

    RowSink &m_rows;
    IdVector<EntityId, OpenCall> m_calls;
};

} // namespace cpt
