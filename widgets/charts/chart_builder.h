#pragma once

#include "widgets/charts/chart_content.h"

// Turns the model's figures into charts. All of it is safe on any thread.
namespace cpt {

ChartContent buildChart(Store &store, ChartRequest request);

QString chartName(ChartKind kind);
QString metricTitle(Metric metric, const Capture &capture);

/// The counter most likely to explain a slow job, or CET if the capture has none.
Metric usualCounter(const Capture &capture);

/// Where a job lies in a built chart, for ChartContent::selected. The job need not be drawn.
std::optional<QPointF> placeOfJob(Store &store, const ChartRequest &request, Time start);

} // namespace cpt
