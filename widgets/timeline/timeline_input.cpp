#include "widgets/timeline/timeline_input.h"

#include "widgets/timeline/header.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/snap.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>

namespace cpt {

TimelineInput::TimelineInput(TimelineView &view, Selection &selection)
    : QObject(&view), m_view(view), m_selection(selection)
{
    view.viewport()->setMouseTracking(true);
    view.viewport()->installEventFilter(this);
}

QList<TimelineInput::Gesture> TimelineInput::gestures()
{
    return {{tr("Select"), tr("Click")},
            {tr("Fit what is under the pointer"), tr("Double-click")},
            {tr("Open the menu of a slice"), tr("Right-click")},
            {tr("Resize a lane"), tr("Drag the lower edge of its header")},
            {tr("Select a range"), tr("Drag")},
            {tr("Move a cursor or a range's end"), tr("Drag it")},
            {tr("Drag without snapping"), tr("Ctrl+drag")},
            {tr("Zoom at the pointer"), tr("Ctrl+wheel, pinch")},
            {tr("Pan"), tr("Shift+drag, right-drag")},
            {tr("Edit a bookmark"), tr("Double-click its flag")}};
}

bool TimelineInput::eventFilter(QObject *, QEvent *event)
{
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        press(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseMove:
        move(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseButtonRelease:
        release(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::MouseButtonDblClick:
        doubleClick(*static_cast<QMouseEvent *>(event));
        return true;
    case QEvent::Wheel:
        return turnWheel(*static_cast<QWheelEvent *>(event));
    case QEvent::NativeGesture:
        if (const auto &gesture = *static_cast<QNativeGestureEvent *>(event);
            gesture.gestureType() == Qt::ZoomNativeGesture)
            m_view.zoom(std::exp(gesture.value()), gesture.position().x());
        return true;
    case QEvent::Leave:
        m_view.hoverAt(std::nullopt);
        return false;
    default:
        return false;
    }
}

void TimelineInput::press(const QMouseEvent &event)
{
    m_view.hoverAt(std::nullopt);
    m_pressedAt = event.position();
    m_pressedTime = m_view.scene().viewport.timeAtX(m_pressedAt.x());
    m_anchor = endOpposite(m_pressedAt.x())
                   .value_or(snappedTime(m_view.scene(), m_pressedAt, event.modifiers()));
    m_pressedScroll = m_view.verticalScrollBar()->value();

    if (event.button() != Qt::LeftButton || (event.modifiers() & Qt::ShiftModifier)) {
        m_drag = Drag::Pan;
        m_view.viewport()->setCursor(Qt::ClosedHandCursor);
    } else {
        m_drag = isOnHeaderEdge(m_pressedAt.x()) ? Drag::HeaderEdge : Drag::Undecided;
    }
}

void TimelineInput::move(const QMouseEvent &event)
{
    const QPointF position = event.position();
    const Viewport plot = m_view.scene().viewport;
    if (m_drag == Drag::Undecided && m_pressedAt.x() >= plot.left
        && std::abs(position.x() - m_pressedAt.x()) >= QApplication::startDragDistance() / 2.0)
        m_drag = Drag::Range;

    if (m_drag == Drag::None) {
        if (isOnHeaderEdge(position.x()))
            m_view.viewport()->setCursor(Qt::SplitHCursor);
        else
            m_view.viewport()->setCursor(endOpposite(position.x()) ? Qt::SizeHorCursor
                                                                   : Qt::ArrowCursor);
        m_view.hoverAt(position);
    } else if (m_drag == Drag::Range) {
        m_view.previewRange(draggedRange(event));
    } else if (m_drag == Drag::HeaderEdge) {
        m_view.setHeaderWidth(qRound(position.x()));
    } else if (m_drag == Drag::Pan) {
        const Duration shift = m_pressedTime - plot.timeAtX(position.x());
        m_view.setVisibleRange({plot.visible.start + shift, plot.visible.end + shift});
        m_view.verticalScrollBar()->setValue(m_pressedScroll
                                             + qRound(m_pressedAt.y() - position.y()));
    }
}

void TimelineInput::release(const QMouseEvent &event)
{
    const Drag drag = std::exchange(m_drag, Drag::None);
    m_view.viewport()->unsetCursor();
    if (drag == Drag::Range) {
        const TimeRange range = draggedRange(event);
        m_view.previewRange(std::nullopt);
        m_selection.selectRange(range.start < range.end ? std::optional(range) : std::nullopt);
    } else if (drag == Drag::Pan && event.button() == Qt::RightButton
               && (event.position() - m_pressedAt).manhattanLength()
                   < QApplication::startDragDistance() / 2.0) {
        m_view.selectAt(m_pressedAt, [&view = m_view, at = event.globalPosition().toPoint()] {
            emit view.lanes().itemMenuRequested(at);
        });
    } else if (drag == Drag::Undecided) {
        const Row *row = m_view.rowAt(m_pressedAt.y());
        if (row && isOnFoldArrow(*row, m_pressedAt.x())) {
            m_view.toggleFold(*row);
            return;
        }
        if (m_pressedAt.x() >= m_view.scene().viewport.left)
            m_selection.selectRange(std::nullopt);
        m_view.selectAt(m_pressedAt);
    }
}

void TimelineInput::doubleClick(const QMouseEvent &event)
{
    const Row *row = m_view.rowAt(event.position().y());
    if (row && row->lane && event.position().x() >= m_view.scene().viewport.left)
        m_view.fitSelection();
    else if (row && row->open)
        m_view.toggleFold(*row);
}

bool TimelineInput::turnWheel(const QWheelEvent &event)
{
    constexpr double notch = 120;
    constexpr double zoomOfANotch = 1.35;
    const QPoint turn = event.angleDelta();
    if (event.modifiers() & Qt::ControlModifier)
        m_view.zoom(std::pow(zoomOfANotch, turn.y() / notch),
                    std::max(event.position().x(), m_view.scene().viewport.left));
    else if (std::abs(turn.x()) > std::abs(turn.y()))
        m_view.pan(-turn.x());
    else if (event.modifiers() & Qt::ShiftModifier)
        m_view.pan(-turn.y());
    else
        return false; // The scroll area then scrolls the lanes.
    return true;
}

bool TimelineInput::isOnHeaderEdge(double x) const
{
    const double distance = m_view.scene().viewport.left - x;
    return distance > 0 && distance <= 5;
}

std::optional<Time> TimelineInput::endOpposite(double x) const
{
    if (!m_selection.hasRange())
        return std::nullopt;
    const Viewport plot = m_view.scene().viewport;
    const auto [start, end] = m_selection.range();
    if (isWithinReach(plot, end, x))
        return start;
    return isWithinReach(plot, start, x) ? std::optional(end) : std::nullopt;
}

TimeRange TimelineInput::draggedRange(const QMouseEvent &event) const
{
    const Time time = snappedTime(m_view.scene(), event.position(), event.modifiers());
    return {std::min(time, m_anchor), std::max(time, m_anchor)};
}

} // namespace cpt
