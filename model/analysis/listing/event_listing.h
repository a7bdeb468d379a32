#pragma once

#include "model/analysis/listing/listing.h"
#include "model/analysis/listing/scheduling_events.h"

namespace cpt {

/// Lists scheduling events, operations, marks, values and losses. A runnable appears only if it is
/// chosen.
std::shared_ptr<const Listing> eventListing(const Catalog &catalog, const EventFilter &filter = {});

} // namespace cpt
