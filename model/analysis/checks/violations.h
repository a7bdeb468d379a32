#pragma once

#include "model/analysis/checks/statistics.h"

// Where on the timeline budgets are broken.
namespace cpt {

/// Visits each job in `range` that has a value for a check on every job. One that has only a lower
/// bound comes too, if that breaks the budget already.
void forEachJudgedJob(Store &store, const Check &check, TimeRange range,
                      const std::function<void(TimeRange job, Measured value, Outcome)> &visit);

/// The lane in which a check's violations are drawn.
Lane laneOf(const Check &check);

/// The violations that reach into `range`, with no gap wider than `resolution` closed. It reads the
/// store only where the check's own marks are too coarse, which is in a small part of a capture.
std::vector<TimeRange> violationsIn(Store &store, const Check &check, TimeRange range,
                                    Duration resolution);

/// How often the deadline and budgets of a task's or a core's lane are broken.
std::int64_t violationCount(const Statistics &statistics, Lane lane);

/// The job or window that misses its deadline or breaks one of `budgets`, and starts next after, or
/// last before, `time`.
std::optional<Link> nextViolation(Store &store, const Checks &budgets, Time time,
                                  Direction direction);

/// The job with the greatest lateness; or else the place where a budget is broken by the greatest
/// share of its bound; or else a stretch that prevents a verdict. Nothing if none has a place.
std::optional<Link> worstViolation(const Statistics &statistics);

} // namespace cpt
