#include "widgets/timeline/header.h"

#include "model/analysis/checks/violations.h"
#include "model/core/short_names.h"
#include "model/core/time_sums.h"
#include "model/text/job_rule_words.h"
#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "model/text/vocabulary.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/tracks/counter_words.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kArrowWidth = 20;
constexpr double kIndent = 14;
constexpr double kChipSize = 9;
constexpr double kPriorityWidth = 30;
constexpr double kLoadWidth = 50;
constexpr double kAxisWidth = 48;
constexpr double kButtonWidth = 22;
constexpr double kRightMargin = 8;

struct Header {
    Q_DECLARE_TR_FUNCTIONS(Header)
};

QString loadOf(const Scene &scene, const Row &row)
{
    const Statistics *statistics = scene.statistics;
    if (statistics && row.group) {
        Duration busy{};
        for (const EntityId thread : row.group->threads)
            accumulate(busy, statistics->entities[thread].totals.busyTime());
        const std::optional<double> share = statistics->shareOf(busy);
        return share ? text::tableValue({*share, statistics->qualityOfLoad()},
                                        {.unit = Unit::Share}, scene.capture.timeScale())
                     : text::unknown();
    }
    if (!statistics || !row.lane || !row.lane->holdsSlices())
        return {};
    const Totals &totals = row.core() != CoreId::None ? statistics->cores[row.core()]
                                                      : statistics->entities[row.entity()].totals;
    const std::optional<double> share = statistics->shareOf(totals.busyTime());
    if (!share || scene.capture.timeBase == TimeBase::Order)
        return text::unknown();

    return text::tableValue({*share, statistics->qualityOfLoad(row.core())}, {.unit = Unit::Share},
                            scene.capture.timeScale());
}

/// A folded group counts those of its threads.
std::int64_t violationsIn(const Scene &scene, const Row &row)
{
    if (!scene.statistics)
        return 0;
    if (row.lane)
        return violationCount(*scene.statistics, *row.lane);
    std::int64_t count = 0;
    for (const Lane lane : row.drawnLanes())
        count += violationCount(*scene.statistics, lane);
    return count;
}

class HeaderPainter {
public:
    HeaderPainter(Canvas &canvas, const Scene &scene, const Row &row)
        : m_canvas(canvas),
          m_painter(canvas.painter()),
          m_scene(scene),
          m_theme(scene.theme),
          m_row(row),
          m_free(row.footIn(scene.headerArea(row))
                     .adjusted(row.depth * kIndent + kArrowWidth, 0, -kRightMargin, -1))
    {
    }

    void paint(const CounterScales &scales, const LaneAxes &axes)
    {
        paintBackground();
        for (std::size_t index = 0; index < m_row.counters.size(); ++index)
            paintCounter(index, scales, axes[index]);
        if (m_row.group) {
            paintGroup();
        } else {
            if (!m_row.shrunk)
                paintColumns(m_row.counters.empty() && !axes.empty() ? axes.front() : std::nullopt);
            paintViolations();
            paintGutter();
            paintChip();
            if (!m_row.shrunk)
                m_painter.setFont(m_row.lane ? m_scene.font
                                             : scaledFont(m_scene.font, 0.92, QFont::DemiBold));
            m_canvas.label(m_free, m_row.title, m_row.shrunk ? m_theme.mutedText : m_theme.text);
        }
        if (m_row.lane && m_row.key() == m_scene.pointer.over)
            paintButtons();
    }

private:
    void paintBackground()
    {
        const bool current = m_row.key() == m_scene.current;
        const bool highlighted =
            m_row.entity() != EntityId::None && m_row.entity() == m_scene.highlighted;
        m_background = m_row.isHeading() ? m_theme.panel : m_theme.canvas;
        if (m_row.lane && m_row.lane == m_scene.pointer.dragged)
            m_background = m_theme.tint(m_theme.accent, 0.3);
        else if (!m_row.isHeading() && (highlighted || current))
            m_background = m_theme.tint(m_theme.accent, 0.13);
        const QRectF area = m_scene.headerArea(m_row);
        if (m_background != m_theme.canvas)
            m_canvas.fill(area, m_background);
        if (current)
            m_canvas.fill(0, area.top(), 3, area.bottom(), m_theme.accent);
    }

