#include "model/core/text.h"

#include <unicode/utf8.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <numeric>
#include <span>

namespace cpt {
namespace {

/// Removes the leading run of digits from `text` and returns it without its leading zeros.
std::string_view takeNumber(std::string_view &text)
{
    const std::size_t length = std::min(text.find_first_not_of("0123456789"), text.size());
    const std::string_view digits = text.substr(0, length);
    text.remove_prefix(length);
    return digits.substr(std::min(digits.find_first_not_of('0'), length));
}

std::size_t editDistance(std::string_view from, std::string_view to)
{
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const char letter : from) {
        std::size_t diagonal = row[0]++;
        for (std::size_t at = 1; at < row.size(); ++at) {
            const std::size_t replaced =
                diagonal + (toLower(letter) == toLower(to[at - 1]) ? 0 : 1);
            diagonal = row[at];
            row[at] = std::min({replaced, row[at] + 1, row[at - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

std::string lowerCased(std::string_view text)
{
    std::string lower(text);
    std::ranges::transform(lower, lower.begin(), toLower);
    return lower;
}

std::optional<std::uint64_t> parseDigits(std::string_view text, int base)
{
    std::uint64_t value = 0;
    const char *end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data(), end, value, base);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

std::optional<std::int64_t> parseInteger(std::string_view text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    const auto magnitude =
        startsWithIgnoringCase(text, "0x") ? parseDigits(text.substr(2), 16) : parseDigits(text);
    if (!magnitude)
        return std::nullopt;
    return static_cast<std::int64_t>(negative ? 0 - *magnitude : *magnitude);
}

bool naturallyBefore(std::string_view left, std::string_view right)
{
    while (!left.empty() && !right.empty()) {
        if (isDigit(left.front()) && isDigit(right.front())) {
            const std::string_view leftNumber = takeNumber(left);
            const std::string_view rightNumber = takeNumber(right);
            if (leftNumber.size() != rightNumber.size())
                return leftNumber.size() < rightNumber.size();
            if (leftNumber != rightNumber)
                return leftNumber < rightNumber;
        } else if (toLower(left.front()) != toLower(right.front())) {
            return toLower(left.front()) < toLower(right.front());
        } else {
            left.remove_prefix(1);
            right.remove_prefix(1);
        }
    }
    return left.empty() && !right.empty();
}

bool matchesPattern(std::string_view text, std::string_view pattern)
{
    std::size_t at = 0;
    std::size_t afterStar = std::string_view::npos;
    std::size_t starEnd = 0; // Where in the text the last star's match ends.
    for (std::size_t letter = 0; letter < text.size();) {
        if (at < pattern.size() && pattern[at] == '*') {
            afterStar = ++at;
            starEnd = letter;
        } else if (at < pattern.size()
                   && (pattern[at] == '?' || toLower(pattern[at]) == toLower(text[letter]))) {
            ++at;
            ++letter;
        } else if (afterStar != std::string_view::npos) {
            at = afterStar;
            letter = ++starEnd;
        } else {
            return false;
        }
    }
    return pattern.find_first_not_of('*', at) == std::string_view::npos;
}

std::string nearestName(std::string_view text, const std::vector<std::string> &candidates)
{
    constexpr std::size_t longestCompared = 64;
    std::string nearest;
    std::size_t fewest = std::string::npos;
    for (const std::string &candidate : candidates) {
        const std::size_t edits =
            editDistance(text.substr(0, longestCompared),
                         std::string_view(candidate).substr(0, longestCompared));
        if (edits < fewest) {
            fewest = edits;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string printable(std::string_view text)
{
    constexpr UChar32 replacement = 0xFFFD;
    constexpr UChar32 afterControls = 0xA0;
    std::string result;
    while (!text.empty()) {
        const auto *bytes = reinterpret_cast<const std::uint8_t *>(text.data());
        std::ptrdiff_t length = 0;
        UChar32 character = 0;
        U8_NEXT(bytes, length, std::ssize(text), character);
        if (character < afterControls) { // It is negative if the bytes are not UTF-8.
            character = bytes[0];
            length = 1;
        }
        if (character < ' ' || (character > '~' && character < afterControls))
            character = replacement;
        text.remove_prefix(static_cast<std::size_t>(length));

        std::array<std::uint8_t, U8_MAX_LENGTH> encoded{};
        std::size_t size = 0;
        U8_APPEND_UNSAFE(encoded, size, static_cast<std::uint32_t>(character));
        for (const std::uint8_t byte : std::span(encoded).first(size))
            result += static_cast<char>(byte);
    }
    return result;
}

} // namespace cpt
