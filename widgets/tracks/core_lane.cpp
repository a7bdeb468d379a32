#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"

namespace cpt {

QRectF barOf(const Row &row, const QRectF &area)
{
    const QRectF foot = row.footIn(area);
    if (row.core() != CoreId::None)
        return foot.adjusted(0, 1, 0, -2);
    return foot.adjusted(0, row.counters.empty() ? 3 : 1, 0, row.shrunk ? -4 : -5);
}

bool labelSlice(const LaneContext &context, const QString &name, const QRectF &box,
                QColor background)
{
    constexpr double lowest = 11;
    constexpr int fewestLetters = 5;
    if (box.width() < kNarrowestPointLabel || box.height() < lowest)
        return false;
    const QRectF room = box.adjusted(2, 0, -2, 0);
    const QColor ink = Theme::inkOn(background);
    if (context.canvas.labelIfItFits(room, name, ink))
        return true;
    const QString part = context.canvas.painter().fontMetrics().elidedText(
        name, Qt::ElideRight, static_cast<int>(room.width()));
    return part.size() >= fewestLetters && context.canvas.labelIfItFits(room, part, ink);
}

void paintOwnedCells(const LaneContext &context, std::span<const Cell *const> cells,
                     const QRectF &bar)
{
    Occupancy occupancy(context.viewport);
    for (const Cell *cell : cells) {
        const QRgb colour = context.colourOf(cell->dominant);
        const QRectF box = cell->rows == 1 ? context.boxOf(cell->span, bar) : QRectF();
        if (box.width() < kNarrowestSolid) {
            occupancy.add(*cell, colour);
            continue;
        }
        context.canvas.fill(box, colour);
        if (box.width() >= kNarrowestPointLabel
            && context.capture.entities.contains(cell->dominant))
            labelSlice(context, text::from(shortName(context.capture.entities[cell->dominant])),
                       box & bar, colour);
    }
    // Thin slices come last, so that a brief ISR is not hidden by the task that it interrupted.
    occupancy.paint(context.canvas, bar, context.theme.canvas.rgb());
}

void paintCoreLane(const LaneContext &context, const Row &row, const QRectF &area)
{
    const QRectF bar = barOf(row, area);
    if (paintSlicesByCounter(context, *row.lane, bar))
        return;
    std::vector<const Cell *> busy;
    for (const Cell &cell : context.frame.cells(*row.lane)) {
        if (context.shows(cell) && cell.busy > Duration::zero())
            busy.push_back(&cell);
    }
    paintOwnedCells(context, busy, bar);
}

void paintGroupLane(const LaneContext &context, const Row &row, const QRectF &area)
{
    const QRectF bar = barOf(row, area);
    Occupancy occupancy(context.viewport);
    std::set<std::pair<Time, Time>> losses;
    for (const Lane lane : row.drawnLanes()) {
        const QRgb colour = context.colourOf(static_cast<EntityId>(lane.owner));
        for (const Cell &cell : context.frame.cells(lane)) {
            if (context.shows(cell))
                occupancy.add(cell, colour);
        }
        for (const TimeRange span : context.frame.violations(lane))
            context.underline(span, bar);
        for (const TimeRange loss : context.frame.losses(lane))
            losses.emplace(loss.start, loss.end);
    }
    occupancy.paint(context.canvas, bar, context.theme.canvas.rgb());
    for (const auto &[start, end] : losses)
        context.canvas.hatch(context.boxOf({start, end}, bar), context.theme.doubt);
}

} // namespace cpt
