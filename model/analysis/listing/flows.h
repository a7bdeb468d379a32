#pragma once

#include "model/analysis/query/inspection.h"

#include <span>

// Finds the flows that are worth an arrow.
namespace cpt {

/// Joins a send to the receive that took it. Either entity may be None.
struct Flow {
    ObjectId object = ObjectId::None;
    EntityId sender = EntityId::None;
    EntityId receiver = EntityId::None;
    TimeRange span;
};

/// Returns the flows through `objects` that overlap `range`, or nothing if too many to draw.
std::optional<std::vector<Flow>> flowsIn(ConfiguredStore &store, std::span<const ObjectId> objects,
                                         TimeRange range);

/// Returns an operation's flow, or the flows through `objects` that a job or a slice began or
/// ended. For an object itself, it returns the flows that overlap `visible`, unless they are too
/// many.
std::vector<Flow> flowsAround(ConfiguredStore &store, const Inspection &item,
                              std::span<const ObjectId> objects, TimeRange visible);

} // namespace cpt
