#include "model/analysis/listing/object_listing.h"

#include "model/analysis/query/table_values.h"
#include "model/analysis/query/tick.h"
#include "model/analysis/timing/traffic.h"

namespace cpt {
namespace {

class ObjectListing final : public Listing {
public:
    ObjectListing(const Capture &capture, ObjectId object)
        : m_object(object), m_labels(entityLabels(capture))
    {
        using enum ObjectKind;
        const KernelObject &own = capture.objects[object];
        m_levelUnit = own.kind == EventGroup ? Unit::Hexadecimal : Unit::Amount;
        m_hasLevel = own.kind != Mutex && own.kind != Timer && own.kind != Condition;
        m_hasAmount = own.kind == StreamBuffer || own.kind == Heap || own.kind == EventGroup;
        m_hasFlows = canHaveFlows(own);
    }

    std::vector<Column> columns() const override
    {
        std::vector<Column> all{{"ts_ns", Unit::Instant}, {"name"}, {"operation"}, {"result"}};
        if (m_hasAmount)
            all.push_back({"amount", m_levelUnit});
        if (m_hasLevel)
            all.push_back({"level", m_levelUnit});
        if (m_hasFlows)
            all.insert(all.end(), {{"latency_ns", Unit::Nanoseconds}, {"sender"}});
        return all;
    }

    Page read(ConfiguredStore &store, const PageRequest &request) const override
    {
        const bool later = request.direction == Direction::Later;
        Time from = later ? request.from.time : request.from.time + kTick;
        const auto nextInstant = [&]() -> std::vector<ObjectEvent> {
            const auto next = store.find<ObjectEvent>(m_object, from, request.direction);
            if (!next)
                return {};
            from = later ? next->time + kTick : next->time;
            return operationsAt(store, next->time);
        };
        return fillPage(request, nextInstant,
                        [&](const ObjectEvent &event) { return rowOf(event); });
    }

    std::optional<RowPosition> find(ConfiguredStore &store, const Inspection &item) const override
    {
        if (!item.operation || item.operation->object != m_object)
            return std::nullopt;
        const auto identityOf = [](const ObjectEvent &event) {
            return std::tuple(event.entity, event.operation, event.outcome, event.level,
                              event.sent);
        };
        const std::vector<ObjectEvent> events = operationsAt(store, item.operation->time);
        const auto found = std::ranges::find(events, identityOf(*item.operation), identityOf);
        if (found == events.end())
            return std::nullopt;
        return RowPosition{found->time, found - events.begin()};
    }

private:
    std::vector<ObjectEvent> operationsAt(ConfiguredStore &store, Time time) const
    {
        std::vector<ObjectEvent> events;
        for (const ObjectEvent &event : store.scan<ObjectEvent>(m_object, {time, time + kTick}))
            events.push_back(event);
        return events;
    }

    ListedRow rowOf(const ObjectEvent &event) const
    {
        const auto labelOf = [&](EntityId id) {
            return id == EntityId::None ? TableValue{} : tableValue(m_labels[id]);
        };
        const auto ifKnown = [](std::int64_t number) {
            return number >= 0 ? tableValue(number) : TableValue{};
        };
        ListedRow row{.item = {.entity = event.entity, .object = m_object, .operation = event}};
        append(row.figures, event.time, labelOf(event.entity),
               kObjectOperationNames[indexOf(event.operation)],
               kObjectOutcomeNames[indexOf(event.outcome)]);
        if (m_hasAmount)
            append(row.figures, ifKnown(event.amount));
        if (m_hasLevel)
            append(row.figures, ifKnown(event.level));
        if (m_hasFlows)
            append(row.figures, event.sent ? tableValue(event.time - *event.sent) : TableValue{},
                   labelOf(event.sender));
        return row;
    }

    ObjectId m_object;
    IdVector<EntityId, std::string> m_labels;
    Unit m_levelUnit = Unit::Amount;
    bool m_hasLevel = false;
    bool m_hasAmount = false;
    bool m_hasFlows = false;
};

} // namespace

std::shared_ptr<const Listing> objectListing(const Capture &capture, ObjectId object)
{
    return std::make_shared<const ObjectListing>(capture, object);
}

} // namespace cpt
