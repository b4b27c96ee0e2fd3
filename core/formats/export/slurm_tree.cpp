#include "core/formats/export/slurm_tree.h"

#include <set>

namespace fabricast::exporting {
namespace {

class SlurmTree {
public:
    explicit SlurmTree(const Site& site)
        : m_site(site), m_network(site.network), m_lineOf(site.network.switchCount(), noLine) {
        for (std::vector<NodeIndex> tier = addLeaves(); !tier.empty();)
            tier = addTierAbove(tier);
        joinRoots();
    }

    [[nodiscard]] std::vector<SlurmSwitch> switches() const {
        std::vector<SlurmSwitch> all;
        for (std::size_t index = 0; index < m_lines.size(); ++index) {
            const Line& line = m_lines[index];
            std::set<DeviceIndex> reach;
            for (const std::size_t leaf : line.leaves)
                reach.insert(m_lines[leaf].servers.begin(), m_lines[leaf].servers.end());
            all.push_back({nameOf(index), line.switches, {}, {reach.begin(), reach.end()}, line.rate});
            std::ranges::sort(all.back().switches);
            for (const std::size_t child : line.children)
                all.back().children.append(nameOf(child));
        }
        return all;
    }

private:
    using Lines = std::set<std::size_t>;
    static constexpr std::size_t noLine = -1;

    struct Line {
        QString name;
        Lines leaves; ///< the lines with servers that it reaches
        Lines children = {};
        std::vector<DeviceIndex> servers = {};
        Gbps rate = {};
        std::vector<DeviceIndex> switches = {};
    };

    [[nodiscard]] QString nameOf(std::size_t line) const {
        constexpr int longest = 64; // Slurm's limit
        const QString& name = m_lines[line].name;
        const QString number = "-line" + QString::number(line);
        return name.size() <= longest ? name : name.left(longest - number.size()) + number;
    }

    void assign(NodeIndex node, std::size_t line) {
        m_lineOf[node] = line;
        m_lines[line].switches.push_back(m_network.deviceOf(node));
    }

    std::vector<NodeIndex> addLeaves() {
        std::map<std::set<DeviceIndex>, std::size_t> known;
        std::vector<NodeIndex> leaves;
        for (NodeIndex node = 0; node < m_network.switchCount(); ++node) {
            std::set<DeviceIndex> servers;
            Gbps rate;
            for (const LinkIndex link : m_network.linksFrom(node)) {
                if (m_network.groupOf(m_site.deviceBeyond(link)).spec.role == Role::Server) {
                    servers.insert(m_site.deviceBeyond(link));
                    rate = std::max(rate, drawnBundleOf(m_network, link).rate);
                }
            }
            if (servers.empty())
                continue;
            const auto [entry, added] = known.try_emplace(servers, m_lines.size());
            if (added) {
                m_lines.push_back({m_site.hosts.of(m_network.deviceOf(node)),
                                   {entry->second},
                                   {},
                                   {servers.begin(), servers.end()},
                                   rate});
                m_reaching[m_lines.back().leaves] = entry->second;
            }
            assign(node, entry->second);
            leaves.push_back(node);
        }
        return leaves;
    }

    [[nodiscard]] Lines leavesUnder(const Lines& children) const {
        Lines leaves;
        for (const std::size_t child : children)
            leaves.insert(m_lines[child].leaves.begin(), m_lines[child].leaves.end());
        return leaves;
    }

    std::size_t lineOver(const Lines& children, const QString& name) {
        const auto [entry, added] = m_reaching.try_emplace(leavesUnder(children), m_lines.size());
        if (added)
            m_lines.push_back({name, entry->first, children});
        return entry->second;
    }

    std::vector<NodeIndex> addTierAbove(const std::vector<NodeIndex>& below) {
        std::map<NodeIndex, Lines> childrenOf;
        for (const NodeIndex node : below)
            for (const LinkIndex link : m_network.linksFrom(node))
                if (m_network.joinsSwitches(link) && m_lineOf[m_network.head(link)] == noLine)
                    childrenOf[m_network.head(link)].insert(m_lineOf[node]);
        std::vector<NodeIndex> tier;
        for (const auto& [node, children] : childrenOf) {
            assign(node, lineOver(children, m_site.hosts.of(m_network.deviceOf(node))));
            tier.push_back(node);
        }
        return tier;
    }

    /// Slurm runs a job only under one switch, so lines that are joined sideways get one above them.
    void joinRoots() {
        std::vector<bool> isChild(m_lines.size());
        for (const Line& line : m_lines)
            for (const std::size_t child : line.children)
                isChild[child] = true;
        std::vector<bool> seen(m_network.switchCount());
        for (NodeIndex start = 0; start < m_network.switchCount(); ++start) {
            if (seen[start] || m_lineOf[start] == noLine)
                continue;
            Lines roots;
            seen[start] = true;
            for (std::vector<NodeIndex> open{start}; !open.empty();) {
                const NodeIndex node = open.back();
                open.pop_back();
                if (!isChild[m_lineOf[node]])
                    roots.insert(m_lineOf[node]);
                for (const LinkIndex link : m_network.linksFrom(node))
                    if (m_network.joinsSwitches(link) && !seen[m_network.head(link)])
                        seen[open.emplace_back(m_network.head(link))] = true;
            }
            if (roots.size() > 1)
                lineOver(roots, "above-" + m_lines[*roots.begin()].name);
        }
    }

    const Site& m_site;
    const Network& m_network;
    std::vector<Line> m_lines;
    std::vector<std::size_t> m_lineOf; ///< by switch
    std::map<Lines, std::size_t> m_reaching;
};

} // namespace

std::vector<SlurmSwitch> slurmTreeOf(const Site& site) {
    return SlurmTree(site).switches();
}

} // namespace fabricast::exporting
