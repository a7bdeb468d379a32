#pragma once

#include "model/analysis/jobs/loop.h"

#include <algorithm>
#include <span>
#include <vector>

namespace cpt::jobs {

template <typename Value>
Value medianOf(std::vector<Value> values)
{
    if (values.empty())
        return {};
    const auto middle = values.begin() + (std::ssize(values) - 1) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// Finds the wake-ups that lie on the grid of a period. It follows the grid as it drifts against
/// the capture's clock, and finds it anew if the task changes its phase.
class GridSearch {
public:
    struct Anchor {
        std::size_t burst = 0;
        Time time;                ///< The grid's point there.
        std::int64_t periods = 0; ///< The periods since the last anchor, or 0 if the phase is new.
    };

    GridSearch(const Loop &loop, std::span<const Burst> bursts);

    /// Returns the next anchor. `last` is the grid's point before it, if that is known.
    std::optional<Anchor> next(std::optional<Time> last);

private:
    struct Wake {
        Time time;
        std::size_t burst;
    };

    std::optional<std::size_t> wakeNear(Time time) const;
    std::optional<std::size_t> confirm(std::size_t wake, std::int64_t periods) const;
    bool keepsPhase(Time last, std::size_t from, std::size_t to) const;
    bool endsWaitOfCatchUp(std::size_t burst) const;
    std::size_t choosePhase(std::size_t first, std::int64_t periods) const;

    const Loop &m_loop;
    std::span<const Burst> m_bursts;
    std::vector<Wake> m_wakes;
    std::size_t m_next = 0;
    std::optional<EntityId> m_lastWaker; ///< What woke the task at the last anchor.
};

/// Returns the whole number of periods that is nearest to `length`.
inline std::int64_t nearestPeriods(Duration length, Duration period)
{
    return (length + period / 2) / period;
}

/// Returns whether `length` is within the loop's tolerance of a whole number of periods.
inline bool isWholePeriods(Duration length, Duration period, Duration tolerance)
{
    return abs(length - period * nearestPeriods(length, period)) <= tolerance;
}

} // namespace cpt::jobs
