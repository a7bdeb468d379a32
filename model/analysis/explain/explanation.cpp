#include "model/analysis/explain/explanation.h"

#include "model/analysis/checks/checks.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/settings/standard_formulas.h"
#include "model/analysis/timing/gaps.h"
#include "model/core/problem_kinds.h"

#include <cassert>
#include <cmath>

namespace cpt {
namespace {

static_assert(indexOf(kResponseParts.back()) + 1 == kResponseParts.size());

/// A job that is on time, and less than this much longer than a typical one, needs no cause.
constexpr std::int64_t kUsualPercent = 5;
/// Refills or stalls are evidence if there are this many times as many for each instruction.
constexpr double kTellingGrowth = 1.25;
constexpr double kLeastTellingRate = 0.1 / 1000;
/// No counter says how long page faults took. One that needs no disk takes up to about this long on
/// a small board.
constexpr Duration kLongestFault = std::chrono::microseconds(10);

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

std::optional<Measured> trusted(const Capture &capture, CounterId counter, const Job &job)
{
    constexpr double mostWhole = 1e18;
    const auto measured =
        counter == CounterId::None ? std::nullopt : capture.valueOf(counter, job.counts, job.cet);
    const bool usable = measured && measured->quality != Quality::Ambiguous && measured->value >= 0
        && measured->value < mostWhole;
    return usable ? measured : std::nullopt;
}

std::optional<CycleSplit> splitCycles(const Capture &capture, const Job &job, const Job &typical)
{
    const CounterId cycles = standardCounter(capture, "cycles");
    const CounterId instructions = standardCounter(capture, "instructions");
    const auto c = trusted(capture, cycles, job);
    const auto i = trusted(capture, instructions, job);
    const auto c0 = trusted(capture, cycles, typical);
    const auto i0 = trusted(capture, instructions, typical);
    if (!c || !i || !c0 || !i0 || i->value == 0 || i0->value == 0)
        return std::nullopt;

    const double typicalCpi = c0->value / i0->value;
    const double moreWork = (i->value - i0->value) * typicalCpi;
    if (std::abs(moreWork) > 1e18)
        return std::nullopt;
    return CycleSplit{.moreWork = std::llround(moreWork),
                      .slowerWork = std::llround(c->value - c0->value) - std::llround(moreWork),
                      .instructions = i->value,
                      .typicalInstructions = i0->value,
                      .cpi = c->value / i->value,
                      .typicalCpi = typicalCpi,
                      .quality = std::max({c->quality, i->quality, c0->quality, i0->quality})};
}

std::optional<ExtraFaults> extraFaults(const Capture &capture, const Job &job, const Job &typical)
{
    const CounterId faults = standardCounter(capture, "page_faults");
    const auto own = trusted(capture, faults, job);
    const auto usual = trusted(capture, faults, typical);
    if (!own || !usual || own->value < usual->value + 1
        || own->value < kTellingGrowth * usual->value)
        return std::nullopt;
    return ExtraFaults{std::llround(own->value), std::llround(usual->value),
                       std::max(own->quality, usual->quality)};
}

/// Returns the first counter in `parts` whose count for each instruction grew markedly.
CounterId firstGrown(const Capture &capture, const Explanation &result,
                     std::initializer_list<std::string_view> parts)
{
    for (const std::string_view part : parts) {
        const CounterId counter = standardCounter(capture, part);
        const auto own = trusted(capture, counter, result.job);
        const auto typical = trusted(capture, counter, *result.typical);
        if (!own || !typical)
            continue;
        const double rate = own->value / result.cycles->instructions;
        const double typicalRate = typical->value / result.cycles->typicalInstructions;
        if (rate >= kTellingGrowth * typicalRate && rate - typicalRate >= kLeastTellingRate)
            return counter;
    }
    return CounterId::None;
}

/// Returns who had the most extra refills, if those are over half of the job's own extra refills.
std::optional<CacheContender> findRival(ConfiguredStore &store, const Job &job, const Job &typical,
                                        CounterId refills)
{
    const Capture &capture = store.capture();
    const auto leadUpTo = [&](const Job &each) {
        const auto previous = store.find<Job>(each.entity, each.span.start, Direction::Earlier);
        return TimeRange{std::min(previous.value_or(each).span.end, each.span.start),
                         each.span.end};
    };
    const auto extra = [](Count own, Count usual) {
        return static_cast<double>(own.value) - static_cast<double>(usual.value);
    };
    const TimeRange span = leadUpTo(job);
    const TimeRange typicalSpan = leadUpTo(typical);

    std::optional<CacheContender> rival;
    double most =
        extra(job.counts[refills].value_or(Count{}), typical.counts[refills].value_or(Count{})) / 2;
    for (const EntityId id : capture.entities.ids()) {
        const EntityKind kind = capture.entities[id].kind;
        if (id == job.entity || id == capture.entities[job.entity].caller
            || (kind != EntityKind::Task && kind != EntityKind::Isr))
            continue;
        const std::optional<Count> own = store.totals(Lane::slicesOf(id), span).count(refills);
        if (!own || extra(*own, {}) <= most)
            continue;
        const Totals before = store.totals(Lane::slicesOf(id), typicalSpan);
        const std::optional<Count> usual = before.slices() == 0 ? Count{} : before.count(refills);
        if (usual && extra(*own, *usual) > most) {
            most = extra(*own, *usual);
            rival = {id, *own, *usual, span};
        }
    }
    return rival;
}

Cause causeOnCore(ConfiguredStore &store, Explanation &result)
{
    const Capture &capture = store.capture();
    const auto standsForMost = [&](const std::optional<Contribution> &one) {
        return one && 2 * one->extra() > result.part(Parameter::Cet).extra();
    };
    if (const auto spin = result.foremost(Role::SpunOn); standsForMost(spin)) {
        result.culprit = spin;
        return Cause::Mutex;
    }
    if (const auto runnable = result.foremost(Role::Runnable); standsForMost(runnable))
        result.culprit = runnable;
    // Faults come first, since the kernel's handling of them also counts as more or slower work.
    if (const std::optional<ExtraFaults> &faults = result.faults; faults
        && result.part(Parameter::Cet).extra() / (faults->own - faults->typical)
            < 2 * kLongestFault)
        return Cause::PageFaults;

    // Time that grew with no more cycles, as under a slower clock, is neither kind of work.
    if (!result.cycles || result.cycles->moreWork + result.cycles->slowerWork <= 0)
        return Cause::Execution;
    if (result.cycles->moreWork >= result.cycles->slowerWork)
        return Cause::MoreWork;

    // The outermost cache costs the most, and its refills are also refills of the inner caches.
    result.evidence = firstGrown(capture, result, {"l2d_refill", "cache_misses"});
    if (result.typical && capture.counters.contains(result.evidence))
        result.rival = findRival(store, result.job, *result.typical, result.evidence);
    if (result.evidence == CounterId::None)
        result.evidence = firstGrown(capture, result, {"l1d_refill", "l1i_refill"});
    if (result.evidence != CounterId::None)
        return Cause::CacheRefills;
    result.evidence =
        firstGrown(capture, result,
                   {"stall_backend", "stall_frontend", "branch_misses", "dwt_lsu", "dwt_cpi"});
    return Cause::SlowerWork;
}

Cause causeBeforeStart(ConfiguredStore &store, Explanation &result)
{
    const Job &job = result.job;
    result.culprit = result.foremost(Role::BeforeStart);
    const Contribution holder = result.culprit.value_or(Contribution{});
    if (holder.party.entity == job.entity)
        return Cause::Backlog;
    // An earlier job keeps this one from starting even while it is off the core.
    const ComparedLength behind{result.start.behind, result.typicalBehind};
    if (holder.party.awaited != Awaited::Resumption
        && 2 * behind.extra() > result.part(Parameter::Ipt).extra()) {
        result.culprit = Contribution{behind, {Role::BeforeStart, job.entity}};
        return Cause::Backlog;
    }
    if (holder.party.entity != EntityId::None
        && store.capture().entities[holder.party.entity].kind == EntityKind::Task) {
        Schedule schedule(store);
        const Time middle = holder.longest.start + holder.longest.length() / 2;
        const auto own = schedule.priorityAt(job.entity, middle);
        const auto its = schedule.priorityAt(holder.party.entity, middle);
        result.culpritRanksLower = own && its && *its < *own;
    }
    return Cause::LateStart;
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

Cause causeOf(ConfiguredStore &store, Explanation &result)
{
    const Capture &capture = store.capture();
    if (result.mainPart == Parameter::Cet)
        return causeOnCore(store, result);
    const auto extraIn = [&](const auto &matches) {
        Duration extra{};
        for (const Contribution &each : result.contributions)
            extra += matches(each.party) ? each.extra() : Duration::zero();
        return extra;
    };
    const auto blame = [&](const auto &matches) {
        const auto first =
            std::find_if(result.contributions.begin(), result.contributions.end(),
                         [&](const Contribution &each) { return matches(each.party); });
        const bool isMost = 2 * extraIn(matches) > result.part(result.mainPart).extra();
        if (isMost && first != result.contributions.end())
            result.culprit = *first;
        return isMost;
    };

    if (result.mainPart == Parameter::Ipt)
        return causeBeforeStart(store, result);
    if (result.mainPart == Parameter::Waiting) {
        result.culprit = result.foremost(Role::Releaser);
        return blame([](Participant party) { return party.role == Role::MutexHolder; })
            ? Cause::Mutex
            : Cause::Blocked;
    }
    result.culprit = result.foremost(Role::Preemptor);
    if (result.culprit.value_or(Contribution{}).party.entity == EntityId::None
        && hasProblemIn(capture, ProblemKind::OffCpuUnexplained, result.job.span))
        return Cause::OffCpu;
    const auto interrupts = [&](Participant party) {
        return party.role == Role::Preemptor && party.entity != EntityId::None
            && capture.entities[party.entity].kind == EntityKind::Isr;
    };
    return blame(interrupts) ? Cause::Interrupts : Cause::Preemption;
}

/// Without a typical job, CET is the main part only if it is the whole or exceeds the deadline.
Parameter mainPartOf(const Explanation &result, std::optional<Duration> deadline)
{
    const Duration cet = result.job.cet;
    if (!result.typical && (cet == result.whole.own || (deadline && cet > *deadline)))
        return Parameter::Cet;
    Parameter main = result.typical ? Parameter::Cet : Parameter::Ipt;
    for (const Parameter part : {Parameter::Ipt, Parameter::Preempted, Parameter::Waiting})
        main = result.part(part).extra() > result.part(main).extra() ? part : main;
    return main;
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

Explanation explain(ConfiguredStore &store, Job job, const Reference &reference)
{
    assert(!reference.typical || reference.typical->job.entity == job.entity);
    const Capture &capture = store.capture();
    const std::optional<Duration> deadline = capture.entities[job.entity].deadline;
    const Parameter basis = reference.basis;
    // A job that never started waited for the core on which its task last ran.
    if (const auto last = job.started
            ? std::nullopt
            : store.find<Slice>(job.entity, job.span.start, Direction::Earlier))
        job.core = last->core;
    const auto isUsual = [&](const Job &typical) {
        const Duration usual = lengthBy(basis, typical);
        return lengthBy(basis, job) - usual <= usual / 100 * kUsualPercent;
    };
    // Where all jobs are late, the differences between them explain at most a part of why.
    const auto sharesTheCause = [&](const Job &typical) {
        return typical.misses(deadline)
            && (isUsual(typical)
                || lengthBy(basis, job) - lengthBy(basis, typical)
                    < typical.leastRt() - deadline.value_or(Duration()));
    };
    const bool compares = reference.typical && !sharesTheCause(reference.typical->job);
    const JobProfile nothing;
    const JobProfile &typical = compares ? *reference.typical : nothing;

    Explanation result{.job = job,
                       .basis = basis,
                       .candidates = reference.candidates,
                       .tally = reference.tally,
                       .breaches = breachesOf(store, job)};
    result.whole = {lengthBy(basis, job), lengthBy(basis, typical.job)};
    for (std::size_t index = 0; index < kResponseParts.size(); ++index)
        result.parts[index] = {partsOf(job, basis)[index], partsOf(typical.job, basis)[index]};
    const JobProfile own = profileOf(store, job);
    result.contributions = contrast(own, typical, basis);
    result.start = own.start;
    result.typicalBehind = typical.start.behind;
    findAftermath(store, result);
    result.releaseUnseen = has(capture, ProblemKind::ReleaseUnseen)
        && std::ranges::binary_search(findGaps(store, job.span).releasesUnseen, job.entity);
    if (compares) {
        result.typical = typical.job;
        result.cycles = job.complete() ? splitCycles(capture, job, typical.job) : std::nullopt;
        result.faults = extraFaults(capture, job, typical.job);
    }

    result.mainPart = mainPartOf(result, deadline);
    // If the typical job is over budget too, how this one differs from it is not the reason.
    const bool breachesAlone =
        !result.breaches.empty() && compares && breachesOf(store, typical.job).empty();
    if (!compares || !isUsual(typical.job) || job.misses(deadline) || breachesAlone)
        result.cause = causeOf(store, result);
    return result;
}

} // namespace cpt
