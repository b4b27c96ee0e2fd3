#include "core/formats/export/attributes.h"

namespace fabricast::exporting {
namespace {

QString dotQuoted(QString text) {
    return '"' + text.replace('\\', "\\\\").replace('"', "\\\"").replace(QChar::Null, u' ') + '"';
}

/// Graphviz reads entities in a label.
QString dotLabel(QString text) {
    return "label=" + dotQuoted(text.replace('&', "&amp;"));
}

QString dotList(const Attributes& attributes) {
    QStringList pairs;
    for (const Attribute& attribute : attributes) {
        const QString key = attribute.key;
        pairs.append((key.contains('.') ? dotQuoted(key) : key) + '=' + dotQuoted(attribute.text()));
    }
    return pairs.join(", ");
}

} // namespace

Exported dotGraph(const Site& site, PortStyle style) {
    const Network& network = site.network;
    const Describer describer(site);
    QString text = "graph " + dotQuoted(site.label()) + " {\n  graph [rankdir=BT, ranksep=2, " +
                   dotList(describer.ofFabric()) + "];\n  node [shape=box];\n";
    QMap<HallId, QString> halls;
    for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
        halls[network.groupOf(device).spec.hall] += "    " + dotQuoted(site.hosts.of(device)) + " [" +
                                                    dotLabel(network.refOf(device).text()) + ", " +
                                                    dotList(describer.ofDevice(device)) + "];\n";
    int number = 0;
    for (const auto& [hall, nodes] : halls.asKeyValueRange())
        text += hall.empty() ? nodes
                             : "  subgraph cluster_" + QString::number(number++) + " {\n    " + dotLabel(hall.text) +
                                   ";\n" + nodes + "  }\n";
    const auto end = [&](LinkIndex link) {
        return dotQuoted(site.hosts.of(site.deviceAt(link))) + ':' + dotQuoted(site.ports.nameOf(link, style));
    };
    for (const BundleInfo& bundle : network.bundles()) {
        const QString attributes = bundle.cables > 0 ? dotList(describer.ofCable(bundle.firstCable)) : QString();
        for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable)
            text += "  " + end(2 * cable) + " -- " + end(2 * cable + 1) + " [" + attributes + "];\n";
    }
    return {(text + "}\n").toUtf8(), describer.notes()};
}

} // namespace fabricast::exporting
