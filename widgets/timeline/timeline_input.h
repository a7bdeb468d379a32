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

    struct Gesture {
        QString effect;
        QString input;
    };
    /// Returns a description of each mouse gesture on the timeline.
    static QList<Gesture> gestures();

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    enum class Drag : std::uint8_t { None, Undecided, Range, Pan, HeaderEdge };

    void press(const QMouseEvent &event);
    void move(const QMouseEvent &event);
    void release(const QMouseEvent &event);
    void doubleClick(const QMouseEvent &event);
    bool turnWheel(const QWheelEvent &event);
    bool isOnHeaderEdge(double x) const;
    /// If `x` is on an end of the selected range, returns the other end.
    std::optional<Time> endOpposite(double x) const;
    TimeRange draggedRange(const QMouseEvent &event) const;

    TimelineView &m_view;
    Selection &m_selection;
    Drag m_drag = Drag::None;
    QPointF m_pressedAt;
    Time m_pressedTime;
    Time m_anchor; ///< The fixed end of the range that is being dragged.
    int m_pressedScroll = 0;
};

} // namespace cpt
