#include "model/analysis/timing/stops.h"

#include "model/analysis/query/tick.h"
#include "model/analysis/settings/stopped_tasks.h"
#include "model/analysis/timing/job_walk.h"
#include "model/core/stretches.h"

namespace cpt {
namespace {

constexpr std::size_t kMostCandidates = 100'000;

} // namespace

StopFinder::StopFinder(ConfiguredStore &store, EntityId entity, TimeRange range)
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
    Inactivity inactivity = m_last;
    inactivity.span.end = std::min(nextRelease, m_range.end);
    if (m_keptPeriod && periodsLostIn(inactivity, period) > 0
        && m_candidates.size() < kMostCandidates)
        m_candidates.push_back(inactivity);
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
    for (Inactivity &inactivity : m_candidates) {
        if (isUnexplained(inactivity) || (overflowed && &inactivity == &m_candidates.back()))
            return Gap{Obstacle::TaskStopped, inactivity.span};
    }
    for (Inactivity inactivity : inactivitiesOf(m_store.capture().stops, m_entity)) {
        inactivity.span.end = std::min(inactivity.span.end, m_range.end);
        if (periodsLostIn(inactivity, *m_period) > 0 && m_range.overlaps(inactivity.span))
            return Gap{Obstacle::TaskStopped, inactivity.span};
    }
    return std::nullopt;
}

/// Ends the inactivity where something first explains it, and returns whether it is still too long.
bool StopFinder::isUnexplained(Inactivity &inactivity)
{
    const Capture &capture = m_store.capture();
    const auto endAt = [&](std::optional<TimeRange> span) {
        inactivity.span.end =
            span ? std::min(inactivity.span.end, span->start) : inactivity.span.end;
    };
    const EntityId caller = capture.entities[m_entity].caller;
    endAt(m_store.spanAfter(Lane::dormancyOf(caller == EntityId::None ? m_entity : caller),
                            inactivity.span.start));
    for (const CoreId core : capture.cores.ids())
        endAt(m_store.spanAfter(Lane::lossesOn(core), inactivity.span.start - kTick));
    // Jobs that overlap others come out of order, so one may lie in here after all.
    if (const std::optional<Job> next =
            m_store.find<Job>(m_entity, inactivity.span.start + kTick, Direction::Later))
        endAt(TimeRange{next->release(), {}});
    return periodsLostIn(inactivity, m_period.value_or(Duration())) > 0
        && m_range.overlaps(inactivity.span);
}

} // namespace cpt
