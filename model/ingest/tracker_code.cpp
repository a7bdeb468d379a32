// How the Tracker finds out whose code a runnable or a sample is.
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

    const bool balanced = event.kind == EventKind::RunnableEnter
        ? caller.enterRunnable(event.entity, event.entry, edge)
        : caller.leaveRunnable(event.entity, event.leave, edge);
    // The missing half may lie in a loss on another core.
    const bool excused = m_blindCores > 0 || (m_blindUntil != Time::min() && !caller.sawJobStart());
    if (!balanced && !excused)
        report(Trouble::UnbalancedRunnable, event.entity, edge.time);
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
