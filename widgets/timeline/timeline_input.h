#pragma once

#include "widgets/timeline/timeline_view.h"

class QMouseEvent;
class QWheelEvent;

namespace cpt {

/// Turns the mouse, the wheel and pinches on a TimelineView into calls on it. Keys are actions,
/// so that they are in the menus too.
class TimelineInput : public QObject {
    Q_OBJECT

public:
    TimelineInput(TimelineView &view, Selection &selection);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Range, Pan, HeaderEdge };

    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void doubleClick(const QMouseEvent &event);
    bool turnWheel(const QWheelEvent &event);
    bool isOnHeaderEdge(double x) const;
    TimeRange draggedRange(double x) const;

    TimelineView &m_view;
    Selection &m_selection;
    Drag m_drag = Drag::None;
    QPointF m_pressedAt;
    Time m_pressedTime;
    int m_pressedScroll = 0;
};

} // namespace cpt
