#pragma once

#include "model/analysis/explain/habit.h"
#include "model/analysis/explain/job_profile.h"
#include "model/analysis/timing/job_walk.h"

// Chooses the jobs to explain, and the jobs to compare them with.
namespace cpt {

/// Returns whether explain() accepts a job. The figures of an incomplete job are lower bounds. Of
/// jobs that merged, only the first has a known start.
inline bool isExplainable(const Job &job)
{
    return !job.doubtful && !job.refused && (job.started || !job.merged);
}

/// Holds what the jobs of an entity in a range are compared with.
struct Reference {
    Parameter basis = Parameter::Rt;
    /// The on-time job of median length, or the median of all if none is on time. Empty if there
    /// are fewer than two jobs.
    std::optional<JobProfile> typical;
    std::int64_t candidates = 0; ///< The number of jobs of which it is the median.
    JobTally tally;
    TimeRange range;
    Habit habit; ///< It has its paths, and the same typical job.
};

/// Reads all the entity's jobs in the range, so the caller should keep the result.
Reference findReference(ConfiguredStore &store, EntityId entity, Parameter basis, TimeRange range);

/// Holds a job, and its place among its entity's complete jobs in a range, counted from 1.
struct NumberedJob {
    Job job;
    std::optional<std::int64_t> number; ///< Empty for a job that is cut.
};

/// Returns job `number`, or else the longest, even if it is cut. Throws Failure if there is none.
NumberedJob chooseJob(ConfiguredStore &store, EntityId entity, TimeRange range,
                      std::optional<std::int64_t> number);

/// Returns the oldest job that was activated by `time`, and had not yet ended. Throws Failure if
/// there is none.
NumberedJob chooseJobAt(ConfiguredStore &store, EntityId entity, TimeRange range, Time time);

/// Returns all columns of a job of which only the main ones were read.
Job wholeJob(ConfiguredStore &store, const Job &job);

} // namespace cpt
