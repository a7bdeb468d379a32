#include "decode/linux/wakeups.h"

#include "decode/linux/translator.h"

#include <utility>

namespace cpt::kernel {

bool Wakeups::completes(const Event &event)
{
    const auto found = m_threads.find(event.thread.id);
    if (event.kind != Tracepoint::Wake || found == m_threads.end())
        return false;
    Sleeper &sleeper = found->second;
    if (!std::exchange(sleeper.isWaking, false) || sleeper.losses != m_losses)
        return false;
    if (sleeper.firstTarget)
        sleeper.firstTarget = event.number; // The CPU is chosen after sched_waking.
    applyEarly(event.thread.id, sleeper);
    return true;
}

void Wakeups::wake(Moment at, const Event &event, std::optional<EntityId> waker)
{
    const auto [entry, isNew] = m_threads.try_emplace(event.thread.id);
    Sleeper &sleeper = entry->second;
    sleeper.firstTarget = isNew ? std::optional(event.number) : std::nullopt;
    sleeper.isWaking = event.kind == Tracepoint::Waking;
    sleeper.losses = m_losses;
    sleeper.early.reset();
    // On the thread's own CPU, a wake-up always comes in time to keep it from sleeping.
    if (sleeper.runsOn && sleeper.runsOn != at.cpu)
        sleeper.early = Early{at.time, waker.value_or(EntityId::None)};

    const EventHead wake{.time = at.time,
                         .entity = m_kernel.entityOf(event.thread),
                         .other = waker.value_or(EntityId::None),
                         .kind = EventKind::Wake};
    if (waker)
        return m_kernel.emit(at, wake);
    // With no core, ingest has nobody to credit.
    m_kernel.pass(at);
    m_kernel.context().events.add(wake);
}

void Wakeups::switchOut(Moment at, std::int64_t thread, State state)
{
    // A waker runs with interrupts off, so only a stolen virtual CPU takes anything like this long.
    constexpr Duration longestRace = std::chrono::milliseconds(1);
    Sleeper &sleeper = m_threads[thread];
    sleeper.runsOn.reset();
    sleeper.firstTarget.reset();
    const bool sleeps = state == State::Sleeping || state == State::Uninterruptible;
    if (std::optional<Early> &early = sleeper.early;
        early && sleeps && early->time <= at.time && at.time - early->time <= longestRace)
        early->sleptAt = at.time;
    else
        early.reset();
}

bool Wakeups::switchIn(Moment at, std::int64_t thread)
{
    Sleeper &sleeper = m_threads[thread];
    applyEarly(thread, sleeper);
    const std::optional<std::int64_t> target = sleeper.firstTarget;
    const bool isSure = sleeper.losses == m_losses;
    sleeper = {.runsOn = at.cpu};
    // It may have run unseen if it was woken for another CPU.
    return target && isSure && (!m_wrapped || static_cast<std::uint64_t>(*target) == at.cpu);
}

/// The thread slept and has had no other wake-up, so the early one was still under way.
void Wakeups::applyEarly(std::int64_t thread, Sleeper &sleeper)
{
    if (!sleeper.early || !sleeper.early->sleptAt)
        return;
    if (sleeper.losses == m_losses)
        m_kernel.context().events.add({.time = *sleeper.early->sleptAt,
                                       .entity = m_kernel.entityOf({thread}),
                                       .other = sleeper.early->waker,
                                       .kind = EventKind::Wake});
    sleeper.early.reset();
}

} // namespace cpt::kernel
