#pragma once

#include "widgets/objects/graph_layout.h"
#include "widgets/theme.h"

class QPainter;

namespace cpt {

/// Holds a graph with its labels and its layout, and paints it.
class GraphPicture {
public:
    GraphPicture() = default;
    GraphPicture(ObjectGraph graph, std::shared_ptr<const Capture> capture, const QFont &font);

    /// Lays the graph out again, so that its parts suit a page of this size.
    void fitTo(QSizeF page);

    const ObjectGraph &graph() const { return m_graph; }
    const GraphLayout &layout() const { return m_layout; }

    /// Returns the node's name and kind, and its busiest edges, as lines of plain text.
    QString describe(std::size_t node) const;

    void paint(QPainter &painter, const Theme &theme, std::optional<std::size_t> selected) const;

private:
    struct Label {
        QString name;
        QString kind;
    };

    void placeCounts();
    void paintNode(QPainter &painter, const Theme &theme, std::size_t node, bool selected) const;
    void paintCount(QPainter &painter, const Theme &theme, std::size_t edge, bool selected) const;

    ObjectGraph m_graph;
    std::shared_ptr<const Capture> m_capture;
    std::shared_ptr<const EntityColours> m_hues;
    QFont m_nameFont;
    QFont m_smallFont;
    std::vector<Label> m_labels;
    GraphSpacing m_spacing;
    GraphLayout m_layout;
    std::vector<QRectF> m_countAreas; ///< One for each edge.
};

} // namespace cpt
