#pragma once

#include "widgets/charts/chart_layout.h"

namespace cpt {

/// Returns the item at `position`, or null. Among bars that share a pixel, it returns the late bar,
/// or else the tallest.
const ChartItem *pickedItem(const ChartContent &content, const ChartLayout &layout,
                            QPointF position);

/// Returns the items for the arrow keys: each job, bin or row once, in reading order.
std::vector<const ChartItem *> itemsInOrder(const ChartContent &content);

} // namespace cpt
