#pragma once

#include "model/core/time.h"

#include <string>
#include <vector>

namespace cpt {

/// The length of a tick of the capture's clock: `ns` nanoseconds for every `ticks` ticks.
struct TickScale {
    std::uint64_t ns = 1;
    std::uint64_t ticks = 1;

    static TickScale ofRate(std::uint64_t hz);
    static TickScale ofUnit(std::uint64_t picoseconds);

    /// Nothing if that lies beyond the limit on times.
    std::optional<Time> timeOf(std::uint64_t count) const
    {
        constexpr std::uint64_t limit = kTimeLimitNs;
        const bool fits = ticks == 1 && count < limit >> 10U && ns < 1U << 10U;
        const std::uint64_t result = fits ? count * ns : scaled(count, ns, ticks);
        if (result >= limit)
            return std::nullopt;
        return timeAt(static_cast<std::int64_t>(result));
    }
};

/// A signal that the user says is a free-running counter.
struct CounterOption {
    std::string name;
    unsigned bits = 64;

    /// Parses "NAME" or "NAME:BITS".
    static std::optional<CounterOption> parse(std::string_view text);
};

/// What the user knows about a capture that it does not say, or gets wrong.
struct DecodeOptions {
    std::string format; ///< empty to find it from the content
    std::vector<CounterOption> counters;
    std::optional<TickScale> tick;

    /// Differs whenever the options do, for use in a cache key.
    std::string fingerprint() const;
};

} // namespace cpt
