#pragma once

#include "model/analysis/checks/check.h"
#include "model/analysis/explain/reference_job.h"

// Why a job took longer than a typical one. docs/guide/explain.md has the reasoning.
namespace cpt {

enum class Cause : std::uint8_t {
    None,      ///< it took about as long as a typical job, or less
    LateStart, ///< something else held the core
    Backlog,   ///< a late start, behind the task's own earlier jobs
    Preemption,
    Interrupts,
    Mutex,
    Blocked, ///< on anything but a known mutex
    MoreWork,
    SlowerWork,
    CacheRefills, ///< slower work, with more refills for each instruction
    Execution     ///< time on the core, of which no more can be told
};
constexpr std::array<std::string_view, 11> kCauseNames{
    "none",    "late-start", "backlog",     "preemption",    "interrupts", "mutex",
    "blocked", "more-work",  "slower-work", "cache-refills", "execution"};

/// A length in the job that is explained, and in the typical one.
struct ComparedLength {
    Duration own{};
    Duration typical{};

    Duration extra() const { return own - typical; }
};

struct Contribution : ComparedLength {
    Participant party;
    TimeRange longest; ///< in the job that is explained
};

/// The extra cycles: (I - I0) x CPI0 for more work, and I x (CPI - CPI0) for slower work.
struct CycleSplit {
    std::int64_t moreWork = 0;
    std::int64_t slowerWork = 0;
    double instructions = 0;
    double typicalInstructions = 0;
    double cpi = 0;
    double typicalCpi = 0;
    Quality quality = Quality::Exact;
};

/// A task or ISR that filled a shared cache from the end of the previous job to the end of this
/// one.
struct CacheContender {
    EntityId entity = EntityId::None;
    Count refills;
    Count typicalRefills; ///< in that stretch of the typical job
    TimeRange span;
};

/// The parameters that a job's length adds up from.
constexpr std::array kResponseParts{Parameter::Ipt, Parameter::Cet, Parameter::Preempted,
                                    Parameter::Waiting};

struct Explanation {
    Job job;
    /// Without one, every ComparedLength's `typical` is zero, and the cause is the job's largest
    /// part.
    std::optional<Job> typical;
    Parameter basis = Parameter::Rt;
    std::int64_t candidates = 0;
    JobTally tally;
    std::vector<Breach> breaches;

    ComparedLength whole;
    /// In the order of kResponseParts; they add up to `whole`. IPT is zero if the basis is GET.
    std::array<ComparedLength, kResponseParts.size()> parts;
    /// By role, then with the most extra time first.
    std::vector<Contribution> contributions;
    /// Needs cycles and instructions of both jobs that cannot have wrapped unseen.
    std::optional<CycleSplit> cycles;

    Cause cause = Cause::None;
    Parameter mainPart = Parameter::Cet;
    /// Who, or which runnable, stands for most of the main part's extra time.
    std::optional<Contribution> culprit;
    /// The refills or stalls that grew, as evidence for slower work; or None.
    CounterId evidence = CounterId::None;
    std::optional<CacheContender> rival;

    const ComparedLength &part(Parameter parameter) const { return parts[indexOf(parameter)]; }

    /// The one with the most extra time in a role, if any has some.
    std::optional<Contribution> foremost(Role role) const;
};

/// Whether explain() takes it. The figures of one that is not complete are lower bounds.
inline bool isExplainable(const Job &job)
{
    return !job.doubtful && !job.refused;
}

/// `reference` must be for the job's entity and basis.
Explanation explain(Store &store, Job job, const Reference &reference);

} // namespace cpt
