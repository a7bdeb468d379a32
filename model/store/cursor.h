#pragma once

#include "model/store/row_layout.h"
#include "model/store/store.h"

namespace cpt {

/// Reads many short ranges of one lane. It keeps its place, so ranges near each other are cheap.
class Cursor {
public:
    Cursor(Store &store, Lane lane) : m_store(store), m_lane(lane), m_places(store.trackCount(lane))
    {
    }

    /// Calls `visit(rows, row)` for rows that start before the range's end and end after its start.
    template <typename Visit>
    void forEach(TimeRange range, Visit visit)
    {
        for (std::size_t track = 0; track < m_places.size(); ++track) {
            for (Time from = range.start; from < range.end;) {
                const CachedChunk place = placeAt(track, from); // a copy, since `visit` may move it
                if (!place.rows || place.serves.end <= from)
                    break;
                const std::span ends = place.rows->column(Columns::kEnd);
                auto row = static_cast<std::size_t>(
                    std::upper_bound(ends.begin(), ends.end(), toNs(from)) - ends.begin());
                for (; row < ends.size() && place.rows->span(row).start < range.end; ++row)
                    visit(*place.rows, row);
                from = place.serves.end;
            }
        }
    }

private:
    struct CachedChunk {
        Store::Chunk rows;
        TimeRange serves;
    };

    const CachedChunk &placeAt(std::size_t track, Time time)
    {
        CachedChunk &place = m_places[track];
        if (!place.serves.contains(time)) {
            place.rows = m_store.chunkAfter(m_lane, track, time);
            place.serves = place.rows ? TimeRange{std::min(time, place.rows->span(0).start),
                                                  place.rows->span(place.rows->rows() - 1).end}
                                      : TimeRange{time, TimeRange::all().end};
        }
        return place;
    }

    Store &m_store;
    Lane m_lane;
    std::vector<CachedChunk> m_places;
};

} // namespace cpt
