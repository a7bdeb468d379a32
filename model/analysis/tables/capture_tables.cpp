#include "model/analysis/tables/capture_tables.h"

#include "model/analysis/listing/event_text.h"
#include "model/analysis/listing/point_fields.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/core/stand_ins.h"

namespace cpt {

ResultTable counterList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}, {"bits"}, {"formula"}};
    for (const Counter &counter : capture.counters)
        append(table.rows.emplace_back(), counter.name, std::int64_t{counter.bits}, TableValue{});
    for (const DerivedCounter &counter : capture.derived)
        append(table.rows.emplace_back(), counter.name, TableValue{}, counter.text);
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
    const bool hasProcesses = std::ranges::any_of(
        capture.entities, [](const Entity &each) { return each.processId.has_value(); });
    if (hasProcesses)
        table.columns.insert(table.columns.end(), {{"process_id"}, {"process_name"}});
    for (const EntityId id : entityDisplayOrder(capture)) {
        const Entity &entity = capture.entities[id];
        append(table.rows.emplace_back(), entity.name, kEntityKindNames[indexOf(entity.kind)],
               entity.osId, entity.priority, entity.period, entity.deadline);
        if (hasProcesses)
            append(table.rows.back(), entity.processId, unlessEmpty(entity.processName));
    }
    return table;
}

ResultTable jobRuleList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"},   {"job_rule"}, {"period_ns", Unit::Nanoseconds},
                     {"object"}, {"runnable"}, {"why"}};
    const auto entities = entityLabels(capture);
    const auto objects = objectLabels(capture);
    for (const EntityId id : entityDisplayOrder(capture)) {
        const JobRule *rule = capture.jobRuleOf(id);
        if (!rule || isOutsideRecording(capture.entities[id]))
            continue;
        append(table.rows.emplace_back(), linkedName(id, entities),
               kJobRuleNames[indexOf(rule->kind)], rule->period,
               rule->object == ObjectId::None
                   ? TableValue{}
                   : linked(objects[rule->object], Link::toObject(rule->object)),
               rule->runnable == EntityId::None ? TableValue{}
                                                : linkedName(rule->runnable, entities),
               kJobRuleReasonNames[indexOf(rule->reason)]);
    }
    return table;
}

ResultTable objectList(ConfiguredStore &store)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"capacity", Unit::Amount}, {"operations", Unit::Amount}};
    for (const ObjectId id : store.capture().objects.ids()) {
        const KernelObject &object = store.capture().objects[id];
        append(table.rows.emplace_back(), object.name, kObjectKindNames[indexOf(object.kind)],
               object.capacity, store.rowCount(Lane::eventsOf(id)));
    }
    return table;
}

ResultTable coreList(const Capture &capture)
{
    ResultTable table;
    table.columns = {{"name"}};
    for (const CoreId core : coreDisplayOrder(capture))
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

ResultTable channelList(ConfiguredStore &store)
{
    ResultTable table;
    table.columns = {{"name"}, {"kind"}, {"points", Unit::Amount}};
    for (const ChannelId id : channelDisplayOrder(store.capture())) {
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
        append(table.rows.emplace_back(), nameOf(severityOf(problem.kind)), codeOf(problem.kind),
               problem.count, problem.first, describe(problem));
    return table;
}

ResultTable countsTable(const Capture &capture, const Inspection &item)
{
    ResultTable table;
    table.columns = {{"counter"}};
    std::vector<std::pair<const Counts *, Duration>> parts;
    if (item.slice) {
        table.columns.push_back({"slice", Unit::Amount});
        parts.emplace_back(&item.slice->counts, item.slice->span.length());
    }
    if (item.job && item.job->complete()) {
        table.columns.push_back({"job", Unit::Amount});
        parts.emplace_back(&item.job->counts, item.job->cet);
    }
    if (parts.empty())
        return table;

    for (const CounterId counter : capture.allCounters()) {
        append(table.rows.emplace_back(), capture.counterName(counter));
        for (const auto &[counts, time] : parts)
            append(table.rows.back(),
                   Metric(counter).tableValue(capture.valueOf(counter, *counts, time), capture));
    }
    return table;
}

ResultTable pointTable(const Capture &capture, const Inspection &item)
{
    ResultTable table;
    if (item.points.empty())
        return table;
    if (item.points.front().fields != FieldsId::None) {
        table.columns = {{"field"}, {"value"}};
        for (const EventField &field : item.fields)
            table.rows.push_back({{field.name}, {valueText(field)}});
        return table;
    }
    const PointFields fields = fieldsFor(capture.channels[item.points.front().channel]);
    table.columns = columnsOf(fields, capture.timeBase);
    for (std::size_t index = 0; index < item.points.size(); ++index)
        table.rows.push_back(figuresOf(fields, capture, item, index));
    return table;
}

} // namespace cpt
