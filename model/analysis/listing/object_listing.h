#pragma once

#include "model/analysis/listing/listing.h"

namespace cpt {

/// Lists the operations on one object. A row's item has the operation, but not the object's state.
std::shared_ptr<const Listing> objectListing(const Capture &capture, ObjectId object);

} // namespace cpt
