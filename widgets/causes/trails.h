#pragma once

#include "model/analysis/explain/chain_explanation.h"
#include "widgets/trail.h"

namespace cpt {

std::shared_ptr<const Trail> trailOf(const Explanation &explanation, const Capture &capture);
std::shared_ptr<const Trail> trailOf(const ChainExplanation &explanation, const std::string &chain);

} // namespace cpt
