#pragma once

#include "model/analysis/listing/listing.h"
#include "model/analysis/listing/scheduling_events.h"

namespace cpt {

/// The scheduling events, marks, values and losses. A runnable's are listed only if it is chosen.
std::shared_ptr<const Listing> eventListing(const Catalog &catalog, EventFilter filter = {});

} // namespace cpt
