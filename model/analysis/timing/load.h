#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// The busiest stretch of a given length on a core.
struct PeakLoad {
    TimeRange window;
    Duration busy{};

    double load() const
    {
        return static_cast<double>(toNs(busy)) / static_cast<double>(toNs(window.length()));
    }
};

/// The first of the busiest windows anywhere in `range`, not only on a grid. A window is no longer
/// than the range. Nothing if the range is empty or the core has no slice in it.
std::optional<PeakLoad> peakLoad(Store &store, CoreId core, TimeRange range, Duration window);

/// The length from the settings, or else a round hundredth of `range`.
Duration loadWindowFor(const Capture &capture, TimeRange range);

/// `range` cut at multiples of a round length, into some `count` stretches at most.
std::vector<TimeRange> roundStretches(TimeRange range, std::int64_t count);

} // namespace cpt
