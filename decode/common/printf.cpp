#include "decode/common/printf.h"

#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace cpt {
namespace {

constexpr std::int64_t kMaxPrintfWidth = 64;

struct Conversion {
    std::string flags;
    std::size_t width = 0;
    std::optional<std::size_t> precision;
    std::string_view size;
    char letter = 'u';

    bool has(char flag) const { return flags.find(flag) != std::string::npos; }
};

std::string_view takeAnyOf(std::string_view letters, std::string_view &text)
{
    const std::string_view taken = text.substr(0, text.find_first_not_of(letters));
    text.remove_prefix(taken.size());
    return taken;
}

/// Takes a width or a precision, which an argument may give.
std::int64_t takeCount(std::string_view &format, const PrintfArguments &next)
{
    if (!format.starts_with('*'))
        return static_cast<std::int64_t>(std::min<std::uint64_t>(
            parseDigits(takeAnyOf("0123456789", format)).value_or(0), kMaxPrintfWidth));
    format.remove_prefix(1);
    const std::optional<PrintfArgument> argument = next('d');
    const auto *count = argument ? std::get_if<std::int64_t>(&*argument) : nullptr;
    return count ? std::clamp(*count, -kMaxPrintfWidth, kMaxPrintfWidth) : 0;
}

Conversion takeConversion(std::string_view &format, const PrintfArguments &next)
{
    Conversion conversion{std::string(takeAnyOf("-+0# ", format))};
    const std::int64_t width = takeCount(format, next);
    conversion.width = static_cast<std::size_t>(std::abs(width));
    if (width < 0)
        conversion.flags += '-';
    if (const std::int64_t digits = takeAnyOf(".", format).empty() ? -1 : takeCount(format, next);
        digits >= 0)
        conversion.precision = static_cast<std::size_t>(digits);
    conversion.size = takeAnyOf("lhjzt", format);
    if (!format.empty()) {
        conversion.letter = format.front();
        format.remove_prefix(1);
    }
    return conversion;
}

struct Converted {
    std::string prefix; ///< Zeros that fill the width come after this.
    std::string digits;
};

std::string signOf(bool negative, const Conversion &conversion)
{
    if (negative)
        return "-";
    return conversion.has('+') ? "+" : conversion.has(' ') ? " " : "";
}

Converted converted(std::int64_t value, const Conversion &conversion)
{
    const auto bits = static_cast<std::uint64_t>(value);
    return {signOf(value < 0, conversion),
            fmt::format("{:0{}}", value < 0 ? 0 - bits : bits, conversion.precision.value_or(1))};
}

Converted converted(std::uint64_t value, const Conversion &conversion)
{
    if (conversion.size.starts_with('h'))
        value &= conversion.size.size() > 1 ? 0xFFU : 0xFFFFU;
    const std::size_t least = conversion.precision.value_or(1);
    const bool prefixed = conversion.has('#') && value != 0;
    switch (conversion.letter) {
    case 'u':
        return {"", fmt::format("{:0{}}", value, least)};
    case 'o':
        return {prefixed ? "0" : "", fmt::format("{:0{}o}", value, least)};
    case 'x':
        return {prefixed ? "0x" : "", fmt::format("{:0{}x}", value, least)};
    case 'X':
        return {prefixed ? "0X" : "", fmt::format("{:0{}X}", value, least)};
    case 'c':
        return {"", std::string(1, static_cast<char>(value))};
    default:
        return {"0x", fmt::format("{:08x}", value)};
    }
}

Converted converted(double value, const Conversion &conversion)
{
    const bool known = std::string_view("eEfFgG").find(conversion.letter) != std::string_view::npos;
    const std::string format = fmt::format("{{:.{{}}{}}}", known ? conversion.letter : 'g');
    return {signOf(std::signbit(value), conversion),
            fmt::format(fmt::runtime(format), std::abs(value), conversion.precision.value_or(6))};
}

Converted converted(const std::string &text, const Conversion & /*conversion*/)
{
    return {"", text};
}

std::string padded(const Converted &text, const Conversion &conversion)
{
    const std::size_t length = text.prefix.size() + text.digits.size();
    const std::size_t missing = conversion.width - std::min(conversion.width, length);
    if (conversion.has('-'))
        return text.prefix + text.digits + std::string(missing, ' ');
    if (conversion.has('0'))
        return text.prefix + std::string(missing, '0') + text.digits;
    return std::string(missing, ' ') + text.prefix + text.digits;
}

} // namespace

std::string formatPrintf(std::string_view format, const PrintfArguments &next)
{
    std::string line;
    while (!format.empty()) {
        const std::string_view rest = format;
        format.remove_prefix(rest.starts_with("%%") ? 2 : 1);
        if (rest.front() != '%' || rest.starts_with("%%")) {
            line += rest.front();
            continue;
        }
        const Conversion conversion = takeConversion(format, next);
        const auto convert = [&](const auto &value) { return converted(value, conversion); };
        if (const std::optional<PrintfArgument> argument = next(conversion.letter))
            line += padded(std::visit(convert, *argument), conversion);
        else
            line += rest.substr(0, rest.size() - format.size());
    }
    return line;
}

} // namespace cpt
