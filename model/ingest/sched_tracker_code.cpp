// How the SchedTracker finds out whose code a runnable, a note or a sample is about.
#include "model/core/problem_kinds.h"
#include "model/ingest/sched_tracker.h"

namespace cpt {

void SchedTracker::trackRunnable(CoreState &core, const CountedInstant &edge,
                                 const EventHead &event)
{
    ExecutionContext &caller = event.other == EntityId::None
        ? core.running().context
        : memberFor(event.other, event.instance(), EntryKind::Resume, event.core).context;
    if (EntityId &first = m_catalog.entities[event.entity].caller; first == EntityId::None)
        first = caller.entity();

    const bool exitsUncalled = event.kind == EventKind::RunnableExit && !caller.calls(event.entity);
    const bool balanced = event.kind == EventKind::RunnableEnter
        ? caller.enterRunnable(event.entity, event.entry, edge)
        : caller.leaveRunnable(event.entity, event.leave, edge);
    // The missing half may lie in a loss on another core.
    const bool excused = m_blindCores > 0 || (m_blindUntil != Time::min() && !caller.sawJobStart());
    if (balanced || excused)
        return;
    report(ProblemKind::UnbalancedRunnable, event.entity, edge.time);
    if (exitsUncalled)
        addUnpaired(event.entity, edge.time);
}

void SchedTracker::applyNote(const EventHead &event)
{
    const bool isRunnable = m_catalog.entities[event.entity].kind == EntityKind::Runnable;
    const EntityId owner = isRunnable ? event.other : event.entity;
    const auto note = static_cast<JobNote>(event.value);
    bool found = false;
    if (event.core != CoreId::None) {
        ScheduledContext &member = owner == EntityId::None
            ? m_cores[event.core]->running()
            : memberFor(owner, kNoInstance, EntryKind::Resume, event.core);
        found = member.context.note(note, isRunnable ? event.entity : EntityId::None, event.time);
    }
    if (!found && note == JobNote::Doubtful)
        addUnpaired(event.entity, event.time);
}

void SchedTracker::trackSample(const CountedEvent &event)
{
    StackSample sample{event.channel, event.time, event.entity, event.core, event.stack()};
    if (event.point.bits > 0)
        sample.weight = event.value;
    if (event.core != CoreId::None) {
        ExecutionContext &running = m_cores[event.core]->running().context;
        if (sample.entity == EntityId::None)
            sample.entity = running.entity();
        if (sample.entity == running.entity())
            sample.counts = running.takeUnsampled(event.channel, event.totals);
    } else if (sample.entity == EntityId::None && m_catalog.cores.size() == 1 && !m_cores.empty()) {
        sample.core = CoreId{}; // it can have been on no other
        sample.entity = m_cores[sample.core]->running().context.entity();
    }
    m_rows.add(sample);
}

} // namespace cpt
