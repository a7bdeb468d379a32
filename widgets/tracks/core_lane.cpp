#include "widgets/text/numbers.h"
#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"

namespace cpt {
namespace {

constexpr double kBarHeight = 17;
constexpr double kMargin = 3;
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

} // namespace

std::optional<double> paintCoreLane(const LaneContext &context, CoreId core, const QRectF &area)
{
    Canvas &canvas = context.canvas;
    const Theme &theme = context.theme;
    const std::span cells = context.frame.cells(Lane::slicesOn(core));
    const QRectF bar(area.left(), area.bottom() - kMargin - kBarHeight, area.width(), kBarHeight);

    const bool crowded = isCrowded(context, cells);
    const auto standsOut = [&](const Cell &cell) {
        return context.capture.entities.contains(cell.dominant)
            && (!crowded || context.boxOf(cell.span, bar).width() >= kNarrowestColouredInACrowd);
    };
    const auto colourOf = [&](const Cell &cell) {
        return standsOut(cell) ? theme.colourOf(context.capture.entities[cell.dominant])
                               : theme.occupancy;
    };

    Occupancy occupancy(context.viewport);
    std::vector<const Cell *> thin;
    for (const Cell &cell : cells) {
        if (!context.shows(cell) || cell.busy <= Duration::zero())
            continue;
        const QRectF box = context.boxOf(cell.span, bar);
        if (!standsOut(cell)) {
            occupancy.add(cell);
        } else if (box.width() < 1) {
            thin.push_back(&cell);
        } else {
            const QColor colour = colourOf(cell);
            canvas.fill(box, colour);
            if (box.width() >= kNarrowestLabelled)
                canvas.labelIfItFits((box & area).adjusted(3, 0, -3, 0),
                                     text::from(context.capture.entities[cell.dominant].name),
                                     Theme::inkOn(colour));
        }
    }
    occupancy.forEachColumn([&](double x, double fraction) {
        canvas.fill(x, bar.top(), x + 1, bar.bottom(),
                    theme.tint(theme.occupancy, 0.12 + 0.88 * fraction));
    });
    // Last, so that a brief ISR is not painted over by the task that it interrupted.
    for (const Cell *cell : thin)
        canvas.fill(context.boxOf(cell->span, bar), colourOf(*cell));

    for (const Cell &loss : context.frame.cells(Lane::lossesOn(core))) {
        if (context.shows(loss))
            canvas.hatch(context.boxOf(loss.span, area.adjusted(0, 2, 0, -2)), theme.doubt);
    }

    const QRectF band(QPointF(area.left(), area.top() + kMargin), QPointF(area.right(), bar.top()));
    return paintCounterSteps(context, cells, band, colourOf);
}

} // namespace cpt
