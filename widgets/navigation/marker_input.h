#pragma once

#include "widgets/navigation/markers.h"
#include "widgets/timeline/timeline_view.h"

class QMouseEvent;

namespace cpt {

/// Handles mouse events on a cursor or a bookmark's flag, and leaves the rest to TimelineInput.
class MarkerInput : public QObject {
    Q_OBJECT

public:
    MarkerInput(TimelineView &view, Markers &markers);

    /// Returns the snapped time, or nothing unless the pointer is over the lanes or the ruler.
    std::optional<Time> timeAtPointer() const;

    bool eventFilter(QObject *watched, QEvent *event) override;

signals:
    void flagClicked(const cpt::Bookmark &bookmark);

private:
    bool press(const QMouseEvent &event);
    bool move(const QMouseEvent &event);
    std::optional<std::size_t> cursorAt(QPointF position) const;
    std::optional<Bookmark> flagAt(QPointF position) const;

    TimelineView &m_view;
    Markers &m_markers;
    std::optional<QPointF> m_pointer;
    std::optional<std::size_t> m_dragged;
};

} // namespace cpt
