#pragma once

#include "widgets/timeline/scene.h"

namespace cpt {

/// Returns the time at `position`, snapped to the edge of anything that a lane shows within a few
/// pixels. The lane under `position` is preferred. With Ctrl held, nothing snaps.
Time snappedTime(const Scene &scene, QPointF position, Qt::KeyboardModifiers modifiers = {});

/// Returns whether the pointer at `x` is near enough to drag a line at `time`.
bool isWithinReach(const Viewport &plot, Time time, double x);

} // namespace cpt
