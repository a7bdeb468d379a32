#pragma once

#include "decode/agent/dictionary.h"
#include "decode/agent/interval.h"

namespace cpt::agent {

using CounterTotals = std::array<std::uint64_t, kMaxCounters>;

/// Adds a Linux thread's counts to the running totals of the cores that it is shown on.
///
/// The counters run only while the thread does, and only hooks read them. So what they gain between
/// two hooks is exact, and its split among the slices in between is an estimate by time.
class ThreadCounters {
public:
    explicit ThreadCounters(const Dictionary::Slots &slots) : m_slots(slots) {}

    /// Starts afresh from a block's header.
    void restart(const Block &header, const Interval &next);

    /// Adds all that was gained up to this hook.
    void read(const Record &hook, const Interval &next, CounterTotals &totals);

    /// Adds the share of a slice of `ticks` that ends between two hooks.
    void share(std::uint64_t ticks, CounterTotals &totals);

    /// Makes the counts unknown until the next hook.
    void forget() { m_isRead = m_canShare = false; }

    /// Returns the readings for an event. `enters` says that the thread has just come to the core.
    Readings readings(const CounterTotals &totals, bool enters);

    /// Returns the thread's ticks on a CPU until `end`, if it counts them and missed none.
    std::optional<std::uint64_t> taskClockUntil(const Record &end, std::uint64_t elapsed) const;
    bool hasTaskClock() const;

private:
    void expect(const Interval &next);
    std::uint64_t gainUntil(const SlotValues &values, std::size_t slot) const;

    const Dictionary::Slots &m_slots;
    std::size_t m_count = 0;
    CounterMask m_counters = 0;
    SlotValues m_last{};
    SlotValues m_gain{};   ///< What the slots gain up to the next hook.
    SlotValues m_shared{}; ///< How much of that has been added.
    std::uint64_t m_running = 0;
    std::uint64_t m_ran = 0;
    bool m_isRead = false;
    bool m_canShare = false;
    CounterMask m_doubted = 0; ///< The counters whose gain up to the next hook may be too low.
    CounterMask m_estimated = 0;
    CounterMask m_unsure = 0; ///< Those that the next readings flag.
};

} // namespace cpt::agent
