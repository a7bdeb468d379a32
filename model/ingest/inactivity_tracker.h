#pragma once

#include "model/core/capture.h"

namespace cpt {

/// Finds how long each entity has been without a job when a run of the target ends.
class InactivityTracker {
public:
    explicit InactivityTracker(const Catalog &catalog) : m_catalog(catalog) {}

    void addJob(const Job &job);
    void addDormancy(EntityId task, TimeRange span);

    /// Notes a loss. Jobs may have gone unseen before `end`, so no inactivity starts earlier.
    void addLoss(Time end) { m_lossEnd = std::max(m_lossEnd, end); }

    /// Ends the run for the entities that first ran on `core`, which was seen up to `seenUntil`.
    void endRun(CoreId core, Time seenUntil);

    /// Returns the inactivities in the order of StoredCapture::inactivities.
    std::vector<Inactivity> take();

private:
    struct LastJob {
        bool listed = false;
        bool ended = false;
        Time release;
        Time end;
        TimeRange dormancy{Time::min(), Time::min()}; ///< The latest dormancy.
    };

    const Catalog &m_catalog;
    IdVector<EntityId, LastJob> m_last;
    IdVector<CoreId, std::vector<EntityId>> m_firstSeenOn;
    Time m_lossEnd = Time::min();
    std::vector<Inactivity> m_inactivities;
};

} // namespace cpt
