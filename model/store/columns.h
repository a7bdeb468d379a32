#pragma once

#include "model/core/files.h"
#include "model/core/time.h"

#include <vector>

namespace cpt {

/// Rows of integers, kept by column. Every row starts with a span; spans are in order and do not
/// overlap.
class Columns {
public:
    static constexpr std::size_t kStart = 0;
    static constexpr std::size_t kEnd = 1;
    static constexpr std::size_t kMaxRows = 1024;
    static constexpr std::size_t kMaxWidth = 128;

    Columns() = default;

    /// All zero.
    Columns(std::size_t width, std::size_t rows)
        : m_cells(width * rows), m_width(width), m_rows(rows)
    {
    }

    std::size_t width() const { return m_width; }
    std::size_t rows() const { return m_rows; }
    std::size_t capacityBytes() const { return m_cells.capacity() * sizeof(std::int64_t); }

    /// A column beyond the width reads as zero: its counter was declared after this was written.
    std::int64_t at(std::size_t column, std::size_t row) const
    {
        return column < m_width ? m_cells[column * m_rows + row] : 0;
    }

    std::span<std::int64_t> column(std::size_t index)
    {
        return {m_cells.data() + index * m_rows, m_rows};
    }

    std::span<const std::int64_t> column(std::size_t index) const
    {
        return {m_cells.data() + index * m_rows, m_rows};
    }

    TimeRange span(std::size_t row) const
    {
        return {timeAt(m_cells[row]), timeAt(m_cells[m_rows + row])};
    }

    /// Makes room for other contents, in the same memory if that is enough. The cells are stale.
    void reshape(std::size_t width, std::size_t rows)
    {
        m_cells.resize(std::max(m_cells.size(), width * rows));
        m_width = width;
        m_rows = rows;
    }

private:
    std::vector<std::int64_t> m_cells;
    std::size_t m_width = 0;
    std::size_t m_rows = 0;
};

} // namespace cpt
