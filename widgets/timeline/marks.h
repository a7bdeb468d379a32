#pragma once

#include "model/analysis/query/inspection.h"
#include "widgets/timeline/scene.h"

// These functions draw the selection and the hovered item over a scene.
namespace cpt {

void outlineItem(QPainter &painter, const Scene &scene, const Inspection &item, const QPen &pen);

/// Returns where the ruler shows a range's length, or an empty area if the range is out of view.
QRectF tagOf(const Scene &scene, TimeRange range);

/// Shades the range, and gives its length in the ruler.
void shadeRange(QPainter &painter, const Scene &scene, TimeRange range);

/// Returns rich text, in which all text from the capture is escaped.
QString toolTipFor(const Inspection &item, const Capture &capture);

} // namespace cpt
