#pragma once

#include "widgets/charts/chart_ticks.h"

#include <QFont>
#include <QRectF>

namespace cpt {

/// Places the parts of a chart in a rectangle. Both the view and paintChart() use it.
struct ChartLayout {
    ChartLayout() = default;
    ChartLayout(const ChartContent &content, const QRectF &bounds, const QFont &font);

    QPointF positionOf(QPointF value) const;
    QPointF valueAt(QPointF position) const;

    /// Returns a bar's rectangle, which is never too thin or too low to be seen.
    QRectF barOf(const ChartItem &item) const;
    QRectF rowBarOf(const ChartItem &item) const;
    double rowHeight() const { return plot.height() / window.y.length(); }

    QFont titleFont;
    QFont smallFont;
    QRectF area;
    QRectF title;
    QRectF legend;
    QRectF plot;
    /// This is the content's window, without the rows that do not fit.
    ChartWindow window{{0, 1}, {0, 1}};
    bool hasRows = false;
    double fittingRows = 1;
    ChartTicks xTicks;
    ChartTicks yTicks;
};

} // namespace cpt
