#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/analysis/settings/metric.h"
#include "model/analysis/timing/obstacle.h"

namespace cpt {

/// The stretches of a range in which the capture does not show what happened.
struct Gaps {
    /// By their starts. Of each core's losses only the first kMostOfACore are here.
    std::vector<Gap> all;
    /// Wrapped rings keep different lengths of each core. Before this, some core's is overwritten,
    /// which is an end of the capture and no gap.
    Time seenFrom;
    bool deadlineLost = false;

    /// The first that could hide a breach of `metric`, or with none of a load. A rule on a core is
    /// safe from the losses of others, but a task could have run anywhere.
    std::optional<Gap> hiding(const Capture &capture, std::optional<Metric> metric,
                              CoreId core = CoreId::None) const;

    static constexpr std::size_t kMostOfACore = 100;
};

Gaps findGaps(Store &store, TimeRange range);

/// Whether damage or a wrong clock may have changed the times in `span`.
bool isInDoubt(const Capture &capture, TimeRange span);

} // namespace cpt
