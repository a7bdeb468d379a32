#pragma once

#include "widgets/charts/chart_content.h"

namespace cpt {

/// Round values along an axis, with their labels.
struct ChartTicks {
    struct Tick {
        double value = 0;
        QString label;
    };

    /// No more than `most` steps.
    static ChartTicks of(const ChartAxis &axis, double most);

    std::vector<Tick> ticks;
    /// The time that the labels count from, where they would otherwise be long.
    QString offset;
};

} // namespace cpt
