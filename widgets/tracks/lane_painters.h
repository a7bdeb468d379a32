#pragma once

#include "widgets/theme.h"
#include "widgets/timeline/frame.h"
#include "widgets/tracks/canvas.h"

// A painter for each kind of lane.
namespace cpt {

/// What a lane is drawn with.
struct LaneContext {
    Canvas &canvas;
    const Theme &theme;
    const Capture &capture;
    const Frame &frame;
    const Viewport &viewport;
    CounterMode mode;

    /// The x extent of `span`, and the y extent of `band`.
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

/// Each draws in `area`, and returns the value at the top of the lane's axis, if it has one.
std::optional<double> paintCoreLane(const LaneContext &context, CoreId core, const QRectF &area);
std::optional<double> paintEntityLane(const LaneContext &context, EntityId id, const QRectF &area);
std::optional<double> paintChannelLane(const LaneContext &context, ChannelId id,
                                       const QRectF &area);

/// Draws the frame's counter as steps over `cells`, with its axis fitted to those in view.
std::optional<double> paintCounterSteps(const LaneContext &context, std::span<const Cell> cells,
                                        const QRectF &band,
                                        const std::function<QColor(const Cell &)> &colourOf);

} // namespace cpt
