#pragma once

#include "model/core/catalog.h"
#include "model/core/lane.h"

#include <QString>

#include <memory>

namespace cpt {

/// Holds threads whose lanes fold together: those of one process, of many small processes with
/// one name, or of the kernel. The ISRs of a large system form a group too.
struct ThreadGroup {
    QString key; ///< It stays the same in another run of the same programs, and in any language.
    QString title;
    QString detail; ///< Such as "pid 134 · 8 threads".
    std::vector<EntityId> threads;
    bool isKernel = false;
    bool opensAtFirst = false;
};

class ThreadGroups {
public:
    explicit ThreadGroups(const Catalog &catalog);

    bool empty() const { return m_groups.empty(); }

    /// Returns the group of a thread's lane, or null.
    std::shared_ptr<const ThreadGroup> of(Lane lane) const;

    /// Brings each group's lanes together at its first, except that the kernel's come last.
    std::vector<Lane> gathered(const std::vector<Lane> &lanes) const;

private:
    void add(ThreadGroup group);

    const Catalog &m_catalog;
    IdVector<EntityId, std::shared_ptr<const ThreadGroup>> m_groups;
    bool m_isCrowded = false;
};

/// Returns words such as "process ctl (134)", or an empty text if the process is unknown.
QString processWords(const Entity &thread);

} // namespace cpt
