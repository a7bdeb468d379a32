#include "widgets/timeline/ruler.h"

#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kLeastSpacing = 96;
constexpr double kLetterWidth = 7.5;

struct RulerWords {
    Q_DECLARE_TR_FUNCTIONS(Ruler)
};

/// Returns the first of 1, 2, 5, 10, 20 and so on that is at least `least`.
Duration roundStep(Duration least)
{
    for (Duration decade(1);; decade *= 10) {
        for (const int multiple : {1, 2, 5}) {
            if (decade * multiple >= least)
                return decade * multiple;
        }
    }
}

std::vector<Ruler::Tick> ticksOf(const Viewport &viewport, TimeScale scale, double spacing)
{
    const Duration step =
        roundStep(std::min(viewport.durationOf(spacing) + Duration(1), Duration(kTimeLimitNs / 2)));
    const Time start = viewport.visible.start;
    const Duration past = ((start - scale.origin) % step + step) % step;
    std::vector<Ruler::Tick> ticks;
    for (Time time = start - past; time <= viewport.visible.end; time += step) {
        const bool isBare = scale.base == TimeBase::Order || time == scale.origin;
        ticks.push_back(
            {time, isBare ? text::amount(toNs(time - scale.origin)) : text::instant(time, scale)});
    }
    return ticks;
}

} // namespace

Ruler Ruler::of(const Viewport &viewport, TimeScale scale)
{
    Ruler ruler{.ticks = ticksOf(viewport, scale, kLeastSpacing)};
    qsizetype longest = 0;
    for (const Tick &tick : ruler.ticks)
        longest = std::max(longest, tick.label.size());
    if (const double needed = static_cast<double>(longest + 2) * kLetterWidth;
        needed > kLeastSpacing)
        ruler.ticks = ticksOf(viewport, scale, needed);

    if (scale.base == TimeBase::Order)
        ruler.caption = RulerWords::tr("Order only, not time");
    else
        ruler.caption = scale.origin == Time() ? RulerWords::tr("Capture's clock")
                                               : RulerWords::tr("From the start");
    return ruler;
}

} // namespace cpt
