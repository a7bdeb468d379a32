#pragma once

#include "model/store/chunks/packed_chunk.h"

namespace cpt {

/// Holds rows until their chunk is full. Hundreds of tracks take rows in turn, so each row is kept
/// in one piece. Stored by column, a row would touch a page of memory for every cell.
class RowQueue {
public:
    /// Narrower rows are filled up with zeros.
    void append(std::span<const std::int64_t> row)
    {
        std::ranges::copy(row, reserve(row.size()).begin());
        commit(row.size());
    }

    /// Returns room for writing the next row in place. commit() then gives the row's width.
    std::span<std::int64_t> reserve(std::size_t mostWidth)
    {
        const std::size_t used = m_rows * m_width;
        if (used + std::max(mostWidth, m_width) > m_cells.size())
            grow(std::max(mostWidth, m_width));
        return {m_cells.data() + used, mostWidth};
    }

    void commit(std::size_t width)
    {
        if (width != m_width)
            fit(width);
        // The next row's memory is prefetched while other tracks take their turns.
        const std::size_t next = std::min(++m_rows * m_width + m_width, m_cells.size() - 1);
        __builtin_prefetch(&m_cells[next - m_width / 2], 1);
        __builtin_prefetch(&m_cells[next], 1);
    }

    void copyTo(Columns &columns) const;

    /// Removes the rows, but keeps the memory for the next ones.
    void clear() { m_rows = m_width = 0; }

    std::int64_t at(std::size_t column, std::size_t row) const
    {
        return m_cells[row * m_width + column];
    }

    std::size_t rows() const { return m_rows; }
    std::size_t capacityBytes() const { return m_cells.capacity() * sizeof(std::int64_t); }

private:
    void grow(std::size_t lastWidth);
    void fit(std::size_t rowWidth);

    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

} // namespace cpt
