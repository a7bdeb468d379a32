#pragma once

#include "decode/common/format.h"
#include "decode/systemview/packet.h"

namespace cpt::systemview {

/// Gives the ids of a recording their entities and channels. A name may come at any time.
class Names {
public:
    /// With `seesCreations` false, a task may have been created unseen, on another core.
    Names(CatalogBuilder &names, bool seesCreations);

    EntityId task(std::uint32_t id);
    EntityId isr(std::uint32_t number);
    EntityId timer(std::uint32_t id);
    EntityId marker(std::uint32_t id);
    ChannelId marks(std::uint32_t id);

    /// Returns a data sample's point, without its time, or nothing if the number does not fit.
    std::optional<EventHead> sample(std::uint32_t id, std::uint32_t bits);

    void readInit(const Packet &packet);
    void readDescription(std::string_view description);
    void noteCreation(std::uint32_t id);
    /// Returns a point, without its time, if the task's priority has changed.
    std::optional<EventHead> describeTask(std::uint32_t id, std::uint32_t priority,
                                          std::string_view name);
    void nameResource(std::uint32_t id, std::string_view name);
    void nameMarker(std::uint32_t id, std::string_view name);
    void nameData(std::uint32_t id, std::string_view name, std::uint32_t type);

private:
    struct Task {
        EntityId entity = EntityId::None;
        unsigned life = 0; ///< How many tasks had this id before.
        std::optional<std::string> name;
        std::optional<std::int64_t> priority;
        bool justCreated = false;
    };

    /// Holds the name of something that may never occur, as most interrupts and resources do not.
    struct Named {
        std::string name;
        EntityId entity = EntityId::None;
        ChannelId channel = ChannelId::None;
        std::uint32_t type = 0;
    };
    using Table = std::unordered_map<std::uint32_t, Named>;

    std::uint32_t addressOf(std::uint32_t id) const;
    EntityId entityOf(Named &named, EntityKind kind, std::string_view what, std::uint32_t number);
    void rename(Table &table, std::uint32_t id, std::string_view name);

    CatalogBuilder &m_names;
    bool m_seesCreations;
    std::uint32_t m_ramBase = 0;
    std::uint32_t m_idShift = 0;
    bool m_lowIsUrgent = false;
    std::unordered_map<std::uint32_t, Task> m_tasks;
    Table m_isrs;
    Table m_resources;
    Table m_markers;
    Table m_data;
};

} // namespace cpt::systemview
