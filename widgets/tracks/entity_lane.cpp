#include "widgets/tracks/lane_painters.h"
#include "widgets/tracks/occupancy.h"

namespace cpt {
namespace {

constexpr double kEntityMargin = 4;
constexpr double kOverlaidBarHeight = 8;
constexpr double kNarrowestOutlined = 4;
constexpr double kMarkerSpacing = 48;

class EntityLane {
public:
    EntityLane(const LaneContext &context, EntityId id, const QRectF &bar)
        : m_context(context),
          m_canvas(context.canvas),
          m_theme(context.theme),
          m_id(id),
          m_entity(context.capture.entities[id]),
          m_colour(m_theme.colourOf(m_entity)),
          m_bar(bar),
          m_jobs(context.frame.cells(Lane::jobsOf(id)))
    {
    }

    /// Paints a hollow box where a job is ready or preempted.
    void paintReady()
    {
        const QColor outline = m_theme.tint(m_colour, 0.55);
        const QColor inside = m_theme.tint(m_colour, 0.07);
        for (const Cell &job : m_jobs) {
            if (job.rows > 1)
                continue;
            const QRectF box = m_context.boxOf({activationOf(job), job.span.end}, m_bar);
            if (box.width() < kNarrowestOutlined)
                continue;
            m_canvas.fill(box, outline);
            m_canvas.fill(box.adjusted(1, 1, -1, -1), inside);
        }
    }

    /// Paints a thin line where the entity is blocked.
    void paintWaits()
    {
        for (const Cell &wait : m_context.frame.cells(Lane::waitsOf(m_id))) {
            if (wait.rows > 1)
                continue;
            const QRectF box = m_context.boxOf(wait.span, m_bar);
            if (box.width() < 1)
                continue;
            m_canvas.fill(box, m_theme.canvas);
            m_canvas.fill(box.left(), box.center().y() - 1, box.right(), box.center().y(),
                          m_colour);
        }
    }

    /// Paints running time as a solid bar, paler where it takes only part of a pixel.
    void paintRunning()
    {
        if (paintSlicesByCounter(m_context, Lane::slicesOf(m_id), m_bar))
            return;
        const std::span cells = m_context.frame.cells(Lane::slicesOf(m_id));
        Occupancy occupancy(m_context.viewport);
        std::vector<QRectF> wide;
        for (const Cell &cell : cells) {
            if (!m_context.shows(cell))
                continue;
            const QRectF box = cell.rows == 1 ? m_context.boxOf(cell.span, m_bar) : QRectF();
            if (box.width() >= 1.5)
                wide.push_back(box);
            else
                occupancy.add(cell);
        }
        m_canvas.fillStripes(m_bar, occupancy.stripes({m_theme.canvas.rgb(), m_colour.rgb()}, 0.5));
        for (const QRectF &box : wide)
            m_canvas.fill(box, m_colour);
    }

    /// Paints activations as triangles and deadlines as ticks, if the jobs lie far enough apart.
    void paintMarkers()
    {
        const auto inView = std::count_if(m_jobs.begin(), m_jobs.end(),
                                          [&](const Cell &job) { return m_context.shows(job); });
        if (static_cast<double>(inView) * kMarkerSpacing > m_context.viewport.width)
            return;

        QPainter &painter = m_canvas.painter();
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_theme.mutedText);
        for (const Cell &job : m_jobs) {
            if (job.rows > 1 || job.lead < Duration::zero())
                continue;
            const QPointF tip(m_context.viewport.xOf(activationOf(job)), m_bar.bottom() - 1);
            painter.drawPolygon(QPolygonF({tip, tip + QPointF(3, 4.5), tip + QPointF(-3, 4.5)}));
            if (m_entity.deadline) {
                const double x = m_context.viewport.xOf(activationOf(job) + *m_entity.deadline);
                m_canvas.fill(x, m_bar.top() - 1, x + 1, m_bar.bottom() + 1, m_theme.mutedText);
            }
        }
    }

    /// Paints each overrun as a red underline that is never too short to see.
    void paintOverruns()
    {
        if (!m_entity.deadline)
            return;
        for (const Cell &job : m_jobs) {
            if (Duration(job.high) <= *m_entity.deadline)
                continue;
            // A refused activation is a miss even before its deadline.
            const Time due = job.rows == 1
                ? std::min(activationOf(job) + *m_entity.deadline, job.span.end)
                : job.span.start;
            m_context.underline({due, job.span.end}, m_bar);
        }
    }

private:
    static Time activationOf(const Cell &job)
    {
        return job.span.start - std::max(job.lead, Duration::zero());
    }

    const LaneContext &m_context;
    Canvas &m_canvas;
    const Theme &m_theme;
    EntityId m_id;
    const Entity &m_entity;
    QColor m_colour;
    QRectF m_bar;
    std::span<const Cell> m_jobs;
};

} // namespace

std::optional<Axis> paintEntityLane(const LaneContext &context, const Row &row, const QRectF &area)
{
    const QRgb colour = context.theme.colourOf(context.capture.entities[row.entity()]).rgb();
    CounterId counter = row.plotted(context.settings);
    if (isDerived(counter) && !context.capture.derivedCounter(counter).perEntity)
        counter = CounterId::None;
    const auto paintCounter = [&](const QRectF &band) {
        return paintCounterSteps(context, *row.lane, counter, band,
                                 [&](const Cell *) { return colour; });
    };
    if (row.isCounter())
        return paintCounter(counterBandIn(area));

    QRectF bar =
        area.adjusted(0, row.shrunk ? kEntityMargin - 1 : kEntityMargin + 1, 0, -kEntityMargin);
    if (counter != CounterId::None)
        bar.setTop(bar.bottom() - kOverlaidBarHeight);
    EntityLane lane(context, row.entity(), bar);
    lane.paintReady();
    lane.paintWaits();
    lane.paintRunning();
    const std::optional<Axis> axis =
        paintCounter({QPointF(area.left(), area.top() + 2), bar.topRight()});
    lane.paintMarkers();
    lane.paintOverruns();
    return axis;
}

} // namespace cpt
