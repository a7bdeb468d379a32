#pragma once

#include "model/core/catalog.h"
#include "model/core/result_table.h"

#include <QString>

#include <limits>

// These functions format figures for people, in the user's locale.
namespace cpt::text {

inline QString from(std::string_view utf8)
{
    return QString::fromUtf8(utf8.data(), std::ssize(utf8));
}

/// Holds the unit that suits a duration, such as 1,000 ns and "µs".
struct TimeUnit {
    std::int64_t ns = 1;
    QString name;
};
TimeUnit unitFor(Duration duration, TimeBase base);

/// Rounds to four digits: "1.950 ms".
QString duration(Duration value, TimeBase base);

/// These keep every digit that is not a trailing zero: "42.945012 s".
QString exactDuration(Duration value, TimeBase base);
QString exactIn(Duration value, const TimeUnit &unit);
QString instant(Time time, TimeScale scale);

/// Returns "the whole capture" or the range's ends, and then the length.
QString range(TimeRange range, TimeRange captureSpan, TimeScale scale);

QString amount(std::int64_t value);

/// Does as amount(), but adds the hexadecimal form to what may be an address or a 32-bit pattern.
QString word(std::int64_t value);

/// Returns `count` as the int by which tr() chooses a plural form.
template <typename Integer>
int plural(Integer count)
{
    return static_cast<int>(std::min<Integer>(count, std::numeric_limits<int>::max()));
}

/// Rounds to three digits: "12.3 k".
QString brief(double value);

QString percent(double fraction);
/// Rounds to four digits: "1.250".
QString ratio(double value);

/// Marks the count with "≈" if it is inferred, and with "≥" if it is ambiguous.
QString count(Count value);

/// Formats a cell. An unknown figure is a dash.
QString tableValue(const TableValue &value, const Column &column, TimeScale scale);

QString unknown();

} // namespace cpt::text
