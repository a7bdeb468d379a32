#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

// Helpers for ASCII text that ignore the locale.
namespace cpt {

constexpr bool isDigit(char letter)
{
    return letter >= '0' && letter <= '9';
}

constexpr char toLower(char letter)
{
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

constexpr bool equalsIgnoringCase(std::string_view left, std::string_view right)
{
    if (left.size() != right.size())
        return false;
    for (std::size_t at = 0; at < left.size(); ++at) {
        if (toLower(left[at]) != toLower(right[at]))
            return false;
    }
    return true;
}

constexpr bool startsWithIgnoringCase(std::string_view text, std::string_view prefix)
{
    return equalsIgnoringCase(text.substr(0, prefix.size()), prefix);
}

constexpr std::string_view trimmed(std::string_view text)
{
    const auto isBlank = [](char letter) { return static_cast<unsigned char>(letter) <= ' '; };
    while (!text.empty() && isBlank(text.front()))
        text.remove_prefix(1);
    while (!text.empty() && isBlank(text.back()))
        text.remove_suffix(1);
    return text;
}

/// Removes the text up to and including the first separator, and returns the part before it.
constexpr std::string_view takeField(std::string_view &text, std::string_view separators)
{
    const std::string_view field = text.substr(0, text.find_first_of(separators));
    text.remove_prefix(field.size() < text.size() ? field.size() + 1 : field.size());
    return field;
}

/// Removes the first word of `text` and the blanks before it, and returns the word.
constexpr std::string_view takeWord(std::string_view &text)
{
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(" \t"));
    text.remove_prefix(word.size());
    return word;
}

std::string lowerCased(std::string_view text);

/// Returns nothing unless the whole text is digits in `base`.
std::optional<std::uint64_t> parseDigits(std::string_view text, int base = 10);

/// Parses decimal or 0x hexadecimal, with an optional sign. Values from 2^63 up keep their bits.
std::optional<std::int64_t> parseInteger(std::string_view text);

/// Orders runs of digits by value and ignores letter case: Core_2 comes before core_10.
bool naturallyBefore(std::string_view left, std::string_view right);

/// Returns whether all of `text` matches, in any letter case. `*` is any text and `?` one byte.
bool matchesPattern(std::string_view text, std::string_view pattern);

/// Returns the candidate that takes the fewest edits to reach from `text`, ignoring letter case.
/// Returns an empty string if there are no candidates.
std::string nearestName(std::string_view text, const std::vector<std::string> &candidates);

/// Returns `text` as valid UTF-8 without control characters. Stray bytes are read as Latin-1.
std::string printable(std::string_view text);

struct StringHash {
    using is_transparent = void;
    std::size_t operator()(std::string_view text) const
    {
        return std::hash<std::string_view>{}(text);
    }
};

/// A map that a string_view can search without being copied.
template <typename Mapped>
using StringMap = std::unordered_map<std::string, Mapped, StringHash, std::equal_to<>>;

} // namespace cpt
