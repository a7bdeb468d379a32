#pragma once

#include "model/store/cell.h"
#include "widgets/timeline/viewport.h"
#include "widgets/tracks/tints.h"

#include <vector>

namespace cpt {

/// Accumulates how much of each pixel column is busy.
class Occupancy {
public:
    explicit Occupancy(const Viewport &viewport)
        : m_viewport(viewport),
          m_columns(static_cast<std::size_t>(std::max(viewport.width, 0.0)) + 1)
    {
    }

    /// Spreads the cell's busy time evenly over its span.
    void add(const Cell &cell)
    {
        constexpr double least = 1e-6; // Even the briefest work must show.
        const double from = m_viewport.xOf(cell.span.start) - m_viewport.left;
        const double to = m_viewport.xOf(cell.span.end) - m_viewport.left;
        const double density = static_cast<double>(toNs(cell.busy))
            / static_cast<double>(std::max<std::int64_t>(toNs(cell.span.length()), 1));
        const auto last = std::min(static_cast<std::ptrdiff_t>(to + 1), std::ssize(m_columns)) - 1;
        for (auto x = static_cast<std::ptrdiff_t>(std::max(from, 0.0)); x <= last; ++x) {
            const auto edge = static_cast<double>(x);
            m_columns[static_cast<std::size_t>(x)] +=
                std::max((std::min(to, edge + 1) - std::max(from, edge)) * density, least);
        }
    }

    /// Calls `paint(x, fraction)` for each column that has any work.
    template <typename Paint>
    void forEachColumn(Paint paint) const
    {
        for (std::size_t x = 0; x < m_columns.size(); ++x) {
            if (m_columns[x] > 0)
                paint(m_viewport.left + static_cast<double>(x), std::min(m_columns[x], 1.0));
        }
    }

    /// Returns colours for Canvas::fillStripes(): `faintest` for the least work, 0 for no work.
    std::vector<QRgb> stripes(const Tints &tints, double faintest) const
    {
        std::vector<QRgb> colours(m_columns.size());
        std::transform(m_columns.begin(), m_columns.end(), colours.begin(), [=](double busy) {
            return busy > 0 ? tints.at(faintest + (1 - faintest) * std::min(busy, 1.0)) : 0;
        });
        return colours;
    }

private:
    Viewport m_viewport;
    std::vector<double> m_columns;
};

} // namespace cpt
