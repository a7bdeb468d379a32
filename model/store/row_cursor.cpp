#include "model/store/row_cursor.h"

namespace cpt {

RowCursor::RowCursor(TrackReader &reader, Lane lane, TimeRange range)
    : m_reader(reader), m_range(range)
{
    for (const Track &track : reader.tracks(lane))
        seek(m_tracks.emplace_back(Position{&track, reader.chunksNear(track, range)}));
}

/// Moves on to a row in the range, unless it is at one.
bool RowCursor::seek(Position &position)
{
    for (;; position.chunks = position.chunks.subspan(1)) {
        for (; position.hasRow(); ++position.row) {
            if (m_range.overlaps(position.rows.span(position.row)))
                return true;
        }
        if (position.chunks.empty())
            return false;
        m_reader.read(*position.track, position.chunks.front()).unpackTo(position.rows);
        position.row = 0;
    }
}

bool RowCursor::chooseEarliest()
{
    const auto startOf = [](const Position &position) {
        return position.rows.span(position.row).start;
    };
    m_current = nullptr;
    for (Position &position : m_tracks) {
        if (position.hasRow() && (!m_current || startOf(position) < startOf(*m_current)))
            m_current = &position;
    }
    return m_current != nullptr;
}

} // namespace cpt
