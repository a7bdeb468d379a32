#pragma once

#include "model/core/time.h"

#include <cmath>

namespace cpt {

/// Maps time to x. It subtracts integers before going to double, so precision holds at any zoom
/// however long after boot the capture began.
struct Viewport {
    TimeRange visible{Time(), timeAt(1)};
    double left = 0;
    double width = 1;

    static constexpr Duration kShortest{8};

    double right() const { return left + width; }
    double nsPerPixel() const { return static_cast<double>(toNs(visible.length())) / width; }

    /// Times far out of view give an x just out of view.
    double xOf(Time time) const
    {
        constexpr double overhang = 64;
        const double x = static_cast<double>(toNs(time - visible.start)) * width
            / static_cast<double>(toNs(visible.length()));
        return left + std::clamp(x, -overhang, width + overhang);
    }

    Time timeAtX(double x) const { return visible.start + durationOf(x - left); }
    Duration durationOf(double pixels) const
    {
        return Duration(std::llround(pixels * nsPerPixel()));
    }

    /// Returns the range after zooming in by `factor`, with the time under `x` staying in place.
    TimeRange zoomed(double factor, double x) const;
};

/// Moves and resizes `range` as little as possible to lie in `bounds` and span at least kShortest.
TimeRange confined(TimeRange range, TimeRange bounds);

/// Returns `range` with `fraction` of its length added at each end.
TimeRange padded(TimeRange range, double fraction);

} // namespace cpt
