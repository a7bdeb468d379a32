#pragma once

#include "model/analysis/checks/statistics.h"

// These functions return the figures that rules are about, each with how far it can be trusted.
namespace cpt {

/// Bounds one value of `metric`. An ambiguous count may be higher, and a formula on it anything.
BoundedValue boundedValueOf(Metric metric, std::optional<Measured> value);

/// Bounds a percentile of `stats`, which is not exact past Distribution::kMostExact values.
BoundedValue percentileValue(Metric metric, const SummaryStats &stats, double value);

/// Returns what is known of `metric` in a job. `measured` is empty if there is no lower bound.
BoundedValue jobValue(const Capture &capture, const MeasuredJob &job, Metric metric);

/// Takes a figure at face value, if only a gap in the capture leaves it in doubt.
BoundedValue asSeen(BoundedValue reading, const std::optional<Gap> &gap);

/// Bounds a load. If `lossy`, the true load may be higher.
BoundedValue loadValue(std::optional<double> load, bool lossy);

/// Returns a statistic of an entity's jobs, a counter's total over its slices, or else its load.
BoundedValue entityValue(const Capture &capture, const Statistics &statistics, EntityId entity,
                         std::optional<Metric> metric, Statistic statistic);

/// Returns a counter's total on a core, or the core's load if no counter is given.
BoundedValue coreValue(const Capture &capture, const Statistics &statistics, CoreId core,
                       std::optional<Metric> counter);

/// Returns whether a figure is a counter's total, which is taken over all slices, not over jobs.
inline bool isCounterTotal(Metric metric, Statistic statistic)
{
    return statistic == Statistic::Total && !metric.isTiming();
}

/// Returns why none of an entity's jobs has a value for `metric`.
Obstacle whyNoValue(const EntityStatistics &own, Metric metric);

/// Returns the obstacle if a broken clock or counter makes `metric` meaningless in this capture. An
/// empty `metric` stands for a load.
Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric);

/// Sets the check's metric and unit from its metricName, or else sets its obstacle and returns
/// false. A jitter rule with no lower bound applies to the size, so it bounds early starts too.
bool resolveMetric(Check &check, const Capture &capture);

/// Sets how many jobs lie behind the check's figure, if the figure comes from jobs.
void countJobs(Check &check, const EntityStatistics &own);

/// Withdraws a pass if anything in the range could hide a breach of this check.
void weighGaps(Check &check, const Capture &capture, const Statistics &statistics, bool allowsGaps);

/// Amends a check on the measured jobs to allow for cut jobs, which may have taken more already.
void weighCutJobs(Check &check, const EntityStatistics &own);

/// Returns whether a lower bound is that of a job which never runs.
constexpr bool isNever(double least)
{
    return least >= static_cast<double>(toNs(kNever));
}

} // namespace cpt
