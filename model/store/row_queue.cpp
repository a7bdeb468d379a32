#include "model/store/row_queue.h"

#include <bit>

namespace cpt {

void RowQueue::copyTo(Columns &columns) const
{
    const std::size_t width = m_width;
    columns.reshape(width, m_rows);
    // A band of rows stays in the nearest cache while each column takes its part.
    constexpr std::size_t band = 64;
    for (std::size_t first = 0; first < m_rows; first += band) {
        for (std::size_t index = 0; index < width; ++index) {
            std::size_t from = first * width + index;
            for (std::int64_t &cell :
                 columns.column(index).subspan(first, std::min(band, m_rows - first))) {
                cell = m_cells[from];
                from += width;
            }
        }
    }
}

void RowQueue::makeRoom(std::size_t rowWidth)
{
    const std::size_t width = std::max(m_width, rowWidth);
    if (m_rows == 0 && width <= m_cells.size()) {
        m_width = width;
        return;
    }
    std::vector<std::int64_t> cells(std::bit_ceil(m_rows + 1) * width);
    for (std::size_t row = 0; row < m_rows; ++row)
        std::copy_n(&m_cells[row * m_width], m_width, &cells[row * width]);
    m_cells = std::move(cells);
    m_width = width;
}

} // namespace cpt
