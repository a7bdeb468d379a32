#include "widgets/timeline/marks.h"

#include "model/analysis/query/display_order.h"
#include "model/analysis/tables/capture_tables.h"
#include "model/core/short_names.h"
#include "model/text/narration.h"
#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "model/text/vocabulary.h"

namespace cpt {
namespace {

constexpr qsizetype kLongestLine = 160;

bool showsItem(const Row &row, const Inspection &item, const Capture &capture)
{
    if (!item.points.empty())
        return carries(capture, item.points.front().channel, row.channel());
    if (item.isOnObject())
        return row.object() == item.object;
    if (row.entity() == item.entity)
        return true;
    return item.slice && row.core() == item.slice->core
        && capture.entities[item.entity].kind != EntityKind::Runnable;
}

QRectF plotOf(const Scene &scene)
{
    return {scene.viewport.left, 0, scene.viewport.width, static_cast<double>(scene.height)};
}

QRectF boxOf(const Scene &scene, TimeRange range)
{
    return {QPointF(scene.viewport.xOf(range.start), 0),
            QPointF(scene.viewport.xOf(range.end), scene.height)};
}

QFont tagFont(const Scene &scene)
{
    return scaledFont(scene.font, 0.88, QFont::DemiBold);
}

QString tableRow(const QString &name, const QString &value)
{
    return QStringLiteral("<tr><td>%1&nbsp;&nbsp;</td><td align=right>%2</td></tr>")
        .arg(name.toHtmlEscaped(), value.toHtmlEscaped());
}

} // namespace

void outlineItem(QPainter &painter, const Scene &scene, const Inspection &item, const QPen &pen)
{
    const std::optional<TimeRange> span = item.span();
    if (!span)
        return;
    const Viewport &viewport = scene.viewport;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(pen);
    painter.setBrush(Qt::NoBrush);
    for (const Row &row : scene.visibleRows()) {
        if (!showsItem(row, item, scene.capture))
            continue;
        const QRectF lane = row.footIn(scene.laneArea(row));
        painter.setClipRect(scene.clipOf(row).adjusted(viewport.left, 0, 0, 0));
        painter.drawRoundedRect(QRectF(QPointF(viewport.xOf(span->start) - 1.5, lane.top() - 0.5),
                                       QPointF(viewport.xOf(span->end) + 1.5, lane.bottom() + 0.5)),
                                2, 2);
    }
    painter.restore();
}

QRectF tagOf(const Scene &scene, TimeRange range)
{
    const QRectF plot = plotOf(scene);
    const QRectF shown = boxOf(scene, range) & plot;
    if (shown.isEmpty())
        return {};
    const QString length = text::exactDuration(range.length(), scene.capture.timeBase);
    const double width = QFontMetrics(tagFont(scene)).horizontalAdvance(length) + 16;
    const double left = std::min(shown.center().x() - width / 2, plot.right() - width);
    return {std::max(plot.left(), left), 4, width, kRulerHeight - 8};
}

void shadeRange(QPainter &painter, const Scene &scene, TimeRange range)
{
    const QRectF box = boxOf(scene, range);
    QColor shade = scene.theme.accent;
    shade.setAlphaF(0.1F);

    painter.save();
    painter.setClipRect(plotOf(scene));
    painter.fillRect(box, shade);
    painter.fillRect(QRectF(box.left(), 0, 1, box.height()), scene.theme.accent);
    painter.fillRect(QRectF(box.right(), 0, 1, box.height()), scene.theme.accent);

    if (const QRectF tag = tagOf(scene, range); !tag.isEmpty()) {
        painter.setFont(tagFont(scene));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(Qt::NoPen);
        painter.setBrush(scene.theme.accent);
        painter.drawRoundedRect(tag, 4, 4);
        painter.setPen(Theme::inkOn(scene.theme.accent));
        painter.drawText(tag, Qt::AlignCenter,
                         text::exactDuration(range.length(), scene.capture.timeBase));
    }
    painter.restore();
}

QString toolTipFor(const Inspection &item, const Capture &capture)
{
    if (const QString story = text::tellSelection(item, capture).plain(); !story.isEmpty())
        return QStringLiteral("<p><b>%1</b><br>%2</p>")
            .arg(text::from(item.isOnObject() ? capture.objects[item.object].name
                                              : shortName(capture.entities[item.entity]))
                     .toHtmlEscaped(),
                 story.toHtmlEscaped());

    QString name;
    QString sentence;
    QString rows;
    if (!item.points.empty()) {
        name = text::from(capture.channels[item.points.front().channel].name);
        const ResultTable table = pointTable(capture, item);
        for (std::size_t index = 0; index < table.columns.size(); ++index) {
            const Column &column = table.columns[index];
            const TableValue &figure = table.rows.front()[index];
            const QString words = text::tableValue(figure, column, capture.timeScale());
            if (column.key == "text")
                sentence = words.size() > kLongestLine ? words.left(kLongestLine) + u'…' : words;
            else if (figure.known() && !words.isEmpty())
                rows += tableRow(text::heading(column).title, words);
        }
    } else if (item.slice || item.job) {
        name = text::from(shortName(capture.entities[item.entity]));
        sentence = item.slice ? text::sliceSentence(*item.slice, capture)
                              : text::jobSentence(*item.job, capture);
        const Counts &counts = item.slice ? item.slice->counts : item.job->counts;
        const Duration time = item.slice ? item.slice->span.length() : item.job->cet;
        for (const CounterId id : capture.allCounters()) {
            if (isDerived(id) && !capture.derivedCounter(id).perEntity)
                continue;
            if (const TableValue value =
                    Metric(id).tableValue(capture.valueOf(id, counts, time), capture);
                value.known())
                rows += tableRow(text::from(capture.counterName(id)),
                                 text::tableValue(value, {}, capture.timeScale()));
        }
    } else {
        return {};
    }
    return QStringLiteral("<p style='white-space:pre'><b>%1</b>%2</p><table>%3</table>")
        .arg(name.toHtmlEscaped(),
             sentence.isEmpty() ? QString() : QStringLiteral("<br>") + sentence.toHtmlEscaped(),
             rows);
}

} // namespace cpt
