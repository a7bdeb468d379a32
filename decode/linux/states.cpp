#include "decode/linux/states.h"

#include <bit>

namespace cpt::kernel {
namespace {

constexpr std::uint64_t kInterruptible = 0x1;
constexpr std::uint64_t kUninterruptible = 0x2;
constexpr std::uint64_t kStopped = 0x4;
constexpr std::uint64_t kTraced = 0x8;
constexpr std::uint64_t kDead = 0x10;
constexpr std::uint64_t kZombie = 0x20;
constexpr std::uint64_t kParked = 0x40; // Before 4.14, this meant dead.
constexpr std::uint64_t kWaitsForWork = 0x80;
constexpr std::uint64_t kParkedBefore414 = 0x200;
constexpr std::uint64_t kNoLoad = 0x400; // Before 4.14, this marked waiting for work.

} // namespace

std::optional<std::uint64_t> States::parse(std::string_view text)
{
    if (const auto number = parseInteger(text)) {
        const auto bits = static_cast<std::uint64_t>(*number);
        // No other high bit comes alone.
        if (bits > kParkedBefore414 && std::has_single_bit(bits))
            m_preemptedBit = bits;
        return bits;
    }
    if (text.ends_with('+'))
        return m_preemptedBit;
    switch (text.empty() ? '\0' : toLower(text.front())) {
    case 'r':
        return 0;
    case 's':
        return kInterruptible;
    case 'd':
        return toLower(text.back()) == 'n' ? kWaitsForWork : kUninterruptible;
    case 't':
        return kStopped;
    case 'x':
    case 'z':
        return kZombie;
    case 'p':
        return kParked;
    case 'i':
    case 'k':
    case 'w':
        return kWaitsForWork;
    default:
        return std::nullopt;
    }
}

State States::stateOf(std::uint64_t bits, std::int64_t previous, std::int64_t next)
{
    const bool isOld = m_preemptedBit > kPreemptedSince414;
    m_shifted |= previous == 0 && bits == kInterruptible && !isOld; // Idleness never sleeps.
    // When shifted, waiting for work looks like preemption. But idleness preempts no thread.
    if ((bits & m_preemptedBit) != 0)
        return m_shifted && next == 0 ? State::Sleeping : State::Runnable;
    bits >>= m_shifted ? 1U : 0U;
    if (bits == 0)
        return State::Runnable;
    if ((bits & (kDead | kZombie | (isOld ? kParked : 0))) != 0)
        return State::Dead;
    if ((bits & (kUninterruptible | kStopped | kTraced)) != 0 && (bits & kNoLoad) == 0)
        return State::Uninterruptible;
    return State::Sleeping;
}

} // namespace cpt::kernel
