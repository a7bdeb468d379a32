#pragma once

#include "model/analysis/explain/job_profile.h"
#include "model/analysis/timing/job_walk.h"

// Choosing the jobs to explain, and those to compare them with.
namespace cpt {

/// What jobs are compared by: RT, or GET where the activation is unknown.
Parameter basisFor(const Job &job);
Duration lengthBy(Parameter basis, const Job &job);

/// The typical one of an entity's jobs in a range.
struct Reference {
    Parameter basis = Parameter::Rt;
    /// The on-time job of median length, or the median of all if none is on time. Empty if there
    /// are fewer than two jobs.
    std::optional<JobProfile> typical;
    std::int64_t candidates = 0; ///< the jobs of which it is the median
    JobTally tally;
};

/// Reads all the entity's jobs in the range, so keep the result.
Reference findReference(Store &store, EntityId entity, Parameter basis, TimeRange range);

/// A job, and its place among its entity's complete jobs in a range, from 1.
struct NumberedJob {
    Job job;
    std::optional<std::int64_t> number; ///< none for one that is cut
};

/// The job of that number, or else the longest, even if it is cut. Throws Failure if there is none.
NumberedJob chooseJob(Store &store, EntityId entity, TimeRange range,
                      std::optional<std::int64_t> number);

} // namespace cpt
