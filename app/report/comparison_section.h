#pragma once

#include "app/report/html.h"
#include "model/analysis/comparison.h"

namespace cpt {

/// Throws what compare() does.
Html comparisonSection(const Run &before, const Run &after);

} // namespace cpt
