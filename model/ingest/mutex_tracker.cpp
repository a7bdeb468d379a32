#include "model/ingest/mutex_tracker.h"

#include <utility>

namespace cpt {

void MutexTracker::wait(EntityId task, MutexId mutex, Time now)
{
    User &user = m_users.ensure(task);
    if (std::exchange(user.awaited, mutex) != mutex) // A spinning task may repeat its wait.
        user.since = now;
}

void MutexTracker::lock(EntityId task, MutexId mutex, Time now)
{
    if (m_users.ensure(task).awaited == mutex)
        endWait(task, now, true);
    forgetWait(task);

    const Hold taken{now};
    if (const auto [own, isNew] = m_users[task].holds.try_emplace(mutex, taken); !isNew)
        cutHold(task, mutex, std::exchange(own->second, taken), now);

    const EntityId before = std::exchange(m_locks.ensure(mutex).latest, task);
    if (before == task || before == EntityId::None)
        return;
    if (const auto other = m_users[before].holds.find(mutex); other != m_users[before].holds.end())
        other->second.overtaken = now;
}

void MutexTracker::unlock(EntityId task, MutexId mutex, Time now)
{
    if (const auto hold = m_users.ensure(task).holds.extract(mutex)) {
        m_locks[mutex].isSemaphore |= hold.mapped().overtaken.value_or(now) < now;
        m_rows.add(MutexHold{{mutex, task, {hold.mapped().since, now}, true}});
    }
}

void MutexTracker::cut(EntityId task, Time now)
{
    if (!m_users.contains(task))
        return;
    endWait(task, now, false);
    for (const auto &[mutex, hold] : std::exchange(m_users[task].holds, {}))
        cutHold(task, mutex, hold, now);
}

void MutexTracker::forget(EntityId task)
{
    forgetWait(task);
    if (m_users.contains(task))
        m_users[task].holds.clear();
}

void MutexTracker::endWait(EntityId task, Time now, bool ended)
{
    User &user = m_users[task];
    if (const MutexId mutex = std::exchange(user.awaited, MutexId::None); mutex != MutexId::None)
        m_rows.add(MutexWait{{mutex, task, {user.since, now}, ended}});
}

void MutexTracker::cutHold(EntityId task, MutexId mutex, const Hold &hold, Time now)
{
    const Time end = m_locks[mutex].isSemaphore ? now : hold.overtaken.value_or(now);
    m_rows.add(MutexHold{{mutex, task, {hold.since, end}, false}});
}

} // namespace cpt
