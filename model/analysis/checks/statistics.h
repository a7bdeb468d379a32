#pragma once

#include "model/analysis/checks/check.h"
#include "model/analysis/timing/measurements.h"

#include <map>

namespace cpt {

/// The measurements of a range, with the verdict on them.
struct Statistics : Measurements {
    // Together these are the verdict, which the window, every command and the report show.
    Checks deadlines;
    Checks budgets;
    /// How often each task's or core's rules are broken.
    std::map<Lane, std::int64_t> violations;

    /// The worst of any rule; nothing if there is none.
    std::optional<Outcome> outcome() const;

    /// Unknown if no task's are known.
    std::optional<std::int64_t> misses() const;
};

Statistics computeStatistics(Store &store, TimeRange range, Detail detail = Detail::Full);

} // namespace cpt
