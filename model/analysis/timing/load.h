#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Describes the busiest stretch of a given length on a core.
struct PeakLoad {
    TimeRange window;
    Duration busy{};

    double load() const
    {
        return static_cast<double>(toNs(busy)) / static_cast<double>(toNs(window.length()));
    }
};

/// Returns the first of the busiest windows anywhere in `range`, not only on a grid. A window is no
/// longer than the range. Returns nothing if the range is empty or the core has no slice in it.
std::optional<PeakLoad> peakLoad(ConfiguredStore &store, CoreId core, TimeRange range,
                                 Duration window);

/// Returns the load window from the settings, or else a round hundredth of `range`.
Duration loadWindowFor(const Capture &capture, TimeRange range);

/// Cuts `range` at multiples of a round length, into at most about `count` stretches.
std::vector<TimeRange> roundStretches(TimeRange range, std::int64_t count);

} // namespace cpt
