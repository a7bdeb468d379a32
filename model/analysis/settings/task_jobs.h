#pragma once

#include "model/analysis/settings/job_rule.h"
#include "model/core/problems.h"
#include "model/store/derived_rows.h"

namespace cpt {

/// Holds all that the settings contribute to one task's jobs.
struct JobInputs {
    JobSetting setting;
    std::optional<Duration> period;

    bool operator==(const JobInputs &) const = default;
};

/// Holds what applying a job rule to one task has found.
struct TaskJobs {
    JobInputs inputs;
    JobRule rule;
    /// The ends of stored jobs after which the task turns out to be still in a job.
    std::vector<Time> unended;
    /// The runs of jobs that may be one cycle with sleeps inside it.
    std::vector<TimeRange> splitCycles;
    /// If each cycle may be several jobs, how long before its last job it began.
    Duration possibleLead{};
    std::vector<Problem> problems;
};

/// Holds the result of applying the job rules to a store. See JobRuleRun.
struct RuledJobs {
    IdVector<EntityId, TaskJobs> tasks;
    /// Jobs that are inferred from switches depend on all of these.
    std::vector<std::optional<std::int64_t>> priorities;
    std::shared_ptr<const DerivedLanes> lanes;
};

} // namespace cpt
