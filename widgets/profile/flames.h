#pragma once

#include "model/analysis/profile/profile.h"
#include "widgets/theme.h"

#include <QRectF>

class QPainter;

namespace cpt {

/// Lays out a flame graph for one width, root at the top. The window and the report both use it.
class Flames {
public:
    struct Box {
        std::size_t node = 0;
        QRectF rect;
    };

    Flames() = default;

    /// `zoomed` and its callers take the whole width. Boxes under a pixel wide are left out.
    Flames(const Profile &profile, std::size_t zoomed, double width, double rowHeight,
           int mostRows);

    double height() const { return m_height; }
    const Box *boxAt(QPointF position) const;
    const Box *boxOf(std::size_t node) const;

    /// Paints each box in its task's hue, or grey for the kernel, and highlights all calls of
    /// `marked`.
    void paint(QPainter &painter, const Profile &profile, const Catalog &catalog,
               const Theme &theme, std::optional<std::size_t> marked = {}) const;

private:
    std::vector<Box> m_boxes;
    std::size_t m_callers = 0; ///< The number of boxes before the zoomed box.
    double m_height = 0;
};

} // namespace cpt
