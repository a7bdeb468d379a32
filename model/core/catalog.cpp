#include "model/core/catalog.h"

#include "model/core/failure.h"

namespace cpt {
namespace {

template <typename Id, typename Item>
Id intern(StringMap<Id> &ids, IdVector<Id, Item> &items, std::string_view key, Item item,
          std::size_t limit, Fault tooMany)
{
    if (const auto found = ids.find(key); found != ids.end())
        return found->second;
    if (items.size() >= limit)
        throw Failure(tooMany, {std::to_string(limit)});
    item.name = cleanName(item.name);
    return ids.emplace(key, items.add(std::move(item))).first->second;
}

} // namespace

CounterId Catalog::findCounter(std::string_view name) const
{
    for (const CounterId id : counters.ids()) {
        if (counters[id].name == name)
            return id;
    }
    return CounterId::None;
}

std::string cleanName(std::string_view name)
{
    return printable(name.substr(0, kMaxNameBytes));
}

CoreId CatalogBuilder::core(std::string_view name)
{
    return intern(m_cores, m_catalog.cores, name, Core{std::string(name)}, kMaxCores,
                  Fault::TooManyCores);
}

EntityId CatalogBuilder::entity(std::string_view key, Entity initial)
{
    return intern(m_entities, m_catalog.entities, key, std::move(initial), kMaxEntities,
                  Fault::TooManyEntities);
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
    return intern(m_channels, m_catalog.channels, key, std::move(channel), kMaxChannels,
                  Fault::TooManyChannels);
}

MutexId CatalogBuilder::mutex(std::string_view key, Mutex initial)
{
    return intern(m_mutexes, m_catalog.mutexes, key, std::move(initial), kMaxMutexes,
                  Fault::TooManyMutexes);
}

CounterId CatalogBuilder::counter(Counter counter)
{
    counter.name = cleanName(counter.name);
    const CounterId existing = m_catalog.findCounter(counter.name);
    if (existing != CounterId::None || m_catalog.counters.size() == kMaxCounters)
        return existing;
    return m_catalog.counters.add(std::move(counter));
}

} // namespace cpt
