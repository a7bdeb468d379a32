#include "model/analysis/explain/explanation.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/timing/gaps.h"
#include "model/core/problem_kinds.h"

#include <cassert>

namespace cpt {
namespace {

static_assert(indexOf(kResponseParts.back()) + 1 == kResponseParts.size());

std::array<Duration, kResponseParts.size()> partsOf(const Job &job, Parameter basis)
{
    return {lengthBy(basis, job) - job.span.length(), job.cet, job.preempted(), job.waiting};
}

std::vector<Contribution> contrast(const JobProfile &own, const JobProfile &typical,
                                   Parameter basis)
{
    std::map<Participant, Contribution> merged;
    for (const auto &[party, involvement] : own.parties) {
        merged[party].own = involvement.time;
        merged[party].longest = involvement.longest;
    }
    for (const auto &[party, involvement] : typical.parties) {
        if (basis == Parameter::Rt || party.role != Role::BeforeStart)
            merged[party].typical = involvement.time;
    }

    std::vector<Contribution> contributions;
    for (const auto &[party, contribution] : merged)
        contributions.emplace_back(contribution).party = party;
    std::stable_sort(contributions.begin(), contributions.end(),
                     [](const Contribution &left, const Contribution &right) {
                         return std::pair(left.party.role, right.extra())
                             < std::pair(right.party.role, left.extra());
                     });
    return contributions;
}

/// Finds what became of the task at the job's end.
void findAftermath(ConfiguredStore &store, Explanation &result)
{
    const Job &job = result.job;
    const Time end = job.span.end + kTick;
    for (const Job &other : store.scan<Job>(job.entity, {job.release(), end}, ScanColumns::Main))
        result.periodsSkipped += other.skipped && other.release() > job.release() ? 1 : 0;
    const auto dormancy = store.find<Dormancy>(job.entity, end, Direction::Earlier);
    result.deleted =
        !job.ended && dormancy && dormancy->deleted && dormancy->span.start >= job.release();
}

/// Returns the contribution that the job's way to the root begins with.
std::optional<Contribution> culpritOf(const Explanation &result)
{
    if (result.findings.empty())
        return std::nullopt;
    const std::vector<PathStep> &route = result.findings.front().route;
    if (route.empty()) {
        const auto runnable = result.foremost(Role::Runnable);
        return runnable && 2 * runnable->extra() > result.part(Parameter::Cet).extra()
            ? runnable
            : std::nullopt;
    }
    const Participant &via = route.front().via;
    // An earlier job keeps this one from starting even while it is off the core.
    if (result.cause == Cause::Backlog && result.start.behind > Duration::zero())
        return Contribution{{result.start.behind, result.typicalBehind}, via};
    const auto found = std::ranges::find(result.contributions, via, &Contribution::party);
    return found == result.contributions.end() ? result.foremost(via.role) : *found;
}

bool ranksLower(ConfiguredStore &store, const Contribution &holder, EntityId task)
{
    const EntityId entity = holder.party.entity;
    if (entity == EntityId::None || store.capture().entities[entity].kind != EntityKind::Task)
        return false;
    Schedule schedule(store);
    const Time middle = holder.longest.start + holder.longest.length() / 2;
    const auto own = schedule.priorityAt(task, middle);
    const auto its = schedule.priorityAt(entity, middle);
    return own && its && *its < *own;
}

std::vector<PathShare> sharesOf(const Explanation &result, const Habit &habit)
{
    std::map<PathEnd, PathShare> byEnd;
    const std::vector<PathStep> &steps = result.path.steps;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        if (steps[index].time == Duration::zero())
            continue;
        PathShare &share = byEnd[steps[index].end];
        if (share.time == Duration::zero() || steps[index].time > steps[share.step].time)
            share.step = index;
        share.time += steps[index].time;
    }
    std::vector<PathShare> shares;
    shares.reserve(byEnd.size());
    for (const auto &[end, share] : byEnd)
        shares.push_back({end, share.time,
                          result.typical ? habit.spreadOf(end, result.job) : Spread{}, share.step});
    std::ranges::stable_sort(shares, std::greater(), [](const PathShare &share) {
        return share.time - share.usual.allowance();
    });
    return shares;
}

} // namespace

