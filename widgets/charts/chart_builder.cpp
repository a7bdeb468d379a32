#include "widgets/charts/chart_builder.h"

#include "model/analysis/timing/history.h"
#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"
#include "widgets/charts/chart_draft.h"
#include "widgets/charts/signal_chart.h"
#include "widgets/entity_colours.h"
#include "widgets/theme.h"

#include <QCoreApplication>

#include <cmath>

namespace cpt {
namespace {

// Qt Charts takes a whole frame to draw about 4,000 points, so these limit a chart's size.
constexpr std::size_t kStretches = 250;
constexpr std::size_t kMostBins = 48;
constexpr std::size_t kScatterCells = 32;
constexpr std::size_t kMostDottedLine = 120;
constexpr std::size_t kMostRows = 200;

class Charts {
    Q_DECLARE_TR_FUNCTIONS(Charts)

public:
    static QString name(ChartKind kind)
    {
        const std::array names{tr("Job strip"), tr("Histogram"), tr("Over time"), tr("Scatter"),
                               tr("Across tasks")};
        return names[indexOf(kind)];
    }

    static void drawHistory(ChartDraft &chart, const MetricReader &reader)
    {
        const bool strip = chart.request.kind == ChartKind::JobStrip;
        const TimeRange window = chart.setTimeAxis();
        const History history = computeHistory(reader, chart.metric(), window, kStretches);
        const QString title = !strip ? tr("%1 over time")
            : reader.bySlice()       ? tr("%1 by slice")
                                     : tr("%1 by job");
        chart.title = title.arg(chart.titleOf(chart.metric()));
        chart.describe(history.coverage, history.thinned, history.samples.empty());
        chart.setColumns({"start_ns", chart.keyOf(chart.metric()), "late", "doubtful"});

        const auto count = static_cast<double>(history.samples.size());
        const double width =
            chart.x.range.length() * (history.thinned ? 1.0 / kStretches : 0.7 / (count + 10));
        const auto shape = strip ? ChartSeries::Bars : ChartSeries::Dots;
        Interval values;
        for (const MetricSample &sample : history.samples) {
            const double x = chart.xOf(sample.start);
            const ChartItem item{{x, sample.value},
                                 {x, x + width},
                                 chart.tipOf(sample),
                                 Link::toJob(chart.request.entity, sample.start)};
            if (!strip)
                chart.add(ChartSeries::Line, ThemedColour::Own, item);
            if (strip || inkOf(sample) != ThemedColour::Own
                || history.samples.size() <= kMostDottedLine)
                chart.add(shape, inkOf(sample), item);
            values = values.united({sample.value, sample.value});
            chart.addRecord({toNs(sample.start), sample.value, std::int64_t{sample.missed},
                             std::int64_t{sample.doubtful}});
        }
        // A deadline far above every job would flatten them all.
        if (const auto deadline = chart.deadline(); deadline && *deadline <= 4 * values.high)
            values = values.united({*deadline, *deadline});
        chart.y = chart.axisOf(chart.metric(), withRoom(values));
        chart.markDeadline(Qt::Horizontal);
    }

