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

    for (std::size_t first = 0; first < m_columns.size(); first += together) {
        const std::span group =
            std::span(m_columns).subspan(first, std::min(together, m_columns.size() - first));
        double busy = 0;
        double used = 0;
        for (const Column &column : group) {
            busy += std::min(column.busy, 1.0);
            used += column.busy > 0 ? 1 : 0;
        }
        if (used == 0)
            continue;
        const QRgb colour = std::ranges::max_element(group, {}, &Column::rank)->colour;
        const double height = std::min(std::max(busy / used, least), 1.0) * bar.height();
        const auto whole = static_cast<double>(static_cast<int>(height));
        const double top = bar.bottom() - whole;
        const QRgb partial = Tints(background, colour).at(height - whole);
        for (std::size_t index = 0; index < group.size(); ++index) {
            if (group[index].busy == 0)
                continue;
            const double x = m_viewport.left + static_cast<double>(first + index);
            const Canvas::Pixels place = canvas.columnsOf(x, x + 1);
            if (whole > 0)
                canvas.fill(place, canvas.rowsOf(top, bar.bottom()), colour);
            if (height - whole >= faintest)
                canvas.fill(place, canvas.rowsOf(top - 1, top), partial);
        }
    }
}

} // namespace cpt
