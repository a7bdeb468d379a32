#include "decode/agent/clock_audit.h"

#include "model/core/problem_kinds.h"

#include <algorithm>
#include <utility>

namespace cpt::agent {
namespace {

constexpr std::uint64_t kSysTick = 15;
constexpr unsigned kEnoughToTell = 8;

} // namespace

/// A tick that ends a silence longer than a period was delayed, by an unknown number of periods.
void ClockAudit::noteIsr(std::uint64_t id, Time time, Time silentSince)
{
    if (id != kSysTick)
        return;
    const std::optional<Time> before = std::exchange(m_tick, time);
    if (!before)
        return;
    if (m_onBeat < kEnoughToTell) {
        const Duration interval = time - *before;
        m_onBeat = std::chrono::abs(interval - m_period) <= m_period / 1000 ? m_onBeat + 1 : 0;
        m_period = m_onBeat == 0 ? interval : m_period;
    } else if (time - silentSince > m_period + m_period / 2000
               && time - silentSince < 2 * m_period - m_period / 16) {
        m_problems.report({.kind = ProblemKind::TimeLost,
                           .first = silentSince,
                           .stretches = {{silentSince, time}}});
    }
}

/// With no hook in the tick's handler, every sleep shrinks to a tick or two.
void ClockAudit::noteWake(std::uint64_t task, Duration period, Time time, bool unexplained)
{
    Wakes &wakes = m_wakes[task];
    wakes.tooOften &= unexplained && (wakes.count == 0 || time - wakes.latest < period / 2);
    wakes.latest = time;
    ++wakes.count;
}

void ClockAudit::finish()
{
    const bool shrunk = std::any_of(m_wakes.begin(), m_wakes.end(), [](const auto &task) {
        return task.second.tooOften && task.second.count > kEnoughToTell;
    });
    if (shrunk && m_period == Duration::zero())
        m_problems.report({ProblemKind::TimeLost});
}

} // namespace cpt::agent
