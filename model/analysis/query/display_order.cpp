#include "model/analysis/query/display_order.h"

#include "model/core/stand_ins.h"

#include <map>

namespace cpt {
namespace {

template <typename Id, typename Item>
std::vector<Id> byName(const IdVector<Id, Item> &items, std::vector<Id> ids)
{
    std::stable_sort(ids.begin(), ids.end(), [&](Id left, Id right) {
        return naturallyBefore(items[left].name, items[right].name);
    });
    return ids;
}

template <typename Id, typename Item>
std::vector<Id> byName(const IdVector<Id, Item> &items)
{
    return byName(items, items.ids());
}

int rankOf(EntityKind kind)
{
    constexpr std::array<int, kEntityKindNames.size()> ranks{1, 0, 2, 3};
    return ranks[indexOf(kind)];
}

std::vector<EntityId> byPriority(const Catalog &catalog)
{
    const auto &entities = catalog.entities;
    std::vector<EntityId> sorted = byName(entities);
    std::stable_sort(sorted.begin(), sorted.end(), [&](EntityId left, EntityId right) {
        if (entities[left].kind != entities[right].kind)
            return rankOf(entities[left].kind) < rankOf(entities[right].kind);
        return entities[left].priority > entities[right].priority;
    });
    return sorted;
}

/// Moves each runnable behind its caller, and drops the stand-ins.
std::vector<EntityId> nested(const Catalog &catalog, std::vector<EntityId> sorted)
{
    const auto &entities = catalog.entities;
    IdVector<EntityId, std::vector<EntityId>> called;
    std::erase_if(sorted, [&](EntityId id) {
        if (isStandIn(entities[id]))
            return true;
        const EntityId caller = entities[id].caller;
        if (caller == EntityId::None || entities[caller].caller != EntityId::None)
            return false;
        called.ensure(caller).push_back(id);
        return true;
    });

    std::vector<EntityId> order;
    for (const EntityId id : sorted) {
        order.push_back(id);
        order.insert(order.end(), called.ensure(id).begin(), called.ensure(id).end());
    }
    return order;
}

} // namespace

std::vector<EntityId> entityDisplayOrder(const Catalog &catalog)
{
    return nested(catalog, byPriority(catalog));
}

bool isSeenLate(const Catalog &catalog, EntityId id)
{
    const std::optional<Duration> deadline = catalog.entities[id].deadline;
    return deadline && catalog.workloadOf(id).longestResponse > *deadline;
}

std::vector<EntityId> entitiesByConcern(const Catalog &catalog,
                                        const std::function<Duration(EntityId)> &busyOf)
{
    std::vector<EntityId> sorted = byPriority(catalog);
    std::vector<bool> isLate(catalog.entities.size());
    for (const EntityId id : sorted) {
        const EntityId caller = catalog.entities[id].caller;
        if (isSeenLate(catalog, id))
            isLate[indexOf(id)] = isLate[indexOf(caller == EntityId::None ? id : caller)] = true;
    }
    std::ranges::stable_sort(sorted, std::greater(), [&](EntityId id) {
        return std::tuple(!catalog.isIdle(id), static_cast<bool>(isLate[indexOf(id)]),
                          busyOf ? busyOf(id) : Duration(), catalog.workloadOf(id).busy);
    });
    return nested(catalog, std::move(sorted));
}

std::vector<EntityId> entitiesByName(const Catalog &catalog)
{
    return nested(catalog, byName(catalog.entities));
}

std::vector<EntityId> actorDisplayOrder(const Catalog &catalog)
{
    std::vector<EntityId> order = catalog.entities.ids();
    std::erase_if(order, [&](EntityId id) { return !isStandIn(catalog.entities[id]); });
    std::ranges::copy(entityDisplayOrder(catalog), std::back_inserter(order));
    return order;
}

IdVector<ObjectId, std::string> objectLabels(const Catalog &catalog)
{
    struct Namesakes {
        int count = 0;
        int labelled = 0;
    };
    std::map<std::pair<ObjectKind, std::string_view>, Namesakes> uses;
    for (const KernelObject &object : catalog.objects)
        ++uses[{object.kind, object.name}].count;

    IdVector<ObjectId, std::string> labels;
    for (const KernelObject &object : catalog.objects) {
        Namesakes &same = uses[{object.kind, object.name}];
        labels.add(same.count > 1 ? object.name + " #" + std::to_string(++same.labelled)
                                  : object.name);
    }
    return labels;
}

std::vector<CoreId> coreDisplayOrder(const Catalog &catalog)
{
    return byName(catalog.cores);
}

std::vector<ChannelId> channelDisplayOrder(const Catalog &catalog)
{
    IdVector<ChannelId, std::uint8_t> isParent;
    for (const Channel &channel : catalog.channels) {
        if (channel.parent != ChannelId::None)
            isParent.ensure(channel.parent) = 1;
    }
    std::vector<ChannelId> order = byName(catalog.channels);
    std::erase_if(order, [&](ChannelId id) { return isParent.ensure(id) != 0; });
    return order;
}

std::vector<ObjectId> busyObjects(const StoredCapture &capture)
{
    constexpr std::size_t most = 12;
    const IdVector<ObjectId, std::int64_t> &uses = capture.objectUses;
    std::vector<ObjectId> busy = uses.ids();
    std::erase_if(busy, [&](ObjectId id) { return uses[id] < (uses.size() > most ? 2 : 1); });
    std::ranges::stable_sort(busy, std::greater(), [&](ObjectId id) { return uses[id]; });
    busy.resize(std::min(busy.size(), most));
    return byName(capture.objects, std::move(busy));
}

std::vector<ObjectId> objectDisplayOrder(const StoredCapture &capture)
{
    const std::vector<ObjectId> busy = busyObjects(capture);
    std::vector<ObjectId> order = byName(capture.objects);
    std::erase_if(order, [&](ObjectId id) { return std::ranges::count(busy, id) > 0; });
    order.insert(order.begin(), busy.begin(), busy.end());
    return order;
}

bool holdsPackets(const Channel &channel)
{
    return channel.kind == ChannelKind::Stimulus || channel.kind == ChannelKind::Transport;
}

std::vector<ChannelId> packetChannels(const Catalog &catalog)
{
    std::vector<ChannelId> ids = byName(catalog.channels);
    std::erase_if(ids, [&](ChannelId id) { return !holdsPackets(catalog.channels[id]); });
    return ids;
}

std::vector<ChannelId> logChannels(const Catalog &catalog)
{
    std::vector<ChannelId> ids = catalog.channels.ids();
    std::erase_if(ids, [&](ChannelId id) { return catalog.channels[id].kind != ChannelKind::Log; });
    return ids;
}

std::vector<ChannelId> lineageOf(const Catalog &catalog, ChannelId channel)
{
    std::vector<ChannelId> lineage;
    for (; channel != ChannelId::None; channel = catalog.channels[channel].parent)
        lineage.push_back(channel);
    return lineage;
}

bool carries(const Catalog &catalog, ChannelId carrier, ChannelId channel)
{
    while (channel != ChannelId::None && channel != carrier)
        channel = catalog.channels[channel].parent;
    return channel != ChannelId::None;
}

} // namespace cpt
