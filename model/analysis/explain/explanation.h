#pragma once

#include "model/analysis/checks/check.h"
#include "model/analysis/explain/reference_job.h"

// Explains why a job took longer than a typical one. docs/guide/explain.md has the reasoning.
namespace cpt {

enum class Cause : std::uint8_t {
    None,      ///< The job took about as long as a typical job, or less.
    LateStart, ///< Something else held the core.
    Backlog,   ///< The job started late, behind the task's own earlier jobs.
    Preemption,
    Interrupts,
    Mutex,   ///< The job waited for a lock, which may also be a semaphore.
    Blocked, ///< The job waited for anything else, or was suspended.
    MoreWork,
    SlowerWork,
    CacheRefills, ///< The work was slower, with more refills for each instruction.
    PageFaults,   ///< The job had enough extra page faults to account for its extra time.
    OffCpu,       ///< The job was preempted or blocked, and the capture does not show which.
    Execution     ///< The job took more time on the core, and no more can be told.
};
constexpr std::array<std::string_view, 13> kCauseNames{
    "none",      "late-start",  "backlog",       "preemption",  "interrupts", "mutex",    "blocked",
    "more-work", "slower-work", "cache-refills", "page-faults", "off-cpu",    "execution"};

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

/// Splits the extra cycles: (I - I0) x CPI0 is more work, and I x (CPI - CPI0) is slower work.
struct CycleSplit {
    std::int64_t moreWork = 0;
    std::int64_t slowerWork = 0;
    double instructions = 0;
    double typicalInstructions = 0;
    double cpi = 0;
    double typicalCpi = 0;
    Quality quality = Quality::Exact;
};

struct ExtraFaults {
    std::int64_t own = 0;
    std::int64_t typical = 0;
    Quality quality = Quality::Exact;
};

/// Describes a task or ISR that filled a shared cache between the end of the previous job and the
/// end of this one.
struct CacheContender {
    EntityId entity = EntityId::None;
    Count refills;
    Count typicalRefills; ///< The refills in the matching stretch of the typical job.
    TimeRange span;
};

/// These parameters add up to a job's length.
constexpr std::array kResponseParts{Parameter::Ipt, Parameter::Cet, Parameter::Preempted,
                                    Parameter::Waiting};

struct Explanation {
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
    /// This is set only if both jobs have unambiguous counts of cycles and instructions.
    std::optional<CycleSplit> cycles;
    /// This is set only if the job had markedly more page faults than the typical job.
    std::optional<ExtraFaults> faults;
    StartDelay start;
    Duration typicalBehind{};        ///< The typical job's StartDelay::behind.
    std::int64_t periodsSkipped = 0; ///< The periods that the task skipped because of this job.
    bool releaseUnseen = false;      ///< Whether the job may have been due before its activation.
    bool deleted = false;            ///< Whether the task was deleted before the job could end.

    Cause cause = Cause::None;
    Parameter mainPart = Parameter::Cet;
    /// The task, ISR or runnable that accounts for most of the main part's extra time.
    std::optional<Contribution> culprit;
    /// Whether the culprit of a late start is a task that had a lower priority than the job.
    bool culpritRanksLower = false;
    /// The counter of refills or stalls that grew, as evidence for slower work, or None.
    CounterId evidence = CounterId::None;
    std::optional<CacheContender> rival;

    const ComparedLength &part(Parameter parameter) const { return parts[indexOf(parameter)]; }

    /// Returns the contribution with the most extra time in a role, if any has extra time.
    std::optional<Contribution> foremost(Role role) const;
};

/// The job must be explainable, and `reference` must be for its entity and basis.
Explanation explain(ConfiguredStore &store, Job job, const Reference &reference);

} // namespace cpt
