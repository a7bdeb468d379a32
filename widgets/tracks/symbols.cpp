#include "widgets/tracks/symbols.h"

#include <cmath>

namespace cpt {

void paintSymbol(Canvas &canvas, const Theme &theme, Symbol symbol, QPointF centre, QColor colour)
{
    QPainter &painter = canvas.painter();
    const auto draw = [&](const QPolygonF &shape) {
        painter.drawPolygon(shape.translated(centre));
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    switch (symbol) {
    case Symbol::Supplied:
        return draw(QPolygonF({{0, -3}, {3.5, 3}, {-3.5, 3}}));
    case Symbol::Consumed:
        return draw(QPolygonF({{0, 3}, {3.5, -3}, {-3.5, -3}}));
    case Symbol::OtherOperation:
        return draw(QPolygonF({{0, -3}, {3, 0}, {0, 3}, {-3, 0}}));
    case Symbol::Activation:
        return draw(QPolygonF({{0, -2.25}, {3, 2.25}, {-3, 2.25}}));
    case Symbol::TimedOut:
        painter.setPen(QPen(colour, 0.8));
        return draw(QPolygonF({{-3, -3.5}, {3, -3.5}, {-3, 3.5}, {3, 3.5}}));
    case Symbol::Blocked:
        painter.setPen(QPen(colour, 1.2));
        painter.setBrush(theme.canvas);
        return painter.drawEllipse(centre, 2.4, 2.4);
    case Symbol::SkippedPeriod:
        painter.setPen(QPen(colour, 1.2));
        painter.setBrush(theme.canvas);
        return draw(QPolygonF({{0, -4.5}, {4, 2}, {-4, 2}}));
    case Symbol::Failed:
        painter.setPen(QPen(colour, 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre + QPointF(-2.8, -2.8), centre + QPointF(2.8, 2.8));
        return painter.drawLine(centre + QPointF(-2.8, 2.8), centre + QPointF(2.8, -2.8));
    }
}

void paintDashes(Canvas &canvas, double left, double right, double y, int dash, QColor colour)
{
    const int period = 2 * dash;
    for (auto x = static_cast<int>(std::floor(left / period)) * period; x <= right; x += period)
        canvas.fill(std::max<double>(x, left), y, std::min<double>(x + dash, right), y + 1, colour);
}

void paintBracket(Canvas &canvas, double left, double right, double y, QColor colour)
{
    constexpr double stroke = 4;
    right = std::max(right, left + 3);
    canvas.fill(left, y - 1, right, y + 1, colour);
    canvas.fill(left, y, left + 1, y + stroke, colour);
    canvas.fill(right - 1, y, right, y + stroke, colour);
}

QRectF paintSuspended(Canvas &canvas, const Theme &theme, const QRectF &box)
{
    constexpr double pauseWidth = 14;
    canvas.fill(box, theme.tint(theme.occupancy, 0.22));
    if (box.width() < pauseWidth)
        return {};
    const double y = std::round(box.center().y());
    for (const double x : {box.left() + 4, box.left() + 8})
        canvas.fill(x, y - 3, x + 2, y + 3, theme.mutedText);
    return box.adjusted(pauseWidth, 0, 0, 0);
}

QRectF paintDeleted(Canvas &canvas, const Theme &theme, const QRectF &box)
{
    canvas.fill(box, theme.tint(theme.occupancy, 0.09));
    canvas.fill(box.left(), box.top() - 1, box.left() + 3, box.bottom() + 1, theme.text);
    return box.adjusted(8, 0, 0, 0);
}

} // namespace cpt