    static void drawHistogram(ChartDraft &chart, const MetricReader &reader)
    {
        const std::optional<ChartWindow> &zoom = chart.request.zoom;
        const Histogram histogram = computeHistogram(
            reader, chart.metric(), zoom ? std::optional(zoom->x) : std::nullopt, kMostBins);
        chart.title = (reader.bySlice() ? tr("Slices by %1") : tr("Jobs by %1"))
                          .arg(chart.titleOf(chart.metric()));
        chart.describe(histogram.coverage, false, histogram.bins.empty());
        const std::string key = chart.keyOf(chart.metric());
        chart.setColumns({"from_" + key, "below_" + key, "count", "late", "doubtful"});
        if (histogram.bins.empty())
            return;

        double tallest = 1;
        for (const Histogram::Bin &bin : histogram.bins) {
            chart.addRecord({bin.values.low, bin.values.high, bin.count, bin.missed, bin.doubtful});
            tallest = std::max(tallest, static_cast<double>(bin.count));
            QString tip = tr("From %1 to below %2\nCount: %3")
                              .arg(chart.textOf(bin.values.low), chart.textOf(bin.values.high),
                                   text::amount(bin.count));
            if (bin.missed > 0)
                tip += u'\n' + tr("Late: %1").arg(text::amount(bin.missed));
            tip += u'\n' + tr("Greatest: %1").arg(chart.textOf(bin.greatest.value));
            for (const auto &[ink, count] : {std::pair(ThemedColour::Own, bin.count),
                                             {ThemedColour::Doubt, bin.doubtful},
                                             {ThemedColour::Violation, bin.missed}}) {
                if (count > 0)
                    chart.add(ChartSeries::Bars, ink,
                              {{(bin.values.low + bin.values.high) / 2, static_cast<double>(count)},
                               bin.values,
                               tip,
                               Link::toJob(chart.request.entity, bin.greatest.start)});
            }
        }
        const Interval binned{histogram.bins.front().values.low, histogram.bins.back().values.high};
        chart.x = chart.axisOf(chart.metric(), zoom ? zoom->x : withRoom(binned));
        chart.y.range = withRoom({0, tallest});

        const SummaryStats &stats = histogram.stats;
        const auto mark = [&](const QString &label, double value, Qt::PenStyle style) {
            const bool exact = stats.percentileQuality() == Quality::Exact;
            chart.marks.push_back({Qt::Vertical, value, ThemedColour::Text, style,
                                   label.arg(chart.briefTextOf(value, !exact))});
        };
        mark(tr("median %1"), stats.p50, Qt::SolidLine);
        mark(tr("p99 %1"), stats.p99, Qt::DotLine);
        if (const auto deadline = chart.deadline(); deadline && chart.x.range.contains(*deadline))
            chart.markDeadline(Qt::Vertical);
    }

    static void drawScatter(ChartDraft &chart, const MetricReader &reader)
    {
        const Metric against = chart.request.against;
        const std::optional<ChartWindow> &zoom = chart.request.zoom;
        const Scatter scatter = computeScatter(
            reader, chart.metric(), against,
            zoom ? std::optional(ScatterArea{zoom->x, zoom->y}) : std::nullopt, kScatterCells);
        chart.title =
            tr("%1 against %2").arg(chart.titleOf(chart.metric()), chart.titleOf(against));
        chart.describe(scatter.coverage, scatter.thinned, scatter.dots.empty());
        if (against == chart.metric()) {
            chart.title = name(ChartKind::Scatter);
            chart.whyEmpty = tr("Choose two different things to set against each other.");
            return;
        }
        chart.setColumns({"start_ns", chart.keyOf(against), chart.keyOf(chart.metric()),
                          "preempted", "late", "doubtful"});

        std::optional<ChartWindow> all;
        for (const Scatter::Dot &dot : scatter.dots) {
            const QString tip = chart.tipOf(dot) + u'\n'
                + tr("%1: %2").arg(chart.titleOf(against), chart.textOf(dot.against, against));
            chart.add(dot.preempted ? ChartSeries::Rings : ChartSeries::Dots, inkOf(dot),
                      {{dot.against, dot.value},
                       {},
                       dot.preempted ? tip + u'\n' + tr("Preempted") : tip,
                       Link::toJob(chart.request.entity, dot.start)});
            const ChartWindow own{{dot.against, dot.against}, {dot.value, dot.value}};
            all = all ? ChartWindow{all->x.united(own.x), all->y.united(own.y)} : own;
            chart.addRecord({toNs(dot.start), dot.against, dot.value, std::int64_t{dot.preempted},
                             std::int64_t{dot.missed}, std::int64_t{dot.doubtful}});
        }
        for (ChartSeries &series : chart.series) {
            if (series.ink == ThemedColour::Own && !reader.bySlice())
                series.label =
                    series.shape == ChartSeries::Rings ? tr("preempted") : tr("not preempted");
        }
        const ChartWindow found = all.value_or(ChartWindow{});
        chart.x = chart.axisOf(against, zoom ? zoom->x : withRoom(found.x));
        chart.y = chart.axisOf(chart.metric(), zoom ? zoom->y : withRoom(found.y));
    }

