#pragma once

#include "model/analysis/query/inspection.h"

// Listings are tables that are too long to hold, and so are read a page at a time.
namespace cpt {

/// Says where a row lies in a listing.
struct RowPosition {
    Time time;
    std::int64_t rank = 0; ///< The place among the rows of that instant.

    static constexpr RowPosition first() { return {TimeRange::all().start}; }
    static constexpr RowPosition pastLast() { return {TimeRange::all().end}; }
    RowPosition following() const { return {time, rank + 1}; }

    bool operator==(const RowPosition &) const = default;
    bool operator<(const RowPosition &other) const
    {
        return time != other.time ? time < other.time : rank < other.rank;
    }
};

struct ListedRow {
    RowPosition place;
    std::vector<TableValue> figures;
    Inspection item;               ///< What the row stands for.
    std::optional<TimeRange> span; ///< What to show, if the item has no span of its own.
};

/// Asks for up to `count` rows at or after `from`, or just before it if reading backwards.
struct PageRequest {
    RowPosition from;
    Direction direction = Direction::Later;
    std::size_t count = 0;
};

struct Page {
    std::vector<ListedRow> rows; ///< Earliest first, whichever way they were read.
    bool more = false;           ///< Whether the listing goes on in the direction asked for.
};

/// Lists rows in order of time. A listing never changes, so threads may share it.
class Listing {
public:
    virtual ~Listing() = default;

    virtual std::vector<Column> columns() const = 0;

    /// The cost grows with the page and with the rows that share its instants, not with the store.
    virtual Page read(ConfiguredStore &store, const PageRequest &request) const = 0;

    /// Returns the position of the row that shows `item`, if any row does.
    virtual std::optional<RowPosition> find(ConfiguredStore &store,
                                            const Inspection &item) const = 0;

    /// Writes all rows that lie in `range`, however many there are.
    void writeTo(ConfiguredStore &store, TimeRange range, TableSink &sink) const;
};

/// Fills a page from `nextInstant()`, which gives the items of one instant after another in the
/// request's direction, and none at the end. `rowOf(item)` presents those that are on the page.
template <typename NextInstant, typename RowOf>
Page fillPage(const PageRequest &request, NextInstant nextInstant, RowOf rowOf)
{
    const bool later = request.direction == Direction::Later;
    Page page;
    while (!page.more) {
        const auto items = nextInstant();
        if (items.empty())
            break;
        for (std::size_t step = 0; step < items.size() && !page.more; ++step) {
            const std::size_t rank = later ? step : items.size() - 1 - step;
            const RowPosition place{items[rank].time, static_cast<std::int64_t>(rank)};
            if ((place < request.from) == later)
                continue;
            page.more = page.rows.size() == request.count;
            if (!page.more)
                page.rows.emplace_back(rowOf(items[rank])).place = place;
        }
    }
    if (!later)
        std::reverse(page.rows.begin(), page.rows.end());
    return page;
}

} // namespace cpt
