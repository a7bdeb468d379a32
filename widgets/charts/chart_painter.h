#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/theme.h"

class QPainter;

namespace cpt {

/// Draws a whole chart as vectors, on any thread and any device. `bounds` is in units of about a
/// screen pixel, and the painter's font sets the size of the text. The caption is left to the
/// caller. A row across tasks needs some 14 units, and the rest of the chart some 55.
void paintChart(QPainter &painter, const QRectF &bounds, const ChartContent &content,
                const Theme &theme);

/// Paints what lies under the series: the title, legend, grid and labels.
void paintChartFrame(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                     const Theme &theme);

/// Paints what lies over the series: the whiskers, marks and selected job.
void paintChartMarks(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                     const Theme &theme);

QColor colourOf(const ChartSeries &series, const Theme &theme);
double dotSizeOf(const ChartSeries &series);

} // namespace cpt
