#include "model/store/chunks/row_queue.h"

#include <bit>

namespace cpt {

void RowQueue::copyTo(Columns &columns) const
{
    const std::size_t width = m_width;
    columns.reshape(width, m_rows);
    // A band of rows stays in the nearest cache while each column is copied from it. Meanwhile,
    // each column prefetches its share of the next band.
    constexpr std::size_t band = 32;
    constexpr std::size_t cellsInALine = 8;
    for (std::size_t first = 0; first < m_rows; first += band) {
        for (std::size_t index = 0; index < width; ++index) {
            const std::size_t coming = (first + band) * width + index * band;
            for (std::size_t cell = coming; cell < std::min(coming + band, m_cells.size());
                 cell += cellsInALine)
                __builtin_prefetch(&m_cells[cell]);
            const std::int64_t *from = &m_cells[first * width + index];
            const std::span to =
                columns.column(index).subspan(first, std::min(band, m_rows - first));
            for (std::size_t row = 0; row < to.size(); ++row)
                to[row] = from[row * width];
        }
    }
}

void RowQueue::grow(std::size_t lastWidth)
{
    // The exact size is reserved, since a vector left to itself could take twice a full chunk.
    const std::size_t size = std::bit_ceil(m_rows + 1) * m_width + lastWidth;
    m_cells.reserve(size);
    m_cells.resize(size);
}

/// Pads the row that is being committed, or else all those before it.
void RowQueue::fit(std::size_t rowWidth)
{
    if (rowWidth < m_width) {
        std::fill_n(&m_cells[m_rows * m_width + rowWidth], m_width - rowWidth, 0);
        return;
    }
    if (m_rows > 0) {
        std::vector<std::int64_t> cells(std::bit_ceil(m_rows + 1) * rowWidth);
        for (std::size_t row = 0; row <= m_rows; ++row)
            std::copy_n(&m_cells[row * m_width], row < m_rows ? m_width : rowWidth,
                        &cells[row * rowWidth]);
        m_cells = std::move(cells);
    }
    m_width = rowWidth;
}

} // namespace cpt
