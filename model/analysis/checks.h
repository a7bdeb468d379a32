#pragma once

#include "model/analysis/analyses.h"

// Holds a capture to its deadlines and budgets.
namespace cpt {

/// A check for each budget and each task or core that it matches. All of `statistics` but its
/// budgets must be there.
Checks checkBudgets(Store &store, TimeRange range, const Statistics &statistics);

/// Of deadlines and budgets, those that did not pass first.
Checks allChecks(Subject &subject);

void sortWorstFirst(Checks &checks);

/// A row for each check. docs/checks.md lists the columns.
ResultTable checkTable(const Checks &checks);
ResultTable checkTable(Subject &subject);

bool hasBudgets(const Capture &capture);

/// A value as a table shows it: whole, if it is a time or a count.
Figure figureIn(Unit unit, std::optional<Measured> measured);
Figure figureIn(Unit unit, std::optional<double> exact);

} // namespace cpt
