#pragma once

#include "decode/systemview/names.h"

namespace cpt::systemview {

/// Turns heap records into operations, whose level is the size of the blocks that the recording
/// has seen allocated and not freed. The events have no time or core.
class Heaps {
public:
    explicit Heaps(Names &names) : m_names(names) {}

    /// Takes one of SEGGER's records, with the fields after its kind.
    std::optional<EventHead> readRecord(ExtendedId kind, Fields fields);

    void readModule(const Packet &packet);
    /// Returns nothing unless the packet is from ESP-IDF's heap tracing module.
    std::optional<EventHead> readModuleEvent(const Packet &packet);

    /// Notes that records are missing, so that no level is known until a heap is defined again.
    void lose() { ++m_losses; }
    void restart();

private:
    struct Heap {
        std::unordered_map<std::uint32_t, std::int64_t> blocks;
        std::int64_t used = 0;
        std::uint64_t losses = 0; ///< The level is known while this equals m_losses.
        bool isTooFull = false;
    };

    EventHead allocate(ObjectId object, std::uint32_t address, std::int64_t bytes);
    EventHead free(ObjectId object, std::uint32_t address);
    EventHead eventOn(ObjectId object, ObjectOperation operation, std::int64_t bytes);

    Names &m_names;
    std::unordered_map<ObjectId, Heap> m_heaps;
    std::optional<std::uint32_t> m_moduleId;
    std::uint64_t m_losses = 0;
};

} // namespace cpt::systemview
