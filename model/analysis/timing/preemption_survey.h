#pragma once

#include "model/analysis/timing/job_walk.h"

#include <map>

namespace cpt {

/// Who preempted the jobs of tasks and ISRs that count in statistics.
struct Preemptions {
    /// What one preemptor did to one victim.
    struct Harm {
        std::int64_t count = 0;
        std::int64_t jobs = 0;
        Duration time{};
        Duration longest{};
        Time longestIn; ///< the start of that job
        JobGroup comparable;

        /// `later` is of later jobs.
        Harm &operator+=(const Harm &later);
    };

    /// Only jobs that have counts and never blocked are comparable: one that blocked has let others
    /// at its cache, whether preempted or not.
    struct Victim {
        JobGroup undisturbed;
        std::map<EntityId, Harm> byPreemptor;
    };

    IdVector<EntityId, Victim> victims;
};

Preemptions surveyPreemptions(Store &store, TimeRange range);

/// N tasks can make N² pairs. This covers `candidates` in their order only until each of the two
/// tables has `leastRows`.
Preemptions surveyForemost(Store &store, TimeRange range, std::span<const EntityId> candidates,
                           std::size_t leastRows);

} // namespace cpt
