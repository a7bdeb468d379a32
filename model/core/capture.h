#pragma once

#include "model/core/catalog.h"
#include "model/core/lane.h"
#include "model/core/problems.h"
#include "model/core/rows.h"

namespace cpt {

constexpr std::size_t kMaxInactivities = 2 * kMaxEntities;

/// A lane that the timeline draws as plain bars, knowing nothing else of its kind.
struct SpanLane {
    Lane lane;
    std::string_view title; ///< of its kind
    std::string ownerName;
    EntityId entity = EntityId::None; ///< if the owner is one, since settings can rename those
    bool hasValues = false;
};

/// All that a store holds apart from its rows. It is small enough to keep in memory.
struct StoredCapture : Catalog {
    std::string source; ///< the inputs' names
    std::string format;
    TimeRange span; ///< from the first timestamp to the last
    std::int64_t events = 0;
    std::vector<Problem> problems;
    std::vector<CoreTotal> totals;
    /// By entity, and then by time: there is one for each run of the target.
    std::vector<Inactivity> inactivities;
    /// A StoreReader lists these from the store's tracks, in the order of their lanes.
    std::vector<SpanLane> spanLanes;
};

} // namespace cpt
