#include "widgets/capture_change.h"

#include "model/analysis/query/display_order.h"
#include "widgets/timeline/lane_order.h"

namespace cpt {
namespace {

template <typename Id>
using IdsByName = std::multimap<std::string, Id>;

template <typename Id, typename NameOf>
IdsByName<Id> idsByName(const std::vector<Id> &ids, const NameOf &nameOf)
{
    IdsByName<Id> named;
    for (const Id id : ids)
        named.emplace(nameOf(id), id);
    return named;
}

/// Pairs the ids that `list` gives the same name in both captures. Namesakes pair up in order.
template <typename List>
auto matchByName(const Capture &before, const Capture &after, const List &list)
{
    auto unmatched = list(after);
    using Id = typename decltype(unmatched)::mapped_type;
    std::map<Id, Id> matches;
    for (const auto &[name, id] : list(before)) {
        const auto found = unmatched.lower_bound(name);
        if (found != unmatched.end() && found->first == name)
            matches.emplace(id, unmatched.extract(found).mapped());
    }
    return matches;
}

} // namespace

CaptureChange::CaptureChange(const Capture &before, const Capture &after, Cause cause)
    : m_cause(cause), m_hasNewJobs(hasNewRows() || before.jobs != after.jobs)
{
    m_counters = matchByName(before, after, [](const Capture &each) {
        return idsByName(each.allCounters(), [&](CounterId id) { return each.counterName(id); });
    });
    if (!hasNewRows())
        return;
    m_entities = matchByName(before, after, [](const Capture &each) {
        const IdVector<EntityId, std::string> labels = entityLabels(each);
        return idsByName(each.entities.ids(), [&](EntityId id) { return labels[id]; });
    });
    m_cores = matchByName(before, after, [](const Capture &each) {
        return idsByName(each.cores.ids(), [&](CoreId id) { return each.cores[id].name; });
    });
    m_channels = matchByName(before, after, [](const Capture &each) {
        return idsByName(each.channels.ids(), [&](ChannelId id) { return each.channels[id].name; });
    });
    m_objects = matchByName(before, after, [](const Capture &each) {
        return idsByName(each.objects.ids(), [&](ObjectId id) { return each.objects[id].name; });
    });
    for (const Section section : kSections)
        m_lanes.merge(matchByName(before, after, [section](const Capture &each) {
            const LaneNames names(each);
            return idsByName(lanesOf(each, section), [&](Lane lane) { return names[lane]; });
        }));
}

CounterId CaptureChange::find(CounterId id) const
{
    const auto found = m_counters.find(id);
    return found == m_counters.end() ? CounterId::None : found->second;
}

std::optional<Lane> CaptureChange::find(Lane lane) const
{
    if (!hasNewRows())
        return lane;
    const auto found = m_lanes.find(lane);
    return found == m_lanes.end() ? std::nullopt : std::optional(found->second);
}

} // namespace cpt
