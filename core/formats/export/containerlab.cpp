#include "core/base/text.h"
#include "core/formats/export/attributes.h"

#include <bit>

namespace fabricast::exporting {
namespace {

/// Containerlab runs its file as a Go template and expands $VARIABLES in it before it reads the YAML, so those
/// characters are escaped too.
QString yamlQuoted(const QString& text) {
    QString quoted = "\"";
    for (const QChar letter : text) {
        const bool plain = (letter.isPrint() || letter.isSurrogate()) && !QStringView(u"\"\\${}").contains(letter) &&
                           (letter == ' ' || !letter.isSpace());
        quoted += plain ? QString(letter) : "\\u" + QString::number(letter.unicode(), 16).rightJustified(4, '0');
    }
    return quoted + '"';
}

QString yamlLines(const Attributes& attributes, const QString& lead) {
    QString text;
    for (const Attribute& attribute : attributes)
        text += lead + attribute.key + ": " + yamlQuoted(attribute.text()) + '\n';
    return text;
}

/// A container's eth0 is its management port.
QString endpointOf(const Site& site, LinkIndex link) {
    const Port& port = site.ports.portOf(link);
    const int number = port.number + (site.network.isSwitch(site.network.tail(link)) ? 0 : 1);
    return '"' + site.hosts.of(site.deviceAt(link)) + ":eth" + QString::number(number) +
           (port.parts > 1 ? '-' + QString::number(port.part + 1) : QString()) + '"';
}

/// The default network is a /24. One that exists already keeps its subnet, so a larger one has a name of its own.
QString managementOf(const Site& site) {
    constexpr DeviceIndex mostInDefault = 250;
    constexpr DeviceIndex reserved = 3; // the network's address, the gateway and the broadcast
    const DeviceIndex nodes = site.network.deviceCount();
    if (nodes <= mostInDefault)
        return {};
    const int bits = std::max<int>(9, std::bit_width(nodes + reserved - 1));
    return "mgmt:\n  network: " + yamlQuoted("clab-" + site.label()) + "\n  ipv4-subnet: 10.200.0.0/" +
           QString::number(32 - bits) + '\n';
}

} // namespace

Exported containerlabTopology(const Site& site) {
    const Network& network = site.network;
    const Describer describer(site);
    QString text =
        "# The wiring only: the nodes have no addresses and no routing. Put in the images of your switches.\n"
        "name: " +
        yamlQuoted(site.label()) + '\n' + managementOf(site) + "topology:\n  defaults:\n    labels:\n" +
        yamlLines(describer.ofFabric(), "      fabricast.") + "  nodes:\n";
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
        text += "    " + yamlQuoted(site.hosts.of(device)) + ":\n      kind: linux\n      image: " +
                (isHost(network.groupOf(device).spec.role) ? "alpine:3" : "frrouting/frr:v8.4.1") +
                "\n      labels:\n" + yamlLines(describer.ofDevice(device), "        fabricast.");
    if (network.cableCount() > 0)
        text += "  links:\n";
    for (const BundleInfo& bundle : network.bundles()) {
        const QString vars =
            bundle.cables > 0 ? yamlLines(describer.ofCable(bundle.firstCable), "        ") : QString();
        for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable)
            text += "    - endpoints: [" + endpointOf(site, 2 * cable) + ", " + endpointOf(site, 2 * cable + 1) +
                    "]\n      vars:\n" + vars;
    }
    constexpr DeviceIndex bridgePorts = 1'023;
    Exported made{text.toUtf8(), describer.notes()};
    if (network.deviceCount() > bridgePorts)
        made.notes.append(say("A Linux bridge takes %1 nodes for management. Deploy a part of these %2 at a time, "
                              "with --node-filter.",
                              bridgePorts, network.deviceCount()));
    return made;
}

} // namespace fabricast::exporting
