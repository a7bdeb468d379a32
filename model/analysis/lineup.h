#pragma once

#include "model/core/catalog.h"

// The order and the labels in which people see a capture's parts.
namespace cpt {

/// ISRs, then tasks by priority, then idleness; each is followed by the runnables that it calls.
std::vector<EntityId> entityLineup(const Catalog &catalog);

std::vector<CoreId> coreLineup(const Catalog &catalog);
/// Leaves out those that only carry others.
std::vector<ChannelId> channelLineup(const Catalog &catalog);

/// Each entity's name, with the target's number for it where several share a name.
IdVector<EntityId, std::string> entityLabels(const Catalog &catalog);

} // namespace cpt
