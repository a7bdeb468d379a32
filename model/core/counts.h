#pragma once

#include "model/core/ids.h"

#include <array>
#include <bit>
#include <optional>
#include <string_view>

namespace cpt {

constexpr std::size_t kMaxCounters = 16;

/// Bit n stands for the counter with id n.
using CounterMask = std::uint32_t;
constexpr CounterMask kAllCounters = (CounterMask{1} << kMaxCounters) - 1;

constexpr CounterMask maskOf(std::size_t counter)
{
    return CounterMask{1} << counter;
}

/// Calls `visit(index)` for each counter in `mask`, lowest first.
template <typename Visit>
constexpr void forEachCounter(CounterMask mask, Visit &&visit)
{
    for (; mask != 0; mask &= mask - 1)
        visit(static_cast<std::size_t>(std::countr_zero(mask)));
}

/// Says how far a counter's figure can be trusted. The best comes first.
enum class Quality : std::uint8_t {
    Exact,
    Inferred, ///< The count was shared out by time.
    Ambiguous ///< The counter could have wrapped unseen.
};

constexpr std::string_view nameOf(Quality quality)
{
    constexpr std::array<std::string_view, 3> names{"exact", "inferred", "ambiguous"};
    return names[indexOf(quality)];
}

/// Holds one counter's figure.
struct Count {
    std::uint64_t value = 0;
    Quality quality = Quality::Exact;

    bool operator==(const Count &) const = default;
};

/// Holds a figure for each counter. Values outside `known` mean nothing.
struct Counts {
    CounterMask known = 0;
    CounterMask inferred = 0;
    CounterMask ambiguous = 0;
    std::array<std::uint64_t, kMaxCounters> values{};

    constexpr Quality qualityOf(std::size_t counter) const
    {
        if (ambiguous & maskOf(counter))
            return Quality::Ambiguous;
        return (inferred & maskOf(counter)) ? Quality::Inferred : Quality::Exact;
    }

    constexpr std::optional<Count> operator[](CounterId id) const
    {
        const std::size_t counter = indexOf(id);
        if (counter >= kMaxCounters || !(known & maskOf(counter)))
            return std::nullopt;
        return Count{values[counter], qualityOf(counter)};
    }

    /// A sum is known only if both parts are, and is as doubtful as the worse of them.
    constexpr Counts &operator+=(const Counts &other)
    {
        known &= other.known;
        inferred |= other.inferred;
        ambiguous |= other.ambiguous;
        forEachCounter(known, [&](std::size_t index) { values[index] += other.values[index]; });
        return *this;
    }
};

} // namespace cpt
