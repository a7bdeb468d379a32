#include "model/analysis/jobs/grid.h"

namespace cpt::jobs {
namespace {

// A phase holds once two more wake-ups keep to it within so many periods.
constexpr std::int64_t kPeriodsForFirstPhase = 16;
constexpr std::int64_t kPeriodsForNewPhase = 4;
constexpr std::size_t kMostPhases = 64;

} // namespace

GridSearch::GridSearch(const Loop &loop, std::span<const Burst> bursts)
    : m_loop(loop), m_bursts(bursts)
{
    for (std::size_t index = 0; index < bursts.size(); ++index) {
        const Burst &burst = bursts[index];
        if (loop.isAtSite(burst) && burst.released() && !loop.isPrompt(burst)
            && (loop.timer == EntityId::None || burst.run.activator == loop.timer)
            && (m_wakes.empty() || m_wakes.back().time <= burst.latestRelease()))
            m_wakes.push_back({burst.latestRelease(), index});
    }
}

std::optional<GridSearch::Anchor> GridSearch::next(std::optional<Time> last)
{
    const Duration period = m_loop.period;
    for (; m_next < m_wakes.size(); ++m_next) {
        const Wake wake = m_wakes[m_next];
        if (last) {
            const Duration since = wake.time - *last;
            if (since < period - m_loop.tolerance || endsWaitOfCatchUp(wake.burst))
                continue;
            if (isWholePeriods(since, period, m_loop.tolerance)) {
                // A wake-up can come late but not early, so a late one moves the grid only halfway.
                const std::int64_t periods = nearestPeriods(since, period);
                const Duration late = std::max(since - period * periods, Duration::zero());
                ++m_next;
                m_lastWaker = m_bursts[wake.burst].run.activator;
                return Anchor{wake.burst, wake.time - late / 2, periods};
            }
        }
        const std::int64_t periods = last ? kPeriodsForNewPhase : kPeriodsForFirstPhase;
        const std::optional<std::size_t> confirmed = confirm(m_next, periods);
        if (confirmed && !(last && keepsPhase(*last, m_next, *confirmed))) {
            const std::size_t chosen = choosePhase(m_next, periods);
            m_next = chosen + 1;
            m_lastWaker = m_bursts[m_wakes[chosen].burst].run.activator;
            return Anchor{m_wakes[chosen].burst, m_wakes[chosen].time};
        }
    }
    return std::nullopt;
}

/// A job that catches up can wait for a driver, whose wake-up then lies on the grid only by chance.
bool GridSearch::endsWaitOfCatchUp(std::size_t burst) const
{
    if (burst == 0 || !m_lastWaker || m_bursts[burst].run.activator == *m_lastWaker)
        return false;
    const std::optional<Pause> &before = m_bursts[burst - 1].pause;
    return before && before->isOverrun;
}

std::optional<std::size_t> GridSearch::wakeNear(Time time) const
{
    const auto found = std::ranges::lower_bound(m_wakes, time - m_loop.tolerance, {}, &Wake::time);
    if (found == m_wakes.end() || found->time > time + m_loop.tolerance)
        return std::nullopt;
    return found - m_wakes.begin();
}

/// Returns the wake-up that confirms the phase of `wake`. At the end of the bursts, one will do.
std::optional<std::size_t> GridSearch::confirm(std::size_t wake, std::int64_t periods) const
{
    std::optional<std::size_t> first;
    Time point = m_wakes[wake].time;
    for (std::int64_t period = 0; period < periods; ++period) {
        point += m_loop.period;
        if (point - m_loop.tolerance > m_wakes.back().time)
            return period == 1 ? first : std::nullopt;
        const std::optional<std::size_t> hit = wakeNear(point);
        if (!hit)
            continue;
        if (first)
            return hit;
        first = hit;
        point = m_wakes[*hit].time;
    }
    return std::nullopt;
}

/// Returns whether the old grid goes on between two wake-ups, or the task is behind with its jobs.
bool GridSearch::keepsPhase(Time last, std::size_t from, std::size_t to) const
{
    const Duration period = m_loop.period;
    const Time end = m_wakes[to].time + period;
    for (Time point = last + period * ((m_wakes[from].time - last) / period + 1); point < end;
         point += period) {
        if (wakeNear(point))
            return true;
    }
    const std::size_t first = m_wakes[from].burst;
    return std::ranges::any_of(
        m_bursts.subspan(first, m_wakes[to].burst - first),
        [](const Burst &burst) { return burst.pause && burst.pause->isOverrun; });
}

/// A wait inside the jobs can end on a grid of its own. The period's wait is the first that a task
/// comes to after a short start-up, or else the longest.
std::size_t GridSearch::choosePhase(std::size_t first, std::int64_t periods) const
{
    std::size_t best = first;
    Duration longest = Duration::min();
    const Time end = m_wakes[first].time + m_loop.period - m_loop.tolerance;
    for (std::size_t wake = first;
         wake < std::min(m_wakes.size(), first + kMostPhases) && m_wakes[wake].time < end; ++wake) {
        const std::optional<std::size_t> later = confirm(wake, periods);
        if (!later)
            continue;
        const std::size_t again = m_wakes[*later].burst;
        if (m_wakes[wake].burst == 1 && m_bursts.front().run.outsideLoop
            && m_bursts.front().run.cet < m_bursts[again - 1].run.cet / 2)
            return wake;
        if (const Duration slept = m_wakes[*later].time - m_bursts[again].pause->since;
            slept > longest) {
            longest = slept;
            best = wake;
        }
    }
    return best;
}

} // namespace cpt::jobs
