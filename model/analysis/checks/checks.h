#pragma once

#include "model/analysis/checks/statistics.h"

// Checks a capture against its deadlines and budgets.
namespace cpt {

/// Returns a check for each task that has a deadline, and for each deadline that fits no task.
Checks checkDeadlines(ConfiguredStore &store, const Statistics &statistics);

/// Returns a check for each budget and each task or core that it matches.
Checks checkBudgets(ConfiguredStore &store, TimeRange range, const Statistics &statistics);

/// Returns the checks of deadlines, budgets and chains, worst first.
Checks allChecks(const Statistics &statistics);

/// Returns the budgets that one job breaks by itself.
std::vector<Breach> breachesOf(ConfiguredStore &store, const Job &job);

void sortWorstFirst(Checks &checks);

bool hasBudgets(const Capture &capture);
bool hasBudget(const Capture &capture, EntityId entity);

} // namespace cpt
