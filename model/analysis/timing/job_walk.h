#pragma once

#include "model/analysis/settings/metric.h"
#include "model/store/store.h"

namespace cpt {

/// What became of an entity's jobs in a range.
struct JobTally {
    std::int64_t measured = 0;
    std::int64_t leftOut = 0; ///< cut by a loss, by the capture's ends or by the range
    std::int64_t misses = 0;  ///< of both kinds: an unfinished job can be late already
    std::int64_t refusals = 0;

    /// Counts a job that is not measured.
    void addOther(const MeasuredJob &job, const Capture &capture, TimeRange range);
};

using JobVisitor = std::function<void(const MeasuredJob &)>;

/// Visits every job that has a part in `range`, be that only its activation. They come in about the
/// order of their starts.
JobTally forEachJobIn(Store &store, EntityId entity, TimeRange range, const JobVisitor &visit);

/// Visits the jobs that count in statistics: those that are complete and lie wholly in `range`.
/// They come in the order of their starts; an ISR's or a runnable's only on each core.
JobTally forEachMeasuredJob(Store &store, EntityId entity, TimeRange range,
                            const JobVisitor &visit);

/// Visits the jobs that are activated before the end of `range`, and start after it.
void forEachPendingJob(Store &store, EntityId entity, TimeRange range, const JobVisitor &visit);

/// The deadline that an entity's jobs are held to. Idleness is activated like any task, but never
/// starts a job.
inline std::optional<Duration> deadlineOf(const Capture &capture, EntityId entity)
{
    return capture.isIdle(entity) ? std::nullopt : capture.entities[entity].deadline;
}

/// One entity's part of a capture's rests or stops.
std::span<const Inactivity> restsOf(std::span<const Inactivity> all, EntityId entity);

} // namespace cpt
