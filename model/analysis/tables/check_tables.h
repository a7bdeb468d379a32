#pragma once

#include "model/analysis/checks/comparison.h"
#include "model/analysis/tables/analyses.h"

namespace cpt {

/// Returns a row for each check. docs/guide/checks.md lists the columns.
ResultTable checkTable(const Checks &checks);
ResultTable checkTable(AnalysisContext &context);

/// Returns a row for each stretch that could hide a breach.
ResultTable gapTable(const Capture &capture, const Gaps &gaps);

/// docs/guide/checks.md lists the columns.
ResultTable changeTable(const Comparison &comparison);
ResultTable unmatchedTable(const Comparison &comparison);

} // namespace cpt
