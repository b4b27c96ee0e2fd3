#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

namespace fabricast::importing {
namespace {

/// With no hosts and no names to go by, the switches with the fewest neighbours are the leaves.
std::vector<int> leavesOfBareFabric(const std::vector<std::vector<int>>& neighbours) {
    std::vector<int> order, leaves;
    for (int device = 0; device < std::ssize(neighbours); ++device)
        order.push_back(device);
    std::ranges::stable_sort(order, {}, [&](int it) { return neighbours[it].size(); });
    std::vector<bool> isAbove(neighbours.size());
    for (const int device : order) {
        if (isAbove[device])
            continue;
        leaves.push_back(device);
        for (const int neighbour : neighbours[device])
            isAbove[neighbour] = true;
    }
    return leaves;
}

/// Steps from the nearest leaf, through switches only. Those out of reach count as leaves.
std::vector<int> heightsAbove(const Site& site, const std::vector<std::vector<int>>& neighbours,
                              std::vector<int> queue) {
    std::vector<int> height(site.devices.size(), -1);
    for (const int leaf : queue)
        height[leaf] = 0;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        for (const int neighbour : neighbours[queue[next]]) {
            if (height[neighbour] < 0 && !site.devices[neighbour].isHost()) {
                height[neighbour] = height[queue[next]] + 1;
                queue.push_back(neighbour);
            }
        }
    }
    return height;
}

/// A leaf with no hosts is two steps from the others, like a core switch, but it has the spines of one of them.
bool isIdleLeaf(int device, const std::vector<std::vector<int>>& neighbours, const std::vector<int>& height) {
    std::vector<int> spines;
    std::ranges::copy_if(neighbours[device], std::back_inserter(spines), [&](int it) { return height[it] == 1; });
    return !spines.empty() && std::ranges::any_of(neighbours[spines[0]], [&](int leaf) {
        return height[leaf] == 0 && std::ranges::includes(neighbours[leaf], spines);
    });
}

void addServers(Site& site, int perLeaf) {
    const int switches = site.deviceCount();
    for (int leaf = 0; leaf < switches; ++leaf) {
        for (int server = 0; server < perLeaf && site.devices[leaf].role == Role::Leaf; ++server) {
            requireCablesWithinLimit(std::ssize(site.cables) + 1);
            site.devices.push_back({.name = "server" + QString::number(site.deviceCount() - switches + 1),
                                    .nature = Nature::Host,
                                    .hall = site.devices[leaf].hall,
                                    .chosen = DeviceRole::GpuServer,
                                    .whyRole = {RoleBasis::Chosen, say("You asked for servers on each leaf.")},
                                    .isAdded = true});
            site.cables.push_back({{Plug{site.deviceCount() - 1, {}}, Plug{leaf, {}}}});
        }
    }
}

/// The tiers that neither the user nor the file gives. A name decides only what the wiring leaves open.
class TierFinder {
public:
    explicit TierFinder(Site& site)
        : m_site(site), m_neighbours(neighboursOf(site)), m_hostCables(site.devices.size()),
          m_cables(site.devices.size()), m_hinted(site.devices.size()) {
        for (const SiteCable& cable : site.cables) {
            for (const int end : {0, 1}) {
                ++m_cables[cable.ends[end].device];
                m_hostCables[cable.ends[end].device] += site.devices[cable.ends[1 - end].device].isHost() ? 1 : 0;
            }
        }
        for (int device = 0; device < site.deviceCount(); ++device) {
            const SiteDevice& it = site.devices[device];
            if (it.isHost())
                continue;
            m_switches.push_back(device);
            // A sketch says outright what hangs under what.
            m_hinted[device] = it.role || site.isSketch ? it.role : tierInName(it);
        }
    }

    void run() {
        std::vector<int> leaves = leavesWithHosts();
        m_carries.resize(m_site.devices.size());
        for (const int leaf : leaves)
            m_carries[leaf] = true;
        for (const int device : m_switches)
            if (m_hinted[device] == Role::Leaf && !m_carries[device] && !isOnlySpine(device))
                leaves.push_back(device);
        const bool hasHosts = std::ssize(m_switches) < m_site.deviceCount();
        if (leaves.empty() && !hasHosts)
            leaves = leavesOfBareFabric(m_neighbours);
        m_height = heightsAbove(m_site, m_neighbours, leaves);
        for (const int device : m_switches)
            if (!m_site.devices[device].role)
                giveTier(device);
    }

private:
    [[nodiscard]] bool isSwitch(int device) const { return !m_site.devices[device].isHost(); }

    /// Not so a spine that has the odd management node.
    [[nodiscard]] bool isLeafByHosts(int device) const {
        const auto isFarBusier = [&](int it) { return isSwitch(it) && m_hostCables[it] >= 3 * m_hostCables[device]; };
        return m_hostCables[device] > 0 && std::ranges::count_if(m_neighbours[device], isFarBusier) < 2;
    }

