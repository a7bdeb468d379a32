#pragma once

#include "model/core/time.h"

#include <string>

// Numbers as people and spreadsheets write them, whatever the locale. The config, the command line,
// the window's fields and BTF all read them here.
namespace cpt {

/// `digits` times ten to the power of `exponent`, exactly.
struct Decimal {
    std::uint64_t digits = 0;
    int exponent = 0;
    bool negative = false;

    double real() const;

    /// Its size times `numerator` over `denominator`, rounded down. Nothing past 64 bits.
    std::optional<std::uint64_t> times(std::uint64_t numerator, std::uint64_t denominator) const;

    /// Nothing if it has a fraction or is too large.
    std::optional<std::int64_t> whole() const;
};

/// Such as "1,5 ms", ".5ms", "1 000 000", "1.234,5", "1.2E+04" or "70,5%".
struct TypedNumber {
    Decimal value; ///< a lone point or comma is taken for the decimal mark
    /// The other meaning, where that mark may as well separate thousands, as in "1,500".
    std::optional<Decimal> asThousands;
    /// The decimal mark that it has, or that its thousands separators leave; NUL if there is none.
    char mark = '\0';
    bool hasFraction = false;
    std::optional<int> exponent; ///< as written
    int significantDigits = 0;   ///< as written
    std::string unit;            ///< whatever follows

    static std::optional<TypedNumber> read(std::string_view text);

    /// Settings take a point for the decimal mark, as TOML does, so only a comma leaves doubt.
    bool isAmbiguous() const { return asThousands && mark == ','; }
};

/// A setting's number. Nothing if it is ambiguous.
std::optional<TypedNumber> parseNumber(std::string_view text);

/// If `text`, or its part after a "=", is ambiguous: each meaning in a spelling that is not.
std::optional<std::pair<std::string, std::string>> interpretationsOf(std::string_view text);

/// Whether the number that `text` starts with has anything after it.
bool hasUnit(std::string_view text);

constexpr std::int64_t kMostClockHz = 1'000'000'000'000;

/// A whole number of hertz, from "100 MHz", "32.768k" or "100e6".
std::optional<std::uint64_t> parseRate(std::string_view text);

/// Exactly, and as the parsers take them: "100 MHz" and "1.5 ms".
std::string spellRate(std::uint64_t hz);
std::string spellDuration(Duration duration);

} // namespace cpt
