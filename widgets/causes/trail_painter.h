#pragma once

#include "widgets/timeline/scene.h"

namespace cpt {

/// Paints the scene's trail as one strip of named stretches, in the heading of the raised lanes.
void paintTrailStrip(Canvas &canvas, const Scene &scene, const QRectF &area);

/// Paints the scene's trail as a line from lane to lane. It is solid where the lane's task ran.
void paintTrailLine(Canvas &canvas, const Scene &scene);

} // namespace cpt
