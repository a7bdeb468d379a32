#pragma once

#include "model/core/catalog.h"
#include "model/core/problems.h"
#include "model/core/rows.h"

namespace cpt {

/// All that is known of an imported capture apart from its rows. Small enough to keep in memory.
struct Capture : Catalog {
    std::string source; ///< the inputs' names
    std::string format;
    TimeRange span; ///< from the first timestamp to the last
    std::int64_t events = 0;
    std::vector<Problem> problems;
    std::vector<CoreTotal> totals;
};

} // namespace cpt
