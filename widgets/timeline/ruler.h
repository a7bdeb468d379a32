#pragma once

#include "model/core/catalog.h"
#include "widgets/timeline/viewport.h"

#include <QString>

namespace cpt {

/// Holds the marks of a time axis: one absolute offset, and short labels relative to it.
struct Ruler {
    struct Tick {
        Time time;
        QString label;
    };

    QString origin;
    std::vector<Tick> ticks;

    static Ruler of(const Viewport &viewport, TimeBase base);
};

} // namespace cpt