    static void drawAcrossTasks(ChartDraft &chart, ConfiguredStore &store)
    {
        const std::vector<TaskStats> all =
            statsAcrossTasks(store, chart.metric(), chart.request.range);
        const auto bySlice = std::count_if(
            all.begin(), all.end(), [](const TaskStats &task) { return task.coverage.bySlice; });
        const EntityColours hues(store.capture());
        const bool mixed = bySlice > 0 && bySlice < std::ssize(all);
        chart.title = tr("%1 across tasks").arg(chart.titleOf(chart.metric()));
        chart.note = mixed ? tr("median, min to max; * by slice") : tr("median, min to max");
        const std::string key = chart.keyOf(chart.metric());
        chart.setColumns({"per", "count", "left_out", "min_" + key, "p50_" + key, "p99_" + key,
                          "max_" + key, "doubtful"});

        Interval values;
        std::int64_t leftOut = 0;
        for (const auto &[id, stats, coverage] : all) {
            const Entity &entity = store.capture().entities[id];
            const bool doubtful = stats.quality != Quality::Exact;
            leftOut += coverage.tally.leftOut + coverage.withoutValue;
            chart.addRecord({std::string(coverage.bySlice ? "slice" : "job"), stats.count,
                             coverage.tally.leftOut + coverage.withoutValue, stats.least, stats.p50,
                             stats.p99, stats.greatest, std::int64_t{doubtful}},
                            id);
            if (chart.series.size() >= kMostRows && id != chart.request.entity)
                continue;
            const auto row = static_cast<int>(chart.series.size());
            const QString name = text::from(shortName(entity));
            const bool rough = stats.percentileQuality() != Quality::Exact;
            const QString tip = (coverage.bySlice ? tr("%1\nSlices: %2") : tr("%1\nJobs: %2"))
                                    .arg(name, text::amount(stats.count))
                + u'\n'
                + tr("Min: %1\nMedian: %2\np99: %3\nMax: %4")
                      .arg(chart.briefTextOf(stats.least, doubtful),
                           chart.briefTextOf(stats.p50, rough), chart.briefTextOf(stats.p99, rough),
                           chart.briefTextOf(stats.greatest, doubtful));
            chart.series.push_back(
                {ChartSeries::Rows,
                 doubtful ? ThemedColour::Doubt : ThemedColour::Own,
                 hues.of(entity),
                 {},
                 {{{stats.p50, row + 0.5}, {stats.least, stats.greatest}, tip, {id}}}});
            chart.y.rows << (mixed && coverage.bySlice ? name + u'*' : name);
            if (id == chart.request.entity)
                chart.stressedRow = row;
            values = values.united({stats.least, stats.greatest});
        }
        const std::optional<ChartWindow> &zoom = chart.request.zoom;
        chart.x = chart.axisOf(chart.metric(), zoom ? zoom->x : withRoom(values));
        chart.y.range = {0, std::max(static_cast<double>(chart.y.rows.size()), 1.0)};
        chart.caption = tr("Over %1. Tasks: %2 of %3, by median. Jobs left out: %4.")
                            .arg(chart.rangeText(), text::amount(chart.y.rows.size()),
                                 text::amount(std::ssize(all)), text::amount(leftOut));
        if (all.empty())
            chart.whyEmpty = tr("No task has a value for this. Choose another, or a wider range.");
    }

    /// Adds the other tasks' lines to the chart of one, and names them all.
    static void addOtherTasks(ChartContent &chart, ConfiguredStore &store)
    {
        const auto labels = shortEntityLabels(store.capture());
        const auto label = [&](ChartContent &each) {
            for (ChartSeries &series : each.series) {
                if (series.shape == ChartSeries::Line)
                    series.label = text::from(labels[each.request.entity]);
                else if (&each != &chart)
                    series.label.clear();
            }
        };
        label(chart);
        chart.marks.clear(); // A deadline is one task's.
        for (const EntityId id : chart.request.others) {
            ChartRequest request = chart.request;
            request.entity = id;
            ChartContent other =
                id == chart.request.entity ? ChartContent() : ofOneTask(store, request);
            if (other.series.empty())
                continue;
            label(other);
            chart.y.range =
                chart.series.empty() ? other.y.range : chart.y.range.united(other.y.range);
            chart.series.insert(chart.series.end(), other.series.begin(), other.series.end());
            chart.csvRows += other.csvRows;
            chart.caption += u' ' + other.caption;
            chart.whyEmpty.clear();
        }
    }

