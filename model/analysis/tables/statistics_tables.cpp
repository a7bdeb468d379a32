#include "model/analysis/tables/statistics_tables.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/timing/load.h"
#include "model/analysis/timing/net_times.h"

namespace cpt {
namespace {

using Row = std::vector<TableValue>;

/// Makes table values of a SummaryStats. An extreme links to its job.
class SummaryValues {
public:
    SummaryValues(const Capture &capture, EntityId entity, Metric metric, const SummaryStats &stats)
        : m_capture(capture), m_entity(entity), m_metric(metric), m_stats(stats)
    {
    }

    TableValue least() const
    {
        return linked(of(m_stats.least, m_stats.quality), Link::toJob(m_entity, m_stats.leastAt));
    }
    TableValue greatest() const
    {
        return linked(of(m_stats.greatest, m_stats.quality),
                      Link::toJob(m_entity, m_stats.greatestAt));
    }
    TableValue mean() const
    {
        return m_stats.mean ? of(*m_stats.mean, m_stats.quality) : TableValue{};
    }
    TableValue deviation() const
    {
        return of(m_stats.deviation, std::min(m_stats.quality, Quality::Inferred));
    }
    TableValue percentile(double SummaryStats::*which) const
    {
        return of(m_stats.*which, m_stats.percentileQuality());
    }

private:
    TableValue of(double value, Quality quality) const
    {
        return m_stats.count > 0 ? m_metric.tableValue(Measured{value, quality}, m_capture)
                                 : TableValue{};
    }

    const Capture &m_capture;
    EntityId m_entity;
    Metric m_metric;
    const SummaryStats &m_stats;
};

/// Returns a table whose rows start with the name, kind and OS id of each entity.
ResultTable byEntity(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"os_id"}};
    for (const EntityId id : entityDisplayOrder(capture)) {
        const Entity &entity = capture.entities[id];
        append(table.rows.emplace_back(), linked(entity.name, {id}),
               kEntityKindNames[indexOf(entity.kind)], entity.osId);
    }
    return table;
}

void addTiming(ResultTable &table, const Capture &capture, const Statistics &statistics)
{
    table.columns.insert(table.columns.end(),
                         {{"priority"},
                          {"load", Unit::Share},
                          {"time_ns", Unit::Nanoseconds},
                          {"jobs", Unit::Amount},
                          {"jobs_left_out", Unit::Amount},
                          {"misses", Unit::Amount}});
    for (const char *key : {"cet_min_ns", "cet_mean_ns", "cet_max_ns", "rt_min_ns", "rt_mean_ns",
                            "rt_max_ns", "deadline_ns"})
        table.columns.push_back({key, Unit::Nanoseconds});
    table.columns.push_back({"migrations", Unit::Amount});

    auto row = table.rows.begin();
    for (const EntityId id : entityDisplayOrder(capture)) {
        const Entity &entity = capture.entities[id];
        const EntityStatistics &own = statistics.entities[id];
        TableValue misses = tableValue(own.misses);
        misses.violation = own.misses > 0;
        if (const std::optional<Time> slowest = own.slowestJob(); slowest && own.misses > 0)
            misses.link = Link::toJob(id, *slowest);
        TableValue load = tableValue(statistics.shareOf(own.totals.time()));
        load.quality = statistics.qualityOfLoad();
        append(*row, entity.priority, load, own.totals.time(), own.jobs, own.jobsLeftOut, misses);
        for (const Parameter parameter : {Parameter::Cet, Parameter::Rt}) {
            const SummaryValues stats(capture, id, parameter, own[parameter]);
            append(*row, stats.least(), stats.mean(), stats.greatest());
        }
        append(*row++, entity.deadline,
               entity.kind == EntityKind::Task ? tableValue(own.migrations) : TableValue{});
    }
}

void addCounterColumns(ResultTable &table, const Capture &capture,
                       const std::vector<CounterId> &counters)
{
    for (const CounterId id : counters) {
        const std::string &name = capture.counterName(id);
        table.columns.push_back({.key = name + "_total",
                                 .unit = Metric(id).unit(capture),
                                 .counter = name,
                                 .formula = isDerived(id) ? capture.derivedCounter(id).text : ""});
    }
    table.columns.push_back({"slices_uncounted", Unit::Amount});
}

