#pragma once

#include "model/analysis/query/configured_store.h"
#include "widgets/timeline/view_settings.h"

namespace cpt {

/// Holds a counter's exact value in one job or slice.
struct CounterReading {
    TimeRange span;
    Measured value;
};

/// Holds what only a lane's own rows can tell. They are read only where few are in view, so each
/// part may be empty.
struct CloseUp {
    struct Request {
        Lane lane;
        std::vector<std::pair<CounterId, CounterMode>> counters;
        std::vector<EntityId> runnables;
    };

    struct Readings {
        CounterMode mode = CounterMode::PerJob;
        std::vector<CounterReading> values;
    };

    /// Holds the cells of the lane's slices and jobs, which say whether there is room for more.
    struct Overview {
        std::span<const Cell> slices;
        std::span<const Cell> jobs;
        TimeRange range;
        Duration resolution{};
    };

    static CloseUp read(ConfiguredStore &store, const Request &request, const Overview &overview);

    std::map<CounterId, Readings> readings;
    std::vector<Slice> slices;    ///< These are read for their cores, and lack their counts.
    std::vector<Slice> runnables; ///< A runnable comes before those that it calls.
    std::vector<Job> lateJobs;
};

} // namespace cpt
