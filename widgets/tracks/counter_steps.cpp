#include "widgets/tracks/lane_painters.h"

namespace cpt {

std::optional<double> paintCounterSteps(const LaneContext &context, std::span<const Cell> cells,
                                        const QRectF &band,
                                        const std::function<QColor(const Cell &)> &colourOf)
{
    const bool asRate = context.mode == CounterMode::Rate;
    const auto extentOf = [&](const Cell &cell) { return asRate ? cell.rate : cell.delta; };

    std::optional<double> top;
    for (const Cell &cell : cells) {
        if (context.shows(cell) && extentOf(cell).known())
            top = std::max<double>(top.value_or(0), extentOf(cell).high);
    }
    if (!top)
        return std::nullopt;

    const double pixelsPerUnit = *top > 0 ? band.height() / *top : 0;
    for (const Cell &cell : cells) {
        const Extent extent = extentOf(cell);
        if (!context.shows(cell) || !extent.known() || extent.high <= 0)
            continue;
        const QColor colour = cell.doubtful ? context.theme.doubt : colourOf(cell);
        const QRectF box = context.boxOf(cell.span, band);
        const double high = band.bottom() - std::max(extent.high * pixelsPerUnit, 1.0);
        const double low = band.bottom() - extent.low * pixelsPerUnit;

        // Where slices are folded together, the paler part spans their least to their greatest.
        Canvas &canvas = context.canvas;
        canvas.fill(box.left(), high, box.right(), band.bottom(), context.theme.tint(colour, 0.24));
        if (band.bottom() - low >= 1)
            canvas.fill(box.left(), low, box.right(), band.bottom(),
                        context.theme.tint(colour, 0.38));
        canvas.fill(box.left(), high, box.right(), high + 1, context.theme.tint(colour, 0.9));
    }

    const bool perSecond = asRate && context.capture.timeBase == TimeBase::Nanoseconds;
    return perSecond ? *top * kNsPerSecond : *top;
}

} // namespace cpt