void appendCounters(Row &row, const Capture &capture, const std::vector<CounterId> &counters,
                    const Totals &totals)
{
    std::int64_t uncounted = 0; // The most slices that any total leaves out.
    for (const CounterId id : counters) {
        if (isDerived(id)) {
            append(row, Metric(id).tableValue(totalOf(capture, id, totals), capture));
            continue;
        }
        append(row, totals.count(id));
        uncounted = std::max(uncounted, totals.count(id) ? totals.slicesWithout(id) : 0);
    }
    append(row, uncounted);
}

void addCounters(ResultTable &table, const Capture &capture, const Statistics &statistics)
{
    std::vector<CounterId> counters = capture.allCounters();
    std::erase_if(counters, [&](CounterId id) {
        return isDerived(id) && !capture.derivedCounter(id).perEntity;
    });
    if (counters.empty())
        return;
    addCounterColumns(table, capture, counters);
    auto row = table.rows.begin();
    for (const EntityId id : entityDisplayOrder(capture))
        appendCounters(*row++, capture, counters, statistics.entities[id].totals);
}

ResultTable summaryTable(AnalysisContext &context, bool timing)
{
    const Capture &capture = context.capture();
    const std::string suffix = timing ? "_ns" : "";
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {timing ? "parameter" : "counter"},
                     {"jobs", Unit::Amount},
                     {"jobs_left_out", Unit::Amount}};
    for (const char *key : {"min", "mean", "p50", "p90", "p99", "max", "stddev"})
        table.columns.push_back({key + suffix, timing ? Unit::Nanoseconds : Unit::Amount});
    table.columns.insert(table.columns.end(), {{"max_at_ns", Unit::Instant}, {"quality"}});

    const auto labels = entityLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const EntityStatistics &own = context.statistics().entities[id];
        for (const auto &[metric, stats] : own.summaries) {
            if (metric.isTiming() != timing)
                continue;
            const SummaryValues figures(capture, id, metric, stats);
            append(table.rows.emplace_back(), linked(labels[id], {id}),
                   kEntityKindNames[indexOf(capture.entities[id].kind)], metric.name(capture),
                   stats.count, own.jobs + own.jobsLeftOut - stats.count, figures.least(),
                   figures.mean(), figures.percentile(&SummaryStats::p50),
                   figures.percentile(&SummaryStats::p90), figures.percentile(&SummaryStats::p99),
                   figures.greatest(), figures.deviation(),
                   linked(stats.greatestAt, Link::toJob(id, stats.greatestAt)),
                   nameOf(stats.percentileQuality()));
        }
    }
    return table;
}

/// Where a core's state is unknown for a while, its load is a lower bound.
TableValue loadOf(ConfiguredStore &store, CoreId core, TimeRange range, const Totals &totals)
{
    const double load =
        static_cast<double>(toNs(totals.busyTime())) / static_cast<double>(toNs(range.length()));
    const bool isBound =
        store.hasRows(Lane::lossesOn(core), range) || isPartlyUnseen(totals.time(), range);
    return {load, isBound ? Quality::Ambiguous : Quality::Exact};
}

} // namespace

ResultTable taskTable(AnalysisContext &context)
{
    ResultTable table = byEntity(context.capture());
    addTiming(table, context.capture(), context.summary());
    return table;
}

ResultTable counterTable(AnalysisContext &context)
{
    ResultTable table = byEntity(context.capture());
    addCounters(table, context.capture(), context.summary());
    return table;
}

ResultTable entityTable(AnalysisContext &context)
{
    ResultTable table = taskTable(context);
    addCounters(table, context.capture(), context.summary());
    return table;
}

ResultTable timingTable(AnalysisContext &context)
{
    return summaryTable(context, true);
}

ResultTable jobCounterTable(AnalysisContext &context)
{
    return summaryTable(context, false);
}

ResultTable entityPageTable(const Capture &capture, EntityId id, const EntityStatistics &own)
{
    ResultTable table;
    table.columns = {{"metric"}};
    for (const char *key : {"min", "p50", "p99", "max"})
        table.columns.push_back({key, Unit::Amount});
    for (const auto &[metric, stats] : own.summaries) {
        const SummaryValues figures(capture, id, metric, stats);
        append(table.rows.emplace_back(), metric.name(capture), figures.least(),
               figures.percentile(&SummaryStats::p50), figures.percentile(&SummaryStats::p99),
               figures.greatest());
    }
    return table;
}

