#pragma once

#include "model/store/store_reader.h"

#include <queue>

namespace cpt {

/// Visits the rows of many lanes in the order of the times at which they are due.
class LaneMerge {
public:
    LaneMerge(StoreReader &store, TimeRange range) : m_store(store), m_range(range) {}

    /// Adds a lane whose rows are due at `timeOf(row)`, or never if that returns nothing.
    template <typename Row, typename Visit, typename TimeOf>
    void add(LaneOrOwner lane, Visit visit, TimeOf timeOf)
    {
        const auto scan = std::make_shared<Scan<Row>>(m_store.scan<Row>(lane, m_range));
        const Row *row = nullptr;
        m_lanes.emplace_back([=]() mutable -> std::optional<Time> {
            if (row)
                visit(*row);
            for (row = scan->next(); row; row = scan->next()) {
                if (const std::optional<Time> time = timeOf(*row))
                    return time;
            }
            return std::nullopt;
        });
        step(m_lanes.size() - 1);
    }

    /// Adds a lane whose rows are due at their start, or at the range's start if that is later.
    template <typename Row, typename Visit>
    void add(LaneOrOwner lane, Visit visit)
    {
        add<Row>(lane, visit, [from = m_range.start](const Row &row) {
            return std::max(spanOf(row).start, from);
        });
    }

    /// Returns a time after all rows if there is none left.
    Time nextTime() const { return m_heads.empty() ? Time::max() : m_heads.top().first; }

    /// Visits each row that is due by `time`.
    void takeUpTo(Time time)
    {
        while (!m_heads.empty() && nextTime() <= time) {
            const std::size_t index = m_heads.top().second;
            m_heads.pop();
            step(index);
        }
    }

private:
    using Head = std::pair<Time, std::size_t>;

    void step(std::size_t index)
    {
        if (const std::optional<Time> time = m_lanes[index]())
            m_heads.emplace(*time, index);
    }

    StoreReader &m_store;
    TimeRange m_range;
    /// Each function visits its lane's current row, if any, and returns when the next row is due.
    std::vector<std::function<std::optional<Time>()>> m_lanes;
    std::priority_queue<Head, std::vector<Head>, std::greater<>> m_heads;
};

} // namespace cpt
