#pragma once

#include "widgets/charts/chart_content.h"

// These functions turn the model's figures into charts. They are safe on any thread.
namespace cpt {

ChartContent buildChart(ConfiguredStore &store, ChartRequest request);

QString chartName(ChartKind kind);
QString metricTitle(Metric metric, const Capture &capture);

/// Returns the counter most likely to explain a slow job, or CET if the capture has none.
Metric usualCounter(const Capture &capture);

/// Returns a job's place in a built chart, for ChartContent::selected, even if it is not drawn.
std::optional<QPointF> placeOfJob(ConfiguredStore &store, const ChartRequest &request, Time start);

} // namespace cpt
