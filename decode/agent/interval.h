#pragma once

#include "decode/agent/wire.h"

#include <span>

namespace cpt::agent {

/// Returns the ticks from one time to another, which is 0 if damage has put them out of order.
constexpr std::uint64_t ticksBetween(std::uint64_t from, std::uint64_t to)
{
    return to > from ? to - from : 0;
}

/// Holds what a Linux thread's records say of the time from one hook to the next.
class Interval {
public:
    Interval() = default;
    Interval(std::uint64_t from, bool isRunning) : m_since(from), m_isRunning(isRunning) {}

    /// Takes the records that follow, and returns whether the interval ends among them.
    bool reachesEndIn(std::span<const Record> records);

    /// The hook that ends the interval. It is empty if a loss or the end of the records comes
    /// first.
    std::optional<Record> end;
    std::uint64_t running = 0; ///< The ticks on a CPU, by the kernel's switches.
    std::uint64_t switches = 0;
    bool blocks = false;

    /// These are for a thread that has only totals. `blocked` is a part of `absent`, if known.
    std::uint64_t absent = 0;
    std::optional<std::uint64_t> blocked = 0;

private:
    std::uint64_t m_since = 0;
    bool m_isRunning = false;
};

} // namespace cpt::agent
