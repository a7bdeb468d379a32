#pragma once

#include "model/analysis/timing/job_audit.h"
#include "model/analysis/timing/job_walk.h"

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
    /// An unfinished job that is already late counts, and so does a refused activation. It is
    /// unknown without a deadline, and where none was seen but the capture could hide one.
    std::optional<std::int64_t> misses;
    std::int64_t refusals = 0;
    /// Where it has a period, but goes without jobs.
    std::optional<Gap> stop;
    /// How often a task's slice is on another core than its last.
    std::int64_t migrations = 0;

    /// Those that any job has a value for, in the order of Metric::allOf().
    std::vector<std::pair<Metric, SummaryStats>> spreads;

    /// That of Metric::jitterSize(), which only rules use.
    SummaryStats jitterSize;
    std::vector<std::pair<Metric, Unmeasured>> unmeasured;

    /// An empty one if no job has a value for it.
    const SummaryStats &operator[](Metric metric) const;
    const Unmeasured &unmeasuredOf(Metric metric) const;

    /// The start of the job with the longest response, whether that is measured or a lower bound.
    std::optional<Time> slowestJob() const;
};

/// Timing and counters over a range, by entity and by core, before any rule is judged.
struct Measurements {
    TimeRange window; ///< the part of the range that the capture covers
    Detail detail = Detail::Full;
    IdVector<EntityId, EntityStatistics> entities;
    IdVector<CoreId, Totals> cores;
    /// The cores that lost events in the range. Their loads are only lower bounds.
    std::set<CoreId> lossy;
    Gaps gaps;

    /// `time` as a fraction of the window; nothing if that is empty.
    std::optional<double> shareOf(Duration time) const;
};

Measurements measure(Store &store, TimeRange range, Detail detail);

/// Sets `cores` and `lossy`, which must be empty.
void measureCores(Store &store, TimeRange range, Measurements &measurements);

/// It has no verdict, so its `misses` are only those that were seen.
EntityStatistics computeStatistics(Store &store, EntityId entity, TimeRange range);

/// A real or derived counter over all slices in `totals`. A derived one is inferred if its counters
/// were not read in the same number of slices.
std::optional<Measured> totalOf(const Capture &capture, CounterId counter, const Totals &totals);

} // namespace cpt
