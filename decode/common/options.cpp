#include "decode/common/options.h"

#include "model/core/ids.h"
#include "model/core/text.h"
#include "model/core/typed.h"

#include <cassert>
#include <numeric>

namespace cpt {
namespace {

TickScale inLowestTerms(std::uint64_t ns, std::uint64_t ticks)
{
    const std::uint64_t common = std::gcd(ns, ticks);
    return {ns / common, ticks / common};
}

/// Splits "INPUT=VALUE". The input is empty if there is none.
std::pair<std::string, std::string_view> splitAtInput(std::string_view text)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos)
        return {};
    return {std::string(trimmed(text.substr(0, equals))), trimmed(text.substr(equals + 1))};
}

template <typename Field>
std::string wordFor(const Field &field)
{
    if constexpr (std::is_convertible_v<Field, std::string>)
        return field;
    else if constexpr (std::is_scalar_v<Field>)
        return std::to_string(static_cast<std::uint64_t>(field));
    else
        return field ? wordFor(*field) : "-";
}

} // namespace

TickScale TickScale::ofRate(std::uint64_t hz)
{
    assert(hz > 0);
    return inLowestTerms(kNsPerSecond, hz);
}

TickScale TickScale::ofUnit(std::uint64_t picoseconds)
{
    return inLowestTerms(picoseconds, 1000);
}

std::optional<CounterOption> CounterOption::parse(std::string_view text)
{
    // A name may itself hold colons, as in "cpu::cycles".
    const std::size_t colon = text.rfind(':');
    const auto bits = colon == std::string_view::npos
        ? std::nullopt
        : parseInteger(trimmed(text.substr(colon + 1)));
    const std::string_view name = trimmed(bits ? text.substr(0, colon) : text);
    if (name.empty() || bits.value_or(64) < 1 || bits.value_or(64) > 64)
        return std::nullopt;
    return CounterOption{std::string(name), static_cast<unsigned>(bits.value_or(64))};
}

std::optional<OffsetOption> OffsetOption::parse(std::string_view text)
{
    const auto [input, time] = splitAtInput(text);
    const std::optional<Duration> offset = parseDuration(time);
    if (input.empty() || !offset)
        return std::nullopt;
    return OffsetOption{input, *offset, cpt::hasUnit(time)};
}

std::optional<RateOption> RateOption::parse(std::string_view text)
{
    const auto [input, rate] = splitAtInput(text);
    if (input.empty())
        return std::nullopt;
    if (const auto hz = parseRate(rate))
        return RateOption{input, TickScale::ofRate(*hz)};
    if (const auto picoseconds = picosecondsIn(rate))
        return RateOption{input, TickScale::ofUnit(*picoseconds)};
    return std::nullopt;
}

std::optional<TraceIdOption> TraceIdOption::parse(std::string_view text)
{
    constexpr std::int64_t lastId = 0x6F;
    const std::size_t colon = std::min(text.find(':'), text.size());
    const auto id = parseInteger(trimmed(text.substr(0, colon)));
    if (!id || *id < 1 || *id > lastId)
        return std::nullopt;
    TraceIdOption option{static_cast<std::uint8_t>(*id)};
    if (colon == text.size())
        return option;
    for (const Protocol protocol : {Protocol::Stm, Protocol::Itm}) {
        if (equalsIgnoringCase(trimmed(text.substr(colon + 1)), kProtocolNames[indexOf(protocol)]))
            option.protocol = protocol;
    }
    return option.protocol ? std::optional(option) : std::nullopt;
}

std::string DecodeOptions::fingerprint() const
{
    std::string text;
    const auto add = [&](const auto &...fields) { ((text += wordFor(fields) + '\n'), ...); };
    add(format, board, cyclesPerTick);
    if (tick)
        add("tick", tick->ns, tick->ticks, tickOverrules);
    for (const RateOption &each : rates)
        add("rate", each.input, each.tick.ns, each.tick.ticks);
    for (const CounterOption &each : counters)
        add("counter", each.name, each.bits);
    for (const OffsetOption &each : offsets)
        add("offset", each.input, toNs(each.offset), each.hasUnit);
    for (const std::string &each : idleTasks)
        add("idle", each);
    for (const Path &each : symbolFiles)
        add("symbols", each.string());
    for (const TraceIdOption &each : traceIds)
        add("source", each.id, each.protocol);
    for (const MasterOption &each : masters)
        add("master", each.id, each.name, each.isCore, each.secure);
    for (const ChannelOption &each : channels)
        add("channel", each.traceId, each.master, each.number, each.name, each.kind, each.bits,
            each.isSigned);
    return text;
}

} // namespace cpt
