#include "core/network/ports.h"

#include "core/model/design/wiring.h"
#include "core/model/properties/properties.h"

#include <QRegularExpression>
#include <QSet>

namespace fabricast {

int lanesOfCage(Gbps rate) {
    return rate >= Gbps(400) ? 8 : rate >= Gbps(40) ? 4 : 1;
}

const BundleInfo& drawnBundleOf(const Network& network, LinkIndex link) {
    const BundleInfo& bundle = network.bundleOf(link);
    return bundle.faulty || bundle.starved ? network.bundle(bundle.name) : bundle;
}

PortPlan::PortPlan(const Network& network) : m_network(network), m_ports(network.linkCount()) {
    for (NodeIndex node = 0; node < network.switchCount(); ++node)
        numberSwitch(node);
    for (NodeIndex nic = network.switchCount(); nic < network.nodeCount(); ++nic) {
        const auto links = network.linksFrom(nic);
        const auto number = static_cast<int>(nic - network.devices()[network.deviceOf(nic)].firstNode);
        for (int part = 0; part < std::ssize(links); ++part)
            m_ports[links[part]] = {number, part, static_cast<int>(links.size())};
    }
}

void PortPlan::numberSwitch(NodeIndex node) {
    const SwitchModel& model = m_network.groupOf(m_network.deviceOf(node)).model;
    std::vector links(m_network.linksFrom(node).begin(), m_network.linksFrom(node).end());
    std::ranges::stable_sort(links, {}, [&](LinkIndex link) {
        return m_network.groupOf(m_network.deviceOf(m_network.head(link))).spec.role;
    });
    int used = 0;
    std::map<int, Port> lastSplitInto;
    for (const LinkIndex link : links) {
        const auto parts = static_cast<int>(std::lround(1 / portsTaken(drawnBundleOf(m_network, link).rate, model)));
        Port& last = lastSplitInto[parts];
        last = last.part + 1 < last.parts ? Port{last.number, last.part + 1, parts} : Port{++used, 0, parts};
        m_ports[link] = last;
    }
}

QString PortPlan::nameOf(LinkIndex link, PortStyle style) const {
    const Port& port = m_ports[link];
    const auto spelt = [&](const char* prefix, char mark, int firstPart) {
        const QString whole = prefix + QString::number(port.number);
        return port.parts == 1 ? whole : whole + mark + QString::number(firstPart + port.part);
    };
    if (!m_network.isSwitch(m_network.tail(link)))
        return spelt("nic", '/', 0);
    switch (style) {
    case PortStyle::Plain: return spelt("p", '/', 1);
    case PortStyle::Nxos: return spelt("Ethernet1/", '/', 1);
    case PortStyle::Cumulus: return spelt("swp", 's', 0);
    case PortStyle::Sonic: break;
    }
    // A cage has at least a lane for each leg, and all of a switch's cages are alike.
    int lanes = lanesOfCage(m_network.groupOf(m_network.deviceOf(m_network.tail(link))).model.portRate);
    for (const LinkIndex other : m_network.linksFrom(m_network.tail(link)))
        lanes = std::max(lanes, m_ports[other].parts);
    return "Ethernet" + QString::number((port.number - 1) * lanes + port.part * lanes / port.parts);
}

std::vector<LinkIndex> PortPlan::linksOf(DeviceIndex device) const {
    std::vector links(m_network.linksFromDevice(device).begin(), m_network.linksFromDevice(device).end());
    std::ranges::sort(links, {}, [&](LinkIndex link) { return std::pair(m_ports[link].number, m_ports[link].part); });
    return links;
}

bool PortPlan::isBeyondModel(LinkIndex link) const {
    const NodeIndex node = m_network.tail(link);
    return m_network.isSwitch(node) && m_ports[link].number > m_network.groupOf(m_network.deviceOf(node)).model.ports;
}

QString hostLabel(const QString& name) {
    static const QRegularExpression accents(R"(\p{M})");
    static const QRegularExpression others("[^a-z0-9]+");
    constexpr int longest = 40; // DNS allows 63, and a number and a lab's prefix are added
    const QString bare = name.normalized(QString::NormalizationForm_KD).remove(accents).toLower();
    return bare.left(longest).split(others, Qt::SkipEmptyParts).join('-');
}

HostNames::HostNames(const Network& network, QMap<GroupId, QStringList> own)
    : m_network(network), m_own(std::move(own)), m_stems(std::ssize(network.groups())) {
    QSet<QString> taken;
    for (const QStringList& names : std::as_const(m_own))
        for (const QString& name : names)
            taken.insert(name.section('-', 0, -2).toLower());
    // Groups whose names are valid host names go first, so that an altered name never takes theirs.
    for (const bool unchanged : {true, false}) {
        for (qsizetype index = 0; index < m_stems.size(); ++index) {
            const GroupInfo& group = network.groups()[index];
            const QString label = hostLabel(group.name.text);
            if ((label == group.name.text) != unchanged)
                continue;
            const QString wanted = label.isEmpty() ? keyOf(group.spec.role) : label;
            QString stem = wanted;
            for (qsizetype again = index; taken.contains(stem); ++again)
                stem = wanted + "-g" + QString::number(again);
            taken.insert(stem);
            m_stems[index] = stem;
        }
    }
}

QString HostNames::of(DeviceIndex device) const {
    const GroupInfo& group = m_network.groupOf(device);
    const auto own = m_own.find(group.name);
    return own != m_own.end()
               ? own->at(device - group.firstDevice)
               : stemOf(m_network.devices()[device].group) + '-' + QString::number(device - group.firstDevice);
}

QString HostNames::listOf(std::span<const DeviceIndex> devices) const {
    static const QRegularExpression numbered(R"(^(.*?)(\d{0,9})$)");
    QList<std::pair<QString, QString>> names;
    for (const DeviceIndex device : devices) {
        const QRegularExpressionMatch parts = numbered.match(of(device));
        names.append({parts.captured(1), parts.captured(2)});
    }
    QStringList lists;
    for (qsizetype at = 0; at < names.size();) {
        const qsizetype start = at;
        const auto [prefix, number] = names[start];
        const auto continues = [&](qsizetype place) {
            return place < names.size() && names[place].first == names[start].first && !names[place].second.isEmpty() &&
                   !names[start].second.isEmpty();
        };
        QStringList runs;
        do {
            // A range's numbers are padded to the width of its first.
            const QString first = names[at].second;
            while (continues(at + 1) &&
                   names[at + 1].second ==
                       QString::number(names[at].second.toInt() + 1).rightJustified(first.size(), '0'))
                ++at;
            runs.append(first == names[at].second ? first : first + '-' + names[at].second);
        } while (continues(++at));
        lists.append(at - start == 1 ? prefix + number : prefix + '[' + runs.join(',') + ']');
    }
    return lists.join(',');
}

} // namespace fabricast
