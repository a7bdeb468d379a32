#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"

#include <unordered_map>

namespace cpt {
namespace {

constexpr double kBarHeight = 17;
constexpr double kCoreMargin = 3;
constexpr double kNarrowestLabelled = 28;

/// With less room than this for the average slice, colours would only be noise.
constexpr double kPixelsForASlice = 2.5;
constexpr double kNarrowestColouredInACrowd = 12;

bool isCrowded(const LaneContext &context, std::span<const Cell> cells)
{
    std::int64_t slices = 0;
    for (const Cell &cell : cells)
        slices += context.shows(cell) && cell.busy > Duration::zero() ? cell.rows : 0;
    return static_cast<double>(slices) * kPixelsForASlice > context.viewport.width;
}

template <typename Test>
void paintSlices(const LaneContext &context, std::span<const Cell> cells, const QRectF &bar,
                 const Test &standsOut, const CellColours &colourOf)
{
    Canvas &canvas = context.canvas;
    const Theme &theme = context.theme;
    Occupancy occupancy(context.viewport);
    std::vector<const Cell *> thin;
    for (const Cell &cell : cells) {
        if (!context.shows(cell) || cell.busy <= Duration::zero())
            continue;
        if (!standsOut(cell)) {
            occupancy.add(cell);
        } else if (const QRectF box = context.boxOf(cell.span, bar); box.width() < 1) {
            thin.push_back(&cell);
        } else {
            const QColor colour = colourOf(&cell);
            canvas.fill(box, colour);
            labelSlice(context, cell, box & bar, colour);
        }
    }
    canvas.fillStripes(bar, occupancy.stripes({theme.canvas.rgb(), theme.occupancy.rgb()}, 0.12));
    // Thin slices come last, so that a brief ISR is not hidden by the task that it interrupted.
    for (const Cell *cell : thin)
        canvas.fill(context.boxOf(cell->span, bar), colourOf(cell));
}

} // namespace

void labelSlice(const LaneContext &context, const Cell &cell, const QRectF &box, QColor background)
{
    if (box.width() >= kNarrowestLabelled && box.height() >= kBarHeight
        && context.capture.entities.contains(cell.dominant))
        context.canvas.labelIfItFits(box.adjusted(3, 0, -3, 0),
                                     text::from(shortName(context.capture.entities[cell.dominant])),
                                     Theme::inkOn(background));
}

std::optional<Axis> paintCoreLane(const LaneContext &context, const Row &row, const QRectF &area)
{
    const Lane lane = *row.lane;
    const std::span cells = context.frame.cells(lane);
    const bool crowded = isCrowded(context, cells);
    const auto standsOut = [&](const Cell &cell) {
        return context.capture.entities.contains(cell.dominant)
            && (!crowded || context.boxOf(cell.span, area).width() >= kNarrowestColouredInACrowd);
    };
    std::unordered_map<EntityId, QRgb> colours; // Making a colour legible is slow.
    const auto colourOf = [&, crowd = context.theme.occupancy.rgb()](const Cell *cell) {
        if (!cell || !standsOut(*cell))
            return crowd;
        const auto [known, isNew] = colours.try_emplace(cell->dominant);
        if (isNew)
            known->second = context.theme.colourOf(context.capture.entities[cell->dominant]).rgb();
        return known->second;
    };
    if (row.isCounter())
        return paintCounterSteps(context, lane, row.counter, counterBandIn(area), colourOf);

    QRectF bar = area.adjusted(0, kCoreMargin, 0, -kCoreMargin);
    bar.setTop(std::max(bar.top(), bar.bottom() - kBarHeight));
    if (!paintSlicesByCounter(context, lane, bar))
        paintSlices(context, cells, bar, standsOut, colourOf);
    const QRectF band(QPointF(area.left(), area.top() + kCoreMargin), bar.topRight());
    return paintCounterSteps(context, lane, row.plotted(context.settings), band, colourOf);
}

} // namespace cpt
