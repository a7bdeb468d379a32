#pragma once

#include "decode/btf/idle_detector.h"
#include "decode/common/name_table.h"
#include "model/core/catalog.h"

namespace cpt::btf {

/// Works out which entity and which core a row's names stand for.
///
/// In standard BTF a process event's source is the core. FreeRTOS loggers put the previous task
/// there instead, and write tasks as "[core/id]Name" or "(id)Name"; the id is then the key.
class Names {
public:
    Names(const Input &input, DecodeContext &context)
        : m_builder(context.names), m_idleDetector(input, context)
    {
    }

    struct Process {
        EntityId entity = EntityId::None;
        CoreId core = CoreId::None; ///< The core in the name, if any.
    };

    /// Returns the target called `name`, and creates the entity if it is new.
    Process target(EntityKind kind, std::string_view name);

    /// Holds what is known of a row's source. Either part may be None.
    struct Source {
        EntityId process = EntityId::None; ///< The task or ISR of that name.
        CoreId core = CoreId::None;        ///< The core so named, or the process's last core.
    };
    Source sourceNamed(std::string_view name) const;

    /// Returns the runnable called `name`, and records who has called it.
    EntityId callRunnable(std::string_view name, EntityId caller);
    /// Returns the task or ISR that last called the runnable of that name, or None.
    EntityId callerOf(std::string_view runnable) const;

    /// Returns the core of a process event, and records that the process is now on that core.
    CoreId placeProcess(Process process, std::string_view source);

    /// Returns the core that `source` names or runs on. Creates a core if `source` is no process.
    CoreId coreFor(std::string_view source);

    /// Returns whether the capture has idle tasks. A core with no task is then in the kernel.
    bool reportsIdleness() const { return m_reportsIdleness; }

    CoreId declareCore(std::string_view name);

    /// Binds `name` to this core or entity for later rows, unless it is already bound.
    CoreId declareCore(std::string_view name, CoreId core);
    EntityId declareEntity(const std::string &name, const Entity &entity);

private:
    /// One name may stand for a core and for an entity of each kind.
    struct Meanings {
        CoreId core = CoreId::None;
        EntityId caller = EntityId::None;
        std::array<Process, kEntityKindNames.size()> targets;
    };

    Process addTarget(EntityKind kind, std::string_view name);
    CoreId defaultCore();

    CatalogBuilder &m_builder;
    IdleDetector m_idleDetector;
    NameTable<Meanings> m_meanings;
    CoreId m_firstCore = CoreId::None;
    IdVector<EntityId, std::optional<CoreId>> m_lastCore;
    bool m_reportsIdleness = false;
};

} // namespace cpt::btf
