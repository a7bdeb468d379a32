#pragma once

#include "model/store/row_cursor.h"
#include "model/store/store.h"

#include <queue>

namespace cpt {

/// The rows of many lanes, in the order of a time that each has: by default its start.
class LaneMerge {
public:
    /// Nothing passes over the row.
    using TimeOf =
        std::function<std::optional<Time>(const Columns &rows, std::size_t row, Lane lane)>;

    LaneMerge(Store &store, TimeRange range, TimeOf timeOf = nullptr)
        : m_store(store), m_range(range), m_timeOf(std::move(timeOf))
    {
    }

    void add(Lane lane)
    {
        m_sources.push_back({lane, m_store.cursor(lane, m_range)});
        advance(m_sources.size() - 1);
    }

    /// Later than all rows if there is none left. A start is never before the range's.
    Time nextTime() const { return m_heads.empty() ? Time::max() : m_heads.top().first; }

    /// Calls `visit(rows, row, lane)` for each row that is due by `time`.
    template <typename Visit>
    void takeUpTo(Time time, Visit visit)
    {
        while (!m_heads.empty() && nextTime() <= time) {
            const std::size_t index = m_heads.top().second;
            m_heads.pop();
            const Source &source = m_sources[index];
            visit(source.cursor.rows(), source.cursor.row(), source.lane);
            advance(index);
        }
    }

private:
    struct Source {
        Lane lane;
        RowCursor cursor;
    };
    using Head = std::pair<Time, std::size_t>;

    void advance(std::size_t index)
    {
        for (auto &[lane, cursor] = m_sources[index]; cursor.next();) {
            const std::optional<Time> time = m_timeOf
                ? m_timeOf(cursor.rows(), cursor.row(), lane)
                : std::max(cursor.rows().span(cursor.row()).start, m_range.start);
            if (time)
                return m_heads.emplace(*time, index);
        }
    }

    Store &m_store;
    TimeRange m_range;
    TimeOf m_timeOf;
    std::deque<Source> m_sources;
    std::priority_queue<Head, std::vector<Head>, std::greater<>> m_heads;
};

} // namespace cpt
