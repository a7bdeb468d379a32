#include "model/analysis/listing/search.h"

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

std::optional<Search::MatchOrder> placeFrom(ConfiguredStore &store, const Search &search,
                                            Search::MatchOrder from, Direction direction)
{
    const bool later = direction == Direction::Later;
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
    for (const Lane lane : lanes)
        rows += store.rowCount(lane);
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
    return Match{*place, inspectStart(store, lanes[place->source], place->time), {}, wrapped};
}

} // namespace cpt
