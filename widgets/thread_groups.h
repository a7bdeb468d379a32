#pragma once

#include "model/core/catalog.h"
#include "model/core/lane.h"

#include <QString>

#include <memory>

namespace cpt {

/// Holds threads whose lanes fold together: those of one process, of many small processes with
/// one name, or of the kernel. Tasks of one name form a group too, as do the quiet tasks, and the
/// ISRs of a large system.
struct ThreadGroup {
    QString key; ///< It stays the same in another run of the same programs, and in any language.
    QString title;
    QString detail; ///< Such as "pid 134 · 8 threads".
    std::vector<EntityId> threads;
    Duration busy{};
    bool isKernel = false;
    bool isQuiet = false;
    bool opensAtFirst = false;
};

class ThreadGroups {
public:
    explicit ThreadGroups(const Catalog &catalog);

    bool empty() const { return m_groups.empty(); }

    /// Returns the group of a thread's lane, or null.
    std::shared_ptr<const ThreadGroup> of(Lane lane) const;

    /// Brings each group's lanes together at its first, except that the quiet ones come last.
    std::vector<Lane> gathered(const std::vector<Lane> &lanes, bool putsKernelLast) const;

private:
    void addNamesakes();
    void addQuiet();
    void add(ThreadGroup group, bool mayOpen = true);
    std::vector<EntityId> ungrouped() const;

    const Catalog &m_catalog;
    IdVector<EntityId, std::shared_ptr<const ThreadGroup>> m_groups;
    bool m_isCrowded = false;
};

/// Returns words such as "process ctl (134)", or an empty text if the process is unknown.
QString processWords(const Entity &thread);

} // namespace cpt
