#include "widgets/charts/chart_painter.h"

#include "model/text/numbers.h"
#include "widgets/entity_colours.h"

#include <QCoreApplication>
#include <QFontMetricsF>
#include <QPaintEngine>
#include <QPainter>

#include <cmath>

namespace cpt {
namespace {

struct ChartPainter {
    Q_DECLARE_TR_FUNCTIONS(ChartPainter)
};

QColor inkColour(ThemedColour ink, const Theme &theme)
{
    return ink == ThemedColour::Violation ? theme.violation
        : ink == ThemedColour::Doubt      ? theme.doubt
                                          : theme.text;
}

QPen penOf(const ChartMark &mark, const Theme &theme)
{
    return {inkColour(mark.ink, theme), 1, mark.style, Qt::FlatCap};
}

/// Returns the middle of the pixel at `position`, where a thin line is sharp.
double crisp(double position)
{
    return std::floor(position) + 0.5;
}

void drawText(QPainter &painter, const QRectF &box, Qt::Alignment alignment, const QString &words)
{
    painter.drawText(
        box, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine | Qt::TextDontClip,
        QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, box.width() + 1));
}

void drawDot(QPainter &painter, QPointF centre, const ChartSeries &series, const Theme &theme)
{
    const bool ring = series.shape == ChartSeries::Rings;
    const QColor colour = colourOf(series, theme);
    painter.setPen(ring ? QPen(colour, 1.1) : QPen(Qt::NoPen));
    painter.setBrush(ring ? QBrush() : QBrush(colour));
    painter.drawEllipse(centre, dotSizeOf(series) / 2, dotSizeOf(series) / 2);
}

void drawLegend(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                const Theme &theme)
{
    const QFontMetricsF metrics(layout.smallFont);
    QRectF rest = layout.legend;
    const double middle = crisp(rest.center().y());
    // Returns where the entry's symbol goes, if there is room for the entry.
    const auto enter = [&](const QString &label, double symbol) -> std::optional<double> {
        const double left = rest.left();
        const double width = symbol + metrics.horizontalAdvance(label);
        if (label.isEmpty() || width > rest.width() + 4)
            return std::nullopt;
        painter.setPen(theme.mutedText);
        drawText(painter, rest.adjusted(symbol, 0, 4, 0), Qt::AlignLeft, label);
        rest.setLeft(left + width + 8);
        return left;
    };

    for (const ChartMark &mark : content.marks) {
        const bool upright = mark.orientation == Qt::Vertical;
        if (const auto left = enter(mark.label, upright ? 6 : 14)) {
            painter.setPen(penOf(mark, theme));
            painter.drawLine(
                upright ? QLineF(crisp(*left + 1), middle - 5, crisp(*left + 1), middle + 5)
                        : QLineF(*left, middle, *left + 11, middle));
        }
    }
    for (const ChartSeries &series : content.series) {
        const std::optional<double> left = enter(series.label, 10);
        if (left && series.shape == ChartSeries::Bars)
            painter.fillRect(QRectF(*left, middle - 3.5, 7, 7), colourOf(series, theme));
        else if (left)
            drawDot(painter, {*left + 3.5, middle}, series, theme);
    }
    const auto rows = static_cast<double>(content.y.rows.size());
    if (layout.hasRows && layout.window.y.length() < rows)
        enter(ChartPainter::tr("%1–%2 of %3")
                  .arg(text::amount(std::llround(layout.window.y.low) + 1),
                       text::amount(std::llround(std::min(layout.window.y.high, rows))),
                       text::amount(content.y.rows.size())),
              0);
    enter(content.note, 0);
}

void drawRowNames(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                  const Theme &theme)
{
    for (int row = 0; row < content.y.rows.size(); ++row) {
        if (!layout.window.y.contains(row + 0.5))
            continue;
        const QRectF box(layout.title.left(), layout.positionOf(QPointF(0, row)).y(),
                         layout.plot.left() - layout.title.left() - 5, layout.rowHeight());
        const bool stressed = content.stressedRow == row;
        if (stressed)
            painter.fillRect(
                QRectF(box.topLeft() - QPointF(3, 0), QPointF(layout.plot.right(), box.bottom())),
                theme.tint(theme.accent, 0.13));
        painter.setPen(stressed ? theme.text : theme.mutedText);
        drawText(painter, box, Qt::AlignRight, content.y.rows[row]);
    }
}

void drawAxes(QPainter &painter, const ChartLayout &layout, const Theme &theme)
{
    const QRectF &plot = layout.plot;
    const double line = layout.legend.height();
    for (const auto &[value, label] : layout.yTicks.ticks) {
        const double y = crisp(layout.positionOf({0, value}).y());
        painter.setPen(theme.grid);
        painter.drawLine(QLineF(plot.left(), y, plot.right(), y));
        painter.setPen(theme.mutedText);
        drawText(painter,
                 {layout.area.left(), y - line / 2, plot.left() - layout.area.left() - 5, line},
                 Qt::AlignRight, label);
    }
    const double floor = crisp(plot.bottom());
    for (const auto &[value, label] : layout.xTicks.ticks) {
        const double x = crisp(layout.positionOf({value, 0}).x());
        painter.setPen(theme.grid);
        painter.drawLine(QLineF(x, plot.top(), x, floor));
        painter.setPen(theme.border);
        painter.drawLine(QLineF(x, floor, x, floor + 2));
        const double width = QFontMetricsF(layout.smallFont).horizontalAdvance(label);
        const double left = std::min(x - width / 2, layout.area.right() - width - 2);
        painter.setPen(theme.mutedText);
        drawText(painter, {left, floor + 2.5, width, line}, Qt::AlignLeft, label);
    }
    painter.setPen(theme.border);
    painter.drawLine(QLineF(plot.left(), floor, plot.right(), floor));
}

/// Draws separate segments on a bitmap, since filling a long line's tangled outline takes seconds.
void drawZigzag(QPainter &painter, const QPolygonF &line)
{
    if (painter.paintEngine()->type() != QPaintEngine::Raster)
        return painter.drawPolyline(line);
    for (qsizetype index = 1; index < line.size(); ++index)
        painter.drawLine(line[index - 1], line[index]);
}

void drawSeries(QPainter &painter, const ChartLayout &layout, const ChartSeries &series,
                const Theme &theme)
{
    const QColor colour = colourOf(series, theme);
    QPolygonF line;
    for (const ChartItem &item : series.items) {
        const QPointF position = layout.positionOf(item.at);
        if (series.shape == ChartSeries::Line)
            line << position;
        else if (series.shape == ChartSeries::Bars)
            painter.fillRect(layout.barOf(item) & layout.plot, colour);
        else if (series.shape == ChartSeries::Rows)
            painter.fillRect(layout.rowBarOf(item) & layout.plot, colour);
        else if (layout.plot.adjusted(-1, -1, 1, 1).contains(position))
            drawDot(painter, position, series, theme);
    }
    if (line.empty())
        return;
    painter.save();
    painter.setClipRect(layout.plot.adjusted(0, -1, 0, 1), Qt::IntersectClip);
    painter.setPen(QPen(colour, 1));
    drawZigzag(painter, line);
    painter.restore();
}

void drawWhisker(QPainter &painter, const ChartLayout &layout, const ChartItem &item)
{
    if (!layout.window.y.contains(item.at.y()))
        return;
    const double y = crisp(layout.positionOf(item.at).y());
    const auto xOf = [&](double value) {
        return crisp(
            std::clamp(layout.positionOf({value, 0}).x(), layout.plot.left(), layout.plot.right()));
    };
    painter.drawLine(QLineF(xOf(item.extent.low), y, xOf(item.extent.high), y));
    for (const double end : {item.extent.low, item.extent.high}) {
        if (layout.window.x.contains(end))
            painter.drawLine(QLineF(xOf(end), y - 2, xOf(end), y + 2));
    }
}

void drawSelected(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                  QPointF value, const Theme &theme)
{
    if (layout.hasRows)
        value.setY(content.stressedRow.value_or(-1) + 0.5);
    if (!layout.window.x.contains(value.x()) || !layout.window.y.contains(value.y()))
        return;
    QPointF centre = layout.positionOf(value);
    // A job has no height in a histogram, so it is marked by a pin with the ring as its head.
    if (content.request.kind == ChartKind::Histogram) {
        centre.setY(layout.plot.top() + 4);
        painter.setPen(QPen(theme.accent, 1));
        painter.drawLine(
            QLineF(crisp(centre.x()), centre.y() + 5, crisp(centre.x()), layout.plot.bottom()));
    }
    painter.setBrush(Qt::NoBrush);
    for (const QPen &pen : {QPen(theme.canvas, 4), QPen(theme.accent, 2)}) {
        painter.setPen(pen);
        painter.drawEllipse(centre, 5, 5);
    }
}

} // namespace

