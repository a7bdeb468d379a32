#include "widgets/objects/graph_layout.h"

#include <numeric>

namespace cpt {
namespace {

using Indices = std::vector<std::size_t>;

/// Holds a node's place in a column, or that of an edge which passes through the column.
struct ColumnSlot {
    std::size_t column = 0;
    double height = 0;
    double y = 0;                      ///< The centre.
    std::array<Indices, 2> neighbours; ///< In the column to the left, and in that to the right.
};

/// Holds the columns of one connected part.
struct GraphPart {
    std::vector<Indices> columns;
    std::vector<double> lefts;
    std::vector<double> widths;
    QSizeF size;
    double top = 0; ///< The top of its highest slot.
    QPointF origin;
};

class GraphArranger {
public:
    GraphArranger(const ObjectGraph &graph, const GraphSpacing &spacing)
        : m_graph(graph),
          m_spacing(spacing),
          m_slots(graph.nodes.size(), {.height = spacing.height}),
          m_partOf(graph.nodes.size())
    {
    }

    GraphLayout arrange()
    {
        sortNodes();
        chooseColumns();
        findParts();
        for (const GraphEdge &edge : m_graph.edges)
            addChain(edge);
        for (GraphPart &part : m_parts) {
            untangle(part);
            measure(part);
        }

        constexpr int widths = 8;
        GraphLayout layout{.size = pack(0)};
        for (int step = 1; step <= widths && layout.size.height() > m_spacing.page.height(); ++step)
            layout.size = pack(m_spacing.page.width() * step / widths);
        for (std::size_t node = 0; node < m_graph.nodes.size(); ++node)
            layout.boxes.push_back(boxOf(node));
        for (std::size_t edge = 0; edge < m_chains.size(); ++edge)
            layout.ways.push_back(wayOf(m_chains[edge], m_graph.edges[edge]));
        return layout;
    }

private:
    /// Orders the nodes so that only the edges which close a cycle run backwards.
    void sortNodes()
    {
        const std::size_t count = m_graph.nodes.size();
        std::vector<Indices> targets(count);
        std::vector<bool> isFed(count);
        for (const GraphEdge &edge : m_graph.edges) {
            targets[edge.from].push_back(edge.to);
            isFed[edge.to] = true;
        }
        std::vector<bool> seen(count);
        const std::function<void(std::size_t)> visit = [&](std::size_t node) {
            if (seen[node])
                return;
            seen[node] = true;
            std::ranges::for_each(targets[node], std::cref(visit));
            m_order.push_back(node);
        };
        for (const bool fed : {false, true}) {
            for (std::size_t node = 0; node < count; ++node) {
                if (isFed[node] == fed)
                    visit(node);
            }
        }
        std::ranges::reverse(m_order);
        m_ranks.resize(count);
        for (std::size_t rank = 0; rank < count; ++rank)
            m_ranks[m_order[rank]] = rank;
    }

    std::pair<std::size_t, std::size_t> endsOf(const GraphEdge &edge) const
    {
        return m_ranks[edge.from] < m_ranks[edge.to] ? std::pair(edge.from, edge.to)
                                                     : std::pair(edge.to, edge.from);
    }

    void chooseColumns()
    {
        std::vector<Indices> later(m_order.size());
        Indices inputs(m_order.size());
        for (const GraphEdge &edge : m_graph.edges) {
            const auto [left, right] = endsOf(edge);
            later[left].push_back(right);
            ++inputs[right];
        }
        for (const std::size_t node : m_order) {
            for (const std::size_t next : later[node])
                m_slots[next].column = std::max(m_slots[next].column, m_slots[node].column + 1);
        }
        // A node moves up to what it feeds, unless that would lengthen more edges than it shortens.
        for (std::size_t place = m_order.size(); place-- > 0;) {
            const std::size_t node = m_order[place];
            if (later[node].empty() || later[node].size() < inputs[node])
                continue;
            std::size_t nearest = m_slots.size();
            for (const std::size_t next : later[node])
                nearest = std::min(nearest, m_slots[next].column);
            m_slots[node].column = nearest - 1;
        }
    }

