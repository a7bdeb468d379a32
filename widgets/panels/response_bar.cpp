#include "widgets/panels/response_bar.h"

#include "model/text/numbers.h"
#include "widgets/theme.h"

#include <QPainter>

#include <numeric>

namespace cpt {
namespace {

constexpr int kGap = 3;
constexpr int kMargin = 8;

} // namespace

ResponseBar::ResponseBar(QWidget *parent) : QWidget(parent)
{
    setAccessibleName(tr("Parts of the response time"));
    setToolTip(
        tr("<p>RT = IPT + CET + preempted + waiting.</p>"
           "<p>Before start (IPT): from the activation to the first start.<br>"
           "Running (CET): on a core.<br>"
           "Preempted: ready but off the core, ISRs included.<br>"
           "Waiting: blocked.</p>"
           "<p>The upright line is the deadline. Signed figures are against the typical job.</p>"));
    setFixedHeight(4 * fontMetrics().height() + 2 * kGap + kMargin);
}

void ResponseBar::setJobs(const Job &job, const std::optional<Job> &typical, const Capture &capture)
{
    const auto time = [&](Duration length) { return text::duration(length, capture.timeBase); };
    const auto barOf = [&](const QString &name, const Job &each) {
        const Time release =
            job.activation ? each.activation.value_or(each.span.start) : each.span.start;
        const QString total = time(each.span.end - release);
        return Bar{name,
                   each.complete() ? total : u'≥' + total,
                   {each.span.start - release, each.cet, each.preempted(), each.waiting}};
    };
    m_bars = {barOf(tr("This job"), job)};
    if (typical)
        m_bars.push_back(barOf(tr("Typical"), *typical));
    m_deadline = job.activation || job.misses(capture.entities[job.entity].deadline)
        ? capture.entities[job.entity].deadline
        : std::nullopt;

    const Theme theme = Theme::matching(palette());
    const QColor own = theme.in(capture).colourOf(capture.entities[job.entity]);
    m_legend = {Key{.name = tr("Before start"), .colour = theme.tint(own, 0.35)},
                Key{.name = tr("Running"), .colour = own},
                Key{.name = tr("Preempted"), .colour = theme.tint(theme.occupancy, 0.45)},
                Key{.name = tr("Waiting"), .colour = theme.occupancy.darker(130)}};
    QStringList description;
    for (std::size_t part = 0; part < kParts; ++part) {
        Key &key = m_legend[part];
        const Duration extra = m_bars.front().lengths[part] - m_bars.back().lengths[part];
        key.value =
            part == 0 && !job.activation ? text::unknown() : time(m_bars.front().lengths[part]);
        if (extra != Duration::zero())
            key.extra = (extra > Duration::zero() ? u'+' : u'−') + time(abs(extra));
        description << QStringList{key.name, key.value, key.extra}.join(u' ').trimmed();
    }
    setAccessibleDescription(description.join(QStringLiteral(", ")));
    update();
}

void ResponseBar::paintEvent(QPaintEvent *)
{
    const Theme theme = Theme::matching(palette());
    const auto totalOf = [](const Bar &bar) {
        return std::accumulate(bar.lengths.begin(), bar.lengths.end(), Duration());
    };
    Duration extent = std::max(m_deadline.value_or(Duration()), Duration(1));
    int left = 0;
    int right = 0;
    for (const Bar &bar : m_bars) {
        extent = std::max(extent, totalOf(bar));
        left = std::max(left, fontMetrics().horizontalAdvance(bar.name) + kMargin);
        right = std::max(right, fontMetrics().horizontalAdvance(bar.total) + kMargin);
    }
    const double line = fontMetrics().height();
    QRectF track(left, kGap, width() - left - right, line);
    const auto widthOf = [&](Duration length) {
        return track.width() * static_cast<double>(toNs(length))
            / static_cast<double>(toNs(extent));
    };

    QPainter painter(this);
    for (const Bar &bar : m_bars) {
        painter.fillRect(track, theme.grid);
        double x = track.left();
        for (std::size_t part = 0; part < kParts; ++part) {
            painter.fillRect(QRectF(x, track.top(), widthOf(bar.lengths[part]), line),
                             m_legend[part].colour);
            x += widthOf(bar.lengths[part]);
        }
        const QRectF row(0, track.top(), width(), line);
        painter.setPen(theme.mutedText);
        painter.drawText(row, Qt::AlignVCenter, bar.name);
        painter.setPen(m_deadline && totalOf(bar) > *m_deadline ? theme.violation : theme.text);
        painter.drawText(row, Qt::AlignVCenter | Qt::AlignRight, bar.total);
        track.translate(0, line + kGap);
    }
    if (m_deadline && !m_bars.empty())
        painter.fillRect(QRectF(left + widthOf(*m_deadline) - 1, 0, 2, track.top()),
                         totalOf(m_bars.front()) > *m_deadline ? theme.violation : theme.mutedText);
    paintLegend(painter, track.top() + kGap);
}

void ResponseBar::paintLegend(QPainter &painter, double top) const
{
    const Theme theme = Theme::matching(palette());
    const double line = fontMetrics().height();
    QRectF cell(0, top, width() / static_cast<double>(kParts), line);
    for (const Key &key : m_legend) {
        painter.fillRect(QRectF(cell.left(), top + 2, 4, 2 * line - 3), key.colour);
        const QRectF upper = cell.adjusted(kMargin, 0, -kGap, 0);
        const QRectF lower = upper.translated(0, line);
        const int taken = fontMetrics().horizontalAdvance(key.value + u' ');
        painter.setPen(theme.mutedText);
        painter.drawText(upper, Qt::AlignVCenter,
                         fontMetrics().elidedText(key.name, Qt::ElideRight, qRound(upper.width())));
        if (taken + fontMetrics().horizontalAdvance(key.extra) <= lower.width())
            painter.drawText(lower.adjusted(taken, 0, 0, 0), Qt::AlignVCenter, key.extra);
        painter.setPen(theme.text);
        painter.drawText(lower, Qt::AlignVCenter, key.value);
        cell.translate(cell.width(), 0);
    }
}

} // namespace cpt
