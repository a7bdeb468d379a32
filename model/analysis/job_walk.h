#pragma once

#include "model/analysis/metric.h"
#include "model/store/store.h"

namespace cpt {

/// What became of an entity's jobs in a range.
struct JobTally {
    std::int64_t measured = 0;
    std::int64_t leftOut = 0; ///< cut by a loss, by the capture's ends or by the range
    std::int64_t misses = 0;  ///< of both kinds: an unfinished job can be late already
};

/// Visits the jobs that count in statistics: those that are complete and lie wholly in `range`.
/// They come in the order of their starts; an ISR's or a runnable's only on each core.
JobTally forEachMeasuredJob(Store &store, EntityId entity, TimeRange range,
                            const std::function<void(const MeasuredJob &)> &visit);

} // namespace cpt
