#include "widgets/tracks/occupancy.h"

#include "widgets/tracks/tints.h"

namespace cpt {
namespace {

constexpr std::size_t kColumnsAveraged = 6;

} // namespace

void Occupancy::paint(Canvas &canvas, const QRectF &bar, QRgb background, double least) const
{
    constexpr double faintest = 0.1;
    if (m_used == 0)
        return;
    least = std::max(least, kSpareInk * m_viewport.width / m_used);
    // In a crowded lane, single columns would show only how periods beat against pixels.
    const std::size_t together = m_used > m_viewport.width / 2 ? kColumnsAveraged : 1;

    for (std::size_t first = 0; first < m_columns.size();) {
        if (m_columns[first].busy == 0) {
            ++first;
            continue;
        }
        const std::size_t most = std::min(first + together, m_columns.size());
        const Column *foremost = &m_columns[first];
        double busy = 0;
        std::size_t end = first;
        for (; end < most && m_columns[end].busy > 0; ++end) {
            busy += static_cast<double>(std::min(m_columns[end].busy, 1.0F));
            foremost = m_columns[end].rank > foremost->rank ? &m_columns[end] : foremost;
        }
        const double share = end - first == 1 ? busy : busy / static_cast<double>(end - first);
        const double height = std::min(std::max(share, least), 1.0) * bar.height();
        const auto whole = static_cast<double>(static_cast<int>(height));
        const double top = bar.bottom() - whole;
        const Canvas::Pixels place = canvas.columnsOf(m_viewport.left + static_cast<double>(first),
                                                      m_viewport.left + static_cast<double>(end));
        if (whole > 0)
            canvas.fill(place, canvas.rowsOf(top, bar.bottom()), foremost->colour);
        if (height - whole >= faintest)
            canvas.fill(place, canvas.rowsOf(top - 1, top),
                        Tints(background, foremost->colour).at(height - whole));
        first = end;
    }
}

} // namespace cpt
