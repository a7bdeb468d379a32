#include "decode/linux/threads.h"

#include <fmt/format.h>

namespace cpt::kernel {
namespace {

/// Less the kernel's number, this gives chrt's for a real-time thread, and below 0 for the others.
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
            m_names.entity(fmt::format("linux {} {}", thread.id, known.life),
                           {.name = fmt::format("Thread {}", thread.id), .osId = thread.id});
    Entity &entity = m_names.catalog().entities[known.entity];
    // A thread takes a new name at exec, and the last says most.
    if (!thread.name.empty() && thread.name != known.name && thread.name != "<...>") {
        known.name = thread.name;
        entity.name = cleanName(thread.name);
    }
    if (thread.priority && *thread.priority >= kDeadlinePriority)
        entity.priority = kLeastRealTime - *thread.priority;
    return known;
}

void Threads::reuse(std::int64_t id)
{
    if (const auto earlier = m_known.find(id); earlier != m_known.end() && earlier->second.dead)
        earlier->second = {.life = earlier->second.life + 1};
}

} // namespace cpt::kernel
