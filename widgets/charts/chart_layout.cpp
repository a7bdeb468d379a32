#include "widgets/charts/chart_layout.h"

#include "widgets/theme.h"

#include <QFontMetricsF>

#include <cmath>

namespace cpt {
namespace {

constexpr double kMargin = 8;
constexpr double kLabelGap = 5;

double widestOf(const ChartTicks &ticks, const QFontMetricsF &metrics)
{
    double widest = 0;
    for (const ChartTicks::Tick &tick : ticks.ticks)
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    return widest;
}

} // namespace

ChartLayout::ChartLayout(const ChartContent &content, const QRectF &bounds, const QFont &font)
    : area(bounds), window(content.window()), hasRows(!content.y.rows.empty())
{
    // Fonts are sized in pixels, so that text stays in proportion at any resolution.
    QFont base = font;
    if (font.pixelSize() <= 0)
        base.setPixelSize(std::max(qRound(font.pointSizeF() * 96 / 72), 1));
    titleFont = scaledFont(base, 0.95, QFont::DemiBold);
    smallFont = scaledFont(base, 0.82);
    const QFontMetricsF metrics(smallFont);
    const double line = std::ceil(metrics.height());

    const QRectF inner = bounds.adjusted(kMargin, 3, -kMargin, -2);
    title = {inner.topLeft(), QSizeF(inner.width(), std::ceil(QFontMetricsF(titleFont).height()))};
    legend = {title.bottomLeft(), QSizeF(inner.width(), line)};
    plot = inner.adjusted(0, title.height() + line + (hasRows ? 3 : 7), -2, -line - 3);
    plot.setHeight(std::max(plot.height(), 1.0));

    double labels = 0;
    if (hasRows) {
        fittingRows = std::max(std::floor(plot.height() / line), 1.0);
        window.y.high =
            window.y.low + std::clamp(window.y.length(), std::floor(fittingRows / 2), fittingRows);
        for (const QString &name : content.y.rows)
            labels = std::max(labels, metrics.horizontalAdvance(name) * 1.12);
        labels = std::min(labels, inner.width() * 0.38);
    } else {
        yTicks = ChartTicks::of(content.y, plot.height() / (line * 1.5));
        // Charts over time may lie one above the other, so their plots start at one place.
        const double least = content.request.kind == ChartKind::OverTime ? 3.2 * line : 0;
        labels = std::max(widestOf(yTicks, metrics), least);
    }
    plot.setLeft(std::ceil(plot.left() + labels + kLabelGap));
    plot.setWidth(std::max(plot.width(), 1.0));

    for (int most = static_cast<int>(plot.width() / (line * 3)) + 1; most > 0; --most) {
        xTicks = ChartTicks::of(content.x, most);
        const auto count = static_cast<double>(xTicks.ticks.size());
        const double apart = count < 2
            ? plot.width()
            : (xTicks.ticks[1].value - xTicks.ticks[0].value) / window.x.length() * plot.width();
        if (apart >= widestOf(xTicks, metrics) + line)
            break;
    }
}

QPointF ChartLayout::positionOf(QPointF value) const
{
    const double down = (value.y() - window.y.low) / window.y.length() * plot.height();
    return {plot.left() + (value.x() - window.x.low) / window.x.length() * plot.width(),
            hasRows ? plot.top() + down : plot.bottom() - down};
}

QPointF ChartLayout::valueAt(QPointF position) const
{
    const double down = hasRows ? position.y() - plot.top() : plot.bottom() - position.y();
    return {window.x.low + (position.x() - plot.left()) / plot.width() * window.x.length(),
            window.y.low + down / plot.height() * window.y.length()};
}

QRectF ChartLayout::barOf(const ChartItem &item) const
{
    const QPointF foot = positionOf({item.extent.low, 0});
    const QPointF head = positionOf({item.extent.high, item.at.y()});
    const double left = std::round(foot.x());
    const double width = std::round(head.x()) - left;
    const double height = std::max(std::abs(head.y() - foot.y()), item.at.y() == 0 ? 1.0 : 2.0);
    return {left, item.at.y() < 0 ? foot.y() : foot.y() - height,
            std::max(head.x() - foot.x() >= 4 ? width - 1 : width, 1.0), height};
}

QRectF ChartLayout::rowBarOf(const ChartItem &item) const
{
    const double half = std::min(rowHeight() * 0.36, 9.0);
    const QPointF foot = positionOf({0, item.at.y()});
    return QRectF(foot - QPointF(0, half), positionOf(item.at) + QPointF(0, half)).normalized();
}

} // namespace cpt
