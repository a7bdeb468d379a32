#include "model/analysis/violations.h"
#include "widgets/text/numbers.h"
#include "widgets/timeline/scene.h"

#include <QCoreApplication>

namespace cpt {
namespace {

constexpr double kArrowWidth = 20;
constexpr double kIndent = 14;
constexpr double kChipSize = 9;
constexpr double kPriorityWidth = 30;
constexpr double kLoadWidth = 50;
constexpr double kAxisWidth = 48;

class HeaderPainter {
    Q_DECLARE_TR_FUNCTIONS(HeaderPainter)

public:
    HeaderPainter(Canvas &canvas, const Scene &scene, const Row &row)
        : m_canvas(canvas),
          m_scene(scene),
          m_theme(scene.theme),
          m_row(row),
          m_free(scene.headerArea(row).adjusted(0, 0, -8, 0))
    {
    }

    void paint(std::optional<double> axisTop)
    {
        const bool highlighted =
            m_row.entity() != EntityId::None && m_row.entity() == m_scene.highlighted;
        if (highlighted || !m_row.lane)
            m_canvas.fill(m_scene.headerArea(m_row),
                          highlighted ? m_theme.tint(m_theme.accent, 0.13) : m_theme.panel);

        m_canvas.painter().setFont(scaledFont(m_scene.font, 0.85));
        paintColumns(axisTop);
        paintMissBadge();
        paintArrow();
        paintChip();
        m_canvas.painter().setFont(m_row.lane ? m_scene.font
                                              : scaledFont(m_scene.font, 0.92, QFont::DemiBold));
        m_canvas.label(m_free, m_row.title, m_theme.text);
    }

private:
    void column(double width, const QString &heading, const QString &value)
    {
        const QRectF area(m_free.right() - width, m_free.top(), width, m_free.height());
        const QString &shown = m_row.lane ? value : heading;
        if (!shown.isEmpty() && (m_row.lane || *m_row.open))
            m_canvas.label(area, shown, m_theme.mutedText, Qt::AlignRight);
        m_free.setRight(area.left());
    }

    void paintColumns(std::optional<double> axisTop)
    {
        const auto &channels = m_scene.capture.channels;
        const bool hasAxis = m_row.section == Section::Channels
            ? axisTop || (!m_row.lane && std::any_of(channels.begin(), channels.end(), isValue))
            : m_scene.settings.overlay != CounterId::None;
        if (hasAxis)
            column(kAxisWidth, tr("Top"), axisTop ? text::brief(*axisTop) : QString());
        if (m_row.section == Section::Channels)
            return;

        column(kLoadWidth, tr("Load"), load());
        const auto &entities = m_scene.capture.entities;
        if (m_row.section == Section::Tasks && m_row.depth == 0) {
            const auto priority = m_row.lane ? entities[m_row.entity()].priority : std::nullopt;
            if (priority
                || (!m_row.lane && std::any_of(entities.begin(), entities.end(), isRanked)))
                column(kPriorityWidth, tr("Prio"), QString::number(priority.value_or(0)));
        }
    }

    static bool isValue(const Channel &channel) { return channel.hasLevel(); }
    static bool isRanked(const Entity &entity) { return entity.priority.has_value(); }

    QString load() const
    {
        const Statistics *statistics = m_scene.statistics;
        if (!statistics || !m_row.lane)
            return {};
        const Totals &totals = m_row.core() != CoreId::None
            ? statistics->cores[m_row.core()]
            : statistics->entities[m_row.entity()].totals;
        const std::optional<double> share = statistics->shareOf(totals.busyTime());
        if (!share || m_scene.capture.timeBase == TimeBase::Order)
            return text::unknown();
        const bool atLeast = statistics->lossy.contains(m_row.core());
        return text::figure({*share, atLeast ? Quality::Ambiguous : Quality::Exact},
                            {.unit = Unit::Share}, m_scene.capture.timeBase);
    }

    void paintMissBadge()
    {
        if (!m_scene.statistics || !m_row.lane)
            return;
        std::int64_t misses = violationCount(*m_scene.statistics, *m_row.lane);
        if (m_row.entity() != EntityId::None)
            misses += m_scene.statistics->entities[m_row.entity()].misses.value_or(0);
        if (misses == 0)
            return;

        QPainter &painter = m_canvas.painter();
        const QString number = text::brief(static_cast<double>(misses));
        const double width = painter.fontMetrics().horizontalAdvance(number) + 10;
        const QRectF badge(m_free.right() - width, m_free.center().y() - 8, width, 16);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.violation);
        painter.drawRoundedRect(badge, 8, 8);
        m_canvas.labelIfItFits(badge, number, Theme::inkOn(m_theme.violation));
        m_free.setRight(badge.left() - 3);
    }

    void paintArrow()
    {
        m_free.setLeft(m_row.depth * kIndent + kArrowWidth);
        if (!m_row.open)
            return;
        const QPointF centre(kArrowWidth / 2, m_free.center().y());
        const QPointF wing = *m_row.open ? QPointF(3.5, 0) : QPointF(0, 3.5);
        const QPointF point = *m_row.open ? QPointF(0, 1.75) : QPointF(1.75, 0);
        QPainter &painter = m_canvas.painter();
        painter.setPen(QPen(m_theme.mutedText, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(
            QPolygonF({centre - wing - point, centre + point, centre + wing - point}));
    }

    void paintChip()
    {
        if (m_row.entity() == EntityId::None)
            return;
        const Entity &entity = m_scene.capture.entities[m_row.entity()];
        const QRectF chip(m_free.left(), m_free.center().y() - kChipSize / 2, kChipSize, kChipSize);
        const double radius = entity.kind == EntityKind::Isr ? kChipSize / 2 : 2;
        QPainter &painter = m_canvas.painter();
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.colourOf(entity));
        painter.drawRoundedRect(chip, radius, radius);
        m_free.setLeft(chip.right() + 6);
    }

    Canvas &m_canvas;
    const Scene &m_scene;
    const Theme &m_theme;
    const Row &m_row;
    QRectF m_free; ///< what is left for the name
};

} // namespace

void paintHeader(Canvas &canvas, const Scene &scene, const Row &row, std::optional<double> axisTop)
{
    HeaderPainter(canvas, scene, row).paint(axisTop);
}

bool isOnFoldArrow(const Row &row, double x)
{
    return row.open && (!row.lane || x < kArrowWidth);
}

} // namespace cpt
