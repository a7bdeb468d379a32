#pragma once

#include "model/analysis/checks/comparison.h"

namespace cpt {

/// A check for each limit in the settings of `after` and each task that it matches on either side.
/// Its bounds are the baseline with the limit added.
Checks checkLimits(const ComparedRun &before, const ComparedRun &after,
                   const std::vector<Pairing> &pairings);

} // namespace cpt
