#include "model/analysis/jobs/marked_periods.h"

#include "model/analysis/jobs/grid.h"
#include "model/analysis/settings/capture.h"
#include "model/core/stretches.h"

#include <utility>

namespace cpt::jobs {
namespace {

constexpr std::int64_t kMostLostMarks = 2'000'000;
constexpr std::int64_t kLostMarksOfAnyTask = 1000;
constexpr int kTolerancesInPeriod = 20;

/// Returns whether the task was recorded, and was not suspended, all through `span`.
bool isUnbroken(StoreReader &store, EntityId task, TimeRange span)
{
    const StoredCapture &capture = store.storedCapture();
    const auto isLossy = [&](CoreId core) { return store.hasRows(Lane::lossesOn(core), span); };
    return !store.hasRows(Lane::dormancyOf(task), span) && !firstTouching(restartsOf(capture), span)
        && std::ranges::none_of(capture.cores.ids(), isLossy);
}

} // namespace

LostPeriods::LostPeriods(StoreReader &store, EntityId task, Duration period, JobSink &sink)
    : m_store(store),
      m_task(task),
      m_period(period),
      m_sink(sink),
      m_room(std::max(kMostLostMarks / std::ssize(store.storedCapture().entities),
                      kLostMarksOfAnyTask))
{
}

void LostPeriods::addSkipped(const WaitCall &call)
{
    const std::optional<WaitCall> last = std::exchange(m_last, call);
    const Duration period = periodOf(call);
    if (!last || !last->due || last->object != call.object || period <= Duration::zero())
        return;
    const Time now = call.span.start;
    const Duration step = call.due.value_or(*last->due) - *last->due;
    const std::int64_t count = std::min((step + period / kTolerancesInPeriod) / period - 1,
                                        (now - *last->due - Duration(1)) / period);
    if (count > 0 && m_room > 0 && isUnbroken(m_store, m_task, {last->span.start, now}))
        add({.activation = *last->due + period,
             .span = {now, now},
             .refused = true,
             .skipped = true},
            period, count);
}

void LostPeriods::addOverdue(const WaitCall &call)
{
    const Duration period = periodOf(call);
    const Time end = call.span.end;
    const Time due = call.due.value_or(end);
    if (due < end && isUnbroken(m_store, m_task, {call.span.start, end - Duration(1)}))
        add({.activation = due, .span = {end, end}}, period,
            period > Duration::zero() ? (end - due - Duration(1)) / period + 1 : 1);
}

Duration LostPeriods::periodOf(const WaitCall &call) const
{
    return call.period > Duration::zero() ? std::min(call.period, kLongestPeriod) : m_period;
}

void LostPeriods::add(Job job, Duration period, std::int64_t count)
{
    job.entity = m_task;
    job.started = job.ended = false;
    for (; count > 0 && m_room > 0; --count, --m_room) {
        m_sink.add(job);
        job.activation = job.release() + period;
    }
}

Time ReleaseGrid::dueTimeOf(const Job &job, const std::optional<Job> &last)
{
    const Time activated = job.release();
    const Duration tolerance = m_period / kTolerancesInPeriod;
    const std::optional<Time> byLater = latestByLaterWakes();
    if (!last || !last->complete())
        return std::min(activated, byLater.value_or(activated));

    constexpr int jobsThatShowGrid = 3;
    const Time expected = last->release() + m_period;
    const bool slept = activated - last->span.end >= tolerance;
    // Skipped periods make the later wake-ups too late to bound this job, but they keep the phase.
    const bool keepsPhase = !byLater
        || (*byLater - expected > m_period / 2
            && isWholePeriods(*byLater - expected, m_period, tolerance));
    Time due = std::max(expected, byLater.value_or(activated));
    if (!byLater && !slept) {
        due = expected; // It is still catching up.
    } else if (keepsPhase && m_jobsOnGrid >= jobsThatShowGrid && activated > expected
               && isUnbroken(m_store, m_task, {last->span.end, activated})) {
        const std::int64_t latest = (activated - expected + tolerance) / m_period;
        // A task that wakes off the grid was kept from the first period after its last job.
        const bool wasKept = slept && !isWholePeriods(activated - expected, m_period, tolerance);
        const std::int64_t next = (last->span.end - last->release() - Duration(1)) / m_period;
        due = std::min(due, expected + m_period * (wasKept ? std::min(next, latest) : latest));
    }
    due = std::min(due, activated);
    m_jobsOnGrid = isWholePeriods(abs(due - expected), m_period, tolerance) ? m_jobsOnGrid + 1 : 0;
    return due;
}

/// Each later job needs a period of its own, so the next few wake-ups bound this job's due time.
std::optional<Time> ReleaseGrid::latestByLaterWakes()
{
    constexpr std::size_t wakesToAsk = 3;
    if (!m_ahead)
        m_ahead.emplace(m_store, Lane::jobsOf(m_task), ScanColumns::Main);
    while (!m_wakes.empty() && m_wakes.front().job <= m_job)
        m_wakes.pop_front();
    for (Lookahead<Job> &jobs = *m_ahead; jobs && m_wakes.size() < wakesToAsk;
         jobs.pop(), ++m_jobAhead) {
        const Duration slept = jobs->release() - std::exchange(m_endAhead, jobs->span.end);
        if (m_jobAhead > m_job && jobs->started && slept >= m_period / kTolerancesInPeriod)
            m_wakes.push_back({m_jobAhead, jobs->release()});
    }
    std::optional<Time> latest;
    for (const Wake &wake : m_wakes) {
        const std::int64_t periods = wake.job - m_job;
        if (periods < (wake.time - TimeRange::all().start) / m_period)
            latest = std::min(latest.value_or(Time::max()), wake.time - m_period * periods);
    }
    return latest;
}

} // namespace cpt::jobs
