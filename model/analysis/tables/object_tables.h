#pragma once

#include "model/analysis/tables/analyses.h"

// These tables show what passed through the kernel objects. The busiest rows come first.
namespace cpt {

/// Returns a row for each object that was used in the range.
ResultTable objectTable(AnalysisContext &context);

/// Returns a row for each sender, object and receiver.
ResultTable flowTable(AnalysisContext &context);

} // namespace cpt
