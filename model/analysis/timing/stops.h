#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/analysis/timing/obstacle.h"

// Finds where a task that has a period goes without jobs.
namespace cpt {

/// Finds the first stop in a range, whether or not the task comes back. A task is still starting up
/// until it has once kept its period.
class StopFinder {
public:
    StopFinder(ConfiguredStore &store, EntityId entity, TimeRange range);

    /// Takes the jobs in about the order of their starts. `release` is the activation, or else the
    /// start.
    void add(Time release, TimeRange span)
    {
        if (!m_period || span.end < m_last.span.start)
            return;
        if (!m_keptPeriod || release - m_last.span.start > *m_period || span.start >= m_nextRun)
            consider(release);
        m_last = {m_entity, release, {span.end, span.end}};
    }

    /// Returns the first stop in the range that no loss, restart or suspension explains.
    std::optional<Gap> finish();

private:
    void consider(Time nextRelease);
    bool isUnexplained(Inactivity &inactivity);

    ConfiguredStore &m_store;
    EntityId m_entity;
    TimeRange m_range;
    std::optional<Duration> m_period;
    Inactivity m_last;
    bool m_keptPeriod = false;
    Time m_nextRun = Time::min();
    std::vector<Inactivity> m_candidates;
};

} // namespace cpt
