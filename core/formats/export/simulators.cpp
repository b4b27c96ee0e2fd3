#include "core/base/error.h"
#include "core/base/text.h"
#include "core/formats/export/writers.h"
#include "core/network/forwarding.h"
#include "core/workload/server_paths.h"

#include <set>

namespace fabricast::exporting {
namespace {

using SimNode = std::uint32_t;

/// What a simulator's source and its sample configuration hold.
struct Simulator {
    Bytes payload;     ///< PACKET_PAYLOAD_SIZE
    int mostLinks = 0; ///< of one switch: pCnt in switch-node.h, less the loopback
};

constexpr Simulator simai{Bytes(9'000), 1'024};
constexpr Simulator hpcc{Bytes(1'000), 256};

/// Both simulators keep one interface for each pair of nodes, so parallel cables become one link of their summed rate.
class SimLinks {
public:
    void add(SimNode a, SimNode b, Gbps rate, Seconds delay, double loss) {
        Link& link = m_links[std::minmax(a, b)];
        m_summed = m_summed || link.rate > Gbps(0);
        link = {link.rate + rate, std::max(link.delay, delay), std::max(link.loss, loss)};
    }

    /// `ends(node)` lists what stands for a node of the network. They share its cables equally.
    template <class Ends>
    void addCables(const Network& network, Ends ends) {
        const Forwarding forwarding(network);
        for (LinkIndex link = 0; link < network.linkCount(); link += 2) {
            const BundleInfo& bundle = network.bundleOf(link);
            if (!forwarding.carries(link)) {
                ++m_reserves;
                continue;
            }
            // Their switches take no time, so a link has half of the latency of the switch at each end.
            const Seconds delay =
                bundle.delay + (network.latencyAt(network.tail(link)) + network.latencyAt(network.head(link))) / 2;
            const std::vector<SimNode> tails = ends(network.tail(link));
            const std::vector<SimNode> heads = ends(network.head(link));
            for (const SimNode tail : tails)
                for (const SimNode head : heads)
                    add(tail, head, bundle.rate / static_cast<double>(tails.size() * heads.size()), delay,
                        bundle.spec.loss);
        }
    }

    [[nodiscard]] QString count() const { return QString::number(m_links.size()); }

    [[nodiscard]] QString text() const {
        QString text;
        for (const auto& [ends, link] : m_links)
            text += QString("%1 %2 %3Gbps %4ms %5\n")
                        .arg(QString::number(ends.first), QString::number(ends.second), rounded(link.rate.value),
                             rounded(Milliseconds(link.delay).value), plainNumber(link.loss));
        return text;
    }

    /// The nodes from `firstSwitch` on are the network's switches.
    [[nodiscard]] QStringList notes(const Simulator& simulator, SimNode firstSwitch) const {
        QStringList sentences = rateNotes(firstSwitch) + switchNotes(simulator, firstSwitch);
        if (m_summed)
            sentences.append(
                say("Parallel cables are one link of their summed rate, so flows cannot collide among them."));
        if (m_reserves > 0)
            sentences.append(counted("%n cable that is held in reserve is left out.",
                                     "%n cables that are held in reserve are left out.", m_reserves));
        return sentences;
    }

private:
    struct Link {
        Gbps rate;
        Seconds delay;
        double loss = 0;
    };

    [[nodiscard]] QStringList rateNotes(SimNode firstSwitch) const {
        static constexpr std::array inTelemetry{25.0, 50.0, 100.0, 200.0, 400.0}; // int-header.h
        std::set<double> rates;
        for (const auto& [ends, link] : m_links)
            if (ends.second >= firstSwitch)
                rates.insert(link.rate.value);
        QStringList named;
        QStringList unknown;
        for (const double rate : rates) {
            named.append(toText(Gbps(rate)));
            if (!std::ranges::binary_search(inTelemetry, rate))
                unknown.append(named.last());
        }
        QStringList sentences;
        if (!named.isEmpty())
            sentences.append(
                say("The simulator's KMIN_MAP, KMAX_MAP and PMAX_MAP need an entry for each rate: %1.", listed(named)));
        if (!unknown.isEmpty())
            sentences.append(say("HPCC, which is CC_MODE 3, does not know links of %1. Use CC_MODE 1 (DCQCN), "
                                 "7 (TIMELY) or 8 (DCTCP).",
                                 listed(unknown)));
        return sentences;
    }

    /// Both give a port three times what its link holds as headroom. A pause needs twice that, and two packets.
    [[nodiscard]] QStringList switchNotes(const Simulator& simulator, SimNode firstSwitch) const {
        constexpr Bytes mebibyte(1 << 20);
        constexpr Bytes usualBuffer = mebibyte * 32; // BUFFER_SIZE
        constexpr Bytes reserveOfPort(4'096);
        std::map<SimNode, std::pair<int, Bytes>> switches;
        Bytes payload = simulator.payload;
        int links = 0;
        Bytes setAside;
        for (const auto& [ends, link] : m_links) {
            const Bytes held = sentIn(link.delay, link.rate);
            for (const SimNode node : {ends.first, ends.second}) {
                if (node < firstSwitch)
                    continue;
                payload = std::min(payload, held / 2);
                links = std::max(links, ++switches[node].first);
                setAside = std::max(setAside, switches[node].second += held * 3 + reserveOfPort);
            }
        }
        QStringList sentences;
        if (payload < simulator.payload)
            sentences.append(say("The simulator gives the slowest links too little headroom for its usual packets. "
                                 "Set PACKET_PAYLOAD_SIZE to at most %1.",
                                 plainNumber(std::floor(payload.value))));
        if (setAside >= usualBuffer)
            sentences.append(say("The simulator sets aside more headroom than its usual buffer holds. Set BUFFER_SIZE "
                                 "well above %1.",
                                 plainNumber(std::ceil(setAside / mebibyte))));
        if (links > simulator.mostLinks)
            sentences.append(say("A switch has %1 links, and the simulator takes %2. Raise pCnt in its switch-node.h "
                                 "and switch-mmu.h.",
                                 links, simulator.mostLinks));
        return sentences;
    }

    static QString rounded(double value) { return plainNumber(std::round(value * 1e9) / 1e9); }

    std::map<std::pair<SimNode, SimNode>, Link> m_links;
    bool m_summed = false;
    std::int64_t m_reserves = 0;
};

QString idsFrom(SimNode first, SimNode end) {
    QStringList ids;
    for (SimNode node = first; node < end; ++node)
        ids.append(QString::number(node));
    return ids.join(' ') + '\n';
}

std::vector<DeviceIndex> uniformServers(const Site& site) {
    std::vector<DeviceIndex> servers;
    for (DeviceIndex device = 0; device < site.network.deviceCount(); ++device) {
        if (site.network.gpusOf(device) == 0)
            continue;
        servers.push_back(device);
        if (site.network.gpusOf(device) != site.network.gpusOf(servers.front()))
            throw InputError(site.option.name.text,
                             say("SimAI needs the same number of GPUs in every server, and %1 and %2 differ.",
                                 site.network.groupOf(servers.front()).name, site.network.groupOf(device).name));
    }
    if (servers.empty())
        throw InputError(site.option.name.text, say("it has no GPUs."));
    return servers;
}

} // namespace

Exported simaiTopology(const Site& site) {
    constexpr Microseconds nvlinkDelay{0.025}; // an assumption
    const Network& network = site.network;
    const std::vector<DeviceIndex> servers = uniformServers(site);
    const auto each = static_cast<SimNode>(network.gpusOf(servers.front()));
    const auto gpus = static_cast<SimNode>(servers.size() * each);
    const auto firstSwitch = static_cast<SimNode>(gpus + servers.size());

    SimLinks links;
    std::vector<std::vector<SimNode>> standsFor(network.nodeCount());
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        standsFor[node] = {firstSwitch + node};
    for (SimNode gpu = 0; gpu < gpus; ++gpu) {
        const DeviceIndex server = servers[gpu / each];
        links.add(gpu, gpus + gpu / each, insideRate(network.groupOf(server).server), nvlinkDelay, 0);
        for (auto [nic, end] = network.nicsOfGpu(server, static_cast<int>(gpu % each)); nic < end; ++nic)
            standsFor[nic].push_back(gpu);
    }
    links.addCables(network, [&](NodeIndex node) { return standsFor[node]; });

    QStringList notes = links.notes(simai, firstSwitch);
    const GroupInfo& first = network.groupOf(servers.front());
    QString type;
    for (const char* known : {"A100", "A800", "H100", "H800"})
        if ((first.spec.model.text + ' ' + first.server.label).contains(known, Qt::CaseInsensitive))
            type = known;
    if (type.isEmpty())
        notes.append(say("SimAI knows only the A100, A800, H100 and H800, so the GPUs are written as H100."));
    if (std::ranges::any_of(standsFor, [](const auto& it) { return it.size() > 1; }))
        notes.append(say("SimAI gives each GPU its own NIC, so GPUs that share one each get a part of its rate."));
    if (network.deviceCount() > network.switchCount() + servers.size())
        notes.append(say("SimAI has no hosts without GPUs, so those and their cables are left out."));
    if (first.server.nvlinkDomain > 1)
        notes.append(say("NVLink between servers is left out."));
    const QStringList heading{QString::number(firstSwitch + network.switchCount()),
                              QString::number(each),
                              QString::number(servers.size()),
                              QString::number(network.switchCount()),
                              links.count(),
                              type.isEmpty() ? "H100" : type};
    return {(heading.join(' ') + '\n' + idsFrom(gpus, firstSwitch + network.switchCount()) + links.text()).toUtf8(),
            notes};
}

Exported ns3Topology(const Site& site) {
    const Network& network = site.network;
    std::vector<SimNode> idOf(network.nodeCount());
    SimNode hosts = 0;
    for (NodeIndex nic = network.switchCount(); nic < network.nodeCount(); ++nic)
        if (!network.linksFrom(nic).empty())
            idOf[nic] = hosts++;
    if (hosts == 0)
        throw InputError(site.option.name.text, say("no server is wired to a switch."));
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        idOf[node] = hosts + node;
    SimLinks links;
    links.addCables(network, [&](NodeIndex node) { return std::vector{idOf[node]}; });
    const SimNode nodes = hosts + network.switchCount();
    return {(QString("%1 %2 %3\n").arg(QString::number(nodes), QString::number(network.switchCount()), links.count()) +
             idsFrom(hosts, nodes) + links.text())
                .toUtf8(),
            links.notes(hpcc, hosts)};
}

} // namespace fabricast::exporting
