#include "model/analysis/jobs/burst_reader.h"

#include "model/analysis/settings/capture.h"
#include "model/core/problem_kinds.h"
#include "model/core/stretches.h"

#include <utility>

namespace cpt::jobs {

BurstReader::BurstReader(StoreReader &store, EntityId task, const Loop &loop, JobSink &others)
    : m_store(store),
      m_capture(store.storedCapture()),
      m_task(task),
      m_others(others),
      m_jobs(store, Lane::jobsOf(task)),
      m_waits(store, Lane::waitsOf(task)),
      m_calls(store, Lane::waitCallsOf(task)),
      m_dormancies(store, Lane::dormancyOf(task)),
      m_slices(store.scan<Slice>(task)),
      m_loop(loop),
      m_isThread(isThread(m_capture, task))
{
    if (loop.rule.runnable != EntityId::None)
        m_runnables.emplace(store, Lane::jobsOf(loop.rule.runnable), ScanColumns::Main);
    else if (loop.cycle != EntityId::None)
        m_cycles.emplace(store, task, loop.cycle);
    skipOthers();
}

std::optional<StretchEnd> BurstReader::read(std::vector<Burst> &bursts, std::size_t most)
{
    while (bursts.size() < most) {
        if (!m_inStoredJob) {
            // After a loss or a restart, a task's first job is always partial.
            if (m_inStretch
                && (!m_jobs || m_jobs->partial || m_jobs->outsideLoop
                    || unseenFrom() < m_jobs.start()))
                return endAsleep();
            if (!m_jobs)
                break;
            beginStoredJob();
        }
        if (std::optional<StretchEnd> end = readBurst(bursts.emplace_back())) {
            m_inStretch = false;
            return end;
        }
    }
    return std::nullopt;
}

/// Passes on the rows that stand for no run of the task, and those that overlap an earlier one.
void BurstReader::skipOthers()
{
    for (; m_jobs; m_jobs.pop()) {
        if (!m_jobs->refused && (m_jobs->started || m_jobs->activation)
            && m_jobs.start() >= m_reached)
            return;
        m_others.add(*m_jobs.get());
    }
}

void BurstReader::beginStoredJob()
{
    const Job &job = *m_jobs.get();
    for (; m_waits.start() < job.span.start; m_waits.pop())
        m_others.add(*m_waits.get());
    m_ready = job.activation;
    m_waker = job.activator;
    m_pause.reset();
    const bool isFirst = std::exchange(m_isFirst, false);
    // A main loop has no start-up of its own, and its first pass is requested as all others are.
    const bool isRequested = job.outsideLoop && job.activator != EntityId::None
        && m_capture.entities[job.activator].kind == EntityKind::Isr && !m_calls;
    m_startsUp = !m_inStretch && !job.partial
        && ((job.outsideLoop && !isRequested) || m_loop.loopsInsideJob
            || (isFirst && isStartUp(job)));
    if (m_inStretch)
        m_pause = Pause{.since = m_reached};
    else if (job.activation && !job.partial && !m_startsUp)
        m_pause = Pause{.since = std::min(m_capture.span.start, *job.activation)};
    // On a coarse clock a job can take no time, and the wait that ends it is not the one before it.
    while (m_calls.start() < job.span.start || (m_calls && m_calls->span.end <= job.span.start)) {
        if (m_pause && m_pause->reason == WaitReason::Unknown && m_calls.start() >= m_reached)
            takeCall(*m_pause);
        else
            m_calls.pop();
    }
    if (m_pause) {
        m_pause->isOverrun = job.activator == m_task && job.release() <= m_pause->since;
        m_pause->waited = !m_pause->isOverrun;
        addSuspension(*m_pause, job.release());
    }
    m_reached = job.span.start;
    m_inStretch = m_inStoredJob = m_isWhole = true;
}

/// Older stores do not flag a start-up, and the recording of a command lacks its fork. A start-up
/// is a first run that nothing woke, or that its creator did.
bool BurstReader::isStartUp(const Job &first)
{
    const bool isLoop = m_isThread && m_loop.rule.kind == JobRuleKind::Period;
    if ((m_capture.knowsMarkingTasks && !isLoop) || first.partial
        || has(m_capture, ProblemKind::RingWrapped)
        || m_store.find<Slice>(m_task, first.span.start, Direction::Earlier))
        return false;
    const auto second = m_store.find<Job>(m_task, first.span.end, Direction::Later);
    return second && second->activation
        && (!first.activation
            || (first.activator != EntityId::None && first.activator != second->activator
                && m_capture.entities[first.activator].kind == EntityKind::Task));
}

std::optional<StretchEnd> BurstReader::readBurst(Burst &burst)
{
    const Job &job = *m_jobs.get();
    const Time jobEnd = job.span.end;
    const bool jobEnded = job.ended;
    const bool isFirst = std::exchange(m_isWhole, false);
    if (m_pause)
        placeInCycle(*m_pause);
    burst.pause = m_pause;
    const Time pauseAt = std::max(std::min({m_waits.start(), m_calls.start(), jobEnd}), m_reached);
    const Time end = m_runnables ? nextRunnableEnd(burst, pauseAt) : nextCycleStart(pauseAt);

    Job &run = burst.run;
    if (isFirst && end == jobEnd) {
        run = job;
    } else {
        run = Job{.entity = m_task,
                  .activation = m_ready,
                  .activator = m_waker,
                  .span = {m_reached, end},
                  .ended = end < jobEnd || jobEnded,
                  .doubtful = job.doubtful,
                  .exposed = job.exposed,
                  .partial = isFirst && job.partial};
        measure(run);
    }
    run.outsideLoop = isFirst && m_startsUp;
    m_reached = end;

    if (end < pauseAt) {
        m_pause = Pause{.since = end, .waited = false, .blocked = true, .followsRunnable = true};
        if (!m_runnables)
            m_pause = Pause{.since = end,
                            .waited = false,
                            .reason = m_loop.site.value_or(WaitSite{}).reason,
                            .isOverrun = true,
                            .beginsCycle = true};
        m_ready.reset();
        m_waker = EntityId::None;
        return std::nullopt;
    }
    const bool pauses = end < jobEnd;
    if (pauses && m_calls.start() <= end && m_calls->reason == WaitReason::Unknown
        && m_calls->outcome == ObjectOutcome::Done)
        return endAtExit(end);
    if (pauses) {
        takePause(end);
        m_reached = std::min(m_reached, jobEnd);
        if (m_reached < jobEnd || jobEnded)
            return std::nullopt;
    }
    m_jobs.pop();
    m_inStoredJob = false;
    skipOthers();
    if (jobEnded)
        return std::nullopt;
    return StretchEnd{jobEnd, pauses ? m_pause : std::nullopt};
}

/// Returns where the task's current call of the runnable ends, or `until` if that comes first.
Time BurstReader::nextRunnableEnd(Burst &burst, Time until)
{
    Lookahead<Job> &calls = *m_runnables;
    for (; calls.start() < until; calls.pop()) {
        const Slice *slice = m_slices.seek({calls.start(), calls.start() + Duration(1)}).next();
        // Other tasks may call it too.
        if (!slice || slice->core != calls->core || calls->span.end < m_reached)
            continue;
        burst.inRunnable = true;
        if (calls->span.end > until || !calls->ended) {
            if (calls->span.end <= until)
                calls.pop();
            return until;
        }
        burst.endsRunnable = true;
        const Time end = calls->span.end;
        calls.pop();
        return end;
    }
    return until;
}

/// Returns where a cycle follows the last with no wait between them, or `until` if that comes
/// first.
Time BurstReader::nextCycleStart(Time until)
{
    const bool hasGrid = m_loop.period > Duration::zero()
        && (m_loop.followsGrid || m_loop.site == WaitSite{WaitReason::Period});
    for (const Job *call = nullptr; m_cycles && (call = m_cycles->before(until)); m_cycles->pop()) {
        if (std::exchange(m_hasCycle, true) && hasGrid && call->span.start > m_reached)
            return call->span.start;
        m_cycleEnd = call->span.end;
    }
    return until;
}

void BurstReader::placeInCycle(Pause &pause)
{
    pause.isInCycle |= pause.since < m_cycleEnd;
    m_hasCycle &= !m_loop.isAtSite(pause);
}

/// What a thread does in order to exit belongs to no job.
StretchEnd BurstReader::endAtExit(Time time)
{
    m_hasExited = true;
    return {time, Pause{.since = time, .suspension = TimeRange{time, time}}, true};
}

void BurstReader::measure(Job &run)
{
    const TimeRange range = run.span;
    run.span.start = range.end;
    std::optional<Slice> last;
    for (const Slice &slice : m_slices.seek(range)) {
        addSlice(run, slice, range);
        if (!last)
            run.span.start = std::max(slice.span.start, range.start);
        else if (last->span.end == slice.span.start && last->core == slice.core)
            --run.slices;
        last = Slice{.core = slice.core, .span = slice.span};
    }
    run.cet = std::min(run.cet, run.span.length());
    run.started = last || run.ended;
    // With no wake-up recorded, a wait ends where the task runs again.
    if (m_pause && m_pause->blocked && m_waker == EntityId::None
        && run.activation == run.span.start)
        run.activation.reset();
}

/// Takes the wait or the call that lies inside the stored job at this time.
void BurstReader::takePause(Time at)
{
    Pause &pause = m_pause.emplace(Pause{.since = at, .waited = false});
    m_ready.reset();
    m_waker = EntityId::None;
    // A call that did not wait comes before a wait at the same instant.
    const bool callIsFirst = m_calls.start() <= at && m_calls->span.length() == Duration::zero();
    if (m_waits.start() <= at && !callIsFirst) {
        pause.waited = pause.blocked = true;
        pause.reason = m_waits->reason;
        pause.object = m_waits->object;
        m_reached = std::max(m_waits->span.end, at);
        m_ready = m_reached;
        m_waker = m_waits->releaser;
        m_waits.pop();
        addSuspension(pause, m_reached);
    }
    if (m_calls.start() <= at)
        takeCall(pause);
    // A thread can be held up on its way to sleep until its time has come. That is no job's work.
    const bool isTimed = pause.reason == WaitReason::Period || pause.reason == WaitReason::Delay;
    if (m_isThread && isTimed && !pause.waited && pause.due > at)
        m_reached = std::max(m_reached,
                             std::min({pause.due.value_or(at), m_waits.start(), m_calls.start()}));
}

void BurstReader::takeCall(Pause &pause)
{
    const WaitCall &call = *m_calls.get();
    pause.reason = call.reason;
    pause.object = call.object;
    pause.due = call.due;
    pause.period = call.period <= kLongestPeriod ? call.period : Duration::zero();
    pause.sender = call.releaser;
    pause.blocked |= call.reason == WaitReason::Room;
    pause.hasTimedOut = call.outcome == ObjectOutcome::TimedOut;
    if (call.reason == WaitReason::Unknown && !pause.waited)
        pause.isOverrun = pause.beginsCycle = true;
    // Only the kernel's throttling of a thread is a delay that has an object.
    pause.isInCycle |=
        m_isThread && call.reason == WaitReason::Delay && call.object != ObjectId::None;
    if (call.object != ObjectId::None) {
        const KernelObject &object = m_capture.objects[call.object];
        pause.blocked |= object.isLock();
        pause.takesMessage =
            object.kind == ObjectKind::Queue || object.kind == ObjectKind::Semaphore;
    }
    m_calls.pop();
}

void BurstReader::addSuspension(Pause &pause, Time until)
{
    while (m_dormancies && m_dormancies->span.end < pause.since)
        m_dormancies.pop();
    if (m_dormancies.start() <= until
        && (m_dormancies->span.end > pause.since || m_dormancies->span.end >= until))
        pause.suspension = m_dormancies->span;
}

/// Returns when a task that is now asleep could first have run on a core whose events are lost.
Time BurstReader::unseenFrom()
{
    if (!m_capture.entities[m_task].migrates)
        return Time::max();
    if (m_loss.end <= m_reached) {
        m_loss = {Time::max(), Time::max()};
        for (const CoreId core : m_capture.cores.ids()) {
            auto losses = m_store.scan<CoreLoss>(
                Lane::lossesOn(core), {m_reached, TimeRange::all().end}, ScanColumns::Main);
            if (const CoreLoss *loss = losses.next(); loss && loss->span.start < m_loss.start)
                m_loss = loss->span;
        }
    }
    return m_loss.start;
}

/// Ends a stretch whose last stored job has ended.
StretchEnd BurstReader::endAsleep()
{
    m_inStretch = false;
    StretchEnd end{m_jobs ? std::max(m_jobs->release(), m_reached) : m_capture.span.end,
                   Pause{.since = m_reached}};
    const Duration tick(1);
    if (const TimeRange *restart = firstTouching(restartsOf(m_capture), {m_reached, end.time}))
        end.time = restart->start;
    const std::optional<Slice> last = m_store.find<Slice>(m_task, m_reached, Direction::Earlier);
    if (const auto loss =
            last ? m_store.spanAfter(Lane::lossesOn(last->core), m_reached - tick) : std::nullopt)
        end.time = std::min(end.time, loss->start);
    if (m_calls.start() == m_reached) {
        end.time = std::min(end.time, m_calls->span.end);
        takeCall(*end.pause);
    }
    end.time = std::max(std::min(end.time, unseenFrom()), m_reached);
    addSuspension(*end.pause, end.time);
    if (end.pause->suspension) {
        end.deleted = m_dormancies->deleted;
        end.time = std::clamp(end.pause->suspension->start, m_reached, end.time);
    }
    return end;
}

} // namespace cpt::jobs
