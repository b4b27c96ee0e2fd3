// A GPU server's NICs for storage and the front end, where their switches are joined to those of its rails.
#include "core/formats/topology/inference.h"
#include "core/formats/topology/names.h"

namespace fabricast::importing {
namespace {

class SideNicFinder {
public:
    explicit SideNicFinder(const Site& site)
        : m_site(site), m_uplinks(site.devices.size()), m_leaves(site.devices.size()) {
        for (int cable = 0; cable < std::ssize(site.cables); ++cable)
            for (const int end : {0, 1})
                if (const auto& ends = site.cables[cable].ends;
                    site.devices[ends[end].device].isHost() && !site.devices[ends[1 - end].device].isHost())
                    m_uplinks[ends[end].device].push_back({cable, end, ends[1 - end].device});
        for (int device = 0; device < site.deviceCount(); ++device)
            survey(device);
    }

    std::vector<bool> run() {
        std::vector<bool> isSide(m_site.cables.size());
        for (int host = 0; host < m_site.deviceCount(); ++host)
            for (const Attachment& nic : sideNicsOf(host))
                isSide[nic.cable] = true;
        return isSide;
    }

private:
    struct Leaf {
        bool isNamedSide = false;
        bool carriesStorage = false;
        double fastest = 0; ///< of the cables from hosts with many NICs
    };

    static bool isStorage(const SiteDevice& host) {
        return host.chosen ? host.chosen == DeviceRole::Storage
                           : (host.role ? host.role : hintOfName(host.name, Nature::Host).role) == Role::Storage;
    }

    [[nodiscard]] double rateOf(const Attachment& nic) const {
        return m_site.cables[nic.cable].rate.value_or(Gbps(0)).value;
    }

    void survey(int device) {
        const SiteDevice& it = m_site.devices[device];
        m_leaves[device].isNamedSide = !it.isHost() && suggestsSideNetwork(it.name + ' ' + it.statedRole);
        const bool isForStorage = it.isHost() && isStorage(it);
        for (const Attachment& nic : m_uplinks[device]) {
            Leaf& leaf = m_leaves[nic.peer];
            leaf.carriesStorage = leaf.carriesStorage || isForStorage;
            if (!isForStorage && m_uplinks[device].size() > 4)
                leaf.fastest = std::max(leaf.fastest, rateOf(nic));
        }
        if (isForStorage || it.isPlaced())
            m_uplinks[device].clear();
    }

    bool hasSidePort(const Attachment& nic) {
        const QString& port = m_site.cables[nic.cable].ends[nic.end].port;
        if (!m_sidePorts.contains(port))
            m_sidePorts[port] = suggestsSideNetwork(port);
        return m_sidePorts[port];
    }

    /// Names tell them. So do slower leaves and those with storage, if just a whole set of rails is left without them.
    std::vector<Attachment> sideNicsOf(int host) {
        const auto& all = m_uplinks[host];
        std::vector<Attachment> named, byPort, slower, besideStorage;
        double fastest = 0;
        for (const Attachment& nic : all)
            fastest = std::max(fastest, rateOf(nic));
        for (const Attachment& nic : all) {
            if (hasSidePort(nic))
                byPort.push_back(nic);
            if (hasSidePort(nic) || m_leaves[nic.peer].isNamedSide)
                named.push_back(nic);
            if (rateOf(nic) > 0 && m_leaves[nic.peer].fastest < fastest)
                slower.push_back(nic);
            if (m_leaves[nic.peer].carriesStorage)
                besideStorage.push_back(nic);
        }
        const auto railsWithout = [&](const std::vector<Attachment>& some) { return all.size() - some.size(); };
        // A leaf that has the rails too may be named for storage.
        if (railsWithout(named) < named.size())
            named = byPort;
        if (!named.empty() && railsWithout(named) >= named.size() &&
            (railsWithout(named) >= 4 || suggestsGpus(m_site.devices[host].name)))
            return named;
        if (const auto rails = railsWithout(slower);
            !slower.empty() && (rails == 4 || rails == 8 || rails == 16) && 2 * slower.size() <= rails)
            return slower;
        return railsWithout(besideStorage) == 8 && besideStorage.size() <= 4 ? besideStorage
                                                                             : std::vector<Attachment>();
    }

    const Site& m_site;
    Attachments m_uplinks; ///< of the hosts that are judged
    std::vector<Leaf> m_leaves;
    QHash<QString, bool> m_sidePorts;
};

} // namespace

std::vector<bool> sideNicsIn(const Site& site) {
    return SideNicFinder(site).run();
}

} // namespace fabricast::importing
