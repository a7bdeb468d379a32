#include "model/ingest/object_tracker.h"

namespace cpt {
namespace {

std::optional<Time> dueTimeOf(const EventHead &event)
{
    const TimeRange all = TimeRange::all();
    const std::optional<Duration> wait = event.dueIn();
    if (!wait)
        return std::nullopt;
    return event.time + std::clamp(*wait, all.start - event.time, all.end - event.time);
}

Duration boundedPeriodOf(const EventHead &event)
{
    return std::min(event.period().value_or(Duration()), Duration(kTimeLimitNs));
}

} // namespace

bool ObjectTracker::add(const EventHead &event, EntityId actor)
{
    if (event.kind == EventKind::Operation && event.operation == ObjectOperation::Expire) {
        addExpiry(event, actor);
        return false;
    }
    if (event.kind == EventKind::Operation)
        return m_catalog.objects[event.object].isPartlySeen ? addPartlySeen(event, actor)
                                                            : addOperation(event, actor);
    if (!isTask(actor))
        return false;

    const bool isDelay = event.kind == EventKind::Delay;
    WaitCall call{.entity = actor,
                  .span = {event.time, event.time},
                  .object = event.object,
                  .reason = isDelay ? WaitReason::Delay : WaitReason::Period,
                  .outcome = isDelay ? ObjectOutcome::Blocked : event.outcome,
                  .due = dueTimeOf(event),
                  .period = boundedPeriodOf(event)};
    // docs/internals/job-rules.md says what these operations mean for a wait.
    if (event.operation == ObjectOperation::Expire) {
        call.outcome = event.outcome;
        return m_waits.date(call);
    }
    if (event.operation == ObjectOperation::Stop) {
        m_waits.passUnnamed(actor, event.time);
        return false;
    }
    if (event.operation == ObjectOperation::Delete) {
        m_waits.exit(actor, event.time);
        return false;
    }
    if (call.outcome != ObjectOutcome::Blocked) {
        m_waits.flush(actor, event.time);
        return m_waits.complete(call, true);
    }
    m_waits.announce(call);
    return false;
}

/// An expiry is a flow with no sender, which begins when the timer was due.
void ObjectTracker::addExpiry(const EventHead &event, EntityId actor)
{
    ObjectEvent row{event.object, event.time, actor, event.core, event.operation, event.outcome};
    m_callbacks.erase(actor);
    if (const std::optional<Time> due = dueTimeOf(event)) {
        row.sent = std::min(*due, event.time);
        m_callbacks[actor] = {{*row.sent, boundedPeriodOf(event)}};
    }
    m_rows.add(row);
}

void ObjectTracker::followCallback(const EventHead &event, EntityId caller)
{
    const auto found = m_callbacks.find(caller);
    if (found == m_callbacks.end())
        return;
    EntityId &runnable = found->second.runnable;
    if (event.kind == EventKind::RunnableEnter && runnable == EntityId::None)
        runnable = event.entity;
    else if (event.kind == EventKind::RunnableExit && runnable == event.entity)
        m_callbacks.erase(found);
}

bool ObjectTracker::addOperation(const EventHead &event, EntityId actor)
{
    const KernelObject &object = m_catalog.objects[event.object];
    ObjectEvent row{event.object,    event.time,    actor,         event.core,
                    event.operation, event.outcome, event.level(), event.amount()};
    std::optional<TimerExpiry> expiry;
    if (!m_blind) {
        if (const auto callback = m_callbacks.find(actor);
            callback != m_callbacks.end() && callback->second.runnable != EntityId::None)
            expiry = callback->second.expiry;
        m_flows.link(row, object, expiry);
    }
    m_rows.add(row);
    if (actor == EntityId::None)
        return false;
    if (object.kind == ObjectKind::Mutex || object.kind == ObjectKind::Semaphore)
        m_mutexes.add(row);

    const bool isInput = consumes(row.operation) || row.operation == ObjectOperation::Peek;
    const bool needsRoom = supplies(row.operation) || row.operation == ObjectOperation::Allocate;
    if (!isTask(actor) || (!isInput && !needsRoom))
        return false;
    WaitCall call{actor,
                  {row.time, row.time},
                  row.sender,
                  row.object,
                  isInput ? WaitReason::Input : WaitReason::Room,
                  row.outcome,
                  expiry ? expiry->due : row.sent,
                  expiry ? expiry->period : Duration()};
    if (row.outcome == ObjectOutcome::Blocked) {
        m_waits.announce(call);
        return false;
    }
    // Neither a lock nor a look at a message is the input of a job. A condition is always waited
    // for, but a wait for its mutex may come before the result.
    const bool takesInput =
        consumes(row.operation) && !object.isLock() && object.kind != ObjectKind::Condition;
    return m_waits.complete(call, takesInput);
}

bool ObjectTracker::addPartlySeen(const EventHead &event, EntityId actor)
{
    const KernelObject &object = m_catalog.objects[event.object];
    ObjectEvent row{event.object,    event.time,    actor,    event.core,
                    event.operation, event.outcome, kNoLevel, event.amount()};
    const bool blocks = row.outcome == ObjectOutcome::Blocked;
    if (blocks && object.kind == ObjectKind::SystemCall && isInSideWait(actor))
        return false; // The lock that the task waits for says more than the call that it is in.
    if (!blocks && event.other != EntityId::None) {
        row.sender = event.other;
        row.sent = std::min(dueTimeOf(event).value_or(event.time), event.time);
    }
    // A task that is known to wait is reported again when its lock's holder becomes known.
    if (!blocks || !m_mutexes.awaits(actor, row.object))
        m_rows.add(row);
    if (!isTask(actor))
        return false;
    if (m_blind)
        m_mutexes.forgetContention();
    if (object.kind == ObjectKind::Mutex || object.kind == ObjectKind::Futex)
        m_mutexes.addContended(row, event.other);
    if (!consumes(row.operation))
        return false;

    WaitCall call{actor,      {row.time, row.time}, row.sender,
                  row.object, WaitReason::Input,    row.outcome,
                  row.sent};
    endSideWait(actor);
    if (!blocks)
        return m_waits.complete(call, event.entry == EntryKind::Start);
    if (event.leave != LeaveReason::Blocked) {
        m_waits.announce(call);
        return false;
    }
    // A wait for input could be taken for the one that the task's loop comes back to.
    if (!object.isLock())
        call.reason = WaitReason::Unknown;
    m_sideWaits.ensure(actor) = call;
    return false;
}

} // namespace cpt
