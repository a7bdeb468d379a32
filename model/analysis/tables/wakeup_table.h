#pragma once

#include "model/analysis/tables/analyses.h"

namespace cpt {

/// Sums up, for each task, the times from its wake-ups in the range until it ran.
ResultTable wakeupTable(AnalysisContext &context);

} // namespace cpt
