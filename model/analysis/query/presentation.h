#pragma once

#include "model/analysis/query/configured_store.h"

// Prepares a capture to be looked at, as in the window or a report. No figure depends on this.
namespace cpt {

/// Says where the times that people see count from.
enum class TimeOrigin : std::uint8_t { Start, Clock };

void setOrigin(Capture &capture, TimeOrigin origin);

/// Gives the store's capture its origin, and its entities' workloads.
void prepareToShow(ConfiguredStore &store, TimeOrigin origin);

} // namespace cpt
