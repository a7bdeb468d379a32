#pragma once

#include "model/core/capture.h"
#include "model/store/cell.h"

#include <map>

namespace cpt {

/// Holds a coarse picture of an import that is under way. No figure may come from it.
struct ImportOverview {
    /// The names, the span and the number of events so far.
    StoredCapture capture;
    /// The slices of the first kMostLanes cores and as many tasks and ISRs, without counters.
    std::map<Lane, std::vector<Cell>> cells;

    static constexpr std::size_t kMostLanes = 128;
};

} // namespace cpt
