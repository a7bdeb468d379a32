#pragma once

#include "decode/btf/names.h"
#include "decode/btf/row.h"

namespace cpt::btf {

/// Turns the rows of semaphores and OS events into operations. The events that it returns have no
/// time or core.
class ObjectRows {
public:
    explicit ObjectRows(CatalogBuilder &builder) : m_builder(builder) {}

    /// Returns nothing for a row that only repeats others or gives the semaphore's state.
    std::optional<EventHead> semaphore(const Row &row, EntityId source);

    /// Returns nothing for a wait whose outcome later rows decide, or an unknown event.
    std::optional<EventHead> osEvent(const Row &row, EntityId source, const Names &names);

    /// Returns the operations that go before the task's `wait`.
    std::vector<EventHead> block(EntityId task);
    /// Returns the operations that go after its `resume`.
    std::vector<EventHead> resume(EntityId task);

    bool hasWaits() const { return !m_awaited.empty(); }
    /// Notes that the task has gone on without waiting for an OS event.
    void forgetWaits(EntityId task) { m_awaited.erase(task); }

private:
    struct Awaited {
        std::vector<ObjectId> events;
        bool blocked = false;
    };

    CatalogBuilder &m_builder;
    NameTable<EntityId> m_owners; ///< The last known owner of each OS event.
    std::unordered_map<ObjectId, bool> m_isSet;
    std::unordered_map<EntityId, Awaited> m_awaited;
};

} // namespace cpt::btf
