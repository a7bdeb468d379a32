#include "model/analysis/explain/diagnosis.h"

#include "model/analysis/explain/reference_job.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/timing/clock_sources.h"
#include "model/analysis/timing/gaps.h"
#include "model/core/problem_kinds.h"

#include <cmath>

namespace cpt {
namespace {

constexpr std::int64_t kUsualPercent = 5;
/// Each further question is of an earlier job, so this only keeps an answer short.
constexpr std::size_t kMostQuestions = 16;
constexpr std::size_t kLeastForHabit = 3;

double inNs(Duration duration)
{
    return static_cast<double>(toNs(duration));
}

/// Returns by how much `time` exceeds `usual`, or zero unless that is by over a quarter.
Duration markedExcess(Duration time, Duration usual)
{
    return time - usual > usual / 4 ? time - usual : Duration::zero();
}

/// Where jobs hardly vary, a small excess counts too.
Duration excessOver(Duration time, const Spread &usual)
{
    const Duration excess = time - usual.median;
    return time > usual.p90 && excess > usual.median / (100 / kUsualPercent)
        ? excess
        : markedExcess(time, usual.median);
}

/// Without a typical job, CET is the main part only if it is the whole or exceeds the deadline.
Parameter longestPart(const Job &job, TimeRange window, std::optional<Duration> deadline)
{
    if (job.cet == window.length() || (deadline && job.cet > *deadline))
        return Parameter::Cet;
    const Duration beforeStart = std::max(job.span.start - window.start, Duration::zero());
    if (job.waiting > std::max(beforeStart, job.preempted()))
        return Parameter::Waiting;
    return job.preempted() > beforeStart ? Parameter::Preempted : Parameter::Ipt;
}

bool tookTheCore(const PathStep &step)
{
    return step.end.activity == Activity::Running
        && (step.via.role == Role::Preemptor || step.via.role == Role::BeforeStart);
}

} // namespace

bool isMuchLike(const Job &job, const Job &typical, Parameter basis)
{
    const Duration usual = lengthBy(basis, typical);
    return lengthBy(basis, job) - usual <= usual / 100 * kUsualPercent;
}

bool isComparable(const Job &job, const Habit &habit, std::optional<Duration> deadline)
{
    const std::optional<Job> &typical = habit.typical();
    if (!typical || !typical->misses(deadline))
        return typical.has_value();
    // Where all jobs are late, the differences between them explain at most a part of why.
    const Parameter basis = habit.basis();
    return !isMuchLike(job, *typical, basis)
        && lengthBy(basis, job) - lengthBy(basis, *typical)
        >= typical->leastRt() - deadline.value_or(Duration());
}

std::optional<Parameter> partBehind(Metric metric)
{
    if (!metric.isTiming())
        return Parameter::Cet;
    return metric.parameter() <= Parameter::Waiting ? std::optional(metric.parameter())
                                                    : std::nullopt;
}

Diagnoser::Diagnoser(ConfiguredStore &store, TimeRange range)
    : m_store(store),
      m_capture(store.capture()),
      m_range(range),
      m_paths(store),
      m_blindness(store, TimeRange::all(), Blindness::Damage::Counts)
{
}

Diagnosis Diagnoser::diagnose(const Job &job, const Habit &habit, std::optional<Parameter> focus)
{
    m_depth = 0;
    return diagnose(job, {job.span.end - lengthBy(habit.basis(), job), job.span.end}, habit, focus);
}

Diagnosis Diagnoser::diagnose(const Job &job, TimeRange window, const Habit &habit,
                              std::optional<Parameter> focus)
{
    const std::optional<Duration> deadline = m_capture.entities[job.entity].deadline;
    // The job that built a backlog can be the only one that is on time.
    const bool isTypical = m_depth > 0 && habit.typical() && habit.typical()->span == job.span;
    const bool compares = !isTypical && isComparable(job, habit, deadline);
    if (!compares && !focus)
        focus = longestPart(job, window, deadline);
    Diagnosis diagnosis;
    if (compares)
        diagnosis.work = compareWork(m_capture, job, habit);

    // A long backlog is known from the jobs alone. The paths of all jobs in it would take the
    // square of its length.
    const bool neverRan = job.refused || (job.merged && !job.started);
    const auto previous =
        window.start < job.span.start || neverRan ? m_paths.previousJob(job) : std::nullopt;
    const Duration behind =
        previous ? std::min(previous->span.end, job.span.start) - window.start : Duration::zero();
    const Spread usualBehind = compares ? habit.spreadThrough(job.entity, job) : Spread{};
    const Duration extra =
        compares ? window.length() - habit.lengths().median : job.span.start - window.start;
    if (neverRan
        || (behind > usualBehind.median && focus.value_or(Parameter::Ipt) == Parameter::Ipt
            && behind - usualBehind.median > extra / 2)) {
        const PathEnd end{job.entity, Activity::EarlierJob};
        diagnosis.findings = {{job,
                               {{0, {Role::BeforeStart, job.entity}, end}},
                               end,
                               std::max(behind, Duration::zero()),
                               usualBehind}};
        diagnosis.mainPart = Parameter::Ipt;
    } else {
        askOfPath(m_paths.pathOf(job, window), job, compares ? &habit : nullptr, focus, diagnosis);
    }
    diagnosis.cause = causeOf(diagnosis);

    Finding &finding = diagnosis.findings.front();
    if (finding.route.empty() && compares)
        finding.work = diagnosis.work;
    else if (finding.end.activity == Activity::EarlierJob && previous
             && (neverRan || behind > Duration::zero()))
        askOfBacklog(*previous, habit, diagnosis);
    return diagnosis;
}

void Diagnoser::askOfPath(const CriticalPath &path, const Job &job, const Habit *habit,
                          std::optional<Parameter> focus, Diagnosis &diagnosis)
{
    const std::vector<Suspicion> ranked = rankEnds(path, job, habit, focus);
    for (auto each = ranked.begin();; ++each) {
        const PathStep &lead = path.steps[each->step];
        diagnosis.findings = {{job, path.routeTo(each->step), lead.end, path.timeByEnd()[lead.end],
                               habit ? habit->spreadOf(lead.end, job) : Spread{}}};
        if (each != ranked.begin()) {
            const PathEnd excused = path.steps[ranked.front().step].end;
            diagnosis.findings.front().met = excused.entity;
            diagnosis.findings.front().metFor = path.timeByEnd()[excused];
        }
        diagnosis.mainPart = path.partOf(each->step);
        if (each->step == 0 || lead.end.activity != Activity::Running)
            return;
        askOfCulprit(path.span, each->extent, habit, diagnosis);

        // A task that does as it always does is no cause, if the job meets it only because
        // something else has made the job markedly longer.
        if (!habit || diagnosis.findings.front().manner != Manner::Phased || !tookTheCore(lead)
            || each + 1 == ranked.end())
            return;
        const Duration usual = habit->lengths().median;
        const PathEnd next = path.steps[(each + 1)->step].end;
        const bool isUnheardOf = path.timeByEnd()[next] > habit->spreadOf(next, job).greatest;
        if (each->extent.start - path.span.start <= usual
            || (each + 1)->extra <= inNs(usual) / (isUnheardOf ? 10 : 4))
            return;
    }
}

/// Returns the ends of the path, with the most extra time first. There is at least one.
std::vector<Diagnoser::Suspicion> Diagnoser::rankEnds(const CriticalPath &path, const Job &job,
                                                      const Habit *habit,
                                                      std::optional<Parameter> focus)
{
    std::map<PathEnd, Suspicion> byEnd;
    for (std::size_t index = 0; index < path.steps.size(); ++index) {
        const PathStep &step = path.steps[index];
        if (step.time == Duration::zero() || (focus && path.partOf(index) != *focus))
            continue;
        Suspicion &own =
            byEnd.try_emplace(step.end, Suspicion{index, 0, step.extent}).first->second;
        own.step = step.time > path.steps[own.step].time ? index : own.step;
        own.extra += inNs(step.time);
        own.extent = {std::min(own.extent.start, step.extent.start),
                      std::max(own.extent.end, step.extent.end)};
    }

    std::vector<Suspicion> ranked;
    for (auto &[end, own] : byEnd) {
        if (habit)
            own.extra -= inNs(habit->spreadOf(end, job).allowance());
        // A job that is longer for any reason meets more of whatever always shares its core.
        if (habit && own.step != 0 && tookTheCore(path.steps[own.step]))
            own.extra -= loadOf(end.entity)
                * std::max(inNs(path.span.length() - habit->lengths().mean), 0.0);
        ranked.push_back(own);
    }
    std::ranges::stable_sort(ranked, std::greater(), &Suspicion::extra);
    if (ranked.empty())
        ranked.emplace_back();
    return ranked;
}

Cause Diagnoser::causeOf(const Diagnosis &diagnosis) const
{
    const Finding &finding = diagnosis.findings.front();
    if (finding.route.empty())
        return diagnosis.work.cause;
    const PathStep &hop = finding.route.front();
    switch (hop.via.role) {
    case Role::BeforeStart:
        return hop.end.activity == Activity::EarlierJob ? Cause::Backlog : Cause::LateStart;
    case Role::Preemptor:
        if (hop.via.entity == EntityId::None)
            return hasProblemIn(m_capture, ProblemKind::OffCpuUnexplained, finding.job.span)
                    || std::ranges::count(m_capture.problems, ProblemKind::NoWakeups,
                                          &Problem::kind)
                        > 0
                ? Cause::OffCpu
                : Cause::Preemption;
        return m_capture.entities[hop.via.entity].kind == EntityKind::Isr ? Cause::Interrupts
                                                                          : Cause::Preemption;
    case Role::Releaser:
        return Cause::Blocked;
    default:
        return Cause::Mutex;
    }
}

// --- The task's own earlier jobs ---

void Diagnoser::askOfBacklog(const Job &previous, const Habit &habit, Diagnosis &diagnosis)
{
    Finding &finding = diagnosis.findings.back();
    if (previous.doubtful) {
        finding.end = {EntityId::None, Activity::Lost};
        return;
    }
    const Backlog backlog = backlogUpTo(previous);
    const Duration usual = habit.typical() ? habit.typical()->span.length() : Duration::zero();
    const double excess = inNs(backlog.service) - inNs(usual) * static_cast<double>(backlog.jobs);
    if (habit.jobs().size() >= kLeastForHabit && !finding.job.refused
        && 2 * excess < inNs(finding.time)) {
        finding.manner = Manner::Outpaced;
        finding.jobs = backlog.jobs;
        finding.stretch = finding.job.release() - backlog.firstRelease;
        finding.usualLength = backlog.service / backlog.jobs;
        return;
    }

    finding.manner = Manner::Overran;
    finding.culpritJob = backlog.origin;
    finding.stretch = backlog.originsTurn.length();
    finding.usualLength = usual;
    if (m_origin && m_depth == 0 && m_origin->first.entity == previous.entity
        && m_origin->first.span == backlog.origin.span) {
        std::ranges::copy(m_origin->second, std::back_inserter(diagnosis.findings));
        return;
    }
    goOnWith(backlog.origin, backlog.originsTurn, habit, diagnosis);
    if (m_depth == 0)
        m_origin = {backlog.origin, {diagnosis.findings.begin() + 1, diagnosis.findings.end()}};
}

Diagnoser::Backlog Diagnoser::backlogUpTo(const Job &previous)
{
    const auto known = m_backlogs.find(previous.entity);
    Backlog backlog{.last = previous};
    const auto add = [&](const Backlog &earlier) {
        // Of two that took equally long, the earlier began the backlog.
        if (backlog.jobs == 0 || earlier.originsTurn.length() >= backlog.originsTurn.length()) {
            backlog.origin = earlier.origin;
            backlog.originsTurn = earlier.originsTurn;
        }
        backlog.firstRelease = earlier.firstRelease;
        backlog.jobs += earlier.jobs;
        backlog.service += earlier.service;
    };
    for (std::optional<Job> job = previous; job;) {
        if (known != m_backlogs.end() && known->second.last.span == job->span) {
            add(known->second);
            break;
        }
        std::optional<Job> before = m_paths.previousJob(*job);
        if (before && before->span.end <= job->release())
            before.reset();
        const TimeRange turn{before ? std::min(before->span.end, job->span.start) : job->release(),
                             job->span.end};
        add({*job, job->release(), 1, turn.length(), *job, turn});
        job = before && !before->doubtful ? before : std::nullopt;
    }
    return m_backlogs[previous.entity] = backlog;
}

// --- Another task or ISR ---

void Diagnoser::askOfCulprit(TimeRange window, TimeRange extent, const Habit *victim,
                             Diagnosis &diagnosis)
{
    Finding &finding = diagnosis.findings.back();
    const EntityId culprit = finding.end.entity;
    const Duration extra = finding.time - std::min(finding.usual.allowance(), finding.time / 2);

    std::optional<Job> first;
    std::optional<Job> longest;
    Time lastRelease;
    Duration longer{};
    for (const Job &job : m_store.scan<Job>(culprit, extent)) {
        if (!job.started || job.doubtful || job.outsideLoop)
            continue;
        ++finding.jobs;
        lastRelease = job.release();
        longer += excessOver(job.cet, habitBeside(victim, job).cets());
        longest = !longest || job.cet > longest->cet ? job : longest;
        first = first ? first : job;
    }
    finding.manner = Manner::Unknown;
    if (!first || !longest || habitOf(*longest).jobs().size() < kLeastForHabit)
        return;

    finding.stretch = window.length();
    finding.jobsAtMeanRate = static_cast<double>(m_store.rowCount(Lane::jobsOf(culprit)))
        * inNs(window.length()) / inNs(m_capture.span.length() + kTick);
    const Habit &habit = habitBeside(victim, *longest);
    const Spread &cets = habit.cets();
    const Duration beyondUsual = finding.time - finding.usual.allowance();
    const bool isLonger = longer >= (beyondUsual > Duration::zero() ? beyondUsual : extra) / 2;
    if (const auto delayed = isLonger ? std::nullopt : delayedBefore(*first, window, finding)) {
        Habit &its = habitOf(*delayed);
        its.addPaths(m_paths);
        finding.manner = Manner::Delayed;
        finding.culpritJob = delayed;
        finding.usualLength = its.lengths().median;
        goOnWith(*delayed, {delayed->release(), delayed->span.end}, its, diagnosis);
        return;
    }

    const auto jobs = static_cast<double>(finding.jobs);
    const double surplus = jobs - 1
        - inNs(lastRelease - first->release()) / inNs(habitOf(*longest).interval() + kTick);
    const bool isFrequent = (jobs > 2 && jobs > 2 * finding.jobsAtMeanRate + 1)
        || (surplus > (jobs - 1) / 4 && surplus * inNs(cets.median) >= inNs(extra) / 2);
    finding.manner = isFrequent ? Manner::Frequent : Manner::Phased;
    if (isLonger || (!isFrequent && markedExcess(longest->cet, cets.p90) > Duration::zero())) {
        finding.manner = Manner::Longer;
        finding.culpritJob = longest;
        finding.usualLength = cets.median;
        finding.work = compareWork(m_capture, *longest, habit);
    }
}

/// Returns how a culprit's jobs went while its victim's were on time. Its own habit would hide a
/// change that lasts for most of the capture.
const Habit &Diagnoser::habitBeside(const Habit *victim, const Job &culprit)
{
    const Habit &own = habitOf(culprit);
    if (!victim || victim->jobs().empty())
        return own;
    const auto [known, isNew] = m_met.try_emplace({victim->jobs().front().entity, culprit.entity});
    if (isNew) {
        std::vector<Job> met;
        for (const Job &usual : victim->jobs()) {
            const auto job = m_store.find<Job>(culprit.entity, usual.span.end, Direction::Earlier);
            if (job && job->complete() && !job->outsideLoop
                && (met.empty() || met.back().span != job->span))
                met.push_back(*job);
        }
        known->second = Habit(std::move(met), Parameter::Get);
    }
    const Habit &met = known->second;
    return met.jobs().size() >= kLeastForHabit && met.cets().median <= own.cets().median ? met
                                                                                         : own;
}

/// Returns the job that made the culprit's `job` come late: that job itself, or one of those that
/// activated it. Had it taken its usual time, the culprit would mostly have been out of the way.
std::optional<Job> Diagnoser::delayedBefore(const Job &job, TimeRange window,
                                            const Finding &finding)
{
    const Duration extra = finding.time - std::min(finding.usual.allowance(), finding.time / 2);
    const Time usualEnd = job.release() + habitOf(job).lengths().median;
    Job upstream = job;
    Time handOver = job.span.end;
    for (std::size_t hops = 0; hops < kMostQuestions && m_depth < kMostQuestions; ++hops) {
        const Habit &habit = habitOf(upstream);
        const Duration taken = handOver - upstream.release();
        const Duration delay = habit.jobs().size() < kLeastForHabit
            ? Duration::zero()
            : markedExcess(taken, habit.lengths().median);
        const Time end = hops == 0 ? usualEnd : usualEnd - delay;
        const Duration left = std::clamp(end - window.start, Duration::zero(), finding.time);
        if (delay >= extra / 2 && finding.time - left >= extra / 2
            && upstream.release() < window.start)
            return m_blindness.during({upstream.release(), window.start}) ? std::nullopt
                                                                          : std::optional(upstream);

        const EntityId activator = upstream.activator;
        if (!upstream.activation || activator == EntityId::None || activator == upstream.entity
            || m_capture.entities[activator].kind != EntityKind::Task
            || m_capture.entities[upstream.entity].period
            || servesClock(m_capture.entities[activator]))
            break;
        handOver = *upstream.activation;
        const auto sender = m_store.find<Job>(activator, handOver + kTick, Direction::Earlier);
        if (!sender || !sender->complete() || sender->span.end < handOver)
            break;
        upstream = *sender;
    }
    return std::nullopt;
}

void Diagnoser::goOnWith(const Job &job, TimeRange window, const Habit &habit, Diagnosis &diagnosis)
{
    ++m_depth;
    std::ranges::move(diagnose(job, window, habit, std::nullopt).findings,
                      std::back_inserter(diagnosis.findings));
    --m_depth;
}

Habit &Diagnoser::habitOf(const Job &job)
{
    const Parameter basis = basisFor(job);
    return m_habits.try_emplace({job.entity, basis}, m_store, job.entity, basis, m_range)
        .first->second;
}

double Diagnoser::loadOf(EntityId entity)
{
    const auto [known, isNew] = m_loads.try_emplace(entity);
    if (isNew)
        known->second = std::min(inNs(m_store.totals(Lane::slicesOf(entity), m_capture.span).time())
                                     / inNs(m_capture.span.length() + kTick),
                                 1.0);
    return known->second;
}

} // namespace cpt
