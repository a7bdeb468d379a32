#pragma once

#include "model/core/catalog.h"
#include "widgets/timeline/viewport.h"

#include <QString>

namespace cpt {

/// Holds the marks of a time axis. Each label is a whole instant, as it is written everywhere.
struct Ruler {
    struct Tick {
        Time time;
        QString label;
    };

    QString caption; ///< Says where the times count from.
    std::vector<Tick> ticks;

    static Ruler of(const Viewport &viewport, TimeScale scale);
};

} // namespace cpt