    void column(double width, const QString &heading, const QString &value)
    {
        const QRectF area(m_free.right() - width, m_free.top(), width, m_free.height());
        const QString &shown = m_row.isHeading() ? heading : value;
        if (!shown.isEmpty() && (!m_row.isHeading() || *m_row.open))
            m_canvas.label(area, shown, m_theme.mutedText, Qt::AlignRight);
        m_free.setRight(area.left());
    }

    /// Labels as many gridlines as have room, starting with the top.
    void paintAxis(const LaneAxis &plot, CounterId counter)
    {
        const double line = m_painter.fontMetrics().ascent() + 1;
        const QRectF &band = plot.band;
        const int every = band.height() / plot.parts() >= 1.5 * line ? 1 : plot.parts();
        const double right = m_scene.viewport.left - 1;
        for (int part = 0; part <= plot.parts() && (part == 0 || band.height() >= 2 * line);
             part += every) {
            const double share = static_cast<double>(part) / plot.parts();
            const double value = std::lerp(plot.axis.high, plot.axis.low, share);
            const bool isInner = part > 0 && part < plot.parts();
            // A zero would crowd the top of the next band.
            if (isInner ? !isDerived(counter) && value != std::floor(value)
                        : part > 0 && value == 0 && plot.parts() < 4)
                continue;
            const double y = std::min(band.top() + band.height() * share, band.bottom() - 1);
            const double top = part == 0 ? y - 3 : isInner ? y - line / 2 : y - line + 1;
            m_canvas.fill(right - 3, y, right, y, m_theme.mutedText);
            m_canvas.label({right - kAxisWidth - 4, top, kAxisWidth, line},
                           axisValue(m_scene.capture, counter, value), m_theme.mutedText,
                           Qt::AlignRight);
        }
    }

    template <typename Test>
    bool anyLaneInView(Test test) const
    {
        const RowRefs rows = m_scene.visibleRows();
        return std::any_of(rows.begin(), rows.end(), [&](const Row &row) {
            return row.lane && row.section == m_row.section && test(row);
        });
    }

    void paintColumns(const std::optional<LaneAxis> &axis)
    {
        const Capture &capture = m_scene.capture;
        if (axis)
            paintAxis(*axis, CounterId::None);
        if (axis || m_row.section == Section::Objects)
            column(kAxisWidth, {}, {});
        if (m_row.section == Section::Objects)
            paintObjectKind();
        if (m_row.section >= Section::Objects)
            return;

        column(kLoadWidth, Header::tr("Load"), loadOf(m_scene, m_row));
        const auto isRanked = [&](const Row &row) {
            return !parentOf(capture, *row.lane) && capture.entities[row.entity()].priority;
        };
        if (m_row.section != Section::Tasks)
            return;
        if (m_row.lane && isRanked(m_row))
            column(kPriorityWidth, {}, QString::number(*capture.entities[m_row.entity()].priority));
        else if (!m_row.lane && anyLaneInView(isRanked))
            column(kPriorityWidth, Header::tr("Prio"), {});
    }

    void paintGroup()
    {
        column(kLoadWidth, {}, loadOf(m_scene, m_row));
        paintViolations();
        paintGutter();
        const QFont bold = scaledFont(m_scene.font, 1, QFont::DemiBold);
        const double titleWidth = QFontMetrics(bold).horizontalAdvance(m_row.title) + kRightMargin;
        if (titleWidth < m_free.width())
            m_canvas.labelIfItFits(m_free.adjusted(titleWidth, 0, 0, 0), m_row.group->detail,
                                   m_theme.mutedText, Qt::AlignLeft);
        m_painter.setFont(bold);
        m_canvas.label(m_free, m_row.title, m_theme.text);
    }

