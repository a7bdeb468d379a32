#include "widgets/charts/chart_ticks.h"

#include "model/text/numbers.h"

#include <QCoreApplication>
#include <QLocale>

#include <cmath>

namespace cpt {
namespace {

struct ChartAxes {
    Q_DECLARE_TR_FUNCTIONS(ChartAxes)
};

QString withStepsDigits(double value, double step)
{
    const int decimals = std::max(static_cast<int>(std::ceil(-std::log10(step) - 1e-9)), 0);
    return QLocale().toString(value, 'f', decimals);
}

QString labelOf(double value, double step, const ChartAxis &axis)
{
    const double size = std::max(std::abs(axis.range.low), std::abs(axis.range.high));
    if (value == 0)
        return QLocale().toString(0);
    if (axis.unit == Unit::Nanoseconds)
        return text::exactIn(Duration(std::llround(value)),
                             text::unitFor(Duration(std::llround(size)), axis.scale));
    if (axis.unit == Unit::Share)
        return ChartAxes::tr("%1%").arg(withStepsDigits(100 * value, 100 * step));

    QString prefix;
    double scale = 1;
    for (const char16_t letter : std::u16string_view(u"kMGTPE")) {
        if (size < scale * 2000 || step < scale * 10)
            break;
        scale *= 1000;
        prefix = QChar(QChar::Nbsp) + QString(QChar(letter));
    }
    return withStepsDigits(value / scale, step / scale) + prefix;
}

/// Computes the ticks in integers, since a double cannot hold the nanoseconds of a long uptime.
ChartTicks ticksOfTime(const ChartAxis &axis, std::int64_t step)
{
    const std::int64_t origin = toNs(axis.origin - axis.scale.origin);
    const std::int64_t low = origin + std::llround(axis.range.low);
    const std::int64_t high = origin + std::llround(axis.range.high);
    ChartTicks result;
    for (std::int64_t time = low / step * step; time <= high; time += step) {
        if (time >= low)
            result.ticks.push_back(
                {static_cast<double>(time - origin),
                 time == 0 ? text::amount(0) : text::exactDuration(Duration(time), axis.scale)});
    }
    return result;
}

} // namespace

ChartTicks ChartTicks::of(const ChartAxis &axis, double most)
{
    const bool whole = axis.unit != Unit::Share && axis.unit != Unit::Ratio;
    const double step =
        roundStep(std::max(axis.range.length() / std::max(most, 1.0), whole ? 1.0 : 0.0));
    if (axis.unit == Unit::Instant)
        return ticksOfTime(axis, std::llround(step));

    ChartTicks result;
    const double first = std::ceil(axis.range.low / step);
    for (int index = 0; index <= most + 1 && (first + index) * step <= axis.range.high; ++index)
        result.ticks.push_back(
            {(first + index) * step, labelOf((first + index) * step, step, axis)});
    return result;
}

} // namespace cpt
