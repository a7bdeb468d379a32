#include "model/ingest/wait_tracker.h"

#include <utility>

namespace cpt {

void WaitTracker::announce(const WaitCall &call)
{
    // A task that spins may repeat its call.
    if (OpenCall *open = inPhase(call.entity, Phase::Announced);
        open && call.object != ObjectId::None && open->call.object == call.object)
        return;
    flush(call.entity, call.span.start);
    m_calls.ensure(call.entity) = {Phase::Announced, call};
}

const WaitCall *WaitTracker::leave(EntityId task, Time now)
{
    OpenCall *open = inPhase(task, Phase::Announced);
    if (!open)
        return nullptr;
    open->phase = Phase::Asleep;
    open->call.span = {now, now};
    return &open->call;
}

void WaitTracker::wake(EntityId task, Time now, EntityId by)
{
    OpenCall *open = inPhase(task, Phase::Asleep);
    if (!open)
        return;
    open->phase = Phase::Woken;
    WaitCall &call = open->call;
    call.span.end = now;
    call.releaser = by;
    if (call.reason == WaitReason::Delay || call.reason == WaitReason::Period) {
        call.outcome = ObjectOutcome::Done;
        flush(task, now);
    }
}

bool WaitTracker::complete(const WaitCall &result, bool mayBeginJob)
{
    OpenCall &open = m_calls.ensure(result.entity);
    const bool isOwn = open.phase != Phase::None && open.call.object == result.object
        && open.call.reason == result.reason;
    if (isOwn && open.phase != Phase::Announced) {
        open.call.outcome = result.outcome;
        open.call.due = result.due;
        open.call.period = result.period;
        if (result.releaser != EntityId::None)
            open.call.releaser = result.releaser;
        flush(result.entity, result.span.start);
        return false;
    }
    if (isOwn)
        open.phase = Phase::None;
    if (result.outcome != ObjectOutcome::Done || !mayBeginJob)
        return false;
    flush(result.entity, result.span.start);
    m_rows.add(result);
    return true;
}

void WaitTracker::flush(EntityId task, Time now)
{
    if (!m_calls.contains(task))
        return;
    OpenCall &open = m_calls[task];
    const Phase phase = std::exchange(open.phase, Phase::None);
    if (phase == Phase::Asleep)
        open.call.span.end = now;
    // A period that came due before the task could leave still parts two jobs.
    if (phase == Phase::Announced && open.call.reason == WaitReason::Period)
        open.call.outcome = ObjectOutcome::Done;
    else if (phase == Phase::None || phase == Phase::Announced)
        return;
    m_rows.add(open.call);
}

} // namespace cpt
