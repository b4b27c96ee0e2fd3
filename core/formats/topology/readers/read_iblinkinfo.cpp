#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/ib_fabric.h"
#include "core/formats/topology/readers/readers.h"
#include "core/formats/topology/readers/terminal_capture.h"

#include <QSet>

#include <cmath>

namespace fabricast::importing {
namespace {

/// "4xNDR" of " 4X  106.25 Gbps Active/  LinkUp". The figure is one lane's rate before line coding.
QString speedOfLinkState(const QString& state) {
    static const QRegularExpression spelled(R"(^\s*(\d+)X\s+([\d.]*))");
    static constexpr std::pair<double, const char*> generations[] = {
        {2.5, "SDR"},      {5, "DDR"},      {10, "QDR"},     {14.0625, "FDR"},
        {25.78125, "EDR"}, {53.125, "HDR"}, {106.25, "NDR"}, {212.5, "XDR"}};
    const auto parts = spelled.match(state);
    const QString width = parts.captured(1) + 'x';
    if (state.contains("FDR10"))
        return width + "FDR10";
    for (const auto& [gigabaud, name] : generations)
        if (std::abs(parts.capturedView(2).toDouble() / gigabaud - 1) < 0.01)
            return width + name;
    return width;
}

/// One end of a link, as a line gives it.
struct LinkinfoEnd {
    QString guid; ///< the default form has none for the far end
    QString description;
    int lid = 0;
    int port = 0;

