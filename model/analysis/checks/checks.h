#pragma once

#include "model/analysis/tables/analyses.h"

// Holds a capture to its deadlines and budgets.
namespace cpt {

// For both, all of `statistics` but its verdict must be there.

/// A check for each task that has a deadline, and for each deadline that fits no task.
Checks checkDeadlines(Store &store, const Statistics &statistics);

/// A check for each budget and each task or core that it matches.
Checks checkBudgets(Store &store, TimeRange range, const Statistics &statistics);

/// Of deadlines and budgets, those that did not pass first.
Checks allChecks(const Statistics &statistics);

/// The budgets that one job breaks by itself.
std::vector<Breach> breachesOf(Store &store, const Job &job);

void sortWorstFirst(Checks &checks);

/// A row for each check. docs/guide/checks.md lists the columns.
ResultTable checkTable(const Checks &checks);
ResultTable checkTable(AnalysisContext &context);

/// A row for each stretch that could hide a breach.
ResultTable gapTable(const Capture &capture, const Gaps &gaps);

bool hasBudgets(const Capture &capture);
bool hasBudget(const Capture &capture, EntityId entity);

/// A value as a table shows it: whole, if it is a time or a count.
TableValue figureIn(Unit unit, std::optional<Measured> measured);
TableValue figureIn(Unit unit, std::optional<double> exact);

} // namespace cpt
