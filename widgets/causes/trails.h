#pragma once

#include "model/analysis/explain/chain_explanation.h"
#include "widgets/timeline/view_settings.h"
#include "widgets/trail.h"

namespace cpt {

std::shared_ptr<const Trail> trailOf(const Explanation &explanation, const Capture &capture);
std::shared_ptr<const Trail> trailOf(const ChainExplanation &explanation, const std::string &chain);

/// Gathers the trail's lanes at the top, with the counters that matter in each.
void raiseTrail(ViewSettings &settings, const Trail &trail, const Capture &capture);

} // namespace cpt
