#pragma once

#include "widgets/charts/chart_content.h"

namespace cpt {

/// Holds round values along an axis, with their labels.
struct ChartTicks {
    struct Tick {
        double value = 0;
        QString label;
    };

    /// Returns ticks that divide the axis into at most `most` steps.
    static ChartTicks of(const ChartAxis &axis, double most);

    std::vector<Tick> ticks;
};

} // namespace cpt
