#include "model/text/numbers.h"

#include "model/text/vocabulary.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace cpt::text {
namespace {

struct Numbers {
    Q_DECLARE_TR_FUNCTIONS(Numbers)
};

QLocale groupingLocale()
{
    QLocale locale;
    locale.setNumberOptions(QLocale::DefaultNumberOptions);
    return locale;
}

QString withDigits(double value, int digits)
{
    const double size = std::abs(value);
    const int whole = size < 1 ? 1 : static_cast<int>(std::log10(size)) + 1;
    return groupingLocale().toString(value, 'f', std::max(digits - whole, 0));
}

/// Rounds to so many digits, with no exponent and no trailing zeros.
QString significant(double value, int digits)
{
    constexpr int mostDecimals = 15;
    const int leading = value == 0 ? 0 : static_cast<int>(std::floor(std::log10(std::abs(value))));
    const double rounded =
        QString::number(value, 'f', std::clamp(digits - 1 - leading, 0, mostDecimals)).toDouble();
    return QLocale().toString(rounded, 'f', QLocale::FloatingPointShortest);
}

QString withUnit(const QString &number, const QString &unit)
{
    return unit.isEmpty() ? number : number + QChar::Nbsp + unit;
}

QString marked(const QString &number, Quality quality)
{
    if (quality == Quality::Exact)
        return number;
    return QChar(quality == Quality::Inferred ? u'≈' : u'≥') + number;
}

} // namespace

TimeUnit unitFor(Duration duration, TimeBase base)
{
    if (base != TimeBase::Nanoseconds)
        return {1, base == TimeBase::Ticks ? Numbers::tr("ticks") : Numbers::tr("packets")};
    const std::int64_t size = std::abs(toNs(duration));
    if (size >= 1'000'000'000)
        return {1'000'000'000, Numbers::tr("s")};
    if (size >= 1'000'000)
        return {1'000'000, Numbers::tr("ms")};
    return size >= 1'000 ? TimeUnit{1'000, Numbers::tr("µs")} : TimeUnit{1, Numbers::tr("ns")};
}

QString duration(Duration value, TimeBase base)
{
    const TimeUnit unit = unitFor(value, base);
    if (unit.ns == 1)
        return exactIn(value, unit);
    return withUnit(withDigits(static_cast<double>(toNs(value)) / static_cast<double>(unit.ns), 4),
                    unit.name);
}

QString exactDuration(Duration value, TimeBase base)
{
    return exactIn(value, unitFor(value, base));
}

QString exactIn(Duration value, const TimeUnit &unit)
{
    // This uses only integers, since a double cannot hold the nanoseconds of a long uptime.
    const std::int64_t size = std::abs(toNs(value));
    QString fraction = QString::number(unit.ns + size % unit.ns).mid(1);
    while (fraction.endsWith(u'0'))
        fraction.chop(1);

    const QLocale locale;
    QString number = (toNs(value) < 0 ? locale.negativeSign() : QString()) + amount(size / unit.ns);
    if (!fraction.isEmpty())
        number += locale.decimalPoint() + fraction;
    return withUnit(number, unit.name);
}

QString instant(Time time, TimeScale scale)
{
    if (scale == TimeBase::Order)
        return Numbers::tr("packet %1").arg(amount(toNs(time)));
    return exactDuration(time - scale.origin, scale);
}

QString range(TimeRange range, TimeRange captureSpan, TimeScale scale)
{
    const TimeRange window = range.clampedTo(captureSpan);
    if (window == captureSpan)
        return Numbers::tr("the whole capture (%1)").arg(duration(window.length(), scale));
    return Numbers::tr("%1 to %2 (%3)")
        .arg(instant(window.start, scale), instant(window.end, scale),
             duration(window.length(), scale));
}

QString amount(std::int64_t value)
{
    return groupingLocale().toString(static_cast<qlonglong>(value));
}

QString word(std::int64_t value)
{
    constexpr std::int64_t leastPattern = 0x0800'0000;
    if (value < leastPattern || value > std::numeric_limits<std::uint32_t>::max())
        return amount(value);
    return QStringLiteral("0x%1 (%2)").arg(QString::number(value, 16), amount(value));
}

QString brief(double value)
{
    constexpr std::u16string_view prefixes = u"kMGTPE";
    QString prefix;
    for (std::size_t step = 0; std::abs(value) >= 999.5 && step < prefixes.size(); ++step) {
        value /= 1000;
        prefix = QChar(prefixes[step]);
    }
    return withUnit(significant(value, 3), prefix);
}

QString percent(double fraction)
{
    return Numbers::tr("%1%").arg(QLocale().toString(100 * fraction, 'f', 1));
}

QString count(Count value)
{
    return marked(groupingLocale().toString(static_cast<qulonglong>(value.value)), value.quality);
}

QString ratio(double value)
{
    const double size = std::abs(value);
    return size >= 1 || size == 0 ? withDigits(value, 4) : significant(value, 4);
}

QString tableValue(const TableValue &value, const Column &column, TimeScale scale)
{
    const Unit unit = value.unit.value_or(column.unit);
    if (const auto *words = std::get_if<std::string>(&value.value))
        return value.shortText.empty() ? term(column, *words) : from(value.shortText);
    if (const auto *real = std::get_if<double>(&value.value)) {
        if (unit != Unit::Share && unit != Unit::Ratio)
            return QLocale::c().toString(*real, 'g', 15);
        const QString number = unit == Unit::Share ? percent(*real) : ratio(*real);
        // A formula on counts that may be too low can be off either way.
        return value.unit && value.quality == Quality::Ambiguous ? number + u'?'
                                                                 : marked(number, value.quality);
    }
    const auto *number = std::get_if<std::int64_t>(&value.value);
    if (!number)
        return unknown();

    switch (unit) {
    case Unit::Amount:
        return marked(amount(*number), value.quality);
    case Unit::Word:
        return word(*number);
    case Unit::Hexadecimal:
        return QStringLiteral("0x") + QString::number(static_cast<qulonglong>(*number), 16);
    case Unit::Nanoseconds:
        return marked(duration(Duration(*number), scale), value.quality);
    case Unit::Instant:
        return instant(timeAt(*number), scale);
    default:
        return QString::number(*number);
    }
}

QString unknown()
{
    return QStringLiteral("–");
}

} // namespace cpt::text
