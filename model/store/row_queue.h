#pragma once

#include "model/store/columns.h"

namespace cpt {

/// Rows that wait for their chunk to fill. Hundreds of tracks take rows in turn, so each row is
/// kept in one piece: as columns, it would touch a page of memory for every cell.
class RowQueue {
public:
    /// Narrower rows are filled up with zeros.
    void append(std::span<const std::int64_t> row)
    {
        if (row.size() > m_width || (m_rows + 1) * m_width > m_cells.size())
            makeRoom(row.size());
        const std::span cells(m_cells.data() + m_rows++ * m_width, m_width);
        for (std::size_t index = 0; index < cells.size(); ++index)
            cells[index] = index < row.size() ? row[index] : 0;
        // Other tracks have their turns while the place of the next row is fetched.
        if ((m_rows + 1) * m_width <= m_cells.size()) {
            __builtin_prefetch(&cells.back() + cells.size() / 2, 1);
            __builtin_prefetch(&cells.back() + cells.size(), 1);
        }
    }

    /// Empties the queue into `columns`.
    void moveTo(Columns &columns);

    std::size_t rows() const { return m_rows; }
    std::size_t capacityBytes() const { return m_cells.capacity() * sizeof(std::int64_t); }

private:
    void makeRoom(std::size_t rowWidth);

    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

} // namespace cpt
