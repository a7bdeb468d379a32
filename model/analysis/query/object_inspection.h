#pragma once

#include "model/analysis/query/inspection.h"

// Finds what the user points at in an object's lane. Each result has the object's state.
namespace cpt {

/// Of the operations after a send, this many are searched for its receive.
constexpr std::int64_t kMostSearchedForReceive = 200'000;

/// Returns kNoLevel if no operation gives the level, or if events were lost since the last.
std::int64_t levelAt(ConfiguredStore &store, ObjectId object, Time time);

/// Returns whether a receive can be linked to this operation.
bool beginsFlow(const Catalog &catalog, const ObjectEvent &event);
/// Returns whether the operation is linked to a send. Locks and timers have no flows.
bool endsFlow(const Catalog &catalog, const ObjectEvent &event);

Inspection inspectOperation(ConfiguredStore &store, const ObjectEvent &event);

/// Returns the operation at `time`, or else the object at that time. `by` may be None, for anyone.
Inspection inspectOperation(ConfiguredStore &store, ObjectId object, Time time, EntityId by);

/// Returns the hold or operation at `time` or within `tolerance`, or else the object at that time.
/// A timeout or a failure is preferred to the operations around it.
Inspection inspectObjectNear(ConfiguredStore &store, ObjectId object, Time time,
                             Duration tolerance);

/// Returns the first operation at or after `time`, or the last before it. In a store that has no
/// operations, it returns a hold.
Inspection inspectNextUse(ConfiguredStore &store, ObjectId object, Time time, Direction direction);

} // namespace cpt
