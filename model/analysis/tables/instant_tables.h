#pragma once

#include "model/analysis/query/configured_store.h"

// These tables show the state of a system at one instant. What a loss may have changed is unknown.
namespace cpt {

/// Returns a row for each task that exists, and for each ISR or runnable that is under way. Those
/// that run come first, and then those that are ready.
ResultTable taskStateTable(ConfiguredStore &store, Time time);

/// Returns a row for each object whose level or holder is known.
ResultTable objectStateTable(ConfiguredStore &store, Time time);

/// Returns a row for each signal that has been written.
ResultTable signalValueTable(ConfiguredStore &store, Time time);

} // namespace cpt
