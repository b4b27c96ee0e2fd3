#include "core/base/text.h"
#include "core/formats/telemetry/ledger.h"

#include <QRegularExpression>

namespace fabricast::counting {
namespace {

constexpr qsizetype longestCounterLine = 1'000;

/// A counter's name, or a line that holds one. A capture called `part` is its priority, and `n` its value.
struct CounterPattern {
    QRegularExpression pattern;
    Measure measure;
};

QList<CounterPattern> patternsOf(std::initializer_list<std::pair<const char*, Measure>> list, bool whole) {
    QList<CounterPattern> patterns;
    for (const auto& [text, measure] : list)
        patterns.append(
            {QRegularExpression(whole ? QRegularExpression::anchoredPattern(text) : QString(text)), measure});
    return patterns;
}

/// Headings of NX-OS and SONiC. Those of `show pfc counters` get their direction from the first column's.
const QList<CounterPattern>& columnPatterns() {
    static const auto patterns = patternsOf({{R"(RxPPP|RxPause|Rx:PFC(?<part>\d))", Measure::PausesReceived},
                                             {R"(TxPPP|TxPause|Tx:PFC(?<part>\d))", Measure::PausesSent},
                                             {"EcnMarked/pkts", Measure::Marks},
                                             {"InDiscards|RX_DRP", Measure::DiscardsIn},
                                             {"OutDiscards|TX_DRP|Drop/pkts|WredDrp/pkts", Measure::DiscardsOut},
                                             {"Credit-WD-Del/pkts", Measure::DiscardsInVoq}},
                                            true);
    return patterns;
}

/// As the mlx5 and bnxt drivers name them.
const QList<CounterPattern>& ethtoolPatterns() {
    static const auto patterns = patternsOf(
        {{R"(rx_(prio(?<part>\d)_pause|global_pause|pause(_ctrl_phy|_frames)?|pfc_frames))", Measure::PausesReceived},
         {R"(tx_(prio(?<part>\d)_pause|global_pause|pause(_ctrl_phy|_frames)?|pfc_frames))", Measure::PausesSent},
         {R"(rx_pfc_ena_frames_pri(?<part>\d))", Measure::PausesReceived},
         {R"(tx_pfc_ena_frames_pri(?<part>\d))", Measure::PausesSent},
         {R"(rx_prio(?<part>\d)_marked|rx_ecn_mark)", Measure::Marks},
         {R"(rx_(prio(?<part>\d)_(buf_|cong_)?discards?|(stat_)?discards?(_phy)?|out_of_buffer))", Measure::DiscardsIn},
         {R"(tx_(stat_)?discards?(_phy)?)", Measure::DiscardsOut},
         {R"(rx_total_(discard_pkts|ring_discards))", Measure::DiscardsIn},
         {R"(tx_total_(discard_pkts|ring_discards))", Measure::DiscardsOut}},
        true);
    return patterns;
}

/// Of `show interface`, `show queuing interface` and `show interface priority-flow-control detail`. A value in bars
/// has a column for unicast and others for multicast, which add up.
const QList<CounterPattern>& linePatterns() {
    static const auto patterns =
        patternsOf({{R"(\b(?<n>\d+) Rx pause)", Measure::PausesReceived},
                    {R"(\b(?<n>\d+) Tx pause)", Measure::PausesSent},
                    {R"(\b(?<n>\d+) input discard)", Measure::DiscardsIn},
                    {R"(\b(?<n>\d+) output discard)", Measure::DiscardsOut},
                    {R"((RxPPP|Total Rx PFC Frames): *(?<n>\d+))", Measure::PausesReceived},
                    {R"((TxPPP|Total Tx PFC Frames): *(?<n>\d+))", Measure::PausesSent},
                    {R"(Ingress MMU Drop Pkts:? *(?<n>\d[\d,]*))", Measure::DiscardsIn},
                    {R"(^WRED Drop Pkts:? *(?<n>\d[\d,]*))", Measure::DiscardsOut},
                    {R"((?<queued>Pkts discarded on ingress) *: *(?<n>\d+))", Measure::DiscardsIn},
                    {R"((?<queued>WRED/AFD & Tail Drop|Dropped) Pkts *\|(?<n>[\d |-]+))", Measure::DiscardsOut},
                    {R"((?<queued>WD & Tail Drop) Pkts *\|(?<n>[\d |-]+))", Measure::DiscardsOut},
                    {R"((?<queued>ECN)( Marked)? Pkts *\|(?<n>[\d |-]+))", Measure::Marks}},
                   false);
    return patterns;
}

/// Switches write thousands with commas, whatever the language.
std::optional<double> printedCount(QString text) {
    bool valid = false;
    const auto count = static_cast<double>(text.remove(',').toULongLong(&valid));
    return valid ? std::optional(count) : std::nullopt;
}

QString withoutDigits(QString name) {
    static const QRegularExpression digit(R"(\d)");
    return name.remove(digit);
}

class TranscriptReader {
public:
    explicit TranscriptReader(Ledger& ledger) : m_ledger(ledger) {}

