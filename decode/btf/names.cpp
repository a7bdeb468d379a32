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

/// "IDLE", "IDLE1", "Idle_Task" and the like.
bool namesIdleTask(std::string_view name)
{
    if (!startsWithIgnoringCase(name, "idle"))
        return false;
    name.remove_prefix(4);
    name = name.substr(0, name.find_last_not_of("0123456789_ /") + 1);
    return name.empty() || equalsIgnoringCase(name, "task") || equalsIgnoringCase(name, "_task");
}

std::string coreName(std::uint64_t number)
{
    return "Core_" + std::to_string(number);
}

} // namespace

Names::Process Names::target(EntityKind kind, std::string_view name)
{
    StringMap<Process> &known = m_targets[indexOf(kind)];
    if (const auto found = known.find(name); found != known.end())
        return found->second;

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
    if (kind == EntityKind::Task && namesIdleTask(entity.name)) {
        entity.kind = EntityKind::Idle;
        m_reportsIdleness = true;
    }
    process.entity = m_builder.entity(key, std::move(entity));
    return known.emplace(name, process).first->second;
}

EntityId Names::knownProcess(std::string_view name) const
{
    for (const EntityKind kind : {EntityKind::Task, EntityKind::Isr}) {
        const StringMap<Process> &known = m_targets[indexOf(kind)];
        if (const auto found = known.find(name); found != known.end())
            return found->second.entity;
    }
    return EntityId::None;
}

CoreId Names::placeProcess(Process process, std::string_view source)
{
    const CoreId core = process.core != CoreId::None ? process.core : coreFor(source);
    m_lastCore.ensure(process.entity) = core;
    return core;
}

CoreId Names::coreOf(std::string_view source) const
{
    if (const auto found = m_cores.find(source); found != m_cores.end())
        return found->second;
    const EntityId process = knownProcess(source);
    return m_lastCore.contains(process) ? m_lastCore[process].value_or(CoreId::None) : CoreId::None;
}

CoreId Names::coreFor(std::string_view source)
{
    const auto tagged = parseTagged(source);
    if (tagged && tagged->core)
        return declareCore(coreName(*tagged->core));
    if (const CoreId core = coreOf(source); core != CoreId::None)
        return core;
    if (tagged || source.empty() || knownProcess(source) != EntityId::None)
        return defaultCore();
    return declareCore(source);
}

CoreId Names::declareCore(std::string_view name)
{
    const CoreId core = m_cores.emplace(name, m_builder.core(name)).first->second;
    m_firstCore = m_firstCore == CoreId::None ? core : m_firstCore;
    return core;
}

void Names::declareEntity(const std::string &name, const Entity &entity)
{
    const EntityKind written = entity.kind == EntityKind::Idle ? EntityKind::Task : entity.kind;
    m_targets[indexOf(written)].emplace(name,
                                        Process{m_builder.entity("btf declared " + name, entity)});
    m_reportsIdleness = true;
}

CoreId Names::defaultCore()
{
    return m_firstCore != CoreId::None ? m_firstCore : declareCore(coreName(0));
}

} // namespace cpt::btf
