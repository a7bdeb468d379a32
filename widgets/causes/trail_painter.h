#pragma once

#include "widgets/timeline/scene.h"

namespace cpt {

/// Paints the scene's trail as one strip of named stretches, in the heading of the raised lanes.
void paintTrailStrip(Canvas &canvas, const Scene &scene, const QRectF &area);

/// Paints the scene's trail as a line from lane to lane. It is solid where the lane's task ran.
void paintTrailLine(Canvas &canvas, const Scene &scene);

/// Gives the counters of the job before the trail's at the edge of their bands, if it is out of
/// view.
void paintJobBefore(Canvas &canvas, const Scene &scene, const Row &row);

} // namespace cpt
