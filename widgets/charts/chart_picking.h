#pragma once

#include "widgets/charts/chart_layout.h"

namespace cpt {

/// What a pointer at `position` means, or null. Among bars that share a pixel it is the late one,
/// or else the tallest.
const ChartItem *pickedItem(const ChartContent &content, const ChartLayout &layout,
                            QPointF position);

/// What the arrow keys step through: each job, bin or row once, in reading order.
std::vector<const ChartItem *> itemsInOrder(const ChartContent &content);

} // namespace cpt
