#include "widgets/timeline/scene.h"

#include "model/text/vocabulary.h"
#include "widgets/causes/trail_painter.h"
#include "widgets/timeline/header.h"
#include "widgets/timeline/legend.h"
#include "widgets/timeline/ruler.h"
#include "widgets/tracks/lane_painters.h"

namespace cpt {
namespace {

class ScenePainter {
public:
    ScenePainter(Canvas &canvas, const Scene &scene, const RulerTags &tags)
        : m_canvas(canvas),
          m_scene(scene),
          m_tags(tags),
          m_theme(scene.theme),
          m_viewport(scene.viewport),
          m_ruler(Ruler::of(scene.viewport, scene.capture.timeScale())),
          m_whole(0, 0, scene.viewport.right(), scene.height),
          m_smallFont(scaledFont(scene.font, 0.88)),
          m_rows(scene.visibleRows()),
          m_scales(scene.capture, scene.settings, scene.frame, m_rows, scene.viewport.visible),
          m_context{canvas,     m_theme,        scene.capture, scene.frame,
                    m_viewport, scene.settings, m_scales}
    {
    }

    void paint()
    {
        m_canvas.clipTo(m_whole);
        m_canvas.fill(0, 0, m_whole.right(), kRulerHeight, m_theme.panel);
        // An image's background is painted row by row, so that each lane is drawn on cached pixels.
        const bool isImage = m_canvas.painter().device()->devType() == QInternal::Image;
        for (const Row &row : m_rows) {
            paintBackgroundTo(isImage ? m_scene.laneArea(row).bottom() : m_whole.bottom());
            paintRow(row);
        }
        paintBackgroundTo(m_whole.bottom());
        paintTrailLine(m_canvas, m_scene);
        m_canvas.clipTo(m_whole);
        m_canvas.fill(m_viewport.left - 1, 0, m_viewport.left, m_whole.bottom(), m_theme.border);
        if (const int frozen = m_scene.frozenHeight())
            paintRule(kRulerHeight + frozen, m_theme.tint(m_theme.mutedText, 0.6));
        paintRuler();
        if (m_scene.pointer.dropY)
            paintRule(*m_scene.pointer.dropY + 1, m_theme.accent);
    }

private:
    /// Paints the background down to `bottom`, starting where the last call stopped.
    void paintBackgroundTo(double bottom)
    {
        if (bottom <= m_background)
            return;
        const double top = std::exchange(m_background, bottom);
        m_canvas.clipTo(m_whole);
        m_canvas.fill(0, top, m_whole.right(), bottom, m_theme.canvas);
        for (const Ruler::Tick &tick : m_ruler.ticks) {
            if (const double x = m_viewport.xOf(tick.time); x >= m_viewport.left)
                m_canvas.fill(x, top, x, bottom, m_theme.grid);
        }
    }

    void paintRule(double bottom, QColor colour)
    {
        m_canvas.fill(0, bottom - 2, m_whole.right(), bottom, colour);
    }

    void paintRow(const Row &row)
    {
        const QRectF area = m_scene.laneArea(row);
        const QRectF clip = m_scene.clipOf(row);
        m_canvas.clipTo(area & clip);
        m_canvas.painter().setFont(m_smallFont);
        LaneAxes axes;
        if (row.lane) {
            axes = paintLane(row, area);
        } else if (row.group) {
            paintGroupLane(m_context, row, area);
        } else {
            m_canvas.fill(area, m_theme.panel);
            if (row.section == Section::Raised)
                paintTrailStrip(m_canvas, m_scene, area);
            else
                paintLegend(m_canvas, m_scene, m_scales, row);
        }
        m_canvas.clipTo(clip);
        paintHeader(m_canvas, m_scene, m_scales, row, axes);
        m_canvas.fill(0, area.bottom() - 1, m_whole.right(), area.bottom(),
                      row.isHeading() || !row.counters.empty() ? m_theme.border : m_theme.grid);
    }

    LaneAxes paintLane(const Row &row, const QRectF &area)
    {
        if (row.channel() != ChannelId::None)
            return {paintChannelLane(m_context, row.channel(), area)};
        LaneAxes axes;
        for (std::size_t index = 0; index < row.counters.size(); ++index)
            axes.push_back(paintCounterBand(m_context, row, index, area));
        if (row.object() != ObjectId::None)
            axes.push_back(paintObjectLane(m_context, row, area));
        else if (row.core() != CoreId::None)
            paintCoreLane(m_context, row, area);
        else if (row.entity() != EntityId::None)
            paintEntityLane(m_context, row, area);
        else
            paintSpanLane(m_context, *row.lane, area);
        paintJobBefore(m_canvas, m_scene, row);

        for (const TimeRange loss : m_scene.frame.losses(*row.lane))
            m_canvas.hatch(m_context.boxOf(loss, area.adjusted(0, 2, 0, -2)), m_theme.doubt);
        for (const TimeRange span : m_scene.frame.violations(*row.lane))
            m_context.underline(span, area.adjusted(0, 0, 0, -4));
        return axes;
    }

