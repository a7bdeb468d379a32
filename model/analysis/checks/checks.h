#pragma once

#include "model/analysis/checks/statistics.h"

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

bool hasBudgets(const Capture &capture);
bool hasBudget(const Capture &capture, EntityId entity);

} // namespace cpt
