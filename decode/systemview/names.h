#pragma once

#include "decode/common/format.h"
#include "decode/systemview/call_table.h"
#include "decode/systemview/packet.h"

namespace cpt::systemview {

/// Gives the ids of a recording their entities, objects and channels. A name may come at any time.
class Names {
public:
    /// ESP-IDF copies packets about tasks to each core, but not those of their creation.
    Names(CatalogBuilder &names, bool byEspressif);

    const Catalog &catalog() const { return m_names.catalog(); }
    Os os() const { return m_os; }
    /// Returns whether the description names a device that is known to have one core.
    bool hasOneCore() const { return m_hasOneCore; }

    // An id is an address, shrunk by the recorder's base and shift.
    std::uint32_t addressOf(std::uint32_t id) const { return m_ramBase + (id << m_idShift); }
    std::uint32_t idOf(std::uint32_t address) const { return (address - m_ramBase) >> m_idShift; }
    std::int64_t sizeOf(std::uint32_t shrunk) const { return std::int64_t{shrunk} << m_idShift; }

    EntityId task(std::uint32_t id);
    EntityId isr(std::uint32_t number);
    EntityId timer(std::uint32_t id);
    EntityId marker(std::uint32_t id);
    ChannelId marks(std::uint32_t id);
    ChannelId stackUse(std::uint32_t id);

    /// Without a kind, the object is a queue until setKind() is called.
    ObjectId object(std::uint32_t address, std::optional<ObjectKind> kind);
    ObjectId notification(EntityId owner, std::uint32_t index);
    ObjectId systemHeap();
    void setKind(std::uint32_t address, ObjectId object, ObjectKind kind);
    /// An object that is made again with another capacity keeps the greater one.
    void setCapacity(ObjectId object, std::int64_t capacity);

    /// Returns a data sample's point, without its time, or nothing if the number does not fit.
    std::optional<EventHead> sample(std::uint32_t id, std::uint32_t bits);

    void readInit(const Packet &packet);
    void readDescription(std::string_view description);
    void noteCreation(std::uint32_t id);
    /// Returns a point, without its time, if the task's priority has changed.
    std::optional<EventHead> describeTask(std::uint32_t id, std::uint32_t priority,
                                          std::string_view name);
    std::optional<EventHead> setPriority(std::uint32_t id, std::uint32_t priority);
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
        ObjectId object = ObjectId::None;
        std::uint32_t type = 0;
    };
    using Table = std::unordered_map<std::uint32_t, Named>;

    EntityId entityOf(Named &named, EntityKind kind, std::string_view what, std::uint32_t number);
    void rename(Table &table, std::uint32_t id, std::string_view name);

    CatalogBuilder &m_names;
    bool m_byEspressif;
    Os m_os;
    bool m_hasOneCore = false;
    bool m_isEspDevice = false;
    std::uint32_t m_ramBase = 0;
    std::uint32_t m_idShift = 0;
    bool m_lowIsUrgent = false;
    std::unordered_map<std::uint32_t, Task> m_tasks;
    Table m_isrs;
    Table m_resources;
    Table m_markers;
    Table m_data;
};

/// Returns the system that a description such as "N=App,O=FreeRTOS" names.
Os osDescribedBy(std::string_view description);

} // namespace cpt::systemview
