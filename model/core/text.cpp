#include "model/core/text.h"

#include <algorithm>
#include <charconv>
#include <numeric>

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

/// Returns the length of the UTF-8 sequence that starts `text`, or 0 if it is ill-formed or encodes
/// a character below U+00A0.
std::size_t sequenceLength(std::string_view text)
{
    const auto lead = static_cast<unsigned char>(text.front());
    const std::size_t length = lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2;
    if (lead < 0xC2 || lead > 0xF4 || text.size() < length)
        return 0;
    std::uint32_t character = lead & (0x7FU >> length);
    for (const char letter : text.substr(1, length - 1)) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte & 0xC0U) != 0x80)
            return 0;
        character = character << 6U | (byte & 0x3FU);
    }
    const std::uint32_t least = length == 4 ? 0x10000 : length == 3 ? 0x800 : 0xA0;
    const bool isSurrogate = character >= 0xD800 && character <= 0xDFFF;
    return character < least || character > 0x10FFFF || isSurrogate ? 0 : length;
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
    std::string result;
    while (!text.empty()) {
        const auto byte = static_cast<unsigned char>(text.front());
        const std::size_t length = sequenceLength(text);
        if (length > 0)
            result += text.substr(0, length);
        else if (byte >= ' ' && byte <= '~')
            result += text.front();
        else if (byte < 0xA0)
            result += "\uFFFD";
        else
            result += {static_cast<char>(0xC0U | byte >> 6U), static_cast<char>(byte & 0xBFU)};
        text.remove_prefix(std::max<std::size_t>(length, 1));
    }
    return result;
}

} // namespace cpt
