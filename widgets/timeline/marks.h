#pragma once

#include "model/analysis/query/inspection.h"
#include "widgets/timeline/scene.h"

// What the window draws over a scene: the selection, and what the pointer is on.
namespace cpt {

void outlineItem(QPainter &painter, const Scene &scene, const Inspection &item, const QPen &pen);

/// Where the ruler gives the length of a range. Empty if that is out of view.
QRectF tagOf(const Scene &scene, TimeRange range);

/// Shades the range, and gives its length in the ruler.
void shadeRange(QPainter &painter, const Scene &scene, TimeRange range);

/// Rich text, with all that comes from the capture escaped.
QString toolTipFor(const Inspection &item, const Capture &capture);

} // namespace cpt
