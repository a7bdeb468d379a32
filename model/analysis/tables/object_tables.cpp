#include "model/analysis/tables/object_tables.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"

namespace cpt {
namespace {

/// Marks a count or a maximum as a lower bound if events were lost, or were `neverSeen`.
template <typename Value>
TableValue asSeen(const Value &value, const Traffic &traffic, bool neverSeen = false)
{
    TableValue made = tableValue(value);
    if (made.known() && (traffic.lossy || neverSeen))
        made.quality = Quality::Ambiguous;
    return made;
}

TableValue longestOf(const SpanTally &tally, ObjectId object)
{
    return tally.count > 0 ? linked(tally.longest.length(), Link::toObject(object, tally.longest))
                           : TableValue{};
}

TableValue countOf(const InstantTally &tally, ObjectId object)
{
    const Link first = Link::toObject(object, TimeRange{tally.first, tally.first});
    return tally.count > 0 ? linked(tally.count, first) : tableValue(tally.count);
}

bool canLackRoom(ObjectKind kind)
{
    return kind == ObjectKind::Queue || kind == ObjectKind::StreamBuffer
        || kind == ObjectKind::Heap;
}

void appendLevels(std::vector<TableValue> &row, ObjectId id, const KernelObject &object,
                  const Traffic &traffic)
{
    const ObjectTraffic &own = traffic.objects.at(id);
    std::optional<double> fill;
    if (own.peakLevel && object.capacity > 0)
        fill = static_cast<double>(*own.peakLevel) / static_cast<double>(*object.capacity);
    append(row,
           asSeen(linked(own.peakLevel, Link::toObject(id, TimeRange{own.peakAt, own.peakAt})),
                  traffic),
           object.capacity, asSeen(fill, traffic));
}

void appendBlocking(std::vector<TableValue> &row, ObjectId id, const KernelObject &object,
                    const Traffic &traffic)
{
    const ObjectTraffic &own = traffic.objects.at(id);
    // A task that spins, or whose switches are not recorded, blocks for an unknown time.
    if (own.waits.count == 0 && own.blockedCalls > 0)
        return append(row, asSeen(own.blockedCalls, traffic), TableValue{}, TableValue{},
                      TableValue{});
    append(row, asSeen(own.waits.count, traffic),
           canLackRoom(object.kind) ? asSeen(own.waitsForRoom, traffic) : TableValue{},
           asSeen(own.waits.total, traffic), asSeen(longestOf(own.waits, id), traffic));
}

} // namespace

ResultTable objectTable(AnalysisContext &context)
{
    ResultTable table;
    table.columns = {{"object"},
                     {"kind"},
                     {"puts", Unit::Amount},
                     {"gets", Unit::Amount},
                     {"peak_level", Unit::Amount},
                     {"capacity", Unit::Amount},
                     {"peak_fill", Unit::Share},
                     {"blocks", Unit::Amount},
                     {"blocks_for_room", Unit::Amount},
                     {"blocked_ns", Unit::Nanoseconds},
                     {"longest_ns", Unit::Nanoseconds},
                     {"timeouts", Unit::Amount},
                     {"failures", Unit::Amount},
                     {"flows", Unit::Amount},
                     {"latency_mean_ns", Unit::Nanoseconds},
                     {"latency_max_ns", Unit::Nanoseconds}};
    const Capture &capture = context.capture();
    const Traffic &traffic = context.traffic();
    std::vector<std::pair<std::int64_t, ObjectId>> ranked;
    ranked.reserve(traffic.objects.size());
    for (const auto &[id, own] : traffic.objects)
        ranked.emplace_back(-(own.puts + own.gets), id);
    std::ranges::sort(ranked);

    const auto labels = objectLabels(capture);
    for (const auto &[rank, id] : ranked) {
        const KernelObject &object = capture.objects[id];
        const ObjectTraffic &own = traffic.objects.at(id);
        std::vector<TableValue> &row = table.rows.emplace_back();
        append(row, linked(labels[id], Link::toObject(id)), kObjectKindNames[indexOf(object.kind)],
               asSeen(own.puts, traffic, object.isPartlySeen),
               asSeen(own.gets, traffic, object.isPartlySeen));
        appendLevels(row, id, object, traffic);
        appendBlocking(row, id, object, traffic);
        append(row, asSeen(countOf(own.timeouts, id), traffic),
               asSeen(countOf(own.failures, id), traffic),
               canHaveFlows(object) ? asSeen(own.flows.count, traffic, object.isPartlySeen)
                                    : TableValue{},
               own.flows.mean(), asSeen(longestOf(own.flows, id), traffic));
    }
    return table;
}

ResultTable flowTable(AnalysisContext &context)
{
    ResultTable table;
    table.columns = {{"sender"},
                     {"object"},
                     {"kind"},
                     {"receiver"},
                     {"flows", Unit::Amount},
                     {"latency_mean_ns", Unit::Nanoseconds},
                     {"latency_max_ns", Unit::Nanoseconds}};
    const Capture &capture = context.capture();
    const Traffic &traffic = context.traffic();
    std::vector<std::pair<Route, SpanTally>> routes(traffic.routes.begin(), traffic.routes.end());
    std::ranges::stable_sort(routes, std::greater(),
                             [](const auto &each) { return each.second.count; });

    const auto entities = entityLabels(capture);
    const auto objects = objectLabels(capture);
    for (const auto &[route, flows] : routes) {
        const ObjectKind kind = capture.objects[route.object].kind;
        append(table.rows.emplace_back(),
               kind == ObjectKind::Timer ? tableValue(kNoEntity)
                                         : linkedName(route.sender, entities),
               linked(objects[route.object], Link::toObject(route.object)),
               kObjectKindNames[indexOf(kind)], linkedName(route.receiver, entities),
               asSeen(flows.count, traffic, capture.objects[route.object].isPartlySeen),
               flows.mean(), asSeen(longestOf(flows, route.object), traffic));
    }
    return table;
}

} // namespace cpt