    void read(QString line) {
        static const QRegularExpression terminal(R"(\x1b\[[\d;?]*[A-Za-z]|--More--|[\x00-\x08])");
        ++m_line;
        if (line.size() > longestCounterLine)
            return;
        line = line.remove(terminal).simplified();
        if (line.isEmpty() || line.contains(u"Last cached time") || readNamespace(line) || readEthtool(line) ||
            readPrompt(line) || readHeadings(line) || readPortTitle(line) || readRow(line))
            return;
        readSentence(line);
    }

    void finish() {
        if (m_unread > 0)
            m_ledger.note(say("Rows that do not fit their headings are left out: %1 in all, the first in line %2.",
                              m_unread, QString::number(m_firstUnread)));
    }

private:
    struct Column {
        qsizetype fromRight = 0;
        Measure measure = Measure::Discards;
        QString source;
        QString part;
    };

    /// A line card names each of its chips above that chip's counters. A supervisor, which adds them up, does not.
    bool readNamespace(const QString& line) {
        static const QRegularExpression title(R"(^For namespace ?(\S*):$)");
        const QRegularExpressionMatch match = title.match(line);
        if (!match.hasMatch())
            return false;
        m_chip = match.captured(1);
        m_onLineCard = true;
        return true;
    }

    bool readEthtool(const QString& line) {
        // pdsh and clush put the host ahead of each line, and bnxt the number of a ring.
        static const QRegularExpression counter(
            R"(^(?:(?<host>\w[\w.\[\]-]*): ?)?(?:(?<ring>\[\d+\]): ?)?(?<name>[a-z]\w*): ?(?<n>\d[\d,]*)$)");
        const QRegularExpressionMatch match = counter.match(line);
        if (!match.hasMatch())
            return false;
        const QString name = match.captured("name");
        const QString host = match.captured("host");
        const auto value = printedCount(match.captured("n"));
        for (const auto& [pattern, measure] : ethtoolPatterns())
            if (const auto named = pattern.match(name); named.hasMatch() && value)
                m_ledger.add({host.isEmpty() ? m_device : host, m_port, measure, withoutDigits(name),
                              match.captured("ring") + named.captured("part"), m_line},
                             *value);
        return true;
    }

