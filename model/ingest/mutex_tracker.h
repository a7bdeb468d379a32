#pragma once

#include "model/core/rows.h"

#include <map>

namespace cpt {

/// Follows who holds each mutex and who waits for one, and emits their rows. A counting semaphore
/// shows itself when a task releases it that another has taken since.
class MutexTracker {
public:
    explicit MutexTracker(RowSink &rows) : m_rows(rows) {}

    void wait(EntityId task, MutexId mutex, Time now);
    void lock(EntityId task, MutexId mutex, Time now);
    void unlock(EntityId task, MutexId mutex, Time now);

    /// The task is ready again, whether it is to get its mutex or has timed out.
    void release(EntityId task, Time now)
    {
        if (m_users.contains(task))
            endWait(task, now, true);
    }

    /// Ends what the task holds and waits for, since it is no longer being seen.
    void cut(EntityId task, Time now);

    /// Forgets its wait, which ended at some unknown time.
    void forgetWait(EntityId task)
    {
        if (m_users.contains(task))
            m_users[task].awaited = MutexId::None;
    }

    /// Forgets what it holds, too.
    void forget(EntityId task);

private:
    struct Hold {
        Time since;
        /// When another task locked it. Either its unlock was missed, or it is a semaphore.
        std::optional<Time> overtaken;
    };

    struct User {
        MutexId awaited = MutexId::None;
        Time since;
        std::map<MutexId, Hold> holds;
    };

    struct Lock {
        EntityId latest = EntityId::None; ///< the task that locked it last
        bool isSemaphore = false;         ///< it has been seen to have two holders
    };

    void endWait(EntityId task, Time now, bool ended);
    void cutHold(EntityId task, MutexId mutex, const Hold &hold, Time now);

    RowSink &m_rows;
    IdVector<EntityId, User> m_users;
    IdVector<MutexId, Lock> m_locks;
};

} // namespace cpt