    void findParts()
    {
        Indices leaders(m_order.size());
        std::iota(leaders.begin(), leaders.end(), std::size_t{0});
        const auto leaderOf = [&](std::size_t node) {
            while (leaders[node] != node)
                node = leaders[node] = leaders[leaders[node]];
            return node;
        };
        for (const GraphEdge &edge : m_graph.edges) {
            const std::size_t leader = leaderOf(edge.from);
            leaders[leaderOf(edge.to)] = leader;
        }
        std::map<std::size_t, std::size_t> parts;
        for (std::size_t node = 0; node < leaders.size(); ++node) {
            m_partOf[node] = parts.try_emplace(leaderOf(node), parts.size()).first->second;
            m_parts.resize(parts.size());
            enter(node);
        }
    }

    void enter(std::size_t slot)
    {
        std::vector<Indices> &columns = m_parts[m_partOf[slot]].columns;
        columns.resize(std::max(columns.size(), m_slots[slot].column + 1));
        columns[m_slots[slot].column].push_back(slot);
    }

    /// Gives the edge a slot in each column that it passes, so that it runs through no node.
    void addChain(const GraphEdge &edge)
    {
        const auto [left, right] = endsOf(edge);
        Indices &chain = m_chains.emplace_back(1, left);
        const std::size_t part = m_partOf[left];
        for (std::size_t column = m_slots[left].column + 1; column < m_slots[right].column;
             ++column) {
            chain.push_back(m_slots.size());
            m_slots.push_back({column});
            m_partOf.push_back(part);
            enter(chain.back());
        }
        chain.push_back(right);
        for (std::size_t step = 1; step < chain.size(); ++step) {
            m_slots[chain[step - 1]].neighbours[1].push_back(chain[step]);
            m_slots[chain[step]].neighbours[0].push_back(chain[step - 1]);
        }
    }

    /// Sweeps to and fro, and moves each slot towards its neighbours in the previous column.
    void untangle(GraphPart &part)
    {
        constexpr std::size_t sweeps = 9;
        for (Indices &column : part.columns)
            spread(column);
        const std::size_t count = part.columns.size();
        for (std::size_t sweep = 0; sweep < sweeps; ++sweep) {
            const std::size_t side = sweep % 2;
            for (std::size_t step = 0; step < count; ++step) {
                Indices &column = part.columns[side == 0 ? step : count - 1 - step];
                for (const std::size_t slot : column)
                    approach(m_slots[slot], side);
                std::ranges::stable_sort(column, {},
                                         [&](std::size_t slot) { return m_slots[slot].y; });
                spread(column);
            }
        }
    }

    void approach(ColumnSlot &slot, std::size_t side) const
    {
        const Indices &others = slot.neighbours[slot.neighbours[side].empty() ? 1 - side : side];
        double sum = 0;
        for (const std::size_t other : others)
            sum += m_slots[other].y;
        slot.y = others.empty() ? slot.y : sum / static_cast<double>(others.size());
    }

    /// Moves the slots apart by as little as keeps them in order and clear of each other. Slots
    /// that would overlap form a run, which lies at the mean of where they want to be.
    void spread(const Indices &column)
    {
        struct Run {
            double sum = 0;
            std::size_t count = 0;

            double mean() const { return sum / static_cast<double>(count); }
        };
        std::vector<double> offsets;
        std::vector<Run> runs;
        double reached = 0;
        for (const std::size_t slot : column) {
            offsets.push_back(reached + m_slots[slot].height / 2);
            reached += m_slots[slot].height + m_spacing.rowGap;
            Run run{m_slots[slot].y - offsets.back(), 1};
            for (; !runs.empty() && runs.back().mean() > run.mean(); runs.pop_back())
                run = {run.sum + runs.back().sum, run.count + runs.back().count};
            runs.push_back(run);
        }
        std::size_t place = 0;
        for (const Run &run : runs) {
            for (const std::size_t end = place + run.count; place < end; ++place)
                m_slots[column[place]].y = run.mean() + offsets[place];
        }
    }

