#pragma once

#include "widgets/tracks/canvas.h"
#include "widgets/tracks/counter_scales.h"

#include <unordered_map>

// Each kind of lane has a function here that paints it.
namespace cpt {

/// A slice of fewer pixels than this is drawn by its share of them.
constexpr double kNarrowestSolid = 1.5;

/// Holds all that is needed to draw a lane.
struct LaneContext {
    Canvas &canvas;
    const Theme &theme;
    const Capture &capture;
    const Frame &frame;
    const Viewport &viewport;
    const ViewSettings &settings;
    const CounterScales &scales;
    /// Making a colour legible is slow, so each is made once for a picture.
    mutable std::unordered_map<EntityId, QRgb> colours;

    QRgb colourOf(EntityId entity) const
    {
        const auto [known, isNew] = colours.try_emplace(entity);
        if (isNew)
            known->second =
                (capture.entities.contains(entity) ? theme.colourOf(capture.entities[entity])
                                                   : theme.occupancy)
                    .rgb();
        return known->second;
    }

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

/// Says where a lane draws values, and which lie at the ends, so that its header can label them.
struct LaneAxis {
    QRectF band;
    Axis axis;

    /// Returns the number of equal parts into which gridlines divide the band.
    int parts() const { return band.height() >= 100 ? 4 : band.height() >= 24 ? 2 : 1; }

    double yOf(double value) const
    {
        const double length = axis.high - axis.low;
        return band.bottom()
            - std::clamp((value - axis.low) * (length > 0 ? 1 / length : 0), 0.0, 1.0)
            * band.height();
    }
};

// These functions draw a row's lane in `area`. Those that plot values return their axis.
void paintCoreLane(const LaneContext &context, const Row &row, const QRectF &area);
void paintEntityLane(const LaneContext &context, const Row &row, const QRectF &area);
void paintGroupLane(const LaneContext &context, const Row &row, const QRectF &area);
std::optional<LaneAxis> paintChannelLane(const LaneContext &context, ChannelId id,
                                         const QRectF &area);
std::optional<LaneAxis> paintObjectLane(const LaneContext &context, const Row &row,
                                        const QRectF &area);

/// `lane` must be one of the capture's `spanLanes`.
void paintSpanLane(const LaneContext &context, Lane lane, const QRectF &area);

/// Draws the row's counter at `index` in its band.
std::optional<LaneAxis> paintCounterBand(const LaneContext &context, const Row &row,
                                         std::size_t index, const QRectF &area);

void paintGridlines(const LaneContext &context, const LaneAxis &axis);

/// The strength of the colour under a level or a counter's value.
constexpr double kLevelTint = 0.42;

/// Draws a level or a value. Where it varies within a step, a paler band spans the extremes.
void paintLevelSteps(const LaneContext &context, std::span<const Step> steps, const QRectF &band,
                     const std::function<double(double)> &yOf, QColor colour);

/// Draws a lane's slices coloured by a counter, if that is chosen, and returns whether it did.
bool paintSlicesByCounter(const LaneContext &context, Lane lane, const QRectF &bar);

/// Draws the slices of a core or the holds of a lock, each in its task's colour and with its name.
void paintOwnedCells(const LaneContext &context, std::span<const Cell *const> cells,
                     const QRectF &bar);

/// Writes a name in a slice, if there is room, and returns whether there was.
bool labelSlice(const LaneContext &context, const QString &name, const QRectF &box,
                QColor background);

/// Returns the bar in which a task's or a core's row shows its states.
QRectF barOf(const Row &row, const QRectF &area);

} // namespace cpt
