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
        if (row.size() > m_width)
            widen(row.size());
        m_cells.insert(m_cells.end(), row.begin(), row.end());
        m_cells.resize(++m_rows * m_width);
    }

    /// Empties the queue into `columns`.
    void moveTo(Columns &columns);

    std::size_t rows() const { return m_rows; }
    std::size_t capacityBytes() const { return m_cells.capacity() * sizeof(std::int64_t); }

private:
    void widen(std::size_t width);

    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

} // namespace cpt
