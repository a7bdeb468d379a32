#pragma once

#include "decode/btf/names.h"
#include "decode/btf/row.h"

#include <unordered_set>

namespace cpt::btf {

/// Reads the stimuli in which FreeRTOS loggers note calls, such as "queue" with "send 0x8001ce20"
/// and "task" with "suspend Worker[7]". The events that it returns have no time or core.
class LoggerNotes {
public:
    LoggerNotes(CatalogBuilder &builder, Names &names) : m_builder(builder), m_names(names) {}

    /// Returns nothing unless the stimulus is such a note.
    std::optional<EventHead> read(const Row &row);

    /// Returns whether the task, which has just got a core, was suspended and not seen to be
    /// resumed. The note of a resumption by an ISR names no task.
    bool wakesUnseen(EntityId task) { return !m_suspended.empty() && m_suspended.erase(task) > 0; }

private:
    std::optional<EventHead> onObject(ObjectKind kind, std::string_view note);
    std::optional<EventHead> onTask(std::string_view note);
    std::optional<EventHead> onInterval(bool starts, std::string_view note);

    CatalogBuilder &m_builder;
    Names &m_names;
    std::unordered_set<EntityId> m_suspended;
};

} // namespace cpt::btf
