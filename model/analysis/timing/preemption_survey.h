#pragma once

#include "model/analysis/timing/job_walk.h"

#include <map>

namespace cpt {

/// Says who preempted those jobs of tasks and ISRs that count in statistics.
struct Preemptions {
    /// Sums up what one preemptor did to one victim.
    struct Harm {
        std::int64_t count = 0;
        std::int64_t jobs = 0;
        Duration time{};
        Duration longest{};
        Time longestIn; ///< The start of the job with the longest preemption.
        JobGroup comparable;

        /// `later` must cover later jobs.
        Harm &operator+=(const Harm &later);
    };

    /// Only jobs that have counts and never blocked are comparable, since a job that blocked has
    /// let others use its cache, whether it was preempted or not.
    struct Victim {
        JobGroup undisturbed;
        std::map<EntityId, Harm> byPreemptor;
    };

    IdVector<EntityId, Victim> victims;
};

Preemptions surveyPreemptions(ConfiguredStore &store, TimeRange range);

/// N tasks can make N² pairs. This covers `candidates` in their order only until each of the two
/// tables has `leastRows`.
Preemptions surveyForemost(ConfiguredStore &store, TimeRange range,
                           std::span<const EntityId> candidates, std::size_t leastRows);

} // namespace cpt
