#pragma once

#include "model/store/cell.h"
#include "widgets/timeline/viewport.h"
#include "widgets/tracks/canvas.h"

#include <vector>

namespace cpt {

/// Accumulates how much of each pixel column is busy, and in which colour mostly.
class Occupancy {
public:
    /// Brief work is drawn larger than it is, so that it shows. All of that together covers at most
    /// this share of a lane.
    static constexpr double kSpareInk = 0.03;

    explicit Occupancy(const Viewport &viewport)
        : m_viewport(viewport), m_pixelsInANs(1 / viewport.nsPerPixel())
    {
    }

    /// Spreads the cell's busy time evenly over its span. A column gets the colour with the highest
    /// `rank`, which by default is the time that the cell has in it.
    void add(const Cell &cell, QRgb colour = 0, std::optional<double> rank = std::nullopt)
    {
        constexpr double least = 1e-6; // Even the briefest work must show.
        if (m_columns.empty())
            m_columns.resize(static_cast<std::size_t>(std::max(m_viewport.width, 0.0)) + 1);
        const auto xOf = [&](Time time) {
            return std::clamp(static_cast<double>(toNs(time - m_viewport.visible.start))
                                  * m_pixelsInANs,
                              -2.0, m_viewport.width + 2);
        };
        const double from = xOf(cell.span.start);
        const double to = xOf(cell.span.end);
        const double density = cell.busy == cell.span.length()
            ? 1
            : static_cast<double>(toNs(cell.busy))
                / static_cast<double>(std::max<std::int64_t>(toNs(cell.span.length()), 1));
        const auto last = std::min(static_cast<std::ptrdiff_t>(to + 1), std::ssize(m_columns)) - 1;
        for (auto x = static_cast<std::ptrdiff_t>(std::max(from, 0.0)); x <= last; ++x) {
            const auto edge = static_cast<double>(x);
            const auto busy = static_cast<float>(
                std::max((std::min(to, edge + 1) - std::max(from, edge)) * density, least));
            const float own = rank ? static_cast<float>(*rank) : busy;
            Column &column = m_columns[static_cast<std::size_t>(x)];
            m_used += column.busy == 0 ? 1 : 0;
            column.busy += busy;
            if (own >= column.rank) {
                column.rank = own;
                column.colour = colour;
            }
        }
    }

    /// Calls `paint(x, fraction)` for each column that has any work.
    template <typename Paint>
    void forEachColumn(Paint paint) const
    {
        for (std::size_t x = 0; x < m_columns.size(); ++x) {
            if (m_columns[x].busy > 0)
                paint(m_viewport.left + static_cast<double>(x),
                      static_cast<double>(std::min(m_columns[x].busy, 1.0F)));
        }
    }

    /// Fills each column of `bar` from the bottom, as high as it is busy, and at least to `least`.
    void paint(Canvas &canvas, const QRectF &bar, QRgb background, double least = 0) const;

private:
    struct Column {
        float busy = 0;
        float rank = -1;
        QRgb colour = 0;
    };

    Viewport m_viewport;
    double m_pixelsInANs;
    std::vector<Column> m_columns;
    int m_used = 0;
};

} // namespace cpt
