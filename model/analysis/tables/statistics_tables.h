#pragma once

#include "model/analysis/tables/analyses.h"

// These show statistics as tables. The columns' keys are public, and docs/guide/analyses.md lists
// them. Entities come in the order of entityDisplayOrder().
namespace cpt {

/// Returns a row for each entity, with its load, jobs, misses and statistics of CET and RT.
ResultTable taskTable(AnalysisContext &context);

/// Returns a row for each entity, with each counter's total.
ResultTable counterTable(AnalysisContext &context);

/// Returns taskTable() and counterTable() side by side.
ResultTable entityTable(AnalysisContext &context);

/// These return a row for each entity and timing parameter, or counter, with its statistics.
ResultTable timingTable(AnalysisContext &context);
ResultTable jobCounterTable(AnalysisContext &context);

/// Returns a row for each timing parameter and counter of one entity's jobs.
ResultTable entityPageTable(const Capture &capture, EntityId id, const EntityStatistics &own);

/// These return a row for each core.
ResultTable loadTable(AnalysisContext &context);
ResultTable coreCounterTable(AnalysisContext &context);

/// Returns a row for each stretch of time, and a column for each core.
ResultTable loadHistoryTable(AnalysisContext &context);

/// Returns each entity's measured time, overhead and net time, whether or not net times are on.
ResultTable overheadTable(AnalysisContext &context);

} // namespace cpt
