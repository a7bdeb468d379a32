#pragma once

#include "widgets/charts/chart_content.h"

namespace cpt {

/// Draws the request's signal as steps. Where its changes crowd, their extremes stay.
ChartContent signalChart(ConfiguredStore &store, const ChartRequest &request);

} // namespace cpt
