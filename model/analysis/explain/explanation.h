#pragma once

#include "model/analysis/checks/check.h"
#include "model/analysis/explain/diagnosis.h"
#include "model/analysis/explain/reference_job.h"

// Explains why a job took longer than a typical one. docs/guide/explain.md has the reasoning.
namespace cpt {

/// Holds a length in the job that is explained, and in the typical job.
struct ComparedLength {
    Duration own{};
    Duration typical{};

    Duration extra() const { return own - typical; }
};

struct Contribution : ComparedLength {
    Participant party;
    TimeRange longest; ///< The longest stretch in the job that is explained.
};

/// These parameters add up to a job's length.
constexpr std::array kResponseParts{Parameter::Ipt, Parameter::Cet, Parameter::Preempted,
                                    Parameter::Waiting};

/// Holds the time of one end of the critical path, in the job and in the usual jobs.
struct PathShare {
    PathEnd end;
    Duration time{};
    Spread usual;
    std::size_t step = 0; ///< The step that has most of the time.
};

struct Explanation : Diagnosis {
    Job job;
    /// Without a typical job, every ComparedLength's `typical` is zero, and the cause is the job's
    /// largest part.
    std::optional<Job> typical;
    Parameter basis = Parameter::Rt;
    std::int64_t candidates = 0;
    JobTally tally;
    std::vector<Breach> breaches;

    ComparedLength whole;
    /// These follow kResponseParts, and add up to `whole`. IPT is zero if the basis is GET.
    std::array<ComparedLength, kResponseParts.size()> parts;
    /// These are sorted by role, and then with the most extra time first.
    std::vector<Contribution> contributions;
    CriticalPath path;
    /// These add up to `whole`, and come with the most extra time first.
    std::vector<PathShare> shares;
    bool usualIsSample = false; ///< Whether the spreads are of a sample of the usual jobs.
    StartDelay start;
    Duration typicalBehind{};        ///< The typical job's StartDelay::behind.
    std::int64_t periodsSkipped = 0; ///< The periods that the task skipped because of this job.
    bool releaseUnseen = false;      ///< Whether the job may have been due before its activation.
    std::optional<Job> previous;     ///< The task's job before this one, if the capture has one.
    bool deleted = false;            ///< Whether the task was deleted before the job could end.

    /// The task, ISR or runnable that accounts for most of the main part's extra time.
    std::optional<Contribution> culprit;
    /// Whether the culprit of a late start is a task that had a lower priority than the job.
    bool culpritRanksLower = false;
    Spread culpritSpread; ///< How long the culprit holds up the usual jobs.
    std::optional<CacheContender> rival;

    const ComparedLength &part(Parameter parameter) const { return parts[indexOf(parameter)]; }

    /// Returns the contribution with the most extra time in a role, if any has extra time.
    std::optional<Contribution> foremost(Role role) const;
};

/// The job must be explainable, and `reference` must be for its entity and basis.
Explanation explain(ConfiguredStore &store, const Job &job, const Reference &reference);
/// Does the same with a diagnoser that already knows other tasks' habits.
Explanation explain(Diagnoser &diagnoser, Job job, const Reference &reference);

} // namespace cpt
