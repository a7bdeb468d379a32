#include "widgets/causes/chain_chart.h"

#include "model/text/causes/chain_words.h"
#include "model/text/numbers.h"
#include "widgets/charts/chart_draft.h"
#include "widgets/theme.h"

#include <cmath>

namespace cpt {
namespace {

struct ChainChart {
    Q_DECLARE_TR_FUNCTIONS(ChainChart)
};

} // namespace

ChartContent chainChart(const ChainResult &chain, ChainMetric metric, const Capture &capture)
{
    const ChainFigures &figures = chain[metric];
    const auto time = [&](double ns) {
        return text::duration(Duration(std::llround(ns)), capture.timeBase);
    };
    ChartContent chart{.request = {.kind = ChartKind::Histogram},
                       .title = text::chainMetricName(metric),
                       .caption = text::chainMetricDefinition(metric),
                       .source = ChartDraft::sourceOf(capture)};
    if (figures.bins.empty()) {
        chart.whyEmpty = ChainChart::tr("No instance was measured.");
        return chart;
    }

    const std::optional<Duration> limit =
        figures.isJudged ? chain.rule.limits[indexOf(metric)] : std::nullopt;
    const auto most = static_cast<double>(toNs(limit.value_or(kNever)));
    ChartSeries onTime{.own = Theme::light().occupancy};
    ChartSeries late{.ink = ThemedColour::Violation};
    double tallest = 1;
    for (const ChainFigures::Bin &bin : figures.bins) {
        if (bin.count == 0)
            continue;
        const auto longest = std::ranges::find_if(figures.longest, [&](const ChainInstance &each) {
            const auto length = static_cast<double>(toNs(each.span.length()));
            return length > bin.from && length <= bin.to;
        });
        tallest = std::max(tallest, static_cast<double>(bin.count));
        (bin.to > most ? late : onTime)
            .items.push_back(
                {{(bin.from + bin.to) / 2, static_cast<double>(bin.count)},
                 {bin.from, bin.to},
                 ChainChart::tr("Above %1, up to %2\nCount: %3")
                     .arg(time(bin.from), time(bin.to), text::amount(bin.count)),
                 longest == figures.longest.end() ? Link() : Link::toRange(longest->span)});
    }
    for (ChartSeries *series : {&onTime, &late}) {
        if (!series->items.empty())
            chart.series.push_back(std::move(*series));
    }

    Interval values{figures.bins.front().from, figures.bins.back().to};
    chart.marks.push_back({Qt::Vertical, figures.stats.p50, ThemedColour::Text, Qt::SolidLine,
                           ChainChart::tr("median %1").arg(time(figures.stats.p50))});
    // A limit far above every instance would squeeze them into one bar.
    if (most <= values.high + 2 * values.length() && most >= values.low - 2 * values.length()) {
        values = values.united({most, most});
        chart.marks.push_back({Qt::Vertical, most, ThemedColour::Violation, Qt::DashLine,
                               ChainChart::tr("limit %1").arg(time(most))});
    }
    const double room = values.length() / 20;
    chart.x = {{values.low - room, values.high + room}, Unit::Nanoseconds, capture.timeBase};
    chart.y.range = {0, tallest * 1.05};
    return chart;
}

} // namespace cpt
