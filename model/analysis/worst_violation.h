#pragma once

#include "model/analysis/statistics.h"

namespace cpt {

/// The job with the greatest lateness; or else a late job that never ends; or else the place where
/// a budget is broken by the greatest share of its bound. Nothing if no violation has a place.
std::optional<Link> worstViolation(Store &store, const Statistics &statistics);

} // namespace cpt
