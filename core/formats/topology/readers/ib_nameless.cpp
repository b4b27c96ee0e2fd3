// Adapters that do not name their host, where the named hosts beside them show which belong together.
#include "core/formats/topology/folding.h"
#include "core/formats/topology/readers/ib_fabric.h"

#include <map>

namespace fabricast::importing {
namespace {

/// Hosts on one or two leaves show no rails.
constexpr std::size_t fewestRails = 3;

class AdapterJoiner {
public:
    explicit AdapterJoiner(Site& site)
        : m_site(site), m_attachments(attachmentsOf(site)), m_isJudged(site.devices.size()),
          m_isAbsorbed(site.devices.size()) {}

    QStringList run() {
        std::map<std::vector<int>, std::vector<int>> hostsOn;
        const auto neighbours = neighboursOf(m_site);
        for (int device = 0; device < m_site.deviceCount(); ++device)
            if (const SiteDevice& it = m_site.devices[device];
                it.isHost() && !it.loneAdapter && neighbours[device].size() >= fewestRails &&
                neighbours[device].size() == m_attachments[device].size())
                hostsOn[neighbours[device]].push_back(device);
        std::vector<std::pair<std::vector<int>, std::vector<int>>> blocks(hostsOn.begin(), hostsOn.end());
        std::ranges::stable_sort(blocks, std::greater<>(),
                                 [](const auto& it) { return std::pair(it.second.size(), it.first.size()); });
        for (const auto& [leaves, hosts] : blocks)
            if (std::ranges::none_of(leaves, [&](int it) { return m_isJudged[it]; }))
                joinOn(leaves, hosts);
        removeAbsorbed();
        return m_joined;
    }

private:
    /// A leaf's cables by the numbers of its ports.
    using Ports = std::map<int, Attachment>;
    using PortNames = std::map<int, QString>;

    [[nodiscard]] Plug& farPlugOf(const Attachment& it) const { return m_site.cables[it.cable].ends[1 - it.end]; }

    [[nodiscard]] Ports portsOf(int leaf, const std::function<bool(int)>& leadsTo) const {
        Ports ports;
        for (const Attachment& it : m_attachments[leaf])
            if (leadsTo(it.peer))
                ports[m_site.cables[it.cable].ends[it.end].port.toInt()] = it;
        return ports;
    }

    /// The nameless adapters that are as fast as the named hosts, on the ports between theirs or next to them.
    [[nodiscard]] Ports namelessAmong(int leaf, const Ports& named) const {
        Ports lone =
            portsOf(leaf, [&](int it) { return m_site.devices[it].loneAdapter && m_attachments[it].size() == 1; });
        const auto rate = m_site.cables[named.begin()->second.cable].rate;
        std::erase_if(lone, [&](const auto& it) { return m_site.cables[it.second.cable].rate != rate; });
        int first = named.begin()->first, last = named.rbegin()->first;
        while (lone.contains(first - 1))
            --first;
        while (lone.contains(last + 1))
            ++last;
        std::erase_if(lone, [&](const auto& it) { return it.first < first || it.first > last; });
        return lone;
    }

    /// The first nameless adapters of all the leaves are one host, and so on. Where one is missing, ports must agree.
    void joinOn(const std::vector<int>& leaves, const std::vector<int>& hosts) {
        std::vector<Ports> named, nameless;
        for (const int leaf : leaves) {
            m_isJudged[leaf] = true;
            named.push_back(portsOf(leaf, [&](int it) { return std::ranges::binary_search(hosts, it); }));
            if (named.back().empty())
                return;
            nameless.push_back(namelessAmong(leaf, named.back()));
        }
        const bool isEven =
            std::ranges::all_of(nameless, [&](const Ports& it) { return it.size() == nameless[0].size(); });
        std::map<int, std::vector<Attachment>> adaptersAt;
        for (const Ports& ports : nameless) {
            auto model = nameless[0].begin();
            for (const auto& [port, adapter] : ports)
                adaptersAt[isEven ? (model++)->first : port].push_back(adapter);
        }
        const PortNames portTo = usualPortsOf(hosts);
        for (const auto& [port, adapters] : adaptersAt) {
            const auto next = named[0].lower_bound(port);
            if (4 * adapters.size() >= 3 * leaves.size())
                join(adapters, (next == named[0].begin() ? next : std::prev(next))->second.peer, portTo);
        }
    }

    /// By leaf, what most of the hosts call their port to it.
    [[nodiscard]] PortNames usualPortsOf(const std::vector<int>& hosts) const {
        std::vector<PortNames> all;
        for (const int host : hosts) {
            PortNames& own = all.emplace_back();
            for (const Attachment& it : m_attachments[host])
                own[it.peer] = m_site.cables[it.cable].ends[it.end].port;
        }
        return commonest(all).first;
    }

    /// With the named hosts' names for its ports, its NICs come in the same order.
    void join(const std::vector<Attachment>& adapters, int kin, const PortNames& portTo) {
        const int host = adapters[0].peer;
        for (const Attachment& it : adapters) {
            farPlugOf(it) = {host, portTo.at(m_site.cables[it.cable].ends[it.end].device)};
            m_isAbsorbed[it.peer] = it.peer != host;
        }
        m_site.devices[host].loneAdapter = false;
        m_site.devices[host].kin = m_site.devices[kin].name;
        m_joined.append(m_site.devices[host].name);
    }

    void removeAbsorbed() {
        std::vector<SiteDevice> kept;
        std::vector<int> moved;
        for (int device = 0; device < m_site.deviceCount(); ++device) {
            moved.push_back(static_cast<int>(kept.size()));
            if (!m_isAbsorbed[device])
                kept.push_back(m_site.devices[device]);
        }
        m_site.devices = std::move(kept);
        for (SiteCable& cable : m_site.cables)
            for (Plug& plug : cable.ends)
                plug.device = moved[plug.device];
    }

    Site& m_site;
    Attachments m_attachments;
    std::vector<bool> m_isJudged, m_isAbsorbed;
    QStringList m_joined;
};

} // namespace

QStringList joinNamelessAdapters(Site& site) {
    return std::ranges::any_of(site.devices, &SiteDevice::loneAdapter) ? AdapterJoiner(site).run() : QStringList();
}

} // namespace fabricast::importing
