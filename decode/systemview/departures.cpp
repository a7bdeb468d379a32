#include "decode/systemview/departures.h"

#include <utility>

namespace cpt::systemview {

void Departures::leave(EntityId id, EventHead change, Next next)
{
    Task &task = m_tasks[id];
    const bool isSleep = task.wait && task.wait->isLikely;
    const bool isSure =
        std::exchange(task.saidItBlocks, false) || (traits.hidesWaits && next == Next::Idle);
    change.leave = LeaveReason::Preempted;
    if (!isSure && (change.entity == id || (!traits.hidesWaits && !isSleep))) {
        m_backlog.add(change);
        return;
    }

    if (task.absence) // It was not seen to leave the core that it had before.
        m_backlog.release(task.absence->slot);
    const bool isLikely = isSleep || next == Next::LessUrgent;
    task.absence = Absence{m_backlog.reserve({.time = change.time, .core = change.core}), isSure,
                           isLikely || next == Next::Peer || traits.seesAllCores};
    m_backlog.add(change);
    write(id, task, isSure || isLikely);
    if (isSure && (task.wait || !traits.hidesWaits))
        m_backlog.release(task.absence->slot);
    else if (!isSure && traits.hidesWaits && traits.seesAllCores)
        m_unsure[change.core].insert(id);
}

void Departures::noteIdle(CoreId core)
{
    for (const EntityId id : std::exchange(m_unsure[core], {})) {
        Task &task = m_tasks[id];
        const EventHead *left = task.absence ? m_backlog.find(task.absence->slot) : nullptr;
        if (left && left->core == core) {
            task.absence->isSure = true;
            write(id, task, true);
        }
    }
}

void Departures::noteHalt(EntityId id)
{
    Task &task = m_tasks[id];
    task.saidItBlocks = false;
    if (!task.absence)
        return;
    m_backlog.release(task.absence->slot);
    task.story.blocked |= task.absence->isSure && task.wait.has_value();
    task.absence.reset();
    if (task.wait && !task.wait->hasEnd)
        task.wait.reset();
}

void Departures::wake(const EventHead &event, ObjectId cause)
{
    Task &task = m_tasks[event.entity];
    if (!task.absence) {
        // It was woken before it could leave.
        if (std::exchange(task.saidItBlocks, false) && task.wait && !task.wait->hasEnd) {
            EventHead over = std::exchange(task.wait, std::nullopt)->event;
            over.time = event.time;
            over.core = event.core;
            over.entity = event.entity;
            over.outcome = ObjectOutcome::Done;
            if (over.kind == EventKind::AwaitPeriod)
                m_backlog.add(over);
        }
        return;
    }

    Absence &absence = *task.absence;
    absence.lastWake = event.time;
    if (!absence.firstWake) {
        absence.firstWake = event.time;
        task.story.causes = {cause, ObjectId::None};
        write(event.entity, task, absence.isSure || absence.trustsWake);
        if (traits.handsOver)
            reserveService(task, event);
    } else if (absence.firstWake == event.time) {
        task.story.causes[1] = cause;
    }
}

void Departures::retractWake(EntityId id)
{
    Task &task = m_tasks[id];
    if (task.absence && task.absence->firstWake == task.absence->lastWake) {
        task.absence->firstWake.reset();
        write(id, task, task.absence->isSure);
    }
}

void Departures::arrive(const EventHead &change)
{
    Task &task = m_tasks[change.entity];
    if (!task.absence)
        return;
    Absence &absence = *task.absence;
    const bool blocked = absence.isSure || (absence.firstWake && absence.trustsWake);
    write(change.entity, task, blocked);
    if (blocked && !task.wait && traits.hidesWaits)
        std::swap(task.story.unnamed, absence.slot);
    m_backlog.release(absence.slot);
    task.absence.reset();
    if (!blocked)
        return;

    if (task.wait && !task.wait->hasEnd)
        task.wait.reset();
    task.story.blocked |= task.wait.has_value();
    if (!traits.handsOver)
        reserveService(task, change);
}

Departures::Story Departures::takeStory(EntityId task)
{
    return std::exchange(m_tasks[task].story, {});
}

void Departures::name(Backlog::Slot slot, EntityId task, const Wait &wait)
{
    EventHead *place = m_backlog.find(slot);
    if (!place)
        return;
    EventHead event = wait.event;
    event.time = place->time;
    event.core = place->core;
    event.entity = task;
    *place = event;
    m_backlog.show(slot, true);
    m_backlog.find(slot + 1)->leave = wait.leave;
}

void Departures::forget()
{
    m_tasks = decltype(m_tasks)();
    m_unsure.clear();
}

/// Sets the events of the task's absence to what is known so far.
void Departures::write(EntityId id, const Task &task, bool blocked)
{
    const Backlog::Slot slot = task.absence->slot;
    if (task.wait)
        m_backlog.show(task.wait->unlessBlocked, !blocked && !task.story.blocked);
    if (!m_backlog.find(slot))
        return;
    m_backlog.show(slot, false);
    m_backlog.find(slot + 1)->leave = blocked ? LeaveReason::Finished : LeaveReason::Preempted;
    if (blocked && task.wait)
        name(slot, id, *task.wait);
}

void Departures::reserveService(Task &task, const EventHead &at)
{
    if (!task.wait || task.wait->event.kind != EventKind::Operation
        || !supplies(task.wait->event.operation))
        return;
    m_backlog.release(task.story.served);
    task.story.served = m_backlog.reserve({.time = at.time, .core = at.core});
}

} // namespace cpt::systemview
