#include "core/formats/topology/names.h"
#include "core/formats/topology/readers/ib_fabric.h"
#include "core/formats/topology/readers/readers.h"

#include <QRegularExpression>

namespace fabricast::importing {
namespace {

class IbnetdiscoverReader {
public:
    Site read(const QString& text) {
        qsizetype number = 0;
        QStringList unread;
        for (const QStringView whole : QStringView(text).split('\n')) {
            ++number;
            if (!readLine(whole.trimmed().toString()))
                unread.append(QString::number(number));
        }
        Site site = siteOfSubnet(std::move(m_fabric));
        if (!unread.isEmpty())
            site.skip(say("These lines are not as ibnetdiscover writes them: %1.", someOf(unread)));
        return site;
    }

private:
    /// Where the tool writes a tab, a capture may have nothing.
    bool readLine(const QString& line) {
        static const QRegularExpression port(
            R"re(^\[(\d+)\][^"]*"([^"]+)"\s*\[(\d+)\](?:[^#]*#[^"]*(?:"(.*)")?(?:.*?(\d+x\w+))?)?)re");
        static const QRegularExpression record(R"re(^(Switch|Ca|Hca|Rt)\s*(\d+)\s*"([^"]+)"(?:\s*#\s*"(.*)")?)re");
        static const QRegularExpression report(
            R"(^(SW|CA|RT)\s+\d+\s+(\d+)\s+0x(\w+)\s+(\S+)\s+(\S+))"
            R"((?:\s+-\s+(SW|CA|RT)\s+\d+\s+(\d+)\s+0x(\w+)\s+\(\s*'(.*)' - '(.*)'\s*\)|\s+'.*'))");
        static const QRegularExpression passedOver(R"(^(#|\w+=|Chassis |Non-Chassis|Hostname:))");
        if (line.isEmpty())
            return true;
        if (line.startsWith('[')) {
            const auto parts = port.match(line);
            if (!parts.hasMatch() || !m_current)
                return false;
            const IbPort own{*m_current, parts.capturedView(1).toInt()};
            m_fabric.link(own, {m_fabric.node(parts.captured(2), parts.captured(4)), parts.capturedView(3).toInt()},
                          parts.captured(5));
        } else if (line.startsWith("sysimgguid=")) {
            m_current.reset();
            m_system = line.mid(11, 18).section('#', 0, 0).trimmed();
        } else if (line.contains(passedOver)) {
            return true;
        } else if (const auto head = record.match(line); head.hasMatch()) {
            openRecord(head);
        } else if (const auto row = report.match(line); row.hasMatch()) {
            if (row.hasCaptured(6))
                readReportRow(row);
        } else {
            if (line.contains('"')) // what follows may belong to the record that this line should have opened
                m_current.reset();
            return false;
        }
        return true;
    }

    void openRecord(const QRegularExpressionMatch& head) {
        using enum IbNode::Kind;
        const int index = m_fabric.node(head.captured(3), head.captured(4));
        m_current = index;
        IbNode& node = m_fabric.nodes[index];
        node.kind = head.captured(1) == "Switch" ? Switch : head.captured(1) == "Rt" ? Router : Adapter;
        node.ports = head.captured(2).toInt();
        node.system = std::exchange(m_system, {});
        node.hasRecord = true;
    }

    /// The table of `ibnetdiscover --ports`.
    void readReportRow(const QRegularExpressionMatch& row) {
        const auto nodeOf = [&](int kind, int guid, int description) {
            const QString letter = row.captured(kind) == "CA" ? "H" : row.captured(kind).left(1);
            return m_fabric.node(letter + '-' + row.captured(guid), row.captured(description));
        };
        const int own = nodeOf(1, 3, 9);
        m_fabric.nodes[own].hasRecord = true;
        m_fabric.link({own, row.captured(2).toInt()}, {nodeOf(6, 8, 10), row.captured(7).toInt()},
                      row.captured(4) + row.captured(5));
    }

    IbFabric m_fabric;
    std::optional<int> m_current;
    QString m_system;
};

} // namespace

Site readIbnetdiscover(const QString& text) {
    return IbnetdiscoverReader().read(text);
}

} // namespace fabricast::importing
