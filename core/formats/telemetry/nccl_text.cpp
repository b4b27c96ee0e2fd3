#include "core/formats/telemetry/nccl_draft.h"

#include <QRegularExpression>

/// Lines are known by what they hold and not by where it starts, so no launcher's prefix needs a rule of its own.
namespace fabricast::nccl {
namespace {

QStringList wordsOf(const QString& line) {
    static const QRegularExpression gaps(R"([\s|;"`*]+|\[\d+\])");
    return line.split(gaps, Qt::SkipEmptyParts);
}

/// What is left of a line once NCCL's own message is cut off. The message starts with a host's name, which may be
/// glued to the last column.
QString beforeMessage(const QString& line) {
    static const QRegularExpression start(R"(:\d+:\d+ \[\d+\]|NCCL (INFO|WARN))");
    static const QRegularExpression lastColumn(R"(^(-1|none|sum|prod|max|min|avg|float|half|double)?)");
    const QString before = line.left(line.indexOf(start));
    const qsizetype host = before.lastIndexOf(' ') + 1;
    return before.left(host) + lastColumn.match(before.mid(host)).captured();
}

class TextReader {
public:
    QList<Draft> read(const QString& text) {
        static const QRegularExpression insertions(R"(\x1b\[[0-9;]*[A-Za-z]|\[\d+,\d+\]<std(out|err)>:)");
        for (const QStringView view : text.tokenize(u'\n')) {
            ++m_line;
            QString line = view.toString();
            // Colours, and the tags that mpirun puts wherever a write began.
            if (line.contains(u'\x1b') || line.contains(u"<std"))
                line.replace(insertions, " ");
            if (line.contains(u"NCCL INFO") || line.contains(u"NCCL WARN")) {
                readMessage(draft(), line);
                line = beforeMessage(line);
            }
            if (!readRows(wordsOf(line)))
                readHeading(line);
        }
        dropUnfinished();
        return m_drafts;
    }

private:
    struct Unfinished {
        Row row;
        QStringList words;
        int line = 0;
    };

    Draft& draft() { return m_drafts.last(); }

    /// A heading after a table belongs to the next run.
    Preamble& preamble() {
        dropUnfinished();
        if (!draft().rows.isEmpty())
            m_drafts.append({.preamble = std::exchange(m_ahead, {.variables = m_exported.variables})});
        return draft().preamble;
    }

    void readHeading(const QString& line) {
        static const QRegularExpression declared(R"(Collective test (starting|concluded): *(?:\S*/)?(\w+?)_perf)");
        static const QRegularExpression opening(R"(nThread\s+\d+\s+nGpus|Using devices)");
        static const QRegularExpression command(R"(_perf(_mpi)? +-[a-z])");
        if (const auto match = declared.match(line); match.hasMatch()) {
            (match.captured(1) == "starting" ? restart() : draft().preamble).declaredTest = match.captured(2);
            return;
        }
        readEnding(draft(), line);
        if (const auto match = opening.match(line); match.hasMatch()) {
            Preamble& it = preamble();
            if (match.captured().startsWith(u"nThread"))
                it.opening = line.sliced(match.capturedStart()).simplified();
        }
        if (line.contains(u"Rank") || line.contains(u"Device"))
            readRanks(line);
        if (line.contains(u"busbw") || line.contains(u"(us)"))
            readColumns(wordsOf(line));
        // A new command ends a run that printed no row.
        if (line.contains(command) && draft().rows.isEmpty() && !draft().preamble.hostOfRank.isEmpty())
            draft() = {.preamble = {.variables = m_exported.variables}};
        // A command may be the next run's, or be quoted in an error of this one.
        readCommand(draft().rows.isEmpty() ? draft().preamble : m_ahead, line);
        if (line.contains(u"export ") || line.contains(u"unset ")) {
            readCommand(m_exported, line);
            readCommand(m_ahead, line);
        }
    }

    /// A run that printed no row leaves nothing to the next, unless it may still be running beside it.
    Preamble& restart() {
        if (Preamble& it = preamble(); !it.hostOfRank.isEmpty())
            draft() = {.preamble = it.listings > 0 ? relist() : Preamble{.variables = m_exported.variables}};
        return draft().preamble;
    }

    void readRanks(const QString& line) {
        static const QRegularExpression rank(
            R"(Rank\s+(\d{1,7})\s+(?:Group\s+(\d+)\s+)?(?:Pid\s+\d+\s+)?(?:on\s+(\S+)|uses)\s+device\s+(\d+)\s*(?:\[([^\]]*)\])?([^#"|]*))"
            R"(|Device\s+(\d{1,7})\s+->\s+\d+\s+\[)");
        for (const auto& match : rank.globalMatch(line)) {
            const int number = match.captured(match.capturedLength(1) > 0 ? 1 : 7).toInt();
            // Processes that ran alone all list rank 0 at once; a run that failed was listed whole.
            Preamble& it = number == 0 && preamble().hostOfRank.size() > 1 ? relist() : preamble();
            it.ranksRepeat = it.ranksRepeat || it.hostOfRank.contains(number);
            it.hostOfRank.insert(number, match.captured(3));
            if (match.hasCaptured(4))
                it.seatOfRank.insert(number, {match.captured(4).toInt(), match.captured(5)});
            it.listings += number == 0 ? 1 : 0;
            it.groups.insert(match.captured(2).toInt());
            if (it.gpu.isEmpty())
                it.gpu = match.captured(6).simplified().left(60);
        }
    }

    Preamble& relist() {
        Preamble& it = draft().preamble;
        it.hostOfRank.clear();
        it.seatOfRank.clear();
        it.groups.clear();
        return it;
    }

    void readColumns(const QStringList& words) {
        if (words.contains("cputime"))
            preamble().clock = Clock::Cpu;
        else if (words.contains("bytes") && words.contains("res"))
            preamble().clock = Clock::Milliseconds;
        else if ((words.contains("(us)") || (words.contains("count") && words.contains("algbw"))) &&
                 preamble().clock != Clock::Cpu)
            preamble().clock = Clock::Microseconds;
    }

    bool readRows(const QStringList& words) {
        QList<std::pair<qsizetype, Row>> starts;
        for (qsizetype at = 0; at + 2 < words.size(); ++at)
            if (const auto row = rowStartAt(words, at))
                starts.append({at, *row});
        if (starts.isEmpty())
            return resume(words);
        for (qsizetype index = 0; index < starts.size(); ++index) {
            auto [at, row] = starts[index];
            const qsizetype end = index + 1 < starts.size() ? starts[index + 1].first : words.size();
            const QStringList rest = words.mid(at + 3, std::max<qsizetype>(0, end - at - 3));
            dropUnfinished();
            if (row.size == 0)
                continue;
            if (finishRow(row, rest, draft().preamble.clock))
                add(row);
            else
                m_unfinished = {starts[index].second, rest, m_line};
        }
        return true;
    }

    /// A row's sizes are printed before it runs and its times afterwards, so messages can come between the two.
    bool resume(const QStringList& words) {
        constexpr qsizetype beforeTimes = 2;
        if (!m_unfinished || m_unfinished->words.size() > beforeTimes)
            return false;
        const auto times = std::ranges::find_if(words, [](const QString& word) {
            bool isNumber = false;
            word.toDouble(&isNumber);
            return isNumber;
        });
        Row row = m_unfinished->row;
        if (!finishRow(row, m_unfinished->words + QStringList(times, words.end()), draft().preamble.clock))
            return false;
        m_unfinished.reset();
        add(row);
        return true;
    }

    void dropUnfinished() {
        if (m_unfinished)
            draft().unreadLines.append(m_unfinished->line);
        m_unfinished.reset();
    }

    /// Another sweep under the same heading.
    void continueApart() {
        m_drafts.append({draft().preamble, draft().transports});
        draft().preamble.listings = 0;
    }

    void add(const Row& row) {
        if (const QList<Row>& rows = draft().rows; !rows.isEmpty()) {
            const Row& last = rows.last();
            const bool startsOver = row.size < last.size && rows.first().size < last.size;
            if (startsOver && !m_ahead.mentionedTests.isEmpty())
                preamble();
            else if (startsOver || row.type != last.type || row.reduction != last.reduction)
                continueApart();
        }
        draft().rows.append(row);
        draft().stopped = false;
    }

    QList<Draft> m_drafts{Draft()};
    Preamble m_ahead;    ///< what has been said of the next run since the last row
    Preamble m_exported; ///< the variables that the shell keeps for every later run
    std::optional<Unfinished> m_unfinished;
    int m_line = 0;
};

} // namespace

QList<Draft> draftsOfText(const QString& text) {
    return TextReader().read(text);
}

} // namespace fabricast::nccl
