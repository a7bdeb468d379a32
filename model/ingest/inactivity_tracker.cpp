#include "model/ingest/inactivity_tracker.h"

#include <utility>

namespace cpt {

void InactivityTracker::addJob(const Job &job)
{
    LastJob &last = m_last.ensure(job.entity);
    if (job.refused)
        return;
    if (job.core != CoreId::None && !std::exchange(last.listed, true))
        m_firstSeenOn.ensure(job.core).push_back(job.entity);
    last.ended = job.ended;
    last.release = job.release();
    last.end = job.span.end;
}

void InactivityTracker::addDormancy(EntityId task, TimeRange span)
{
    m_last.ensure(task).dormancy = span;
}

void InactivityTracker::endRun(CoreId core, Time seenUntil)
{
    for (const EntityId entity : std::exchange(m_firstSeenOn.ensure(core), {})) {
        const EntityId caller = m_catalog.entities[entity].caller;
        const TimeRange dormancy =
            m_last.ensure(caller == EntityId::None ? entity : caller).dormancy;
        LastJob &last = m_last[entity];
        last.listed = false;
        const TimeRange span{std::max(last.end, m_lossEnd),
                             dormancy.end >= last.end ? std::min(dormancy.start, seenUntil)
                                                      : seenUntil};
        if (last.ended && span.start < span.end && m_inactivities.size() < kMaxInactivities)
            m_inactivities.push_back({entity, std::max(last.release, m_lossEnd), span});
    }
}

std::vector<Inactivity> InactivityTracker::take()
{
    std::ranges::stable_sort(m_inactivities, {}, &Inactivity::entity);
    return std::move(m_inactivities);
}

} // namespace cpt
