// The searches that use Boost.Graph, which is slow to compile and so stays in this one file.
#include "core/network/shape.h"

#include <boost/graph/adjacency_list.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/depth_first_search.hpp>

namespace fabricast {
namespace {

using CableGraph = boost::adjacency_list<boost::vecS, boost::vecS, boost::undirectedS, boost::no_property, CableIndex>;

/// Tarjan's low points, with the number of leaves under each switch of the search tree. Boost's own articulation
/// points would also name switches that cut off nothing but other switches.
struct CutSearch {
    struct Visit {
        std::uint32_t order = 0;
        std::uint32_t low = 0;
        std::uint32_t leavesBelow = 0;
        std::uint32_t leavesCutOff = 0; ///< by the loss of this switch
        std::uint32_t branchesCutOff = 0;
        NodeIndex root = 0;
        NodeIndex parent = 0;
        std::optional<CableIndex> through;
    };

    struct Visitor : boost::default_dfs_visitor {
        CutSearch* search;

        void start_vertex(std::size_t node, const CableGraph&) const { search->root = node; }
        void discover_vertex(std::size_t node, const CableGraph&) const {
            Visit& visit = search->visits[node];
            visit.order = visit.low = search->visited++;
            visit.root = search->root;
        }
        void tree_edge(CableGraph::edge_descriptor edge, const CableGraph& graph) const {
            search->visits[target(edge, graph)].parent = source(edge, graph);
            search->visits[target(edge, graph)].through = graph[edge];
        }
        void back_edge(CableGraph::edge_descriptor edge, const CableGraph& graph) const {
            Visit& visit = search->visits[source(edge, graph)];
            if (visit.through != graph[edge])
                visit.low = std::min(visit.low, search->visits[target(edge, graph)].order);
        }
        void finish_vertex(std::size_t node, const CableGraph&) const {
            const Visit& visit = search->visits[node];
            if (!visit.through)
                return;
            Visit& parent = search->visits[visit.parent];
            parent.low = std::min(parent.low, visit.low);
            parent.leavesBelow += visit.leavesBelow;
            if (visit.low >= parent.order && visit.leavesBelow > 0) {
                parent.leavesCutOff += visit.leavesBelow;
                ++parent.branchesCutOff;
            }
        }
    };

    std::vector<Visit> visits;
    std::uint32_t visited = 0;
    NodeIndex root = 0;
};

using Trunk = std::uint32_t;
using Dependencies = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, boost::no_property,
                                                        boost::no_property, Trunk>;

struct CycleFinder : boost::default_dfs_visitor {
    std::vector<Trunk>* path;
    std::vector<Trunk>* found; ///< the shortest cycle that the search meets

    void discover_vertex(Trunk trunk, const Dependencies&) const { path->push_back(trunk); }
    void finish_vertex(Trunk, const Dependencies&) const { path->pop_back(); }
    void back_edge(Dependencies::edge_descriptor edge, const Dependencies& graph) const {
        const std::size_t within = found->empty() ? path->size() : std::min(path->size(), found->size() - 1);
        const auto first =
            std::find(path->end() - static_cast<std::ptrdiff_t>(within), path->end(), target(edge, graph));
        if (first != path->end())
            found->assign(first, path->end());
    }
};

/// Follows the shortest paths from every switch with hosts to one target after another.
class PathWalker {
public:
    explicit PathWalker(const Forwarding& forwarding)
        : m_forwarding(forwarding), m_seenFor(forwarding.network().switchCount(), forwarding.targetCount()) {
        for (TargetIndex target = 0; target < forwarding.targetCount(); ++target)
            m_edge.insert(m_edge.end(), forwarding.switchesOf(target).begin(), forwarding.switchesOf(target).end());
    }

    [[nodiscard]] const std::vector<NodeIndex>& edge() const { return m_edge; }