    void measure(GraphPart &part)
    {
        double top = std::numeric_limits<double>::max();
        double bottom = std::numeric_limits<double>::lowest();
        double left = 0;
        for (const Indices &column : part.columns) {
            double width = 0;
            for (const std::size_t slot : column) {
                top = std::min(top, m_slots[slot].y - m_slots[slot].height / 2);
                bottom = std::max(bottom, m_slots[slot].y + m_slots[slot].height / 2);
                width = std::max(width, slot < m_order.size() ? m_spacing.widths[slot] : 0);
            }
            part.lefts.push_back(left);
            part.widths.push_back(width);
            left += column.empty() ? 0 : width + m_spacing.columnGap;
        }
        part.size = {left - m_spacing.columnGap, bottom - top};
        part.top = top;
    }

    /// Puts each part on the first shelf that has room for it, and returns the size of them all.
    QSizeF pack(double width)
    {
        struct Shelf {
            double right = 0;
            double height = 0;
            std::vector<GraphPart *> parts;
        };
        std::vector<GraphPart *> parts;
        parts.reserve(m_parts.size());
        for (GraphPart &part : m_parts)
            parts.push_back(&part);
        std::ranges::stable_sort(parts, std::greater(),
                                 [](const GraphPart *part) { return part->size.width(); });
        std::vector<Shelf> shelves;
        for (GraphPart *part : parts) {
            const auto found = std::ranges::find_if(shelves, [&](const Shelf &each) {
                return each.right + part->size.width() <= width;
            });
            Shelf &shelf = found == shelves.end() ? shelves.emplace_back() : *found;
            part->origin.rx() = shelf.right;
            shelf.right += part->size.width() + m_spacing.columnGap;
            shelf.height = std::max(shelf.height, part->size.height());
            shelf.parts.push_back(part);
        }
        QSizeF size(0, 0);
        for (const Shelf &shelf : shelves) {
            const double top = size.height() > 0 ? size.height() + 2 * m_spacing.rowGap : 0;
            for (GraphPart *part : shelf.parts)
                part->origin.ry() = top + (shelf.height - part->size.height()) / 2 - part->top;
            size = {std::max(size.width(), shelf.right - m_spacing.columnGap), top + shelf.height};
        }
        return size;
    }

    QRectF boxOf(std::size_t index) const
    {
        const ColumnSlot &slot = m_slots[index];
        const GraphPart &part = m_parts[m_partOf[index]];
        return {part.origin.x() + part.lefts[slot.column],
                std::round(part.origin.y() + slot.y - slot.height / 2), part.widths[slot.column],
                slot.height};
    }

    QPolygonF wayOf(const Indices &chain, const GraphEdge &edge) const
    {
        QPolygonF way;
        for (std::size_t step = 1; step < chain.size(); ++step) {
            const QRectF left = boxOf(chain[step - 1]);
            const QRectF right = boxOf(chain[step]);
            way << QPointF(left.right(), left.center().y())
                << QPointF(right.left(), right.center().y());
        }
        if (chain.front() != edge.from)
            std::reverse(way.begin(), way.end());
        return way;
    }

    const ObjectGraph &m_graph;
    const GraphSpacing &m_spacing;
    std::vector<ColumnSlot> m_slots; ///< The nodes' slots come first.
    Indices m_partOf;                ///< The part of each slot.
    Indices m_order;
    Indices m_ranks; ///< Each node's place in m_order.
    std::vector<GraphPart> m_parts;
    std::vector<Indices> m_chains; ///< Each edge's slots, from left to right.
};

} // namespace

GraphLayout layOutGraph(const ObjectGraph &graph, const GraphSpacing &spacing)
{
    return GraphArranger(graph, spacing).arrange();
}

} // namespace cpt
