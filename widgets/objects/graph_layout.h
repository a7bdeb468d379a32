#pragma once

#include "widgets/objects/object_graph.h"

#include <QPolygonF>
#include <QRectF>

namespace cpt {

struct GraphSpacing {
    std::vector<double> widths; ///< The least width of each node.
    double height = 0;          ///< The height of every node.
    double columnGap = 0;
    double rowGap = 0;
    /// Parts that are not connected lie one below another, or side by side if the page is too low.
    QSizeF page;
};

struct GraphLayout {
    std::vector<QRectF> boxes; ///< One for each node.
    /// Each edge's way from its `from` to its `to`. Each pair of points crosses one gap between
    /// columns, and the way runs level from one pair to the next.
    std::vector<QPolygonF> ways;
    QSizeF size;
};

/// Puts the nodes in columns, so that edges run from left to right unless they close a cycle.
GraphLayout layOutGraph(const ObjectGraph &graph, const GraphSpacing &spacing);

} // namespace cpt
