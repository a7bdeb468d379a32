#pragma once

#include "model/analysis/timing/job_audit.h"
#include "model/analysis/timing/job_walk.h"

#include <set>

namespace cpt {

enum class Detail : std::uint8_t {
    Brief, ///< Only CET, GET, RT and lateness, with no percentiles. This is many times quicker.
    Full
};

struct EntityStatistics {
    Totals totals;
    /// The statistics cover only jobs that are complete and lie wholly in the range.
    std::int64_t jobs = 0;
    std::int64_t jobsLeftOut = 0;
    /// An unfinished job that is already late counts, and so does a refused activation. The count
    /// is unknown without a deadline, or if no miss was seen but the capture could hide one.
    std::optional<std::int64_t> misses;
    std::int64_t refusals = 0;
    /// The first stretch in which the entity has a period, but goes without jobs.
    std::optional<Gap> stop;
    struct StartUp {
        TimeRange span;
        Duration length{}; ///< How long it lasted by itself.
    };
    /// The longest start-up, which may have been the first job of a loop that waits last.
    std::optional<StartUp> startUp;
    /// How often a task's slice is on a different core from its previous slice.
    std::int64_t migrations = 0;

    /// The statistics of each metric that any job has a value for, in the order of Metric::allOf().
    std::vector<std::pair<Metric, SummaryStats>> summaries;

    /// The statistics of Metric::jitterSize(), which only rules use.
    SummaryStats jitterSize;
    std::vector<std::pair<Metric, Unmeasured>> unmeasured;

    /// Returns empty statistics if no job has a value for `metric`.
    const SummaryStats &operator[](Metric metric) const;
    const Unmeasured &unmeasuredOf(Metric metric) const;

    /// Returns the start of the job with the longest response, whether measured or a lower bound.
    std::optional<Time> slowestJob() const;
};

/// Holds timing and counters over a range, by entity and by core, before any rule is judged.
struct Measurements {
    TimeRange window; ///< The part of the range that the capture covers.
    Detail detail = Detail::Full;
    IdVector<EntityId, EntityStatistics> entities;
    IdVector<CoreId, Totals> cores;
    /// The cores that lost events in the range. Their loads are only lower bounds.
    std::set<CoreId> lossy;
    Gaps gaps;

    /// Returns `time` as a fraction of the window, or nothing if that is empty or shows no slice.
    std::optional<double> shareOf(Duration time) const;

    /// Returns whether a core's load is only a lower bound, or with no core, that of any task.
    Quality qualityOfLoad(CoreId core = CoreId::None) const;
};

/// Returns whether so much of `window` lies in none of a core's slices that its load is in doubt.
/// A little always does, before the core's first switch.
inline bool isPartlyUnseen(Duration seen, TimeRange window)
{
    return window.length() - seen > window.length() / 100;
}

Measurements measure(ConfiguredStore &store, TimeRange range, Detail detail);

/// Sets `cores` and `lossy`, which must be empty.
void measureCores(ConfiguredStore &store, TimeRange range, Measurements &measurements);

/// Measures one entity. No rule is judged, so `misses` counts only the misses that were seen.
EntityStatistics computeStatistics(ConfiguredStore &store, EntityId entity, TimeRange range);

/// Returns a real or derived counter over all slices in `totals`. A derived counter is inferred if
/// its inputs were not read in the same number of slices.
std::optional<Measured> totalOf(const Capture &capture, CounterId counter, const Totals &totals);

} // namespace cpt
