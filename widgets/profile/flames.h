#pragma once

#include "model/analysis/profile/profile.h"
#include "widgets/theme.h"

#include <QRectF>

class QPainter;

namespace cpt {

/// A flame graph, root at the top, laid out for one width. The window and the report share it.
class Flames {
public:
    struct Box {
        std::size_t node = 0;
        QRectF rect;
    };

    Flames() = default;

    /// `zoomed` and its callers take the whole width. What is under a pixel wide is left out.
    Flames(const Profile &profile, std::size_t zoomed, double width, double rowHeight,
           int mostRows);

    double height() const { return m_height; }
    const Box *boxAt(QPointF position) const;
    const Box *boxOf(std::size_t node) const;

    /// Boxes have their task's hue. All calls of `marked` stand out.
    void paint(QPainter &painter, const Profile &profile, const Catalog &catalog,
               const Theme &theme, std::optional<std::size_t> marked = {}) const;

private:
    std::vector<Box> m_boxes;
    std::size_t m_callers = 0; ///< how many boxes come before the zoomed one
    double m_height = 0;
};

} // namespace cpt
