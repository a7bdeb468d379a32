#include "model/analysis/tables/statistics_tables.h"

#include "model/analysis/query/lineup.h"
#include "model/analysis/query/parallel.h"
#include "model/analysis/tables/figures.h"
#include "model/analysis/timing/load.h"

namespace cpt {
namespace {

using Row = std::vector<Figure>;

/// One of a spread's figures; an extreme leads to its job.
class SpreadFigures {
public:
    SpreadFigures(const Capture &capture, EntityId entity, Metric metric, const Spread &spread)
        : m_capture(capture), m_entity(entity), m_metric(metric), m_spread(spread)
    {
    }

    Figure least() const
    {
        return linked(of(m_spread.least, m_spread.quality),
                      Link::toJob(m_entity, m_spread.leastAt));
    }
    Figure greatest() const
    {
        return linked(of(m_spread.greatest, m_spread.quality),
                      Link::toJob(m_entity, m_spread.greatestAt));
    }
    Figure mean() const { return m_spread.mean ? of(*m_spread.mean, m_spread.quality) : Figure{}; }
    Figure deviation() const
    {
        return of(m_spread.deviation, std::min(m_spread.quality, Quality::Inferred));
    }
    Figure percentile(double Spread::*which) const
    {
        return of(m_spread.*which, m_spread.percentileQuality());
    }

private:
    Figure of(double value, Quality quality) const
    {
        return m_spread.count > 0 ? m_metric.figure(Measured{value, quality}, m_capture) : Figure{};
    }

