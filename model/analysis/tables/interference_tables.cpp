#include "model/analysis/tables/interference_tables.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/timing/contention.h"

#include <utility>

namespace cpt {
namespace {

std::optional<Duration> meanCet(const JobGroup &group)
{
    return group.jobs > 0 ? std::optional(group.cet / group.jobs) : std::nullopt;
}

std::optional<Measured> meanOf(const JobGroup &group, CounterId id, const Capture &capture)
{
    return group.jobs > 0 ? group.meanOf(capture.formulaOf(id)) : std::nullopt;
}

TableValue inversionOf(const Contention &own, Duration length)
{
    if (own.judged == 0 && length == Duration::zero())
        return {};
    return {toNs(length), own.judged == own.waits ? Quality::Exact : Quality::Ambiguous};
}

TableValue foremost(const Contention::TimeByEntity &times,
                    const IdVector<EntityId, std::string> &labels)
{
    TableValue name;
    Duration most{};
    for (const auto &[entity, time] : times) {
        if (entity != EntityId::None && time > most) {
            name = linked(labels[entity], {entity});
            most = time;
        }
    }
    return name;
}

Link linkTo(ConfiguredStore &store, EntityId waiter, TimeRange wait)
{
    const auto job = store.find<Job>(waiter, wait.start + Duration(1), Direction::Earlier);
    return job && job->span.end >= wait.end ? Link::toJob(waiter, job->span.start)
                                            : Link::toRange(wait);
}

} // namespace

ResultTable preemptionRows(const Preemptions &preemptions, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"preemptions", Unit::Amount},
                     {"jobs_preempted", Unit::Amount},
                     {"preempted_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds}};
    const auto labels = entityLabels(capture);
    for (const EntityId victim : entityDisplayOrder(capture)) {
        const auto &harms = preemptions.victims[victim].byPreemptor;
        std::vector<std::pair<EntityId, Preemptions::Harm>> own(harms.begin(), harms.end());
        std::ranges::stable_sort(own, std::greater(),
                                 [](const auto &each) { return each.second.time; });
        for (const auto &[preemptor, sum] : own) {
            // For an unknown preemptor, the number and lengths of the preemptions are unknown too.
            const bool known = preemptor != EntityId::None;
            append(table.rows.emplace_back(), linkedName(victim, labels),
                   linkedName(preemptor, labels), known ? tableValue(sum.count) : TableValue{},
                   sum.jobs, sum.time,
                   known ? linked(sum.longest, Link::toJob(victim, sum.longestIn)) : TableValue{});
        }
    }
    return table;
}

ResultTable preemptionCostRows(const Preemptions &preemptions, const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},
                     {"preemptor"},
                     {"jobs_compared", Unit::Amount},
                     {"cet_mean_ns", Unit::Nanoseconds},
                     {"extra_cet_ns", Unit::Nanoseconds}};
    std::vector<Metric> counters = Metric::allOf(capture);
    std::erase_if(counters, [](Metric metric) { return metric.isTiming(); });
    for (const Metric counter : counters)
        table.columns.push_back({.key = counter.name(capture) + "_mean",
                                 .unit = counter.unit(capture),
                                 .counter = counter.name(capture)});

    const auto labels = entityLabels(capture);
    for (const EntityId victim : entityDisplayOrder(capture)) {
        const Preemptions::Victim &own = preemptions.victims[victim];
        const auto addRow = [&](const TableValue &preemptor, const JobGroup &group) {
            const bool compares = own.undisturbed.jobs > 0 && &group != &own.undisturbed;
            std::vector<TableValue> &row = table.rows.emplace_back();
            append(row, linkedName(victim, labels), preemptor, group.jobs, meanCet(group),
                   compares ? tableValue(*meanCet(group) - *meanCet(own.undisturbed))
                            : TableValue{});
            for (const Metric counter : counters)
                row.push_back(
                    counter.tableValue(meanOf(group, counter.counter(), capture), capture));
        };
        bool isFirst = true;
        for (const auto &[preemptor, harm] : own.byPreemptor) {
            if (harm.comparable.jobs == 0)
                continue;
            if (std::exchange(isFirst, false))
                addRow(tableValue(kNoEntity), own.undisturbed);
            addRow(linkedName(preemptor, labels), harm.comparable);
        }
    }
    return table;
}

ResultTable preemptionTable(AnalysisContext &context)
{
    return preemptionRows(context.preemptions(), context.capture());
}

ResultTable preemptionCostTable(AnalysisContext &context)
{
    return preemptionCostRows(context.preemptions(), context.capture());
}

ResultTable mutexTable(AnalysisContext &context)
{
    const Capture &capture = context.capture();
    ResultTable table;
    table.columns = {{"mutex"},
                     {"waiter"},
                     {"waits", Unit::Amount},
                     {"waits_left_out", Unit::Amount},
                     {"waited_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds},
                     {"holder"},
                     {"holder_ran_ns", Unit::Nanoseconds},
                     {"holder_kept_off_ns", Unit::Nanoseconds},
                     {"kept_off_by"},
                     {"kind"}};
    const auto labels = entityLabels(capture);
    const auto locks = objectLabels(capture);
    for (const auto &[key, own] : surveyContention(context.store(), context.range())) {
        const auto &[mutex, waiter] = key;
        Duration keptOff{};
        for (const auto &[usurper, time] : own.usurpers)
            accumulate(keptOff, time);
        append(table.rows.emplace_back(), linked(locks[mutex], Link::toObject(mutex)),
               linked(labels[waiter], {waiter}), own.waits, own.leftOut, own.time,
               own.waits > 0
                   ? linked(own.longest.length(), linkTo(context.store(), waiter, own.longest))
                   : TableValue{},
               foremost(own.holders, labels), inversionOf(own, own.holderRan),
               inversionOf(own, keptOff), foremost(own.usurpers, labels),
               kObjectKindNames[indexOf(capture.objects[mutex].kind)]);
    }
    return table;
}

} // namespace cpt
