#pragma once

#include "model/analysis/query/configured_store.h"

namespace cpt {

/// Holds each core's load over time, divided among the tasks that had most of it.
struct LoadByTask {
    struct Layer {
        EntityId entity = EntityId::None; ///< None stands for all other tasks.
        Duration total{};
        int namesakes = 1;           ///< A pool of tasks with one name is one layer.
        std::vector<Duration> times; ///< There is one for each stretch.
    };

    struct OfCore {
        CoreId core = CoreId::None;
        Duration busy{};

        bool isPartlyUnseen = false;
        std::vector<Layer> layers;    ///< The busiest comes first, and the others last.
        std::vector<Duration> unseen; ///< How much of each stretch the capture does not show.
        std::vector<bool> isLossy;    ///< In these stretches, the load is only a lower bound.
    };

    TimeRange window;
    std::vector<TimeRange> stretches;
    std::vector<OfCore> cores;

    static constexpr std::size_t kNamedLayers = 5;
};

/// Covers the `mostCores` busiest cores, in their usual order. It reads each of their slices once.
LoadByTask measureLoadByTask(ConfiguredStore &store, TimeRange range, std::size_t mostCores);

} // namespace cpt
