#include "decode/options.h"

#include "model/core/text.h"

#include <numeric>

namespace cpt {
namespace {

TickScale inLowestTerms(std::uint64_t ns, std::uint64_t ticks)
{
    const std::uint64_t common = std::gcd(ns, ticks);
    return {ns / common, ticks / common};
}

} // namespace

TickScale TickScale::ofRate(std::uint64_t hz)
{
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

std::string DecodeOptions::fingerprint() const
{
    std::string text = format + '\n';
    for (const CounterOption &counter : counters)
        text += counter.name + ':' + std::to_string(counter.bits) + '\n';
    if (tick)
        text += std::to_string(tick->ns) + '/' + std::to_string(tick->ticks);
    return text;
}

} // namespace cpt
