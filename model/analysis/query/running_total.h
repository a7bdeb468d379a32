#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// How far a counter has advanced in a lane's slices, from the capture's start up to `time`.
struct RunningTotal {
    Time time;
    std::uint64_t value = 0;
    /// Some of it is inferred or ambiguous, or is missing since a slice has no reading.
    bool doubtful = false;
};

/// One for each of `times`, or none if the lane has not had the counter by the last of them.
std::vector<RunningTotal> runningTotals(Store &store, Lane lane, CounterId counter,
                                        const std::vector<Time> &times);

} // namespace cpt
