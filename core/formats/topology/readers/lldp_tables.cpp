#include "core/formats/topology/readers/lldp_tables.h"

#include "core/formats/topology/readers/json_object.h"
#include "core/formats/topology/readers/terminal_capture.h"

#include <QSet>

#include <map>

namespace fabricast::importing {
namespace {

enum class LldpForm : std::uint8_t { None, EosBrief, Nxos, SonicBrief, EosDetail, Lldpd };

/// Its groups match the first line of each form in the order of LldpForm, and then that of a record of lldpd and NX-OS.
QString lldpHeaderPattern() {
    return R"((?:(Port\h++Neighbor Device ID\h++Neighbor Port ID)|(Device ID\h++Local Intf\h++Hold-time))"
           R"(|(LocalPort\h++RemoteDevice\h++RemotePortID)|Interface (\S++) detected \d++ LLDP neighbor)"
           R"(|(LLDP neighbors:)|Interface:\h++([^\s,]++), via: |(Chassis id:)))";
}

/// The device that a command asks, if it is one that shows neighbours.
QString deviceAskedBy(const Prompt& prompt) {
    static const QRegularExpression remote(R"(^ssh(?:\h++-[bcDEeFIiJLlmOopQRSWw]\h++\S++|\h++-\S++)*+)"
                                           R"(\h++(?:[\w.-]++@)?([\w.-]++)\h.*lldp)");
    static const QRegularExpression own(R"(^(?:sudo |do )?(?:sh(?:ow?)? +ll|lldp(?:ctl|cli|show)|sonic-cli ))");
    return prompt.command.contains(own) ? prompt.host : remote.match(prompt.command).captured(1);
}

/// "leaf1", "=== leaf1 ===", "Switch: leaf1", "==> leaf1.txt <==" or Ansible's "leaf1 | CHANGED | rc=0 >>".
QString deviceInHeading(const QString& line) {
    static const QRegularExpression heading(
        R"(^[-=#*>!\[\h]*+(?:(?:host(?:name)?|device|switch)(?::\h*+|\h++))?(?!password:)([a-z0-9][\w.-]{0,200}?))"
        R"((?:\.(?:txt|log|lldp|json))?(?:(?<![-.])[-=#*<:\]\h]*+| \| [A-Z]++ .*)$)",
        QRegularExpression::CaseInsensitiveOption);
    return heading.match(line).captured(1);
}

/// Reads the lines of one terminal.
class LldpParser {
public:
    /// `device` is that of every table, where each line bears its name.
    explicit LldpParser(const QString& device = {}) : m_asked(device) {}

    std::vector<LldpTable> tables;

    void read(const QString& whole, qsizetype number) {
        const QString line = whole.trimmed();
        m_line = number;
        if (!m_json.isEmpty() || line.startsWith('{'))
            return readJson(whole);
        if (line.isEmpty() || readHeader(line))
            return;
        if (const auto prompt = promptIn(line)) {
            m_form = LldpForm::None;
            m_hasAnswered = false;
            m_asked = deviceAskedBy(*prompt);
            m_asksSwitch = !m_asked.isEmpty() && !prompt->command.contains("lldpc");
            m_heading.clear();
        } else if (!readEntry(line) && !isInRecord(whole)) {
            if (const QString named = deviceInHeading(line); !named.isEmpty())
                m_heading = named;
        }
    }

    void finish() {
        if (m_json.contains(lldpMark()))
            takeJson();
    }

private:
    /// The detailed forms indent a record's own headings, such as "Port:".
    [[nodiscard]] bool isInRecord(const QString& line) const {
        return m_form >= LldpForm::EosDetail && line.startsWith(' ');
    }

    void beginTable(LldpForm form) {
        m_form = form;
        m_listedPorts.clear();
        tables.push_back({.line = m_line,
                          .device = m_asked.isEmpty() || (m_hasAnswered && !m_heading.isEmpty()) ? m_heading : m_asked,
                          .isOfSwitch = form != LldpForm::Lldpd || m_asksSwitch});
        if (tables.back().device != m_asked)
            m_asked.clear();
        m_hasAnswered = true;
        m_heading.clear();
    }

    LldpNeighbour& add(const QString& localPort) {
        m_heading.clear();
        return tables.back().neighbours.emplace_back(LldpNeighbour{.line = m_line, .localPort = localPort});
    }

