#include "widgets/timeline/header.h"

#include "model/analysis/checks/violations.h"
#include "model/core/short_names.h"
#include "model/core/time_sums.h"
#include "model/text/job_rule_words.h"
#include "model/text/numbers.h"
#include "model/text/selection_words.h"
#include "model/text/vocabulary.h"
#include "widgets/timeline/lane_order.h"
#include "widgets/timeline/legend.h"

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
        return share ? text::tableValue({*share}, {.unit = Unit::Share}, scene.capture.timeBase)
                     : text::unknown();
    }
    if (!statistics || !row.lane || !row.lane->holdsSlices())
        return {};
    const Totals &totals = row.core() != CoreId::None ? statistics->cores[row.core()]
                                                      : statistics->entities[row.entity()].totals;
    const std::optional<double> share = statistics->shareOf(totals.busyTime());
    if (!share || scene.capture.timeBase == TimeBase::Order)
        return text::unknown();
    const bool atLeast = statistics->lossy.contains(row.core());
    return text::tableValue({*share, atLeast ? Quality::Ambiguous : Quality::Exact},
                            {.unit = Unit::Share}, scene.capture.timeBase);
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
          m_free(scene.headerArea(row).adjusted(row.depth * kIndent + kArrowWidth, 0, -kRightMargin,
                                                -1))
    {
    }

    void paint(std::optional<Axis> axis)
    {
        paintBackground();
        m_painter.setFont(scaledFont(m_scene.font, 0.85));
        if (m_row.isCounter()) {
            paintCounter(axis);
        } else if (m_row.group) {
            paintGroup();
        } else {
            if (!m_row.shrunk)
                paintColumns(axis);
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
        const bool highlighted = m_row.entity() != EntityId::None
            && m_row.entity() == m_scene.highlighted && !m_row.isCounter();
        m_background = m_row.isHeading() ? m_theme.panel : m_theme.canvas;
        if (m_row.lane && m_row.lane == m_scene.pointer.dragged)
            m_background = m_theme.tint(m_theme.accent, 0.3);
        else if (!m_row.isHeading() && (highlighted || current))
            m_background = m_theme.tint(m_theme.accent, 0.13);
        const QRectF area = m_scene.headerArea(m_row);
        m_canvas.fill(area, m_background);
        if (current)
            m_canvas.fill(0, area.top(), 3, area.bottom(), m_theme.accent);
    }

    QRectF column(double width, const QString &heading, const QString &value)
    {
        const QRectF area(m_free.right() - width, m_free.top(), width, m_free.height());
        const QString &shown = m_row.isHeading() ? heading : value;
        if (!shown.isEmpty() && (!m_row.isHeading() || *m_row.open))
            m_canvas.label(area, shown, m_theme.mutedText, Qt::AlignRight);
        m_free.setRight(area.left());
        return area;
    }

    /// Labels the axis's top and bottom. An overlay's or channel's bottom is left out if it is 0.
    void paintAxis(const QRectF &area, CounterId counter, Axis axis)
    {
        const auto write = [&](const QRectF &place, double value) {
            m_canvas.label(place, axisValue(m_scene.capture, counter, value), m_theme.mutedText,
                           Qt::AlignRight);
        };
        if (axis.low == 0 && !m_row.isCounter()) {
            write(area, axis.high);
            return;
        }
        write(area.adjusted(0, 0, 0, -area.height() / 2), axis.high);
        write(area.adjusted(0, area.height() / 2, 0, 0), axis.low);
    }

    template <typename Test>
    bool anyLaneInView(Test test) const
    {
        const RowRefs rows = m_scene.visibleRows();
        return std::any_of(rows.begin(), rows.end(), [&](const Row &row) {
            return row.lane && row.section == m_row.section && test(row);
        });
    }

    void paintColumns(std::optional<Axis> axis)
    {
        const Capture &capture = m_scene.capture;
        const auto hasLevel = [&](const Row &row) {
            return row.channelIn(capture) && row.channelIn(capture)->hasLevel();
        };
        if (m_row.section == Section::Raised)
            return;
        if (m_row.section == Section::Objects)
            return paintObjectColumns(axis);
        const bool hasAxis = m_row.section == Section::Channels
            ? axis || (!m_row.lane && anyLaneInView(hasLevel))
            : m_scene.settings.overlay != CounterId::None;
        if (hasAxis) {
            const QRectF area = column(kAxisWidth, Header::tr("Axis"), {});
            if (axis)
                paintAxis(area, m_row.plotted(m_scene.settings), *axis);
        }
        if (m_row.section == Section::Channels)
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
        if (m_scene.settings.overlay != CounterId::None)
            column(kAxisWidth, {}, {});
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
    void paintObjectColumns(std::optional<Axis> axis)
    {
        const QRectF area = column(kAxisWidth, Header::tr("Axis"), {});
        if (axis)
            paintAxis(area, CounterId::None, *axis);
        const QString kind = m_row.lane
            ? text::kindName(m_scene.capture.objects[m_row.object()].kind)
            : text::heading({"kind"}).title;
        const double width = m_painter.fontMetrics().horizontalAdvance(kind) + kRightMargin;
        if (QFontMetrics(m_scene.font).horizontalAdvance(m_row.title) + width < m_free.width())
            column(width, kind, kind);
    }

    void paintCounter(std::optional<Axis> axis)
    {
        const QRectF area = column(kAxisWidth, {}, axis ? QString() : text::unknown());
        if (axis)
            paintAxis(area, m_row.counter, *axis);
        const CounterStyle style = m_scene.settings.styleOf(m_row.counter);
        const std::array patterns{QStringLiteral("%1"), Header::tr("%1, shared axis"),
                                  Header::tr("%1, fixed axis")};
        const double half = m_free.height() / 2;
        m_canvas.label(
            m_free.adjusted(0, half, 0, -2),
            patterns[indexOf(style.axis)].arg(modeWords(style.mode, m_scene.capture.timeBase)),
            m_theme.mutedText);
        m_painter.setFont(m_scene.font);
        m_canvas.label(m_free.adjusted(0, 3, 0, -half), m_row.title, m_theme.text);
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
        const bool open = !m_row.shrunk && *m_row.open;
        const QPointF wing = open ? QPointF(3.5, 0) : QPointF(0, 3.5);
        const QPointF point = open ? QPointF(0, 1.75) : QPointF(1.75, 0);
        m_painter.setPen(QPen(m_theme.mutedText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolyline(
            QPolygonF({centre - wing - point, centre + point, centre + wing - point}));
    }

    void paintChip()
    {
        if (m_row.entity() == EntityId::None)
            return;
        const Entity &entity = m_scene.capture.entities[m_row.entity()];
        const QRectF chip(m_free.left(), m_free.center().y() - kChipSize / 2, kChipSize, kChipSize);
        const double radius = entity.kind == EntityKind::Isr ? kChipSize / 2 : 2;
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_theme.colourOf(entity));
        m_painter.drawRoundedRect(chip, radius, radius);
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

void paintHeader(Canvas &canvas, const Scene &scene, const Row &row, std::optional<Axis> axis)
{
    HeaderPainter(canvas, scene, row).paint(axis);
}

QRectF areaOf(HeaderButton button, const Scene &scene, const Row &row)
{
    const QRectF header = scene.headerArea(row);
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
    if (row.entity() != EntityId::None && !row.isCounter()) {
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
    if (const QString load = loadOf(scene, row); !load.isEmpty() && !row.isCounter()) {
        lines << Header::tr("Load over the whole capture: %1").arg(load);
        if (const std::int64_t count = violationsIn(scene, row))
            lines << Header::tr("Missed deadlines and broken budgets: %1").arg(text::amount(count));
    }
    if (const CounterId counter = row.plotted(scene.settings); counter != CounterId::None)
        lines << Header::tr("Axis: %1, %2")
                     .arg(text::from(scene.capture.counterName(counter)),
                          modeWords(scene.settings.styleOf(counter).mode, scene.capture.timeBase));
    if (row.lane)
        lines << Header::tr("Drag to move; right-click for more");
    return QStringLiteral("<p style='white-space:pre'><b>%1</b>\n%2</p>")
               .arg(row.title.toHtmlEscaped(), lines.join(u'\n').toHtmlEscaped())
        + fullName;
}

} // namespace cpt
