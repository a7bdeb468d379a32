#pragma once

#include "model/analysis/timing/schedule.h"

namespace cpt {

/// Visits the priority inversions in a wait. In each, the holder had locked the mutex at a lower
/// priority than the waiter's, and either ran or was kept off its core by a task that the waiter
/// also outranks. `visit` gets the holder and what ran. Returns false if a holder or a priority is
/// unknown, so that there may be more inversions.
bool forEachInversion(
    Schedule &schedule, const MutexUse &wait,
    const std::function<void(EntityId holder, EntityId running, TimeRange)> &visit);

/// Sums up one task's waits for one mutex.
struct Contention {
    using TimeByEntity = std::map<EntityId, Duration>;

    std::int64_t waits = 0;
    std::int64_t leftOut = 0;
    Duration time{};
    TimeRange longest;
    TimeByEntity holders;
    Duration holderRan{};
    TimeByEntity usurpers;
    std::int64_t judged = 0; ///< The waits for which all holders and priorities are known.
};
using Contentions = std::map<std::pair<ObjectId, EntityId>, Contention>;

Contentions surveyContention(ConfiguredStore &store, TimeRange range);

} // namespace cpt
