#include "widgets/charts/chart_comparison.h"

#include "model/text/numbers.h"
#include "widgets/charts/chart_builder.h"
#include "widgets/charts/chart_draft.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct ChartComparison {
    Q_DECLARE_TR_FUNCTIONS(ChartComparison)
};

EntityId namesakeOf(const Entity &entity, const Capture &capture)
{
    for (const EntityId id : capture.entities.ids()) {
        if (capture.entities[id].name == entity.name && capture.entities[id].kind == entity.kind)
            return id;
    }
    return EntityId::None;
}

std::optional<Metric> namesakeOf(Metric metric, const Capture &own, const Capture &other)
{
    if (metric.isTiming())
        return metric;
    const CounterId counter = other.counterNamed(metric.name(own));
    return counter == CounterId::None ? std::nullopt : std::optional<Metric>(counter);
}

/// Moves each row of `second` to the row of the same name in `first`, and unmatched rows below.
void shareRows(ChartContent &first, ChartContent &second)
{
    QStringList rows = first.y.rows;
    std::vector<bool> taken(static_cast<std::size_t>(rows.size()));
    const std::optional<int> stressed = second.stressedRow;
    for (int own = 0; own < second.y.rows.size(); ++own) {
        qsizetype row = rows.indexOf(second.y.rows[own]);
        while (row >= 0 && taken[static_cast<std::size_t>(row)])
            row = rows.indexOf(second.y.rows[own], row + 1);
        if (row < 0) {
            row = rows.size();
            rows << second.y.rows[own];
            taken.push_back(true);
        }
        taken[static_cast<std::size_t>(row)] = true;
        second.series[static_cast<std::size_t>(own)].items.front().at.setY(static_cast<double>(row)
                                                                           + 0.5);
        if (stressed == own)
            second.stressedRow = static_cast<int>(row);
    }
    first.y.rows = second.y.rows = rows;
    first.y.range = {0, static_cast<double>(rows.size())};
}

} // namespace

std::variant<ChartRequest, ChartContent> counterpartOf(const ChartContent &built,
                                                       const Capture &own, const Capture &other)
{
    ChartRequest request = built.request;
    const auto lacking = [&](const std::string &name) {
        return ChartContent{
            .request = {.kind = request.kind},
            .title = built.title,
            .source = ChartDraft::sourceOf(other),
            .whyEmpty = ChartComparison::tr("This capture has no \"%1\".").arg(text::from(name))};
    };
    request.range = TimeRange::all();
    if (request.signal != ChannelId::None) {
        const std::string &name = own.channels[request.signal].name;
        for (const ChannelId id : other.channels.ids()) {
            request.signal = id;
            if (other.channels[id].name == name && other.channels[id].kind == ChannelKind::Value)
                return request;
        }
        return lacking(name);
    }
    for (EntityId &id : request.others)
        id = namesakeOf(own.entities[id], other);
    std::erase(request.others, EntityId::None);
    if (own.entities.contains(request.entity)) {
        request.entity = namesakeOf(own.entities[request.entity], other);
        if (request.entity == EntityId::None && request.kind != ChartKind::AcrossTasks)
            return lacking(own.entities[built.request.entity].name);
    }
    const Metric metric = request.metric.value_or(Parameter::Cet);
    request.metric = namesakeOf(metric, own, other);
    if (!request.metric)
        return lacking(metric.name(own));
    const std::optional<Metric> against = namesakeOf(request.against, own, other);
    if (!against && request.kind == ChartKind::Scatter)
        return lacking(request.against.name(own));
    request.against = against.value_or(Parameter::Cet);
    return request;
}

std::optional<ChartWindow> commonBins(const ChartContent &first, const ChartContent &second)
{
    if (first.request.kind != ChartKind::Histogram || first.request.zoom
        || !first.whyEmpty.isEmpty() || !second.whyEmpty.isEmpty()
        || first.x.scale.base != second.x.scale.base)
        return std::nullopt;
    return ChartWindow{first.x.range.united(second.x.range), {}};
}

void shareAxes(ChartContent &first, ChartContent &second)
{
    // Ticks of an unknown clock and nanoseconds have no common scale.
    if (!first.whyEmpty.isEmpty() || !second.whyEmpty.isEmpty()
        || first.x.scale.base != second.x.scale.base)
        return;
    if (!first.y.rows.empty())
        shareRows(first, second);
    first.x.range = second.x.range = first.x.range.united(second.x.range);
    first.y.range = second.y.range = first.y.range.united(second.y.range);
}

void nameCaptures(ChartContent &first, ChartContent &second)
{
    for (ChartContent *chart : {&first, &second})
        chart->title = ChartComparison::tr("%1 in %2").arg(chart->title, chart->source);
}

std::pair<ChartContent, ChartContent>
buildComparedCharts(ConfiguredStore &own, ConfiguredStore &other, const ChartRequest &request)
{
    ChartContent first = buildChart(own, request);
    auto counterpart = counterpartOf(first, own.capture(), other.capture());
    auto *wanted = std::get_if<ChartRequest>(&counterpart);
    ChartContent second = wanted ? buildChart(other, *wanted) : std::get<ChartContent>(counterpart);
    if (const std::optional<ChartWindow> bins = commonBins(first, second)) {
        ChartRequest again = request;
        again.zoom = bins;
        return buildComparedCharts(own, other, again);
    }
    shareAxes(first, second);
    nameCaptures(first, second);
    return {std::move(first), std::move(second)};
}

} // namespace cpt
