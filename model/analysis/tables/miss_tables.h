#pragma once

#include "model/analysis/explain/misses.h"

// These show all misses as tables. docs/guide/misses.md lists the columns' public keys.
namespace cpt {

/// Returns a row for each group, and then one for each broken budget that has no jobs.
ResultTable groupTable(const Misses &misses, const Capture &capture);

/// Writes a row for each job that was explained, in order of time.
void writeMisses(const Misses &misses, const Capture &capture, TableSink &sink);

/// Returns the jobs of one group in its own order, without what they all share.
ResultTable jobsOfGroup(const MissGroup &group, const Capture &capture);

} // namespace cpt
