#include "core/formats/export/writers.h"
#include "core/model/properties/properties.h"

#include <QXmlStreamWriter>

namespace fabricast::exporting {
namespace {

/// Beyond this, the cables of a page are one grey area, and the editor is slow.
constexpr CableIndex mostCablesDrawn = 5'000;

/// XML cannot hold control characters, even escaped.
QString xmlSafe(QString text) {
    for (QChar& letter : text)
        if ((letter < ' ' && letter != '\n') || letter.unicode() >= 0xfffe)
            letter = ' ';
    return text;
}

/// Labels are HTML, which draw.io needs for wrapping. So all that is in them is escaped.
QString drawioLabel(const QStringList& lines) {
    return xmlSafe(lines.join('\n')).toHtmlEscaped().replace('\n', "<br>");
}

QString cardStyle(Role role) {
    constexpr std::array fills{"d5e8d4", "fff2cc", "dae8fc", "e1d5e7", "f8cecc", "ffe6cc"};
    return QString("rounded=1;arcSize=8;fillColor=#%1;strokeColor=#666666;")
        .arg(fills.at(static_cast<std::size_t>(role)));
}

class DrawioWriter {
public:
    explicit DrawioWriter(const Site& site) : m_site(site), m_xml(&m_text) {
        m_xml.setAutoFormatting(true);
        m_xml.setAutoFormattingIndent(1);
        m_xml.writeStartDocument();
        m_xml.writeStartElement("mxfile");
    }

    /// The canvas: groups inside their halls, and one line for each bundle.
    void addOverview(const QList<PlacedThing>& drawing) {
        startPage("overview", m_site.option.name.text);
        for (const auto& [address, frame] : drawing) {
            if (address.kind == Element::Hall)
                addHall(HallId(address.name), frame);
            else if (address.kind == Element::Group)
                addGroup(m_site.network.group(GroupId(address.name)), frame);
            else if (address.kind == Element::Circuit)
                addCircuit(CircuitId(address.name), frame);
            else
                addShape({m_site.option.notes[NoteId(address.name)].text}, "shape=note;size=12;align=left;spacing=6;",
                         frame);
        }
        for (const BundleInfo& bundle : m_site.network.bundles()) {
            QStringList facts{QString::number(bundle.cables) + " × " + plainNumber(bundle.rate.value) + 'G',
                              plainNumber(bundle.spec.length.value) + " m"};
            if (bundle.spec.overlay != Overlay::None)
                facts.append(keyOf(bundle.spec.overlay));
            if (!bundle.spec.lossless)
                facts.append("lossy");
            addLine(m_groups.value(bundle.spec.from), m_groups.value(bundle.spec.to),
                    {bundle.name.text, facts.join(", ")}, "edgeStyle=orthogonalEdgeStyle;strokeWidth=2;");
        }
        endPage();
    }

    /// Each hall's tiers in rows, with a line for each two devices that are joined.
    void addDevices() {
        constexpr QSizeF box(96, 32);
        constexpr double pitch = 108;
        constexpr double tierGap = 240;
        const Network& network = m_site.network;
        startPage("devices", "Devices and cables");
        std::map<HallId, std::map<int, std::vector<DeviceIndex>>> halls;
        for (DeviceIndex device = 0; device < network.deviceCount(); ++device) {
            const Group& group = network.groupOf(device).spec;
            halls[group.hall][isHost(group.role) ? 1 : static_cast<int>(group.role)].push_back(device);
        }
        std::vector<QString> ids(network.deviceCount());
        double left = 0;
        for (const auto& [hall, tiers] : halls) {
            double width = 0;
            for (const auto& [tier, devices] : tiers)
                width = std::max(width, pitch * static_cast<double>(devices.size()));
            for (const auto& [tier, devices] : tiers) {
                const double step = width / static_cast<double>(devices.size());
                QPointF place(left + (step - box.width()) / 2, tierGap * (static_cast<int>(Role::Border) - tier));
                for (const DeviceIndex device : devices) {
                    ids[device] = addShape({network.refOf(device).text()},
                                           cardStyle(network.groupOf(device).spec.role) + "fontSize=10;", {place, box});
                    place.rx() += step;
                }
            }
            left += width + tierGap;
        }
        std::map<std::pair<DeviceIndex, DeviceIndex>, int> cables;
        for (LinkIndex link = 0; link < network.linkCount(); link += 2)
            ++cables[std::minmax({m_site.deviceAt(link), m_site.deviceBeyond(link)})];
        for (const auto& [ends, count] : cables)
            addLine(ids[ends.first], ids[ends.second], {count > 1 ? "×" + QString::number(count) : QString()},
                    "strokeColor=#999999;fontSize=8;");
        endPage();
    }

