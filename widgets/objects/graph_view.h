#pragma once

#include "widgets/objects/graph_picture.h"

#include <QAbstractScrollArea>

namespace cpt {

/// Shows who talks to whom through what. A click or an arrow key chooses a node.
class GraphView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit GraphView(QWidget *parent = nullptr);

    void setGraph(ObjectGraph graph, std::shared_ptr<const Capture> capture);
    const ObjectGraph &graph() const { return m_picture.graph(); }

    /// Marks the node and scrolls to it, if the graph has it.
    void setSelected(GraphNode node);

    /// Returns where a node of graph() lies in the viewport.
    QRectF areaOf(std::size_t node) const;

signals:
    void chosen(cpt::GraphNode node);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    bool viewportEvent(QEvent *event) override;

private:
    void arrange();
    QPointF origin() const;
    std::optional<std::size_t> nodeAt(QPointF place) const;
    std::optional<std::size_t> nodeTowards(QPointF direction) const;

    GraphPicture m_picture;
    std::optional<std::size_t> m_selected;
};

} // namespace cpt
