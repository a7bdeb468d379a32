#pragma once

#include "model/analysis/chains/chains.h"
#include "model/analysis/checks/check.h"
#include "model/analysis/timing/measurements.h"

#include <map>

namespace cpt {

/// Holds the measurements of a range, with the verdict on them.
struct Statistics : Measurements {
    std::vector<ChainResult> chains; ///< These follow the settings' chains.

    // Together these are the verdict, which the window, every command and the report show.
    Checks deadlines;
    Checks budgets;
    Checks chainLimits;
    /// How often each task's or core's rules are broken.
    std::map<Lane, std::int64_t> violations;

    /// Returns the worst outcome of any rule, or nothing if there are no rules.
    std::optional<Outcome> outcome() const;

    /// Returns the total of missed deadlines, or nothing if no task's misses are known.
    std::optional<std::int64_t> misses() const;
};

Statistics computeStatistics(ConfiguredStore &store, TimeRange range, Detail detail = Detail::Full);

} // namespace cpt
