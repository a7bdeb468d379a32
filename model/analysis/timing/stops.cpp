#include "model/analysis/timing/stops.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/settings/stopped_tasks.h"
#include "model/analysis/timing/job_walk.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

constexpr std::size_t kMostCandidates = 100'000;

} // namespace

StopFinder::StopFinder(Store &store, EntityId entity, TimeRange range)
    : m_store(store),
      m_entity(entity),
      m_range(range),
      m_period(store.capture().entities[entity].period)
{
    m_last.span.start = m_last.release = TimeRange::all().start;
    if (!m_period || range.start <= store.capture().span.start)
        return;
    const std::optional<Job> last = store.find<Job>(entity, range.start, Direction::Earlier);
    const auto before =
        last ? store.find<Job>(entity, last->span.start, Direction::Earlier) : std::nullopt;
    for (const std::optional<Job> &job : {before, last}) {
        if (job)
            add(job->release(), job->span);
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
                m_store.find<Job>(m_entity, m_range.end, Direction::Later))
            consider(next->release());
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
            m_store.find<Job>(m_entity, rest.span.start + kTick, Direction::Later))
        endAt(TimeRange{next->release(), {}});
    return periodsLostIn(rest, m_period.value_or(Duration())) > 0 && m_range.overlaps(rest.span);
}

} // namespace cpt
