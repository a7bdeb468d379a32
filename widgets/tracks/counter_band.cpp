#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/tracks/counter_words.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"
#include "widgets/tracks/tints.h"

namespace cpt {
namespace {

/// Holds the colours of a step, which are tints of its owner's colour.
struct StepColours {
    StepColours(QRgb canvas, QRgb owner) : of(owner)
    {
        const Tints tints(canvas, owner);
        band = tints.at(0.2);
        body = tints.at(kLevelTint);
        edge = tints.at(1);
    }

    QRgb of;
    QRgb band; ///< Fills from the least value to the greatest, so that no spike is lost.
    QRgb body;
    QRgb edge;
};

void paintCounterSteps(const LaneContext &context, const Row &row,
                       std::span<const CounterStep> steps, const LaneAxis plot)
{
    Canvas &canvas = context.canvas;
    const Viewport viewport = context.viewport; // A local copy lets its scale be computed once.
    const QRgb background = context.theme.canvas.rgb();
    const QRgb doubt = context.theme.doubt.rgb();
    const QRgb ink = context.theme.text.rgb();
    const QRgb own = context.colourOf(row.entity());
    const bool isCore = row.core() != CoreId::None;
    const double zero = plot.yOf(0);

    StepColours colours(background, own);
    double reached = -std::numeric_limits<double>::infinity();
    for (const CounterStep &step : steps) {
        if (!step.isOneRow && step.low == 0 && step.high == 0)
            continue;
        const QRgb owner = step.quality != Quality::Exact ? doubt
            : isCore                                      ? context.colourOf(step.owner)
                                                          : own;
        if (owner != colours.of)
            colours = {background, owner};

        // A gap of less than a pixel is closed, since rounding would turn it into noise.
        const double left = viewport.xOf(step.span.start);
        const double right = viewport.xOf(step.span.end);
        const bool adjoins = left >= reached && left - reached < 1;
        const Canvas::Pixels columns = canvas.columnsOf(adjoins ? reached : left, right);
        reached = right;

        const double high = plot.yOf(step.high);
        const double low = step.low == step.high ? high : plot.yOf(step.low);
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
        const double edge = std::min(rises ? high : low, plot.band.bottom() - 1);
        const bool cut = furthest > plot.axis.high * (1 + 1e-6) || furthest < plot.axis.low;
        canvas.fill(columns, canvas.rowsOf(edge, edge + 1), cut ? ink : colours.edge);
    }
}

/// Writes each value in its step, or above it, or beside it, if that covers no other step.
void labelCounterSteps(const LaneContext &context, CounterId counter,
                       std::span<const CounterStep> steps, const LaneAxis &plot)
{
    constexpr double roomForEach = 44;
    const QRectF &band = plot.band;
    if (steps.empty() || !steps.front().isOneRow
        || static_cast<double>(steps.size()) * roomForEach > band.width())
        return;
    const QFontMetrics metrics = context.canvas.painter().fontMetrics();
    const double height = metrics.ascent() + 1;
    if (band.height() < height)
        return;

    double taken = band.left();
    for (std::size_t index = 0; index < steps.size(); ++index) {
        const CounterStep &step = steps[index];
        const QString words = stepWords(context.capture, counter, step);
        const double width = metrics.horizontalAdvance(words) + 4;
        const double left = std::max(context.viewport.xOf(step.span.start), band.left());
        const double right = std::min(context.viewport.xOf(step.span.end), band.right());
        const double next = index + 1 < steps.size()
            ? context.viewport.xOf(steps[index + 1].span.start)
            : band.right();
        const double level = plot.yOf(step.high);
        const bool fitsAbove = level - height >= band.top() - 2;

        QRectF place((left + right - width) / 2, fitsAbove ? level - height : level + 1, width,
                     height);
        const bool isBeside = right - left < width && (!fitsAbove || place.left() < taken);
        if (isBeside)
            place.moveLeft(right);
        // A value that lay midway between two steps could be of either.
        if (place.left() >= taken
            && place.right() + (isBeside ? width / 2 : 0) <= std::max(next, right))
            context.canvas.labelIfItFits(place, words, context.theme.text);
        taken = std::max(right, std::min(place.right(), next));
    }
}

} // namespace

void paintGridlines(const LaneContext &context, const LaneAxis &axis)
{
    const QRectF &band = axis.band;
    const QColor colour = context.theme.tint(context.theme.border, 0.6);
    for (int line = 0; line < axis.parts(); ++line) {
        const double y = band.top() + band.height() * line / axis.parts();
        context.canvas.fill(band.left(), y, band.right(), y, colour);
    }
    const double zero = std::min(axis.yOf(0), band.bottom() - 1);
    context.canvas.fill(band.left(), zero, band.right(), zero, colour);
}

std::optional<LaneAxis> paintCounterBand(const LaneContext &context, const Row &row,
                                         std::size_t index, const QRectF &area)
{
    const CounterId counter = row.counters[index];
    const CounterScales::Series &series = context.scales.seriesOf(*row.lane, counter);
    if (!series.axis)
        return std::nullopt;
    const LaneAxis plot{row.bandIn(area, index).adjusted(0, 4, 0, 0), *series.axis};
    paintGridlines(context, plot);
    paintCounterSteps(context, row, series.steps, plot);
    labelCounterSteps(context, counter, series.steps, plot);
    return plot;
}

bool paintSlicesByCounter(const LaneContext &context, Lane lane, const QRectF &bar)
{
    constexpr double leastHeight = 0.2; // Less would not show a colour.
    const std::span cells = context.scales.colouredCells(lane);
    if (cells.empty())
        return false;

    const Theme &theme = context.theme;
    Occupancy occupancy(context.viewport);
    for (const Cell &cell : cells) {
        if (!context.shows(cell) || cell.busy <= Duration::zero())
            continue;
        const std::optional<double> place = context.scales.placeOnRamp(cell);
        const QColor colour = place ? rampColour(theme, *place) : theme.tint(theme.occupancy, 0.4);
        const QRectF box = cell.rows == 1 ? context.boxOf(cell.span, bar) : QRectF();
        if (box.width() < kNarrowestSolid) {
            occupancy.add(cell, colour.rgb(),
                          place.value_or(-1)); // The greatest value wins a pixel.
            continue;
        }
        context.canvas.fill(box, colour);
        if (lane.kind == LaneKind::CoreSlices && context.capture.entities.contains(cell.dominant))
            labelSlice(context, text::from(shortName(context.capture.entities[cell.dominant])),
                       box & bar, colour);
    }
    occupancy.paint(context.canvas, bar, theme.canvas.rgb(), leastHeight);
    return true;
}

} // namespace cpt
