#include "widgets/tracks/counter_words.h"

#include "model/analysis/settings/linux_clocks.h"
#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

struct CounterWords {
    Q_DECLARE_TR_FUNCTIONS(CounterWords)
};

} // namespace

QString modeWords(CounterMode mode, TimeBase base)
{
    if (mode == CounterMode::Rate)
        return std::array{CounterWords::tr("per second"), CounterWords::tr("per tick"),
                          CounterWords::tr("per packet")}[indexOf(base)];
    if (mode == CounterMode::Total)
        return CounterWords::tr("running total");
    return mode == CounterMode::PerJob ? CounterWords::tr("per job")
                                       : CounterWords::tr("per slice");
}

QString counterTitle(const Capture &capture, CounterId counter, CounterMode mode)
{
    return CounterWords::tr("%1, %2").arg(text::from(capture.counterName(counter)),
                                          modeWords(mode, capture.timeBase));
}

QString axisValue(const Capture &capture, CounterId counter, double value)
{
    if (capture.counters.contains(counter) && isLinuxClock(capture.counterName(counter)))
        return text::brief(value / (value < 1e6 ? 1e3 : 1e6))
            + (value < 1e6 ? QStringLiteral("\u00a0µs") : QStringLiteral("\u00a0ms"));
    const bool isShare = isDerived(counter) && capture.derivedCounter(counter).isShare;
    return isShare ? text::percent(value) : text::brief(value);
}

QString stepWords(const Capture &capture, CounterId counter, const CounterStep &step)
{
    const QString low = axisValue(capture, counter, step.low);
    const QString high = axisValue(capture, counter, step.high);
    constexpr std::array<QStringView, 3> marks{u"", u"≈", u"≥"};
    return marks[indexOf(step.quality)].toString()
        + (low == high ? low : CounterWords::tr("%1 to %2").arg(low, high));
}

} // namespace cpt
