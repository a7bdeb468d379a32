#include "decode/btf/spreadsheet.h"

#include "decode/btf/look_ahead.h"
#include "model/core/error_codes.h"
#include "model/core/problem_kinds.h"

namespace cpt::btf {
namespace {

/// The significant digits that a spreadsheet's General format and printf's %g keep.
constexpr int kGeneralDigits = 6;

std::optional<TypedNumber> numberIn(std::string_view field)
{
    std::optional<TypedNumber> number = TypedNumber::read(field);
    if (number && !number->unit.empty())
        number.reset();
    return number;
}

Decimal withoutLastZeros(Decimal value)
{
    for (; value.digits != 0 && value.digits % 10 == 0; ++value.exponent)
        value.digits /= 10;
    return value;
}

std::optional<Time> timeIn(Decimal ticks, TickScale scale)
{
    const std::optional<std::uint64_t> size = ticks.times(scale.ns, scale.ticks);
    if (!size || *size >= std::uint64_t{kTimeLimitNs})
        return std::nullopt;
    const auto ns = static_cast<std::int64_t>(*size);
    return timeAt(ticks.negative ? -ns : ns);
}

} // namespace

std::optional<Time> Spreadsheet::timeOf(const Row &row, TickScale scale, std::int64_t line)
{
    const auto note = [&](Rounding &rounding, Time time, int place) {
        const Duration step =
            timeIn({1, place}, scale).value_or(TimeRange::all().end).time_since_epoch();
        if (step == Duration::zero())
            return;
        if (rounding.count++ == 0)
            rounding.first = {m_input.name(), std::to_string(line), std::string(row.time)};
        const TimeRange known = rounding.stretch.value_or(TimeRange{time, time});
        rounding.stretch = {std::min(known.start, time - step), std::max(known.end, time + step)};
    };

    if (const std::optional<std::uint64_t> ticks = parseDigits(row.time)) {
        const std::optional<Time> time = scale.timeOf(*ticks);
        if (time && mayBeRounded(row.time)) {
            m_keepsLongNumbers = row.time.find_last_not_of('0') >= kMostDigits;
            note(m_byLength, *time, static_cast<int>(row.time.size() - kMostDigits));
        }
        return time;
    }

    const std::optional<TypedNumber> number = numberIn(row.time);
    if (!number)
        return std::nullopt;
    if (number->asThousands) {
        const std::optional<bool> thousands = separatesThousands(*number, row.separator);
        if (!thousands)
            throw Failure(ErrorCode::AmbiguousTimes,
                          {m_input.name(), std::to_string(line), std::string(row.time)});
        return timeIn(*thousands ? *number->asThousands : number->value, scale);
    }
    const std::optional<Time> time = timeIn(number->value, scale);
    if (const std::optional<int> place = lostPlace(*number); place && time)
        note(m_byExponent, *time, *place);
    return time;
}

void Spreadsheet::settleValue(std::string_view &field)
{
    const std::optional<TypedNumber> number = numberIn(field);
    if (!number || !number->asThousands || marks().decimal == '\0')
        return;
    if (const auto whole =
            (number->mark == marks().decimal ? number->value : *number->asThousands).whole())
        field = m_value = std::to_string(*whole);
}

void Spreadsheet::settleInstances(Row &row)
{
    const auto settle = [](std::string_view &field, std::string &digits) {
        if (const std::optional<TypedNumber> number = numberIn(field);
            number && number->asThousands)
            field = digits = std::to_string(number->asThousands->digits);
    };
    settle(row.sourceInstance, m_instances[0]);
    settle(row.targetInstance, m_instances[1]);
}

void Spreadsheet::noteParameter(std::string_view line)
{
    m_isPadded |= line.ends_with(",,") || line.ends_with(";;") || line.ends_with("\t\t");
}

void Spreadsheet::finish()
{
    if (m_keepsLongNumbers)
        m_byLength = {};
    for (const Rounding &rounding : {m_byExponent, m_byLength}) {
        if (rounding.stretch)
            m_context.problems.report({ProblemKind::TimesRounded,
                                       rounding.first,
                                       std::max(rounding.stretch->start, Time()),
                                       rounding.count,
                                       {*rounding.stretch}});
    }
}

std::optional<bool> Spreadsheet::separatesThousands(const TypedNumber &time, char separator)
{
    const Marks &found = marks();
    if (found.timesHaveNoSeparators)
        return false;
    if (found.decimal != '\0')
        return found.decimal != time.mark;
    if (found.timeFallsIfDecimal != found.timeFallsIfThousands)
        return found.timeFallsIfDecimal;
    // Where points separate thousands, spreadsheets put semicolons between the fields.
    return time.mark == '.' && separator != ';' ? std::optional(false) : std::nullopt;
}

const Spreadsheet::Marks &Spreadsheet::marks()
{
    if (m_marks)
        return *m_marks;
    Marks &found = m_marks.emplace(Marks{});
    double ifDecimal = std::numeric_limits<double>::lowest();
    double ifThousands = ifDecimal;
    lookAhead(m_input, m_context, [&](const Row &row) {
        const std::optional<TypedNumber> time = numberIn(row.time);
        const std::optional<TypedNumber> value =
            equalsIgnoringCase(row.type, "SIG") ? numberIn(row.note) : std::nullopt;
        if (value && !value->asThousands && value->mark != '\0')
            found.decimal = value->mark;
        if (!time)
            return true;
        if (!time->asThousands && time->mark != '\0')
            found.decimal = time->mark;
        found.timesHaveNoSeparators |= words::leadingDigits(row.time) > 3;

        const double decimal = time->value.real();
        const double thousands = time->asThousands.value_or(time->value).real();
        found.timeFallsIfDecimal |= decimal < std::exchange(ifDecimal, decimal);
        found.timeFallsIfThousands |= thousands < std::exchange(ifThousands, thousands);
        return found.decimal == '\0';
    });
    return found;
}

/// Returns the power of ten that `time` was rounded to, if coarser than a tick or other times.
std::optional<int> Spreadsheet::lostPlace(const TypedNumber &time)
{
    if (!time.exponent || time.value.digits == 0)
        return std::nullopt;
    const Precision &found = precision();
    // Small numbers get an exponent to be short, and lose nothing by it.
    const int kept =
        *time.exponent < 0 && !found.padded ? std::max(found.digits, kGeneralDigits) : found.digits;
    const int place = time.value.exponent - std::max(0, kept - time.significantDigits);
    return place > found.finest ? std::optional(place) : std::nullopt;
}

const Spreadsheet::Precision &Spreadsheet::precision()
{
    if (m_precision)
        return *m_precision;
    Precision &found = m_precision.emplace(Precision{});
    lookAhead(m_input, m_context, [&](const Row &row) {
        const std::optional<TypedNumber> time = numberIn(row.time);
        if (!time || time->value.digits == 0)
            return true;
        found.finest = std::min(found.finest, withoutLastZeros(time->value).exponent);
        if (time->exponent) {
            found.digits = std::max(found.digits, time->significantDigits);
            found.padded |= time->hasFraction && time->value.digits % 10 == 0;
        }
        return true;
    });
    return found;
}

} // namespace cpt::btf
