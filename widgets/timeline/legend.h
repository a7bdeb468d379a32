#pragma once

#include "widgets/timeline/scene.h"
#include "widgets/tracks/counter_scales.h"

namespace cpt {

/// Explains a section in its heading, with a sample of each mark that its lanes in view can have.
/// Samples that do not fit are left out.
void paintLegend(Canvas &canvas, const Scene &scene, const CounterScales &scales,
                 const Row &heading);

} // namespace cpt
