#pragma once

#include "model/core/time.h"
#include "model/platform/files.h"

#include <array>
#include <string>
#include <vector>

namespace cpt {

/// Gives the length of a tick of the capture's clock: `ns` nanoseconds for every `ticks` ticks.
struct TickScale {
    std::uint64_t ns = 1;
    std::uint64_t ticks = 1;

    static TickScale ofRate(std::uint64_t hz);
    static TickScale ofUnit(std::uint64_t picoseconds);

    /// A time unit too is a whole number of hertz.
    std::uint64_t hz() const { return scaled(kNsPerSecond, ticks, ns); }

    bool operator==(const TickScale &) const = default;

    /// Returns the time of `count` ticks, or nothing if that lies beyond the limit on times.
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

/// Names a signal that the user says is a free-running counter.
struct CounterOption {
    std::string name;
    unsigned bits = 64;

    /// Parses "NAME" or "NAME:BITS".
    static std::optional<CounterOption> parse(std::string_view text);
};

/// Says what to add to the times of one input, to bring it onto the common clock.
struct OffsetOption {
    std::string input; ///< The input's file name, its path as given, or its position from 1.
    Duration offset{};
    bool hasUnit = false; ///< If false, the offset is in the capture's own unit.

    /// Parses "INPUT=TIME", such as "core1.bin=-1.5ms".
    static std::optional<OffsetOption> parse(std::string_view text);
};

/// Gives the rate of one input's clock, overruling what that input says.
struct RateOption {
    std::string input; ///< Named as in OffsetOption.
    TickScale tick;

    /// Parses "INPUT=RATE" or "INPUT=UNIT", such as "core1.bin=100MHz" or "2=us".
    static std::optional<RateOption> parse(std::string_view text);
};

enum class Protocol : std::uint8_t { Stm, Itm };
constexpr std::array<std::string_view, 2> kProtocolNames{"stm", "itm"};

/// Selects a source to decode. If any is given, all others are skipped.
struct TraceIdOption {
    std::uint8_t id = 0;
    std::optional<Protocol> protocol; ///< Empty to detect it from the content.

    /// Parses "0x20", "32:stm" or "1:itm".
    static std::optional<TraceIdOption> parse(std::string_view text);
};

/// Says who writes through an STM master.
struct MasterOption {
    std::uint8_t id = 0;
    std::string name;
    bool isCore = false; ///< If so, `name` is the core's, and its channels' counters go to tasks.
    std::optional<bool> secure;
};

/// The boards whose masters are built in.
constexpr std::array<std::string_view, 1> kBoardNames{"juno"};

/// Says what the packets of an STM channel or an ITM port mean.
enum class PortKind : std::uint8_t { Guess, Agent, Text, Functions, Value, Counter, Events, Raw };
constexpr std::array<std::string_view, 8> kPortKindNames{"guess", "agent",   "text",   "functions",
                                                         "value", "counter", "events", "raw"};

/// Names a channel or says what it holds. An omitted part of the address matches anything. Of
/// several matching options the most specific wins, and then the last.
struct ChannelOption {
    std::optional<std::uint8_t> traceId;
    std::optional<std::uint8_t> master;
    std::optional<std::uint16_t> number; ///< The STM's channel or the ITM's port.
    std::string name;
    PortKind kind = PortKind::Guess;
    std::optional<unsigned> bits; ///< A counter's width; by default that of its packets.
    bool isSigned = false;        ///< Whether a value is signed.
};

/// Holds what the user knows about a capture that the capture omits or gets wrong.
struct DecodeOptions {
    std::string format; ///< Empty to find it from the content.
    std::vector<CounterOption> counters;
    std::optional<TickScale> tick; ///< Decoders use DecodeContext::scaleOf() instead.
    /// False for a folder's rate, which serves only captures that state none.
    bool tickOverrules = true;
    std::vector<RateOption> rates; ///< These take precedence over `tick`.
    std::vector<OffsetOption> offsets;
    std::vector<Path> symbolFiles; ///< ELF files and System.maps.

    std::vector<std::string> idleTasks; ///< See isListedAsIdle().

    std::vector<TraceIdOption> traceIds;
    std::string board;                 ///< One of kBoardNames, or empty.
    std::vector<MasterOption> masters; ///< These override the board's.
    std::vector<ChannelOption> channels;
    /// The ITM's timestamp prescaler. Unless given, it is taken to be 1, with a note.
    std::optional<std::uint32_t> cyclesPerTick;

    /// Returns a text for a cache key, which differs whenever the options do. It covers only the
    /// names of the symbol files.
    std::string fingerprint() const;
};

} // namespace cpt
