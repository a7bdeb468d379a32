#pragma once

#include "model/core/files.h"
#include "model/core/time.h"

#include <array>
#include <string>
#include <vector>

namespace cpt {

/// The length of a tick of the capture's clock: `ns` nanoseconds for every `ticks` ticks.
struct TickScale {
    std::uint64_t ns = 1;
    std::uint64_t ticks = 1;

    static TickScale ofRate(std::uint64_t hz);
    static TickScale ofUnit(std::uint64_t picoseconds);

    /// A time unit too is a whole number of hertz.
    std::uint64_t hz() const { return scaled(kNsPerSecond, ticks, ns); }

    bool operator==(const TickScale &) const = default;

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

/// What to add to the times of one input, to bring it onto the common clock.
struct OffsetOption {
    std::string input; ///< its file name, its path as given, or its position from 1
    Duration offset{};
    bool hasUnit = false; ///< or else it is in whatever the capture counts

    /// Parses "INPUT=TIME", such as "core1.bin=-1.5ms".
    static std::optional<OffsetOption> parse(std::string_view text);
};

/// The rate of one input's clock, whatever that input says.
struct RateOption {
    std::string input; ///< as for an offset
    TickScale tick;

    /// Parses "INPUT=RATE" or "INPUT=UNIT", such as "core1.bin=100MHz" or "2=us".
    static std::optional<RateOption> parse(std::string_view text);
};

enum class Protocol : std::uint8_t { Stm, Itm };
constexpr std::array<std::string_view, 2> kProtocolNames{"stm", "itm"};

/// A source to decode. If any is given, all others are skipped.
struct TraceIdOption {
    std::uint8_t id = 0;
    std::optional<Protocol> protocol; ///< none to find it from the content

    /// Parses "0x20", "32:stm" or "1:itm".
    static std::optional<TraceIdOption> parse(std::string_view text);
};

/// Who writes through an STM master.
struct MasterOption {
    std::uint8_t id = 0;
    std::string name;
    bool isCore = false; ///< `name` is then the core's, and counters on its channels go to tasks
    std::optional<bool> secure;
};

/// The boards whose masters are built in.
constexpr std::array<std::string_view, 1> kBoardNames{"juno"};

/// What the packets of an STM channel or an ITM port mean.
enum class PortKind : std::uint8_t { Guess, Agent, Text, Functions, Value, Counter, Events, Raw };
constexpr std::array<std::string_view, 8> kPortKindNames{"guess", "agent",   "text",   "functions",
                                                         "value", "counter", "events", "raw"};

/// Names a channel or says what it holds. What it leaves out of the address matches anything; of
/// several that match, the one that gives most wins, and then the last.
struct ChannelOption {
    std::optional<std::uint8_t> traceId;
    std::optional<std::uint8_t> master;
    std::optional<std::uint16_t> number; ///< the STM's channel or the ITM's port
    std::string name;
    PortKind kind = PortKind::Guess;
    std::optional<unsigned> bits; ///< of a counter; by default its packets' width
    bool isSigned = false;        ///< of a value
};

/// What the user knows about a capture that it does not say, or gets wrong.
struct DecodeOptions {
    std::string format; ///< empty to find it from the content
    std::vector<CounterOption> counters;
    std::optional<TickScale> tick; ///< decoders ask DecodeContext::scaleOf()
    /// False for a folder's rate, which serves only captures that state none.
    bool tickOverrules = true;
    std::vector<RateOption> rates; ///< these come before `tick`
    std::vector<OffsetOption> offsets;
    std::vector<Path> symbolFiles; ///< ELF files and System.maps

    std::vector<std::string> idleTasks; ///< see isListedAsIdle()

    std::vector<TraceIdOption> traceIds;
    std::string board;                 ///< one of kBoardNames, or empty
    std::vector<MasterOption> masters; ///< these override the board's
    std::vector<ChannelOption> channels;
    /// The ITM's timestamp prescaler. Unless given, it is taken to be 1, with a note.
    std::optional<std::uint32_t> cyclesPerTick;

    /// Differs whenever the options do, for use in a cache key. Of the symbol files it has only the
    /// names.
    std::string fingerprint() const;
};

} // namespace cpt
