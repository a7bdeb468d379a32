#pragma once

#include "widgets/charts/chart_content.h"

#include <QCoreApplication>

namespace cpt {

/// Builds a chart, with the wording and the bookkeeping that all kinds of chart share.
class ChartDraft : public ChartContent {
    Q_DECLARE_TR_FUNCTIONS(ChartDraft)

public:
    ChartDraft(const Capture &capture, const ChartRequest &settled, bool bySlice);

    Metric metric() const { return request.metric.value_or(Parameter::Cet); }

    static QString sourceOf(const Capture &capture);
    QString titleOf(Metric metric) const;
    /// Formats `value` with every digit. The metric is the chart's own unless `of` is given.
    QString textOf(double value, std::optional<Metric> of = {}) const;
    QString briefTextOf(double value, bool rough) const;
    QString tipOf(const MetricSample &sample) const;
    QString rangeText() const;

    /// Sets the caption, and what to say in place of an empty plot.
    void describe(const Coverage &coverage, bool thinned, bool empty);

    ChartAxis axisOf(Metric metric, Interval range) const;
    /// Makes the x axis a time axis, and returns the interval that it shows.
    TimeRange setTimeAxis();
    double xOf(Time time) const;

    /// Adds `item` to the series with that shape and ink, which is created if needed.
    void add(ChartSeries::Shape shape, ThemedColour ink, const ChartItem &item);

    /// Returns the deadline's value on the metric's axis, or nothing if no deadline applies.
    std::optional<double> deadline() const;
    void markDeadline(Qt::Orientation orientation);

    /// Returns a metric's column name in CSV.
    std::string keyOf(Metric metric) const;
    /// These two functions start each CSV line with columns for the capture and the task.
    void setColumns(const std::vector<std::string> &keys);
    void addRecord(const std::vector<TableValue::Value> &values,
                   std::optional<EntityId> entity = {});

    ChartContent finish();

private:
    const Entity &entity() const { return m_capture.entities[request.entity]; }
    TimeRange covered() const { return request.range.clampedTo(m_capture.span); }

    const Capture &m_capture;
    bool m_bySlice;
};

} // namespace cpt
