#include "model/core/typed.h"

#include "model/core/text.h"

#include <array>
#include <charconv>
#include <cmath>
#include <limits>

namespace cpt {
namespace {

__extension__ using Wide = unsigned __int128;

constexpr std::uint64_t kMost = std::numeric_limits<std::uint64_t>::max();
constexpr std::size_t npos = std::string_view::npos;

/// Returns `text` with ASCII in place of typographic blanks, apostrophes and minus signs.
std::string plainly(std::string_view text)
{
    constexpr std::array<std::pair<std::string_view, char>, 6> substitutes{{{"\u00a0", ' '},
                                                                            {"\u2009", ' '},
                                                                            {"\u202f", ' '},
                                                                            {"\u3000", ' '},
                                                                            {"\u2019", '\''},
                                                                            {"\u2212", '-'}}};
    if (std::ranges::all_of(text,
                            [](char letter) { return static_cast<unsigned char>(letter) < 0x80; }))
        return std::string(text);
    std::string plain;
    while (!text.empty()) {
        const auto *found = std::ranges::find_if(substitutes, [&](const auto &each) {
            return text.front() == each.first.front() && text.starts_with(each.first);
        });
        plain += found == substitutes.end() ? text.front() : found->second;
        text.remove_prefix(found == substitutes.end() ? 1 : found->first.size());
    }
    return plain;
}

/// Removes a leading sign from `text`, and returns whether it was a minus.
bool takeSign(std::string_view &text)
{
    const bool negative = text.starts_with('-');
    text.remove_prefix(negative || text.starts_with('+') ? 1 : 0);
    return negative;
}

/// Removes and returns the leading digits of `text`, with any separators between them.
std::string_view takeMantissa(std::string_view &text)
{
    std::size_t end = 0;
    while (end < text.size()
           && (isDigit(text[end]) || text[end] == '.' || text[end] == ','
               || (std::string_view(" '_").find(text[end]) != npos && end > 0
                   && end + 1 < text.size() && isDigit(text[end + 1]))))
        ++end;
    const std::string_view mantissa = text.substr(0, end);
    text.remove_prefix(end);
    return mantissa;
}

std::optional<int> takeExponent(std::string_view &text)
{
    constexpr std::uint64_t most = 400;
    if (text.empty() || toLower(text.front()) != 'e')
        return std::nullopt;
    std::string_view rest = text.substr(1);
    const bool negative = takeSign(rest);
    const std::size_t end = std::min(rest.find_first_not_of("0123456789"), rest.size());
    const std::uint64_t size = parseDigits(rest.substr(0, end)).value_or(kMost);
    if (size > most)
        return std::nullopt;
    text = rest.substr(end);
    return negative ? -static_cast<int>(size) : static_cast<int>(size);
}

/// Returns whether `whole` is plain digits, or groups of digits with one kind of separator. All
/// groups but the last may have two digits, as in India.
bool isWellGrouped(std::string_view whole)
{
    std::size_t at = whole.find_first_not_of("0123456789");
    if (at == npos)
        return true;
    if (at == 0 || at > 3 || whole.front() == '0')
        return false;
    for (const char separator = whole[at];;) {
        const std::size_t next = whole.find_first_not_of("0123456789", at + 1);
        if (next == npos)
            return whole.size() - at == 4;
        if (whole[next] != separator || next - at < 3 || next - at > 4)
            return false;
        at = next;
    }
}

/// Appends digits to the number. Digits that do not fit in 64 bits are dropped.
void addDigits(TypedNumber &number, std::string_view digits, bool isFraction)
{
    Decimal &value = number.value;
    for (const char digit : digits) {
        if (!isDigit(digit))
            continue;
        const bool fits = value.digits < kMost / 10;
        if (fits)
            value.digits = value.digits * 10 + static_cast<unsigned>(digit - '0');
        value.exponent += (fits ? 0 : 1) - (isFraction ? 1 : 0);
        number.significantDigits += value.digits != 0 ? 1 : 0;
    }
}

/// Spells `count` in the largest unit that leaves 1 or more. Each unit is 1,000 of the one before.
std::string spell(std::uint64_t count, const std::array<std::string_view, 4> &units)
{
    std::size_t unit = 0;
    std::uint64_t size = 1;
    for (; unit + 1 < units.size() && count / size >= 1000; ++unit)
        size *= 1000;
    std::string fraction = '.' + std::to_string(size + count % size).substr(1);
    fraction.erase(fraction.find_last_not_of(".0") + 1);
    return std::to_string(count / size) + fraction + ' ' + std::string(units[unit]);
}

} // namespace

double Decimal::real() const
{
    const std::string text = std::to_string(digits) + 'e' + std::to_string(exponent);
    double size = exponent < 0 ? 0 : HUGE_VAL; // This remains if the value is out of range.
    std::from_chars(text.data(), text.data() + text.size(), size);
    return negative ? -size : size;
}

std::optional<std::uint64_t> Decimal::times(std::uint64_t numerator,
                                            std::uint64_t denominator) const
{
    Wide product = Wide{digits} * numerator;
    for (int power = exponent; power > 0 && product != 0; --power) {
        if (product > ~Wide{0} / 10)
            return std::nullopt;
        product *= 10;
    }
    for (int power = exponent; power < 0 && product != 0; ++power)
        product /= 10;
    product /= denominator;
    return product > kMost ? std::nullopt : std::optional(static_cast<std::uint64_t>(product));
}

std::optional<std::int64_t> Decimal::whole() const
{
    Decimal reduced = *this;
    for (; reduced.exponent < 0 && reduced.digits % 10 == 0; ++reduced.exponent)
        reduced.digits /= 10;
    const std::uint64_t size = reduced.times(1, 1).value_or(kMost);
    if (reduced.exponent < 0 || size > kMost / 2)
        return std::nullopt;
    return negative ? -static_cast<std::int64_t>(size) : static_cast<std::int64_t>(size);
}

std::optional<TypedNumber> TypedNumber::read(std::string_view text)
{
    const std::string plain = plainly(text);
    std::string_view rest = trimmed(plain);
    TypedNumber number;
    number.value.negative = takeSign(rest);
    const std::string_view mantissa = takeMantissa(rest);
    number.exponent = takeExponent(rest);
    number.unit = trimmed(rest);

    std::size_t point = mantissa.find_last_of(".,");
    if (point != npos) {
        number.mark = mantissa[point];
        if (mantissa.find(number.mark) != point) { // Only a separator can occur twice.
            number.mark = number.mark == '.' ? ',' : '.';
            point = npos;
        }
    }
    const std::string_view whole = mantissa.substr(0, point);
    const std::string_view fraction = point == npos ? "" : mantissa.substr(point + 1);
    if ((whole.empty() && fraction.empty()) || !isWellGrouped(whole)
        || !std::ranges::all_of(fraction, isDigit))
        return std::nullopt;

    addDigits(number, whole, false);
    addDigits(number, fraction, true);
    number.hasFraction = !fraction.empty();
    if (number.hasFraction && !number.exponent && isWellGrouped(mantissa))
        number.asThousands = Decimal{number.value.digits, 0, number.value.negative};
    number.value.exponent += number.exponent.value_or(0);
    return number;
}

std::optional<TypedNumber> parseNumber(std::string_view text)
{
    std::optional<TypedNumber> number = TypedNumber::read(text);
    if (number && number->isAmbiguous())
        number.reset();
    return number;
}

std::optional<std::pair<std::string, std::string>> interpretationsOf(std::string_view text)
{
    const std::size_t start = text.rfind('=') + 1; // npos wraps to 0.
    const std::optional<TypedNumber> number = TypedNumber::read(text.substr(start));
    if (!number || !number->isAmbiguous())
        return std::nullopt;
    const std::size_t comma = text.find(',', start);
    return std::pair(std::string(text).replace(comma, 1, 1, '.'),
                     std::string(text).erase(comma, 1));
}

bool hasUnit(std::string_view text)
{
    const std::optional<TypedNumber> number = TypedNumber::read(text);
    return number && !number->unit.empty();
}

std::optional<std::uint64_t> parseRate(std::string_view text)
{
    std::optional<TypedNumber> number = parseNumber(text);
    if (!number)
        return std::nullopt;
    std::string_view unit = number->unit;
    if (const std::size_t prefix =
            unit.empty() ? npos : std::string_view("kmg").find(toLower(unit.front()));
        prefix != npos) {
        number->value.exponent += 3 * static_cast<int>(prefix + 1);
        unit.remove_prefix(1);
    }
    const std::int64_t hz = number->value.whole().value_or(0);
    if ((!unit.empty() && !equalsIgnoringCase(unit, "hz")) || hz < 1 || hz > kMostClockHz)
        return std::nullopt;
    return static_cast<std::uint64_t>(hz);
}

std::string spellRate(std::uint64_t hz)
{
    return spell(hz, {"Hz", "kHz", "MHz", "GHz"});
}

std::string spellDuration(Duration duration)
{
    const std::string size =
        spell(static_cast<std::uint64_t>(std::abs(toNs(duration))), {"ns", "us", "ms", "s"});
    return duration < Duration::zero() ? '-' + size : size;
}

} // namespace cpt