    bool isCovered(double left, const QString &label) const
    {
        return std::ranges::any_of(m_tags, [&](const QRectF &tag) {
            return tag.right() >= left
                && tag.left() <= left + m_canvas.painter().fontMetrics().horizontalAdvance(label);
        });
    }

    void paintRuler()
    {
        QPainter &painter = m_canvas.painter();
        const QRectF corner(8, 0, m_viewport.left - 16, kRulerHeight);
        painter.setFont(m_smallFont);
        m_canvas.label(corner, m_ruler.caption, m_theme.mutedText, Qt::AlignRight);
        if (m_scene.capture.simulated)
            m_canvas.labelIfItFits(
                corner.adjusted(0, 0, -painter.fontMetrics().horizontalAdvance(m_ruler.caption), 0),
                text::simulatedLabel(), m_theme.mutedText, Qt::AlignLeft);

        for (const Ruler::Tick &tick : m_ruler.ticks) {
            const double x = m_viewport.xOf(tick.time);
            if (x < m_viewport.left)
                continue;
            m_canvas.fill(x, 7, x, kRulerHeight, m_theme.border);
            if (isCovered(x + 5, tick.label))
                continue;
            m_canvas.labelIfItFits({QPointF(x + 5, 0), QPointF(m_whole.right(), kRulerHeight)},
                                   tick.label, m_theme.mutedText, Qt::AlignLeft);
        }
        m_canvas.fill(0, kRulerHeight - 1, m_whole.right(), kRulerHeight, m_theme.border);
    }

    Canvas &m_canvas;
    const Scene &m_scene;
    const RulerTags &m_tags;
    const Theme &m_theme;
    const Viewport &m_viewport;
    Ruler m_ruler;
    QRectF m_whole;
    QFont m_smallFont;
    RowRefs m_rows;
    CounterScales m_scales;
    LaneContext m_context;
    double m_background = kRulerHeight; ///< The y down to which the background is painted.
};

} // namespace

int Scene::frozenHeight() const
{
    const int most = (height - kRulerHeight) * 2 / 3;
    const auto end = std::partition_point(rows.begin(), rows.end(), [&](const Row &row) {
        return row.pinned && row.bottom() <= most;
    });
    return end == rows.begin() ? 0 : std::prev(end)->bottom();
}

RowRefs Scene::visibleRows(int margin) const
{
    const int frozen = frozenHeight();
    const std::span still = rowsBetween(rows, 0, frozen);
    const std::span moving = rowsBetween(rows, frozen + std::max(scroll - margin, 0),
                                         scroll + height - kRulerHeight + margin);
    RowRefs visible(still.begin(), still.end());
    if (const Row *heading = stuckHeading(); heading && (moving.empty() || heading < moving.data()))
        visible.emplace_back(*heading);
    visible.insert(visible.end(), moving.begin(), moving.end());
    return visible;
}

const Row *Scene::stuckHeading() const
{
    if (scroll == 0)
        return nullptr;
    const int top = frozenHeight() + scroll;
    const std::span first = rowsBetween(rows, top + kHeadingHeight, top + kHeadingHeight + 1);
    if (first.empty() || !first.front().heading)
        return nullptr;
    const Row &heading = rows[*first.front().heading];
    return heading.top < top ? &heading : nullptr;
}

const Row *Scene::rowAt(double y) const
{
    if (const Row *heading = stuckHeading();
        heading && y >= topOf(*heading) && y < topOf(*heading) + heading->height)
        return heading;
    int top = static_cast<int>(y) - kRulerHeight;
    top += top < frozenHeight() ? 0 : scroll;
    const std::span found = rowsBetween(rows, top, top + 1);
    return y < kRulerHeight || found.empty() ? nullptr : &found.front();
}

QRectF Scene::clipOf(const Row &row) const
{
    const int frozen = frozenHeight();
    const Row *heading = stuckHeading();
    const int covered = frozen + (heading && heading != &row ? heading->height : 0);
    return {QPointF(0, kRulerHeight + (row.top < frozen ? 0 : covered)),
            QPointF(viewport.right(), height)};
}

void paintScene(Canvas &canvas, const Scene &scene, const RulerTags &tags)
{
    ScenePainter(canvas, scene, tags).paint();
}

} // namespace cpt
