#pragma once

#include "model/store/store.h"

namespace cpt {

struct Sample {
    Time start; ///< of the job or slice
    double value = 0;
    bool missed = false;
    bool doubtful = false;
};

/// How an entity's time on the core and its counters vary from job to job.
struct History {
    /// The entity has no complete job in the range, so each sample is a slice.
    bool bySlice = false;
    /// How many jobs or slices there are. A series may hold fewer.
    std::int64_t count = 0;
    std::vector<Sample> time;
    IdVector<CounterId, std::vector<Sample>> counters;
};

/// Where samples crowd, keeps the least, the greatest and a miss from each of `stretches` equal
/// parts of the range, so that the result is small enough to chart and hides no extreme.
History computeHistory(Store &store, EntityId entity, TimeRange range, std::size_t stretches);

} // namespace cpt
