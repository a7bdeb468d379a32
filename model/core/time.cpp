#include "model/core/time.h"

#include "model/core/text.h"
#include "model/core/typed.h"

#include <array>
#include <limits>
#include <utility>

namespace cpt {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr std::uint64_t kPicosecondsPerNs = 1000;

} // namespace

std::uint64_t scaled(std::uint64_t value, std::uint64_t numerator, std::uint64_t denominator)
{
    const Wide product = Wide{value} * numerator;
    if (product >> 64U == 0) // This is the usual case, and several times quicker.
        return static_cast<std::uint64_t>(product) / denominator;
    const Wide result = product / denominator;
    return static_cast<std::uint64_t>(
        std::min<Wide>(result, std::numeric_limits<std::uint64_t>::max()));
}

std::optional<std::uint64_t> picosecondsIn(std::string_view unit)
{
    constexpr std::array<std::pair<std::string_view, std::uint64_t>, 11> prefixes{
        {{"p", 1},
         {"pico", 1},
         {"n", 1'000},
         {"nano", 1'000},
         {"u", 1'000'000},
         {"\u00b5", 1'000'000},
         {"\u03bc", 1'000'000},
         {"micro", 1'000'000},
         {"m", 1'000'000'000},
         {"milli", 1'000'000'000},
         {"", 1'000'000'000'000}}};
    for (const auto &[prefix, picoseconds] : prefixes) {
        for (const std::string_view second : {"s", "sec", "secs", "second", "seconds"}) {
            if (startsWithIgnoringCase(unit, prefix)
                && equalsIgnoringCase(unit.substr(prefix.size()), second))
                return picoseconds;
        }
    }
    return std::nullopt;
}

std::optional<Duration> parseDecimalTime(std::string_view number, std::uint64_t picosecondsPerUnit)
{
    const bool negative = number.starts_with('-');
    number.remove_prefix(negative ? 1 : 0);

    const std::size_t point = std::min(number.find('.'), number.size());
    const auto whole = parseDigits(number.substr(0, point));
    if (!whole)
        return std::nullopt;

    Wide picoseconds = Wide{*whole} * picosecondsPerUnit;
    std::uint64_t place = picosecondsPerUnit;
    for (const char digit : number.substr(std::min(point + 1, number.size()))) {
        if (!isDigit(digit))
            return std::nullopt;
        place /= 10;
        picoseconds += Wide{place} * static_cast<unsigned>(digit - '0');
    }

    const Wide ns = picoseconds / kPicosecondsPerNs;
    if (ns >= Wide{kTimeLimitNs})
        return std::nullopt;
    return Duration(negative ? -static_cast<std::int64_t>(ns) : static_cast<std::int64_t>(ns));
}

std::optional<Duration> parseDuration(std::string_view text)
{
    const std::optional<TypedNumber> number = parseNumber(text);
    if (!number)
        return std::nullopt;
    // A fraction without a unit, such as "1.5", is surely not meant as nanoseconds.
    if (number->unit.empty()
        && (!number->value.whole() || (number->hasFraction && !number->exponent)))
        return std::nullopt;
    const auto picoseconds = number->unit.empty() ? kPicosecondsPerNs : picosecondsIn(number->unit);
    const auto size =
        picoseconds ? number->value.times(*picoseconds, kPicosecondsPerNs) : std::nullopt;
    if (!size || *size >= std::uint64_t{kTimeLimitNs})
        return std::nullopt;
    const auto ns = static_cast<std::int64_t>(*size);
    return Duration(number->value.negative ? -ns : ns);
}

} // namespace cpt
