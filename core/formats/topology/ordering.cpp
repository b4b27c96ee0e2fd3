#include "core/formats/topology/folding.h"

#include <limits>

namespace fabricast::importing {
namespace {

/// Gives every device a place, from the servers upwards.
class WiringOrder {
public:
    explicit WiringOrder(const Folding& folding)
        : m_folding(folding), m_place(folding.site.devices.size(), unplaced), m_pod(folding.site.devices.size()) {
        for (const Role role : {Role::Leaf, Role::Spine}) {
            int pod = 0;
            for (const Peers& peers : peersAbove(withRole(role))) {
                for (const int member : peers.members)
                    m_pod[member] = pod;
                ++pod;
            }
        }
        for (const bool withGpus : {true, false})
            for (const SiteGroup& group : folding.groups)
                if (isHost(group.spec.role) && group.hasGpus == withGpus)
                    placeHosts(group);
        for (const int leaf : withRole(Role::Leaf))
            place(leaf);
        for (const Role role : {Role::Spine, Role::Core, Role::Border})
            for (const SiteGroup& group : folding.groups)
                if (group.spec.role == role)
                    placeUpperTier(group);
    }

    [[nodiscard]] int placeOf(int device) const { return m_place[device]; }

private:
    static constexpr int unplaced = std::numeric_limits<int>::max();

    [[nodiscard]] std::vector<int> withRole(Role role) const {
        std::vector<int> devices;
        for (int device = 0; device < m_folding.site.deviceCount(); ++device)
            if (m_folding.roleOf(device) == role)
                devices.push_back(device);
        return devices;
    }

    [[nodiscard]] std::vector<Peers> peersAbove(const std::vector<int>& devices) const {
        return peersAmong(m_folding, devices, [&](int own, int other) { return m_folding.isAbove(other, own); });
    }

    void place(int device) {
        if (m_place[device] == unplaced)
            m_place[device] = m_next++;
    }

    /// Servers on the same leaves stand together, pod by pod, and their leaves in the order of the NICs.
    void placeHosts(const SiteGroup& group) {
        std::vector<Peers> blocks = peersAbove(group.members);
        std::map<int, std::size_t> turnOfPod;
        const auto podOf = [&](const Peers& block) {
            int pod = unplaced;
            for (const int leaf : block.usual)
                pod = std::min(pod, m_pod[leaf]);
            return pod;
        };
        for (const Peers& block : blocks)
            turnOfPod.try_emplace(podOf(block), turnOfPod.size());
        std::ranges::stable_sort(blocks, {}, [&](const Peers& it) { return turnOfPod[podOf(it)]; });
        for (const Peers& block : blocks) {
            std::vector<std::vector<int>> leavesOfNic(group.cablesEach);
            for (const int host : block.members) {
                place(host);
                const auto& own = m_folding.attachments[host];
                for (int nic = 0; nic < group.cablesEach && std::ssize(own) == group.cablesEach; ++nic)
                    leavesOfNic[nic].push_back(own[nic].peer);
            }
            for (const std::vector<int>& leaves : leavesOfNic)
                if (!leaves.empty() && m_folding.roleOf(commonest(leaves).first) == Role::Leaf)
                    place(commonest(leaves).first);
        }
    }

    /// Sets of switches whose lower neighbours follow each other are blocks. Those whose lower neighbours alternate
    /// are planes, and alternate too.
    void placeUpperTier(const SiteGroup& group) {
        struct Span {
            int first = unplaced, last = 0;
            std::vector<int> members;
        };
        const auto isBelow = [&](int own, int other) {
            return !isHost(m_folding.roleOf(other)) && m_folding.roleOf(other) < m_folding.roleOf(own);
        };
        std::vector<Span> spans;
        for (const Peers& peers : peersAmong(m_folding, group.members, isBelow)) {
            Span span{.members = peers.members};
            // Leaves for storage stand after all the others, and would stretch every block to the end.
            std::vector<int> groups;
            groups.reserve(peers.usual.size());
            for (const int lower : peers.usual)
                groups.push_back(m_folding.groupOf[lower]);
            const int main = commonest(groups).first;
            for (const int lower : peers.usual) {
                if (m_folding.groupOf[lower] == main) {
                    span.first = std::min(span.first, m_place[lower]);
                    span.last = std::max(span.last, m_place[lower]);
                }
            }
            std::ranges::stable_sort(span.members, {}, [&](int it) { return m_pod[it]; });
            spans.push_back(span);
        }
        std::ranges::stable_sort(spans, {}, &Span::first);
        std::vector<std::array<int, 4>> order; // block, turn, plane, device
        int block = 0;
        int reach = -1;
        for (int plane = 0; plane < std::ssize(spans); ++plane) {
            block += spans[plane].first > reach ? 1 : 0;
            reach = std::max(reach, spans[plane].last);
            for (int turn = 0; turn < std::ssize(spans[plane].members); ++turn)
                order.push_back({block, turn, plane, spans[plane].members[turn]});
        }
        std::ranges::sort(order);
        for (const auto& entry : order)
            place(entry[3]);
    }

    const Folding& m_folding;
    std::vector<int> m_place;
    std::vector<int> m_pod; ///< the same for switches that have the same ones above them
    int m_next = 0;
};

} // namespace

std::vector<SiteGroup> orderedByWiring(const Folding& folding) {
    const WiringOrder order(folding);
    std::vector<SiteGroup> groups = folding.groups;
    for (SiteGroup& group : groups)
        if (!group.isPlaced)
            std::ranges::sort(group.members, {}, [&](int it) { return order.placeOf(it); });
    return groups;
}

} // namespace fabricast::importing
