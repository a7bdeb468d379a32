#include "model/text/numbers.h"
#include "widgets/entity_colours.h"
#include "widgets/tracks/lane_painters.h"

namespace cpt {

std::optional<Axis> paintSpanLane(const LaneContext &context, Lane lane, const QRectF &area)
{
    constexpr double margin = 4;
    const auto listed = std::ranges::find(context.capture.spanLanes, lane, &SpanLane::lane);
    assert(listed != context.capture.spanLanes.end());
    const QRectF band = area.adjusted(0, margin, 0, -margin);
    const QColor colour = legibleOn(context.theme.canvas, Theme::colourOfName(listed->ownerName));
    for (const Cell &cell : context.frame.cells(lane)) {
        if (!context.shows(cell))
            continue;
        const QRectF box = context.boxOf(cell.span, band);
        context.canvas.fill(box, colour);
        if (listed->hasValues && cell.rows == 1 && box.width() >= kNarrowestPointLabel)
            context.canvas.labelIfItFits(box & band, text::amount(cell.high), Theme::inkOn(colour));
    }
    return std::nullopt;
}

} // namespace cpt
