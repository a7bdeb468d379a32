#pragma once

#include "model/analysis/checks/comparison.h"

// Holds chains to their limits.
namespace cpt {

/// Returns a check for each limit of each chain in `statistics`.
Checks checkChains(const Capture &capture, const Statistics &statistics);

/// Adds a check for each chain that a [[limit]] matches on either side.
void checkChainChanges(Checks &checks, const Limit &limit, const ComparedRun &before,
                       const ComparedRun &after);

/// Returns the checks of `after`'s chains, each with the figure of the same chain in `before`.
Checks checkChainsSince(const ComparedRun &before, const ComparedRun &after);

/// Returns null unless `statistics` has a chain of this name.
const ChainResult *chainNamed(const Statistics &statistics, std::string_view name);

} // namespace cpt
