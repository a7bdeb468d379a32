#pragma once

#include "model/core/catalog.h"

#include <map>

namespace cpt::kernel {

/// Gathers what a capture shows of the processes that threads belong to. Threads may be known to
/// share a process long before its id is seen, so the catalog is told only at the end.
class Processes {
public:
    void add(EntityId thread, std::int64_t id);

    /// Notes what the kernel says.
    void set(EntityId thread, std::int64_t process);
    void share(EntityId creator, EntityId child);
    void name(std::int64_t process, std::string_view name);

    /// Notes the pid that a thread wrote in a marker. It may be a constant, the thread's own id, or
    /// a pid inside a container.
    void claim(EntityId thread, std::int64_t process);

    /// Sets the processes of all threads for which they are known.
    void describe(Catalog &catalog) const;

private:
    struct Member {
        std::int64_t id = 0;
        EntityId founder = EntityId::None; ///< The first thread known to be in the same process.
        std::optional<std::int64_t> process;
        std::optional<std::int64_t> claimed; ///< 0 if its markers disagree.
    };

    EntityId mainThreadOf(std::int64_t process, EntityId member) const;
    std::optional<std::int64_t> credibleClaim(EntityId thread, const Member &member) const;

    std::map<EntityId, Member> m_members;
    /// The threads that have had each id, in their order.
    std::unordered_map<std::int64_t, std::vector<EntityId>> m_owners;
    std::unordered_map<std::int64_t, std::string> m_names;
};

} // namespace cpt::kernel
