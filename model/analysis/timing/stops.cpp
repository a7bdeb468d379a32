#include "model/analysis/timing/stops.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/timing/gaps.h"
#include "model/analysis/timing/job_walk.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

constexpr std::size_t kMostCandidates = 100'000;

} // namespace

std::int64_t periodsLostIn(const Inactivity &rest, Duration period)
{
    if (period <= Duration::zero() || rest.span.length() <= period)
        return 0;
    return std::max<std::int64_t>((rest.span.end - rest.release - period / 2) / period, 0);
}

std::vector<Inactivity> findStops(const Capture &capture)
{
    // A test stops its timers, lets the jobs finish and then the trace, which takes a little time.
    constexpr std::int64_t mostPeriodsLost = 5;
    const auto periodOf = [&](const Inactivity &rest) {
        return capture.entities[rest.entity].period.value_or(Duration());
    };
    const std::span restarts = restartsOf(capture);
    const auto runOf = [&](const Inactivity &rest) {
        return static_cast<std::size_t>(
            std::ranges::upper_bound(restarts, rest.span.start, {}, &TimeRange::start)
            - restarts.begin());
    };
    Duration longestPeriod{};
    std::vector<Time> lastReleases(restarts.size() + 1, Time::min());
    for (const Inactivity &rest : capture.rests) {
        longestPeriod = std::max(longestPeriod, periodOf(rest));
        if (periodOf(rest) > Duration::zero())
            lastReleases[runOf(rest)] = std::max(lastReleases[runOf(rest)], rest.release);
    }

    std::vector<Inactivity> stops;
    for (const Inactivity &rest : capture.rests) {
        const std::int64_t lost = periodsLostIn(rest, periodOf(rest));
        if (lost == 0)
            continue;
        const bool windsDown = lost <= mostPeriodsLost && rest.span.length() / 2 <= longestPeriod
            && lastReleases[runOf(rest)] - rest.release < periodOf(rest) + periodOf(rest) / 2;
        if (!windsDown)
            stops.push_back(rest);
    }
    return stops;
}

StopFinder::StopFinder(Store &store, EntityId entity, TimeRange range)
    : m_store(store),
      m_entity(entity),
      m_range(range),
      m_period(store.capture().entities[entity].period)
{
    m_last.span.start = m_last.release = TimeRange::all().start;
    if (!m_period || range.start <= store.capture().span.start)
        return;
    const std::optional<Job> last = store.jobFrom(entity, range.start, Direction::Earlier);
    const auto before =
        last ? store.jobFrom(entity, last->span.start, Direction::Earlier) : std::nullopt;
    for (const std::optional<Job> &job : {before, last}) {
        if (job)
            add(job->activation.value_or(job->span.start), job->span);
    }
}

void StopFinder::consider(Time nextRelease)
{
    const Duration period = m_period.value_or(Duration());
    if (nextRelease >= m_nextRun) {
        const TimeRange *restart = firstTouching(restartsOf(m_store.capture()),
                                                 {nextRelease + kTick, TimeRange::all().end});
        m_nextRun = restart ? restart->end : Time::max();
        m_keptPeriod = false;
        return;
    }
    Inactivity rest = m_last;
    rest.span.end = std::min(nextRelease, m_range.end);
    if (m_keptPeriod && periodsLostIn(rest, period) > 0 && m_candidates.size() < kMostCandidates)
        m_candidates.push_back(rest);
    m_keptPeriod |= abs(nextRelease - m_last.release - period) <= period / 2;
}

std::optional<Gap> StopFinder::finish()
{
    if (!m_period)
        return std::nullopt;
    if (m_range.end <= m_store.capture().span.end) {
        if (const std::optional<Job> next =
                m_store.jobFrom(m_entity, m_range.end, Direction::Later))
            consider(next->activation.value_or(next->span.start));
    }
    const bool overflowed = m_candidates.size() == kMostCandidates;
    for (Inactivity &rest : m_candidates) {
        if (isUnexplained(rest) || (overflowed && &rest == &m_candidates.back()))
            return Gap{Obstacle::TaskStopped, rest.span};
    }
    for (Inactivity rest : restsOf(m_store.capture().stops, m_entity)) {
        rest.span.end = std::min(rest.span.end, m_range.end);
        if (periodsLostIn(rest, *m_period) > 0 && m_range.overlaps(rest.span))
            return Gap{Obstacle::TaskStopped, rest.span};
    }
    return std::nullopt;
}

/// Ends the rest where something first explains it, and returns whether it is still too long.
bool StopFinder::isUnexplained(Inactivity &rest)
{
    const Capture &capture = m_store.capture();
    const auto endAt = [&](std::optional<TimeRange> span) {
        rest.span.end = span ? std::min(rest.span.end, span->start) : rest.span.end;
    };
    const EntityId caller = capture.entities[m_entity].caller;
    endAt(m_store.spanAfter(Lane::dormancyOf(caller == EntityId::None ? m_entity : caller),
                            rest.span.start));
    for (const CoreId core : capture.cores.ids())
        endAt(m_store.spanAfter(Lane::lossesOn(core), rest.span.start - kTick));
    // Jobs that overlap others come out of order, so one may lie in here after all.
    if (const std::optional<Job> next =
            m_store.jobFrom(m_entity, rest.span.start + kTick, Direction::Later))
        endAt(TimeRange{next->activation.value_or(next->span.start), {}});
    return periodsLostIn(rest, m_period.value_or(Duration())) > 0 && m_range.overlaps(rest.span);
}

} // namespace cpt
