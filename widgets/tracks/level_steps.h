#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Holds a stretch of a level or a value. If it changes too fast to draw, `low` and `high` differ.
struct Step {
    TimeRange span;
    std::int64_t low = 0;
    std::int64_t high = 0;
    /// The mean over time, if `low` and `high` differ and there were not too many changes to read.
    std::optional<double> mean;
};

/// Returns the steps of an object's level or a channel's value. Unknown stretches have none.
std::vector<Step> readLevelSteps(ConfiguredStore &store, Lane lane, std::span<const Cell> cells,
                                 Duration resolution);

} // namespace cpt
