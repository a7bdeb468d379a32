#pragma once

#include "widgets/charts/chart_layout.h"
#include "widgets/theme.h"

class QAbstractSeries;

namespace cpt {

/// Converts `series` to Qt Charts series, which the caller owns. Bars depend on the layout, since
/// no bar may be too thin to be seen.
QList<QAbstractSeries *> makeQtSeries(const ChartSeries &series, const ChartLayout &layout,
                                      const Theme &theme);

} // namespace cpt