    /// Before a subnet manager has run, a LID is 0 or all ones.
    [[nodiscard]] bool hasLid() const { return lid > 0 && lid < 0xffff; }
    [[nodiscard]] std::pair<int, QString> address() const { return {lid, description}; }
};

struct LinkinfoRow {
    qsizetype line = 0;
    std::optional<int> node; ///< of the heading above it, which the one-line form does not have
    LinkinfoEnd own;
    std::optional<LinkinfoEnd> peer;
    QString speed;
};

class IblinkinfoReader {
public:
    Site read(const QString& text) {
        static const QRegularExpression lineStart(R"(^\s*(0x\w+ +("|\d+ +\d+\[)|\d+ +\d+\[.*==\(|CA:|Switch|Router:))");
        QStringList unread;
        for (const QString& line : unwrapped(text, lineStart).split('\n')) {
            ++m_line;
            if (!readLine(line.trimmed()))
                unread.append(QString::number(m_line));
        }
        findSwitches();
        placeRows();
        for (const LinkinfoRow& row : m_rows)
            if (row.node && row.peer)
                link(*row.node, row, *row.peer);
        excuseAdapters();
        Site site = siteOfSubnet(std::move(m_fabric));
        if (!unread.isEmpty())
            site.skip(say("These lines are not as iblinkinfo writes them: %1.", someOf(unread)));
        if (!m_silent.isEmpty())
            site.remarks.append({RemarkKind::Missing, say("The links at these lines are up, but their far ends did not "
                                                          "answer, so they are left out: %1.",
                                                          someOf(m_silent))});
        return site;
    }

private:
    struct Heading {
        QString prefix; ///< of its node's id
        QString guid;
        QString description;
        std::optional<int> lid = {};
    };

    bool readLine(const QString& line) {
        static const QRegularExpression heading(R"(^(?:(Switch):?\s+0x(\w+)|(CA|Router):)(.*):$)");
        if (line.contains("==("))
            return readRow(line);
        if (const auto parts = heading.match(line); parts.hasMatch()) {
            m_heading = {parts.hasCaptured(1)        ? "S-"
                         : parts.captured(3) == "CA" ? "H-"
                                                     : "R-",
                         parts.captured(2), parts.captured(4).trimmed()};
            return true;
        }
        return line.isEmpty() || line.startsWith('#');
    }

    bool readRow(const QString& line) {
        static const QRegularExpression row(
            R"re(^(?:0x(\w++)\s++(?:"(.{0,256}?)"\s++)?)?(\d++)\s++(\d++)\[[ \d]*+\]\s*+==\((.{0,100}?)==>\s*+)re"
            R"re((?:(?:0x(\w++)\s++)?(\d++)\s++(\d++)\[[ \d]*+\]\s*+"(.{0,256})"|\[ *+\]|("Port not available")))re");
        const auto parts = row.match(line);
        if (!parts.hasMatch())
            return false;
        LinkinfoRow read{.line = m_line,
                         .own = {parts.captured(1), parts.captured(2).trimmed(), parts.capturedView(3).toInt(),
                                 parts.capturedView(4).toInt()}};
        if (!parts.hasCaptured(2) && !takeHeading(read))
            return false;
        if (parts.hasCaptured(10))
            m_silent.append(QString::number(m_line));
        if (parts.hasCaptured(9) && !parts.capturedView(5).contains(u"Down/")) {
            read.peer = {parts.captured(6), parts.captured(9).trimmed(), parts.capturedView(7).toInt(),
                         parts.capturedView(8).toInt()};
            read.speed = speedOf(parts.captured(5));
        }
        m_rows.push_back(std::move(read));
        return true;
    }

    /// A row whose own heading was lost is not taken: only adapters' rows have a GUID, and a switch's have one LID.
    bool takeHeading(LinkinfoRow& row) {
        const bool isOfSwitch = row.own.guid.isEmpty();
        if (m_heading && ((m_heading->prefix == "S-") != isOfSwitch ||
                          (isOfSwitch && m_heading->lid.value_or(row.own.lid) != row.own.lid)))
            m_heading.reset();
        if (!m_heading)
            return false;
        if (m_heading->guid.isEmpty())
            m_heading->guid = row.own.guid;
        m_heading->lid = row.own.lid;
        row.own.description = m_heading->description;
        row.node = m_fabric.node(m_heading->prefix + m_heading->guid, m_heading->description);
        return true;
    }

    QString speedOf(const QString& state) {
        const auto known = m_speeds.constFind(state);
        return known != m_speeds.constEnd() ? *known : *m_speeds.insert(state, speedOfLinkState(state));
    }

    /// What stands for a node that no heading describes.
    static QString keyOfEnd(const LinkinfoEnd& end) {
        return end.guid.isEmpty() ? "lid" + QString::number(end.lid) + (end.hasLid() ? "" : ' ' + end.description)
                                  : end.guid;
    }

    /// Without a heading, a switch is known by its description, or by having many ports under one address. An adapter
    /// has that only for its planes, which are single lanes.
    void findSwitches() {
        static const QRegularExpression ofSwitch(R"(^MF\d;.*(?<!/RT)$|^(Quantum|Switch(X|IB)|.*Infiniscale))");
        constexpr int mostPortsOfAdapter = 8;
        QHash<QString, int> firstPorts;
        const auto note = [&](const LinkinfoEnd& end, const LinkinfoRow& row) {
            const QString key = keyOfEnd(end);
            const bool isFirst = !firstPorts.contains(key);
            const bool isFurther = *firstPorts.insert(key, firstPorts.value(key, end.port)) != end.port;
            if (end.port > mostPortsOfAdapter || (isFurther && row.peer && !row.speed.startsWith("1x")) ||
                (isFirst && end.description.contains(ofSwitch)))
                m_switches.insert(key);
        };
        for (const LinkinfoRow& row : m_rows) {
            if (!row.node)
                note(row.own, row);
            if (row.peer)
                note(*row.peer, row);
            if (row.peer && row.node && !m_fabric.nodes[*row.node].isSwitch())
                m_switches.insert(keyOfEnd(*row.peer));
        }
    }

    int nodeWithoutHeading(const LinkinfoEnd& end, qsizetype line) {
        const QString key = keyOfEnd(end);
        if (m_switches.contains(key))
            return m_fabric.node("S-" + key, end.description);
        const bool isKnown = !end.guid.isEmpty() || end.hasLid();
        return m_fabric.node((end.description.endsWith("/RT") ? "R-" : "H-") +
                                 (isKnown ? key : "line" + QString::number(line)),
                             end.description);
    }

    /// Gives each row its node, and each node its record.
    void placeRows() {
        QHash<int, int> listed;
        for (LinkinfoRow& row : m_rows) {
            const int index = row.node ? *row.node : nodeWithoutHeading(row.own, row.line);
            row.node = index;
            m_fabric.nodes[index].hasRecord = true;
            if (int& ports = listed[index]; row.own.port == ports + 1)
                ++ports;
            m_fabric.nodes[index].ports = std::max(m_fabric.nodes[index].ports, row.own.port);
            if (*m_nodeAt.insert(row.own.address(), m_nodeAt.value(row.own.address(), index)) != index)
                m_sharedAddresses.insert(row.own.address());
        }
        // A list that was filtered does not tell how many ports a switch has.
        for (const auto& [index, ports] : listed.asKeyValueRange())
            if (m_fabric.nodes[index].ports != ports)
                m_fabric.nodes[index].ports = 0;
    }

    void link(int node, const LinkinfoRow& row, const LinkinfoEnd& peer) {
        const auto known = peer.guid.isEmpty() ? m_nodeAt.constFind(peer.address()) : m_nodeAt.constEnd();
        if (known != m_nodeAt.constEnd() && m_sharedAddresses.contains(peer.address())) {
            if (m_fabric.nodes[node].isSwitch() && !m_fabric.nodes[*known].isSwitch())
                return; // the adapter's own row tells
            throw errorAtLine(row.line, say("several nodes have the LID %1 and the description \"%2\". Run iblinkinfo "
                                            "with --line, which gives their GUIDs.",
                                            QString::number(peer.lid), peer.description));
        }
        const int far = known != m_nodeAt.constEnd() ? *known : nodeWithoutHeading(peer, row.line);
        m_fabric.link({node, row.own.port}, {far, peer.port}, row.speed);
    }

    /// With --switches-only no adapter has a record, and nothing is missing for that.
    void excuseAdapters() {
        if (std::ranges::none_of(m_fabric.nodes, [](const IbNode& it) { return it.hasRecord && !it.isSwitch(); }))
            for (IbNode& node : m_fabric.nodes)
                node.hasRecord = node.hasRecord || !node.isSwitch();
    }

    IbFabric m_fabric;
    qsizetype m_line = 0;
    std::optional<Heading> m_heading;
    std::vector<LinkinfoRow> m_rows;
    QStringList m_silent;
    QHash<QString, QString> m_speeds;
    QSet<QString> m_switches;
    QHash<std::pair<int, QString>, int> m_nodeAt; ///< by LID and description
    QSet<std::pair<int, QString>> m_sharedAddresses;
};

} // namespace

Site readIblinkinfo(const QString& text) {
    return IblinkinfoReader().read(text);
}

} // namespace fabricast::importing
