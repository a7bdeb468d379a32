#pragma once

#include <chrono>
#include <cstdint>

namespace cpt::sim {

constexpr std::uint32_t clockHz = 100'000'000;
constexpr std::uint32_t cpuHz = 800'000'000;
constexpr std::uint64_t cyclesPerTick = cpuHz / clockHz;

/// A duration, or the time since the clock read zero. Unlike the clock's register it never wraps.
using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, clockHz>>;

// Runs start under 5 ms before the 32-bit register wraps, so that even a short run sees a wrap.
constexpr Ticks startTime = std::chrono::milliseconds(42'945);

// This time is later than any run, and can still be added to without overflow.
constexpr Ticks never = Ticks::max() / 4;

constexpr std::int64_t toNs(Ticks time)
{
    return std::chrono::nanoseconds(time).count();
}

} // namespace cpt::sim
