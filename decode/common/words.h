#pragma once

#include "model/core/text.h"

#include <algorithm>
#include <bit>
#include <cstring>

// Reads text eight bytes at a time, for decoders that have millions of short fields to get through.
namespace cpt::words {

/// Holds up to eight bytes of text, the first in the lowest bits, and zeros after the last.
using Word = std::uint64_t;
constexpr std::size_t kBytes = sizeof(Word);

constexpr Word repeated(char letter)
{
    return Word{0x0101'0101'0101'0101} * static_cast<unsigned char>(letter);
}

template <std::size_t Count>
Word load(const char *text)
{
    Word word = 0;
    std::memcpy(&word, text, Count);
    return std::endian::native == std::endian::little ? word : __builtin_bswap64(word);
}

/// Returns the first word of `text`. Short texts take overlapping loads, so none passes the end.
inline Word first(std::string_view text)
{
    const char *data = text.data();
    const std::size_t size = text.size();
    if (size >= kBytes)
        return load<kBytes>(data);
    if (size >= 4)
        return load<4>(data) | load<4>(data + size - 4) << (8 * (size - 4));
    if (size >= 2)
        return load<2>(data) | load<2>(data + size - 2) << (8 * (size - 2));
    return size == 1 ? load<1>(data) : 0;
}

/// Returns the index of the byte with the lowest set bit, or kBytes if no bit is set.
constexpr std::size_t firstMarked(Word marks)
{
    return static_cast<std::size_t>(std::countr_zero(marks)) / 8;
}

/// Marks the first byte that is no digit, and none before it.
constexpr Word nonDigits(Word word)
{
    const Word values = word ^ repeated('0');
    return ((values + repeated(0x7F - 9)) | values) & repeated('\x80');
}

/// Marks the first byte that is `letter`, and none before it.
constexpr Word matches(Word word, char letter)
{
    const Word differences = word ^ repeated(letter);
    return (differences - repeated(1)) & ~differences & repeated('\x80');
}

/// Returns the length of `text` before the first `letter`, if any. `letter` must not be NUL.
[[gnu::always_inline]] inline std::size_t lengthBefore(std::string_view text, char letter)
{
    std::size_t at = 0;
    for (; at + kBytes <= text.size(); at += kBytes) {
        if (const Word marks = matches(load<kBytes>(text.data() + at), letter))
            return at + firstMarked(marks);
    }
    text.remove_prefix(at);
    return at + std::min(firstMarked(matches(first(text), letter)), text.size());
}

inline std::size_t leadingDigits(std::string_view text)
{
    for (std::string_view rest = text;; rest.remove_prefix(kBytes)) {
        if (const Word marks = nonDigits(first(rest)))
            return text.size() - rest.size() + firstMarked(marks);
    }
}

/// Returns the number that the first `count` bytes spell. They must be one to eight digits.
constexpr std::uint64_t valueOfDigits(Word word, std::size_t count)
{
    word = (word & repeated(0x0F)) << (8 * (kBytes - count));
    word = (word * 10 + (word >> 8U)) & 0x00FF'00FF'00FF'00FFU;
    word = (word * 100 + (word >> 16U)) & 0x0000'FFFF'0000'FFFFU;
    return (word * 10'000 + (word >> 32U)) & 0xFFFF'FFFFU;
}

/// Returns whether `text` is one to sixteen digits, as nearly every number is. If so, sets `value`.
inline bool readShortNumber(std::string_view text, std::uint64_t &value)
{
    const std::size_t size = text.size();
    const Word high = first(text);
    if (size <= kBytes) {
        if (size == 0 || firstMarked(nonDigits(high)) != size)
            return false;
        value = valueOfDigits(high, size);
        return true;
    }
    const Word low = load<kBytes>(text.data() + size - kBytes);
    if (size > 2 * kBytes || (nonDigits(high) | nonDigits(low)) != 0)
        return false;
    value = valueOfDigits(high, size - kBytes) * 100'000'000 + valueOfDigits(low, kBytes);
    return true;
}

} // namespace cpt::words
