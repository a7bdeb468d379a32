#pragma once

#include "model/store/store.h"

#include <set>

namespace cpt {

/// The observed spread of one timing parameter.
struct Spread {
    std::int64_t count = 0;
    Duration least = Duration::max();
    Duration greatest = Duration::min();
    Duration sum{};
    Time greatestAt; ///< the start of that job

    void add(Duration value, Time jobStart);
    std::optional<Duration> mean() const;
};

struct EntityStatistics {
    Totals totals;
    /// Only jobs that are complete and lie wholly in the range are in the spreads.
    std::int64_t jobs = 0;
    std::int64_t jobsLeftOut = 0;
    /// Unknown without a deadline. An unfinished job that is already late counts.
    std::optional<std::int64_t> misses;
    Spread cet;
    Spread rt;
};

/// Timing and counters over a range, by entity and by core.
struct Statistics {
    TimeRange window; ///< the part of the range that the capture covers
    IdVector<EntityId, EntityStatistics> entities;
    IdVector<CoreId, Totals> cores;
    /// The cores that lost events in the range. Their loads are only lower bounds.
    std::set<CoreId> lossy;

    /// `time` as a fraction of the window; nothing if that is empty.
    std::optional<double> shareOf(Duration time) const;

    /// Unknown if no task has a deadline.
    std::optional<std::int64_t> misses() const;
};

Statistics computeStatistics(Store &store, TimeRange range);

} // namespace cpt
