#include "decode/linux/threads.h"

#include "decode/common/renaming.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

/// This less the kernel's priority is chrt's priority for a real-time thread, and else negative.
constexpr std::int64_t kLeastRealTime = 99;
constexpr std::int64_t kDeadlinePriority = -1;

} // namespace

Threads::Known &Threads::update(const Thread &thread)
{
    Known &known = m_known[thread.id];
    if (thread.id == 0)
        return known;
    if (known.entity == EntityId::None)
        known.entity =
            m_names.entity(fmt::format("linux {} {} {}", thread.id, known.life, m_boot),
                           {.name = fmt::format("Thread {}", thread.id), .osId = thread.id});
    Entity &entity = m_names.catalog().entities[known.entity];
    // A thread takes a new name at exec, and the last name is the most informative.
    if (!thread.name.empty() && thread.name != known.name && thread.name != "<...>") {
        renameThread(entity, thread.name,
                     !std::exchange(known.hasParentsName, false) && !known.name.empty());
        known.name = thread.name;
    }
    if (thread.priority && *thread.priority >= kDeadlinePriority)
        entity.priority = kLeastRealTime - *thread.priority;
    return known;
}

Threads::Known &Threads::writer(const Thread &thread)
{
    Known &known = update({thread.id});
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

void Threads::restart()
{
    m_known.clear();
    ++m_boot;
}

} // namespace cpt::kernel
