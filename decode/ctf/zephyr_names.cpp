#include "decode/ctf/zephyr_names.h"

#include "decode/common/renaming.h"

#include <fmt/format.h>

namespace cpt::ctf {
namespace {

constexpr std::size_t kMaxCredited = 100'000;

bool isWords(std::string_view name)
{
    return printable(name) == name;
}

/// Returns true for "idle", and for names such as "idle 00" that several CPUs have.
bool isIdleName(std::string_view name)
{
    return name == "idle" || (name.starts_with("idle ") && parseDigits(name.substr(5)));
}

} // namespace

ZephyrNames::ZephyrNames(DecodeContext &context)
    : m_names(context.names), m_symbols(context.options.symbolFiles)
{
}

ZephyrNames::Thread &ZephyrNames::thread(std::uint64_t address, std::string_view name)
{
    Thread &thread = m_threads[address];
    if (thread.entity == EntityId::None)
        thread.entity = m_names.entity(fmt::format("zephyr {} {}", address, thread.life),
                                       {.name = fmt::format("Thread {:#x}", address),
                                        .osId = static_cast<std::int64_t>(address)});
    if (name != thread.name && !name.empty() && name != "unknown") {
        renameThread(m_names.catalog().entities[thread.entity], name, !thread.name.empty());
        thread.name = name;
        if (isIdleName(name))
            markIdle(thread);
    }
    return thread;
}

ZephyrNames::Thread &ZephyrNames::create(std::uint64_t address, std::string_view name)
{
    // Not every version logs that a thread has ended.
    if (Thread &earlier = m_threads[address]; earlier.isDead || earlier.hasRun)
        earlier = {.life = earlier.life + 1};
    Thread &created = thread(address, name);
    created.isNew = true;
    return created;
}

bool ZephyrNames::lives(std::uint64_t address) const
{
    const auto known = m_threads.find(address);
    return known != m_threads.end() && !known->second.isDead;
}

void ZephyrNames::restart()
{
    for (auto &[address, thread] : m_threads)
        thread = {.entity = thread.entity, .name = std::move(thread.name), .life = thread.life};
}

void ZephyrNames::markIdle(const Thread &thread)
{
    Entity &entity = m_names.catalog().entities[thread.entity];
    entity.kind = EntityKind::Idle;
    if (thread.name.empty())
        entity.name = "idle";
}

ChannelId ZephyrNames::setPriority(const Thread &thread, std::int64_t priority, bool mayBeInherited)
{
    Entity &entity = m_names.catalog().entities[thread.entity];
    if (!entity.priority && !mayBeInherited)
        entity.priority = priority;
    if (entity.priority != priority && entity.priorityChannel == ChannelId::None)
        entity.priorityChannel = m_names.channel(
            {entity.name + " priority"}, fmt::format("zephyr priority {}", indexOf(thread.entity)));
    return entity.priorityChannel;
}

EntityId ZephyrNames::isr(std::size_t depth)
{
    while (m_isrs.size() < depth) {
        const std::string name = fmt::format("ISR {}", m_isrs.size() + 1);
        m_isrs.push_back(m_names.entity("zephyr " + name, {name, EntityKind::Isr}));
    }
    return m_isrs[depth - 1];
}

EntityId ZephyrNames::function(std::uint64_t address)
{
    const auto [entry, isNew] = m_functions.try_emplace(address);
    if (isNew) {
        // describe() would add an offset: the address of a Thumb function is one past its start.
        const Symbols::Function *function = m_symbols.functionAt(address);
        entry->second = m_names.entity(
            fmt::format("zephyr function {}", address),
            {function ? function->name : fmt::format("{:#x}", address), EntityKind::Runnable});
    }
    return entry->second;
}

ObjectId ZephyrNames::object(ObjectKind kind, std::string_view noun, std::uint64_t address)
{
    const auto [entry, isNew] = m_objects.try_emplace({address, noun});
    if (isNew) {
        const std::string key = fmt::format("{} {:#x}", noun, address);
        const std::string symbol = m_symbols.nameOfVariable(address);
        entry->second = m_names.object("zephyr " + key, {symbol.empty() ? key : symbol, kind});
    }
    return entry->second;
}

EntityId ZephyrNames::callback(std::uint64_t timerAddress)
{
    const ObjectId own = timer(timerAddress);
    return m_names.entity(fmt::format("zephyr callback {}", timerAddress),
                          {m_names.catalog().objects[own].name, EntityKind::Runnable});
}

Plausibility ZephyrNames::creditThread(std::uint64_t address, std::string_view name)
{
    const auto known = m_creditedThreads.find(address);
    if (known != m_creditedThreads.end() && known->second == name)
        return Plausibility::Sure;
    if (address % 4 != 0 && (name.size() < 4 || !isWords(name)))
        return Plausibility::Doubtful;
    if (address != 0 && m_creditedThreads.size() < kMaxCredited)
        m_creditedThreads[address] = name;
    if (!isWords(name))
        return Plausibility::Doubtful;
    if (name.size() >= 3)
        return Plausibility::Sure;
    return address == 0 ? Plausibility::Doubtful : Plausibility::Possible;
}

Plausibility ZephyrNames::creditLabel(std::string_view label)
{
    constexpr std::size_t longest = 19; // A longer label is unterminated text.
    if (label.empty() || label.size() > longest || !isWords(label))
        return Plausibility::Doubtful;
    if (m_creditedLabels.contains(label))
        return Plausibility::Sure;
    if (m_creditedLabels.size() < kMaxCredited)
        m_creditedLabels.emplace(label, true);
    return Plausibility::Possible;
}

} // namespace cpt::ctf