ResultTable loadTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    ConfiguredStore &store = context.store();
    const TimeRange window = context.range().clampedTo(capture.span);
    ResultTable table;
    table.columns = {{"core"},
                     {"load", Unit::Share},
                     {"busy_ns", Unit::Nanoseconds},
                     {"idle_ns", Unit::Nanoseconds},
                     {"unknown_ns", Unit::Nanoseconds},
                     {"peak_load", Unit::Share},
                     {"peak_window_ns", Unit::Nanoseconds},
                     {"peak_at_ns", Unit::Instant}};
    const auto peaks =
        inParallel(store, capture.cores.size(), [&](ConfiguredStore &own, std::size_t core) {
            return peakLoad(own, static_cast<CoreId>(core), window, loadWindowFor(capture, window));
        });
    for (const CoreId core : coreDisplayOrder(capture)) {
        const Totals totals = store.totals(Lane::slicesOn(core), context.range());
        const std::optional<PeakLoad> &peak = peaks[indexOf(core)];
        const TableValue load = peak ? loadOf(store, core, window, totals) : TableValue{};
        Row &row = table.rows.emplace_back();
        append(row, capture.cores[core].name, load, totals.busyTime(),
               totals.time() - totals.busyTime(), window.length() - totals.time());
        if (peak)
            append(row, linked(TableValue{peak->load(), load.quality}, Link::toRange(peak->window)),
                   peak->window.length(), linked(peak->window.start, Link::toRange(peak->window)));
        row.resize(table.columns.size());
    }
    return table;
}

ResultTable coreCounterTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    ResultTable table;
    table.columns = {{"core"}};
    addCounterColumns(table, capture, capture.allCounters());
    Totals all;
    for (const CoreId core : coreDisplayOrder(capture)) {
        const Totals totals = context.store().totals(Lane::slicesOn(core), context.range());
        appendCounters(table.rows.emplace_back(Row{tableValue(capture.cores[core].name)}), capture,
                       capture.allCounters(), totals);
        all += totals;
    }
    if (capture.cores.size() > 1)
        appendCounters(table.rows.emplace_back(Row{tableValue(std::string("*"))}), capture,
                       capture.allCounters(), all);
    return table;
}

ResultTable loadHistoryTable(AnalysisContext &context)
{
    constexpr std::int64_t mostStretches = 50;
    const Capture &capture = context.capture();
    ResultTable table;
    table.columns = {{"from_ns", Unit::Instant}, {"to_ns", Unit::Instant}};
    for (const CoreId core : coreDisplayOrder(capture))
        table.columns.push_back(
            {.key = capture.cores[core].name, .unit = Unit::Share, .verbatim = true});
    for (const TimeRange stretch :
         roundStretches(context.range().clampedTo(capture.span), mostStretches)) {
        Row &row = table.rows.emplace_back();
        append(row, linked(stretch.start, Link::toRange(stretch)), stretch.end);
        for (const CoreId core : coreDisplayOrder(capture)) {
            const Totals totals = context.store().totals(Lane::slicesOn(core), stretch);
            append(row,
                   totals.time() > Duration::zero() ? loadOf(context.store(), core, stretch, totals)
                                                    : TableValue{});
        }
    }
    return table;
}

ResultTable overheadTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {"measured_ns", Unit::Nanoseconds},
                     {"overhead_ns", Unit::Nanoseconds},
                     {"net_ns", Unit::Nanoseconds},
                     {"glitches", Unit::Amount},
                     {"clamps", Unit::Amount}};
    const auto labels = entityLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const Duration measured =
            context.store().totals(Lane::slicesOf(id), context.range()).time();
        const Overhead overhead = NetTimes(context.store()).overheadOf(id, context.range());
        append(table.rows.emplace_back(), linked(labels[id], {id}),
               kEntityKindNames[indexOf(capture.entities[id].kind)], measured, overhead.time,
               measured - overhead.time, overhead.glitches, overhead.clamps);
    }
    return table;
}

} // namespace cpt
