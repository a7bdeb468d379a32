#pragma once

#include "widgets/timeline/scene.h"

namespace cpt {

/// Holds the value that a counter, a level or a signal has under the pointer.
struct Readout {
    QRectF band;
    QString words;
};

/// Returns a readout for each band of the row under `pointer` that has a value there.
std::vector<Readout> readoutsAt(const Scene &scene, QPointF pointer);

void paintReadouts(QPainter &painter, const Scene &scene, QPointF pointer);

} // namespace cpt