std::optional<Contribution> Explanation::foremost(Role role) const
{
    const auto first =
        std::find_if(contributions.begin(), contributions.end(),
                     [&](const Contribution &each) { return each.party.role == role; });
    return first != contributions.end() && first->extra() > Duration::zero() ? std::optional(*first)
                                                                             : std::nullopt;
}

Explanation explain(ConfiguredStore &store, const Job &job, const Reference &reference)
{
    Diagnoser diagnoser(store, reference.range);
    return explain(diagnoser, job, reference);
}

Explanation explain(Diagnoser &diagnoser, Job job, const Reference &reference)
{
    ConfiguredStore &store = diagnoser.store();
    assert(!reference.typical || reference.typical->job.entity == job.entity);
    const Capture &capture = store.capture();
    const std::optional<Duration> deadline = capture.entities[job.entity].deadline;
    const Parameter basis = reference.basis;
    // A job that never started waited for the core on which its task last ran.
    if (const auto last = job.started
            ? std::nullopt
            : store.find<Slice>(job.entity, job.span.start, Direction::Earlier))
        job.core = last->core;
    const Habit &habit = reference.habit;
    const bool compares = reference.typical && isComparable(job, habit, deadline);
    const JobProfile nothing;
    const JobProfile &typical = compares ? *reference.typical : nothing;

    Explanation result;
    result.job = job;
    result.basis = basis;
    result.candidates = reference.candidates;
    result.tally = reference.tally;
    result.breaches = breachesOf(store, job);
    result.whole = {lengthBy(basis, job), lengthBy(basis, typical.job)};
    for (std::size_t index = 0; index < kResponseParts.size(); ++index)
        result.parts[index] = {partsOf(job, basis)[index], partsOf(typical.job, basis)[index]};
    const JobProfile own = profileOf(store, job);
    result.contributions = contrast(own, typical, basis);
    result.start = own.start;
    result.typicalBehind = typical.start.behind;
    findAftermath(store, result);
    result.previous = store.find<Job>(job.entity, job.span.start, Direction::Earlier);
    result.releaseUnseen = has(capture, ProblemKind::ReleaseUnseen)
        && std::ranges::binary_search(findGaps(store, job.span).releasesUnseen, job.entity);
    result.typical = compares ? std::optional(typical.job) : std::nullopt;
    result.path = diagnoser.paths().pathOf(job, {job.span.end - result.whole.own, job.span.end});
    result.shares = sharesOf(result, habit);
    result.usualIsSample = habit.isSample();
    if (compares)
        result.work = compareWork(capture, job, habit);

    // If the typical job is over budget too, how this one differs from it is not the reason.
    const bool breachesAlone =
        !result.breaches.empty() && compares && breachesOf(store, typical.job).empty();
    if (compares && isMuchLike(job, typical.job, basis) && !job.misses(deadline) && !breachesAlone)
        return result;

    const bool isOnlyOverBudget = !job.misses(deadline) && !result.breaches.empty();
    static_cast<Diagnosis &>(result) = diagnoser.diagnose(
        job, habit, isOnlyOverBudget ? partBehind(result.breaches.front().metric) : std::nullopt);
    result.culprit = culpritOf(result);
    if (result.culprit && compares && result.culprit->party.role != Role::Runnable)
        result.culpritSpread = habit.spreadThrough(result.culprit->party.entity, job);
    if (result.culprit && result.cause == Cause::LateStart)
        result.culpritRanksLower = ranksLower(store, *result.culprit, job.entity);
    if (compares && result.cause == Cause::CacheRefills && result.work.isSharedCache)
        result.rival = findRival(store, job, typical.job, result.work.evidence);
    return result;
}

} // namespace cpt
