#pragma once

#include "model/analysis/tables/analyses.h"

// These tables show which entity kept another from running, by preemption or by a mutex.
namespace cpt {

/// Returns a row for each victim and preemptor.
ResultTable preemptionTable(AnalysisContext &context);

/// Returns each victim's mean counters, for undisturbed jobs and for those each preemptor hit.
ResultTable preemptionCostTable(AnalysisContext &context);

/// These make the same two tables from any survey.
ResultTable preemptionRows(const Preemptions &preemptions, const Capture &capture);
ResultTable preemptionCostRows(const Preemptions &preemptions, const Capture &capture);

/// Returns a row for each lock and waiter. A lock is a mutex, or a semaphore that is used as one.
ResultTable mutexTable(AnalysisContext &context);

} // namespace cpt
