#pragma once

#include "widgets/charts/chart_content.h"

#include <QCoreApplication>

namespace cpt {

/// A chart while it is built, with the wording and the bookkeeping that all kinds share.
class ChartDraft : public ChartContent {
    Q_DECLARE_TR_FUNCTIONS(ChartDraft)

public:
    ChartDraft(const Capture &capture, const ChartRequest &settled, bool bySlice);

    Metric metric() const { return request.metric.value_or(Parameter::Cet); }

    static QString sourceOf(const Capture &capture);
    QString titleOf(Metric metric) const;
    /// With every digit. The metric is the chart's own unless one is given.
    QString textOf(double value, std::optional<Metric> of = {}) const;
    QString briefTextOf(double value, bool rough) const;
    QString tipOf(const MetricSample &sample) const;
    QString rangeText() const;

    /// Sets the caption, and what to say in place of an empty plot.
    void describe(const Coverage &coverage, bool thinned, bool empty);

    ChartAxis axisOf(Metric metric, Interval range) const;
    /// Returns the stretch of time that it shows.
    TimeRange setTimeAxis();
    double xOf(Time time) const;

    /// Adds to the series with that shape and ink.
    void add(ChartSeries::Shape shape, ThemedColour ink, const ChartItem &item);

    /// Where the deadline lies on the metric's axis, if it has a place there.
    std::optional<double> deadline() const;
    void markDeadline(Qt::Orientation orientation);

    /// A metric's name in CSV.
    std::string keyOf(Metric metric) const;
    /// Each record starts with the capture and the task, which these two add.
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
