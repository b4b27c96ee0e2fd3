#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/dot_graph.h"
#include "core/formats/topology/readers/readers.h"

#include <QRegularExpression>
#include <QSet>

namespace fabricast::importing {
namespace {

QString dotString(const QByteArray& text) {
    constexpr qsizetype longest = 2000; // far above a name's limit; a default label may be any length
    return QString::fromUtf8(text.left(longest));
}

Attributes dotAttributes(const dot::Values& values) {
    Attributes given;
    for (const auto& [key, text] : values.asKeyValueRange())
        if (!text.isEmpty())
            given.append({dotString(key).toLower().remove("fabricast."), dotString(text)});
    return given;
}

QString takeAttribute(Attributes& attributes, const char* key) {
    for (qsizetype at = 0; at < attributes.size(); ++at)
        if (attributes.at(at).key == QLatin1String(key))
            return attributes.takeAt(at).text;
    return {};
}

class DotReader {
public:
    explicit DotReader(const QString& text) : m_graph(dot::parse(text.toUtf8().replace('\0', ' '))) {}

    Site read() {
        Site& site = m_builder.site;
        if (m_graph.moreFollows)
            site.skip(say("Only the first graph of the file is read."));
        m_builder.describeFabric(dotAttributes(m_graph.subgraphs.front().values));
        readNodes();
        readHalls(0);
        for (const dot::Edge& edge : m_graph.edges)
            readEdge(edge);
        m_unreadLabels.removeDuplicates();
        if (!m_unreadLabels.isEmpty())
            site.skip(say("These labels of edges give no rate or length: %1.", someOf(m_unreadLabels)));
        if (m_invisible > 0)
            site.skip(
                counted("%n edge is invisible, and no cable.", "%n edges are invisible, and no cables.", m_invisible));
        return std::move(site);
    }

private:
    void readNodes() {
        static const QRegularExpression looseEnd("^(unconnected|outbound)$", QRegularExpression::CaseInsensitiveOption);
        QSet<QByteArray> names;
        for (const dot::Vertex& node : m_graph.nodes)
            names.insert(node.name);
        const auto holdsPort = [&](const dot::End& end) {
            return end.port.isEmpty() && m_graph.nodes[end.node].name.count(':') == 1;
        };
        const bool allHoldPorts = std::ranges::all_of(
            m_graph.edges, [&](const dot::Edge& edge) { return holdsPort(edge.tail) && holdsPort(edge.head); });
        QStringList split, merged;
        for (const dot::Vertex& node : m_graph.nodes) {
            QString name = dotString(node.name);
            QString port;
            if (name.count(':') == 1 && (allHoldPorts || names.contains(node.name.left(node.name.indexOf(':'))))) {
                split.append(name);
                port = name.section(':', 1).trimmed();
                name = name.section(':', 0, 0);
            }
            const int device = m_builder.typedDevice(name);
            if (m_builder.site.devices[device].name != name.trimmed())
                merged.append(name);
            m_plugs.push_back({device, port});
            try {
                m_builder.describe(device,
                                   name.contains(looseEnd) ? Attributes{{"role", "fake"}} : dotAttributes(node.values));
            } catch (const InputError& error) {
                throw error.inFile(name);
            }
        }
        if (!split.isEmpty())
            m_builder.site.guess(say("Names such as \"%1\" are read as a device and its port.", split.first()));
        if (!merged.isEmpty())
            m_builder.site.guess(
                say("These are taken for devices whose names differ only in letter case: %1.", someOf(merged)));
    }

    /// A cluster is a hall if it says so.
    void readHalls(int within) {
        static const QRegularExpression hallWord("(?<![a-z])(hall|dc|site|room|building|data.?cent(er|re))(?![a-z])",
                                                 QRegularExpression::CaseInsensitiveOption);
        for (const int child : m_graph.subgraphs[within].children) {
            const dot::Subgraph& part = m_graph.subgraphs[child];
            const QString name = dotString(part.name);
            const QString label = dotString(part.values.value("label"));
            const QString hall = label.contains(hallWord) ? label : name.mid(name.startsWith("cluster_") ? 8 : 7);
            if (!name.startsWith("cluster") || !hall.contains(hallWord)) {
                readHalls(child);
                continue;
            }
            for (const int node : part.nodes)
                m_builder.describe(m_plugs[node].device, {{"site", hall}});
        }
    }

    /// "400G", "100G 3m" or "2x100G". Gives the number of cables.
    int readLabel(const QString& label, Attributes& attributes) {
        static const QRegularExpression length(R"((?<![\w.,])\d+(?:\.\d+)?\s*k?m\b)");
        if (label.isEmpty())
            return 1;
        const LinkRate rate = linksOfRate(label).withLanesJoined();
        const auto fast = statedRate(rate.each);
        const auto far = length.match(label);
        if (fast)
            attributes.prepend({"gbps", QString::number(fast->value) + 'G'});
        if (far.hasMatch())
            attributes.prepend({"length_m", far.captured()});
        if (!fast && !far.hasMatch() && rate.links == 1)
            m_unreadLabels.append(label.left(40));
        return rate.links;
    }

    void readEdge(const dot::Edge& edge) {
        Attributes attributes = dotAttributes(edge.values);
        if (takeAttribute(attributes, "style") == "invis") {
            ++m_invisible;
            return;
        }
        const auto plugOf = [&](const dot::End& end, const char* port, const char* label) {
            Plug plug = m_plugs[end.node];
            for (const QString& named :
                 {takeAttribute(attributes, label), takeAttribute(attributes, port), dotString(end.port)})
                plug.port = named.isEmpty() ? plug.port : named;
            return plug;
        };
        const Plug tail = plugOf(edge.tail, "tailport", "taillabel");
        const Plug head = plugOf(edge.head, "headport", "headlabel");
        try {
            const int cables = readLabel(takeAttribute(attributes, "label"), attributes);
            for (int cable = 1; cable <= cables; ++cable) {
                const auto strandOf = [&](const Plug& plug) {
                    return cables == 1 || plug.port.isEmpty()
                               ? plug
                               : Plug{plug.device, plug.port + '/' + QString::number(cable)};
                };
                m_builder.addCable(strandOf(tail), strandOf(head), attributes);
            }
        } catch (const InputError& error) {
            throw error.inFile(m_builder.site.nameOf(tail) + " -- " + m_builder.site.nameOf(head));
        }
    }

    dot::Graph m_graph;
    SiteBuilder m_builder;
    std::vector<Plug> m_plugs; ///< by node: its device, and the port if its name holds one
    QStringList m_unreadLabels;
    int m_invisible = 0;
};

} // namespace

Site readDot(const QString& text) {
    return DotReader(text).read();
}

} // namespace fabricast::importing
