#include "widgets/causes/trail_painter.h"

#include "model/core/short_names.h"
#include "model/text/numbers.h"
#include "widgets/tracks/counter_words.h"
#include "widgets/tracks/lane_painters.h"

#include <QCoreApplication>
#include <QPainterPath>

namespace cpt {
namespace {

/// The line does not turn aside for a leg of fewer pixels than this, such as a tick.
constexpr double kNarrowestLeg = 3;

struct TrailPainter {
    Q_DECLARE_TR_FUNCTIONS(TrailPainter)
};

} // namespace

void paintTrailStrip(Canvas &canvas, const Scene &scene, const QRectF &area)
{
    if (!scene.trail)
        return;
    const Viewport &plot = scene.viewport;
    const Theme &theme = scene.theme;
    for (const Trail::Leg &leg : scene.trail->legs) {
        if (!plot.visible.overlaps(leg.span))
            continue;
        const QRectF box(QPointF(plot.xOf(leg.span.start), area.top() + 3),
                         QPointF(plot.xOf(leg.span.end), area.bottom() - 3));
        if (leg.entity == EntityId::None) {
            canvas.hatch(box, theme.doubt);
            continue;
        }
        const Entity &entity = scene.capture.entities[leg.entity];
        const QColor colour =
            leg.isRunning ? theme.colourOf(entity) : theme.tint(theme.colourOf(entity), 0.25);
        canvas.fill(box, colour);
        if (box.width() > 8 * kNarrowestLeg) {
            const QString name = text::from(shortName(entity));
            canvas.labelIfItFits(box & area,
                                 leg.isRunning ? name : TrailPainter::tr("%1, waiting").arg(name),
                                 Theme::inkOn(colour));
        }
    }
    if (const std::optional<Time> due = scene.trail->due; due && *due < scene.trail->span.end) {
        const double x = plot.xOf(*due);
        canvas.fill(x - 1, area.top(), x + 1, area.bottom(), theme.violation);
        canvas.fill(x, area.top(), plot.xOf(scene.trail->span.end), area.top() + 2,
                    theme.violation);
    }
}

void paintTrailLine(Canvas &canvas, const Scene &scene)
{
    const Viewport &plot = scene.viewport;
    if (!scene.trail || !plot.visible.overlaps(scene.trail->span))
        return;
    std::map<EntityId, double> heights;
    for (const Row &row : scene.rows) {
        if (row.entity() != EntityId::None)
            heights.try_emplace(row.entity(),
                                std::max(barOf(row, scene.laneArea(row)).top(),
                                         row.pinned ? 0 : scene.clipOf(row).top() - 2));
    }

    QPainterPath running;
    QPainterPath waiting;
    std::optional<QPointF> reached;
    for (const Trail::Leg &leg : scene.trail->legs) {
        const double right = plot.xOf(leg.span.end);
        if (right - plot.xOf(leg.span.start) < kNarrowestLeg)
            continue;
        const auto y = heights.find(leg.entity);
        if (y == heights.end()) {
            reached.reset();
            continue;
        }
        const QPointF from(reached ? reached->x() : plot.xOf(leg.span.start), y->second);
        if (reached && reached->y() != from.y()) {
            running.moveTo(*reached);
            running.lineTo(from);
        }
        reached = {right, from.y()};
        QPainterPath &line = leg.isRunning ? running : waiting;
        line.moveTo(from);
        line.lineTo(*reached);
    }

    const Row *heading = scene.stuckHeading();
    const double top = kRulerHeight + (heading && scene.frozenHeight() == 0 ? heading->height : 0);
    canvas.clipTo({plot.left, top, plot.width, scene.height - top});
    QPainter &painter = canvas.painter();
    painter.strokePath(running, QPen(scene.theme.text, 1.5, Qt::SolidLine, Qt::SquareCap));
    painter.strokePath(waiting, QPen(scene.theme.text, 1.5, Qt::DotLine, Qt::FlatCap));
}

void paintJobBefore(Canvas &canvas, const Scene &scene, const Row &row)
{
    if (!scene.trail || !scene.trail->jobBefore
        || !scene.viewport.visible.overlaps(scene.trail->span))
        return;
    const Job &job = *scene.trail->jobBefore;
    if (row.entity() != job.entity || job.span.end > scene.viewport.visible.start)
        return;
    for (std::size_t index = 0; index < row.counters.size(); ++index) {
        const CounterId counter = row.counters[index];
        const std::optional<Measured> found = scene.capture.valueOf(counter, job.counts, job.cet);
        if (!found || scene.settings.styleOf(counter).mode != CounterMode::PerJob)
            continue;
        const QString words = TrailPainter::tr("◂ job before: %1")
                                  .arg(stepWords(scene.capture, counter,
                                                 {{}, found->value, found->value, found->quality}));
        const QRectF band = row.bandIn(scene.laneArea(row), index);
        const QRectF plate({band.left(), band.top() + 6},
                           canvas.painter().fontMetrics().size(Qt::TextSingleLine, words)
                               + QSizeF(8, 0));
        canvas.fill(plate, scene.theme.canvas);
        canvas.labelIfItFits(plate, words, scene.theme.text);
    }
}

} // namespace cpt