    QByteArray finished() && {
        m_xml.writeEndDocument();
        return m_text;
    }

private:
    struct Container {
        QString id = "1";
        QPointF origin = {};
    };

    void open(const char* element, std::initializer_list<std::pair<const char*, QString>> attributes) {
        m_xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            m_xml.writeAttribute(name, value);
    }

    void close(int elements) {
        while (elements-- > 0)
            m_xml.writeEndElement();
    }

    void startPage(const QString& id, const QString& name) {
        open("diagram", {{"id", id}, {"name", xmlSafe(name).simplified()}});
        open("mxGraphModel", {{"grid", "1"}, {"gridSize", "8"}, {"page", "0"}});
        open("root", {});
        open("mxCell", {{"id", "0"}});
        close(1);
        open("mxCell", {{"id", "1"}, {"parent", "0"}});
        close(1);
    }

    void endPage() { close(3); }

    QString addShape(const QStringList& lines, const QString& style, const QRectF& frame) {
        return addShape(lines, style, frame, Container());
    }

    QString addShape(const QStringList& lines, const QString& style, const QRectF& frame, const Container& within) {
        const QString id = 'c' + QString::number(m_cells++);
        open("mxCell", {{"id", id},
                        {"value", drawioLabel(lines)},
                        {"style", style + "whiteSpace=wrap;html=1;"},
                        {"vertex", "1"},
                        {"parent", within.id}});
        const QRectF inside = frame.translated(-within.origin);
        open("mxGeometry", {{"x", plainNumber(inside.x())},
                            {"y", plainNumber(inside.y())},
                            {"width", plainNumber(inside.width())},
                            {"height", plainNumber(inside.height())},
                            {"as", "geometry"}});
        close(2);
        return id;
    }

    void addLine(const QString& from, const QString& to, const QStringList& lines, const QString& style) {
        if (from.isEmpty() || to.isEmpty())
            return;
        open("mxCell", {{"id", 'c' + QString::number(m_cells++)},
                        {"value", drawioLabel(lines)},
                        {"style", style + "endArrow=none;html=1;"},
                        {"edge", "1"},
                        {"parent", "1"},
                        {"source", from},
                        {"target", to}});
        open("mxGeometry", {{"relative", "1"}, {"as", "geometry"}});
        close(2);
    }

    void addHall(const HallId& hall, const QRectF& frame) {
        m_halls[hall] = {addShape({hall.text}, "swimlane;startSize=28;collapsible=0;fillColor=#f5f5f5;", frame),
                         frame.topLeft()};
    }

    void addGroup(const GroupInfo& group, const QRectF& frame) {
        const QString label = isHost(group.spec.role) ? group.server.label : group.model.label;
        m_groups[group.name] = addShape({group.name.text, QString::number(group.spec.count) + " × " +
                                                              (label.isEmpty() ? group.spec.model.text : label)},
                                        cardStyle(group.spec.role), frame, m_halls.value(group.spec.hall));
    }

    void addCircuit(const CircuitId& name, const QRectF& frame) {
        const Circuit circuit = m_site.option.circuits[name];
        const QString id =
            addShape({name.text, plainNumber(circuit.rate.value) + "G " + keyOf(circuit.kind)}, "rounded=1;", frame);
        if (m_halls.contains(circuit.hall))
            addLine(m_halls[circuit.hall].id, id, {},
                    QString("edgeStyle=orthogonalEdgeStyle;") +
                        (circuit.role == CircuitRole::Backup ? "dashed=1;" : ""));
    }

    const Site& m_site;
    QByteArray m_text;
    QXmlStreamWriter m_xml;
    int m_cells = 0;
    QMap<HallId, Container> m_halls;
    QMap<GroupId, QString> m_groups;
};

} // namespace

Exported drawioDiagram(const Site& site, const QList<PlacedThing>& drawing) {
    DrawioWriter writer(site);
    QStringList notes;
    writer.addOverview(drawing);
    if (site.network.cableCount() <= mostCablesDrawn && site.network.deviceCount() <= mostCablesDrawn)
        writer.addDevices();
    else
        notes.append(say("The page of single devices is left out above %1 cables or devices.", mostCablesDrawn));
    return {std::move(writer).finished(), notes};
}

} // namespace fabricast::exporting
