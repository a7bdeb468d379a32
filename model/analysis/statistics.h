#pragma once

#include "model/analysis/check.h"
#include "model/analysis/distribution.h"
#include "model/analysis/job_walk.h"

#include <set>

namespace cpt {

enum class Detail : std::uint8_t {
    Brief, ///< the spreads of CET, GET, RT and lateness only, with no percentiles; many times
           ///< quicker
    Full
};

struct EntityStatistics {
    Totals totals;
    /// Only jobs that are complete and lie wholly in the range are in the spreads.
    std::int64_t jobs = 0;
    std::int64_t jobsLeftOut = 0;
    /// Unknown without a deadline. An unfinished job that is already late counts.
    std::optional<std::int64_t> misses;
    /// How often a task's slice is on another core than its last.
    std::int64_t migrations = 0;

    /// Those that any job has a value for, in the order of Metric::allOf().
    std::vector<std::pair<Metric, Spread>> spreads;

    /// An empty one if no job has a value for it.
    const Spread &operator[](Metric metric) const;
};

/// Timing and counters over a range, by entity and by core.
struct Statistics {
    TimeRange window; ///< the part of the range that the capture covers
    Detail detail = Detail::Full;
    IdVector<EntityId, EntityStatistics> entities;
    IdVector<CoreId, Totals> cores;
    /// The cores that lost events in the range. Their loads are only lower bounds.
    std::set<CoreId> lossy;
    Checks budgets;

    /// `time` as a fraction of the window; nothing if that is empty.
    std::optional<double> shareOf(Duration time) const;

    /// Unknown if no task has a deadline.
    std::optional<std::int64_t> misses() const;
};

Statistics computeStatistics(Store &store, TimeRange range, Detail detail = Detail::Full);
EntityStatistics computeStatistics(Store &store, EntityId entity, TimeRange range,
                                   Detail detail = Detail::Full);

/// A real or derived counter over all slices in `totals`. A derived one is inferred if its counters
/// were not read in the same number of slices.
std::optional<Measured> totalOf(const Capture &capture, CounterId counter, const Totals &totals);

} // namespace cpt
