#include "decode/agent/thread_counters.h"

#include <utility>

namespace cpt::agent {
namespace {

/// No processor with 32-bit readings counts more of anything in a nanosecond.
constexpr std::uint64_t kMostEventsPerTick = 10;

} // namespace

void ThreadCounters::restart(const Block &header, const Interval &next)
{
    m_count = header.slots;
    m_counters = 0;
    for (const Dictionary::Slot &slot : std::span(m_slots).first(m_count))
        m_counters |= slot.counter == CounterId::None ? 0 : maskOf(indexOf(slot.counter));
    m_last = header.readings;
    m_estimated = m_unsure = 0;
    expect(next);
    // A later header may restate a switch, whose readings are older than its time.
    if (header.sequence > 0 && header.threadState != 0)
        forget();
}

void ThreadCounters::read(const Record &hook, const Interval &next, CounterTotals &totals)
{
    for (std::size_t slot = 0; slot < m_count; ++slot) {
        if (const CounterId counter = m_slots[slot].counter; counter != CounterId::None)
            totals[indexOf(counter)] += gainUntil(hook.readings, slot) - m_shared[slot];
    }
    m_last = hook.readings;
    m_estimated = 0;
    m_unsure = (hook.overflows & CPT_DOUBT_COUNTS) ? m_counters : m_doubted;
    expect(next);
}

void ThreadCounters::expect(const Interval &next)
{
    m_isRead = true;
    m_canShare = next.end.has_value();
    m_shared = {};
    m_running = next.running;
    m_ran = 0;
    m_doubted = 0;
    for (std::size_t slot = 0; next.end && next.switches > 0 && slot < m_count; ++slot) {
        m_gain[slot] = gainUntil(next.end->readings, slot);
        // Each slice alone may be too short for a wrap to be suspected.
        const bool isDoubted = (next.end->overflows & CPT_DOUBT_COUNTS)
            || ticksBetween(next.absent, next.running) > m_slots[slot].mask / kMostEventsPerTick;
        if (isDoubted && m_slots[slot].counter != CounterId::None)
            m_doubted |= maskOf(indexOf(m_slots[slot].counter));
    }
}

void ThreadCounters::share(std::uint64_t ticks, CounterTotals &totals)
{
    m_isRead = m_canShare;
    m_ran = std::min(m_ran + ticks, m_running);
    m_unsure = m_doubted;
    for (std::size_t slot = 0; m_canShare && slot < m_count; ++slot) {
        const CounterId counter = m_slots[slot].counter;
        if (counter == CounterId::None || m_gain[slot] == 0)
            continue;
        const std::uint64_t part = m_running == 0 ? 0 : scaled(m_gain[slot], m_ran, m_running);
        totals[indexOf(counter)] += part - std::exchange(m_shared[slot], part);
        m_estimated |= maskOf(indexOf(counter));
    }
}

Readings ThreadCounters::readings(const CounterTotals &totals, bool enters)
{
    const CounterMask taken = m_isRead ? m_counters : 0;
    const CounterMask unsure = enters ? 0 : std::exchange(m_unsure, 0);
    // The core's other threads may have counters that this one lacks.
    return {.taken = taken,
            .settled = enters ? taken : 0,
            .estimated = m_estimated,
            .unsure = unsure | (kAllCounters & ~taken),
            .values = totals};
}

bool ThreadCounters::hasTaskClock() const
{
    return std::ranges::any_of(std::span(m_slots).first(m_count), &Dictionary::Slot::isTaskClock);
}

std::optional<std::uint64_t> ThreadCounters::taskClockUntil(const Record &end,
                                                            std::uint64_t elapsed) const
{
    for (std::size_t slot = 0; slot < m_count; ++slot) {
        if (m_slots[slot].isTaskClock && elapsed <= m_slots[slot].mask
            && !(end.overflows & CPT_DOUBT_COUNTS))
            return gainUntil(end.readings, slot);
    }
    return std::nullopt;
}

std::uint64_t ThreadCounters::gainUntil(const SlotValues &values, std::size_t slot) const
{
    return (values[slot] - m_last[slot]) & m_slots[slot].mask;
}

} // namespace cpt::agent
