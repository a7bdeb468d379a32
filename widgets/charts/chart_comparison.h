#pragma once

#include "widgets/charts/chart_content.h"

// These functions build the same chart for two captures, matching tasks and counters by name.
namespace cpt {

/// Returns a request for the chart of all of `other` that corresponds to `built`, a chart of `own`.
/// If `other` lacks the task or a counter, returns an empty chart that says so.
std::variant<ChartRequest, ChartContent> counterpartOf(const ChartContent &built,
                                                       const Capture &own, const Capture &other);

/// Returns the zoom with which to rebuild two histograms with equal bins, or nothing if not needed.
std::optional<ChartWindow> commonBins(const ChartContent &first, const ChartContent &second);

/// Gives both charts the same ranges and rows. Times count from the start of each range.
void shareAxes(ChartContent &first, ChartContent &second);

/// Adds each capture's name to its chart's title.
void nameCaptures(ChartContent &first, ChartContent &second);

/// Builds both charts with all the steps above, for a caller that has both stores.
std::pair<ChartContent, ChartContent>
buildComparedCharts(ConfiguredStore &own, ConfiguredStore &other, const ChartRequest &request);

} // namespace cpt
