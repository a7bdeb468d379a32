#pragma once

#include "widgets/charts/chart_content.h"

// The same chart of two captures. Tasks and counters are matched by name.
namespace cpt {

/// The chart of all of `other` that corresponds to `built`, a chart of `own`. If `other` lacks the
/// task or a counter, it is instead an empty chart that says so.
std::variant<ChartRequest, ChartContent> counterpartOf(const ChartContent &built,
                                                       const Capture &own, const Capture &other);

/// The zoom with which two histograms must be built again to get the same bins, if they must.
std::optional<ChartWindow> commonBins(const ChartContent &first, const ChartContent &second);

/// Gives both the same ranges, and the same rows. Times count from the start of each range.
void shareAxes(ChartContent &first, ChartContent &second);

/// Adds each capture's name to its chart's title.
void nameCaptures(ChartContent &first, ChartContent &second);

/// All of the above, for a caller that has both stores.
std::pair<ChartContent, ChartContent> buildComparedCharts(Store &own, Store &other,
                                                          const ChartRequest &request);

} // namespace cpt
