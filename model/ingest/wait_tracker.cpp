#include "model/ingest/wait_tracker.h"

#include <utility>

namespace cpt {

void WaitTracker::announce(const WaitCall &call)
{
    // A task that spins may repeat its call.
    const OpenCall *last = inPhase(call.entity, Phase::Announced);
    if (last && call.object != ObjectId::None && last->call.object == call.object)
        return;
    // A wait on an object may be how a task waits for its period.
    if (last && last->call.reason == WaitReason::Period && call.reason == WaitReason::Input
        && last->call.span.start == call.span.start && last->call.due > call.span.start)
        return;
    open(Phase::Announced, call, call.span.start);
}

void WaitTracker::open(Phase phase, const WaitCall &call, Time now)
{
    flush(call.entity, now);
    OpenCall &own = m_calls.ensure(call.entity);
    own.phase = phase;
    own.call = call;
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
    if (m_calls.contains(task)) {
        if (std::optional<UnnamedSleep> &sleep = m_calls[task].unnamed; sleep && !sleep->isOver)
            sleep = UnnamedSleep{{sleep->span.start, now}, by, true};
    }
    OpenCall *open = inPhase(task, Phase::Asleep);
    if (!open)
        return;
    open->phase = Phase::Woken;
    WaitCall &call = open->call;
    call.span.end = now;
    call.releaser = by;
    if (call.reason == WaitReason::Delay || call.reason == WaitReason::Period) {
        call.outcome = ObjectOutcome::Done;
        open->phase = Phase::Over;
    }
}

bool WaitTracker::complete(const WaitCall &result, bool mayBeginJob)
{
    OpenCall &open = m_calls.ensure(result.entity);
    const bool isOwn = open.phase != Phase::None && open.phase != Phase::Over
        && open.call.object == result.object && open.call.reason == result.reason;
    if (isOwn && open.phase != Phase::Announced) {
        open.call.outcome = result.outcome;
        open.call.due = result.due ? result.due : open.call.due;
        open.call.period = result.period;
        if (result.releaser != EntityId::None)
            open.call.releaser = result.releaser;
        if (std::exchange(open.phase, Phase::Over) == Phase::Asleep)
            open.call.span.end = result.span.start;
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

bool WaitTracker::date(const WaitCall &timed)
{
    const Time now = timed.span.start;
    OpenCall &own = m_calls.ensure(timed.entity);
    const bool passes = timed.outcome == ObjectOutcome::Done;
    const bool isOwnCall = own.phase == Phase::Announced && own.call.reason != WaitReason::Input
        && own.call.reason != WaitReason::Room;
    if (passes && !isOwnCall) {
        open(Phase::Over, timed, now);
        return true;
    }
    if (const std::optional<UnnamedSleep> sleep = own.unnamed; sleep && !isOwnCall)
        open(sleep->isOver ? Phase::Over : Phase::Asleep,
             {.entity = timed.entity,
              .span = sleep->span,
              .releaser = sleep->releaser,
              .outcome = ObjectOutcome::Blocked},
             now);
    if (own.phase == Phase::None)
        return false;

    WaitCall &call = own.call;
    call.due = timed.due ? timed.due : call.due;
    if (timed.reason == WaitReason::Delay && call.reason == WaitReason::Input)
        return false; // It is the timeout of a wait on an object.
    call.reason = timed.reason;
    call.object = timed.object;
    call.period = timed.period;
    if (passes || own.phase == Phase::Woken)
        own.phase = Phase::Over;
    if (own.phase == Phase::Over)
        call.outcome = ObjectOutcome::Done;
    return false;
}

void WaitTracker::passUnnamed(EntityId task, Time now)
{
    flush(task, now);
    m_rows.add(WaitCall{.entity = task, .span = {now, now}, .outcome = ObjectOutcome::TimedOut});
}

void WaitTracker::exit(EntityId task, Time now)
{
    flush(task, now);
    m_rows.add(WaitCall{task, {now, now}});
}

void WaitTracker::flush(EntityId task, Time now)
{
    if (!m_calls.contains(task))
        return;
    OpenCall &open = m_calls[task];
    const Phase phase = std::exchange(open.phase, Phase::None);
    open.unnamed.reset();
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
