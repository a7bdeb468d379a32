#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Says how far a counter has advanced in a lane's slices, from the capture's start to `time`.
struct RunningTotal {
    Time time;
    std::uint64_t value = 0;
    /// Whether part of the total is inferred or ambiguous, or is missing for want of a reading.
    bool doubtful = false;
};

/// Returns a total for each of `times`, or none if the lane has no count by the last of them.
std::vector<RunningTotal> runningTotals(ConfiguredStore &store, Lane lane, CounterId counter,
                                        const std::vector<Time> &times);

} // namespace cpt
