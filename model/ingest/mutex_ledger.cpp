#include "model/ingest/mutex_ledger.h"

#include <utility>

namespace cpt {

void MutexLedger::wait(EntityId task, MutexId mutex, Time now)
{
    User &user = m_users.ensure(task);
    if (std::exchange(user.awaited, mutex) != mutex) // a task that spins may say so again
        user.since = now;
}

void MutexLedger::lock(EntityId task, MutexId mutex, Time now)
{
    if (m_users.ensure(task).awaited == mutex)
        endWait(task, now, true);
    forgetWait(task);

    m_holds.ensure(mutex);
    endHold(mutex, now, false); // of a semaphore's holders, only the latest is followed
    m_holds[mutex] = {task, now};
    ++m_users[task].held;
}

void MutexLedger::unlock(EntityId task, MutexId mutex, Time now)
{
    if (m_holds.ensure(mutex).holder == task)
        endHold(mutex, now, true);
}

void MutexLedger::cut(EntityId task, Time now)
{
    if (m_users.contains(task))
        endWait(task, now, false);
    for (const MutexId mutex : heldBy(task))
        endHold(mutex, now, false);
}

void MutexLedger::forget(EntityId task)
{
    forgetWait(task);
    for (const MutexId mutex : heldBy(task)) {
        m_holds[mutex] = {};
        --m_users[task].held;
    }
}

void MutexLedger::endWait(EntityId task, Time now, bool ended)
{
    User &user = m_users[task];
    if (const MutexId mutex = std::exchange(user.awaited, MutexId::None); mutex != MutexId::None)
        m_rows.addMutexWait({mutex, task, {user.since, now}, ended});
}

void MutexLedger::endHold(MutexId mutex, Time now, bool ended)
{
    const Hold hold = std::exchange(m_holds[mutex], {});
    if (hold.holder == EntityId::None)
        return;
    --m_users[hold.holder].held;
    m_rows.addMutexHold({mutex, hold.holder, {hold.since, now}, ended});
}

std::vector<MutexId> MutexLedger::heldBy(EntityId task) const
{
    if (!m_users.contains(task) || m_users[task].held == 0)
        return {};
    std::vector<MutexId> held = m_holds.ids();
    std::erase_if(held, [&](MutexId mutex) { return m_holds[mutex].holder != task; });
    return held;
}

} // namespace cpt
