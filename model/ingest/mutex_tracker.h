#pragma once

#include "model/core/rows.h"

#include <map>

namespace cpt {

/// Follows who holds each mutex and who waits for one, and emits their rows. A lock is taken for a
/// counting semaphore once a task releases it after another task has taken it.
class MutexTracker {
public:
    explicit MutexTracker(RowSink &rows) : m_rows(rows) {}

    void wait(EntityId task, MutexId mutex, Time now);
    void lock(EntityId task, MutexId mutex, Time now);
    void unlock(EntityId task, MutexId mutex, Time now);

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
            m_users[task].awaited = MutexId::None;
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
        MutexId awaited = MutexId::None;
        Time since;
        std::map<MutexId, Hold> holds;
    };

    struct Lock {
        EntityId latest = EntityId::None; ///< The task that locked it last.
        bool isSemaphore = false;         ///< Whether it has been seen to have two holders.
    };

    void endWait(EntityId task, Time now, bool ended);
    void cutHold(EntityId task, MutexId mutex, const Hold &hold, Time now);

    RowSink &m_rows;
    IdVector<EntityId, User> m_users;
    IdVector<MutexId, Lock> m_locks;
};

} // namespace cpt
