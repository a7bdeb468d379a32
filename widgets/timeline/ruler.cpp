#include "widgets/timeline/ruler.h"

#include "model/text/numbers.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kLeastSpacing = 96;
constexpr double kSpacingOfLongLabels = 140;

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

Time floorTo(Time time, Duration step)
{
    const Duration remainder = time.time_since_epoch() % step;
    return time - (remainder < Duration::zero() ? remainder + step : remainder);
}

} // namespace

Ruler Ruler::of(const Viewport &viewport, TimeBase base)
{
    const double spacing = base == TimeBase::Ticks ? kSpacingOfLongLabels : kLeastSpacing;
    const Duration step =
        roundStep(std::min(viewport.durationOf(spacing) + Duration(1), Duration(kTimeLimitNs / 2)));
    Ruler ruler;
    Time origin = floorTo(viewport.visible.start, step);
    if (base == TimeBase::Order) {
        origin = Time();
        ruler.origin = QCoreApplication::translate("Ruler", "Order only, not time");
    } else {
        // The origin is rounder than the ticks, so that the labels hold still during panning.
        origin = toNs(step) < kTimeLimitNs / 16 ? floorTo(origin, step * 10) : origin;
        origin = viewport.visible.start < Time() && Time() < viewport.visible.end ? Time() : origin;
        if (origin != Time())
            ruler.origin = text::instant(origin, base) + QStringLiteral(" +");
    }

    text::TimeUnit unit = text::unitFor(step * (toNs(step) < kTimeLimitNs / 16 ? 5 : 1), base);
    if (base == TimeBase::Order)
        unit.name.clear();
    for (Time time = floorTo(viewport.visible.start, step); time <= viewport.visible.end;
         time += step)
        ruler.ticks.push_back({time, text::exactIn(time - origin, unit)});
    return ruler;
}

} // namespace cpt
