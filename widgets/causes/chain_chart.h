#pragma once

#include "model/analysis/chains/chains.h"
#include "widgets/charts/chart_content.h"

namespace cpt {

/// Returns the distribution of one of a chain's figures. A bar links to the longest instance in it,
/// if that is one of those that are kept.
ChartContent chainChart(const ChainResult &chain, ChainMetric metric, const Capture &capture);

} // namespace cpt