    /// "leaf1# show...", "admin@leaf1:~$ show...", "[root@gpu1 ~]# ethtool...", or the title that `tail` gives a file.
    bool readPrompt(const QString& line) {
        static const QRegularExpression prompt(
            R"(^(?:\(\S+\) )?(?|\[[\w.-]+@([\w.-]+)[ :][^\]]*\]|[\w.-]+@([\w.-]+)(?::[^$#]*)?|)"
            R"(([\w.-]+(?:\[\d+\])?)(?:\([\w-]+\))?|())(?:[#$]|(?<=\w)>) ?(.*)$)");
        static const QRegularExpression title(R"(^==> (?:.*/)?(.+?)(?:\.(?:txt|log|out))? <==$)");
        static const QRegularExpression remote(R"(\bssh (?:-[bcEFiJlop] ?\S+ |-\w+ )*(?:\S+@)?(\S+) \S)");
        static const QRegularExpression port(
            R"(ethtool (?:-S|--statistics) ([\w./-]+)|int\w* (e(?:th\w*?)? ?\d[\d/]+)(?: |$))",
            QRegularExpression::CaseInsensitiveOption);
        // A heading may end in a number sign too, as "QoS-Group# Bandwidth%" does.
        static const QRegularExpression heading(R"(^[\w-]+# (?!Sh|Clear)[A-Z][a-z])");
        static const QRegularExpression clearing(R"(\bclear (queue )?\w*(counters|qos stat|queuing))",
                                                 QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression chip(R"( (?:-n|--namespace)[ =](\w+))");
        if (line.contains(heading))
            return false;
        const QRegularExpressionMatch titled = title.match(line);
        const QRegularExpressionMatch match = titled.hasMatch() ? titled : prompt.match(line);
        if (!match.hasMatch() && !line.startsWith(u"ethtool ") && !line.startsWith(u"sudo ethtool "))
            return false;
        if (const auto far = remote.match(line); far.hasMatch())
            m_device = far.captured(1).contains('$') ? QString() : far.captured(1);
        else if (!match.captured(1).isEmpty())
            m_device = match.captured(1);
        const QRegularExpressionMatch named = port.match(line);
        m_port = named.captured(1) + named.captured(2);
        if (line.contains(clearing))
            m_ledger.noteClearing(m_device, m_port, m_line);
        m_chip = chip.match(line).captured(1);
        m_onLineCard = false;
        m_queue.clear();
        m_columns.clear();
        return true;
    }

    bool readHeadings(const QString& line) {
        static const QRegularExpression start(R"(^(?:Port|IFACE|Iface|Interface)(?: (Rx|Tx))? )");
        const QRegularExpressionMatch match = start.match(line);
        if (!match.hasMatch())
            return false;
        const QStringList headings = line.mid(match.capturedEnd()).split(' ');
        m_columns.clear();
        // These two tables have words in the middle that come and go.
        m_width = line.contains(u"RxPPP") || line.contains(u"RxPause") ? 0 : headings.size() + 1;
        m_inVoqs = headings.first().compare(u"Voq", Qt::CaseInsensitive) == 0;
        m_queueColumn = m_inVoqs ? 1 : headings.indexOf("TxQ") + 1;
        for (qsizetype at = 0; at < headings.size(); ++at) {
            const QString heading = match.captured(1).isEmpty() ? headings[at] : match.captured(1) + ':' + headings[at];
            for (const auto& [pattern, measure] : columnPatterns())
                if (const auto named = pattern.match(heading); named.hasMatch())
                    m_columns.append({headings.size() - at, measure, withoutDigits(heading), named.captured("part")});
        }
        return true;
    }

    /// The line above a port's own block, which may be a name that a loop has echoed.
    bool readPortTitle(const QString& line) {
        static const QRegularExpression title(
            R"(^(?|(\S+\d) is (?:up|down|admin).*|(?:E|In)gress Queuing for (\S+).*|(\S+) queuing information:?|)"
            R"([=*-]* ?((?:Ethernet|eth|en|rdma|swp|nic|ib)[a-zP]*\d[\w/.]*):? ?[=*-]*)$)");
        const QRegularExpressionMatch match = title.match(line);
        if (!match.hasMatch())
            return false;
        m_port = match.captured(1);
        m_queue.clear();
        m_columns.clear();
        return true;
    }

    bool readRow(QString line) {
        static const QRegularExpression rateUnit(R"( [KMGT]?[BP]/s\b)");
        static const QRegularExpression port(R"(^(?:[\w.-]+\|){0,2}[A-Za-z][\w/.-]*\d[a-d]? )");
        if (m_columns.isEmpty() || !line.contains(port))
            return false;
        const QStringList cells = line.remove(rateUnit).split(' ');
        const auto cellOf = [&](const Column& column) { return cells.value(cells.size() - column.fromRight); };
        const auto readable = [&](const Column& it) {
            return printedCount(cellOf(it)) || cellOf(it) == "N/A" || cellOf(it) == "--";
        };
        if ((m_width > 0 && cells.size() != m_width) || !std::ranges::all_of(m_columns, readable)) {
            m_firstUnread = m_unread++ == 0 ? m_line : m_firstUnread;
            return true;
        }
        for (const Column& column : std::as_const(m_columns))
            if (const auto value = printedCount(cellOf(column)))
                m_ledger.add(m_inVoqs ? readingOfVoq(cells, column)
                                      : Reading{m_device, cells.first(), column.measure, column.source,
                                                m_queueColumn > 0 ? cells.value(m_queueColumn) : column.part, m_line},
                             *value);
        return true;
    }

    /// In a chassis, each chip has virtual output queues for every port, which it calls "card|chip|port". What all the
    /// chips dropped or marked on the way to a port adds up. So does what the credit watchdog deleted from the queues.
    [[nodiscard]] Reading readingOfVoq(const QStringList& cells, const Column& column) const {
        const QStringList path = cells.first().split('|');
        const bool isOwn = path.size() == 1 || path.first().compare(m_device, Qt::CaseInsensitive) == 0;
        const QString table = column.source.startsWith(u"Wred") ? "wred" : "queue";
        return {isOwn ? m_device : path.first(),
                path.last(),
                column.measure == Measure::Marks ? Measure::Marks : Measure::DiscardsInVoq,
                table + (m_onLineCard ? "/card" : "/chassis"),
                QStringList{m_device, m_chip, cells.value(m_queueColumn), column.source}.join('|'),
                m_line,
                m_device};
    }

    void readSentence(const QString& line) {
        static const QRegularExpression queue(R"(^\| ?((?:\w+ )?QOS GROUP(?: \d+)?)|^(qos-group \d+)$)");
        if (const auto match = queue.match(line); match.hasMatch())
            m_queue = match.captured(1) + match.captured(2);
        for (const auto& [pattern, measure] : linePatterns()) {
            const QRegularExpressionMatch match = pattern.match(line);
            if (!match.hasMatch())
                continue;
            double sum = 0;
            for (const QString& cell : match.captured("n").split('|'))
                sum += printedCount(cell.trimmed()).value_or(0);
            m_ledger.add({m_device, m_port, measure, pattern.pattern(),
                          match.captured("queued").isEmpty() ? QString() : m_queue, m_line},
                         sum);
        }
    }

    Ledger& m_ledger;
    int m_line = 0;
    QString m_device;
    QString m_port;
    QString m_queue;
    QString m_chip; ///< SONiC's namespace
    bool m_onLineCard = false;
    bool m_inVoqs = false;
    QList<Column> m_columns; ///< of the table that is being read
    qsizetype m_width = 0;   ///< of its rows, if that is fixed
    qsizetype m_queueColumn = 0;
    int m_unread = 0;
    int m_firstUnread = 0;
};

} // namespace

void readTranscript(const QString& text, Ledger& ledger) {
    const QString lines = QString(text).replace("\r\n", "\n").replace('\r', '\n');
    TranscriptReader reader(ledger);
    for (const QStringView line : QStringTokenizer(lines, u'\n'))
        reader.read(line.toString());
    reader.finish();
}

} // namespace fabricast::counting
