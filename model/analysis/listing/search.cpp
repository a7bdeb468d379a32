#include "model/analysis/listing/search.h"

#include "model/analysis/listing/event_text.h"
#include "model/analysis/listing/widening.h"
#include "model/analysis/query/tick.h"

namespace cpt {
namespace {

/// Returns the source's first start at or after `time`, or its last before `time`.
std::optional<Time> startFrom(ConfiguredStore &store, const Search &search, std::size_t source,
                              Time time, Direction direction)
{
    if (source >= search.lanes.size()) {
        const Time instant = search.instants[source - search.lanes.size()];
        return (instant >= time) == (direction == Direction::Later) ? std::optional(instant)
                                                                    : std::nullopt;
    }
    const auto span = store.find<TimeRange>(search.lanes[source], time, direction);
    return span ? std::optional(span->start) : std::nullopt;
}

bool hasInFields(ConfiguredStore &store, const Point &point, std::string_view part)
{
    const std::string text = fieldsText(store.fields(point));
    const auto isSame = [](char left, char right) { return toLower(left) == toLower(right); };
    return std::search(text.begin(), text.end(), part.begin(), part.end(), isSame) != text.end();
}

std::optional<Search::MatchOrder> eventFrom(ConfiguredStore &store, const Search &search,
                                            Search::MatchOrder from, Direction direction)
{
    const bool later = direction == Direction::Later;
    const TimeRange all = TimeRange::all();
    std::optional<Search::MatchOrder> best;
    const auto searchIn = [&](TimeRange piece) {
        for (std::size_t source = 0; source < search.lanes.size(); ++source) {
            for (const Point &point : store.scan<Point>(search.lanes[source], piece)) {
                const Search::MatchOrder place{point.time, source};
                if ((later ? from < place : place < from) && (!best || (place < *best) == later)
                    && hasInFields(store, point, search.inFields))
                    best = place;
            }
        }
        return best.has_value();
    };
    widen(store.capture(),
          later ? TimeRange{from.time, all.end} : TimeRange{all.start, from.time + kTick},
          direction, searchIn);
    return best;
}

std::optional<Search::MatchOrder> placeFrom(ConfiguredStore &store, const Search &search,
                                            Search::MatchOrder from, Direction direction)
{
    const bool later = direction == Direction::Later;
    if (!search.inFields.empty())
        return eventFrom(store, search, from, direction);
    std::optional<Search::MatchOrder> best;
    for (std::size_t source = 0; source < search.lanes.size() + search.instants.size(); ++source) {
        const bool tieIsEarlier = later ? source <= from.source : source < from.source;
        const std::optional<Time> start = startFrom(
            store, search, source, tieIsEarlier ? from.time + kTick : from.time, direction);
        if (start && (!best || (Search::MatchOrder{*start, source} < *best) == later))
            best = {*start, source};
    }
    return best;
}

Inspection inspectStart(ConfiguredStore &store, Lane lane, Time start)
{
    // Stepping along a core skips idleness, but a search counts it.
    if (lane.kind == LaneKind::CoreSlices) {
        const std::optional<Slice> slice = store.find<Slice>(lane, start, Direction::Later);
        if (slice && store.capture().isIdle(slice->entity))
            return {slice->entity, slice};
    }
    return inspectNext(store, lane, start - kTick, Direction::Later);
}

} // namespace

std::int64_t Search::count(ConfiguredStore &store) const
{
    std::int64_t rows = std::ssize(instants);
    for (const Lane lane : lanes) {
        if (inFields.empty()) {
            rows += store.rowCount(lane);
            continue;
        }
        for (const Point &point : store.scan<Point>(lane))
            rows += hasInFields(store, point, inFields) ? 1 : 0;
    }
    return rows;
}

std::optional<Search::Match> Search::next(ConfiguredStore &store, MatchOrder from,
                                          Direction direction) const
{
    std::optional<MatchOrder> place = placeFrom(store, *this, from, direction);
    const bool wrapped = !place;
    if (wrapped) {
        const TimeRange all = TimeRange::all();
        place = placeFrom(store, *this, {direction == Direction::Later ? all.start : all.end},
                          direction);
    }
    if (!place)
        return std::nullopt;
    if (place->source >= lanes.size())
        return Match{*place, {}, place->source - lanes.size(), wrapped};
    if (!inFields.empty()) {
        for (const Point &point :
             store.scan<Point>(lanes[place->source], {place->time, place->time + kTick})) {
            if (hasInFields(store, point, inFields))
                return Match{*place, inspectPoints(store, {point}), {}, wrapped};
        }
    }
    return Match{*place, inspectStart(store, lanes[place->source], place->time), {}, wrapped};
}

} // namespace cpt
