#include "widgets/objects/graph_view.h"

#include "widgets/panels/labels.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace cpt {
namespace {

constexpr int kGraphMargin = 10;

} // namespace

GraphView::GraphView(QWidget *parent) : QAbstractScrollArea(parent)
{
    setAccessibleName(tr("Who talks to whom"));
    setFrameShape(QFrame::NoFrame);
    viewport()->setMouseTracking(true);
    horizontalScrollBar()->setSingleStep(20);
    verticalScrollBar()->setSingleStep(20);
}

void GraphView::setGraph(ObjectGraph graph, std::shared_ptr<const Capture> capture)
{
    m_picture = GraphPicture(std::move(graph), std::move(capture), font());
    m_selected.reset();
    arrange();
}

void GraphView::setSelected(GraphNode node)
{
    m_selected = graph().find(node);
    viewport()->update();
    setAccessibleDescription(m_selected ? m_picture.describe(*m_selected) : QString());
    if (!m_selected || QRectF(viewport()->rect()).contains(areaOf(*m_selected)))
        return;
    const QPoint away = areaOf(*m_selected).center().toPoint() - viewport()->rect().center();
    horizontalScrollBar()->setValue(horizontalScrollBar()->value() + away.x());
    verticalScrollBar()->setValue(verticalScrollBar()->value() + away.y());
}

QRectF GraphView::areaOf(std::size_t node) const
{
    return m_picture.layout().boxes[node].translated(origin());
}

void GraphView::arrange()
{
    // The layout ignores the scroll bars, which would otherwise come and go with it.
    m_picture.fitTo(size() - QSize(verticalScrollBar()->sizeHint().width(), 0)
                    - 2 * QSize(kGraphMargin, kGraphMargin));
    const QSize excess = m_picture.layout().size.toSize() + 2 * QSize(kGraphMargin, kGraphMargin)
        - viewport()->size();
    horizontalScrollBar()->setRange(0, std::max(excess.width(), 0));
    horizontalScrollBar()->setPageStep(viewport()->width());
    verticalScrollBar()->setRange(0, std::max(excess.height(), 0));
    verticalScrollBar()->setPageStep(viewport()->height());
    viewport()->update();
}

/// A graph that is smaller than the view lies in its middle.
QPointF GraphView::origin() const
{
    const QSize spare = (viewport()->size() - m_picture.layout().size.toSize()) / 2;
    return QPoint(std::max(spare.width(), kGraphMargin) - horizontalScrollBar()->value(),
                  std::max(spare.height(), kGraphMargin) - verticalScrollBar()->value());
}

std::optional<std::size_t> GraphView::nodeAt(QPointF place) const
{
    for (std::size_t node = 0; node < graph().nodes.size(); ++node) {
        if (areaOf(node).contains(place))
            return node;
    }
    return std::nullopt;
}

/// Returns the nearest node in a direction from the selected one, or else the first node.
std::optional<std::size_t> GraphView::nodeTowards(QPointF direction) const
{
    if (!m_selected)
        return graph().nodes.empty() ? std::nullopt : std::optional<std::size_t>(0);
    std::optional<std::size_t> nearest;
    double least = std::numeric_limits<double>::max();
    for (std::size_t node = 0; node < graph().nodes.size(); ++node) {
        const QPointF step = areaOf(node).center() - areaOf(*m_selected).center();
        const double ahead = QPointF::dotProduct(step, direction);
        const double distance = ahead + 3 * (step - ahead * direction).manhattanLength();
        if (ahead > 1 && distance < least) {
            least = distance;
            nearest = node;
        }
    }
    return nearest;
}

void GraphView::paintEvent(QPaintEvent *)
{
    const Theme theme = Theme::matching(palette());
    QPainter painter(viewport());
    painter.fillRect(viewport()->rect(), theme.canvas);
    painter.translate(origin());
    m_picture.paint(painter, theme, m_selected);
}

void GraphView::resizeEvent(QResizeEvent *)
{
    arrange();
}

void GraphView::mousePressEvent(QMouseEvent *event)
{
    if (const auto node = nodeAt(event->position()); node && event->button() == Qt::LeftButton)
        emit chosen(graph().nodes[*node]);
}

void GraphView::mouseMoveEvent(QMouseEvent *event)
{
    viewport()->setCursor(nodeAt(event->position()) ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void GraphView::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    const QPointF direction(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                            int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (direction.isNull())
        QAbstractScrollArea::keyPressEvent(event);
    else if (const auto node = nodeTowards(direction))
        emit chosen(graph().nodes[*node]);
}

bool GraphView::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    if (const auto node = nodeAt(help->pos()))
        QToolTip::showText(help->globalPos(), asUnwrappedToolTip(m_picture.describe(*node)),
                           viewport(), areaOf(*node).toRect());
    return true;
}

} // namespace cpt
