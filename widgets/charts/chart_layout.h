#pragma once

#include "widgets/charts/chart_ticks.h"

#include <QFont>
#include <QRectF>

namespace cpt {

/// Where the parts of a chart lie in a rectangle. The view and paintChart() share it.
struct ChartLayout {
    ChartLayout() = default;
    ChartLayout(const ChartContent &content, const QRectF &bounds, const QFont &font);

    QPointF positionOf(QPointF value) const;
    QPointF valueAt(QPointF position) const;

    /// Never too thin or too low to be seen.
    QRectF barOf(const ChartItem &item) const;
    QRectF rowBarOf(const ChartItem &item) const;
    double rowHeight() const { return plot.height() / window.y.length(); }

    QFont titleFont;
    QFont smallFont;
    QRectF area;
    QRectF title;
    QRectF legend;
    QRectF plot;
    /// The content's, less the rows that do not fit.
    ChartWindow window{{0, 1}, {0, 1}};
    bool hasRows = false;
    double fittingRows = 1;
    ChartTicks xTicks;
    ChartTicks yTicks;
};

} // namespace cpt
