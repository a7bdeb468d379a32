#include "decode/linux/threads.h"

#include "decode/common/renaming.h"
#include "decode/linux/system_calls.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

/// This less the kernel's priority is chrt's priority for a real-time thread, and else negative.
constexpr std::int64_t kLeastRealTime = 99;
constexpr std::int64_t kDeadlinePriority = -1;

std::string priorityLane(const Entity &thread)
{
    return thread.name + " priority";
}

} // namespace

Threads::Known &Threads::update(const Thread &thread)
{
    Known &known = m_known[thread.id];
    if (thread.id == 0)
        return known;
    if (known.entity == EntityId::None) {
        known.entity =
            m_names.entity(fmt::format("linux {} {} {}", thread.id, known.life, m_boot),
                           {.name = fmt::format("Thread {}", thread.id), .osId = thread.id});
        m_processes.add(known.entity, thread.id);
    }
    if (thread.process > 0 && thread.process != known.process) {
        known.process = thread.process;
        m_processes.set(known.entity, *thread.process);
    }
    Entity &entity = m_names.catalog().entities[known.entity];
    // A thread takes a new name at exec, and the last name is the most informative.
    if (!thread.name.empty() && thread.name != known.name && thread.name != "<...>") {
        renameThread(entity, thread.name,
                     !std::exchange(known.hasParentsName, false) && !known.name.empty());
        known.name = thread.name;
        if (entity.priorityChannel != ChannelId::None)
            m_names.catalog().channels[entity.priorityChannel].name = priorityLane(entity);
    }
    if (thread.priority && *thread.priority >= kDeadlinePriority) {
        known.priority = thread.priority;
        // The end of an inheritance may have been lost.
        known.inherits &= kLeastRealTime - *thread.priority > entity.priority;
        if (!known.inherits)
            entity.priority = kLeastRealTime - *thread.priority;
    }
    return known;
}

Threads::Known &Threads::writer(const Thread &thread)
{
    Known &known = update({.id = thread.id, .process = thread.process});
    if (thread.id == 0 || !known.name.empty() || thread.name.empty() || thread.name == "<...>")
        return known;
    if (Entity &entity = m_names.catalog().entities[known.entity]; entity.name != thread.name)
        renameThread(entity, thread.name, false);
    return known;
}

Threads::Known &Threads::create(const Thread &thread)
{
    Known &known = m_known[thread.id];
    if (known.dead)
        known = {.life = known.life + 1};
    const bool isNamed = !known.name.empty();
    update(thread).hasParentsName |= !isNamed;
    return known;
}

Threads::Known &Threads::followPriority(std::int64_t thread, std::int64_t priority)
{
    Known &known = update({.id = thread, .priority = priority});
    if (Entity &entity = m_names.catalog().entities[known.entity];
        entity.priorityChannel == ChannelId::None)
        entity.priorityChannel = m_names.channel(
            {priorityLane(entity)}, fmt::format("linux priority {}", indexOf(known.entity)));
    return known;
}

std::optional<EventHead> Threads::takePriorityChange(Known &thread)
{
    if (!thread.priority || thread.priority == thread.shownPriority)
        return std::nullopt;
    const ChannelId channel = m_names.catalog().entities[thread.entity].priorityChannel;
    if (channel == ChannelId::None)
        return std::nullopt;
    thread.shownPriority = thread.priority;
    return EventHead{.value = kLeastRealTime - *thread.priority,
                     .entity = thread.entity,
                     .channel = channel,
                     .kind = EventKind::Point,
                     .point = {.bits = 64}};
}

void Threads::readEvent(std::int64_t writer, std::string_view name,
                        std::span<const FieldView> fields)
{
    constexpr std::uint64_t cloneThread = 0x10000;
    const bool isClone = name == "task_newtask";
    if (!isClone && name != "sched_process_exec")
        return;
    const auto id = static_cast<std::int32_t>(bitsIn(fields, "pid").value_or(0));
    const std::optional<std::uint64_t> flags = bitsIn(fields, "clone_flags");
    if (id <= 0 || (isClone && !flags))
        return;
    if (!isClone) { // After exec, a thread is the only one of its process.
        update({.id = id, .process = id});
    } else if ((*flags & cloneThread) == 0) {
        create({.id = id, .name = textIn(fields, "comm"), .process = id});
    } else if (writer > 0) {
        const Known &creator = update({writer});
        const Known &child =
            create({.id = id, .name = textIn(fields, "comm"), .process = creator.process});
        m_processes.share(creator.entity, child.entity);
    }
}

void Threads::restart()
{
    m_processes = {};
    m_known.clear();
    ++m_boot;
}

} // namespace cpt::kernel