    /// The kind gives way to a long name.
    void paintObjectKind()
    {
        const QString kind = m_row.lane
            ? text::kindName(m_scene.capture.objects[m_row.object()].kind)
            : text::heading({"kind"}).title;
        const double width = m_painter.fontMetrics().horizontalAdvance(kind) + kRightMargin;
        if (QFontMetrics(m_scene.font).horizontalAdvance(m_row.title) + width < m_free.width())
            column(width, kind, kind);
    }

    void paintCounter(std::size_t index, const CounterScales &scales,
                      const std::optional<LaneAxis> &axis)
    {
        const CounterId counter = m_row.counters[index];
        const QRectF band = m_row.bandIn(m_scene.headerArea(m_row), index);
        const double left = m_free.left() + kChipSize + 6;
        if (axis)
            paintAxis(*axis, counter);
        if (index > 0)
            m_canvas.fill(left, band.top(), band.right(), band.top(), m_theme.border);
        m_canvas.label(
            {QPointF(left, band.top() + 4), QPointF(m_free.right() - kAxisWidth, band.bottom())},
            counterTitle(m_scene.capture, counter, scales.seriesOf(*m_row.lane, counter).mode),
            m_theme.mutedText);
    }

    void paintViolations()
    {
        const std::int64_t count = violationsIn(m_scene, m_row);
        if (count == 0)
            return;
        const QString number = text::brief(static_cast<double>(count));
        const double width = m_painter.fontMetrics().horizontalAdvance(number) + 10;
        const double height = std::min(16.0, m_free.height());
        const QRectF badge(m_free.right() - width, m_free.center().y() - height / 2, width, height);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.violation);
        m_painter.drawRoundedRect(badge, height / 2, height / 2);
        m_canvas.labelIfItFits(badge, number, Theme::inkOn(m_theme.violation));
        m_free.setRight(badge.left() - 3);
    }

    void paintGutter()
    {
        const QPointF centre(m_row.depth * kIndent + kArrowWidth / 2 + 1, m_free.center().y());
        if (!m_row.open && !m_row.shrunk) {
            if (m_row.pinned)
                paintPin(centre);
            return;
        }
        m_canvas.arrow(centre, !m_row.shrunk && *m_row.open, m_theme.mutedText);
    }

    void paintChip()
    {
        if (m_row.entity() == EntityId::None)
            return;
        const Entity &entity = m_scene.capture.entities[m_row.entity()];
        QRectF chip(m_free.left(), m_free.center().y() - kChipSize / 2, kChipSize, kChipSize);
        if (!m_row.counters.empty()) // It reaches up to the counters, to show whose they are.
            chip.setTop(m_scene.topOf(m_row) + 6);
        const QColor colour = m_theme.colourOf(entity);
        if (entity.kind == EntityKind::Isr) {
            m_painter.setPen(Qt::NoPen);
            m_painter.setBrush(colour);
            m_painter.drawRoundedRect(chip, kChipSize / 2, kChipSize / 2);
        } else {
            m_canvas.fill(chip.adjusted(1, 0, -1, 0), colour);
            m_canvas.fill(chip.adjusted(0, 1, 0, -1), colour);
        }
        m_free.setLeft(chip.right() + 6);
    }

    void paintPin(QPointF centre)
    {
        m_painter.setPen(QPen(m_theme.mutedText, 1.1, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(m_row.pinned ? QBrush(m_theme.mutedText) : QBrush());
        m_painter.drawPolygon(
            QPolygonF({{-2, -5}, {2, -5}, {2, -1}, {3.5, 1.5}, {-3.5, 1.5}, {-2, -1}})
                .translated(centre));
        m_painter.drawLine(centre + QPointF(0, 1.5), centre + QPointF(0, 5.5));
    }

    void paintButtons()
    {
        const QRectF pin = areaOf(HeaderButton::Pin, m_scene, m_row);
        const QRectF menu = areaOf(HeaderButton::Menu, m_scene, m_row);
        m_canvas.fill((pin | menu).adjusted(-4, 0, 1, 0), m_background);
        paintPin(pin.center());
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.mutedText);
        for (const double y : {-4, 0, 4})
            m_painter.drawEllipse(menu.center() + QPointF(0, y), 1.3, 1.3);
    }

    Canvas &m_canvas;
    QPainter &m_painter;
    const Scene &m_scene;
    const Theme &m_theme;
    const Row &m_row;
    QRectF m_free; ///< The area that is left for the name.
    QColor m_background;
};

} // namespace

