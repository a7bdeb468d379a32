#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"

namespace cpt {

void paintLevelSteps(const LaneContext &context, std::span<const Step> steps, const QRectF &band,
                     const std::function<double(double)> &yOf, QColor colour)
{
    const Viewport &viewport = context.viewport;
    const auto fill = [&](const Step &step, double from, double to, double strength) {
        context.canvas.fill(viewport.xOf(step.span.start), std::min(from, to),
                            viewport.xOf(step.span.end), std::max(from, to),
                            context.theme.tint(colour, strength));
    };
    const double zero = yOf(0);

    // A few bursts stand out, but many must not add up to a level that never was.
    double varying = 1;
    for (const Step &step : steps) {
        if (step.low != step.high && viewport.visible.overlaps(step.span))
            varying += std::max(context.boxOf(step.span, band).width(), 1.0);
    }
    const double burst = std::clamp(Occupancy::kSpareInk * viewport.width / varying, 0.1, 0.7);

    for (const Step &step : steps) {
        if (step.low != step.high)
            continue;
        const double y = yOf(static_cast<double>(step.high));
        if (step.high != 0)
            fill(step, zero, y, kLevelTint);
        fill(step, y, y + 1, step.high == 0 ? 0.4 : 1);
    }
    for (const Step &step : steps) {
        if (step.low == step.high)
            continue;
        const double low = yOf(static_cast<double>(step.low));
        const double high = yOf(static_cast<double>(step.high));
        fill(step, low, high, burst);
        fill(step, high, high + 1, std::max(burst, 0.3));
        const double level = step.mean ? yOf(*step.mean) : std::clamp(zero, high, low);
        if (std::abs(level - zero) >= 0.5)
            fill(step, zero, level, kLevelTint);
        if (step.mean)
            fill(step, level, level + 1, 1);
    }
}

} // namespace cpt
