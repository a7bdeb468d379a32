#pragma once

#include "model/core/rows.h"

namespace cpt {

/// Follows who holds each mutex and who waits for one, and emits their rows.
class MutexLedger {
public:
    explicit MutexLedger(RowSink &rows) : m_rows(rows) {}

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
    struct User {
        MutexId awaited = MutexId::None;
        Time since;
        std::size_t held = 0;
    };

    struct Hold {
        EntityId holder = EntityId::None;
        Time since;
    };

    void endWait(EntityId task, Time now, bool ended);
    void endHold(MutexId mutex, Time now, bool ended);
    std::vector<MutexId> heldBy(EntityId task) const;

    RowSink &m_rows;
    IdVector<EntityId, User> m_users;
    IdVector<MutexId, Hold> m_holds;
};

} // namespace cpt
