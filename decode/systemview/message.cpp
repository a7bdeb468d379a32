#include "decode/systemview/message.h"

#include "model/core/text.h"

#include <fmt/format.h>

#include <algorithm>

namespace cpt::systemview {
namespace {

constexpr std::uint64_t kMaxWidth = 64;

std::string_view takeAnyOf(std::string_view letters, std::string_view &text)
{
    const std::string_view taken = text.substr(0, text.find_first_not_of(letters));
    text.remove_prefix(taken.size());
    return taken;
}

std::size_t takeWidth(std::string_view &text)
{
    return std::min(parseDigits(takeAnyOf("0123456789", text)).value_or(0), kMaxWidth);
}

/// Takes what follows a "%" from `format`. Every argument has 32 bits, so a string is an address.
std::string convert(std::string_view &format, std::uint32_t argument)
{
    const std::string_view flags = takeAnyOf("-+0# ", format);
    const auto has = [&](char flag) { return flags.find(flag) != std::string_view::npos; };
    const std::size_t width = takeWidth(format);
    const std::size_t precision = takeAnyOf(".", format).empty() ? 0 : takeWidth(format);
    takeAnyOf("lh", format);
    const char conversion = format.empty() ? 'u' : format.front();
    format.remove_prefix(format.empty() ? 0 : 1);

    std::string sign;
    std::string digits;
    if (conversion == 'd' || conversion == 'i') {
        const bool negative = static_cast<std::int32_t>(argument) < 0;
        if (negative || has('+'))
            sign.push_back(negative ? '-' : '+');
        digits = fmt::to_string(negative ? 0 - argument : argument);
    } else if (conversion == 'u') {
        digits = fmt::to_string(argument);
    } else if (conversion == 'x') {
        digits = fmt::format("{:x}", argument);
    } else if (conversion == 'X') {
        digits = fmt::format("{:X}", argument);
    } else if (conversion == 'c') {
        digits.push_back(static_cast<char>(argument));
    } else {
        digits = fmt::format("{:#010x}", argument);
    }

    const std::size_t filled = has('0') && !has('-') && width > 0 ? width - sign.size() : 0;
    const std::string text = fmt::format("{}{:0>{}}", sign, digits, std::max(precision, filled));
    return has('-') ? fmt::format("{:<{}}", text, width) : fmt::format("{:>{}}", text, width);
}

} // namespace

std::string messageOf(const Packet &packet)
{
    constexpr std::array<std::string_view, 4> levels{"", "Warning: ", "Error: ", ""};
    Fields fields = packet.rest;
    std::string line(levels[fields.number() % levels.size()]);
    const bool isFormat = fields.number() > 0; // Otherwise the target has done the formatting.

    std::string_view format = trimmed(packet.text);
    while (!format.empty()) {
        const char letter = format.front();
        format.remove_prefix(1);
        if (letter != '%' || !isFormat) {
            line += letter;
        } else if (format.starts_with('%')) {
            line += letter;
            format.remove_prefix(1);
        } else {
            const std::uint32_t argument = fields.number();
            line += fields.good() ? convert(format, argument) : "%";
        }
    }
    return printable(line);
}

} // namespace cpt::systemview
