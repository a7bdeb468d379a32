#include "widgets/timeline/lane_order.h"

#include "model/analysis/query/display_order.h"
#include "widgets/thread_groups.h"

namespace cpt {
namespace {

using Ranks = std::map<Lane, std::size_t>;

std::vector<EntityId> entitiesBy(const ViewSettings &settings, const Capture &capture)
{
    if (settings.sort != LaneSort::Concern)
        return settings.sort == LaneSort::Name ? entitiesByName(capture)
                                               : entityDisplayOrder(capture);
    if (!settings.groupsThreads)
        return entitiesByConcern(capture);
    return entitiesByConcern(capture, [&capture, groups = ThreadGroups(capture)](EntityId id) {
        const auto group = groups.of(Lane::slicesOf(id));
        return group ? group->busy : capture.workloadOf(id).busy;
    });
}

std::vector<Lane> usualLanesOf(const Capture &capture, Section section,
                               const ViewSettings &settings)
{
    std::vector<Lane> lanes;
    const auto addAll = [&](const auto &ids, auto laneOf) {
        std::transform(ids.begin(), ids.end(), std::back_inserter(lanes), laneOf);
    };
    if (section == Section::Cores)
        addAll(coreDisplayOrder(capture), Lane::slicesOn);
    else if (section == Section::Tasks)
        addAll(entitiesBy(settings, capture), Lane::slicesOf);
    else if (section == Section::Objects)
        addAll(objectDisplayOrder(capture), Lane::eventsOf);
    else
        addAll(channelDisplayOrder(capture), Lane::pointsOf);
    if (section == Section::Channels)
        addAll(capture.spanLanes, [](const SpanLane &each) { return each.lane; });
    return lanes;
}

/// Reorders only the ranked lanes, so that a lane that is new to a layout keeps its place.
std::vector<Lane> rearranged(std::vector<Lane> lanes, const Ranks &ranks)
{
    std::map<std::size_t, Lane> ranked;
    for (const Lane lane : lanes) {
        if (const auto found = ranks.find(lane); found != ranks.end())
            ranked.emplace(found->second, lane);
    }
    auto next = ranked.begin();
    for (Lane &lane : lanes) {
        if (ranks.contains(lane))
            lane = (next++)->second;
    }
    return lanes;
}

void insertAt(std::vector<Lane> &lanes, Lane lane, LanePlace place)
{
    std::erase(lanes, lane);
    lanes.insert(std::find(lanes.begin(), lanes.end(), place.neighbour) + (place.below ? 1 : 0),
                 lane);
}

} // namespace

Section sectionOf(Lane lane)
{
    if (lane.kind == LaneKind::CoreSlices)
        return Section::Cores;
    if (lane.kind == LaneKind::ObjectEvents)
        return Section::Objects;
    return lane.kind == LaneKind::EntitySlices ? Section::Tasks : Section::Channels;
}

std::optional<Lane> parentOf(const Capture &capture, Lane lane)
{
    if (lane.kind != LaneKind::EntitySlices)
        return std::nullopt;
    const EntityId caller = capture.entities[static_cast<EntityId>(lane.owner)].caller;
    if (caller == EntityId::None || capture.entities[caller].caller != EntityId::None)
        return std::nullopt;
    return Lane::slicesOf(caller);
}

std::vector<Lane> lanesOf(const Capture &capture, Section section, const ViewSettings &settings)
{
    Ranks ranks;
    for (const Lane lane : settings.order)
        ranks.emplace(lane, ranks.size());
    std::map<std::optional<Lane>, std::vector<Lane>> listedUnder;
    for (const Lane lane : usualLanesOf(capture, section, settings))
        listedUnder[parentOf(capture, lane)].push_back(lane);

    std::vector<Lane> outer = rearranged(listedUnder[std::nullopt], ranks);
    if (settings.groupsThreads && section == Section::Tasks)
        outer = ThreadGroups(capture).gathered(outer, settings.sort != LaneSort::Concern);

    std::vector<Lane> lanes;
    for (const Lane lane : outer) {
        lanes.push_back(lane);
        const std::vector<Lane> children = rearranged(listedUnder[lane], ranks);
        lanes.insert(lanes.end(), children.begin(), children.end());
    }
    return lanes;
}

LaneNames::LaneNames(const Capture &capture) : m_capture(capture), m_entities(entityLabels(capture))
{
    for (const SpanLane &each : capture.spanLanes)
        m_spanLanes[each.lane] =
            (each.entity == EntityId::None ? each.ownerName : m_entities[each.entity]) + ": "
            + std::string(each.title);
}

const std::string &LaneNames::operator[](Lane lane) const
{
    if (lane.kind == LaneKind::CoreSlices)
        return m_capture.cores[static_cast<CoreId>(lane.owner)].name;
    if (lane.kind == LaneKind::EntitySlices)
        return m_entities[static_cast<EntityId>(lane.owner)];
    if (lane.kind == LaneKind::ObjectEvents)
        return m_capture.objects[static_cast<ObjectId>(lane.owner)].name;
    if (lane.kind != LaneKind::Points)
        return m_spanLanes.at(lane);
    return m_capture.channels[static_cast<ChannelId>(lane.owner)].name;
}

bool canMoveLane(const Capture &capture, const ViewSettings &settings, Lane lane, Lane neighbour)
{
    const auto shareGroup = [&] {
        const ThreadGroups groups(capture);
        return groups.of(lane) == groups.of(neighbour);
    };
    return lane != neighbour
        && (settings.isPinned(neighbour)
            || (sectionOf(lane) == sectionOf(neighbour)
                && parentOf(capture, lane) == parentOf(capture, neighbour)
                && (!settings.groupsThreads || shareGroup())));
}

void moveLane(const Capture &capture, ViewSettings &settings, Lane lane, LanePlace place)
{
    if (!canMoveLane(capture, settings, lane, place.neighbour))
        return;
    if (settings.isPinned(place.neighbour)) {
        insertAt(settings.pinned, lane, place);
        return;
    }
    std::vector<Lane> section = lanesOf(capture, sectionOf(lane), settings);
    insertAt(section, lane, place);
    std::erase(settings.pinned, lane);
    std::erase_if(settings.order, [&](Lane other) { return sectionOf(other) == sectionOf(lane); });
    settings.order.insert(settings.order.end(), section.begin(), section.end());
}

} // namespace cpt
