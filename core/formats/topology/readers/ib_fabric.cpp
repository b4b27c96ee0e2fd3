#include "core/formats/topology/readers/ib_fabric.h"

#include "core/formats/topology/names.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

class SubnetFolder {
public:
    explicit SubnetFolder(IbFabric fabric) : m_fabric(std::move(fabric)) {}

    Site run() {
        m_builder.describeFabric({{"transport", "infiniband"}});
        tellPlanes(joinPlanes(m_fabric));
        QStringList hosts;
        for (const IbNode& node : m_fabric.nodes) {
            ++m_uses[node.description];
            if (node.isSwitch() || m_adapters.contains(node.description))
                continue;
            const QString host = m_adapters.insert(node.description, hostAndAdapterIn(node.description))->host;
            if (!isNameless(host))
                hosts.append(host);
        }
        m_shortNames = shortNamesAmong(hosts);
        addDevices();
        addCables();
        joinNameless();
        return std::move(m_builder.site);
    }

private:
    void tellPlanes(int switches) {
        const auto isLaneOfXdr = [](const IbLink& it) { return it.isOneLane && it.rate == infiniBandRate("1xXDR"); };
        if (switches > 0)
            m_builder.site.guess(
                counted("The planes of %n switch are joined, and the lanes of each port are one cable.",
                        "The planes of %n switches are joined, and the lanes of each port are one cable.", switches));
        else if (2 * std::ranges::count_if(m_fabric.links, isLaneOfXdr) > std::ssize(m_fabric.links))
            m_builder.site.remarks.append(
                {RemarkKind::Missing, say("The links are single lanes of XDR, so the file seems to hold one plane of "
                                          "several. Each cable has only that plane's rate.")});
    }

    Plug addSwitch(const IbNode& node) {
        const auto chip = IbChipName::parse(node.description);
        const QString part = !chip ? QString() : chip->chip == "/U1" ? chip->slot : chip->slot + chip->chip;
        const QString name = chip ? chip->name + part : node.description;
        const int device = m_builder.device(name.isEmpty() || name.contains("Technologies") ? node.id
                                            : m_uses[node.description] > 1                  ? name + ' ' + node.id
                                                                                            : name);
        SiteDevice& added = m_builder.site.devices[device];
        added.nature = Nature::Switch;
        added.model = chip && part.isEmpty() ? chip->model : QString();
        // With an odd count, the last port is the aggregation node's.
        if (node.ports > 1 && added.model.isEmpty())
            added.figures = {{"ports", QString::number(node.ports - node.ports % 2)}};
        return {device, {}};
    }

    /// An adapter that has not been told its host's name gives its maker's.
    static bool isNameless(const QString& host) {
        static const QRegularExpression nameless(R"(^(localhost|MT\d{4,}|ConnectX|Mellanox|NVIDIA|QLogic|@|\(none\)))");
        return host.contains(nameless);
    }

    Plug addAdapter(const IbNode& node) {
        const int uses = m_uses.value(node.description);
        const auto [host, adapter] = m_adapters.value(node.description);
        // All the adapters of a host may give just its name. Any other description that many share is an image's.
        const bool isHostsOwn =
            adapter.isEmpty() && uses <= 16 && std::ranges::any_of(host, [](QChar it) { return it.isDigit(); });
        const bool alone = isNameless(host) || (uses > 2 && !isHostsOwn);
        const int device = host.isEmpty() || (alone && node.system.isEmpty()) ? m_builder.device(node.id)
                           : alone ? m_builder.device("H-" + node.system.mid(2))
                                   : m_builder.typedDevice(m_shortNames.value(host.toLower(), host));
        SiteDevice& added = m_builder.site.devices[device];
        added.nature = node.kind == IbNode::Kind::Router ? Nature::Foreign : Nature::Host;
        added.loneAdapter = alone;
        if (host.isEmpty() || (!alone && uses == 1))
            return {device, adapter};
        return {device, alone ? node.id : (adapter + ' ' + node.id).trimmed()};
    }

