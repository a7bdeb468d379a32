#pragma once

#include "decode/linux/events.h"

namespace cpt::kernel {

/// Reads sched_switch's prev_state, whose bits have moved between versions of the kernel.
class States {
public:
    static constexpr std::uint64_t kPreemptedSince414 = 0x100;

    /// How many events a decoder looks ahead for the first switch out of idleness, which tells
    /// whether the states before it are shifted too.
    static constexpr std::size_t kLookAhead = 65'536;

    void setPreemptedBit(std::uint64_t bit) { m_preemptedBit = bit; }

    /// Returns the bits that a number, or letters such as "D|K", stand for.
    std::optional<std::uint64_t> parse(std::string_view text);

    State stateOf(std::uint64_t bits, const Thread &previous, std::int64_t next);

private:
    std::uint64_t m_preemptedBit = kPreemptedSince414;
    /// Linux 4.15 to 4.19, and some of 4.14, log each state one bit too high.
    bool m_shifted = false;
    /// The first releases of 4.14 log each state's place in a list, and not its bit.
    bool m_numbered = false;
};

} // namespace cpt::kernel
