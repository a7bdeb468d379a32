#pragma once

#include "model/analysis/timing/statistics.h"

namespace cpt {

/// The job with the greatest lateness; or else the place where a budget is broken by the greatest
/// share of its bound; or else a stretch that prevents a verdict. Nothing if none has a place.
std::optional<Link> worstViolation(const Statistics &statistics);

} // namespace cpt
