#include "model/analysis/tables/chain_tables.h"

#include "model/analysis/query/table_values.h"
#include "model/analysis/tables/explanation_tables.h"

namespace cpt {
namespace {

constexpr std::array kChainStatistics{"min", "mean", "p50", "p90", "p99", "max"};

void appendChainStatistics(std::vector<TableValue> &row, const ChainFigures &figures)
{
    const SummaryStats &stats = figures.stats;
    const Quality ranked = stats.percentileQuality();
    for (const Measured value : {Measured{stats.least},
                                 {stats.mean.value_or(0)},
                                 {stats.p50, ranked},
                                 {stats.p90, ranked},
                                 {stats.p99, ranked},
                                 {stats.greatest}})
        row.push_back(stats.count > 0 ? figureIn(Unit::Nanoseconds, value) : TableValue{});
    if (stats.count > 0)
        row.back().link = Link::toRange(figures.longest.front().span);
    row.back().violation = figures.late > 0;
}

constexpr std::size_t kFirstPartColumn = 2;

} // namespace

ResultTable chainTable(std::span<const ChainResult> chains)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"steps"},
                     {"communication"},
                     {"instances", Unit::Amount},
                     {"lost", Unit::Amount},
                     {"reused", Unit::Amount},
                     {"left_out", Unit::Amount}};
    for (const std::string_view metric : kChainMetricNames) {
        for (const char *statistic : kChainStatistics)
            table.columns.push_back(
                {std::string(metric) + '_' + statistic + "_ns", Unit::Nanoseconds});
        table.columns.push_back({std::string(metric) + "_late", Unit::Amount});
    }
    table.columns.push_back({"obstacle"});

    for (const ChainResult &chain : chains) {
        const auto ifPlanned = [&](std::int64_t count) {
            return chain.plan.obstacle == Obstacle::None ? tableValue(count) : TableValue{};
        };
        const auto ifMeasured = [&](std::int64_t count) {
            return chain.instances() > 0 ? tableValue(count) : TableValue{};
        };
        const Communication communication = chain.plan.communication();
        const bool isMixed =
            communication == Communication::Auto && chain.plan.obstacle == Obstacle::None;
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, chain.rule.name, joinSteps(chain.rule.steps),
               isMixed ? std::string_view("mixed") : kCommunicationNames[indexOf(communication)],
               ifPlanned(chain.instances()), ifMeasured(chain.lost), ifMeasured(chain.reused),
               ifPlanned(chain.leftOut));
        for (const ChainMetric metric : kChainMetrics) {
            appendChainStatistics(row, chain[metric]);
            append(row, chain[metric].isJudged ? ifMeasured(chain[metric].late) : TableValue{});
        }
        append(row, unlessEmpty(kObstacleNames[indexOf(chain.obstacle())]));
    }
    return table;
}

ResultTable chainFigureTable(const ChainResult &chain)
{
    ResultTable table;
    table.columns = {{"metric"}};
    for (const char *statistic : kChainStatistics)
        table.columns.push_back({statistic, Unit::Nanoseconds});
    table.columns.insert(table.columns.end(),
                         {{"at_most", Unit::Nanoseconds}, {"late", Unit::Amount}});
    for (const ChainMetric metric : kChainMetrics) {
        const ChainFigures &figures = chain[metric];
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, kChainMetricNames[indexOf(metric)]);
        appendChainStatistics(row, figures);
        append(
            row, figures.isJudged ? tableValue(chain.rule.limits[indexOf(metric)]) : TableValue{},
            figures.isJudged && figures.stats.count > 0 ? tableValue(figures.late) : TableValue{});
        row.back().violation = figures.late > 0;
    }
    return forPeople(std::move(table));
}

ResultTable longestTable(const ChainResult &chain, ChainMetric metric)
{
    ResultTable table;
    table.columns = {{"from_ns", Unit::Instant},
                     {"instance_ns", Unit::Nanoseconds},
                     {"late_ns", Unit::Nanoseconds}};
    const Duration limit =
        chain[metric].isJudged ? chain.rule.limits[indexOf(metric)].value_or(kNever) : kNever;
    for (const ChainInstance &instance : chain[metric].longest) {
        const Duration length = instance.span.length();
        append(table.rows.emplace_back(), instance.span.start, length,
               length > limit ? tableValue(length - limit) : TableValue{});
        table.rows.back().back().violation = length > limit;
    }
    return forPeople(std::move(table));
}

ResultTable chainBinTable(std::span<const ChainResult> chains)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"metric"},
                     {"above_ns", Unit::Nanoseconds},
                     {"to_ns", Unit::Nanoseconds},
                     {"count", Unit::Amount}};
    for (const ChainResult &chain : chains) {
        for (const ChainMetric metric : kChainMetrics) {
            for (const ChainFigures::Bin &bin : chain[metric].bins) {
                if (bin.count > 0)
                    append(table.rows.emplace_back(), chain.rule.name,
                           kChainMetricNames[indexOf(metric)],
                           figureIn(Unit::Nanoseconds, Measured{bin.from}),
                           figureIn(Unit::Nanoseconds, Measured{bin.to}), bin.count);
            }
        }
    }
    return table;
}

ResultTable hopTable(const ChainExplanation &explanation, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"step"}, {"from_ns", Unit::Instant}};
    for (const std::string_view part : kHopPartNames)
        table.columns.push_back({std::string(part) + "_time_ns", Unit::Nanoseconds});
    for (const char *key : {"hop_ns", "typical_hop_ns"})
        table.columns.push_back({key, Unit::Nanoseconds});
    for (const Counter &counter : capture.counters)
        table.columns.push_back({counter.name, Unit::Amount, counter.name});

    const auto labels = entityLabels(capture);
    const bool isLate = explanation.limit && explanation.span.length() > *explanation.limit;
    for (std::size_t index = 0; index < explanation.hops.size(); ++index) {
        const Hop &hop = explanation.hops[index];
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, linked(labels[hop.entity], Link::toJob(hop.entity, hop.job.span.start)),
               hop.span.start);
        for (const Duration part : hop.parts)
            append(row, part);
        append(row, hop.span.length(),
               explanation.typical.empty() ? TableValue{}
                                           : tableValue(explanation.typical[index].span.length()));
        for (const CounterId counter : capture.counters.ids())
            append(row,
                   hop.totals.slicesWithout(counter) > 0 ? std::nullopt
                                                         : hop.totals.count(counter));
    }
    for (const ChainExplanation::Excess &excess : explanation.excesses)
        table.rows[excess.hop][kFirstPartColumn + indexOf(excess.part)].violation = isLate;
    return table;
}

ResultTable hopTableForPeople(const ChainExplanation &explanation, const Capture &capture)
{
    ResultTable table = hopTable(explanation, capture);
    std::vector<TableValue> sums(table.columns.size());
    sums.front() = tableValue(kAllSteps);
    for (std::size_t column = 1; column < table.columns.size(); ++column) {
        std::int64_t sum = 0;
        for (const std::vector<TableValue> &row : table.rows) {
            const auto *ns = std::get_if<std::int64_t>(&row[column].value);
            sum += ns && table.columns[column].unit == Unit::Nanoseconds ? *ns : 0;
        }
        if (sum > 0)
            sums[column] = tableValue(sum);
        for (std::vector<TableValue> &row : table.rows) {
            if (sum == 0 && table.columns[column].counter.empty())
                row[column] = {};
        }
    }
    table.rows.push_back(std::move(sums));
    return forPeople(std::move(table));
}

} // namespace cpt
