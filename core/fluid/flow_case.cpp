#include "core/fluid/flow_case.h"

#include "core/fluid/mixing.h"

#include <algorithm>
#include <map>

namespace fabricast::fluid {
namespace {

std::uint64_t hashOfId(const std::string& id) {
    std::uint64_t hash = 0;
    for (const char letter : id)
        hash = mixedIn(hash, static_cast<unsigned char>(letter));
    return hash;
}

class HashRouter {
public:
    explicit HashRouter(const FlowCase& flowCase)
        : m_case(flowCase), m_uplinks(flowCase.nodes.size()), m_hops(flowCase.nodes.size(), unreached) {
        for (const CaseNode& node : flowCase.nodes)
            m_hashes.push_back(hashOfId(node.id));
        for (LinkIndex link = 0; link < 2 * flowCase.cables.size(); ++link) {
            m_links.emplace(std::pair(flowCase.senderOf(link), flowCase.receiverOf(link)), link);
            if (flowCase.nodes[flowCase.receiverOf(link)].forwards)
                m_uplinks[flowCase.senderOf(link)].push_back(link);
        }
    }

    /// The switches that a host is cabled to. Hosts with the same switches share one search.
    [[nodiscard]] std::vector<NodeIndex> switchesOf(NodeIndex host) const {
        std::vector<NodeIndex> switches;
        for (const LinkIndex link : m_uplinks[host])
            switches.push_back(m_case.receiverOf(link));
        std::ranges::sort(switches);
        return switches;
    }

    /// Counts the hops from every switch to the nearest of `targets`.
    void aimAt(const std::vector<NodeIndex>& targets) {
        for (const NodeIndex node : m_reached)
            m_hops[node] = unreached;
        m_reached = targets;
        for (const NodeIndex node : targets)
            m_hops[node] = 0;
        for (std::size_t next = 0; next < m_reached.size(); ++next)
            for (const LinkIndex link : m_uplinks[m_reached[next]])
                if (const NodeIndex neighbour = m_case.receiverOf(link); m_hops[neighbour] == unreached) {
                    m_hops[neighbour] = m_hops[m_reached[next]] + 1;
                    m_reached.push_back(neighbour);
                }
    }

    [[nodiscard]] std::vector<LinkIndex> pathOf(const CaseFlow& flow) const {
        const std::uint64_t flowHash = hashOfId(flow.id);
        std::vector<LinkIndex> path;
        for (NodeIndex at = flow.from;; at = m_case.receiverOf(path.back())) {
            if (const auto last = m_links.find({at, flow.to}); last != m_links.end()) {
                path.push_back(last->second);
                return path;
            }
            // Rendezvous hashing: each next hop gets its own hash, so the order of the list cannot matter.
            const auto rank = [&, seed = mixedIn(flowHash, m_hashes[at])](LinkIndex link) {
                const NodeIndex next = m_case.receiverOf(link);
                return std::pair(m_hops[next], mixedIn(seed, m_hashes[next]));
            };
            const auto best = std::ranges::min_element(m_uplinks[at], {}, rank);
            if (best == m_uplinks[at].end() || rank(*best).first == unreached)
                return {};
            path.push_back(*best);
        }
    }

private:
    static constexpr std::uint32_t unreached = std::numeric_limits<std::uint32_t>::max();

    const FlowCase& m_case;
    std::map<std::pair<NodeIndex, NodeIndex>, LinkIndex> m_links;
    std::vector<std::vector<LinkIndex>> m_uplinks; ///< from each node to switches
    std::vector<std::uint64_t> m_hashes;
    std::vector<std::uint32_t> m_hops;
    std::vector<NodeIndex> m_reached;
};

} // namespace

LaneSettings FlowCase::settingsOf(LinkIndex link, ClassIndex trafficClass) const {
    if (const auto own = lanes.find({link, trafficClass}); own != lanes.end())
        return own->second;
    if (!classes[trafficClass].lossless)
        return {.ecn = ecn};
    return {.pfc = pfc, .ecn = ecn, .credits = credits};
}

LaneSettings& FlowCase::lane(LinkIndex link, ClassIndex trafficClass) {
    return lanes.try_emplace({link, trafficClass}, settingsOf(link, trafficClass)).first->second;
}

void routeByHash(FlowCase& flowCase) {
    HashRouter router(flowCase);
    std::map<std::vector<NodeIndex>, std::vector<CaseFlow*>> bySwitches;
    for (CaseFlow& flow : flowCase.flows)
        if (flow.path.empty())
            bySwitches[router.switchesOf(flow.to)].push_back(&flow);
    for (const auto& [switches, flows] : bySwitches) {
        router.aimAt(switches);
        for (CaseFlow* flow : flows)
            flow->path = router.pathOf(*flow);
    }
}

std::optional<FlowIndex> flowInCircularWait(const FlowCase& flowCase) {
    std::vector<std::size_t> followed(flowCase.flows.size());
    std::vector<bool> onTrail(flowCase.flows.size());
    std::vector<FlowIndex> trail;
    for (FlowIndex first = 0; first < flowCase.flows.size(); ++first)
        for (trail.push_back(first); !trail.empty();) {
            const FlowIndex flow = trail.back();
            const std::vector<FlowIndex>& after = flowCase.flows[flow].after;
            onTrail[flow] = followed[flow] < after.size();
            if (!onTrail[flow])
                trail.pop_back();
            else if (const FlowIndex earlier = after[followed[flow]++]; onTrail[earlier])
                return flow;
            else
                trail.push_back(earlier);
        }
    return std::nullopt;
}

Transfers scheduleOf(const FlowCase& flowCase) {
    const double efficiency = flowCase.payload / (flowCase.payload + flowCase.header);
    std::size_t links = 0;
    std::size_t waits = 0;
    for (const CaseFlow& flow : flowCase.flows) {
        links += flow.path.size();
        waits += flow.after.size();
    }
    Transfers schedule;
    schedule.reserve(flowCase.flows.size(), links, waits);
    for (LinkIndex link = 0; link < 2 * flowCase.cables.size(); ++link) {
        const auto& cable = flowCase.cables[link / 2];
        schedule.addLink(cable.rate * cable.count * efficiency);
    }
    std::vector<Use> uses;
    for (const CaseFlow& flow : flowCase.flows) {
        Transfer transfer{.bytes = flow.bytes, .start = flow.start};
        double cap = flow.cap;
        uses.clear();
        for (const LinkIndex link : flow.path) {
            const CaseCable& cable = flowCase.cables[link / 2];
            uses.push_back({link, static_cast<double>(flow.count)});
            transfer.delay += cable.delay;
            if (cable.count > 1)
                cap = std::min(cap, cable.rate);
        }
        const FlowIndex added = schedule.addFlow(uses, transfer, cap * efficiency);
        for (const FlowIndex earlier : flow.after)
            schedule.addWait({added, earlier});
    }
    return schedule;
}

} // namespace fabricast::fluid
