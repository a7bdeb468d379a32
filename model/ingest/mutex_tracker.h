#pragma once

#include "model/core/catalog.h"
#include "model/core/rows.h"

#include <map>

namespace cpt {

/// Follows who holds each lock and who waits for one, and emits their rows. A semaphore is a lock
/// once a task has given back what it took. A mutex is taken for a counting semaphore once a task
/// releases it after another task has taken it.
///
/// Of a partly seen lock, the capture lacks every lock and unlock that met no other task. Its holds
/// are those stretches in which a task is known to have waited, so none of them is whole.
class MutexTracker {
public:
    MutexTracker(Catalog &catalog, RowSink &rows) : m_catalog(catalog), m_rows(rows) {}

    /// Takes an operation on a mutex or a semaphore, by a known task or ISR.
    void add(const ObjectEvent &event);

    /// Takes an operation on a partly seen mutex, or on a futex that may yet prove to be one.
    /// `holder` is known for some that are Blocked.
    void addContended(const ObjectEvent &event, EntityId holder);

    bool awaits(EntityId task, ObjectId mutex) const
    {
        return m_users.contains(task) && m_users[task].awaited == mutex;
    }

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
            setAwaited(m_users[task], ObjectId::None);
    }

    /// Forgets the task's wait and its holds.
    void forget(EntityId task);

    /// Forgets since when partly seen locks have been held, since unlocks may be missing.
    void forgetContention() { ++m_epoch; }

private:
    static constexpr std::size_t kMostUnproven = 8;

    struct Hold {
        Time since;
        /// When another task locked the mutex. Either an unlock was missed, or it is a semaphore.
        std::optional<Time> overtaken;
    };

    struct User {
        ObjectId awaited = ObjectId::None;
        Time since;
        Time lastWaitEnd = Time::min(); ///< Of those that have a row.
        std::map<ObjectId, Hold> holds;
    };

    /// Holds what is known of a partly seen lock since it was last unlocked.
    struct Contention {
        std::optional<Time> since;        ///< When a task first found it locked.
        EntityId finder = EntityId::None; ///< That task.
        EntityId holder = EntityId::None; ///< Set if the kernel has named the holder.
        Time awaitedUntil;                ///< When the latest wait ended.
        EntityId heir = EntityId::None;   ///< The waiter that got it while others still waited.
        Time inherited;
        std::uint64_t epoch = 0;
    };

    struct Lock {
        EntityId latest = EntityId::None; ///< The task that locked it last.
        bool isSemaphore = false;         ///< Whether it has been seen to have two holders.
        std::int64_t waiters = 0;
        Contention contention;
        /// The latest rows of a futex that has not yet proved to be a mutex.
        std::vector<MutexHold> unprovenHolds;
        std::vector<MutexWait> unprovenWaits;
    };

    void wait(EntityId task, ObjectId mutex, Time now);
    void lock(EntityId task, ObjectId mutex, Time now);
    void unlock(EntityId task, ObjectId mutex, Time now);
    void endHoldOfDeleted(ObjectId mutex, Time now);
    void endWait(EntityId task, Time now, bool ended);
    void cutHold(EntityId task, ObjectId mutex, const Hold &hold, Time now);
    void setAwaited(User &user, ObjectId mutex);

    Contention &contentionOf(ObjectId mutex);
    void findLocked(EntityId task, ObjectId mutex, Time now, EntityId holder);
    void takeOver(EntityId task, ObjectId mutex, Time now);
    void handOver(EntityId task, ObjectId mutex, Time now);
    void endNamedHold(ObjectId mutex, Time end);
    void addRow(const MutexHold &hold);
    void addRow(const MutexWait &wait);
    void addUnproven(ObjectId mutex);

    Catalog &m_catalog;
    RowSink &m_rows;
    IdVector<EntityId, User> m_users;
    IdVector<ObjectId, Lock> m_locks;
    std::uint64_t m_epoch = 0;
};

} // namespace cpt
