#pragma once

#include "widgets/timeline/scene.h"

namespace cpt {

/// The time at `position`, or that of an edge within a few pixels: of a slice, a job, a wait or a
/// point. The lane under `position` comes first. With Ctrl held nothing snaps.
Time snappedTime(const Scene &scene, QPointF position, Qt::KeyboardModifiers modifiers = {});

/// Whether the pointer at `x` is near enough to take hold of a line at `time`.
bool isWithinReach(const Viewport &plot, Time time, double x);

} // namespace cpt