void paintHeader(Canvas &canvas, const Scene &scene, const CounterScales &scales, const Row &row,
                 const LaneAxes &axes)
{
    HeaderPainter(canvas, scene, row).paint(scales, axes);
}

QRectF areaOf(HeaderButton button, const Scene &scene, const Row &row)
{
    const QRectF header = row.footIn(scene.headerArea(row));
    if (button == HeaderButton::ShowAll && row.hidden + row.filtered + row.quiet > 0) {
        const QFontMetrics metrics(scaledFont(scene.font, 0.88));
        return {header.right() + 8, header.top(),
                metrics.horizontalAdvance(leftOutWords(row)) + 3.0, header.height()};
    }
    if (!row.lane || (button != HeaderButton::Pin && button != HeaderButton::Menu))
        return {};
    return {header.right() - kRightMargin - kButtonWidth * (button == HeaderButton::Pin ? 2 : 1),
            header.top(), kButtonWidth, header.height()};
}

bool isOnFoldArrow(const Row &row, double x)
{
    return (row.open || row.shrunk) && (!row.lane || x < row.depth * kIndent + kArrowWidth);
}

QString leftOutWords(const Row &heading)
{
    const QString hidden = text::amount(heading.hidden);
    const QString filtered = text::amount(heading.filtered);
    if (heading.quiet > 0)
        return heading.hidden > 0
            ? Header::tr("%1 hidden, %2 quiet: show all").arg(hidden, text::amount(heading.quiet))
            : Header::tr("%1 quiet: show all").arg(text::amount(heading.quiet));
    if (heading.hidden > 0 && heading.filtered > 0)
        return Header::tr("%1 hidden, %2 filtered out: show all").arg(hidden, filtered);
    return heading.hidden > 0 ? Header::tr("%1 hidden: show all").arg(hidden)
                              : Header::tr("%1 filtered out: show all").arg(filtered);
}

QString headerTip(const Scene &scene, const Row &row)
{
    QStringList lines;
    QString fullName;
    if (row.entity() != EntityId::None) {
        const Entity &entity = scene.capture.entities[row.entity()];
        if (shortName(entity) != entity.name)
            fullName = QStringLiteral("<p>%1</p>").arg(text::from(entity.name).toHtmlEscaped());
        lines << (entity.priority ? Header::tr("%1, priority %2")
                                        .arg(text::kindName(entity.kind))
                                        .arg(*entity.priority)
                                  : text::kindName(entity.kind));
        if (entity.processId)
            lines << Header::tr("Thread %1 of %2")
                         .arg(entity.osId.value_or(0))
                         .arg(processWords(entity));
        if (const JobRule *rule = scene.capture.jobRuleOf(row.entity()))
            lines << text::jobRuleSentence(*rule, scene.capture) << text::jobRuleReason(*rule);
    }
    if (row.group)
        lines << row.group->detail;
    if (row.object() != ObjectId::None)
        lines << text::objectFacts(scene.capture.objects[row.object()]);
    if (const QString load = loadOf(scene, row); !load.isEmpty()) {
        lines << Header::tr("Load over the whole capture: %1").arg(load);
        if (const std::int64_t count = violationsIn(scene, row))
            lines << Header::tr("Missed deadlines and broken budgets: %1").arg(text::amount(count));
    }
    if (row.lane)
        lines << Header::tr("Drag to move, or drag the lower edge to resize; right-click for more");
    return QStringLiteral("<p style='white-space:pre'><b>%1</b>\n%2</p>")
               .arg(row.title.toHtmlEscaped(), lines.join(u'\n').toHtmlEscaped())
        + fullName;
}

} // namespace cpt
