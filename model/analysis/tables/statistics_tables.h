#pragma once

#include "model/analysis/tables/analyses.h"

// Statistics as tables. The columns' keys are public: docs/guide/analyses.md lists them. Entities
// come in the order of entityDisplayOrder().
namespace cpt {

/// A row for each entity: its load, jobs and misses, and the spread of CET and RT.
ResultTable taskTable(AnalysisContext &context);

/// A row for each entity, with each counter's total.
ResultTable counterTable(AnalysisContext &context);

/// The two above, side by side.
ResultTable entityTable(AnalysisContext &context);

/// A row for each entity and timing parameter, or counter, with its spread over the jobs.
ResultTable timingTable(AnalysisContext &context);
ResultTable jobCounterTable(AnalysisContext &context);

/// A row for each core.
ResultTable loadTable(AnalysisContext &context);
ResultTable coreCounterTable(AnalysisContext &context);

/// A row for each stretch of time, and a column for each core.
ResultTable loadHistoryTable(AnalysisContext &context);

/// Each entity's measured time, the OS's part of it and the rest, whichever times are shown.
ResultTable overheadTable(AnalysisContext &context);

} // namespace cpt
