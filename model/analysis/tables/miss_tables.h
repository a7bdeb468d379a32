#pragma once

#include "model/analysis/explain/misses.h"

// These show all misses as tables. docs/guide/misses.md lists the columns' public keys.
namespace cpt {

/// Returns a row for each group, and then one for each broken budget that has no jobs.
ResultTable groupTable(const Misses &misses, const Capture &capture);

/// Returns a row for each job of these groups, in order of time.
ResultTable missTable(std::span<const MissGroup> groups, const Capture &capture);

/// Returns the jobs of one group in its own order, without what they all share.
ResultTable jobsOfGroup(const MissGroup &group, const Capture &capture);

} // namespace cpt
