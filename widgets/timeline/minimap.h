#pragma once

#include "widgets/timeline/timeline_view.h"

namespace cpt {

/// Shows the whole capture in a strip: the load, misses and losses. Dragging moves the view.
class Minimap : public QWidget {
    Q_OBJECT

public:
    Minimap(Queries &queries, TimelineView &view, QWidget *parent = nullptr);

    const Viewport &whole() const { return m_whole; }

protected:
    void paintEvent(QPaintEvent *event) override;
    void changeEvent(QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;

private:
    const Capture &capture() const { return *m_queries.capture(); }
    void place(int left, int width);
    void refresh();
    void redraw();
    void paintOverview();

    Queries &m_queries;
    TimelineView &m_view;
    Viewport m_whole;
    Frame m_frame;
    QImage m_overview;
    Duration m_grip{}; ///< The time from the view's start to the point that is dragged.
};

} // namespace cpt
