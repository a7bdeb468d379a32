#pragma once

#include "model/core/time.h"

#include <string>

// Numbers as people and spreadsheets write them, whatever the locale. The config, the command line,
// the window's fields and BTF all read them here.
namespace cpt {

/// Holds `digits` times ten to the power of `exponent`, exactly.
struct Decimal {
    std::uint64_t digits = 0;
    int exponent = 0;
    bool negative = false;

    double real() const;

    /// Returns the size times `numerator` / `denominator`, rounded down, or nothing past 64 bits.
    std::optional<std::uint64_t> times(std::uint64_t numerator, std::uint64_t denominator) const;

    /// Returns nothing if the number has a fraction or is too large.
    std::optional<std::int64_t> whole() const;
};

/// Holds a number such as "1,5 ms", ".5ms", "1 000 000", "1.234,5", "1.2E+04" or "70,5%".
struct TypedNumber {
    Decimal value; ///< A lone point or comma is taken for the decimal mark.
    /// The other meaning, if the mark could also separate thousands, as in "1,500".
    std::optional<Decimal> asThousands;
    /// The decimal mark, as written or as implied by the thousands separators. NUL if unknown.
    char mark = '\0';
    bool hasFraction = false;
    std::optional<int> exponent; ///< As written.
    int significantDigits = 0;   ///< As written.
    std::string unit;            ///< Whatever follows the number.

    static std::optional<TypedNumber> read(std::string_view text);

    /// Settings take a point for the decimal mark, as TOML does, so only a comma leaves doubt.
    bool isAmbiguous() const { return asThousands && mark == ','; }
};

/// Parses a number in a setting. Returns nothing if it is malformed or ambiguous.
std::optional<TypedNumber> parseNumber(std::string_view text);

/// If `text`, or its part after a "=", is ambiguous, returns a clear spelling of each meaning.
std::optional<std::pair<std::string, std::string>> interpretationsOf(std::string_view text);

/// Returns whether anything follows the number that `text` starts with.
bool hasUnit(std::string_view text);

constexpr std::int64_t kMostClockHz = 1'000'000'000'000;

/// Parses a whole number of hertz, such as "100 MHz", "32.768k" or "100e6".
std::optional<std::uint64_t> parseRate(std::string_view text);

/// These return exact text that the parsers accept, such as "100 MHz" and "1.5 ms".
std::string spellRate(std::uint64_t hz);
std::string spellDuration(Duration duration);

} // namespace cpt