    bool readHeader(const QString& line) {
        using enum LldpForm;
        static const QRegularExpression header('^' + lldpHeaderPattern());
        const auto parts = header.match(line);
        if (!parts.hasMatch())
            return false;
        const int kind = parts.lastCapturedIndex();
        if (kind == static_cast<int>(EosDetail)) {
            // This form has no header, and lists each port once.
            m_port = parts.captured(kind);
            if (m_form != EosDetail || !m_heading.isEmpty() || m_listedPorts.contains(m_port))
                beginTable(EosDetail);
            m_listedPorts.insert(m_port);
        } else if (kind <= static_cast<int>(Lldpd)) {
            beginTable(static_cast<LldpForm>(kind));
            m_portColumn = line.contains("   ") ? line.indexOf("RemotePortID") : -1;
        } else {
            const LldpForm form = parts.hasCaptured(6) ? Lldpd : Nxos;
            if (m_form != form)
                beginTable(form);
            add(parts.captured(6)).chassis = form == Nxos ? line.section(':', 1).trimmed() : QString();
        }
        return true;
    }

    bool readEntry(const QString& line) {
        static const QRegularExpression total(R"(^Total entries displayed:\h*+(\d{1,9}))");
        if (m_form == LldpForm::None)
            return false;
        if (const auto parts = total.match(line); parts.hasMatch()) {
            tables.back().total = parts.capturedView(1).toInt();
            m_form = LldpForm::None;
            m_heading.clear();
            return true;
        }
        switch (m_form) {
        case LldpForm::EosBrief: return readEosRow(line) || noteBrokenRow(line);
        case LldpForm::SonicBrief: return readSonicRow(line) || noteBrokenRow(line);
        case LldpForm::Nxos: return readNxosRow(line) || readField(line);
        default: return readField(line);
        }
    }

    bool noteBrokenRow(const QString& line) {
        static const QRegularExpression port(R"(^Et(?:h|hernet)?\d)");
        if (!line.contains(port))
            return false;
        tables.back().unreadLines.push_back(m_line);
        return true;
    }

    /// A name or a port may have single spaces in it, so wider gaps are tried first.
    bool readEosRow(const QString& line) {
        static const QRegularExpression row(
            R"(^([A-Za-z]++\d[\d/.]*+)\h++(?|(\S++(?: \S++)*+)\h++(\S++(?: \S++)*+)|(\S++)\h++(\S.*?)|()(\S++)))"
            R"(\h++\d++$)");
        const auto parts = row.match(line);
        if (!parts.hasMatch())
            return false;
        LldpNeighbour& added = add(parts.captured(1));
        added.name = parts.captured(2);
        added.port = parts.captured(3);
        return true;
    }

    /// A long name has a line of its own, above the rest of its row.
    bool readNxosRow(const QString& line) {
        static const QRegularExpression row(R"(^(.{0,255}?)(\h*+)((?:Eth(?:ernet)?|mgmt|Po)\d[\d/.]*+)\h++\d++\h++)"
                                            R"((?:([BRTCWPSO]++)\h++)?(\S.*))");
        const auto parts = row.match(line);
        if (!parts.hasMatch())
            return false;
        const QString name = parts.capturedLength(1) > 0 ? parts.captured(1) : m_heading;
        LldpNeighbour& added = add(parts.captured(3));
        added.name = name;
        added.mayBeCut = parts.capturedLength(1) > 0 && parts.capturedLength(2) == 0;
        added.capabilities = parts.captured(4);
        added.port = parts.captured(5);
        return true;
    }

    /// Any cell but those of the two ports may be empty. Only its column tells that the name is.
    bool readSonicRow(const QString& line) {
        static const QRegularExpression gap(R"(\h{2,}|\t)"), port(R"(^[A-Za-z][A-Za-z-]*+\d[\w/.]*+$)");
        static const QRegularExpression letters("^[BROTCWPS]++$");
        QStringList cells = line.contains(gap) ? line.split(gap) : line.split(' ');
        if (m_portColumn > 0 && cells.size() > 1 && line.indexOf(cells[1], cells[0].size()) >= m_portColumn)
            cells.insert(1, QString());
        if (cells.size() < 3 || !cells[0].contains(port) || cells[1] == "|")
            return false;
        if (!cells.value(3).contains(letters))
            cells.insert(3, QString());
        LldpNeighbour& added = add(cells[0]);
        added.name = cells[1];
        added.port = cells[2];
        added.capabilities = cells[3];
        added.portDescription = cells.mid(4).join(' ');
        return true;
    }