    static ChartContent ofOneTask(ConfiguredStore &store, ChartRequest request)
    {
        const MetricReader reader(store, request.entity, request.range);
        const bool scatter = request.kind == ChartKind::Scatter;
        request.metric = request.metric.value_or(
            scatter && request.against != Parameter::Cet ? Parameter::Cet : reader.usualMetric());
        ChartDraft chart(store.capture(), request, reader.bySlice());
        if (scatter)
            drawScatter(chart, reader);
        else if (request.kind == ChartKind::Histogram)
            drawHistogram(chart, reader);
        else
            drawHistory(chart, reader);
        return chart.finish();
    }

    static QString noTask() { return tr("There is no such task in this capture."); }

private:
    static ThemedColour inkOf(const MetricSample &sample)
    {
        return sample.missed  ? ThemedColour::Violation
            : sample.doubtful ? ThemedColour::Doubt
                              : ThemedColour::Own;
    }

    /// Pads `values`, so that nothing lies on the plot's edge. A lower end at zero stays there.
    static Interval withRoom(Interval values)
    {
        if (values.length() <= 0)
            return values.low == 0 ? Interval{0, 1}
                                   : Interval{values.low - std::abs(values.low) / 10,
                                              values.low + std::abs(values.low) / 10};
        const double room = values.length() * 0.05;
        return {values.low >= 0 ? std::max(values.low - room, 0.0) : values.low - room,
                values.high + room};
    }
};

} // namespace

ChartContent buildChart(ConfiguredStore &store, ChartRequest request)
{
    if (request.signal != ChannelId::None)
        return signalChart(store, request);
    if (request.kind == ChartKind::AcrossTasks) {
        request.metric = request.metric.value_or(Parameter::Cet);
        ChartDraft chart(store.capture(), request, false);
        Charts::drawAcrossTasks(chart, store);
        return chart.finish();
    }
    if (!store.capture().entities.contains(request.entity))
        return {.request = request, .title = chartName(request.kind), .whyEmpty = Charts::noTask()};
    ChartContent chart = Charts::ofOneTask(store, request);
    if (!request.others.empty())
        Charts::addOtherTasks(chart, store);
    return chart;
}

QString chartName(ChartKind kind)
{
    return Charts::name(kind);
}

QString metricTitle(Metric metric, const Capture &capture)
{
    return metric.isTiming() ? text::metricHeading(metric.name(capture)).title
                             : text::from(metric.name(capture));
}

Metric usualCounter(const Capture &capture)
{
    for (const CounterId id : capture.counters.ids()) {
        const QString name = text::from(capture.counterName(id));
        if (name.contains(u"miss", Qt::CaseInsensitive)
            || name.contains(u"refill", Qt::CaseInsensitive))
            return id;
    }
    return capture.counters.empty() ? Metric(Parameter::Cet) : Metric(CounterId{});
}

std::optional<QPointF> placeOfJob(ConfiguredStore &store, const ChartRequest &request, Time start)
{
    const Capture &capture = store.capture();
    if (!request.metric || !capture.entities.contains(request.entity))
        return std::nullopt;
    const MetricReader reader(store, request.entity, request.range);
    const std::optional<MeasuredJob> job = reader.jobAt(start);
    const std::optional<MetricSample> own =
        job ? reader.sampleOf(*job, *request.metric) : std::nullopt;
    if (!job || !own)
        return std::nullopt;
    if (request.kind == ChartKind::Histogram || request.kind == ChartKind::AcrossTasks)
        return QPointF(own->value, 0);
    if (request.kind != ChartKind::Scatter)
        return QPointF(ChartDraft(capture, request, false).xOf(start), own->value);
    const std::optional<MetricSample> other = reader.sampleOf(*job, request.against);
    return other ? std::optional(QPointF(other->value, own->value)) : std::nullopt;
}

} // namespace cpt
