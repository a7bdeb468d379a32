#include "decode/btf/names.h"

namespace cpt::btf {
namespace {

struct TaggedName {
    std::optional<std::uint64_t> core;
    std::int64_t id = 0;
    std::string_view name;
};

std::optional<TaggedName> parseTagged(std::string_view text)
{
    if (!text.starts_with('[') && !text.starts_with('('))
        return std::nullopt;
    const std::size_t close = text.find(text.front() == '[' ? ']' : ')');
    if (close == std::string_view::npos)
        return std::nullopt;

    TaggedName tagged{.name = trimmed(text.substr(close + 1))};
    std::string_view tag = text.substr(1, close - 1);
    if (const std::size_t slash = tag.find('/'); slash != std::string_view::npos) {
        tagged.core = parseDigits(tag.substr(0, slash));
        tag = tagged.core ? tag.substr(slash + 1) : std::string_view();
    }
    const auto id = parseInteger(tag);
    tagged.id = id.value_or(0);
    return id ? std::optional(tagged) : std::nullopt;
}

std::string coreName(std::uint64_t number)
{
    return "Core_" + std::to_string(number);
}

} // namespace

Names::Process Names::target(EntityKind kind, std::string_view name)
{
    const Meanings *known = m_meanings.find(name);
    if (known && known->targets[indexOf(kind)].entity != EntityId::None)
        return known->targets[indexOf(kind)];
    return addTarget(kind, name);
}

Names::Process Names::addTarget(EntityKind kind, std::string_view name)
{
    Process process;
    Entity entity{.name = std::string(name), .kind = kind};
    std::string key = "btf " + std::string(kEntityKindNames[indexOf(kind)]);
    if (const auto tagged = parseTagged(name)) {
        entity.osId = tagged->id;
        if (!tagged->name.empty())
            entity.name = tagged->name;
        if (tagged->core)
            process.core = declareCore(coreName(*tagged->core));
        key += '#' + std::to_string(tagged->id);
        m_reportsIdleness = true;
    } else {
        key += ' ' + entity.name;
    }
    if (kind == EntityKind::Task && m_idleDetector.isIdle(entity.name, entity.osId.has_value())) {
        entity.kind = EntityKind::Idle;
        m_reportsIdleness = true;
    }
    process.entity = m_builder.entity(key, std::move(entity));
    m_meanings.ensure(name).targets[indexOf(kind)] = process;
    return process;
}

Names::Source Names::sourceNamed(std::string_view name) const
{
    const Meanings *known = m_meanings.find(name);
    if (!known)
        return {};
    const EntityId task = known->targets[indexOf(EntityKind::Task)].entity;
    const EntityId process =
        task != EntityId::None ? task : known->targets[indexOf(EntityKind::Isr)].entity;
    if (known->core == CoreId::None && m_lastCore.contains(process))
        return {process, m_lastCore[process].value_or(CoreId::None)};
    return {process, known->core};
}

EntityId Names::callRunnable(std::string_view name, EntityId caller)
{
    const EntityId runnable = target(EntityKind::Runnable, name).entity;
    m_meanings.ensure(name).caller = caller;
    return runnable;
}

EntityId Names::callerOf(std::string_view runnable) const
{
    const Meanings *known = m_meanings.find(runnable);
    return known ? known->caller : EntityId::None;
}

CoreId Names::placeProcess(Process process, std::string_view source)
{
    const CoreId core = process.core != CoreId::None ? process.core : coreFor(source);
    m_lastCore.ensure(process.entity) = core;
    return core;
}

CoreId Names::coreFor(std::string_view source)
{
    const auto tagged = parseTagged(source);
    if (tagged && tagged->core)
        return declareCore(coreName(*tagged->core));
    const Source known = sourceNamed(source);
    if (known.core != CoreId::None)
        return known.core;
    if (tagged || source.empty() || known.process != EntityId::None)
        return defaultCore();
    return declareCore(source);
}

CoreId Names::declareCore(std::string_view name)
{
    const CoreId core = declareCore(name, m_builder.core(name));
    m_firstCore = m_firstCore == CoreId::None ? core : m_firstCore;
    return core;
}

CoreId Names::declareCore(std::string_view name, CoreId core)
{
    CoreId &known = m_meanings.ensure(name).core;
    if (known == CoreId::None)
        known = core;
    return known;
}

EntityId Names::declareEntity(const std::string &name, const Entity &entity)
{
    const EntityKind written = entity.kind == EntityKind::Idle ? EntityKind::Task : entity.kind;
    const EntityId id = m_builder.entity("btf declared " + name, entity);
    Process &known = m_meanings.ensure(name).targets[indexOf(written)];
    if (known.entity == EntityId::None)
        known.entity = id;
    m_reportsIdleness = true;
    return id;
}

CoreId Names::defaultCore()
{
    return m_firstCore != CoreId::None ? m_firstCore : declareCore(coreName(0));
}

} // namespace cpt::btf
