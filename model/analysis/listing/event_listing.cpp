#include "model/analysis/listing/event_listing.h"

#include "model/analysis/listing/event_text.h"
#include "model/analysis/listing/widening.h"
#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/query/tick.h"

#include <deque>
#include <map>
#include <set>

namespace cpt {
namespace {

/// Returns the window beside `edge` in which `rows` rows of the lanes start, or all that is left.
TimeRange windowFrom(ConfiguredStore &store, const std::vector<Lane> &lanes, Time edge,
                     Direction direction, std::size_t rows)
{
    const bool later = direction == Direction::Later;
    std::multimap<Time, Lane> due;
    const auto enqueue = [&](Lane lane, Time time) {
        if (const auto next = store.find<TimeRange>(lane, time, direction))
            due.emplace(next->start, lane);
    };
    for (const Lane lane : lanes)
        enqueue(lane, edge);

    Time reach = edge;
    for (; rows > 0 && !due.empty(); --rows) {
        const auto row = due.extract(later ? due.begin() : std::prev(due.end()));
        reach = later ? row.key() + kTick : row.key();
        enqueue(row.mapped(), reach);
    }
    if (due.empty())
        reach = later ? TimeRange::all().end : TimeRange::all().start;
    return later ? TimeRange{edge, reach} : TimeRange{reach, edge};
}

/// Shortens a window so that the filter takes about `rows` of its points and operations at most.
TimeRange narrowed(ConfiguredStore &store, const EventLanes &lanes, const EventFilter &filter,
                   TimeRange window, Direction direction, std::size_t rows)
{
    const bool later = direction == Direction::Later;
    std::set<Time> nearest;
    const auto note = [&](auto scan) {
        for (const auto &row : scan) {
            if (filter.takes(row) && nearest.insert(row.time).second && nearest.size() > rows)
                nearest.erase(later ? std::prev(nearest.end()) : nearest.begin());
        }
    };
    widen(store.capture(), window, direction, [&](TimeRange piece) {
        for (const ChannelId channel : lanes.channels)
            note(store.scan<Point>(channel, piece));
        for (const ObjectId object : lanes.objects)
            note(store.scan<ObjectEvent>(object, piece));
        return nearest.size() == rows;
    });
    if (nearest.size() < rows)
        return window;
    return later ? TimeRange{window.start, *nearest.rbegin() + kTick}
                 : TimeRange{*nearest.begin(), window.end};
}

bool shows(const SchedulingEvent &event, const Inspection &item)
{
    if (!item.points.empty()) {
        const auto keyOf = [](const Point &point) {
            return std::tuple(point.channel, point.core, point.fields);
        };
        return !event.item.points.empty()
            && keyOf(event.item.points.front()) == keyOf(item.points.front());
    }
    if (item.operation) {
        const auto keyOf = [](const ObjectEvent &row) {
            return std::tuple(row.object, row.entity, row.operation, row.outcome, row.level);
        };
        return event.item.operation && keyOf(*event.item.operation) == keyOf(*item.operation);
    }
    if (event.item.entity != item.entity)
        return false;
    if (item.slice)
        return event.entersCore() && event.core == item.slice->core;
    if (item.dormancy)
        return event.item.dormancy.has_value();
    if (item.wait)
        return event.what == SchedulingEventKind::Blocked;
    return event.what == SchedulingEventKind::Activated
        || event.what == SchedulingEventKind::Started;
}

class EventListing final : public Listing {
public:
    EventListing(const Catalog &catalog, const EventFilter &filter)
        : m_filter(filter), m_lanes(eventLanes(catalog, filter)), m_labels(entityLabels(catalog))
    {
        m_wholeLanes = m_lanes.slices;
        if (!filter.isSet()) {
            for (const ChannelId channel : m_lanes.channels)
                m_wholeLanes.push_back(Lane::pointsOf(channel));
            for (const ObjectId object : m_lanes.objects)
                m_wholeLanes.push_back(Lane::eventsOf(object));
        }
        m_columns = {{catalog.timeBase == TimeBase::Order ? "order" : "ts_ns", Unit::Instant},
                     {"core"},
                     {"name"},
                     {"event"},
                     {"by"},
                     {"length_ns", Unit::Nanoseconds},
                     {"response_ns", Unit::Nanoseconds}};
        if (!m_lanes.objects.empty())
            m_columns.insert(m_columns.end(), {{"object"}, {"result"}, {"level", Unit::Amount}});
        if (hasPoints())
            m_columns.push_back({"value", Unit::Amount});
        for (const Counter &counter : catalog.counters)
            m_columns.push_back({counter.name + "_delta", Unit::Amount, counter.name});
        if (hasPoints())
            m_columns.push_back({"fields"});
    }

    std::vector<Column> columns() const override { return m_columns; }

