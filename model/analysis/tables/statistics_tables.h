#pragma once

#include "model/analysis/tables/analyses.h"

// Statistics as tables. The columns' keys are public: docs/analyses.md lists them. Entities come in
// the order of entityLineup().
namespace cpt {

/// A row for each entity: its load, jobs and misses, and the spread of CET and RT.
ResultTable taskTable(Subject &subject);

/// A row for each entity, with each counter's total.
ResultTable counterTable(Subject &subject);

/// The two above, side by side.
ResultTable entityTable(Subject &subject);

/// A row for each entity and timing parameter, or counter, with its spread over the jobs.
ResultTable timingTable(Subject &subject);
ResultTable jobCounterTable(Subject &subject);

/// A row for each core.
ResultTable loadTable(Subject &subject);
ResultTable coreCounterTable(Subject &subject);

/// A row for each stretch of time, and a column for each core.
ResultTable loadHistoryTable(Subject &subject);

} // namespace cpt
