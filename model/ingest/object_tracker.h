#pragma once

#include "model/ingest/flow_tracker.h"
#include "model/ingest/mutex_tracker.h"
#include "model/ingest/wait_tracker.h"

#include <map>

namespace cpt {

/// Follows operations on kernel objects and what tasks wait for, and emits their rows.
///
/// Only its decoder can make sense of a partly seen object, so an Operation on one says more:
/// - If it is Blocked, `other` may name the lock's holder. A `leave` of Blocked makes the wait a
///   side wait, which is always inside a job and does not disturb the call that the task is in.
/// - If it is Done, `other` may name the sender, and dueIn() then says when that sent. An `entry`
///   of Start says that the task took a new message without waiting.
class ObjectTracker {
public:
    ObjectTracker(Catalog &catalog, RowSink &rows)
        : m_catalog(catalog), m_rows(rows), m_mutexes(catalog, rows), m_waits(rows)
    {
    }

    /// Takes an Operation, Delay or AwaitPeriod of `actor`, which may be None. Returns whether a
    /// task went on without waiting, so that a new job could begin here.
    bool add(const EventHead &event, EntityId actor);

    /// Takes a RunnableEnter or RunnableExit, to know where a timer's callback ends.
    void followCallback(const EventHead &event, EntityId caller);

    /// Notes that the task has left its core to wait, and returns its call if that is known.
    const WaitCall *leave(EntityId task, Time now)
    {
        return isInSideWait(task) ? &m_sideWaits[task] : m_waits.leave(task, now);
    }

    /// Ends the task's wait, if it has one.
    void wake(EntityId task, Time now, EntityId by)
    {
        endSideWait(task);
        m_mutexes.release(task, now);
        m_waits.wake(task, now, by);
    }

    /// Notes that the task runs. If it still waits for a lock, it spins.
    void run(EntityId task, Time now) { m_waits.wake(task, now, EntityId::None); }

    /// Ends what the task holds and waits for, since it is no longer being seen.
    void cut(EntityId task, Time now)
    {
        endSideWait(task);
        m_mutexes.cut(task, now);
        m_waits.flush(task, now);
    }

    MutexTracker &mutexes() { return m_mutexes; }
    WaitTracker &waits() { return m_waits; }

    /// Nothing is linked across a loss, or while a core's events are missing.
    void setBlind(bool blind)
    {
        m_flows.forget();
        if (!blind) // Until then, holds can still be cut where they were last seen.
            m_mutexes.forgetContention();
        m_callbacks.clear();
        m_blind = blind;
    }

private:
    struct Callback {
        TimerExpiry expiry;
        EntityId runnable = EntityId::None; ///< This is None until the callback is entered.
    };

    void addExpiry(const EventHead &event, EntityId actor);
    bool addOperation(const EventHead &event, EntityId actor);
    bool addPartlySeen(const EventHead &event, EntityId actor);
    bool isInSideWait(EntityId task) const
    {
        return m_sideWaits.contains(task) && m_sideWaits[task].object != ObjectId::None;
    }
    void endSideWait(EntityId task)
    {
        if (isInSideWait(task))
            m_sideWaits[task] = {};
    }
    bool isTask(EntityId entity) const
    {
        return entity != EntityId::None && m_catalog.entities[entity].kind == EntityKind::Task;
    }

    Catalog &m_catalog;
    RowSink &m_rows;
    MutexTracker m_mutexes;
    WaitTracker m_waits;
    FlowTracker m_flows;
    std::map<EntityId, Callback> m_callbacks; ///< By the task or ISR that runs each.
    IdVector<EntityId, WaitCall> m_sideWaits;
    bool m_blind = false;
};

} // namespace cpt
