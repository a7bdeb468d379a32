#pragma once

#include "model/core/lane.h"
#include "model/core/time.h"

#include <QString>

namespace cpt {

/// Holds a line through the lanes: a job's critical path, or an instance of a chain.
struct Trail {
    struct Leg {
        TimeRange span;
        EntityId entity = EntityId::None; ///< None where the capture does not show who it was.
        bool isRunning = true;
    };

    QString title;
    TimeRange span;
    std::vector<Leg> legs;   ///< These are in order of time.
    std::optional<Time> due; ///< The deadline or the limit.
    std::vector<Lane> lanes; ///< The few lanes that tell its story, in the order to show them.
};

} // namespace cpt
