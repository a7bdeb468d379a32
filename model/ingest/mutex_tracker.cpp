#include "model/ingest/mutex_tracker.h"

#include <utility>

namespace cpt {

void MutexTracker::add(const ObjectEvent &event)
{
    const bool isDone = event.outcome == ObjectOutcome::Done;
    if (event.operation == ObjectOperation::Give && isDone)
        unlock(event.entity, event.object, event.time);
    else if (event.operation != ObjectOperation::Take)
        return;
    else if (isDone)
        lock(event.entity, event.object, event.time);
    else if (event.outcome == ObjectOutcome::Blocked)
        wait(event.entity, event.object, event.time);
    else
        release(event.entity, event.time);
}

void MutexTracker::wait(EntityId task, ObjectId mutex, Time now)
{
    User &user = m_users.ensure(task);
    if (std::exchange(user.awaited, mutex) != mutex) // A spinning task may repeat its wait.
        user.since = now;
}

void MutexTracker::lock(EntityId task, ObjectId mutex, Time now)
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

void MutexTracker::unlock(EntityId task, ObjectId mutex, Time now)
{
    if (const auto hold = m_users.ensure(task).holds.extract(mutex)) {
        m_locks[mutex].isSemaphore |= hold.mapped().overtaken.value_or(now) < now;
        m_catalog.objects[mutex].wasHeld = true;
        m_rows.add(MutexHold{{mutex, task, {hold.mapped().since, now}, true}});
    } else if (const EntityId taker = m_locks.ensure(mutex).latest;
               taker != EntityId::None && !m_catalog.objects[mutex].isLock()) {
        m_users[taker].holds.erase(mutex); // It is a signal, so its last taker holds nothing.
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
    if (const ObjectId mutex = std::exchange(user.awaited, ObjectId::None);
        mutex != ObjectId::None && m_catalog.objects[mutex].isLock())
        m_rows.add(MutexWait{{mutex, task, {user.since, now}, ended}});
}

void MutexTracker::cutHold(EntityId task, ObjectId mutex, const Hold &hold, Time now)
{
    if (!m_catalog.objects[mutex].isLock())
        return;
    const Time end = m_locks[mutex].isSemaphore ? now : hold.overtaken.value_or(now);
    m_rows.add(MutexHold{{mutex, task, {hold.since, end}, false}});
}

} // namespace cpt
