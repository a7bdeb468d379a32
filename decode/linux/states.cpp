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

/// These are the bits of R, S, D, T, t, X, Z, P and I.
constexpr std::array<std::uint64_t, 9> kNumberedStates{
    0, kInterruptible, kUninterruptible, kStopped, kTraced, kDead, kZombie, kParked, kWaitsForWork};

/// Returns whether the bits make sense only as a place in that list. No thread both sleeps and is
/// stopped, and no debugger can stop a thread of the kernel.
bool isStateNumber(std::uint64_t bits, std::string_view thread)
{
    if (bits == kTraced)
        return thread.starts_with("kworker/") || thread.starts_with("rcu_");
    return bits < kTraced && std::popcount(bits) > 1;
}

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
    if (text == "t")
        return kTraced;
    if (const std::string_view rest = text.substr(std::min<std::size_t>(text.size(), 1));
        rest == "|D" || rest == "|T" || rest == "|D|T")
        return parse(text.substr(0, 1)).value_or(0)
            | (rest.starts_with("|D") ? kUninterruptible : 0)
            | (rest.ends_with('T') ? kStopped : 0);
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

State States::stateOf(std::uint64_t bits, const Thread &previous, std::int64_t next)
{
    m_numbered |= !m_shifted && isStateNumber(bits, previous.name);
    const bool isOld = m_preemptedBit > kPreemptedSince414 && !m_numbered;
    m_shifted |= previous.id == 0 && bits == kInterruptible && !isOld; // Idleness never sleeps.
    if (bits > kNoLoad && std::has_single_bit(bits))
        return State::Runnable; // Those releases also log preemption by a bit that they do not
                                // print.
    if (m_numbered && bits < kNumberedStates.size())
        bits = kNumberedStates[bits];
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
