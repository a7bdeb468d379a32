#include "widgets/timeline/scene.h"

#include "widgets/text/numbers.h"
#include "widgets/text/vocabulary.h"
#include "widgets/timeline/ruler.h"
#include "widgets/tracks/lane_painters.h"

#include <QCoreApplication>

namespace cpt {
namespace {

class ScenePainter {
    Q_DECLARE_TR_FUNCTIONS(ScenePainter)

public:
    ScenePainter(Canvas &canvas, const Scene &scene)
        : m_canvas(canvas),
          m_scene(scene),
          m_theme(scene.theme),
          m_viewport(scene.viewport),
          m_ruler(Ruler::of(scene.viewport, scene.capture.timeBase)),
          m_whole(0, 0, scene.viewport.right(), scene.height),
          m_body(m_whole.adjusted(0, kRulerHeight, 0, 0)),
          m_smallFont(scaledFont(scene.font, 0.88))
    {
    }

    void paint()
    {
        paintBackground();
        for (const Row &row : m_scene.visibleRows()) {
            m_canvas.clipTo(m_scene.laneArea(row) & m_body);
            m_canvas.painter().setFont(m_smallFont);
            const std::optional<double> axisTop = paintLane(row);
            paintBrokenBudgets(row);
            m_canvas.clipTo(m_body);
            paintHeader(m_canvas, m_scene, row, axisTop);
            const double bottom = m_scene.laneArea(row).bottom();
            m_canvas.fill(0, bottom - 1, m_whole.right(), bottom,
                          row.lane ? m_theme.grid : m_theme.border);
        }
        m_canvas.clipTo(m_whole);
        m_canvas.fill(m_viewport.left - 1, 0, m_viewport.left, m_whole.bottom(), m_theme.border);
        paintRuler();
    }

private:
    void paintBackground()
    {
        m_canvas.clipTo(m_whole);
        m_canvas.fill(m_whole, m_theme.canvas);
        m_canvas.fill(0, 0, m_whole.right(), kRulerHeight, m_theme.panel);
        for (const Ruler::Tick &tick : m_ruler.ticks) {
            if (const double x = m_viewport.xOf(tick.time); x >= m_viewport.left)
                m_canvas.fill(x, kRulerHeight, x, m_whole.bottom(), m_theme.grid);
        }
    }

    LaneContext laneContext() const
    {
        return {m_canvas,      m_theme,    m_scene.capture,
                m_scene.frame, m_viewport, m_scene.settings.mode};
    }

    void paintBrokenBudgets(const Row &row)
    {
        if (!row.lane)
            return;
        for (const TimeRange span : m_scene.frame.violations(*row.lane))
            laneContext().underline(span, m_scene.laneArea(row).adjusted(0, 0, 0, -4));
    }

    std::optional<double> paintLane(const Row &row)
    {
        const LaneContext context = laneContext();
        const QRectF area = m_scene.laneArea(row);
        if (row.core() != CoreId::None)
            return paintCoreLane(context, row.core(), area);
        if (row.entity() != EntityId::None)
            return paintEntityLane(context, row.entity(), area);
        if (row.channel() != ChannelId::None)
            return paintChannelLane(context, row.channel(), area);

        m_canvas.fill(area, m_theme.panel);
        if (*row.open)
            m_canvas.label(area.adjusted(8, 0, -8, 0), legendOf(row.section), m_theme.mutedText);
        return std::nullopt;
    }

    /// Explains only the kinds of lane that are in view.
    QString channelLegend() const
    {
        std::set<ChannelKind> kinds;
        for (const Row &row : m_scene.visibleRows()) {
            if (row.channel() != ChannelId::None)
                kinds.insert(m_scene.capture.channels[row.channel()].kind);
        }
        QStringList parts;
        if (kinds.contains(ChannelKind::Stimulus) || kinds.contains(ChannelKind::Transport))
            parts << tr("ticks: packets");
        if (kinds.contains(ChannelKind::Log))
            parts << tr("ticks with text: lines of a log");
        if (kinds.contains(ChannelKind::Mark))
            parts << tr("ticks: marks");
        if (kinds.contains(ChannelKind::Value))
            parts << tr("steps: values");
        if (kinds.contains(ChannelKind::Counter))
            parts << tr("steps: a counter's rate");
        parts.prepend(tr("Hatched: data lost"));
        return parts.join(QStringLiteral(" · "));
    }

    QString legendOf(Section section) const
    {
        if (section == Section::Channels)
            return channelLegend();
        QString states = section == Section::Cores
            ? tr("Colour: who runs · grey: too dense to tell, darker is busier")
            : tr("Solid: running · hollow: ready · line: blocked · ▴ activation · tick: deadline · "
                 "red: late");
        if (m_scene.statistics && !m_scene.statistics->budgets.empty())
            states += QStringLiteral(" · ") + tr("red underline: budget broken");
        if (m_scene.settings.overlay == CounterId::None)
            return states;

        const QString name = text::from(m_scene.capture.counterName(m_scene.settings.overlay));
        QString steps = tr("steps: %1 per slice, from 0 to Top");
        if (m_scene.settings.mode == CounterMode::Rate)
            steps = std::array{
                tr("steps: %1 per second, from 0 to Top"), tr("steps: %1 per tick, from 0 to Top"),
                tr("steps: %1 per packet, from 0 to Top")}[indexOf(m_scene.capture.timeBase)];
        return states + QStringLiteral(" · ") + steps.arg(name);
    }

    void paintRuler()
    {
        QPainter &painter = m_canvas.painter();
        const QRectF corner(8, 0, m_viewport.left - 16, kRulerHeight);
        painter.setFont(m_smallFont);
        m_canvas.label(corner, m_ruler.origin, m_theme.text, Qt::AlignRight);
        if (m_scene.capture.simulated)
            m_canvas.labelIfItFits(
                corner.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(m_ruler.origin), 0),
                text::simulatedLabel(), m_theme.mutedText, Qt::AlignLeft);

        for (const Ruler::Tick &tick : m_ruler.ticks) {
            const double x = m_viewport.xOf(tick.time);
            if (x < m_viewport.left)
                continue;
            m_canvas.fill(x, 7, x, kRulerHeight, m_theme.border);
            m_canvas.labelIfItFits({QPointF(x + 5, 0), QPointF(m_whole.right(), kRulerHeight)},
                                   tick.label, m_theme.mutedText, Qt::AlignLeft);
        }
        m_canvas.fill(0, kRulerHeight - 1, m_whole.right(), kRulerHeight, m_theme.border);
    }

    Canvas &m_canvas;
    const Scene &m_scene;
    const Theme &m_theme;
    const Viewport &m_viewport;
    Ruler m_ruler;
    QRectF m_whole;
    QRectF m_body;
    QFont m_smallFont;
};

} // namespace

void paintScene(Canvas &canvas, const Scene &scene)
{
    ScenePainter(canvas, scene).paint();
}

} // namespace cpt
