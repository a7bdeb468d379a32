#include "widgets/navigation/wakeup_arrows.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace cpt {
namespace {

/// With more than this many entities, only those whose lanes are in view are read.
constexpr std::size_t kMostWatched = 128;

/// Holds the y position of each lane of slices, including lanes that are scrolled out of view.
class LaneHeights {
public:
    explicit LaneHeights(const Scene &scene)
    {
        constexpr double aboveBottom = 9;
        for (const Row &row : scene.rows) {
            if (!row.lane || !row.lane->holdsSlices())
                continue;
            const double y = scene.laneArea(row).bottom() - aboveBottom;
            // An arrow to a lane that has scrolled under the pinned lanes stops at their edge.
            const double edge = scene.clipOf(row).top();
            m_lanes.try_emplace(*row.lane, edge > kRulerHeight ? std::max(y, edge) : y);
        }
    }

    /// Returns the y of the middle of the bar in the entity's lane, or else in its core's lane.
    std::optional<double> of(EntityId entity, const std::optional<Slice> &slice) const
    {
        auto lane = m_lanes.find(Lane::slicesOf(entity));
        if (lane == m_lanes.end() && slice)
            lane = m_lanes.find(Lane::slicesOn(slice->core));
        if (lane == m_lanes.end())
            return std::nullopt;
        return lane->second;
    }

private:
    std::map<Lane, double> m_lanes;
};

void drawArrow(QPainter &painter, QPointF from, QPointF to, const QPen &pen, QColor halo)
{
    constexpr double head = 7;
    // The arrow leaves vertically, so that its foot marks the instant, and arrives from the left.
    const double swing = std::clamp(std::abs(to.y() - from.y()) / 2, 12.0, 24.0);
    const QPointF neck = to - QPointF(head, 0);
    QPainterPath curve(from);
    curve.cubicTo({from.x(), from.y() == to.y() ? to.y() - swing : (from.y() + 2 * to.y()) / 3},
                  {std::min(neck.x() - swing, (from.x() + neck.x()) / 2), to.y()}, neck);

    painter.strokePath(curve, QPen(halo, pen.widthF() + 2));
    painter.strokePath(curve, pen);
    painter.setPen(QPen(halo, 0.8));
    painter.setBrush(pen.color());
    painter.drawEllipse(from, 3, 3);
    painter.drawPolygon(QPolygonF({to, neck + QPointF(-1, -4), neck + QPointF(-1, 4)}));
}

} // namespace

WakeupArrows::WakeupArrows(Queries &queries, Selection &selection, TimelineView &view)
    : QObject(&view), m_queries(queries), m_selection(selection), m_view(view)
{
    connect(&selection, &Selection::itemChanged, this, &WakeupArrows::followSelection);
    connect(&view, &TimelineView::frameArrived, this, &WakeupArrows::followView);
    connect(&view, &TimelineView::captureChanged, this, [this] {
        m_inView.clear();
        followSelection();
    });
}

void WakeupArrows::setShowingAll(bool showing)
{
    m_showingAll = showing;
    m_crowded = false;
    m_queries.cancel({this, InView});
    m_inView.clear();
    m_view.viewport()->update();
    followView();
}

std::vector<EntityId> WakeupArrows::watched() const
{
    const Scene scene = m_view.scene();
    std::vector<EntityId> entities;
    if (scene.capture.entities.size() <= kMostWatched) {
        entities = scene.capture.entities.ids();
    } else {
        for (const Row &row : scene.visibleRows())
            entities.push_back(row.entity());
    }
    std::erase_if(entities, [&](EntityId id) {
        return id == EntityId::None || scene.capture.entities[id].kind == EntityKind::Runnable;
    });
    return entities;
}

void WakeupArrows::followSelection()
{
    m_ofSelection.clear();
    m_queries.ask(
        {this, OfSelection},
        [item = m_selection.item(), others = watched()](ConfiguredStore &store) {
            return wakeupsAround(store, item, others);
        },
        [this](std::vector<Wakeup> wakeups) {
            m_ofSelection = std::move(wakeups);
            m_view.viewport()->update();
        });
}

void WakeupArrows::followView()
{
    if (!m_showingAll)
        return;
    m_queries.ask(
        {this, InView, Queries::Pace::Steady},
        [woken = watched(), range = padded(m_view.visibleRange(), 0.25)](ConfiguredStore &store) {
            return wakeupsIn(store, woken, range);
        },
        [this](std::optional<std::vector<Wakeup>> wakeups) {
            if (std::exchange(m_crowded, !wakeups) != !wakeups)
                emit m_view.message(wakeups ? QString() : tr("Zoom in to see all wake-ups."));
            m_inView = std::move(wakeups).value_or(std::vector<Wakeup>());
            m_view.viewport()->update();
        });
}

void WakeupArrows::paint(QPainter &painter, const Scene &scene) const
{
    if (m_inView.empty() && m_ofSelection.empty())
        return;
    const Viewport &plot = scene.viewport;
    const LaneHeights heights(scene);
    QColor halo = scene.theme.canvas;
    halo.setAlphaF(0.7F);
    const auto draw = [&](const Wakeup &wakeup, const QPen &pen) {
        const std::optional<double> from = heights.of(wakeup.waker, wakeup.from);
        const std::optional<double> to = heights.of(wakeup.woken, wakeup.to);
        const Time runs = wakeup.to ? wakeup.to->span.start : wakeup.time;
        if (from && to && plot.visible.overlaps({wakeup.time, runs}))
            drawArrow(painter, {plot.xOf(wakeup.time), *from}, {plot.xOf(runs), *to}, pen, halo);
    };

    painter.save();
    painter.setClipRect(QRectF(plot.left, kRulerHeight, plot.width, scene.height));
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Wakeup &wakeup : m_inView)
        draw(wakeup, QPen(scene.theme.mutedText, 1));
    for (const Wakeup &wakeup : m_ofSelection)
        draw(wakeup, QPen(scene.theme.text, 1.5));
    painter.restore();
}

} // namespace cpt
