#pragma once

#include "widgets/tracks/canvas.h"
#include "widgets/tracks/counter_scales.h"

// Each kind of lane has a function here that paints it.
namespace cpt {

/// Holds all that is needed to draw a lane.
struct LaneContext {
    Canvas &canvas;
    const Theme &theme;
    const Capture &capture;
    const Frame &frame;
    const Viewport &viewport;
    const ViewSettings &settings;
    const CounterScales &scales;

    /// Returns a box with the x extent of `span` and the y extent of `band`.
    QRectF boxOf(TimeRange span, const QRectF &band) const
    {
        return {QPointF(viewport.xOf(span.start), band.top()),
                QPointF(viewport.xOf(span.end), band.bottom())};
    }

    /// Marks a violation in red, just below `band`.
    void underline(TimeRange span, const QRectF &band) const
    {
        const QRectF box = boxOf(span, band);
        const double extra = std::max(kNarrowestUnderline - box.width(), 0.0) / 2;
        canvas.fill(box.left() - extra, box.bottom(), box.right() + extra, box.bottom() + 3,
                    theme.violation);
    }

    bool shows(const Cell &cell) const
    {
        return cell.span.end >= viewport.visible.start && cell.span.start <= viewport.visible.end;
    }
};

/// Each of these functions draws in `area`, and returns the lane's axis, if it has one.
std::optional<Axis> paintCoreLane(const LaneContext &context, const Row &row, const QRectF &area);
std::optional<Axis> paintEntityLane(const LaneContext &context, const Row &row, const QRectF &area);
std::optional<Axis> paintChannelLane(const LaneContext &context, ChannelId id, const QRectF &area);
std::optional<Axis> paintObjectLane(const LaneContext &context, const Row &row, const QRectF &area);
/// `lane` must be one of the capture's `spanLanes`.
std::optional<Axis> paintSpanLane(const LaneContext &context, Lane lane, const QRectF &area);

/// Holds the y of zero, and of a step's extremes.
struct StepHeights {
    double zero = 0;
    double low = 0;
    double high = 0;
};

/// Draws a step of a level or a value, with a paler band between its extremes.
void paintStep(const LaneContext &context, const Step &step, StepHeights y, QColor colour);

/// Returns a step's colour. The cell is null for a step of a running total.
using CellColours = std::function<QRgb(const Cell *)>;

/// Draws a counter as steps, and returns its axis. Draws nothing if `counter` is None.
std::optional<Axis> paintCounterSteps(const LaneContext &context, Lane lane, CounterId counter,
                                      const QRectF &band, const CellColours &colourOf);

/// Draws a lane's slices coloured by a counter, if that is chosen, and returns whether it did.
bool paintSlicesByCounter(const LaneContext &context, Lane lane, const QRectF &bar);

/// Names what runs in a cell of a core's lane, or holds a lock, if there is room.
void labelSlice(const LaneContext &context, const Cell &cell, const QRectF &box, QColor background);

/// Returns the band in which a counter is drawn when it has a lane of its own.
inline QRectF counterBandIn(const QRectF &area)
{
    return area.adjusted(0, 4, 0, -3);
}

} // namespace cpt
