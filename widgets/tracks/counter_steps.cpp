#include "widgets/tracks/lane_painters.h"

namespace cpt {

std::optional<Axis> paintCounterSteps(const LaneContext &context, Lane lane, CounterId counter,
                                      const QRectF &band, const CellColours &colourOf)
{
    if (counter == CounterId::None)
        return std::nullopt;
    const std::vector<Step> steps = context.scales.stepsOf(lane, counter);
    const std::optional<Axis> axis = context.scales.axisOf(counter, steps);
    if (!axis)
        return std::nullopt;

    const double length = axis->high - axis->low;
    const auto yOf = [&](double value) {
        const double share = length > 0 ? std::clamp((value - axis->low) / length, 0.0, 1.0) : 0;
        return band.bottom() - share * band.height();
    };
    Canvas &canvas = context.canvas;
    const Theme &theme = context.theme;
    const double zero = yOf(0);
    if (axis->low < 0)
        canvas.fill(band.left(), zero, band.right(), zero, theme.border);

    for (const Step &step : steps) {
        if (step.cell && step.low == 0 && step.high == 0)
            continue;
        const QColor colour = step.doubtful ? theme.doubt : colourOf(step.cell);
        const QRectF box = context.boxOf(step.span, band);
        const auto fillTo = [&](double y, double strength) {
            if (std::abs(y - zero) >= 1)
                canvas.fill(box.left(), std::min(y, zero), box.right(), std::max(y, zero),
                            theme.tint(colour, strength));
        };
        // The paler part spans the least value to the greatest, so that no spike is lost.
        fillTo(yOf(step.high), 0.22);
        if (step.low < 0)
            fillTo(yOf(step.low), 0.22);
        fillTo(yOf(std::clamp(0.0, step.low, step.high)), 0.42);

        const double furthest = step.high >= -step.low ? step.high : step.low;
        const double edge = std::min(yOf(furthest), band.bottom() - 1);
        const bool cut = furthest > axis->high || furthest < axis->low;
        canvas.fill(box.left(), edge, box.right(), edge + 1,
                    cut ? theme.text : theme.tint(colour, 0.9));
    }
    return axis;
}

bool paintSlicesByCounter(const LaneContext &context, Lane lane, const QRectF &bar)
{
    const CounterId counter = context.settings.colouring;
    const std::span cells = context.frame.cells(lane, counter);
    if (counter == CounterId::None || cells.empty())
        return false;

    // The greatest last, so that they win the pixels that they share.
    std::vector<std::pair<std::optional<double>, const Cell *>> placed;
    for (const Cell &cell : cells) {
        if (context.shows(cell) && cell.busy > Duration::zero())
            placed.emplace_back(context.scales.placeOnRamp(cell), &cell);
    }
    std::sort(placed.begin(), placed.end());
    const Theme &theme = context.theme;
    for (const auto &[place, cell] : placed) {
        const QColor colour = place ? rampColour(theme, *place) : theme.tint(theme.occupancy, 0.4);
        const QRectF box = context.boxOf(cell->span, bar);
        context.canvas.fill(box, colour);
        if (lane.kind == LaneKind::CoreSlices)
            labelSlice(context, *cell, box & bar, colour);
    }
    return true;
}

} // namespace cpt
