#pragma once

#include "model/core/capture.h"

#include <functional>

// These give the order and the labels in which people see a capture's parts.
namespace cpt {

/// Returns ISRs, then tasks by priority, then idleness, each followed by the runnables it calls.
/// Leaves out stand-ins, which have no figures.
std::vector<EntityId> entityDisplayOrder(const Catalog &catalog);

/// Returns whether a job of the entity is seen to miss its deadline. It needs the workloads.
bool isSeenLate(const Catalog &catalog, EntityId id);

/// Does as entityDisplayOrder(), but with late tasks first and then the busiest. `busyOf` may
/// replace an entity's own time, such as with its group's.
std::vector<EntityId> entitiesByConcern(const Catalog &catalog,
                                        const std::function<Duration(EntityId)> &busyOf = {});

/// Does the same, but by name.
std::vector<EntityId> entitiesByName(const Catalog &catalog);

/// Returns the stand-ins, and then all of the above.
std::vector<EntityId> actorDisplayOrder(const Catalog &catalog);

/// Returns each object's name, numbered where several objects of one kind share it.
IdVector<ObjectId, std::string> objectLabels(const Catalog &catalog);

std::vector<CoreId> coreDisplayOrder(const Catalog &catalog);
/// Leaves out the channels that only carry others.
std::vector<ChannelId> channelDisplayOrder(const Catalog &catalog);

/// Returns the 12 objects that are used most, by name. The others are quiet. So is an object that
/// is never used or, among more than 12, used only once, as when it is merely created.
std::vector<ObjectId> busyObjects(const StoredCapture &capture);

/// Returns the busy objects by name, and then the quiet objects by name.
std::vector<ObjectId> objectDisplayOrder(const StoredCapture &capture);

/// Returns whether a channel's points repeat the hardware's packets, rather than interpret them.
bool holdsPackets(const Channel &channel);
std::vector<ChannelId> packetChannels(const Catalog &catalog);
std::vector<ChannelId> logChannels(const Catalog &catalog);

/// Returns the channel, its parent and so on, which are all the channels whose losses it shares.
std::vector<ChannelId> lineageOf(const Catalog &catalog, ChannelId channel);
/// Returns whether `carrier` is in the lineage of `channel`.
bool carries(const Catalog &catalog, ChannelId carrier, ChannelId channel);

/// A table shows these where it has no name to give.
constexpr std::string_view kUnknownEntity = "(unknown)";
constexpr std::string_view kNoEntity = "(none)";

} // namespace cpt
