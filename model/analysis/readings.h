#pragma once

#include "model/analysis/statistics.h"

// The figures that rules are about, each with how far it can be trusted.
namespace cpt {

/// One value of `metric`. An ambiguous count may be higher, and a formula on one anything at all.
Reading readingOf(Metric metric, std::optional<Measured> value);

/// If `lossy`, the load may be higher.
Reading loadReading(std::optional<double> load, bool lossy);

/// A statistic of an entity's jobs; a counter's total is over all its slices. No metric means load.
Reading entityReading(const Capture &capture, const Statistics &statistics, EntityId entity,
                      std::optional<Metric> metric, Statistic statistic);

/// A counter's total, or else the load.
Reading coreReading(const Capture &capture, const Statistics &statistics, CoreId core,
                    std::optional<Metric> counter);

/// Why none of an entity's jobs has a value for `metric`.
Obstacle whyNoValue(const EntityStatistics &own, Metric metric);

/// Sets the check's metric and unit from its metricName; or else its obstacle, and returns false.
bool resolveMetric(Check &check, const Capture &capture);

/// Has the check show how many jobs lie behind its figure, if that is one of jobs.
void countJobs(Check &check, const EntityStatistics &own);

/// As entitiesMatching(), but idleness matches only by its own name.
std::vector<EntityId> subjectsMatching(const Catalog &catalog, std::string_view pattern);

} // namespace cpt