    /// The detailed forms have a line for each field.
    bool readField(const QString& line) {
        static const QRegularExpression field(R"(^(?:- )?([A-Za-z][\w ./-]{1,60}?)\h*+:\h*+(.*))");
        static const QRegularExpression neighbour(R"(^Neighbor .*, age \d)");
        static const QRegularExpression subtype("^(?:mac|ifname|ifalias|local|ip) ");
        static const QStringList headings{"host", "hostname", "device", "switch"};
        static const QHash<QString, QString LldpNeighbour::*> members{
            {"local port id", &LldpNeighbour::localPort},
            {"chassis id", &LldpNeighbour::chassis},
            {"chassisid", &LldpNeighbour::chassis},
            {"port id", &LldpNeighbour::port},
            {"portid", &LldpNeighbour::port},
            {"port description", &LldpNeighbour::portDescription},
            {"portdescr", &LldpNeighbour::portDescription},
            {"system name", &LldpNeighbour::name},
            {"sysname", &LldpNeighbour::name},
            {"system description", &LldpNeighbour::system},
            {"sysdescr", &LldpNeighbour::system}};
        if (m_form == LldpForm::EosDetail && line.contains(neighbour)) {
            add(m_port);
            return true;
        }
        const auto parts = field.match(line);
        const QString key = parts.captured(1).toLower();
        if (parts.capturedLength(2) == 0 || tables.back().neighbours.empty() || headings.contains(key))
            return false;
        LldpNeighbour& last = tables.back().neighbours.back();
        QString value = parts.captured(2).remove('"');
        if (m_form == LldpForm::Lldpd && key.endsWith("id"))
            value.remove(subtype);
        // EOS has a second "Port ID", that of the link's aggregation.
        if (const auto member = members.value(key); member != nullptr && (last.*member).isEmpty())
            last.*member = value == "not advertised" || value == "null" ? QString() : value;
        else if (key == "enabled capabilities" || (key == "capability" && value.endsWith("on")))
            for (const QString& word : value.split(", "))
                last.capabilities += word.left(1);
        m_heading.clear();
        return true;
    }

    /// A switch indents all of a JSON text but its outer braces.
    void readJson(const QString& line) {
        const bool isFirst = m_json.isEmpty();
        if (!isFirst && promptIn(line)) {
            takeJson();
            return read(line, m_line);
        }
        m_jsonLine = isFirst ? m_line : m_jsonLine;
        m_json += line + '\n';
        if (isFirst ? line.trimmed().endsWith('}') : line.startsWith('}'))
            takeJson();
    }

    void takeJson() {
        const QString text = std::exchange(m_json, {});
        auto neighbours = text.contains(lldpMark()) ? lldpNeighboursIn(jsonObjectIn(text, m_jsonLine)) : std::nullopt;
        if (!neighbours)
            return;
        beginTable(LldpForm::None);
        tables.back().line = m_jsonLine;
        tables.back().neighbours = std::move(*neighbours);
        for (LldpNeighbour& it : tables.back().neighbours)
            it.line = m_jsonLine;
    }

    LldpForm m_form = LldpForm::None;
    qsizetype m_line = 0;
    QString m_asked; ///< the device that the last command went to
    bool m_asksSwitch = false;
    bool m_hasAnswered = false; ///< a table has followed that command
    QString m_heading;          ///< the last name that stood alone since the last entry
    QString m_port;
    QSet<QString> m_listedPorts;
    qsizetype m_portColumn = -1;
    QString m_json;
    qsizetype m_jsonLine = 0;
};

} // namespace

const QRegularExpression& lldpMark() {
    static const QRegularExpression mark(R"(^(?:[\w.-]++: )?\h*+)" + lldpHeaderPattern() +
                                             R"re(|"(?:lldpNeighbors|TABLE_nbor(?:_detail)?)"\h*+:)re",
                                         QRegularExpression::MultilineOption);
    return mark;
}

std::vector<LldpTable> lldpTablesIn(const QString& text) {
    // pdsh and clush put a device's name before each of its lines, and mix the lines of all.
    static const QRegularExpression labelled(R"(^([\w.-]++): \h*+)" + lldpHeaderPattern(),
                                             QRegularExpression::MultilineOption);
    std::map<QString, LldpParser> parsers{{QString(), LldpParser()}};
    for (const auto& found : labelled.globalMatch(text))
        parsers.try_emplace(found.captured(1), found.captured(1));
    qsizetype number = 0;
    for (const QStringView line : QStringView(text).tokenize(u'\n')) {
        const qsizetype colon = parsers.size() > 1 ? line.indexOf(':') : -1;
        const auto own = colon > 0 ? parsers.find(line.left(colon).toString()) : parsers.end();
        if (own == parsers.end())
            parsers.begin()->second.read(line.toString(), ++number);
        else
            own->second.read(line.mid(colon + 1).toString(), ++number);
    }
    std::vector<LldpTable> tables;
    for (auto& [device, parser] : parsers) {
        parser.finish();
        std::ranges::move(parser.tables, std::back_inserter(tables));
    }
    return tables;
}

} // namespace fabricast::importing
