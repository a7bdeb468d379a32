#pragma once

#include "model/core/catalog.h"

namespace cpt::btf {

/// Works out which entity and which core a row's names stand for.
///
/// In standard BTF a process event's source is the core. FreeRTOS loggers put the previous task
/// there instead, and write tasks as "[core/id]Name" or "(id)Name"; the id is then the key.
class Names {
public:
    explicit Names(CatalogBuilder &builder) : m_builder(builder) {}

    struct Process {
        EntityId entity = EntityId::None;
        CoreId core = CoreId::None; ///< if the name has one
    };

    /// Creates the entity if it is new.
    Process target(EntityKind kind, std::string_view name);

    /// The task or ISR of that name, if one has been seen.
    EntityId knownProcess(std::string_view name) const;

    /// The core on which a process event happens. The process is then taken to be there.
    CoreId placeProcess(Process process, std::string_view source);

    /// The core that `source` is or was last on; None if that is not known.
    CoreId coreOf(std::string_view source) const;

    /// The core that `source` is, or is on, creating it if `source` is no process.
    CoreId coreFor(std::string_view source);

    /// Whether the capture has idle tasks of its own. A core with no task is then in the kernel.
    bool reportsIdleness() const { return m_reportsIdleness; }

    CoreId declareCore(std::string_view name);

    /// Rows that use `name` mean this core, or this entity.
    void declareCore(std::string_view name, CoreId core) { m_cores.emplace(name, core); }
    void declareEntity(const std::string &name, const Entity &entity);

private:
    CoreId defaultCore();

    CatalogBuilder &m_builder;
    std::array<StringMap<Process>, kEntityKindNames.size()> m_targets;
    StringMap<CoreId> m_cores;
    CoreId m_firstCore = CoreId::None;
    IdVector<EntityId, std::optional<CoreId>> m_lastCore;
    bool m_reportsIdleness = false;
};

} // namespace cpt::btf
