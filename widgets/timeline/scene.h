#pragma once

#include "model/analysis/statistics.h"
#include "widgets/theme.h"
#include "widgets/timeline/frame.h"
#include "widgets/tracks/canvas.h"

namespace cpt {

constexpr int kRulerHeight = 26;
constexpr int kDefaultHeaderWidth = 280;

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

    std::span<const Row> visibleRows() const
    {
        return rowsBetween(rows, scroll, scroll + height - kRulerHeight);
    }

    double topOf(const Row &row) const { return kRulerHeight + row.top - scroll; }

    QRectF laneArea(const Row &row) const
    {
        return {viewport.left, topOf(row), viewport.width, static_cast<double>(row.height)};
    }

    QRectF headerArea(const Row &row) const
    {
        return {0, topOf(row), viewport.left, static_cast<double>(row.height)};
    }
};

void paintScene(Canvas &canvas, const Scene &scene);

/// `axisTop` is the value at the top of the row's lane, if it has an axis.
void paintHeader(Canvas &canvas, const Scene &scene, const Row &row, std::optional<double> axisTop);

/// Whether a click at `x` in the row's header folds or unfolds it.
bool isOnFoldArrow(const Row &row, double x);

} // namespace cpt
