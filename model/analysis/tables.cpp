#include "model/analysis/tables.h"

#include "model/analysis/lineup.h"

namespace cpt {
namespace {

Figure figure(std::string_view text)
{
    return {std::string(text)};
}

Figure figure(std::int64_t number)
{
    return {number};
}

Figure figure(double number)
{
    return {number};
}

Figure figure(Duration duration)
{
    return {toNs(duration)};
}

Figure figure(Time time)
{
    return {toNs(time)};
}

Figure figure(Count count)
{
    return {static_cast<std::int64_t>(count.value), count.quality};
}

template <typename Value>
Figure figure(const std::optional<Value> &value)
{
    return value ? figure(*value) : Figure{};
}

template <typename... Values>
void append(std::vector<Figure> &row, const Values &...values)
{
    (row.push_back(figure(values)), ...);
}

void appendSpread(std::vector<Figure> &row, const Spread &spread)
{
    if (spread.count > 0)
        append(row, spread.least, spread.mean(), spread.greatest);
    else
        row.resize(row.size() + 3);
}

void addTimingColumns(std::vector<Column> &columns)
{
    columns.insert(columns.end(),
                   {{"priority"},
                    {"load", Unit::Share},
                    {"time_ns", Unit::Nanoseconds},
                    {"jobs", Unit::Amount},
                    {"jobs_left_out", Unit::Amount},
                    {"misses", Unit::Amount}});
    for (const char *key : {"cet_min_ns", "cet_mean_ns", "cet_max_ns", "rt_min_ns", "rt_mean_ns",
                            "rt_max_ns", "deadline_ns"})
        columns.push_back({key, Unit::Nanoseconds});
}

/// The most slices that any counter's total leaves out.
std::int64_t slicesUncounted(const Capture &capture, const Totals &totals)
{
    std::int64_t most = 0;
    for (const CounterId counter : capture.counters.ids()) {
        if (totals.count(counter))
            most = std::max(most, totals.slicesWithout(counter));
    }
    return most;
}

} // namespace

ResultTable entityTable(const Capture &capture, const Statistics &statistics, StatisticsPart part)
{
    const bool timing = part != StatisticsPart::Counters;
    const bool counters = part != StatisticsPart::Timing && !capture.counters.empty();

    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"os_id"}};
    if (timing)
        addTimingColumns(table.columns);
    if (counters) {
        for (const Counter &counter : capture.counters)
            table.columns.push_back({counter.name + "_total", Unit::Amount, counter.name});
        table.columns.push_back({"slices_uncounted", Unit::Amount});
    }

    for (const EntityId id : entityLineup(capture)) {
        const Entity &entity = capture.entities[id];
        const EntityStatistics &own = statistics.entities[id];
        std::vector<Figure> &row = table.rows.emplace_back();
        append(row, entity.name, kEntityKindNames[indexOf(entity.kind)], entity.osId);
        if (timing) {
            append(row, entity.priority, statistics.shareOf(own.totals.time()), own.totals.time(),
                   own.jobs, own.jobsLeftOut, own.misses);
            appendSpread(row, own.cet);
            appendSpread(row, own.rt);
            append(row, entity.deadline);
        }
        if (counters) {
            for (const CounterId counter : capture.counters.ids())
                append(row, own.totals.count(counter));
            append(row, slicesUncounted(capture, own.totals));
        }
    }
    return table;
}

ResultTable loadTable(const Capture &capture, const Statistics &statistics)
{
    ResultTable table;
    table.columns = {{"core"},
                     {"load", Unit::Share},
                     {"busy_ns", Unit::Nanoseconds},
                     {"idle_ns", Unit::Nanoseconds},
                     {"unknown_ns", Unit::Nanoseconds}};
    for (const CoreId core : coreLineup(capture)) {
        const Totals &totals = statistics.cores[core];
        append(table.rows.emplace_back(), capture.cores[core].name,
               totals.slices() > 0 ? statistics.shareOf(totals.busyTime()) : std::nullopt,
               totals.busyTime(), totals.time() - totals.busyTime(),
               statistics.window.length() - totals.time());
        if (statistics.lossy.contains(core))
            table.rows.back()[1].quality = Quality::Ambiguous;
    }
    return table;
}

ResultTable counterList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}, {"bits"}};
    for (const Counter &counter : capture.counters)
        append(table.rows.emplace_back(), counter.name, std::int64_t{counter.bits});
    return table;
}

ResultTable entityList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"kind"},
                     {"os_id"},
                     {"priority"},
                     {"period_ns", Unit::Nanoseconds},
                     {"deadline_ns", Unit::Nanoseconds}};
    for (const EntityId id : entityLineup(capture)) {
        const Entity &entity = capture.entities[id];
        append(table.rows.emplace_back(), entity.name, kEntityKindNames[indexOf(entity.kind)],
               entity.osId, entity.priority, entity.period, entity.deadline);
    }
    return table;
}

ResultTable coreList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}};
    for (const CoreId core : coreLineup(capture))
        append(table.rows.emplace_back(), capture.cores[core].name);
    return table;
}

ResultTable hookCostList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"core"}, {"counter"}, {"hook_cost"}};
    for (const auto &[core, counter, cost] : capture.hookCosts)
        append(table.rows.emplace_back(), capture.cores[core].name,
               counter == CounterId::None ? kTimeBaseNames[indexOf(capture.timeBase)]
                                          : capture.counters[counter].name,
               cost);
    return table;
}

ResultTable channelList(Store &store)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"points", Unit::Amount}};
    for (const ChannelId id : channelLineup(store.capture())) {
        const Channel &channel = store.capture().channels[id];
        append(table.rows.emplace_back(), channel.name, kChannelKindNames[indexOf(channel.kind)],
               store.rowCount(Lane::pointsOf(id)));
    }
    return table;
}

ResultTable problemTable(const Capture &capture,
                         const std::function<std::string(const Problem &)> &describe)
{
    ResultTable table;
    table.columns = {
        {"severity"}, {"code"}, {"count", Unit::Amount}, {"first_ns", Unit::Instant}, {"message"}};
    for (const Problem &problem : capture.problems)
        append(table.rows.emplace_back(), nameOf(severityOf(problem.trouble)),
               codeOf(problem.trouble), problem.count, problem.first, describe(problem));
    return table;
}

ResultTable countsTable(const Capture &capture, const Inspection &item)
{
    ResultTable table;
    table.columns = {{"counter"}};
    std::vector<const Counts *> parts;
    if (item.slice) {
        table.columns.push_back({"slice", Unit::Amount});
        parts.push_back(&item.slice->counts);
    }
    if (item.job && item.job->complete()) {
        table.columns.push_back({"job", Unit::Amount});
        parts.push_back(&item.job->counts);
    }
    if (parts.empty())
        return table;

    for (const CounterId counter : capture.counters.ids()) {
        append(table.rows.emplace_back(), capture.counters[counter].name);
        for (const Counts *counts : parts)
            append(table.rows.back(), (*counts)[counter]);
    }
    return table;
}

} // namespace cpt
