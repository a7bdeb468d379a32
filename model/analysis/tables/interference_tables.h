#pragma once

#include "model/analysis/tables/analyses.h"

// Who kept whom from running, by preemption or by a mutex.
namespace cpt {

/// A row for each victim and preemptor.
ResultTable preemptionTable(AnalysisContext &context);

/// For each victim, the mean counters of its undisturbed jobs and of those that each preemptor hit.
ResultTable preemptionCostTable(AnalysisContext &context);

/// These make the same two tables from any survey.
ResultTable preemptionRows(const Preemptions &preemptions, const Capture &capture);
ResultTable preemptionCostRows(const Preemptions &preemptions, const Capture &capture);

/// A row for each mutex and waiter.
ResultTable mutexTable(AnalysisContext &context);

} // namespace cpt
