#include "model/analysis/listing/event_listing.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/query/table_values.h"
#include "model/analysis/query/tick.h"

#include <deque>
#include <map>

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

bool shows(const SchedulingEvent &event, const Inspection &item)
{
    if (!item.points.empty())
        return !event.item.points.empty()
            && event.item.points.front().channel == item.points.front().channel;
    if (event.item.entity != item.entity)
        return false;
    if (item.slice)
        return event.entersCore() && event.core == item.slice->core;
    return event.what == SchedulingEventKind::Activated
        || event.what == SchedulingEventKind::Started;
}

class EventListing final : public Listing {
public:
    EventListing(const Catalog &catalog, EventFilter filter)
        : m_filter(filter), m_lanes(eventLanes(catalog, filter)), m_labels(entityLabels(catalog))
    {
        m_columns = {{catalog.timeBase == TimeBase::Order ? "order" : "ts_ns", Unit::Instant},
                     {"core"},
                     {"name"},
                     {"event"},
                     {"by"},
                     {"length_ns", Unit::Nanoseconds},
                     {"response_ns", Unit::Nanoseconds}};
        if (hasPoints())
            m_columns.push_back({"value", Unit::Amount});
        for (const Counter &counter : catalog.counters)
            m_columns.push_back({counter.name + "_delta", Unit::Amount, counter.name});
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
                const TimeRange window = windowFrom(store, m_lanes, edge, request.direction, rows);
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
            return ListedRow{.figures = figuresOf(event, store.capture()),
                             .item = event.item,
                             .span = event.stretch};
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
    bool hasPoints() const { return !m_lanes.empty() && !m_lanes.back().holdsSlices(); }

    TableValue nameOf(EntityId entity) const
    {
        return entity == EntityId::None ? TableValue{} : tableValue(m_labels[entity]);
    }

    static TableValue lengthOf(const SchedulingEvent &event)
    {
        const bool begins = event.entersCore() || event.what == SchedulingEventKind::Blocked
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

    std::vector<TableValue> figuresOf(const SchedulingEvent &event, const Capture &capture) const
    {
        const Point *point = event.item.points.empty() ? nullptr : &event.item.points.front();
        const bool undated = point && point->traits.undated && capture.timeBase != TimeBase::Order;
        std::vector<TableValue> row;
        row.reserve(m_columns.size());
        append(
            row, undated ? TableValue{} : tableValue(event.time),
            event.core == CoreId::None ? TableValue{} : tableValue(capture.cores[event.core].name),
            point ? tableValue(capture.channels[point->channel].name) : nameOf(event.item.entity),
            kSchedulingEventNames[indexOf(event.what)], nameOf(event.cause), lengthOf(event),
            responseOf(event, capture));
        if (hasPoints())
            append(row, point && point->traits.bits > 0 ? tableValue(point->value) : TableValue{});
        if (event.entersCore() && event.item.slice) {
            for (const CounterId counter : capture.counters.ids())
                append(row, event.item.slice->counts[counter]);
        }
        row.resize(m_columns.size());
        return row;
    }

    EventFilter m_filter;
    std::vector<Lane> m_lanes;
    IdVector<EntityId, std::string> m_labels;
    std::vector<Column> m_columns;
};

} // namespace

std::shared_ptr<const Listing> eventListing(const Catalog &catalog, EventFilter filter)
{
    return std::make_shared<EventListing>(catalog, filter);
}

} // namespace cpt
