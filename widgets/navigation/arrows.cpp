#include "widgets/navigation/arrows.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"

#include <QPainter>
#include <QPainterPath>

#include <map>

namespace cpt {
namespace {

/// With more than this many entities, only those whose lanes are in view are read. The same goes
/// for objects, except that the busy ones are always read.
constexpr std::size_t kMostWatched = 128;

/// More flows than this are not labelled with their objects.
constexpr std::size_t kMostLabelledFlows = 6;

/// Holds the y position of each lane, including lanes that are scrolled out of view.
class LaneHeights {
public:
    explicit LaneHeights(const Scene &scene)
    {
        constexpr double aboveBottom = 12;
        for (const Row &row : scene.rows) {
            if (!row.lane)
                continue;
            const double y = scene.laneArea(row).bottom() - aboveBottom;
            // An arrow to a lane that has scrolled under the pinned lanes stops at their edge.
            const double edge = scene.clipOf(row).top();
            m_lanes.try_emplace(*row.lane, edge > kRulerHeight ? std::max(y, edge) : y);
        }
    }

    /// Returns the y of the middle of the bar in the entity's lane, or else in `standIn`.
    std::optional<double> of(EntityId entity, Lane standIn) const
    {
        auto lane = m_lanes.find(Lane::slicesOf(entity));
        if (lane == m_lanes.end())
            lane = m_lanes.find(standIn);
        if (lane == m_lanes.end())
            return std::nullopt;
        return lane->second;
    }

private:
    std::map<Lane, double> m_lanes;
};

class ArrowPainter {
public:
    ArrowPainter(QPainter &painter, const Scene &scene)
        : m_painter(painter), m_scene(scene), m_heights(scene), m_halo(scene.theme.canvas)
    {
        m_halo.setAlphaF(0.7F);
    }

    /// A wake-up that a flow caused would only repeat the flow's arrow.
    void paintWakeups(const Arrows::Found &found, const QPen &pen)
    {
        const auto coreOf = [](const std::optional<Slice> &slice) {
            return Lane::slicesOn(slice ? slice->core : CoreId::None);
        };
        for (const Wakeup &wakeup : found.wakeups) {
            const auto caused = [&](const Flow &flow) {
                return flow.sender == wakeup.waker && flow.receiver == wakeup.woken
                    && flow.span.start <= wakeup.time && wakeup.time <= flow.span.end;
            };
            if (std::ranges::none_of(found.flows, caused))
                draw({wakeup.time, wakeup.to ? wakeup.to->span.start : wakeup.time},
                     m_heights.of(wakeup.waker, coreOf(wakeup.from)),
                     m_heights.of(wakeup.woken, coreOf(wakeup.to)), pen);
        }
    }

    void paintFlows(const Arrows::Found &found, const QPen &pen, bool labelled)
    {
        std::set<ObjectId> named;
        for (const Flow &flow : found.flows) {
            const Lane own = Lane::eventsOf(flow.object);
            const std::optional<QPointF> middle = draw(flow.span, m_heights.of(flow.sender, own),
                                                       m_heights.of(flow.receiver, own), pen);
            if (middle && labelled && named.insert(flow.object).second)
                label(*middle, text::from(m_scene.capture.objects[flow.object].name), pen.color());
        }
    }

private:
    /// Returns the middle of the arrow, or nothing if it cannot be seen.
    std::optional<QPointF> draw(TimeRange span, std::optional<double> fromY,
                                std::optional<double> toY, const QPen &pen)
    {
        constexpr double head = 7;
        const Viewport &plot = m_scene.viewport;
        if (!fromY || !toY || !plot.visible.overlaps(span))
            return std::nullopt;
        const QPointF from(plot.xOf(span.start), *fromY);
        const QPointF to(plot.xOf(span.end), *toY);
        // The arrow leaves vertically, so that its foot marks the instant, and arrives from the
        // left.
        const double swing = std::clamp(std::abs(to.y() - from.y()) / 2, 12.0, 24.0);
        const QPointF neck = to - QPointF(head, 0);
        QPainterPath curve(from);
        curve.cubicTo({from.x(), from.y() == to.y() ? to.y() - swing : (from.y() + 2 * to.y()) / 3},
                      {std::min(neck.x() - swing, (from.x() + neck.x()) / 2), to.y()}, neck);

        m_painter.strokePath(curve, QPen(m_halo, pen.widthF() + 2));
        m_painter.strokePath(curve, pen);
        m_painter.setPen(QPen(m_halo, 0.8));
        m_painter.setBrush(pen.color());
        m_painter.drawEllipse(from, 3, 3);
        m_painter.drawPolygon(QPolygonF({to, neck + QPointF(-1, -4), neck + QPointF(-1, 4)}));
        return curve.pointAtPercent(0.4);
    }

