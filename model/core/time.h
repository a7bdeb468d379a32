#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>

namespace cpt {

/// The capture's own clock. Its epoch is the target's, and times are never rebased.
struct CaptureClock {};

using Duration = std::chrono::duration<std::int64_t, std::nano>;
using Time = std::chrono::time_point<CaptureClock, Duration>;

constexpr std::int64_t toNs(Duration duration)
{
    return duration.count();
}

constexpr std::int64_t toNs(Time time)
{
    return time.time_since_epoch().count();
}

constexpr Time timeAt(std::int64_t ns)
{
    return Time(Duration(ns));
}

/// Every time lies strictly within this many ns (73 years) of zero, so differences cannot overflow.
constexpr std::int64_t kTimeLimitNs = std::int64_t{1} << 61;
constexpr std::uint64_t kNsPerSecond = 1'000'000'000;

/// Holds a half-open range of time: [start, end).
struct TimeRange {
    Time start;
    Time end;

    static constexpr TimeRange all() { return {timeAt(-kTimeLimitNs), timeAt(kTimeLimitNs)}; }

    constexpr Duration length() const { return end - start; }
    constexpr bool contains(Time time) const { return start <= time && time < end; }

    /// An empty span counts as the instant at which it lies.
    constexpr bool overlaps(TimeRange span) const
    {
        return span.start < end && (span.end > start || span.start >= start);
    }

    constexpr TimeRange clampedTo(TimeRange bounds) const
    {
        return {std::clamp(start, bounds.start, bounds.end),
                std::clamp(end, bounds.start, bounds.end)};
    }

    bool operator==(const TimeRange &) const = default;
};

/// Returns floor(value * numerator / denominator) without overflowing. The result saturates.
std::uint64_t scaled(std::uint64_t value, std::uint64_t numerator, std::uint64_t denominator);

/// Returns the picoseconds in a unit such as "ps", "ns", "us", "ms" or "s", in any letter case.
std::optional<std::uint64_t> picosecondsIn(std::string_view unit);

/// Converts a decimal such as "1.5" exactly, rounding down to a nanosecond.
std::optional<Duration> parseDecimalTime(std::string_view number, std::uint64_t picosecondsPerUnit);

/// Parses "1.5ms". A bare number is in nanoseconds.
std::optional<Duration> parseDuration(std::string_view text);

} // namespace cpt
