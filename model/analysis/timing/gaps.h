#pragma once

#include "model/analysis/query/configured_store.h"
#include "model/analysis/settings/metric.h"
#include "model/analysis/timing/obstacle.h"

namespace cpt {

/// Holds the stretches of a range in which the capture does not show what happened.
struct Gaps {
    /// These are sorted by start. They include only the first kMostOfACore losses of each core.
    std::vector<Gap> all;
    /// Wrapped rings keep a different length of each core. Before this time, some core's events are
    /// overwritten, which counts as an end of the capture and not as a gap.
    Time seenFrom;
    bool deadlineLost = false;
    /// The first stretch of each problem that leaves time off the CPU in slices.
    std::vector<std::pair<ProblemKind, Gap>> offCpu;
    /// The tasks whose jobs may have been due before their activations, in order.
    std::vector<EntityId> releasesUnseen;

    /// Returns the first gap that could hide a breach of `metric`, or of a load if that is empty. A
    /// rule on a core is safe from other cores' losses, but a task could have run anywhere.
    std::optional<Gap> hiding(const Capture &capture, std::optional<Metric> metric,
                              CoreId core = CoreId::None) const;

    static constexpr std::size_t kMostOfACore = 100;
};

Gaps findGaps(ConfiguredStore &store, TimeRange range);

/// Returns whether damage or a wrong clock may have changed the times in `span`.
bool isInDoubt(const Capture &capture, TimeRange span);

/// Returns whether a problem of this kind touches `span`.
bool hasProblemIn(const Capture &capture, ProblemKind kind, TimeRange span);

} // namespace cpt
