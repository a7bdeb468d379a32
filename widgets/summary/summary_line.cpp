#include "widgets/summary/summary_line.h"

#include "widgets/entity_colours.h"

#include <QPainter>

namespace cpt {
namespace {

void write(QPainter &painter, const QRectF &area, const QString &words, QColor colour,
           Qt::Alignment alignment = Qt::AlignLeft)
{
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextSingleLine,
                     QFontMetricsF(painter.font()).elidedText(words, Qt::ElideRight, area.width()));
}

void paintBar(QPainter &painter, const QRectF &track, const SummaryLine &line,
              const SummaryLine::Bar &bar, const Theme &theme)
{
    const auto part = [&](double from, double to) {
        const double left = track.width() * std::min(from, 1.0);
        return QRectF(track.left() + left, track.top(),
                      std::max(track.width() * std::min(to, 1.0) - left, 1.0), track.height());
    };
    const QColor colour =
        line.colour.isValid() ? legibleOn(theme.canvas, line.colour) : theme.occupancy;
    painter.fillRect(part(0, bar.limit.value_or(1)), theme.grid);
    painter.fillRect(part(0, bar.worst), bar.typical ? theme.tint(colour, 0.4) : colour);
    if (bar.typical)
        painter.fillRect(part(0, *bar.typical), colour);
    if (!bar.limit)
        return;
    if (bar.worst > *bar.limit)
        painter.fillRect(part(*bar.limit, bar.worst), theme.violation);
    painter.fillRect(part(*bar.limit, *bar.limit).adjusted(-0.5, -2, 0, 2), theme.text);
}

} // namespace

void paintSummaryLine(QPainter &painter, const QRectF &area, const SummaryLine &line,
                      const Theme &theme)
{
    const double letter = QFontMetricsF(painter.font()).horizontalAdvance(u'0');
    const QColor ink = std::array{theme.text, theme.doubt, theme.violation}[indexOf(line.mood)];
    if (!line.bar) {
        const QFontMetricsF metrics(painter.font());
        const QRectF upper(area.left() + letter * 1.5, area.top() + 2, area.width() - letter * 1.5,
                           metrics.height());
        painter.fillRect(QRectF(area.left(), area.top() + 3, 3, area.height() - 6),
                         line.mood == SummaryLine::Mood::Plain ? theme.occupancy : ink);
        const QFont font = painter.font();
        painter.setFont(scaledFont(font, 1, QFont::DemiBold));
        write(painter, upper, line.label, theme.text);
        painter.setFont(font);
        const QRectF rest(upper.bottomLeft(), area.bottomRight());
        const double further = std::floor(rest.height() / metrics.height()) - 1;
        painter.setPen(theme.mutedText);
        // Each break between lines may waste the width of a word.
        painter.drawText(rest, Qt::TextWordWrap,
                         metrics.elidedText(line.detail, Qt::ElideRight,
                                            rest.width() + further * (rest.width() - 14 * letter)));
        return;
    }

    const double labelWidth = std::min(area.width() * 0.3, letter * 22);
    const double detailWidth = area.width() > letter * 75 && line.bar->limit ? letter * 17 : 0;
    const double valueWidth = letter * (line.bar->limit ? 19 : 9);
    const QRectF track(area.left() + labelWidth, area.top() + area.height() * 0.22,
                       area.width() - labelWidth - valueWidth - detailWidth, area.height() * 0.56);
    write(painter, {area.left(), area.top(), labelWidth - letter, area.height()}, line.label,
          theme.text);
    paintBar(painter, track, line, *line.bar, theme);
    write(painter, {track.right(), area.top(), valueWidth, area.height()}, line.value, ink,
          Qt::AlignRight);
    if (detailWidth > 0)
        write(painter, {area.right() - detailWidth, area.top(), detailWidth, area.height()},
              line.detail, line.mood == SummaryLine::Mood::Plain ? theme.mutedText : ink,
              Qt::AlignRight);
}

} // namespace cpt