    const Capture &m_capture;
    EntityId m_entity;
    Metric m_metric;
    const Spread &m_spread;
};

/// A table whose rows start with the name, kind and number of each entity.
ResultTable byEntity(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"os_id"}};
    for (const EntityId id : entityLineup(capture)) {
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
    for (const EntityId id : entityLineup(capture)) {
        const Entity &entity = capture.entities[id];
        const EntityStatistics &own = statistics.entities[id];
        Figure misses = figure(own.misses);
        misses.violation = own.misses > 0;
        if (const std::optional<Time> slowest = own.slowestJob(); slowest && own.misses > 0)
            misses.link = Link::toJob(id, *slowest);
        append(*row, entity.priority, statistics.shareOf(own.totals.time()), own.totals.time(),
               own.jobs, own.jobsLeftOut, misses);
        for (const Parameter parameter : {Parameter::Cet, Parameter::Rt}) {
            const SpreadFigures spread(capture, id, parameter, own[parameter]);
            append(*row, spread.least(), spread.mean(), spread.greatest());
        }
        append(*row++, entity.deadline,
               entity.kind == EntityKind::Task ? figure(own.migrations) : Figure{});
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
    std::int64_t uncounted = 0; // the most slices that any total leaves out
    for (const CounterId id : counters) {
        if (isDerived(id)) {
            append(row, Metric(id).figure(totalOf(capture, id, totals), capture));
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
    for (const EntityId id : entityLineup(capture))
        appendCounters(*row++, capture, counters, statistics.entities[id].totals);
}

ResultTable spreadTable(Subject &subject, bool timing)
{
    const Capture &capture = subject.capture();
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
    for (const EntityId id : entityLineup(capture)) {
        const EntityStatistics &own = subject.statistics().entities[id];
        for (const auto &[metric, spread] : own.spreads) {
            if (metric.isTiming() != timing)
                continue;
            const SpreadFigures figures(capture, id, metric, spread);
            append(table.rows.emplace_back(), linked(labels[id], {id}),
                   kEntityKindNames[indexOf(capture.entities[id].kind)], metric.name(capture),
                   spread.count, own.jobs + own.jobsLeftOut - spread.count, figures.least(),
                   figures.mean(), figures.percentile(&Spread::p50),
                   figures.percentile(&Spread::p90), figures.percentile(&Spread::p99),
                   figures.greatest(), figures.deviation(),
                   linked(spread.greatestAt, Link::toJob(id, spread.greatestAt)),
                   nameOf(spread.percentileQuality()));
        }
    }
    return table;
}

/// Where a core's state is unknown for a while, its load is a lower bound.
Figure loadOf(Store &store, CoreId core, TimeRange range, Duration busy)
{
    const double load = static_cast<double>(toNs(busy)) / static_cast<double>(toNs(range.length()));
    return {load, store.hasRows(Lane::lossesOn(core), range) ? Quality::Ambiguous : Quality::Exact};
}

} // namespace

ResultTable taskTable(Subject &subject)
{
    ResultTable table = byEntity(subject.capture());
    addTiming(table, subject.capture(), subject.summary());
    return table;
}

ResultTable counterTable(Subject &subject)
{
    ResultTable table = byEntity(subject.capture());
    addCounters(table, subject.capture(), subject.summary());
    return table;
}

ResultTable entityTable(Subject &subject)
{
    ResultTable table = taskTable(subject);
    addCounters(table, subject.capture(), subject.summary());
    return table;
}

ResultTable timingTable(Subject &subject)
{
    return spreadTable(subject, true);
}

ResultTable jobCounterTable(Subject &subject)
{
    return spreadTable(subject, false);
}

ResultTable loadTable(Subject &subject)
{
    const Capture &capture = subject.capture();
    Store &store = subject.store();
    const TimeRange window = subject.range().clampedTo(capture.span);
    ResultTable table;
    table.columns = {{"core"},
                     {"load", Unit::Share},
                     {"busy_ns", Unit::Nanoseconds},
                     {"idle_ns", Unit::Nanoseconds},
                     {"unknown_ns", Unit::Nanoseconds},
                     {"peak_load", Unit::Share},
                     {"peak_window_ns", Unit::Nanoseconds},
                     {"peak_at_ns", Unit::Instant}};
    const auto peaks = inParallel(store, capture.cores.size(), [&](Store &own, std::size_t core) {
        return peakLoad(own, static_cast<CoreId>(core), window, loadWindowFor(capture, window));
    });
    for (const CoreId core : coreLineup(capture)) {
        const Totals totals = store.totals(Lane::slicesOn(core), subject.range());
        const std::optional<PeakLoad> &peak = peaks[indexOf(core)];
        const Figure load = peak ? loadOf(store, core, window, totals.busyTime()) : Figure{};
        Row &row = table.rows.emplace_back();
        append(row, capture.cores[core].name, load, totals.busyTime(),
               totals.time() - totals.busyTime(), window.length() - totals.time());
        if (peak)
            append(row, linked(Figure{peak->load(), load.quality}, Link::toRange(peak->window)),
                   peak->window.length(), linked(peak->window.start, Link::toRange(peak->window)));
        row.resize(table.columns.size());
    }
    return table;
}

ResultTable coreCounterTable(Subject &subject)
{
    const Capture &capture = subject.capture();
    ResultTable table;
    table.columns = {{"core"}};
    addCounterColumns(table, capture, capture.allCounters());
    Totals all;
    for (const CoreId core : coreLineup(capture)) {
        const Totals totals = subject.store().totals(Lane::slicesOn(core), subject.range());
        appendCounters(table.rows.emplace_back(Row{figure(capture.cores[core].name)}), capture,
                       capture.allCounters(), totals);
        all += totals;
    }
    if (capture.cores.size() > 1)
        appendCounters(table.rows.emplace_back(Row{figure(std::string("*"))}), capture,
                       capture.allCounters(), all);
    return table;
}

ResultTable loadHistoryTable(Subject &subject)
{
    constexpr std::int64_t mostStretches = 50;
    const Capture &capture = subject.capture();
    ResultTable table;
    table.columns = {{"from_ns", Unit::Instant}, {"to_ns", Unit::Instant}};
    for (const CoreId core : coreLineup(capture))
        table.columns.push_back(
            {.key = capture.cores[core].name, .unit = Unit::Share, .verbatim = true});
    for (const TimeRange stretch :
         roundStretches(subject.range().clampedTo(capture.span), mostStretches)) {
        Row &row = table.rows.emplace_back();
        append(row, linked(stretch.start, Link::toRange(stretch)), stretch.end);
        for (const CoreId core : coreLineup(capture)) {
            const Totals totals = subject.store().totals(Lane::slicesOn(core), stretch);
            append(row,
                   totals.time() > Duration::zero()
                       ? loadOf(subject.store(), core, stretch, totals.busyTime())
                       : Figure{});
        }
    }
    return table;
}

} // namespace cpt