    void addDevices() {
        QStringList unrecorded;
        int aggregators = 0;
        for (const IbNode& node : m_fabric.nodes) {
            aggregators += node.isAggregator() ? 1 : 0;
            m_plugs.push_back(node.isAggregator() ? Plug{} : node.isSwitch() ? addSwitch(node) : addAdapter(node));
            if (!node.hasRecord)
                unrecorded.append(node.description.isEmpty() ? node.id : node.description);
        }
        Site& site = m_builder.site;
        if (aggregators > 0)
            site.skip(counted("%n SHARP aggregation node is part of its switch, and no host.",
                              "%n SHARP aggregation nodes are part of their switches, and no hosts.", aggregators));
        if (!unrecorded.isEmpty())
            site.remarks.append({RemarkKind::Missing, say("The file may be cut short: cables lead to %1, which have no "
                                                          "record of their own.",
                                                          someOf(unrecorded))});
    }

    void joinNameless() {
        Site& site = m_builder.site;
        if (const QStringList joined = joinNamelessAdapters(site); !joined.isEmpty())
            site.guess(say("These hosts are made of adapters that give no name, but sit on the rails as those of the "
                           "named hosts beside them do: %1.",
                           someOf(joined)));
        QStringList unnamed;
        for (const SiteDevice& device : site.devices)
            if (device.loneAdapter)
                unnamed.append(device.name);
        if (!unnamed.isEmpty())
            site.guess(say("These adapters do not name their host, so each stands as a host of its own: %1. To join "
                           "them, set their node descriptions to \"host adapter\".",
                           someOf(unnamed)));
    }

    [[nodiscard]] Plug plugAt(const IbPort& port) const {
        const auto& [device, adapter] = m_plugs[port.node];
        return {device, (adapter.isEmpty() ? adapter : adapter + '/') + QString::number(port.number)};
    }

    void addCables() {
        const auto isInside = [&](const IbPort& it) { return m_fabric.nodes[it.node].isAggregator(); };
        for (const IbLink& link : m_fabric.links)
            if (std::ranges::none_of(link.ends, isInside))
                m_builder.addCable(plugAt(link.ends[0]), plugAt(link.ends[1])).rate = link.rate;
    }

    IbFabric m_fabric;
    SiteBuilder m_builder;
    QHash<QString, int> m_uses;             ///< of each description
    QHash<QString, HostAdapter> m_adapters; ///< by description
    QHash<QString, QString> m_shortNames;
    std::vector<Plug> m_plugs; ///< by node: its device, and its adapter's name
};

} // namespace

std::optional<IbChipName> IbChipName::parse(const QString& description) {
    static const QRegularExpression managed(R"(^MF\d;([^:]++):([^/]++)(.*?)(/U\d++)?$)");
    const auto parts = managed.match(description);
    if (!parts.hasMatch())
        return std::nullopt;
    return IbChipName{parts.captured(1), parts.captured(2), parts.captured(3), parts.captured(4)};
}

int IbFabric::node(const QString& id, const QString& description) {
    using enum IbNode::Kind;
    auto found = m_indexes.find(id);
    if (found == m_indexes.end()) {
        found = m_indexes.insert(id, static_cast<int>(nodes.size()));
        nodes.push_back({.id = id, .kind = id.startsWith("S-") ? Switch : id.startsWith("R-") ? Router : Adapter});
    }
    if (nodes[*found].description.isEmpty())
        nodes[*found].description = description.trimmed();
    return *found;
}

void IbFabric::link(IbPort own, IbPort peer, const QString& speed) {
    if (!m_rates.contains(speed))
        m_rates[speed] = infiniBandRate(speed);
    const std::optional<Gbps> rate = m_rates[speed];
    if (const auto seen = m_linkAt.constFind({own.node, own.number}); seen != m_linkAt.constEnd()) {
        std::optional<Gbps>& known = links[*seen].rate;
        known = known && rate ? std::min(known, rate) : std::max(known, rate);
        return;
    }
    requireCablesWithinLimit(std::ssize(links) + 1);
    m_linkAt.insert({own.node, own.number}, links.size());
    m_linkAt.insert({peer.node, peer.number}, links.size());
    links.push_back({{own, peer}, rate, speed.startsWith("1x", Qt::CaseInsensitive)});
}

Site siteOfSubnet(IbFabric fabric) {
    return SubnetFolder(std::move(fabric)).run();
}

} // namespace fabricast::importing
