#include "widgets/charts/signal_chart.h"

#include "model/text/csv.h"
#include "model/text/numbers.h"
#include "widgets/charts/chart_draft.h"
#include "widgets/entity_colours.h"
#include "widgets/tracks/level_steps.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr std::int64_t kSignalStretches = 500;

struct SignalChart {
    Q_DECLARE_TR_FUNCTIONS(SignalChart)
};

} // namespace

ChartContent signalChart(ConfiguredStore &store, const ChartRequest &request)
{
    const Capture &capture = store.capture();
    const std::string &name = capture.channels[request.signal].name;
    ChartDraft chart(capture, request, false);
    const TimeRange window = chart.setTimeAxis();
    chart.title = SignalChart::tr("%1 over time").arg(text::from(name));
    chart.caption = SignalChart::tr("%1 over %2.").arg(text::from(name), chart.rangeText());
    chart.csvHeader = "capture,signal,start_ns,min,max\r\n";

    const Lane lane = Lane::pointsOf(request.signal);
    const Duration resolution = window.length() / kSignalStretches;
    ChartSeries line{.shape = ChartSeries::Line, .own = EntityColours::ofName(name)};
    Interval values;
    for (const Step &step :
         readLevelSteps(store, lane, store.cells(lane, window, resolution), resolution)) {
        if (step.span.end < window.start || step.span.start > window.end)
            continue;
        const TimeRange span = step.span.clampedTo(window);
        const Interval own{static_cast<double>(step.low), static_cast<double>(step.high)};
        const QString value = step.low == step.high
            ? text::word(step.high)
            : SignalChart::tr("%1 to %2").arg(text::amount(step.low), text::amount(step.high));
        const QString tip = SignalChart::tr("%1 at %2")
                                .arg(value, text::instant(step.span.start, capture.timeScale()));
        line.items.push_back({{chart.xOf(span.start), own.low}, {}, tip, Link::toRange(span)});
        line.items.push_back({{chart.xOf(span.end), own.high}, {}, tip, Link::toRange(span)});
        values = values.united(own);
        if (step.low != step.high)
            chart.note = SignalChart::tr("thinned");
        chart.csvRows += QByteArray::fromStdString(
            text::csvField(capture.source) + ',' + text::csvField(name) + ','
            + std::to_string(toNs(step.span.start)) + ',' + std::to_string(step.low) + ','
            + std::to_string(step.high) + "\r\n");
    }
    const double room = std::max(values.length(), 1.0) / 20;
    chart.y.range = {values.low < 0 ? values.low - room : 0, values.high + room};
    if (line.items.empty())
        chart.whyEmpty = SignalChart::tr("The signal has no value in this range.");
    else
        chart.series.push_back(std::move(line));
    return chart.finish();
}

} // namespace cpt
