#pragma once

#include "model/core/capture.h"

namespace cpt {

/// Finds how long each entity has been without a job when a run of the target ends.
class InactivityTracker {
public:
    explicit InactivityTracker(const Catalog &catalog) : m_catalog(catalog) {}

    void addJob(const Job &job);
    void addDormancy(EntityId task, TimeRange span);

    /// Nothing can be said of the time before `end`, in which jobs may have gone unseen.
    void addLoss(Time end) { m_lossEnd = std::max(m_lossEnd, end); }

    /// The run ends for whatever first ran on `core`, which was seen up to `seenUntil`.
    void endRun(CoreId core, Time seenUntil);

    /// In the order of StoredCapture::rests.
    std::vector<Inactivity> take();

private:
    struct LastJob {
        bool listed = false;
        bool ended = false;
        Time release;
        Time end;
        TimeRange dormancy{Time::min(), Time::min()}; ///< the latest
    };

    const Catalog &m_catalog;
    IdVector<EntityId, LastJob> m_last;
    IdVector<CoreId, std::vector<EntityId>> m_firstSeenOn;
    Time m_lossEnd = Time::min();
    std::vector<Inactivity> m_inactivities;
};

} // namespace cpt