    Page read(ConfiguredStore &store, const PageRequest &request) const override
    {
        const bool later = request.direction == Direction::Later;
        const std::size_t rows = request.count / 2 + 2; // A slice has two edges.
        Time edge = later ? request.from.time : request.from.time + kTick;
        std::deque<std::vector<SchedulingEvent>> instants;

        const auto nextInstant = [&]() -> std::vector<SchedulingEvent> {
            while (instants.empty()) {
                if (later ? edge >= TimeRange::all().end : edge <= TimeRange::all().start)
                    return {};
                TimeRange window = windowFrom(store, m_wholeLanes, edge, request.direction, rows);
                if (m_filter.isSet())
                    window = narrowed(store, m_lanes, m_filter, window, request.direction, rows);
                edge = later ? window.end : window.start;
                for (SchedulingEvent &event : eventsIn(store, window, m_filter)) {
                    if (instants.empty() || instants.back().front().time != event.time)
                        instants.emplace_back();
                    instants.back().push_back(std::move(event));
                }
                if (!later)
                    std::reverse(instants.begin(), instants.end());
            }
            std::vector<SchedulingEvent> instant = std::move(instants.front());
            instants.pop_front();
            return instant;
        };
        return fillPage(request, nextInstant, [&](const SchedulingEvent &event) {
            ListedRow row{.item = event.item.points.empty()
                              ? event.item
                              : inspectPoints(store, event.item.points),
                          .span = event.stretch};
            row.figures = figuresOf(event, row.item.fields, store.capture());
            return row;
        });
    }

    std::optional<RowPosition> find(ConfiguredStore &store, const Inspection &item) const override
    {
        const std::optional<TimeRange> span = item.span();
        if (!span)
            return std::nullopt;
        const auto events = eventsIn(store, {span->start, span->start + kTick}, m_filter);
        const auto found =
            std::find_if(events.begin(), events.end(),
                         [&](const SchedulingEvent &event) { return shows(event, item); });
        if (found == events.end())
            return std::nullopt;
        return RowPosition{span->start, found - events.begin()};
    }

private:
    bool hasPoints() const { return !m_lanes.channels.empty(); }

    TableValue nameOf(EntityId entity) const
    {
        return entity == EntityId::None ? TableValue{} : tableValue(m_labels[entity]);
    }

    static TableValue lengthOf(const SchedulingEvent &event)
    {
        const bool begins = event.entersCore() || event.what == SchedulingEventKind::Blocked
            || event.what == SchedulingEventKind::Suspended
            || event.what == SchedulingEventKind::Lost;
        return begins && event.stretch ? tableValue(event.stretch->length()) : TableValue{};
    }

    static TableValue responseOf(const SchedulingEvent &event, const Capture &capture)
    {
        const std::optional<Job> &job = event.item.job;
        if (event.what != SchedulingEventKind::Finished || !job || !job->complete())
            return {};
        TableValue response = tableValue(job->rt());
        response.violation = job->misses(capture.entities[job->entity].deadline);
        return response;
    }

    static void appendObject(std::vector<TableValue> &row, const Inspection &item,
                             const Capture &capture)
    {
        if (item.object == ObjectId::None)
            return append(row, TableValue{}, TableValue{}, TableValue{});
        const KernelObject &object = capture.objects[item.object];
        TableValue result;
        TableValue level;
        if (item.operation)
            result = tableValue(kObjectOutcomeNames[indexOf(item.operation->outcome)]);
        else if (item.wait && item.wait->outcome != ObjectOutcome::Blocked)
            result = tableValue(kObjectOutcomeNames[indexOf(item.wait->outcome)]);
        if (item.operation && item.operation->level != kNoLevel)
            level = {item.operation->level, Quality::Exact,
                     object.kind == ObjectKind::EventGroup ? Unit::Hexadecimal : Unit::Amount};
        append(row, object.name, result, level);
    }

    std::vector<TableValue> figuresOf(const SchedulingEvent &event,
                                      std::span<const EventField> fields,
                                      const Capture &capture) const
    {
        const Point *point = event.item.points.empty() ? nullptr : &event.item.points.front();
        const bool undated = point && point->traits.undated && capture.timeBase != TimeBase::Order;
        std::vector<TableValue> row;
        row.reserve(m_columns.size());
        append(
            row, undated ? TableValue{} : tableValue(event.time),
            event.core == CoreId::None ? TableValue{} : tableValue(capture.cores[event.core].name),
            point ? tableValue(capture.channels[point->channel].name) : nameOf(event.item.entity),
            event.name(), nameOf(event.cause), lengthOf(event), responseOf(event, capture));
        if (!m_lanes.objects.empty())
            appendObject(row, event.item, capture);
        const bool hasValue = point && point->traits.bits > 0;
        if (hasPoints())
            append(row, hasValue ? tableValue(point->value) : TableValue{});
        if (event.entersCore() && event.item.slice) {
            for (const CounterId counter : capture.counters.ids())
                append(row, event.item.slice->counts[counter]);
        }
        row.resize(m_columns.size());
        if (point)
            row.back() = unlessEmpty(fieldsText(fields.subspan(hasValue ? 1 : 0)));
        return row;
    }

    EventFilter m_filter;
    EventLanes m_lanes;
    std::vector<Lane> m_wholeLanes; ///< Those of which the filter takes all rows.
    IdVector<EntityId, std::string> m_labels;
    std::vector<Column> m_columns;
};

} // namespace

std::shared_ptr<const Listing> eventListing(const Catalog &catalog, const EventFilter &filter)
{
    return std::make_shared<EventListing>(catalog, filter);
}

} // namespace cpt
