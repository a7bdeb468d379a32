#pragma once

#include "model/analysis/listing/listing.h"

// These list the points of many channels together, by time and then by offset in the file.
namespace cpt {

/// Lists the packets of `channel` and the channels that it carries, or of all if it is None.
std::shared_ptr<const Listing> packetListing(const Catalog &catalog,
                                             ChannelId channel = ChannelId::None);

/// Lists the lines of all logs.
std::shared_ptr<const Listing> logListing(const Catalog &catalog);

struct LogSearch {
    std::shared_ptr<const Listing> listing;
    std::int64_t lines = 0;
};

/// Finds the lines that hold `part`. It reads every line, so it is slow.
LogSearch searchLog(ConfiguredStore &store, std::string_view part);

} // namespace cpt
