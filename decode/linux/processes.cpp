#include "decode/linux/processes.h"

namespace cpt::kernel {

void Processes::add(EntityId thread, std::int64_t id)
{
    m_members[thread] = {id, thread};
    m_owners[id].push_back(thread);
}

void Processes::set(EntityId thread, std::int64_t process)
{
    m_members.at(thread).process = process;
}

void Processes::share(EntityId creator, EntityId child)
{
    m_members.at(child).founder = m_members.at(creator).founder;
}

void Processes::name(std::int64_t process, std::string_view name)
{
    if (m_names.size() < kMaxEntities || m_names.contains(process))
        m_names[process] = cleanName(name);
}

void Processes::claim(EntityId thread, std::int64_t process)
{
    if (const auto member = m_members.find(thread); member != m_members.end()) {
        std::optional<std::int64_t> &claimed = member->second.claimed;
        claimed = claimed.value_or(process) == process ? process : 0;
    }
}

void Processes::describe(Catalog &catalog) const
{
    std::map<EntityId, std::int64_t> byFounder;
    const auto note = [&](EntityId thread, std::int64_t process) {
        byFounder.try_emplace(m_members.at(thread).founder, process);
        if (const EntityId main = mainThreadOf(process, thread); main != EntityId::None)
            byFounder.try_emplace(m_members.at(main).founder, process);
    };
    for (const auto &[thread, member] : m_members) {
        if (member.process)
            note(thread, *member.process);
    }
    for (const auto &[thread, member] : m_members) {
        if (const auto claimed = credibleClaim(thread, member);
            claimed && !byFounder.contains(member.founder))
            note(thread, *claimed);
    }

    for (const auto &[thread, member] : m_members) {
        const auto shared = byFounder.find(member.founder);
        if (shared == byFounder.end())
            continue;
        const std::int64_t process = member.process.value_or(shared->second);
        Entity &entity = catalog.entities[thread];
        entity.processId = process;
        const EntityId main = mainThreadOf(process, thread);
        if (main != EntityId::None
            && catalog.entities[main].name != "Thread " + std::to_string(process))
            entity.processName = catalog.entities[main].name;
        else if (const auto given = m_names.find(process); given != m_names.end())
            entity.processName = given->second;
    }
}

/// Where the id was used again, returns the last thread that had it before `member` was seen.
EntityId Processes::mainThreadOf(std::int64_t process, EntityId member) const
{
    const auto owners = m_owners.find(process);
    if (owners == m_owners.end())
        return EntityId::None;
    const auto later = std::ranges::upper_bound(owners->second, member);
    return later == owners->second.begin() ? *later : *(later - 1);
}

/// Believes a pid that is another thread's, if that thread claims it too or is not much older. A
/// container's pids and constants such as 1 are far below the kernel's own id of the thread.
std::optional<std::int64_t> Processes::credibleClaim(EntityId thread, const Member &member) const
{
    const std::int64_t process = member.claimed.value_or(0);
    const EntityId id = process == member.id ? EntityId::None : mainThreadOf(process, thread);
    if (id == EntityId::None)
        return std::nullopt;
    const Member &main = m_members.at(id);
    const bool isNear = process < member.id && member.id / 2 < process;
    return main.process.value_or(process) == process
            && (main.claimed ? main.claimed == process : isNear)
        ? member.claimed
        : std::nullopt;
}

} // namespace cpt::kernel
