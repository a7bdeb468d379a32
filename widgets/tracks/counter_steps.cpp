#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/tints.h"

namespace cpt {
namespace {

/// Holds the colours of a step, which are tints of its owner's colour.
struct StepColours {
    StepColours(QRgb canvas, QRgb owner) : of(owner)
    {
        const Tints tints(canvas, owner);
        band = tints.at(0.22);
        body = tints.at(0.42);
        edge = tints.at(0.9);
    }

    QRgb of;
    QRgb band; ///< Fills from the least value to the greatest, so that no spike is lost.
    QRgb body;
    QRgb edge;
};

} // namespace

std::optional<Axis> paintCounterSteps(const LaneContext &context, Lane lane, CounterId counter,
                                      const QRectF &band, const CellColours &colourOf)
{
    if (counter == CounterId::None)
        return std::nullopt;
    const std::vector<CounterStep> steps = context.scales.stepsOf(lane, counter);
    const std::optional<Axis> axis = context.scales.axisOf(counter, steps);
    if (!axis)
        return std::nullopt;

    const double length = axis->high - axis->low;
    const auto yOf = [low = axis->low, scale = length > 0 ? band.height() / length : 0,
                      band](double value) {
        return band.bottom() - std::min(std::max((value - low) * scale, 0.0), band.height());
    };
    Canvas &canvas = context.canvas;
    const Theme &theme = context.theme;
    const double zero = yOf(0);
    if (axis->low < 0)
        canvas.fill(band.left(), zero, band.right(), zero, theme.border);

    const Viewport viewport = context.viewport; // A local copy lets its scale be computed once.
    const QRgb background = theme.canvas.rgb();
    const QRgb doubt = theme.doubt.rgb();
    const QRgb ink = theme.text.rgb();
    StepColours colours(background, doubt);
    double reached = -std::numeric_limits<double>::infinity();
    for (const CounterStep &step : steps) {
        if (step.cell && step.low == 0 && step.high == 0)
            continue;
        if (const QRgb owner = step.doubtful ? doubt : colourOf(step.cell); owner != colours.of)
            colours = {background, owner};
        // A gap of less than a pixel is closed, since rounding would turn it into noise.
        const double left = viewport.xOf(step.span.start);
        const double right = viewport.xOf(step.span.end);
        const bool adjoins = left >= reached && left - reached < 1;
        const Canvas::Pixels columns = canvas.columnsOf(adjoins ? reached : left, right);
        reached = right;
        const double high = yOf(step.high);
        const double low = yOf(step.low);
        const auto fillTo = [&](double y, QRgb colour) {
            if (std::abs(y - zero) >= 1)
                canvas.fill(columns, canvas.rowsOf(std::min(y, zero), std::max(y, zero)), colour);
        };
        if (step.high > 0 && step.low != step.high)
            fillTo(high, colours.band);
        if (step.low < 0)
            fillTo(low, colours.band);
        if (step.low > 0 || step.high < 0)
            fillTo(step.low > 0 ? low : high, colours.body);

        const bool rises = step.high >= -step.low;
        const double furthest = rises ? step.high : step.low;
        const double edge = std::min(rises ? high : low, band.bottom() - 1);
        const bool cut = furthest > axis->high || furthest < axis->low;
        canvas.fill(columns, canvas.rowsOf(edge, edge + 1), cut ? ink : colours.edge);
    }
    return axis;
}

bool paintSlicesByCounter(const LaneContext &context, Lane lane, const QRectF &bar)
{
    const std::span cells = context.scales.colouredCells(lane);
    if (cells.empty())
        return false;

    // The greatest values are drawn last, so that they win any shared pixels.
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
