#pragma once

#include "model/analysis/timing/traffic.h"

namespace cpt {

/// Names either a task or ISR, or an object.
struct GraphNode {
    EntityId entity = EntityId::None;
    ObjectId object = ObjectId::None;

    auto operator<=>(const GraphNode &) const = default;
};

/// Joins a task or ISR with an object, in the direction in which more passes.
struct GraphEdge {
    std::size_t from = 0;
    std::size_t to = 0;
    std::int64_t forward = 0;
    std::int64_t backward = 0;
    /// The object is a lock or a heap, which carries nothing. `forward` then counts its uses.
    bool shared = false;
};

/// Says who talks to whom through what. The edges are sorted with the busiest first.
struct ObjectGraph {
    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;

    std::optional<std::size_t> find(GraphNode node) const;
};

ObjectGraph graphOf(const Traffic &traffic, const Catalog &catalog);

/// Returns at most `most` nodes: `centre`, what feeds it and what it feeds, and those who share a
/// lock with it. Nearer and busier nodes are preferred.
ObjectGraph neighbourhoodOf(const ObjectGraph &graph, std::size_t centre, std::size_t most);

/// Returns at most `most` nodes, from those that are connected to the busiest edges.
ObjectGraph busiestPartOf(const ObjectGraph &graph, std::size_t most);

} // namespace cpt
