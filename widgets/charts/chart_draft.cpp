#include "widgets/charts/chart_draft.h"

#include "model/text/csv.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/entity_colours.h"
#include "widgets/theme.h"

#include <QByteArray>

#include <cmath>

namespace cpt {

ChartDraft::ChartDraft(const Capture &capture, const ChartRequest &settled, bool bySlice)
    : ChartContent{.request = settled}, m_capture(capture), m_bySlice(bySlice)
{
    source = sourceOf(capture);
}

QString ChartDraft::sourceOf(const Capture &capture)
{
    const QString name = text::from(capture.source);
    return capture.simulated ? tr("%1 (%2)").arg(name, text::simulatedLabel()) : name;
}

QString ChartDraft::titleOf(Metric metric) const
{
    return m_bySlice && metric == Parameter::Cet ? tr("Length") : metricTitle(metric, m_capture);
}

QString ChartDraft::textOf(double value, std::optional<Metric> of) const
{
    if (of.value_or(metric()).isTiming())
        return text::exactDuration(Duration(std::llround(value)), m_capture.timeBase);
    return text::tableValue(of.value_or(metric()).tableValue(Measured{value}, m_capture), {},
                            m_capture.timeScale());
}

QString ChartDraft::briefTextOf(double value, bool rough) const
{
    const Measured measured{value, rough ? Quality::Inferred : Quality::Exact};
    return text::tableValue(metric().tableValue(measured, m_capture), {}, m_capture.timeScale());
}

QString ChartDraft::tipOf(const MetricSample &sample) const
{
    QString tip =
        tr("%1 at %2\n%3: %4")
            .arg(text::from(entity().name), text::instant(sample.start, m_capture.timeScale()),
                 titleOf(metric()), textOf(sample.value));
    if (sample.missed)
        tip += u'\n' + tr("Missed its deadline");
    if (sample.doubtful)
        tip += u'\n' + tr("Doubtful: a count is inferred, or may be too low");
    return tip;
}

QString ChartDraft::rangeText() const
{
    return text::range(request.range, m_capture.span, m_capture.timeScale());
}

void ChartDraft::describe(const Coverage &coverage, bool thinned, bool empty)
{
    const JobTally &tally = coverage.tally;
    QStringList parts{
        (m_bySlice ? tr("Slices: %1") : tr("Jobs: %1")).arg(text::amount(tally.measured))};
    if (tally.misses > 0)
        parts << tr("late: %1").arg(text::amount(tally.misses));
    parts << tr("left out: %1").arg(text::amount(tally.leftOut));
    if (coverage.withoutValue > 0)
        parts << tr("with no value: %1").arg(text::amount(coverage.withoutValue));

    const QString name = text::from(entity().name);
    // A zoomed time axis reads only the visible part, so its tally does not cover the range.
    caption = x.unit == Unit::Instant && request.zoom
        ? tr("%1, zoomed in on a part of %2.").arg(name, rangeText())
        : tr("%1 over %2. %3.").arg(name, rangeText(), parts.join(tr(", ")));
    if (thinned) {
        note = tr("thinned");
        caption += u' ' + tr("Thinned: the extremes and the misses stay.");
    }
    if (!empty || request.zoom)
        return;
    if (tally.measured > 0)
        whyEmpty = m_bySlice ? tr("This task has only slices, and none has a value for this. "
                                  "Choose another metric or counter.")
                             : tr("No job has a value for this. Choose another metric or counter.");
    else
        whyEmpty = tr("Nothing of this task lies wholly in the range. Choose another task, or a "
                      "wider range.");
}

ChartAxis ChartDraft::axisOf(Metric metric, Interval range) const
{
    return {range, metric.unit(m_capture), m_capture.timeScale()};
}

TimeRange ChartDraft::setTimeAxis()
{
    const Time origin = covered().start;
    const Interval whole{0, std::max(xOf(covered().end), 1.0)};
    x = {request.zoom ? request.zoom->x : whole, Unit::Instant, m_capture.timeScale(), origin};
    if (!request.zoom)
        return covered();
    return {origin + Duration(std::llround(x.range.low)),
            origin + Duration(std::llround(x.range.high))};
}

double ChartDraft::xOf(Time time) const
{
    return static_cast<double>(toNs(time - covered().start));
}

void ChartDraft::add(ChartSeries::Shape shape, ThemedColour ink, const ChartItem &item)
{
    auto found = std::find_if(series.begin(), series.end(), [&](const ChartSeries &each) {
        return each.shape == shape && each.ink == ink;
    });
    if (found == series.end()) {
        const QString label = ink == ThemedColour::Violation ? tr("late")
            : ink == ThemedColour::Doubt                     ? tr("doubtful")
                                                             : QString();
        const bool listed = std::any_of(series.begin(), series.end(),
                                        [&](const ChartSeries &each) { return each.ink == ink; });
        const QColor own = entity().kind == EntityKind::Idle
            ? Theme::light().occupancy
            : EntityColours(m_capture).of(entity());
        found = series.insert(found, {shape, ink, own, listed ? QString() : label});
    }
    found->items.push_back(item);
}

std::optional<double> ChartDraft::deadline() const
{
    const std::optional<Duration> limit = entity().deadline;
    if (limit && metric() == Parameter::Lateness)
        return 0;
    if (limit && metric() == Parameter::Rt)
        return static_cast<double>(toNs(*limit));
    return std::nullopt;
}

void ChartDraft::markDeadline(Qt::Orientation orientation)
{
    const std::optional<double> value = deadline();
    if (!value)
        return;
    const bool inView = (orientation == Qt::Horizontal ? y : x).range.contains(*value);
    const QString label = inView ? tr("deadline %1") : tr("deadline %1, off the scale");
    const QString limit =
        text::exactDuration(entity().deadline.value_or(Duration()), m_capture.timeBase);
    // A histogram's label is short, since its legend must also fit the median and p99.
    marks.push_back({orientation, *value, ThemedColour::Violation, Qt::DashLine,
                     orientation == Qt::Vertical ? tr("deadline") : label.arg(limit)});
}

std::string ChartDraft::keyOf(Metric metric) const
{
    return metric.name(m_capture) + (metric.isTiming() ? "_ns" : "");
}

void ChartDraft::setColumns(const std::vector<std::string> &keys)
{
    csvHeader = "capture,task";
    for (const std::string &key : keys)
        csvHeader += ',' + QByteArray::fromStdString(text::csvField(key));
    csvHeader += "\r\n";
}

void ChartDraft::addRecord(const std::vector<TableValue::Value> &values,
                           std::optional<EntityId> entity)
{
    std::string record = text::csvField(m_capture.source) + ','
        + text::csvField(m_capture.entities[entity.value_or(request.entity)].name);
    for (const TableValue::Value &value : values) {
        record += ',';
        if (const auto *whole = std::get_if<std::int64_t>(&value))
            record += std::to_string(*whole);
        else if (const auto *real = std::get_if<double>(&value))
            record += QByteArray::number(*real, 'g', 15).toStdString();
        else if (const auto *words = std::get_if<std::string>(&value))
            record += text::csvField(*words);
    }
    csvRows += QByteArray::fromStdString(record + "\r\n");
}

ChartContent ChartDraft::finish()
{
    const auto layer = [](const ChartSeries &each) {
        return std::tuple(each.ink == ThemedColour::Violation, each.ink == ThemedColour::Doubt,
                          each.shape);
    };
    if (y.rows.empty())
        std::sort(series.begin(), series.end(), [&](const auto &lower, const auto &upper) {
            return layer(lower) < layer(upper);
        });
    return std::move(*this);
}

} // namespace cpt
