#pragma once

#include "model/analysis/listing/listing.h"

// The points of many channels as one listing: by time, then by where they lie in the file.
namespace cpt {

/// The packets of `channel` and of those that it carries; of all channels if it is None.
std::shared_ptr<const Listing> packetListing(const Catalog &catalog,
                                             ChannelId channel = ChannelId::None);

/// The lines of all logs.
std::shared_ptr<const Listing> logListing(const Catalog &catalog);

struct LogSearch {
    std::shared_ptr<const Listing> listing;
    std::int64_t lines = 0;
};

/// The lines that hold `part`. This reads every line, so it is slow work.
LogSearch searchLog(Store &store, std::string_view part);

} // namespace cpt
