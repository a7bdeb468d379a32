#include "model/ingest/mutex_tracker.h"

#include <utility>

namespace cpt {

void MutexTracker::add(const ObjectEvent &event)
{
    const bool isDone = event.outcome == ObjectOutcome::Done;
    if (event.operation == ObjectOperation::Give && isDone)
        unlock(event.entity, event.object, event.time);
    else if (event.operation == ObjectOperation::Delete && isDone)
        endHoldOfDeleted(event.object, event.time);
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
    if (user.awaited != mutex) // A spinning task may repeat its wait.
        user.since = now;
    setAwaited(user, mutex);
}

void MutexTracker::setAwaited(User &user, ObjectId mutex)
{
    if (user.awaited != ObjectId::None)
        --m_locks[user.awaited].waiters;
    if (mutex != ObjectId::None)
        ++m_locks.ensure(mutex).waiters;
    user.awaited = mutex;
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

void MutexTracker::endHoldOfDeleted(ObjectId mutex, Time now)
{
    const EntityId taker = m_locks.ensure(mutex).latest;
    if (taker == EntityId::None)
        return;
    if (const auto hold = m_users[taker].holds.extract(mutex))
        cutHold(taker, mutex, hold.mapped(), now);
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
    const ObjectId mutex = user.awaited;
    if (mutex == ObjectId::None)
        return;
    setAwaited(user, ObjectId::None);
    const MutexWait row{{mutex, task, {user.since, now}, ended}};
    if (m_catalog.objects[mutex].isPartlySeen) {
        contentionOf(mutex).awaitedUntil = now;
        addRow(row);
    } else if (m_catalog.objects[mutex].isLock()) {
        m_rows.add(row);
    }
}

void MutexTracker::cutHold(EntityId task, ObjectId mutex, const Hold &hold, Time now)
{
    if (m_catalog.objects[mutex].isPartlySeen) {
        if (const Contention &known = contentionOf(mutex); known.holder == task)
            endNamedHold(mutex, m_locks[mutex].waiters > 0 ? now : known.awaitedUntil);
        return;
    }
    if (!m_catalog.objects[mutex].isLock())
        return;
    const Time end = m_locks[mutex].isSemaphore ? now : hold.overtaken.value_or(now);
    m_rows.add(MutexHold{{mutex, task, {hold.since, end}, false}});
}

// --- Partly seen locks ---

void MutexTracker::addContended(const ObjectEvent &event, EntityId holder)
{
    if (event.operation == ObjectOperation::Give)
        handOver(event.entity, event.object, event.time);
    else if (event.operation != ObjectOperation::Take)
        return;
    else if (event.outcome == ObjectOutcome::Blocked)
        findLocked(event.entity, event.object, event.time, holder);
    else if (event.outcome == ObjectOutcome::Done)
        takeOver(event.entity, event.object, event.time);
    else if (awaits(event.entity, event.object))
        endWait(event.entity, event.time, true);
}

MutexTracker::Contention &MutexTracker::contentionOf(ObjectId mutex)
{
    Contention &known = m_locks.ensure(mutex).contention;
    if (known.epoch != m_epoch)
        known = {.epoch = m_epoch};
    return known;
}

void MutexTracker::findLocked(EntityId task, ObjectId mutex, Time now, EntityId holder)
{
    if (!awaits(task, mutex))
        release(task, now);
    wait(task, mutex, now);
    Contention &known = contentionOf(mutex);
    if (holder != EntityId::None && known.holder != EntityId::None && known.holder != holder)
        endNamedHold(mutex, known.awaitedUntil);
    if (!known.since) {
        known.since = now;
        known.finder = task;
    }
    if (known.heir == task) // Another task got there first.
        known.heir = EntityId::None;
    if (holder != EntityId::None) {
        known.holder = holder;
        m_users.ensure(holder).holds.try_emplace(mutex); // This lets cut() find the hold.
    }
}

void MutexTracker::takeOver(EntityId task, ObjectId mutex, Time now)
{
    if (awaits(task, mutex))
        endWait(task, now, true);
    Contention &known = contentionOf(mutex);
    // In both cases the unlock that let the task through was not seen.
    if (known.holder != EntityId::None && known.holder != task)
        endNamedHold(mutex, known.awaitedUntil);
    else if (known.finder == task)
        known = {.epoch = m_epoch};
    // With nobody waiting, the task's own unlock might not be seen either.
    if (m_locks[mutex].waiters > 0) {
        known.heir = task;
        known.inherited = now;
    }
}

void MutexTracker::handOver(EntityId task, ObjectId mutex, Time now)
{
    Contention &known = contentionOf(mutex);
    addUnproven(mutex);
    if (known.holder != EntityId::None)
        return endNamedHold(mutex, known.holder == task ? now : known.awaitedUntil);
    if (const std::optional<Time> since = known.heir == task ? known.inherited : known.since)
        addRow(MutexHold{{mutex, task, {*since, now}, false}});
    known = {.epoch = m_epoch};
}

void MutexTracker::endNamedHold(ObjectId mutex, Time end)
{
    const Contention known = std::exchange(contentionOf(mutex), {.epoch = m_epoch});
    m_users[known.holder].holds.erase(mutex);
    if (known.since && *known.since < end)
        addRow(MutexHold{{mutex, known.holder, {*known.since, end}, false}});
}

void MutexTracker::addRow(const MutexHold &hold)
{
    std::vector<MutexHold> &holds = m_locks[hold.mutex].unprovenHolds;
    if (holds.size() == kMostUnproven)
        holds.erase(holds.begin());
    holds.push_back(hold);
    addUnproven(hold.mutex);
}

void MutexTracker::addRow(const MutexWait &wait)
{
    std::vector<MutexWait> &waits = m_locks[wait.mutex].unprovenWaits;
    if (waits.size() == kMostUnproven)
        waits.erase(waits.begin());
    waits.push_back(wait);
    addUnproven(wait.mutex);
}

/// Adds the rows that were held back, if the futex is now known to be a mutex.
void MutexTracker::addUnproven(ObjectId mutex)
{
    if (!m_catalog.objects[mutex].isLock())
        return;
    Lock &lock = m_locks[mutex];
    for (const MutexHold &hold : lock.unprovenHolds)
        m_rows.add(hold);
    for (const MutexWait &wait : lock.unprovenWaits) {
        // A task's rows must stay in order.
        if (Time &reached = m_users[wait.entity].lastWaitEnd; wait.span.start >= reached) {
            reached = wait.span.end;
            m_rows.add(wait);
        }
    }
    lock.unprovenHolds.clear();
    lock.unprovenWaits.clear();
}

} // namespace cpt
