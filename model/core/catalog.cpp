#include "model/core/catalog.h"

#include "model/core/error_codes.h"

namespace cpt {
namespace {

constexpr std::string_view kSamplesSuffix = " samples";

template <typename Id, typename Item>
Id intern(StringMap<Id> &ids, IdVector<Id, Item> &items, std::string_view key, Item item,
          std::size_t limit, ErrorCode tooMany)
{
    if (const auto found = ids.find(key); found != ids.end())
        return found->second;
    if (items.size() >= limit)
        throw Failure(tooMany, {std::to_string(limit)});
    item.name = cleanName(item.name);
    return ids.emplace(key, items.add(std::move(item))).first->second;
}

} // namespace

std::string Channel::sampledEvent() const
{
    return name.substr(0, name.rfind(kSamplesSuffix));
}

CounterId Catalog::findCounter(std::string_view name) const
{
    for (const CounterId id : counters.ids()) {
        if (counters[id].name == name)
            return id;
    }
    return CounterId::None;
}

IdVector<EntityId, std::string> entityLabels(const Catalog &catalog)
{
    StringMap<int> uses;
    for (const Entity &entity : catalog.entities)
        ++uses[entity.name];

    IdVector<EntityId, std::string> labels;
    for (const Entity &entity : catalog.entities) {
        const bool numbered = uses[entity.name] > 1 && entity.osId;
        labels.add(numbered ? entity.name + " #" + std::to_string(*entity.osId) : entity.name);
    }
    return labels;
}

std::string cleanName(std::string_view name)
{
    return printable(name.substr(0, kMaxNameBytes));
}

CoreId CatalogBuilder::core(std::string_view name)
{
    return intern(m_cores, m_catalog.cores, scoped(name), Core{scoped(name)}, kMaxCores,
                  ErrorCode::TooManyCores);
}

EntityId CatalogBuilder::entity(std::string_view key, Entity initial)
{
    return intern(m_entities, m_catalog.entities, scoped(key), std::move(initial), kMaxEntities,
                  ErrorCode::TooManyEntities);
}

EntityId CatalogBuilder::idle()
{
    if (m_idle == EntityId::None)
        m_idle = m_catalog.entities.add({.name = "Idle", .kind = EntityKind::Idle});
    return m_idle;
}

ChannelId CatalogBuilder::channel(Channel channel, std::string key)
{
    if (key.empty())
        key = std::string(kChannelKindNames[indexOf(channel.kind)]) + channel.name;
    channel.name = scoped(channel.name);
    return intern(m_channels, m_catalog.channels, scoped(key), std::move(channel), kMaxChannels,
                  ErrorCode::TooManyChannels);
}

ChannelId CatalogBuilder::samples(std::string_view event)
{
    return channel({std::string(event).append(kSamplesSuffix), ChannelKind::Samples});
}

ObjectId CatalogBuilder::object(std::string_view key, KernelObject initial)
{
    return intern(m_objects, m_catalog.objects, scoped(key), std::move(initial), kMaxObjects,
                  ErrorCode::TooManyObjects);
}

CounterId CatalogBuilder::counter(Counter counter)
{
    counter.name = cleanName(counter.name);
    const CounterId existing = m_catalog.findCounter(counter.name);
    if (existing != CounterId::None || m_catalog.counters.size() == kMaxCounters)
        return existing;
    return m_catalog.counters.add(std::move(counter));
}

std::string CatalogBuilder::scoped(std::string_view text) const
{
    return m_scope.empty() ? std::string(text) : std::string(m_scope).append(": ").append(text);
}

} // namespace cpt
