#include "widgets/objects/graph_picture.h"

#include "model/analysis/query/display_order.h"
#include "model/text/numbers.h"
#include "model/text/vocabulary.h"

#include <QFontMetricsF>
#include <QPainter>
#include <QPainterPath>

namespace cpt {
namespace {

constexpr double kNodePadding = 11;
constexpr double kWidestName = 150;
constexpr double kHeadLength = 7;
constexpr double kSlotsWidth = 10; // A queue's end shows two slots.

QString countOn(const GraphEdge &edge)
{
    const auto number = [](std::int64_t count) {
        return count < 10'000 ? text::amount(count) : text::brief(static_cast<double>(count));
    };
    return edge.backward > 0 ? number(edge.forward) + u'/' + number(edge.backward)
                             : number(edge.forward);
}

bool holdsInOrder(const KernelObject &object)
{
    return object.kind == ObjectKind::Queue || object.kind == ObjectKind::StreamBuffer;
}

/// Queues are boxes with slots, locks and heaps have cut corners, and the rest are hexagons.
QPainterPath outlineOf(const KernelObject &object, const QRectF &box)
{
    QPainterPath path;
    if (holdsInOrder(object)) {
        path.addRect(box);
        for (const double x : {box.right() - kSlotsWidth, box.right() - kSlotsWidth / 2}) {
            path.moveTo(x, box.top());
            path.lineTo(x, box.bottom());
        }
        return path;
    }
    const bool shared = object.isLock() || object.kind == ObjectKind::Heap;
    const double across = shared ? 6 : 9;
    const double down = shared ? 6 : box.height() / 2;
    path.addPolygon(QPolygonF({{box.left() + across, box.top()},
                               {box.right() - across, box.top()},
                               {box.right(), box.top() + down},
                               {box.right(), box.bottom() - down},
                               {box.right() - across, box.bottom()},
                               {box.left() + across, box.bottom()},
                               {box.left(), box.bottom() - down},
                               {box.left(), box.top() + down}}));
    path.closeSubpath();
    return path;
}

void addCurve(QPainterPath &path, QPointF to)
{
    const QPointF from = path.currentPosition();
    const double middle = (from.x() + to.x()) / 2;
    path.cubicTo({middle, from.y()}, {middle, to.y()}, to);
}

/// Returns the point of the curve that addCurve() makes, for a `t` from 0 to 1.
QPointF alongCurve(QPointF from, QPointF to, double t)
{
    const QPointF step = to - from;
    return from
        + QPointF(step.x() * (1.5 * t * (1 - t) + t * t * t), step.y() * t * t * (3 - 2 * t));
}

void paintWay(QPainter &painter, QPolygonF way, const GraphEdge &edge, QColor colour, double width)
{
    const QPointF head(way.back().x() > way.front().x() ? kHeadLength : -kHeadLength, 0);
    const auto addHead = [&](QPointF &tip, QPointF length) {
        const QPointF wing(0, kHeadLength / 2);
        painter.drawPolygon(QPolygonF({tip, tip - length + wing, tip - length - wing}));
        tip -= length;
    };
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (!edge.shared)
        addHead(way.back(), head);
    if (edge.backward > 0)
        addHead(way.front(), -head);

    QPainterPath path(way.front());
    for (qsizetype point = 0; point + 1 < way.size(); point += 2) {
        path.lineTo(way[point]);
        addCurve(path, way[point + 1]);
    }
    painter.strokePath(path, QPen(colour, width, edge.shared ? Qt::DashLine : Qt::SolidLine));
}

} // namespace

GraphPicture::GraphPicture(ObjectGraph graph, std::shared_ptr<const Capture> capture,
                           const QFont &font)
    : m_graph(std::move(graph)),
      m_capture(std::move(capture)),
      m_hues(Theme().in(*m_capture).hues),
      m_nameFont(scaledFont(font, 0.95)),
      m_smallFont(scaledFont(font, 0.78))
{
    const QFontMetricsF large(m_nameFont);
    const QFontMetricsF small(m_smallFont);
    const auto entities = entityLabels(*m_capture);
    const auto objects = objectLabels(*m_capture);
    for (const auto [entity, object] : m_graph.nodes) {
        const bool isObject = object != ObjectId::None;
        const Label &label = m_labels.emplace_back(
            isObject ? Label{text::from(objects[object]),
                             text::kindName(m_capture->objects[object].kind)}
                     : Label{text::from(entities[entity]),
                             text::kindName(m_capture->entities[entity].kind)});
        const double words = std::max(std::min(large.horizontalAdvance(label.name), kWidestName),
                                      small.horizontalAdvance(label.kind));
        const bool hasSlots = isObject && holdsInOrder(m_capture->objects[object]);
        m_spacing.widths.push_back(std::ceil(words) + 2 * kNodePadding + (hasSlots ? 4 : 0));
    }
    double widestCount = 0;
    for (const GraphEdge &edge : m_graph.edges)
        widestCount = std::max(widestCount, small.horizontalAdvance(countOn(edge)));
    m_spacing.height = 2 * std::ceil((large.height() + small.height()) / 2) + 2;
    m_spacing.columnGap = std::ceil(widestCount) + 40;
    m_spacing.rowGap = 7;
}

void GraphPicture::fitTo(QSizeF page)
{
    m_spacing.page = page;
    m_layout = layOutGraph(m_graph, m_spacing);
    placeCounts();
}

/// Puts each count on its edge, at the first place that no busier edge's count has taken. A count
/// that finds no place is left to the tooltips.
void GraphPicture::placeCounts()
{
    const QFontMetricsF metrics(m_smallFont);
    std::map<int, std::vector<QRectF>> taken; // By the middle of the gap between two columns.
    const auto findPlace = [&](const QPolygonF &way, QRectF area) {
        for (const double t : {0.5, 0.34, 0.66}) {
            for (qsizetype point = 0; point + 1 < way.size(); point += 2) {
                area.moveCenter(alongCurve(way[point], way[point + 1], t));
                std::vector<QRectF> &others = taken[qRound((way[point] + way[point + 1]).x() / 2)];
                if (std::ranges::none_of(others,
                                         [&](const QRectF &each) { return each.intersects(area); }))
                    return others.emplace_back(area);
            }
        }
        return QRectF();
    };
    m_countAreas.clear();
    for (std::size_t edge = 0; edge < m_graph.edges.size(); ++edge) {
        const double width = metrics.horizontalAdvance(countOn(m_graph.edges[edge])) + 4;
        m_countAreas.push_back(findPlace(m_layout.ways[edge], {0, 0, width, metrics.ascent()}));
    }
}

QString GraphPicture::describe(std::size_t node) const
{
    constexpr qsizetype mostLines = 14;
    QStringList lines{m_labels[node].name, m_labels[node].kind};
    const auto addLine = [&](std::size_t from, QChar link, std::size_t to, std::int64_t count) {
        lines << QStringLiteral("%1 %2 %3: %4")
                     .arg(m_labels[from].name, link, m_labels[to].name, text::amount(count));
    };
    for (const GraphEdge &edge : m_graph.edges) {
        if (edge.from != node && edge.to != node)
            continue;
        if (lines.size() >= mostLines) {
            lines << QStringLiteral("…");
            break;
        }
        addLine(edge.from, edge.shared ? u'–' : u'→', edge.to, edge.forward);
        if (edge.backward > 0)
            addLine(edge.to, u'→', edge.from, edge.backward);
    }
    return lines.join(u'\n');
}

void GraphPicture::paint(QPainter &painter, const Theme &theme,
                         std::optional<std::size_t> selected) const
{
    Theme coloured = theme;
    coloured.hues = m_hues;
    painter.setRenderHint(QPainter::Antialiasing);
    // The selection's edges are painted over the others, and all counts over the edges.
    const auto forEachEdge = [&](const auto &paintOne) {
        for (const bool touches : {false, true}) {
            for (std::size_t index = 0; index < m_layout.ways.size(); ++index) {
                const GraphEdge &edge = m_graph.edges[index];
                if ((edge.from == selected || edge.to == selected) == touches)
                    paintOne(index, touches);
            }
        }
    };
    forEachEdge([&](std::size_t edge, bool touches) {
        paintWay(painter, m_layout.ways[edge], m_graph.edges[edge],
                 touches ? theme.accent : theme.occupancy, touches ? 1.8 : 1.1);
    });
    forEachEdge([&](std::size_t edge, bool touches) { paintCount(painter, theme, edge, touches); });
    for (std::size_t node = 0; node < m_layout.boxes.size(); ++node)
        paintNode(painter, coloured, node, node == selected);
}

void GraphPicture::paintCount(QPainter &painter, const Theme &theme, std::size_t edge,
                              bool selected) const
{
    const QRectF &area = m_countAreas[edge];
    if (area.isNull())
        return;
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.canvas);
    painter.drawRoundedRect(area, 4, 4);
    painter.setFont(m_smallFont);
    painter.setPen(selected ? theme.accent : theme.text);
    painter.drawText(area, Qt::AlignCenter | Qt::TextDontClip, countOn(m_graph.edges[edge]));
}

