#pragma once

#include "model/analysis/checks/statistics.h"

// The figures that rules are about, each with how far it can be trusted.
namespace cpt {

/// One value of `metric`. An ambiguous count may be higher, and a formula on one anything at all.
BoundedValue boundedValueOf(Metric metric, std::optional<Measured> value);

/// What is known of `metric` in any job. Nothing is measured if it has not even a lower bound.
BoundedValue jobValue(const Capture &capture, const MeasuredJob &job, Metric metric);

/// Takes a figure as all there was, if only a gap in the capture leaves it in doubt.
BoundedValue asSeen(BoundedValue reading, const std::optional<Gap> &gap);

/// If `lossy`, the load may be higher.
BoundedValue loadValue(std::optional<double> load, bool lossy);

/// A statistic of an entity's jobs; a counter's total is over all its slices. No metric means load.
BoundedValue entityValue(const Capture &capture, const Statistics &statistics, EntityId entity,
                         std::optional<Metric> metric, Statistic statistic);

/// A counter's total, or else the load.
BoundedValue coreValue(const Capture &capture, const Statistics &statistics, CoreId core,
                       std::optional<Metric> counter);

/// Such a figure is over all slices, and not over jobs.
inline bool isCounterTotal(Metric metric, Statistic statistic)
{
    return statistic == Statistic::Total && !metric.isTiming();
}

/// Why none of an entity's jobs has a value for `metric`.
Obstacle whyNoValue(const EntityStatistics &own, Metric metric);

/// Returns why `metric`, or with none a load, means nothing in this capture, if its clock or a
/// counter is broken.
Obstacle brokenInstrumentOf(const Capture &capture, std::optional<Metric> metric);

/// Sets the check's metric and unit from its metricName; or else its obstacle, and returns false.
/// With no lower bound, a rule on jitter is about its size, so that it bounds early starts too.
bool resolveMetric(Check &check, const Capture &capture);

/// Has the check show how many jobs lie behind its figure, if that is one of jobs.
void countJobs(Check &check, const EntityStatistics &own);

/// Takes a pass away if anything in the range could hide a breach of this check.
void weighGaps(Check &check, const Capture &capture, const Statistics &statistics, bool allowsGaps);

/// Amends a check on the measured jobs for one that is cut, and has already taken more than any.
void weighCutJobs(Check &check, const EntityStatistics &own);

/// Whether a lower bound is that of a job which never runs.
constexpr bool isNever(double least)
{
    return least >= static_cast<double>(toNs(kNever));
}

} // namespace cpt