    /// A switch that is called a spine is a leaf if it is there for its hosts, and has no leaf below it.
    [[nodiscard]] bool isMisnamedLeaf(int device) const {
        const auto isLeafBelow = [&](int it) {
            return isSwitch(it) && m_hostCables[it] > 0 && m_hinted[it].value_or(Role::Leaf) == Role::Leaf;
        };
        const int hosts = m_hostCables[device];
        return !m_site.devices[device].role && m_hinted[device] != Role::Border &&
               (hosts == m_cables[device] || (hosts >= 2 && 4 * hosts >= m_cables[device])) &&
               std::ranges::none_of(m_neighbours[device], isLeafBelow);
    }

    [[nodiscard]] std::vector<int> leavesWithHosts() const {
        std::vector<int> leaves;
        std::ranges::copy_if(m_switches, std::back_inserter(leaves), [&](int it) {
            return m_hinted[it] == Role::Leaf ? m_hostCables[it] > 0
                                              : isLeafByHosts(it) && (!m_hinted[it] || isMisnamedLeaf(it));
        });
        return leaves;
    }

    /// A switch that is called a leaf is a spine if it has no hosts, and joins leaves that have no other spine.
    [[nodiscard]] bool isOnlySpine(int device) {
        if (m_site.devices[device].role)
            return false;
        if (m_hasSpine.empty()) {
            m_hasSpine.resize(m_site.devices.size());
            for (const int upper : m_switches)
                for (const int lower : m_neighbours[upper])
                    if (!m_carries[upper] && m_hinted[upper] != Role::Leaf)
                        m_hasSpine[lower] = true;
        }
        const auto needsSpine = [&](int it) { return m_carries[it] && !m_hasSpine[it]; };
        return std::ranges::count_if(m_neighbours[device], needsSpine) >= 2;
    }

    [[nodiscard]] Role tierByWiring(int device) const {
        if (m_height[device] == 1)
            return Role::Spine;
        return m_height[device] <= 0 || isIdleLeaf(device, m_neighbours, m_height) ? Role::Leaf : Role::Core;
    }

    /// Whether the wiring disproves the tier in a switch's name.
    [[nodiscard]] bool isDisproved(int device, Role named) const {
        const auto& own = m_neighbours[device];
        const auto isSpineBelow = [&](int it) {
            return m_height[it] == 1 && m_hinted[it] != Role::Border && m_hinted[it] != Role::Core;
        };
        if (named == Role::Border)
            return false;
        if (m_carries[device] || named == Role::Leaf)
            return m_carries[device] || m_height[device] == 1;
        // InfiniBand sites call the top of two tiers their core, and others the top of three their spines.
        return named == Role::Core ? m_height[device] == 1 && std::ranges::none_of(own, isSpineBelow)
                                   : m_height[device] == 2 && tierByWiring(device) == Role::Core &&
                                         std::ranges::any_of(own, isSpineBelow);
    }

    [[nodiscard]] QString whatTheWiringShows(int device, Role tier) const {
        if (tier == Role::Spine)
            return say("It is one step above the leaves.");
        if (tier == Role::Core)
            return say("It is above the spines.");
        return m_carries[device] ? say("It carries hosts.") : say("It has no hosts, but is cabled as a leaf is.");
    }

    void giveTier(int device) {
        SiteDevice& it = m_site.devices[device];
        const Role wired = tierByWiring(device);
        const Role named = m_hinted[device].value_or(wired);
        it.role = isDisproved(device, named) ? wired : named;
        const bool isByName = m_hinted[device] && (*it.role != wired || (m_height[device] <= 0 && !m_carries[device]));
        if (isByName)
            it.whyRole = {RoleBasis::Name, say("Its name gives its tier.")};
        else if (*it.role != named)
            it.whyRole = {RoleBasis::Wiring,
                          whatTheWiringShows(device, wired) + ' ' + say("That outweighs the tier in its name.")};
        else
            it.whyRole = {RoleBasis::Wiring, whatTheWiringShows(device, wired)};
        // Either reason says that it is a switch, too.
        if (isByName ? it.whyNature.basis == RoleBasis::Name
                     : m_carries[device] || it.whyNature.basis == RoleBasis::Name)
            it.whyNature.text.clear();
    }

    Site& m_site;
    std::vector<std::vector<int>> m_neighbours;
    std::vector<int> m_hostCables, m_cables, m_switches, m_height;
    std::vector<std::optional<Role>> m_hinted; ///< chosen, stated or in the name
    std::vector<bool> m_carries;               ///< it is a leaf with hosts
    std::vector<bool> m_hasSpine;
};

} // namespace

void assignTiers(Site& site, const ImportSettings& settings) {
    TierFinder(site).run();
    if (std::ranges::none_of(site.devices, &SiteDevice::isHost))
        addServers(site, settings.serversPerLeaf);
}

} // namespace fabricast::importing
