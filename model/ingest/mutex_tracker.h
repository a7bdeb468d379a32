#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"

#include <map>

namespace cpt {

/// Follows who holds each lock and who waits for one, and emits their rows. A semaphore is a lock
/// once a task has given back what it took. A mutex is taken for a counting semaphore once a task
/// releases it after another task has taken it.
class MutexTracker {
public:
    MutexTracker(Catalog &catalog, RowSink &rows) : m_catalog(catalog), m_rows(rows) {}

    /// Takes an operation on a mutex or a semaphore, by a known task or ISR.
    void add(const ObjectEvent &event);

    /// Ends the wait of a task that is ready again, whether it gets the mutex or has timed out.
    void release(EntityId task, Time now)
    {
        if (m_users.contains(task))
            endWait(task, now, true);
    }

    /// Ends what the task holds and waits for, since it is no longer being seen.
    void cut(EntityId task, Time now);

    /// Forgets the task's wait, which ended at some unknown time.
    void forgetWait(EntityId task)
    {
        if (m_users.contains(task))
            m_users[task].awaited = ObjectId::None;
    }

    /// Forgets the task's wait and its holds.
    void forget(EntityId task);

private:
    struct Hold {
        Time since;
        /// When another task locked the mutex. Either an unlock was missed, or it is a semaphore.
        std::optional<Time> overtaken;
    };

    struct User {
        ObjectId awaited = ObjectId::None;
        Time since;
        std::map<ObjectId, Hold> holds;
    };

    struct Lock {
        EntityId latest = EntityId::None; ///< The task that locked it last.
        bool isSemaphore = false;         ///< Whether it has been seen to have two holders.
    };

    void wait(EntityId task, ObjectId mutex, Time now);
    void lock(EntityId task, ObjectId mutex, Time now);
    void unlock(EntityId task, ObjectId mutex, Time now);
    void endWait(EntityId task, Time now, bool ended);
    void cutHold(EntityId task, ObjectId mutex, const Hold &hold, Time now);

    Catalog &m_catalog;
    RowSink &m_rows;
    IdVector<EntityId, User> m_users;
    IdVector<ObjectId, Lock> m_locks;
};

} // namespace cpt
