#pragma once

#include "widgets/timeline/header.h"
#include "widgets/timeline/lane_editor.h"
#include "widgets/timeline/lane_order.h"

#include <QTimer>

class QHelpEvent;
class QMouseEvent;

namespace cpt {

/// Handles the mouse on a TimelineView's headers: buttons, menus, tooltips and the moving and
/// resizing of lanes. It sees each event before TimelineInput, and passes on the events that it
/// does not use.
class HeaderInput : public QObject {
    Q_OBJECT

public:
    HeaderInput(TimelineView &view, LaneEditor &editor);

    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    bool press(const QMouseEvent &event);
    bool move(const QMouseEvent &event);
    bool release(const QMouseEvent &event);
    bool showTip(const QHelpEvent &event);
    void askForMenuByKey();
    void drag();
    void scrollNearEdges();
    const Row *headerAt(QPointF position) const;
    /// Returns the lane whose header has its lower edge at `position`, or null.
    const Row *edgeAt(QPointF position) const;
    HeaderButton buttonAt(QPointF position) const;

    TimelineView &m_view;
    LaneEditor &m_editor;
    QPointF m_pressedAt;
    QPointF m_pointer;
    HeaderButton m_pressedButton = HeaderButton::None;
    std::optional<Lane> m_held;
    std::optional<std::pair<Lane, int>> m_resized; ///< The lane, and its height at the press.
    bool m_dragging = false;
    std::optional<LanePlace> m_place;
    QTimer m_scroller;
};

} // namespace cpt
