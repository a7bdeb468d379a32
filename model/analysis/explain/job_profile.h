#pragma once

#include "model/analysis/explain/participant.h"
#include "model/analysis/query/configured_store.h"

namespace cpt {

struct Involvement {
    Duration time{};
    TimeRange longest; ///< The participant's longest stretch.
};

/// Says what lay between a job's activation and its start, besides who held the core.
struct StartDelay {
    Duration behind{};           ///< The time in which an earlier job of the task was under way.
    std::int64_t jobsAhead = 0;  ///< The number of those jobs.
    std::int64_t jobsQueued = 0; ///< The number of them that had not started at the activation.
    Duration dueButAsleep{};     ///< The time until the kernel ended the wait for the period.
};

/// Holds a job, and everything that had a part in its response time.
struct JobProfile {
    Job job;
    std::map<Participant, Involvement> parties;
    StartDelay start;
};

JobProfile profileOf(ConfiguredStore &store, const Job &job);

} // namespace cpt
