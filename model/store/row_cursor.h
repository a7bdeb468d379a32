#pragma once

#include "model/store/track_reader.h"

namespace cpt {

/// Steps through the rows of a lane that overlap a range, in the order of their starts.
class RowCursor {
public:
    RowCursor(TrackReader &reader, Lane lane, TimeRange range);

    /// Moves to the next row, or at first to the first. False when there is none.
    bool next()
    {
        if (m_current && advance(*m_current) && m_tracks.size() == 1)
            return true;
        return chooseEarliest();
    }

    const Columns &rows() const { return m_current->rows; }
    std::size_t row() const { return m_current->row; }

private:
    struct Position {
        const Track *track;
        std::span<const ChunkRef> chunks; ///< those still to come
        Columns rows;
        std::size_t row = 0;

        bool hasRow() const { return row < rows.rows(); }
    };

    bool advance(Position &position)
    {
        ++position.row;
        return (position.hasRow() && m_range.overlaps(position.rows.span(position.row)))
            || seek(position);
    }

    bool seek(Position &position);
    bool chooseEarliest();

    TrackReader &m_reader;
    TimeRange m_range;
    std::vector<Position> m_tracks;
    Position *m_current = nullptr;
};

} // namespace cpt
