#pragma once

#include "model/analysis/checks/check.h"

// These serve the limits on tasks and on chains alike.
namespace cpt {

/// Sets the check's bounds from the baseline and the limit, and judges `after` by them.
void judgeChange(Check &check, const Limit &limit, const BoundedValue &before, BoundedValue after);

/// Returns whether two captures' times are in the same unit as each other and as the limit.
bool canCompareTimes(const Limit &limit, const Capture &before, const Capture &after);

} // namespace cpt
