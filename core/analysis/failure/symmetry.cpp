#include "core/analysis/failure/symmetry.h"

#include "core/analysis/parts.h"
#include "core/base/sum.h"
#include "core/network/mixing.h"
#include "core/network/shape.h"

#include <unordered_map>
#include <unordered_set>

namespace fabricast {
namespace {

/// Sorts parts into classes, in the order in which each class is first met.
class Classifier {
public:
    void add(std::uint64_t colour, double load, const std::function<Part()>& part) {
        const auto [entry, added] = m_index.try_emplace(colour, m_classes.size());
        if (added) {
            m_classes.push_back({part(), 0});
            m_loads.push_back(load);
        }
        ++m_classes[entry->second].size;
        if (load > m_loads[entry->second] * (1 + 1e-9)) {
            m_loads[entry->second] = load;
            m_classes[entry->second].example = part();
        }
    }

    std::vector<PartClass> take() { return std::move(m_classes); }

private:
    std::unordered_map<std::uint64_t, std::size_t> m_index;
    std::vector<PartClass> m_classes;
    std::vector<double> m_loads;
};

std::vector<std::uint64_t> startingMarks(const Network& network, std::span<const PlannedJob> jobs) {
    std::vector<std::uint64_t> marks(network.nodeCount());
    for (NodeIndex node = 0; node < network.nodeCount(); ++node)
        marks[node] = mixed(0, network.devices()[network.deviceOf(node)].settings);
    for (std::size_t job = 0; job < jobs.size(); ++job)
        for (const Seat& seat : jobs[job].placed.seats)
            for (const NodeIndex nic : seat.nics)
                marks[nic] = mixed(marks[nic], job);
    return marks;
}

/// Calls `use(node)` for each switch or NIC of one device, or of a whole group.
template <class Use>
void forEachNodeOf(const Network& network, const DeviceRef& named, Use use) {
    const GroupInfo& group = network.group(named.group);
    const Device& first = network.devices()[group.firstDevice + named.index.value_or(0)];
    for (NodeIndex offset = 0; offset < first.nodes * (named.index ? 1 : group.spec.count); ++offset)
        use(first.firstNode + offset);
}

} // namespace

Symmetry::Symmetry(const Forwarding& forwarding, std::span<const PlannedJob> jobs)
    : m_forwarding(forwarding), m_network(forwarding.network()), m_colours(startingMarks(m_network, jobs)) {
    refine();
}

Symmetry::Symmetry(const Symmetry& coarser, const Forwarding& after, const Outage& outage)
    : m_forwarding(after), m_network(after.network()), m_coarser(&coarser), m_devicesDown(outage.devices),
      m_colours(coarser.m_colours) {
    // A cable that is down differs from one in reserve, though neither forwards.
    for (LinkIndex link = 0; link < m_network.linkCount(); ++link)
        if (after.isDown(link))
            m_colours[m_network.tail(link)] += mixed(1, coarser.colourOfCable(link & ~1U));
    refine();
}

/// A few dozen missing cables make every part of a large fabric unlike every other, and to fail each would take many
/// minutes. Nodes are then alike if their own cables are, whatever lies further off.
void Symmetry::refine() {
    constexpr std::size_t alwaysAffordable = 500;
    constexpr std::size_t mostWork = 10'000'000; // classes times cables
    const std::vector<std::uint64_t> marks = m_colours;
    m_colours = symmetryClasses(m_forwarding, marks);
    std::unordered_set<std::uint64_t> kinds;
    for (LinkIndex link = 0; link < m_network.linkCount(); link += 2)
        kinds.insert(colourOfCable(link));
    if (kinds.size() <= alwaysAffordable || kinds.size() * m_network.cableCount() <= mostWork)
        return;
    m_approximate = true;
    for (NodeIndex node = 0; node < m_network.nodeCount(); ++node) {
        std::uint64_t around = 0;
        for (const LinkIndex link : m_network.linksFrom(node))
            around += mixed(marks[m_network.head(link)],
                            2 * m_network.bundleOf(link).kind() + (m_forwarding.carries(link) ? 1 : 0));
        m_colours[node] = mixed(marks[node], around);
    }
}

std::uint64_t Symmetry::colourOfCable(LinkIndex link) const {
    const std::uint64_t kind = 2 * m_network.bundleOf(link).kind() + (m_forwarding.carries(link) ? 1 : 0);
    const std::uint64_t own = mixed(mixed(m_colours[m_network.tail(link)], m_colours[m_network.head(link)]), kind);
    return m_coarser != nullptr ? mixed(own, m_coarser->colourOfCable(link)) : own;
}

std::uint64_t Symmetry::colourOf(const Part& part) const {
    if (const auto* cable = std::get_if<CableRef>(&part))
        return colourOfCable(linkOf(m_network, *cable));
    const auto& device = std::get<DeviceRef>(part);
    return m_colours[m_network.devices()[m_network.group(device.group).firstDevice + device.index.value_or(0)]
                         .firstNode];
}

std::vector<PartClass> Symmetry::classes(std::span<const double> load) const {
    Classifier classes;
    for (NodeIndex node = 0; node < m_network.switchCount(); ++node) {
        if (!m_devicesDown.empty() && m_devicesDown[m_network.deviceOf(node)])
            continue;
        const double through = sumOf(m_network.linksFrom(node), [&](LinkIndex link) { return load[link]; });
        classes.add(m_colours[node], through, [&] { return m_network.refOf(m_network.deviceOf(node)); });
    }
    for (LinkIndex link = 0; link < m_network.linkCount(); link += 2)
        if (!m_forwarding.isDown(link))
            classes.add(colourOfCable(link), load[link] + load[reverseOf(link)],
                        [&] { return cableAt(m_network, link); });
    std::vector<PartClass> found = classes.take();
    for (PartClass& it : found)
        it.approximate = m_approximate;
    return found;
}

std::uint64_t Symmetry::footprintOf(const QList<Part>& members) const {
    std::uint64_t footprint = 0;
    std::unordered_set<CableIndex> cables;
    for (const Part& member : members) {
        if (const auto* device = std::get_if<DeviceRef>(&member))
            forEachNodeOf(m_network, *device, [&](NodeIndex node) {
                footprint += m_colours[node];
                for (const LinkIndex link : m_network.linksFrom(node))
                    cables.insert(cableOf(link));
            });
        else if (const auto* cable = std::get_if<CableRef>(&member))
            cables.insert(cableOf(linkOf(m_network, *cable)));
        else
            footprint += mixed(qHash(nameOf(member)), 0); // whole bundles and circuits are like nothing else
    }
    std::unordered_map<NodeIndex, std::uint64_t> lostAt;
    for (const CableIndex cable : cables)
        for (const LinkIndex link : {2 * cable, 2 * cable + 1})
            lostAt[m_network.tail(link)] += colourOfCable(2 * cable);
    for (const auto& [node, lost] : lostAt)
        footprint += mixed(m_colours[node], lost);
    return footprint;
}

std::vector<PartClass> Symmetry::riskClasses(const RiskMap& risks) const {
    Classifier classes;
    for (const RiskRef& risk : risks.risks())
        classes.add(mixed(footprintOf(risks.expanded({risk})), static_cast<std::uint64_t>(risk.kind)), 0,
                    [&] { return risk; });
    std::vector<PartClass> all = classes.take();
    for (const RiskId& risk : risksOf(m_network.option()))
        all.push_back({risk});
    return all;
}

std::vector<double> loadOf(const Workload& workload) {
    std::vector<double> load(workload.forwarding().network().linkCount());
    for (const RoutedPhase* routed : workload.round(0))
        spread(workload.forwarding(), *routed, {}, 1, load);
    return load;
}

} // namespace fabricast
