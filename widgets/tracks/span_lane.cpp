#include "model/text/numbers.h"
#include "widgets/entity_colours.h"
#include "widgets/tracks/lane_painters.h"

namespace cpt {

void paintSpanLane(const LaneContext &context, Lane lane, const QRectF &area)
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
        // Merged spans do not say how much of their time they cover.
        context.canvas.fill(box, cell.rows == 1 ? colour : context.theme.tint(colour, 0.3));
        if (listed->hasValues && cell.rows == 1 && box.width() >= kNarrowestPointLabel)
            context.canvas.labelIfItFits(box & band, text::amount(cell.high), Theme::inkOn(colour));
    }
}

} // namespace cpt
