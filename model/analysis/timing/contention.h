#pragma once

#include "model/analysis/tables/analyses.h"
#include "model/analysis/timing/schedule.h"

namespace cpt {

/// Visits the stretches of a wait in which the mutex's holder had locked it at a lower priority
/// than the waiter's, and either ran itself, or was ready but kept off its core by a task that the
/// waiter also outranks. `visit` gets the holder and what ran. Returns false if a holder or a
/// priority is unknown, so that there may be more.
bool forEachInversion(
    Schedule &schedule, const MutexUse &wait,
    const std::function<void(EntityId holder, EntityId running, TimeRange)> &visit);

/// A row for each mutex and waiter.
ResultTable mutexTable(AnalysisContext &context);

} // namespace cpt
