#include "model/analysis/jobs/job_assembler.h"

#include "model/analysis/jobs/grid.h"
#include "model/analysis/jobs/thread_loops.h"
#include "model/core/problem_kinds.h"

#include <utility>

namespace cpt::jobs {
namespace {

constexpr std::size_t kMostLeading = 256;
constexpr std::int64_t kMostLostPeriods = 2'000'000;
constexpr std::int64_t kLostPeriodsOfAnyTask = 1000;

/// Returns whether the burst follows a wait for something other than a lock or room.
bool isOpenWait(const Burst &burst)
{
    return burst.pause && burst.pause->waited && !burst.pause->blocked;
}

} // namespace

LoopAssembler::LoopAssembler(StoreReader &store, EntityId task, const Loop &loop, JobSink &sink,
                             TaskJobs &found)
    : m_store(store),
      m_task(task),
      m_loop(loop),
      m_sink(sink),
      m_found(found),
      m_roomForLost(std::max(kMostLostPeriods / std::ssize(store.storedCapture().entities),
                             kLostPeriodsOfAnyTask))
{
}

void LoopAssembler::add(const Burst &burst)
{
    if (!burst.opensJob) {
        if (!m_job)
            return addLeading(burst);
        const bool counts =
            m_loop.method == Loop::Method::Site ? isOpenWait(burst) : m_loop.isAtSite(burst);
        m_waits += counts ? 1 : 0;
        return extend(*m_job, burst, m_sink);
    }
    const Pause &pause = *burst.pause;
    if (m_startsUp) {
        Pause first = pause;
        if (m_loop.isThread && pause.reason == WaitReason::Period && !pause.due)
            first.due = burst.due;
        endStartUp(first);
    }
    const bool mayBeLate = maySleepThroughPeriod(burst);
    joinLeading();
    closeBefore(pause,
                burst.isOnGrid || pause.reason == WaitReason::Period ? burst.due : std::nullopt);
    if (pause.suspension)
        m_resumed = std::min(pause.suspension->end, burst.run.span.start);
    m_job = jobOpenedBy(burst);
    m_job->partial |= mayBeLate;
    m_due = burst.due;
    m_waits = 0;
    m_isEarly = m_loop.isThread && pause.reason == WaitReason::Period
        && pause.due > burst.run.span.start + m_loop.tolerance;
    // No job is due while its task is suspended.
    if (m_job->activation)
        m_job->activation = std::max(*m_job->activation, m_resumed);
}

/// Returns whether a real-time thread was woken off its grid after sleeping through a period. With
/// no due time, the capture does not show whether it meant to, or its timer was held up.
bool LoopAssembler::maySleepThroughPeriod(const Burst &burst) const
{
    const Pause &pause = *burst.pause;
    if (!m_loop.isThread || !burst.isOnGrid || pause.due || !pause.waited || !burst.due || !m_due
        || m_store.storedCapture().entities[m_task].priority <= 0)
        return false;
    const bool leavesOutPeriod = *burst.due - *m_due > m_loop.period + m_loop.period / 2;
    return leavesOutPeriod && pause.since < *burst.due - m_loop.period
        && burst.latestRelease() - *burst.due > m_loop.tolerance;
}

// --- Before the first job ---

void LoopAssembler::addLeading(const Burst &burst)
{
    m_startsUp |= burst.run.outsideLoop;
    m_leading.push_back(burst);
    Job &run = m_leading.back().run;
    // On a grid, these bursts may belong to any number of jobs, so each stands alone.
    // So does one after a sleep whose call was not seen, since that may be the loop's own.
    const bool standsAlone = (m_loop.method != Loop::Method::Site && m_loop.isAtSite(burst))
        || (burst.pause && burst.pause->reason == WaitReason::Unknown && !burst.pause->blocked);
    if (m_startsUp) {
        run.outsideLoop = true;
        if (m_leading.size() <= kMostLeading)
            return;
        if (isOpenWait(m_leading[1])) {
            m_sink.add(m_leading.front().run);
        } else {
            extend(m_leading.front().run, m_leading[1], m_sink);
            m_leading[1] = m_leading.front();
        }
        m_leading.pop_front();
        return;
    }
    run.partial = true;
    if (m_leading.size() == 1)
        return;
    if (standsAlone)
        m_sink.add(std::exchange(m_leading.front().run, run));
    else
        extend(m_leading.front().run, m_leading.back(), m_sink);
    m_leading.pop_back();
}

/// Makes the open job of the leading bursts, if there are any.
void LoopAssembler::joinLeading()
{
    if (m_leading.empty())
        return;
    m_job = m_leading.front().run;
    for (m_leading.pop_front(); !m_leading.empty(); m_leading.pop_front())
        extend(*m_job, m_leading.front(), m_sink);
}

/// A loop that works first and waits last has its first job at the end of its start-up. That job is
/// known only if the wait shows when the period began.
void LoopAssembler::endStartUp(const Pause &first)
{
    m_startsUp = false;
    const Duration period = periodOf(first);
    const bool isDated = first.period > Duration::zero()
        || (first.reason == WaitReason::Period && period > Duration::zero())
        || (first.reason == WaitReason::Delay && m_loop.followsGrid);
    if (!first.due || !isDated)
        return endStartUpUndated();
    Time began = std::max(*first.due - period, TimeRange::all().start + Duration(1));
    // A delay only implies a grid, whose last point may lie before the task was first ready.
    if (first.reason == WaitReason::Delay)
        began = std::max(began, m_leading.front().run.activation.value_or(began));
    if (openFirstJob(began))
        return;
    // A delay may count from the end of a first job, and then says nothing of its start.
    if (first.reason == WaitReason::Delay)
        return endStartUpUndated();

    while (!m_leading.empty() && m_leading.front().run.span.end <= began)
        m_leading.pop_front();
    joinLeading();
    if (!m_job || began <= m_job->span.start)
        return;
    Job &job = *m_job;
    job.span.start = began;
    job.activation.reset();
    job.cet =
        std::min(m_store.totals(Lane::slicesOf(job.entity), job.span).time(), job.span.length());
    job.waiting = std::min(job.waiting, job.span.length() - job.cet);
    job.counts.known = 0;
}

/// Opens a job if the task began a job's work at about the time its period began.
bool LoopAssembler::openFirstJob(Time began)
{
    const auto first = std::ranges::find_if(
        m_leading, [&](const Burst &burst) { return burst.run.span.end > began; });
    Duration cet{};
    for (auto burst = first; burst != m_leading.end(); ++burst)
        cet += burst->run.cet;
    if (first == m_leading.end() || began - first->run.span.start > cet / 4
        || cet < std::max(m_loop.usualCet / 2, m_loop.leastCet - m_loop.leastCet / 8))
        return false;
    m_leading.erase(m_leading.begin(), first);
    const Time start = m_leading.front().run.span.start;
    m_leading.front().run.outsideLoop = false;
    m_leading.front().run.activation =
        std::min(std::max(began, m_store.storedCapture().span.start), start);
    joinLeading();
    m_due = began;
    return true;
}

/// Only the last part of a start-up can be a job, so the parts before it get rows of their own.
void LoopAssembler::endStartUpUndated()
{
    for (std::int64_t waits = std::count_if(m_leading.begin() + 1, m_leading.end(), isOpenWait);
         waits > m_loop.usualWaits; --waits) {
        Job earlier = m_leading.front().run;
        for (m_leading.pop_front(); !isOpenWait(m_leading.front()); m_leading.pop_front())
            extend(earlier, m_leading.front(), m_sink);
        m_sink.add(earlier);
    }
}

// --- Periods without a job ---

Duration LoopAssembler::periodOf(const Pause &pause) const
{
    return pause.period > Duration::zero() ? pause.period : m_loop.period;
}

/// Adds the open job, and a row for each period that began during it and had no job of its own.
/// `due` is when the next job was due, if that lies on the same grid.
void LoopAssembler::closeBefore(const Pause &next, std::optional<Time> due)
{
    if (!m_job)
        return;
    const Duration period = periodOf(next);
    std::int64_t lost = 0;
    if (due && m_due && *due > *m_due && period > Duration::zero() && !next.suspension
        && *m_due >= m_resumed && !m_job->doubtful
        && isWholePeriods(*due - *m_due, period, period / 20))
        lost = std::min(nearestPeriods(*due - *m_due, period) - 1,
                        (m_job->span.end - *m_due - Duration(1)) / period);
    // A job that starts late takes all of a timer's expirations, and serves the last of them too.
    if (lost > 0 && m_loop.isThread && next.object != ObjectId::None
        && next.period > Duration::zero() && m_job->span.start > *m_due + period * lost)
        --lost;
    const bool skips = lost > 0 && hasSkipped(next, period, lost);
    if (lost > 0 && !skips)
        addMerged(period, lost);
    else
        m_sink.add(*m_job);
    if (skips)
        addUnstarted({.activation = *m_due + period,
                      .span = {m_job->span.end, m_job->span.end},
                      .refused = true,
                      .skipped = true},
                     period, lost);
    m_job.reset();
    m_due.reset();
}

/// Returns whether the periods that began during the open job had no cycle. A thread may instead
/// leave out its sleep when it is late, and run their cycles with nothing to part them.
bool LoopAssembler::hasSkipped(const Pause &next, Duration period, std::int64_t lost)
{
    if (!m_loop.isThread || !m_loop.showsOverruns)
        return m_loop.showsOverruns;
    if (m_loop.cycle != EntityId::None || next.object != ObjectId::None
        || next.period > Duration::zero())
        return true;
    const Duration least = m_loop.leastCet - m_loop.leastCet / 4;
    const TimeRange lastPeriod{m_due.value_or(Time()) + period * lost, m_job->span.end};
    m_skips = m_skips || m_job->cet / (lost + 1) < least
        || m_store.totals(Lane::slicesOf(m_task), lastPeriod).time() < least;
    return m_skips;
}

/// Adds the least that is known of cycles that ran as one. Each but the last went on into the next
/// period, or the task would have slept. The last ended where they all did, or was skipped.
void LoopAssembler::addMerged(Duration period, std::int64_t lost)
{
    const Job whole = *m_job;
    Scan<Slice> slices = m_store.scan<Slice>(whole.entity, whole.span, ScanColumns::Main);
    const auto firstRunAfter = [&](Time time) {
        const Slice *slice = slices.seek({time, whole.span.end}).next();
        return slice ? std::min(std::max(slice->span.start, time) + Duration(1), whole.span.end)
                     : whole.span.end;
    };
    Job first = whole;
    first.span.end = firstRunAfter(std::max(*m_due + period, whole.span.start));
    const Totals totals = m_store.totals(Lane::slicesOf(whole.entity), first.span);
    first.cet = std::min(totals.time(), first.span.length());
    first.slices = std::min(totals.slices(), whole.slices);
    // Waiting that cannot have come later must lie in the first cycle.
    const Duration laterOffCore = whole.span.end - first.span.end - (whole.cet - first.cet);
    first.waiting =
        std::clamp(whole.waiting - laterOffCore, Duration::zero(), first.span.length() - first.cet);
    first.counts.known = 0;
    first.ended = false;
    first.partial = first.merged = true;
    m_sink.add(first);
    for (std::int64_t cycle = 1; cycle <= lost && m_roomForLost > 0; ++cycle) {
        const Time due = *m_due + period * cycle;
        const Time end = cycle < lost ? firstRunAfter(due + period) : whole.span.end;
        addUnstarted({.activation = due, .span = {end, end}, .partial = true, .merged = true},
                     period, 1);
    }
    if (m_found.problems.empty() || m_found.problems.back().kind != ProblemKind::CyclesMerged)
        m_found.problems.push_back({ProblemKind::CyclesMerged,
                                    {m_store.storedCapture().entities[whole.entity].name},
                                    *m_due,
                                    0});
    m_found.problems.back().count += lost + 1;
}

void LoopAssembler::addUnstarted(Job job, Duration period, std::int64_t count)
{
    job.entity = m_task;
    job.started = job.ended = false;
    for (; count > 0 && m_roomForLost > 0; --count, --m_roomForLost) {
        m_sink.add(job);
        job.activation = job.release() + period;
    }
}

// --- The end of a stretch ---

bool LoopAssembler::endsJob(const StretchEnd &end) const
{
    const Pause &pause = *end.pause;
    const bool isOnGrid = m_loop.method == Loop::Method::Grid;
    const bool hasWaited = m_waits >= (isOnGrid ? m_loop.sureWaits : m_loop.usualWaits) || !m_due;
    if (m_loop.isAtSite(pause))
        return !isOnGrid || hasWaited;
    // That a poll was for the period shows only when the thread takes what it has waited for.
    if (m_loop.isThread && m_loop.site == WaitSite{WaitReason::Period} && !pause.blocked
        && !pause.isInCycle && hasWaited && m_due && end.time <= *m_due + m_loop.period
        && m_job->cet >= m_loop.leastCet - m_loop.leastCet / 4)
        return true;
    // Some tracers name a wait only once it is over.
    return pause.isOwnSuspension()
        || (pause.reason == WaitReason::Unknown && !pause.blocked && hasWaited);
}

/// A loop that works first ends with a wake-up after which it only leaves.
bool LoopAssembler::isWayOut(const StretchEnd &end) const
{
    const Pause &pause = *end.pause;
    const bool sleepsOn = m_loop.method == Loop::Method::Grid && pause.reason == WaitReason::Unknown
        && (end.time - pause.since) / 2 > m_loop.period;
    return (pause.isOwnSuspension() || sleepsOn) && m_loop.site && m_job->complete()
        && m_job->waiting == Duration::zero()
        && m_job->cet < m_loop.usualCet / (4 * (m_loop.usualWaits + 1));
}

/// A thread goes on from its last cycle to whatever follows its loop, with no wait to part them.
void LoopAssembler::endLastCycle()
{
    constexpr Duration usualExit = std::chrono::microseconds(100);
    Job &job = *m_job;
    if (m_loop.cycle != EntityId::None) {
        const std::optional<Job> call =
            m_store.find<Job>(m_loop.cycle, job.span.end, Direction::Earlier);
        const Job whole = job;
        if (call && call->complete() && call->span.start >= job.span.start
            && call->span.end <= job.span.end) {
            job.span.end = call->span.end;
            job.cet = {};
            job.slices = 0;
            for (const Slice &slice : m_store.scan<Slice>(m_task, job.span))
                addSlice(job, slice, job.span);
            job.waiting = std::min({job.waiting, call->waiting, job.span.length() - job.cet});
            if (job.cet >= call->cet)
                return;
        }
        job = whole;
    }
    // A program's other threads mostly just return, but its main thread cleans up and reports.
    const Entity &thread = m_store.storedCapture().entities[m_task];
    const bool mayBeMain = !thread.processId || thread.processId == thread.osId;
    const bool isUnusual = m_waits > m_loop.usualWaits
        || (mayBeMain && job.cet > m_loop.usualCet + m_loop.usualCet / 4 + usualExit);
    if (isUnusual && m_loop.usualCet > Duration::zero())
        job.outsideLoop = job.partial = true;
}

void LoopAssembler::finish(const StretchEnd &end)
{
    if (std::exchange(m_startsUp, false)) {
        const bool neverLoops =
            !end.pause || end.deleted || (end.pause->reason == WaitReason::Unknown && !m_loop.site);
        if (neverLoops)
            m_leading.front().run.outsideLoop = false;
        else if (m_loop.isAtSite(*end.pause))
            endStartUp(*end.pause);
    }
    joinLeading();
    if (std::exchange(m_isEarly, false) && end.deleted) { // It was woken only in order to end.
        m_job.reset();
        m_due.reset();
    }
    if (!m_job)
        return;
    Job &job = *m_job;
    const bool isWaiting = end.pause && !isWayOut(end) && !endsJob(end);
    if (isWaiting) {
        m_found.unended.push_back(job.span.end);
        addWait(job, *end.pause, end.time, EntityId::None, m_sink);
        job.span.end = std::max(job.span.end, end.time);
        job.ended = false;
    } else if (end.pause) {
        if (isWayOut(end)) // It could also be a short last job, which preemption can make late.
            job.outsideLoop = job.partial = true;
        if (m_loop.isThread && end.deleted && m_due && job.complete()
            && m_loop.rule.kind == JobRuleKind::Period)
            endLastCycle();
    }
    if (!end.pause || isWaiting || end.pause->reason != WaitReason::Period) {
        m_sink.add(job);
    } else {
        // The task still waits for its period, so each period that has begun since is a job.
        const Pause &pause = *end.pause;
        const Duration period = periodOf(pause);
        const bool repeats = period > Duration::zero();
        const std::optional<Time> due =
            pause.due || !m_due || !repeats ? pause.due : *m_due + period;
        closeBefore(pause, pause.due);
        if (due && *due < end.time && *due >= pause.since)
            addUnstarted({.activation = due, .span = {end.time, end.time}}, period,
                         repeats ? (end.time - *due - Duration(1)) / period + 1 : 1);
    }
    m_job.reset();
    m_due.reset();
}

} // namespace cpt::jobs
