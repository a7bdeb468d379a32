#include "widgets/objects/object_graph.h"

#include "model/analysis/query/display_order.h"

#include <deque>

namespace cpt {
namespace {

/// Picks nodes breadth first, until it has enough.
class NodePicker {
public:
    /// Says which edges to follow from a node.
    enum Reach : unsigned { Downstream = 1, Upstream = 2, Sharers = 4, Everything = 15 };

    NodePicker(const ObjectGraph &graph, std::size_t most)
        : m_graph(graph), m_most(most), m_edges(graph.nodes.size()), m_reached(graph.nodes.size())
    {
        for (const GraphEdge &edge : graph.edges) {
            m_edges[edge.from].push_back(&edge);
            m_edges[edge.to].push_back(&edge);
        }
    }

    void spreadFrom(std::size_t start, unsigned reach)
    {
        pick(start, reach);
        for (; !m_queue.empty(); m_queue.pop_front()) {
            const auto [node, own] = m_queue.front();
            for (const GraphEdge *edge : m_edges[node])
                follow(*edge, node, own);
        }
    }

    std::size_t room() const { return m_most - m_count; }

    /// Returns the picked nodes, with all edges between them.
    ObjectGraph result() const
    {
        ObjectGraph part;
        std::vector<std::size_t> places(m_reached.size());
        for (std::size_t node = 0; node < places.size(); ++node) {
            places[node] = part.nodes.size();
            if (m_reached[node])
                part.nodes.push_back(m_graph.nodes[node]);
        }
        for (const GraphEdge &edge : m_graph.edges) {
            if (m_reached[edge.from] && m_reached[edge.to])
                part.edges.push_back(
                    {places[edge.from], places[edge.to], edge.forward, edge.backward, edge.shared});
        }
        return part;
    }

private:
    void follow(const GraphEdge &edge, std::size_t node, unsigned reach)
    {
        const bool leaves = edge.from == node;
        const std::size_t other = leaves ? edge.to : edge.from;
        if (reach == Everything)
            return pick(other, Everything);
        if (edge.shared) {
            // The walk goes from a task to its locks, and ends at their other users.
            if ((reach & Sharers) != 0)
                pick(other, leaves ? unsigned{Sharers} : 0U);
            return;
        }
        const unsigned ways = edge.backward > 0 ? Downstream | Upstream
            : leaves                            ? unsigned{Downstream}
                                                : unsigned{Upstream};
        if ((reach & ways) != 0)
            pick(other, reach & ways);
    }

    void pick(std::size_t node, unsigned reach)
    {
        std::optional<unsigned> &known = m_reached[node];
        if (known ? (reach & ~*known) == 0 : m_count == m_most)
            return;
        m_count += known ? 0U : 1U;
        known = known.value_or(0) | reach;
        m_queue.emplace_back(node, reach);
    }

    const ObjectGraph &m_graph;
    std::size_t m_most;
    std::size_t m_count = 0;
    std::vector<std::vector<const GraphEdge *>> m_edges;
    std::vector<std::optional<unsigned>> m_reached;
    std::deque<std::pair<std::size_t, unsigned>> m_queue;
};

} // namespace

std::optional<std::size_t> ObjectGraph::find(GraphNode node) const
{
    const auto found = std::ranges::find(nodes, node);
    return found == nodes.end() ? std::nullopt
                                : std::optional(static_cast<std::size_t>(found - nodes.begin()));
}

ObjectGraph graphOf(const Traffic &traffic, const Catalog &catalog)
{
    // ISRs and urgent tasks come first, so that the layout starts a cycle at one of them.
    std::map<GraphNode, std::size_t> places;
    for (const auto &[use, exchanges] : traffic.users)
        places[{use.second}] = 0;
    ObjectGraph graph;
    for (const EntityId id : actorDisplayOrder(catalog)) {
        if (const auto place = places.find({id}); place != places.end()) {
            place->second = graph.nodes.size();
            graph.nodes.push_back({id});
        }
    }
    for (const auto &[use, exchanges] : traffic.users) {
        const GraphNode node{.object = use.first};
        const auto [place, isNew] = places.try_emplace(node, graph.nodes.size());
        if (isNew)
            graph.nodes.push_back(node);
        const std::size_t user = places.at({use.second});
        const KernelObject &object = catalog.objects[use.first];
        const auto [puts, gets] = exchanges;
        if (object.isLock() || object.kind == ObjectKind::Heap)
            graph.edges.push_back({user, place->second, std::max(gets, puts), 0, true});
        else if (puts > gets)
            graph.edges.push_back({user, place->second, puts, gets});
        else
            graph.edges.push_back({place->second, user, gets, puts});
    }
    std::ranges::stable_sort(graph.edges, std::greater(), &GraphEdge::forward);
    return graph;
}

ObjectGraph neighbourhoodOf(const ObjectGraph &graph, std::size_t centre, std::size_t most)
{
    NodePicker picker(graph, most);
    picker.spreadFrom(centre, NodePicker::Downstream | NodePicker::Upstream | NodePicker::Sharers);
    return picker.result();
}

ObjectGraph busiestPartOf(const ObjectGraph &graph, std::size_t most)
{
    NodePicker picker(graph, most);
    for (const GraphEdge &edge : graph.edges) {
        if (picker.room() >= 2)
            picker.spreadFrom(edge.from, NodePicker::Everything);
    }
    return picker.result();
}

} // namespace cpt