void GraphPicture::paintNode(QPainter &painter, const Theme &theme, std::size_t node,
                             bool selected) const
{
    const auto [entity, object] = m_graph.nodes[node];
    QRectF box = m_layout.boxes[node].adjusted(0.5, 0.5, -0.5, -0.5);
    QColor ink = theme.text;
    QColor mutedInk = theme.mutedText;
    if (object != ObjectId::None) {
        const KernelObject &own = m_capture->objects[object];
        painter.setPen(selected ? QPen(theme.accent, 2) : QPen(theme.mutedText, 1));
        painter.setBrush(selected ? theme.tint(theme.accent, 0.13) : theme.panel);
        painter.drawPath(outlineOf(own, box));
        box.setRight(box.right() - (holdsInOrder(own) ? kSlotsWidth : 0));
    } else {
        const Entity &own = m_capture->entities[entity];
        const double radius = own.kind == EntityKind::Isr ? box.height() / 2 : 4;
        const QColor fill = theme.colourOf(own);
        painter.setPen(Qt::NoPen);
        painter.setBrush(fill);
        painter.drawRoundedRect(m_layout.boxes[node], radius, radius);
        if (selected) {
            painter.setPen(QPen(theme.accent, 2));
            painter.setBrush(Qt::NoBrush);
            painter.drawRoundedRect(box.adjusted(-3, -3, 3, 3), radius + 3, radius + 3);
        }
        ink = mutedInk = Theme::inkOn(fill);
        mutedInk.setAlphaF(0.8F);
    }
    const QFontMetricsF metrics(m_nameFont);
    box.adjust(0, 1, 0, -1);
    painter.setFont(m_nameFont);
    painter.setPen(ink);
    painter.drawText(box, Qt::AlignHCenter | Qt::AlignTop,
                     metrics.elidedText(m_labels[node].name, Qt::ElideMiddle, kWidestName));
    painter.setFont(m_smallFont);
    painter.setPen(mutedInk);
    painter.drawText(box, Qt::AlignHCenter | Qt::AlignBottom, m_labels[node].kind);
}

} // namespace cpt