QColor colourOf(const ChartSeries &series, const Theme &theme)
{
    return series.ink == ThemedColour::Own ? legibleOn(theme.canvas, series.own)
                                           : inkColour(series.ink, theme);
}

double dotSizeOf(const ChartSeries &series)
{
    return series.shape == ChartSeries::Rings || series.ink == ThemedColour::Violation ? 5.5 : 4;
}

void paintChartFrame(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                     const Theme &theme)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillRect(layout.area, theme.canvas);
    painter.setFont(layout.titleFont);
    painter.setPen(theme.text);
    drawText(painter, layout.title, Qt::AlignLeft, content.title);
    painter.setFont(layout.smallFont);
    if (content.whyEmpty.isEmpty()) {
        drawLegend(painter, layout, content, theme);
        drawRowNames(painter, layout, content, theme);
        drawAxes(painter, layout, theme);
    } else {
        painter.setPen(theme.mutedText);
        painter.drawText(layout.area.adjusted(16, 16, -16, 0), Qt::AlignCenter | Qt::TextWordWrap,
                         content.whyEmpty);
    }
    painter.restore();
}

void paintChartMarks(QPainter &painter, const ChartLayout &layout, const ChartContent &content,
                     const Theme &theme)
{
    if (!content.whyEmpty.isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.text, 1));
    for (const ChartSeries &series : content.series) {
        if (series.shape == ChartSeries::Rows)
            drawWhisker(painter, layout, series.items.front());
    }
    const QRectF &plot = layout.plot;
    for (const ChartMark &mark : content.marks) {
        const QPointF at = layout.positionOf({mark.value, mark.value});
        painter.setPen(penOf(mark, theme));
        if (mark.orientation == Qt::Vertical && layout.window.x.contains(mark.value))
            painter.drawLine(QLineF(crisp(at.x()), plot.top(), crisp(at.x()), plot.bottom()));
        else if (mark.orientation == Qt::Horizontal && layout.window.y.contains(mark.value))
            painter.drawLine(QLineF(plot.left(), crisp(at.y()), plot.right(), crisp(at.y())));
    }
    if (content.selected)
        drawSelected(painter, layout, content, *content.selected, theme);
    painter.restore();
}

void paintChart(QPainter &painter, const QRectF &bounds, const ChartContent &content,
                const Theme &theme)
{
    const ChartLayout layout(content, bounds, painter.font());
    paintChartFrame(painter, layout, content, theme);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const ChartSeries &series : content.series)
        drawSeries(painter, layout, series, theme);
    painter.restore();
    paintChartMarks(painter, layout, content, theme);
}

} // namespace cpt
