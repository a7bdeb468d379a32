#pragma once

#include "model/core/catalog.h"
#include "model/core/lane.h"
#include "model/core/problems.h"
#include "model/core/rows.h"

namespace cpt {

constexpr std::size_t kMaxInactivities = 2 * kMaxEntities;

/// Describes a lane that the timeline draws as plain bars, without knowing its kind.
struct SpanLane {
    Lane lane;
    std::string_view title; ///< The title of the lane's kind.
    std::string ownerName;
    EntityId entity = EntityId::None; ///< Set if the owner is an entity, which settings can rename.
    bool hasValues = false;
};

/// Holds everything in a store apart from its rows. It is small enough to keep in memory.
struct StoredCapture : Catalog {
    std::string source; ///< The names of the inputs.
    std::string format;
    TimeRange span; ///< From the first timestamp to the last.
    std::int64_t events = 0;
    std::vector<Problem> problems;
    std::vector<CoreTotal> totals;
    /// These are sorted by entity and then by time. An entity has one for each run of the target.
    std::vector<Inactivity> inactivities;
    /// Whether Entity::marksJobs and the start-ups are known. Older stores lack them.
    bool knowsMarkingTasks = true;
    /// A StoreReader lists these from the store's tracks, in the order of their lanes.
    std::vector<SpanLane> spanLanes;
    /// A StoreReader counts each object's operations or, in a store that has none, its holds.
    IdVector<ObjectId, std::int64_t> objectUses;
};

} // namespace cpt
