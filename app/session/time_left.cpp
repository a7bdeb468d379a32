#include "app/session/time_left.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace cpt {
namespace {

using namespace std::chrono_literals;

constexpr auto kShortestWatch = 1s;
constexpr int kFewestAdvances = 4;
/// Less progress than this gives no reliable estimate, unless it has taken kLongWatch.
constexpr double kLeastAdvance = 0.03;
constexpr auto kLongWatch = 10s;

/// Rounds up to a step that claims no more precision than the estimate has.
std::chrono::seconds rounded(double seconds)
{
    constexpr double longest = 1e6;
    const double step = seconds <= 10 ? 1 : seconds <= 60 ? 5 : seconds <= 90 ? 10 : 60;
    return std::chrono::seconds(std::llround(std::ceil(std::min(seconds, longest) / step) * step));
}

} // namespace

std::optional<std::chrono::seconds> TimeLeft::update(double fraction, Clock::time_point now)
{
    if (fraction < m_fraction)
        *this = {};
    if (!m_first)
        m_first = {fraction, now};
    m_advances += fraction > std::exchange(m_fraction, fraction) ? 1 : 0;

    const std::chrono::duration<double> watched = now - m_first->time;
    const double advance = fraction - m_first->fraction;
    if (fraction >= 1 || watched < kShortestWatch || m_advances < kFewestAdvances
        || (advance < kLeastAdvance && watched < kLongWatch))
        return std::nullopt;

    const std::chrono::duration<double> exact = watched * (1 - fraction) / advance;
    const std::chrono::seconds left = rounded(exact.count());
    if (!m_shown || left < *m_shown || exact > *m_shown * 4 / 3 + 1s)
        m_shown = left;
    return m_shown;
}

} // namespace cpt
