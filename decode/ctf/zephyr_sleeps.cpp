#include "decode/ctf/zephyr_sleeps.h"

#include <utility>

namespace cpt::ctf {

void ZephyrSleeps::add(const zephyr::Plan &plan, const Record &event, Thread &caller, Time now)
{
    using zephyr::Meaning;
    const auto word = [&](Slot slot) { return static_cast<std::uint32_t>(event.bits(slot)); };
    const std::uint64_t address = event.bits(plan.object);
    note(plan, event);
    switch (plan.meaning) {
    case Meaning::Sleep:
        return sleep(caller, word(plan.timeout), now);
    case Meaning::StartTimer:
        m_timeouts.startTimer(address, word(plan.timeout), word(plan.period), now);
        return emitOperation(address, ObjectOperation::Start);
    case Meaning::StopTimer:
        m_timeouts.stopTimer(address);
        return emitOperation(address, ObjectOperation::Stop);
    case Meaning::AwaitTimer:
        return awaitTimer(caller, address, now);
    case Meaning::LeaveTimer:
        return leaveTimer(caller, address, word(plan.result), now);
    case Meaning::EnterCallback:
        emitOperation(address, ObjectOperation::Expire);
        return m_emit({.entity = m_names.callback(address),
                       .kind = EventKind::RunnableEnter,
                       .entry = EntryKind::Start});
    case Meaning::ExitCallback:
        return m_emit({.entity = m_names.callback(address),
                       .kind = EventKind::RunnableExit,
                       .leave = LeaveReason::Finished});
    default:
        return;
    }
}

void ZephyrSleeps::note(const zephyr::Plan &plan, const Record &event)
{
    // The timeouts of event objects are in ticks.
    if (plan.api.kind != ObjectKind::EventGroup)
        m_timeouts.note(static_cast<std::uint32_t>(event.bits(plan.timeout)));
}

void ZephyrSleeps::wake(const Thread &thread, Time now)
{
    if (thread.awaitsAbsolute && thread.lastAbsolute)
        m_timeouts.expire(*thread.lastAbsolute, now);
    else if (thread.awaitedTimer && thread.isWaiting)
        m_timeouts.expireTimer(*thread.awaitedTimer, now);
}

/// A relative sleep ends on a tick up to two after its timeout, so its due time is left unknown.
void ZephyrSleeps::sleep(Thread &thread, std::uint32_t timeout, Time now)
{
    if (timeout == 0) // This is a yield.
        return;
    thread.leave = LeaveReason::Finished;
    thread.isWaiting = thread.isSleeping = true;
    thread.turnsDormant = m_timeouts.isForever(timeout); // That is as good as suspending itself.
    if (thread.turnsDormant)
        return;
    thread.awaitsAbsolute = m_timeouts.isAbsolute(timeout, thread.lastAbsolute);
    if (!thread.awaitsAbsolute)
        return m_emit({.kind = EventKind::Delay});
    thread.lastAbsolute = timeout;
    emitWait({.kind = EventKind::AwaitPeriod, .outcome = ObjectOutcome::Blocked},
             m_timeouts.dueTime(timeout, now), now);
}

void ZephyrSleeps::awaitTimer(Thread &thread, std::uint64_t address, Time now)
{
    thread.leave = LeaveReason::Finished;
    thread.awaitedTimer = address;
    EventHead event{.object = m_names.timer(address),
                    .kind = EventKind::AwaitPeriod,
                    .outcome = ObjectOutcome::Blocked};
    const ZephyrTimeouts::Timer *timer = m_timeouts.takeExpiries(address, 0, now);
    if (timer && timer->period == Duration::zero())
        event.kind = EventKind::Delay;
    else if (timer)
        event.setPeriod(timer->period);
    emitWait(event, timer ? timer->next : std::nullopt, now);
}

/// A thread that did not have to wait goes on with the latest period that has begun.
void ZephyrSleeps::leaveTimer(Thread &thread, std::uint64_t address, std::uint32_t expiries,
                              Time now)
{
    const ZephyrTimeouts::Timer *timer = m_timeouts.takeExpiries(address, expiries, now);
    if (std::exchange(thread.awaitedTimer, std::nullopt) == address || expiries == 0
        || (timer && timer->period == Duration::zero()))
        return;
    EventHead event{.object = m_names.timer(address), .kind = EventKind::AwaitPeriod};
    if (timer)
        event.setPeriod(timer->period);
    emitWait(event,
             timer && timer->next ? std::optional(*timer->next - timer->period) : std::nullopt,
             now);
}

void ZephyrSleeps::emitOperation(std::uint64_t address, ObjectOperation operation)
{
    m_emit(
        {.object = m_names.timer(address), .kind = EventKind::Operation, .operation = operation});
}

void ZephyrSleeps::emitWait(EventHead event, std::optional<Time> due, Time now)
{
    if (due)
        event.setDueIn(*due - now);
    m_emit(event);
}

} // namespace cpt::ctf
