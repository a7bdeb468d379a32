// This file has the part of the translator that follows tasks and ISRs.

#include "decode/systemview/translator.h"

#include <utility>

namespace cpt::systemview {

void Translator::translateScheduling(const Packet &packet, CoreState &core)
{
    const std::uint32_t id = packet.numbers[0];
    switch (packet.id) {
    case Id::IsrEnter:
        core.running.sawIsrEntry = true;
        ++core.running.isrDepth;
        core.lastIsr = id;
        m_calls.noteChange(siteOf(core));
        emit(core,
             {.entity = m_names.isr(id), .kind = EventKind::IsrEnter, .entry = EntryKind::Start});
        break;
    case Id::IsrExit:
    case Id::IsrToScheduler:
        core.running.isrDepth -= core.running.isrDepth > 0 ? 1U : 0U;
        if (core.running.sawIsrEntry) // Otherwise the recording began inside the ISR.
            emit(core, {.kind = EventKind::IsrExit, .leave = LeaveReason::Finished});
        break;
    case Id::TaskRun:
        // Zephyr sends this packet with the address of a k_stack that a thread waits for.
        if (!m_calls.isUsing(siteOf(core), m_names.addressOf(id)))
            switchTo(m_names.task(id), core);
        break;
    case Id::TaskStop:
        switchTo(EntityId::None, core);
        break;
    case Id::Idle:
        switchTo(m_context.names.idle(), core);
        break;
    case Id::TaskReady:
        makeReady(m_names.task(id), core);
        break;
    case Id::TaskBlock:
        stopReady(m_names.task(id), core);
        break;
    case Id::TaskTerminate:
        setAside(m_names.task(id), EventKind::Delete, core);
        break;
    case Id::TaskCreate:
        m_names.noteCreation(id);
        emit(core, {.entity = m_names.task(id), .kind = EventKind::Create});
        break;
    default:
        break;
    }
}

void Translator::actOnTask(const Call &call, const Arguments &arguments, CoreState &core)
{
    const bool isAddress = call.handle == Call::Handle::Address;
    const std::uint32_t id = isAddress ? m_names.idOf(arguments[0]) : arguments[0];
    const EntityId task = m_names.addressOf(id) == 0 ? siteOf(core).task : m_names.task(id);
    if (task == EntityId::None)
        return;
    if (call.role == Call::Role::Inherit || call.kind == ObjectKind::Mutex)
        m_calls.noteInheritance(siteOf(core));

    if (call.role == Call::Role::Inherit)
        m_departures.retractWake(task);
    else if (call.role == Call::Role::Requeue)
        core.running.requeued = task;
    else if (call.role != Call::Role::SetPriority)
        setAside(task, call.role == Call::Role::Delete ? EventKind::Delete : EventKind::Dormant,
                 core);
    else if (const auto change = m_names.setPriority(id, arguments[1]))
        emit(core, *change);
}

/// A task that stops by itself is about to wait. Any other task was suspended.
void Translator::stopReady(EntityId task, CoreState &core)
{
    if (coreRunning(task))
        m_departures.noteBlocking(task);
    else if (core.running.task != EntityId::None && !m_traits.byEspressif)
        setAside(task, EventKind::Dormant, core);
}

/// `kind` is Dormant or Delete. A task that does that to itself has finished its job.
void Translator::setAside(EntityId task, EventKind kind, CoreState &core)
{
    if (CoreState *host = coreRunning(task)) {
        const bool finishes = kind == EventKind::Delete || siteOf(core).task == task;
        host->running.fate = {.entity = task,
                              .kind = kind,
                              .leave = finishes ? LeaveReason::Finished : LeaveReason::Blocked};
    } else {
        m_departures.noteHalt(task);
        emit(core, {.entity = task, .kind = kind});
    }
}

void Translator::switchTo(EntityId next, CoreState &core)
{
    const Catalog &catalog = m_context.names.catalog();
    const auto isTask = [&](EntityId each) {
        return each != EntityId::None && !catalog.isIdle(each);
    };
    const EntityId previous = std::exchange(core.running.task, next);
    const std::optional<EventHead> fate = std::exchange(core.running.fate, std::nullopt);
    core.running.requeued = EntityId::None;
    core.running.isrDepth = 0;
    const EventHead change{.time = core.now,
                           .entity = next,
                           .core = core.id,
                           .kind = EventKind::Switch,
                           .entry = m_traits.showsWaits ? EntryKind::Either : EntryKind::Resume,
                           .leave = fate ? fate->leave : LeaveReason::Preempted};
    if (fate)
        m_departures.noteHalt(previous);
    if (fate || !isTask(previous) || !m_traits.showsWaits)
        m_backlog.add(change);
    else
        m_departures.leave(previous, change, rankOf(next, previous, core));

    if (fate && previous != next)
        emit(core, *fate);
    if (isTask(next)) {
        m_departures.arrive(change);
        m_calls.noteChange(siteOf(core));
    } else if (next != EntityId::None) {
        m_departures.noteIdle(core.id);
    }
}

/// ESP-IDF yields through an ISR of its own, which is the one that leads to idleness.
Departures::Next Translator::rankOf(EntityId next, EntityId previous, CoreState &core)
{
    const Catalog &catalog = m_names.catalog();
    if (catalog.isIdle(next)) {
        core.yieldIsr = core.lastIsr;
        return Departures::Next::Idle;
    }
    const auto priority = next == EntityId::None ? std::nullopt : catalog.entities[next].priority;
    if (priority && priority < catalog.entities[previous].priority)
        return Departures::Next::LessUrgent;
    return priority == catalog.entities[previous].priority && core.lastIsr == core.yieldIsr
        ? Departures::Next::Peer
        : Departures::Next::Other;
}

void Translator::makeReady(EntityId task, CoreState &core)
{
    if (!m_traits.showsWaits)
        return;
    if (task == core.running.requeued && core.running.isrDepth == 0) {
        core.running.requeued = EntityId::None;
        return;
    }
    if (CoreState *host = coreRunning(task);
        host && host->running.fate && host->running.fate->kind == EventKind::Dormant)
        host->running.fate.reset(); // It was resumed before it could leave.
    const EventHead wake{.time = core.now,
                         .entity = task,
                         .core = m_traits.byEspressif ? CoreId::None : core.id,
                         .kind = EventKind::Wake};
    m_backlog.add(wake);
    m_departures.wake(wake, m_calls.latestObject(siteOf(core)));
}

Translator::CoreState *Translator::coreRunning(EntityId task)
{
    const auto host =
        std::ranges::find(m_cores, task, [](const auto &each) { return each.second.running.task; });
    return host == m_cores.end() ? nullptr : &host->second;
}

} // namespace cpt::systemview
