#pragma once

#include "model/core/rows.h"

namespace cpt {

/// Joins a task's call, its leaving, its wake-up and the call's result into one WaitCall.
class WaitTracker {
public:
    explicit WaitTracker(RowSink &rows) : m_rows(rows) {}

    /// Takes a call in which a task is about to block. Its span is the time of the call.
    void announce(const WaitCall &call);

    /// Notes that the task has left its core to wait, and returns its call if that is known.
    const WaitCall *leave(EntityId task, Time now);
    void wake(EntityId task, Time now, EntityId by);

    /// Takes the result of a call. A call that succeeded without leaving the core gets a row only
    /// if `mayBeginJob`, and the function returns whether that happened.
    bool complete(const WaitCall &result, bool mayBeginJob);

    /// Adds the row of the task's open call, if it has one.
    void flush(EntityId task, Time now);

private:
    enum class Phase : std::uint8_t { None, Announced, Asleep, Woken };

    struct OpenCall {
        Phase phase = Phase::None;
        WaitCall call;
    };

    OpenCall *inPhase(EntityId task, Phase phase)
    {
        return m_calls.contains(task) && m_calls[task].phase == phase ? &m_calls[task] : nullptr;
    }

    RowSink &m_rows;
    IdVector<EntityId, OpenCall> m_calls;
};

} // namespace cpt
