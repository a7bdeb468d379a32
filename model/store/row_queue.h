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
        std::fill(std::copy(row.begin(), row.end(), cells.begin()), cells.end(), 0);
        // Other tracks have their turns while the place of the next row is fetched.
        if ((m_rows + 1) * m_width <= m_cells.size()) {
            __builtin_prefetch(&cells.back() + cells.size() / 2, 1);
            __builtin_prefetch(&cells.back() + cells.size(), 1);
        }
    }

    void copyTo(Columns &columns) const;

    /// Keeps its memory for the next rows.
    void clear() { m_rows = m_width = 0; }

    std::int64_t at(std::size_t column, std::size_t row) const
    {
        return m_cells[row * m_width + column];
    }

    std::size_t rows() const { return m_rows; }
    std::size_t capacityBytes() const { return m_cells.capacity() * sizeof(std::int64_t); }

private:
    void makeRoom(std::size_t rowWidth);

    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

} // namespace cpt
