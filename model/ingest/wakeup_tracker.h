#pragma once

#include "model/core/rows.h"

#include <utility>

namespace cpt {

/// Measures how long each task takes from a wake-up to a core, whatever its jobs are.
class WakeupTracker {
public:
    explicit WakeupTracker(RowSink &rows) : m_rows(rows) {}

    /// The task must be on no core. Only the first wake-up before it runs counts.
    void wake(EntityId task, Time now, EntityId by)
    {
        Pending &pending = m_pending.ensure(task);
        if (pending.era != m_era && m_losingCores == 0)
            pending = {now, by, m_era};
    }

    void run(EntityId task, CoreId core, Time now)
    {
        if (!m_pending.contains(task))
            return;
        if (const Pending pending = std::exchange(m_pending[task], {}); pending.era == m_era)
            m_rows.add(WakeupLatency{task, {pending.since, now}, pending.by, core});
    }

    /// Gives up all wake-ups so far, since their tasks may run where nothing is recorded.
    void forget() { ++m_era; }

    void beginLoss() { ++m_losingCores; }
    void endLoss() { --m_losingCores; }

private:
    struct Pending {
        Time since;
        EntityId by = EntityId::None;
        std::uint64_t era = 0;
    };

    RowSink &m_rows;
    IdVector<EntityId, Pending> m_pending;
    std::uint64_t m_era = 1;
    int m_losingCores = 0;
};

} // namespace cpt