    /// Writes to the left of `point`, unless another label is there.
    void label(QPointF point, const QString &name, QColor colour)
    {
        constexpr int widest = 160;
        m_painter.setFont(scaledFont(m_scene.font, 0.88));
        const QFontMetrics metrics = m_painter.fontMetrics();
        const QString words = metrics.elidedText(name, Qt::ElideRight, widest);
        QRectF plate(0, 0, metrics.horizontalAdvance(words) + 8, metrics.height() + 1);
        plate.moveCenter(point - QPointF(plate.width() / 2 + 5, 0));
        if (std::ranges::any_of(m_plates,
                                [&](const QRectF &other) { return other.intersects(plate); }))
            return;
        m_plates.push_back(plate);
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(m_scene.theme.tint(colour, 0.14));
        m_painter.drawRoundedRect(plate, 3, 3);
        m_painter.setPen(colour);
        m_painter.drawText(plate, Qt::AlignCenter, words);
    }

    QPainter &m_painter;
    const Scene &m_scene;
    LaneHeights m_heights;
    QColor m_halo;
    std::vector<QRectF> m_plates;
};

} // namespace

Arrows::Arrows(Queries &queries, Selection &selection, TimelineView &view)
    : QObject(&view), m_queries(queries), m_selection(selection), m_view(view)
{
    connect(&selection, &Selection::itemChanged, this, &Arrows::followSelection);
    connect(&view, &TimelineView::frameArrived, this, &Arrows::followView);
    connect(&view, &TimelineView::captureChanged, this, [this] {
        m_inView = {};
        followSelection();
    });
}

void Arrows::setShowingAll(bool showing)
{
    m_showingAll = showing;
    m_crowded = false;
    m_queries.cancel({this, InView});
    m_inView = {};
    m_view.viewport()->update();
    followView();
}

std::vector<EntityId> Arrows::watchedEntities() const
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

std::vector<ObjectId> Arrows::watchedObjects() const
{
    const Scene scene = m_view.scene();
    if (scene.capture.objects.size() <= kMostWatched)
        return scene.capture.objects.ids();
    const std::vector<ObjectId> busy = busyObjects(scene.capture);
    std::set<ObjectId> objects(busy.begin(), busy.end());
    for (const Row &row : scene.visibleRows())
        objects.insert(row.object());
    objects.erase(ObjectId::None);
    return {objects.begin(), objects.end()};
}

void Arrows::followSelection()
{
    m_ofSelection = {};
    askForSelection();
}

void Arrows::askForSelection()
{
    m_queries.ask(
        {this, OfSelection},
        [item = m_selection.item(), others = watchedEntities(), objects = watchedObjects(),
         visible = m_view.visibleRange()](ConfiguredStore &store) {
            return Found{wakeupsAround(store, item, others),
                         flowsAround(store, item, objects, visible)};
        },
        [this](Found found) {
            m_ofSelection = std::move(found);
            m_view.viewport()->update();
        });
}

void Arrows::followView()
{
    if (const Inspection &item = m_selection.item(); item.isOnObject() && !item.operation)
        askForSelection();
    if (!m_showingAll)
        return;
    m_queries.ask(
        {this, InView, Queries::Pace::Steady},
        [woken = watchedEntities(), objects = watchedObjects(),
         range = padded(m_view.visibleRange(), 0.25)](ConfiguredStore &store) {
            return std::pair(wakeupsIn(store, woken, range), flowsIn(store, objects, range));
        },
        [this](auto found) {
            const bool crowded = !found.first || !found.second;
            if (std::exchange(m_crowded, crowded) != crowded)
                emit m_view.message(crowded ? tr("Zoom in to see all arrows.") : QString());
            m_inView = {std::move(found.first).value_or(std::vector<Wakeup>()),
                        std::move(found.second).value_or(std::vector<Flow>())};
            m_view.viewport()->update();
        });
}

void Arrows::paint(QPainter &painter, const Scene &scene) const
{
    if (m_inView.wakeups.empty() && m_inView.flows.empty() && m_ofSelection.wakeups.empty()
        && m_ofSelection.flows.empty())
        return;
    const Viewport &plot = scene.viewport;
    const Theme &theme = scene.theme;
    painter.save();
    painter.setClipRect(QRectF(plot.left, kRulerHeight, plot.width, scene.height));
    painter.setRenderHint(QPainter::Antialiasing);
    ArrowPainter arrows(painter, scene);
    arrows.paintWakeups(m_inView, QPen(theme.mutedText, 1));
    arrows.paintFlows(m_inView, QPen(theme.tint(theme.accent, 0.75), 1), false);
    // A trail says more than they do, and they would reach from its lanes across all others.
    if (!scene.trail || scene.settings.raised.empty())
        arrows.paintWakeups(m_ofSelection, QPen(theme.text, 1.5));
    const bool isFew = m_ofSelection.flows.size() <= kMostLabelledFlows;
    arrows.paintFlows(m_ofSelection, QPen(theme.accent, isFew ? 1.5 : 1),
                      isFew && !m_selection.item().isOnObject());
    painter.restore();
}

} // namespace cpt
