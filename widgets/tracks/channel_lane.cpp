#include "model/analysis/listing/point_fields.h"
#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"
#include "widgets/entity_colours.h"
#include "widgets/tracks/lane_painters.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kChannelMargin = 4;

/// Returns the x at which the cell after `index` starts, or an x beyond the view for the last cell.
double roomUntil(const LaneContext &context, std::span<const Cell> cells, std::size_t index)
{
    return context.viewport.xOf(index + 1 < cells.size() ? cells[index + 1].span.start
                                                         : TimeRange::all().end);
}

void labelLine(const LaneContext &context, const Cell &cell, const QRectF &room)
{
    const QString line = context.frame.text(cell);
    if (line.isEmpty())
        return;
    const QString others = cell.rows == 1
        ? QString()
        : QCoreApplication::translate("ChannelLane", " (+%1)").arg(text::amount(cell.rows - 1));
    const QFontMetrics metrics = context.canvas.painter().fontMetrics();
    const int width = static_cast<int>(room.width()) - metrics.horizontalAdvance(others) - 2;
    if (const QString shown = metrics.elidedText(line, Qt::ElideRight, width);
        shown == line || shown.size() > 3)
        context.canvas.labelIfItFits(room, shown + others, context.theme.text, Qt::AlignLeft);
}

void labelValue(const LaneContext &context, const Cell &cell, const QRectF &room, Unit unit)
{
    // A cell cannot tell a value of 0 from no value, so 0 is shown only in the Details tab.
    if (cell.rows == 1 && cell.high != 0)
        context.canvas.labelIfItFits(
            room, text::tableValue({cell.high}, {.unit = unit}, context.capture.timeScale()),
            context.theme.mutedText, Qt::AlignLeft);
}

void paintTicks(const LaneContext &context, std::span<const Cell> cells, const QRectF &band,
                QColor colour, const Channel &channel)
{
    const bool isMark = channel.kind == ChannelKind::Mark && !holdsAddresses(channel);
    const Unit unit = isMark                   ? Unit::Word
        : channel.kind == ChannelKind::Samples ? Unit::Amount
                                               : Unit::Hexadecimal;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const Cell &cell = cells[index];
        const QRectF box = context.boxOf(cell.span, band);
        const double free = std::min(roomUntil(context, cells, index), band.right()) - box.right();
        context.canvas.fill(box.adjusted(0, 0, free > 4 ? 2 : 0, 0), colour);
        if (free < kNarrowestPointLabel || !context.shows(cell))
            continue;

        const QRectF room(box.right() + 5, band.top(), free - 8, band.height());
        if (channel.kind == ChannelKind::Log)
            labelLine(context, cell, room);
        else
            labelValue(context, cell, room, unit);
    }
}

void paintLosses(const LaneContext &context, ChannelId id, const QRectF &band)
{
    for (const ChannelId carrier : lineageOf(context.capture, id)) {
        for (const Cell &loss : context.frame.cells(Lane::lossesOf(carrier))) {
            if (context.shows(loss))
                context.canvas.hatch(context.boxOf(loss.span, band), context.theme.doubt);
        }
    }
}

/// Paints values as steps, since each value holds until the next.
std::optional<LaneAxis> paintSteps(const LaneContext &context, std::span<const Step> steps,
                                   const QRectF &band, QColor colour)
{
    if (steps.empty())
        return std::nullopt;
    double lowest = 0;
    double highest = 0;
    for (const Step &step : steps) {
        lowest = std::min(lowest, static_cast<double>(step.low));
        highest = std::max(highest, static_cast<double>(step.high));
    }
    const LaneAxis axis{band, roundedAxis({lowest, std::max(highest, lowest < 0 ? 0.0 : 1.0)})};
    if (axis.parts() > 1)
        paintGridlines(context, axis);
    paintLevelSteps(context, steps, band, std::bind_front(&LaneAxis::yOf, axis), colour);
    for (const Step &step : steps) {
        // If there is room, a tick marks each write, even a write that repeats the value.
        const QRectF box = context.boxOf(step.span, band);
        if (box.width() < kNarrowestPointLabel || step.low != step.high)
            continue;
        context.canvas.fill(box.left(), band.top(), box.left() + 1, band.bottom(), colour);
        context.canvas.labelIfItFits(band & box.adjusted(5, 0, -3, 0), text::word(step.high),
                                     context.theme.text, Qt::AlignLeft);
    }
    return axis;
}

/// Paints running totals as rates. Each step is the mean rate between two points.
std::optional<LaneAxis> paintRates(const LaneContext &context, std::span<const Cell> cells,
                                   const QRectF &band, QColor colour)
{
    constexpr double narrowest = 2; // Shorter steps would mostly show the clock's resolution.
    std::vector<std::pair<TimeRange, double>> steps;
    std::optional<double> top;
    for (std::size_t from = 0, to = 1; to < cells.size(); ++to) {
        const TimeRange span{cells[from].span.end, cells[to].span.end};
        const bool restarts = cells[to].low < cells[to - 1].high || cells[to].low == 0;
        if (!restarts && span.length() <= context.viewport.durationOf(narrowest))
            continue;
        if (!restarts) {
            const double rate = static_cast<double>(cells[to].high - cells[from].high)
                / static_cast<double>(toNs(span.length()));
            steps.emplace_back(span, rate);
            top = std::max(top.value_or(0), rate);
        }
        from = to;
    }
    if (!top)
        return std::nullopt;
    const double scale = context.capture.timeBase == TimeBase::Nanoseconds ? kNsPerSecond : 1;
    const LaneAxis axis{band, roundedAxis({0, *top * scale})};
    paintGridlines(context, axis);
    for (const auto &[span, rate] : steps) {
        const QRectF box = context.boxOf(span, band);
        const double level = axis.yOf(rate * scale);
        context.canvas.fill(box.left(), level, box.right(), band.bottom(),
                            context.theme.tint(colour, 0.3));
        context.canvas.fill(box.left(), level, box.right(), level + 1, colour);
    }
    return axis;
}

} // namespace

std::optional<LaneAxis> paintChannelLane(const LaneContext &context, ChannelId id,
                                         const QRectF &area)
{
    const Channel &channel = context.capture.channels[id];
    const std::span cells = context.frame.cells(Lane::pointsOf(id));
    const QRectF band = area.adjusted(0, kChannelMargin, 0, -kChannelMargin);
    const QColor colour = legibleOn(context.theme.canvas, Theme::colourOfName(channel.name));

    std::optional<LaneAxis> axis;
    if (channel.kind == ChannelKind::Value)
        axis = paintSteps(context, context.frame.steps(Lane::pointsOf(id)), band, colour);
    else if (channel.kind == ChannelKind::Counter)
        axis = paintRates(context, cells, band, colour);
    else
        paintTicks(context, cells, band, colour, channel);
    paintLosses(context, id, area.adjusted(0, 1, 0, -2));
    return axis;
}

} // namespace cpt
