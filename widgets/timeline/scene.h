#pragma once

#include "model/analysis/checks/statistics.h"
#include "widgets/theme.h"
#include "widgets/timeline/frame.h"
#include "widgets/tracks/canvas.h"

namespace cpt {

constexpr int kRulerHeight = 26;

/// What the pointer is doing to the headers.
struct HeaderPointer {
    std::optional<RowKey> over;
    std::optional<Lane> dragged;
    std::optional<double> dropY;

    bool operator==(const HeaderPointer &) const = default;
};

/// All that one picture of the timeline shows: the ruler, the headers and the lanes. The window,
/// the command line and the report draw the same scene.
struct Scene {
    const Capture &capture;
    const Theme &theme;
    const ViewSettings &settings;
    const Rows &rows;
    const Frame &frame;
    const Statistics *statistics; ///< for the headers; null until it is ready
    Viewport viewport;            ///< the headers lie to its left
    QFont font;
    int height = 0;
    int scroll = 0;
    EntityId highlighted = EntityId::None;
    std::optional<RowKey> current;
    HeaderPointer pointer;

    /// Of the pinned rows that do not scroll. They leave a third of the height to the others.
    int frozenHeight() const;

    /// With those that a scroll by `margin` would bring into view.
    RowRefs visibleRows(int margin = 0) const;
    const Row *rowAt(double y) const;

    double topOf(const Row &row) const
    {
        return kRulerHeight + row.top - (row.top < frozenHeight() ? 0 : scroll);
    }

    /// Where the row may draw: one that scrolls goes under the pinned ones.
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

/// What lies over the ruler, such as a cursor's number.
using RulerTags = std::vector<QRectF>;

/// A label of the ruler is left out if one of `tags` would cover a part of it.
void paintScene(Canvas &canvas, const Scene &scene, const RulerTags &tags = {});

} // namespace cpt
