#pragma once

#include "model/analysis/checks/statistics.h"

// Finds where on the timeline budgets are broken.
namespace cpt {

/// For a check on every job, visits each job in `range` that has a value. A job that has only a
/// lower bound is visited too, if that bound already breaks the budget.
void forEachJudgedJob(ConfiguredStore &store, const Check &check, TimeRange range,
                      const std::function<void(TimeRange job, Measured value, Outcome)> &visit);

/// Returns the lane in which a check's violations are drawn.
Lane laneOf(const Check &check);

/// Returns the violations that reach into `range`, merged across gaps of up to `resolution`. It
/// reads the store only if the check's own marks are too coarse, as in a small part of a capture.
std::vector<TimeRange> violationsIn(ConfiguredStore &store, const Check &check, TimeRange range,
                                    Duration resolution);

/// Returns how often the deadline and budgets of a task's or a core's lane are broken.
std::int64_t violationCount(const Statistics &statistics, Lane lane);

/// Returns the job or window that starts next after, or last before, `time`, and that misses its
/// deadline or breaks one of `budgets`.
std::optional<Link> nextViolation(ConfiguredStore &store, const Checks &budgets, Time time,
                                  Direction direction);

/// Links to the job with the greatest lateness, or else to where a budget is broken by the greatest
/// share of its bound, or else to a gap that prevents a verdict. Returns nothing if there is none.
std::optional<Link> worstViolation(const Statistics &statistics);

} // namespace cpt