    /// Calls `step(from, to, trunk)` once for each trunk that carries traffic to the target.
    template <class Step>
    void walk(TargetIndex target, Step step) {
        const auto distances = m_forwarding.distancesTo(target);
        const auto reach = [&](NodeIndex node) {
            if (std::exchange(m_seenFor[node], target) != target)
                m_pending.push_back(node);
        };
        std::ranges::for_each(m_edge, reach);
        while (!m_pending.empty()) {
            const NodeIndex node = m_pending.back();
            m_pending.pop_back();
            Trunk trunk = m_forwarding.firstNeighbour(node);
            for (const NodeIndex next : m_forwarding.neighbours(node)) {
                if (distances[next] + 1 == distances[node]) {
                    step(node, next, trunk);
                    reach(next);
                }
                ++trunk;
            }
        }
    }

private:
    const Forwarding& m_forwarding;
    std::vector<NodeIndex> m_edge;
    std::vector<TargetIndex> m_seenFor;
    std::vector<NodeIndex> m_pending;
};

/// However the switches are ranked, a cycle of buffers needs a path that goes down and then up again. Ordering them by
/// tier leaves ordinary fabrics with no such turn, which spares building the graph of dependencies.
bool anyPathTurnsUpward(const Forwarding& forwarding) {
    const NodeIndex switches = forwarding.network().switchCount();
    PathWalker walker(forwarding);
    std::vector<NodeIndex> height(switches, switches);
    std::vector<NodeIndex> order;
    const auto place = [&](NodeIndex node) {
        if (height[node] == switches) {
            height[node] = order.size();
            order.push_back(node);
        }
    };
    std::ranges::for_each(walker.edge(), place);
    for (std::size_t next = 0; next < order.size(); ++next)
        std::ranges::for_each(forwarding.neighbours(order[next]), place);

    std::vector<TargetIndex> enteredDownward(switches, forwarding.targetCount());
    std::vector<TargetIndex> leftUpward = enteredDownward;
    bool turns = false;
    for (TargetIndex target = 0; target < forwarding.targetCount() && !turns; ++target) {
        walker.walk(target, [&](NodeIndex from, NodeIndex to, Trunk) {
            const NodeIndex lower = height[to] < height[from] ? to : from;
            (lower == to ? enteredDownward : leftUpward)[lower] = target;
            turns = turns || enteredDownward[lower] == leftUpward[lower];
        });
    }
    return turns;
}

std::vector<bool> losslessTrunks(const Forwarding& forwarding) {
    const Network& network = forwarding.network();
    std::vector<bool> lossless(forwarding.firstNeighbour(network.switchCount()));
    std::vector<Trunk> trunkTo(network.switchCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        Trunk trunk = forwarding.firstNeighbour(node);
        for (const NodeIndex next : forwarding.neighbours(node))
            trunkTo[next] = trunk++;
        for (const LinkIndex link : network.linksFrom(node))
            if (network.joinsSwitches(link) && forwarding.carries(link) && network.isLossless(link))
                lossless[trunkTo[network.head(link)]] = true;
    }
    return lossless;
}

} // namespace

WeakPoints weakPoints(const Forwarding& healthy) {
    const Network& network = healthy.network();
    CableGraph graph(network.switchCount());
    for (LinkIndex link = 0; link < network.linkCount(); link += 2)
        if (network.joinsSwitches(link))
            add_edge(network.tail(link), network.head(link), cableOf(link), graph);

    CutSearch search{std::vector<CutSearch::Visit>(network.switchCount())};
    std::vector<bool> isLeaf(network.switchCount());
    for (const LeafCapacity& leaf : leafCapacities(healthy)) {
        isLeaf[leaf.node] = true;
        search.visits[leaf.node].leavesBelow = 1;
    }
    std::vector<boost::default_color_type> colours(network.switchCount());
    boost::depth_first_search(graph, CutSearch::Visitor{{}, &search}, colours.data());

    WeakPoints weak;
    for (NodeIndex node = 0; node < network.switchCount(); ++node) {
        const CutSearch::Visit& visit = search.visits[node];
        const std::uint32_t leaves = search.visits[visit.root].leavesBelow;
        if (!isLeaf[node] && visit.branchesCutOff + (leaves > visit.leavesCutOff ? 1 : 0) > 1)
            weak.switches.push_back(node);
        if (visit.through && visit.low == visit.order && visit.leavesBelow > 0 && visit.leavesBelow < leaves)
            weak.cables.push_back(*visit.through);
    }
    return weak;
}

std::vector<NodeIndex> switchesInBufferCycle(const Forwarding& forwarding) {
    if (!anyPathTurnsUpward(forwarding))
        return {};

    // A trunk waits for each trunk by which its traffic leaves the next switch.
    const std::vector<bool> lossless = losslessTrunks(forwarding);
    std::vector<std::vector<bool>> waitsFor(lossless.size());
    std::vector<NodeIndex> headOf(lossless.size());
    std::vector<std::vector<Trunk>> leaving(forwarding.network().switchCount());
    std::vector<std::pair<Trunk, Trunk>> turns;
    std::vector<Trunk> used;
    PathWalker walker(forwarding);
    for (TargetIndex target = 0; target < forwarding.targetCount(); ++target) {
        used.clear();
        std::ranges::for_each(leaving, [](auto& trunks) { trunks.clear(); });
        walker.walk(target, [&](NodeIndex from, NodeIndex to, Trunk trunk) {
            if (lossless[trunk]) {
                headOf[trunk] = to;
                leaving[from].push_back(trunk);
                used.push_back(trunk);
            }
        });
        for (const Trunk in : used) {
            waitsFor[in].resize(forwarding.neighbours(headOf[in]).size());
            for (const Trunk out : leaving[headOf[in]]) {
                if (auto known = waitsFor[in][out - forwarding.firstNeighbour(headOf[in])]; !known) {
                    known = true;
                    turns.emplace_back(in, out);
                }
            }
        }
    }
    const Dependencies graph(boost::edges_are_unsorted_multi_pass, turns.begin(), turns.end(), lossless.size());
    std::vector<Trunk> path;
    std::vector<Trunk> cycle;
    std::vector<boost::default_color_type> colours(lossless.size());
    boost::depth_first_search(graph, CycleFinder{{}, &path, &cycle}, colours.data());
    std::vector<NodeIndex> switches(cycle.size());
    std::ranges::transform(cycle, switches.begin(), [&](Trunk trunk) { return headOf[trunk]; });
    return switches;
}

} // namespace fabricast
