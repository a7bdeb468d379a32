#pragma once

#include "model/core/catalog.h"

// The order and the labels in which people see a capture's parts.
namespace cpt {

/// ISRs, then tasks by priority, then idleness; each is followed by the runnables that it calls.
std::vector<EntityId> entityDisplayOrder(const Catalog &catalog);

std::vector<CoreId> coreDisplayOrder(const Catalog &catalog);
/// Leaves out those that only carry others.
std::vector<ChannelId> channelDisplayOrder(const Catalog &catalog);

/// Whether its points repeat the hardware's packets, rather than say what they mean.
bool holdsPackets(const Channel &channel);
std::vector<ChannelId> packetChannels(const Catalog &catalog);
std::vector<ChannelId> logChannels(const Catalog &catalog);

/// The channel, its parent, and so on: all whose losses it shares.
std::vector<ChannelId> lineageOf(const Catalog &catalog, ChannelId channel);
/// Whether `carrier` is in the lineage of `channel`.
bool carries(const Catalog &catalog, ChannelId carrier, ChannelId channel);

/// Stand where a table has no name to give.
constexpr std::string_view kUnknownEntity = "(unknown)";
constexpr std::string_view kNoEntity = "(none)";

} // namespace cpt
