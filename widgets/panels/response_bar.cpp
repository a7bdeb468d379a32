#include "widgets/panels/response_bar.h"

#include "widgets/text/numbers.h"
#include "widgets/theme.h"

#include <QPainter>

namespace cpt {
namespace {

constexpr double kBarHeight = 16;

} // namespace

ResponseBar::ResponseBar(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Parts of the response time"));
    setToolTip(tr("<p>RT = IPT + CET + preempted + waiting.</p>"
                  "<p>IPT: from the activation to the first start.<br>"
                  "CET: on a core.<br>"
                  "Preempted: ready but off the core, ISRs included.<br>"
                  "Waiting: blocked.</p>"));
    setFixedHeight(3 * fontMetrics().height() + static_cast<int>(kBarHeight) + 12);
}

void ResponseBar::setJob(const Job &job, const Capture &capture)
{
    const Theme theme = Theme::matching(palette());
    const QColor own = theme.colourOf(capture.entities[job.entity]);
    const auto part = [&](const QString &name, std::optional<Duration> length, QColor colour) {
        return Part{name, length ? text::duration(*length, capture.timeBase) : text::unknown(),
                    length.value_or(Duration::zero()), colour};
    };
    m_parts = {part(tr("Before start (IPT)"), job.ipt(), theme.tint(own, 0.35)),
               part(tr("Running (CET)"), job.cet, own),
               part(tr("Preempted"), job.preempted(), theme.tint(theme.occupancy, 0.45)),
               part(tr("Waiting"), job.waiting, theme.occupancy.darker(130))};
    m_deadline = job.activation ? capture.entities[job.entity].deadline : std::nullopt;

    QStringList description;
    for (const Part &each : m_parts)
        description << each.name + u' ' + each.value;
    setAccessibleDescription(description.join(QStringLiteral(", ")));
    update();
}

void ResponseBar::paintEvent(QPaintEvent *)
{
    const Theme theme = Theme::matching(palette());
    Duration total{};
    for (const Part &part : m_parts)
        total += part.length;
    const Duration extent = std::max({total, m_deadline.value_or(total), Duration(1)});
    const auto widthOf = [&](Duration length) {
        return (width() - 2) * static_cast<double>(toNs(length))
            / static_cast<double>(toNs(extent));
    };

    QPainter painter(this);
    const double line = fontMetrics().height();
    const QRectF bar(0, line + 2, width() - 2, kBarHeight);
    painter.fillRect(bar, theme.grid);
    double x = 0;
    QRectF legend(0, bar.bottom() + 8, width() / static_cast<double>(m_parts.size()), line);
    for (const Part &part : m_parts) {
        painter.fillRect(QRectF(x, bar.top(), widthOf(part.length), bar.height()), part.colour);
        x += widthOf(part.length);

        painter.fillRect(QRectF(legend.left(), legend.top() + 2, 4, 2 * line - 3), part.colour);
        painter.setPen(theme.mutedText);
        painter.drawText(
            legend.adjusted(10, 0, 0, 0), Qt::AlignVCenter,
            fontMetrics().elidedText(part.name, Qt::ElideRight, qRound(legend.width()) - 14));
        painter.setPen(theme.text);
        painter.drawText(legend.adjusted(10, line, 0, line), Qt::AlignVCenter, part.value);
        legend.translate(legend.width(), 0);
    }

    if (!m_deadline)
        return;
    const double due = widthOf(*m_deadline);
    const QColor ink = total > *m_deadline ? theme.violation : theme.mutedText;
    painter.fillRect(QRectF(due, 2, 1.5, bar.bottom() + 1), ink);
    if (total > *m_deadline)
        painter.fillRect(QRectF(QPointF(due, bar.bottom()), bar.bottomRight() + QPointF(0, 3)),
                         ink);
    painter.setPen(ink);
    const bool roomOnLeft = due > width() / 2.0;
    painter.drawText(roomOnLeft ? QRectF(0, 0, due - 5, line) : QRectF(due + 6, 0, width(), line),
                     roomOnLeft ? Qt::AlignRight : Qt::AlignLeft, tr("Deadline"));
}

} // namespace cpt
