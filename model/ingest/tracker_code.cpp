// How the Tracker finds out whose code a runnable, a note or a sample is about.
#include "model/core/troubles.h"
#include "model/ingest/tracker.h"

namespace cpt {

void Tracker::trackRunnable(CoreState &core, const Edge &edge, const EventHead &event)
{
    Thread &caller = event.other == EntityId::None
        ? core.running().thread
        : memberFor(event.other, event.instance(), Entry::Resume, event.core).thread;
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
    report(Trouble::UnbalancedRunnable, event.entity, edge.time);
    if (exitsUncalled)
        addUnpaired(event.entity, edge.time);
}

void Tracker::applyNote(const EventHead &event)
{
    const bool isRunnable = m_catalog.entities[event.entity].kind == EntityKind::Runnable;
    const EntityId owner = isRunnable ? event.other : event.entity;
    const auto note = static_cast<JobNote>(event.value);
    bool found = false;
    if (event.core != CoreId::None) {
        Member &member = owner == EntityId::None
            ? m_cores[event.core]->running()
            : memberFor(owner, kNoInstance, Entry::Resume, event.core);
        found = member.thread.note(note, isRunnable ? event.entity : EntityId::None, event.time);
    }
    if (!found && note == JobNote::Doubtful)
        addUnpaired(event.entity, event.time);
}

void Tracker::trackSample(const GaugedEvent &event)
{
    StackSample sample{event.channel, event.time, event.entity, event.core, event.stack()};
    if (event.point.bits > 0)
        sample.weight = event.value;
    if (event.core != CoreId::None) {
        Thread &running = m_cores[event.core]->running().thread;
        if (sample.entity == EntityId::None)
            sample.entity = running.entity();
        if (sample.entity == running.entity())
            sample.counts = running.takeUnsampled(event.channel, event.totals);
    } else if (sample.entity == EntityId::None && m_catalog.cores.size() == 1 && !m_cores.empty()) {
        sample.core = CoreId{}; // it can have been on no other
        sample.entity = m_cores[sample.core]->running().thread.entity();
    }
    m_rows.addSample(sample);
}

} // namespace cpt
