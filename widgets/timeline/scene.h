#pragma once

#include "model/analysis/checks/statistics.h"
#include "widgets/theme.h"
#include "widgets/timeline/frame.h"
#include "widgets/tracks/canvas.h"
#include "widgets/trail.h"

namespace cpt {

constexpr int kRulerHeight = 26;

/// Describes what the pointer is doing to the headers.
struct HeaderPointer {
    std::optional<RowKey> over;
    std::optional<Lane> dragged;
    std::optional<double> dropY;

    bool operator==(const HeaderPointer &) const = default;
};

/// Holds all that one picture of the timeline shows: the ruler, the headers and the lanes. The
/// window, the command line and the report draw the same scene.
struct Scene {
    const Capture &capture;
    const Theme &theme;
    const ViewSettings &settings;
    const Rows &rows;
    const Frame &frame;
    const Statistics *statistics; ///< Used by the headers. Null until they are computed.
    Viewport viewport;            ///< The lanes' area. The headers lie to its left.
    QFont font;
    int height = 0;
    int scroll = 0;
    EntityId highlighted = EntityId::None;
    std::optional<RowKey> current;
    HeaderPointer pointer;
    const Trail *trail = nullptr;

    /// Returns the height of the pinned rows that do not scroll, at most two thirds of the view.
    int frozenHeight() const;

    /// Returns the rows in view, and the rows that a scroll by `margin` would bring into view.
    RowRefs visibleRows(int margin = 0) const;
    const Row *rowAt(double y) const;

    /// Returns the heading that stays in view while its lanes scroll under it, or null.
    const Row *stuckHeading() const;

    double topOf(const Row &row) const
    {
        if (row.isHeading() && &row == stuckHeading())
            return kRulerHeight + frozenHeight();
        return kRulerHeight + row.top - (row.top < frozenHeight() ? 0 : scroll);
    }

    /// Returns the area in which the row may draw. A scrolling row goes under those that stay.
    QRectF clipOf(const Row &row) const;

    QRectF laneArea(const Row &row) const
    {
        return {viewport.left, topOf(row), viewport.width, static_cast<double>(row.height)};
    }

    QRectF headerArea(const Row &row) const
    {
        return {0, topOf(row), viewport.left, static_cast<double>(row.height)};
    }
};

/// Lists the areas that cover the ruler, such as a cursor's number.
using RulerTags = std::vector<QRectF>;

/// A label of the ruler is left out if one of `tags` would cover a part of it.
void paintScene(Canvas &canvas, const Scene &scene, const RulerTags &tags = {});

} // namespace cpt
