#include "model/analysis/listing/flows.h"

#include "model/analysis/query/object_inspection.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

constexpr std::size_t kMostFlows = 150;
/// No more operations than this are read in a range, nor after it for the receives of its sends.
constexpr std::int64_t kMostOperationsRead = 4000;

Flow flowTo(const ObjectEvent &receive)
{
    return {receive.object, receive.sender, receive.entity, {*receive.sent, receive.time}};
}

/// Adds the flows that overlap `range` and pass `test`. Returns false if there is too much to read.
template <typename Test>
bool addFlows(ConfiguredStore &store, ObjectId object, TimeRange range, std::vector<Flow> &flows,
              const Test &test)
{
    if (store.capture().objects[object].isLock())
        return true;
    std::int64_t read = 0;
    for (const ObjectEvent &event :
         store.scan<ObjectEvent>(object, {range.start, TimeRange::all().end})) {
        if (endsFlow(store.capture(), event) && *event.sent <= range.end && test(flowTo(event)))
            flows.push_back(flowTo(event));
        ++read;
        if (flows.size() > kMostFlows || (read > kMostOperationsRead && event.time <= range.end))
            return false;
        if (read > 2 * kMostOperationsRead)
            break;
    }
    return true;
}

} // namespace

std::optional<std::vector<Flow>> flowsIn(ConfiguredStore &store, std::span<const ObjectId> objects,
                                         TimeRange range)
{
    std::vector<Flow> flows;
    for (const ObjectId object : objects) {
        if (!addFlows(store, object, range, flows, [](const Flow &) { return true; }))
            return std::nullopt;
    }
    return flows;
}

std::vector<Flow> flowsAround(ConfiguredStore &store, const Inspection &item,
                              std::span<const ObjectId> objects, TimeRange visible)
{
    if (item.operation && endsFlow(store.capture(), *item.operation))
        return {flowTo(*item.operation)};
    if (item.operation)
        return item.receive ? std::vector{flowTo(*item.receive)} : std::vector<Flow>();
    if (item.isOnObject())
        return flowsIn(store, {&item.object, 1}, visible).value_or(std::vector<Flow>());
    if (!item.job && !item.slice)
        return {};

    // A receive at the very end begins the next job.
    const TimeRange span = item.job ? item.job->span : item.slice->span;
    const TimeRange withEnd{span.start, span.end + kTick};
    const auto isOwn = [&](const Flow &flow) {
        return (flow.sender == item.entity && withEnd.contains(flow.span.start))
            || (flow.receiver == item.entity && span.contains(flow.span.end));
    };
    std::vector<Flow> flows;
    for (const ObjectId object : objects) {
        const std::size_t before = flows.size();
        if (store.hasRows(Lane::eventsOf(object), withEnd)
            && !addFlows(store, object, span, flows, isOwn))
            flows.resize(before);
    }
    return flows;
}

} // namespace cpt
