#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/telemetry/nccl_draft.h"

/// Which test ran, and on how many ranks. The columns are checked against each test in turn, because the lines that
/// would say so are often left out, or cut short, when a log is pasted.
namespace fabricast::nccl {
namespace {

/// From doc/PERFORMANCE.md and the tests' sources in NVIDIA/nccl-tests.
struct Test {
    const char* name = "";
    std::optional<Collective> collective;
    int passes = 0; ///< busbw ÷ algbw is this times (n − 1) ÷ n, or with none it is 1
    bool reduces = false;
    bool rooted = false;
    bool countsPerRank = false;
    bool checksInPlace = true;
    bool rare = false; ///< it prints as a common test does, so it is taken only where it is named
};

constexpr std::array<Test, 10> knownTests{{
    {"all_reduce", Collective::AllReduce, 2, true, false, false, true},
    {"all_gather", Collective::AllGather, 1, false, false, true, true},
    {"reduce_scatter", Collective::ReduceScatter, 1, true, false, true, true},
    {"alltoall", Collective::AllToAll, 1, false, false, true, false},
    {"broadcast", Collective::Broadcast, 0, false, true, false, true},
    {"reduce", std::nullopt, 0, true, true, false, true},
    {"sendrecv", std::nullopt, 0, true, false, false, false},
    {"gather", std::nullopt, 1, false, true, true, true},
    {"scatter", std::nullopt, 1, false, true, true, true},
    {"hypercube", std::nullopt, 1, false, false, true, true, true},
}};

struct Range {
    double least = 0;
    double most = std::numeric_limits<double>::infinity();

    [[nodiscard]] bool holds(double value) const { return least <= value && value <= most; }
    [[nodiscard]] bool isEmpty() const { return least > most; }
    [[nodiscard]] Range within(Range other) const { return {std::max(least, other.least), std::min(most, other.most)}; }
};

/// Bus bandwidth ÷ (size ÷ time), as far as the printed digits fix it.
Range ratioOf(const Row& row) {
    constexpr double noise = 1e-6;
    const Range timed{row.size / 1e3 / row.time.most(), row.size / 1e3 / std::max(row.time.least(), 0.0)};
    const Range both = timed.within({row.algorithmBandwidth.least(), row.algorithmBandwidth.most()});
    const Range rate = both.isEmpty() ? timed : both;
    return {std::max(0.0, row.busBandwidth.least()) / rate.most - noise, row.busBandwidth.most() / rate.least + noise};
}

Range ratioOf(const QList<Row>& rows) {
    Range all;
    for (const Row& row : rows)
        all = all.within(ratioOf(row));
    if (!all.isEmpty())
        return all;
    // Rows that were retyped or averaged do not agree to the last digit.
    const Row& quickest = *std::ranges::max_element(rows, {}, [](const Row& row) { return row.busBandwidth.value; });
    const Range own = ratioOf(quickest);
    constexpr double leeway = 1.001;
    return {own.least / leeway, own.most * leeway};
}

/// The numbers of ranks with which a test could have printed these rows.
Range ranksFor(const Test& test, const Row& largest, Range ratio) {
    constexpr Range none{1, 0};
    // Send-receive has printed a reduction in some versions only.
    if ((test.reduces == largest.reduction.isEmpty() && QLatin1String(test.name) != QLatin1String("sendrecv")) ||
        test.rooted != (largest.root.value_or(-1) >= 0) ||
        largest.inPlaceChecked.value_or(test.checksInPlace) != test.checksInPlace)
        return none;
    Range ranks{1, static_cast<double>(limits::gpus)};
    if (const auto bytes = bytesOfType(largest.type); bytes && largest.count > 0) {
        const double parts = std::round(largest.size / largest.count / *bytes);
        if (!test.countsPerRank && parts != 1)
            return none;
        if (test.countsPerRank)
            ranks = ranks.within({parts, parts});
    }
    if (test.passes == 0)
        return ratio.holds(1) ? ranks : none;
    if (ratio.least >= test.passes)
        return none;
    const auto ranksAt = [&](double value) { return 1 / std::max(0.0, 1 - value / test.passes); };
    return ranks.within({std::ceil(ranksAt(ratio.least)), std::floor(ranksAt(ratio.most))});
}

struct Reading {
    const Test* test = nullptr;
    Range ranks;
};

/// Keeps those for which `holds` is true, unless that would leave none.
template <class Predicate>
bool prefer(QList<Reading>& readings, Predicate holds) {
    if (std::ranges::none_of(readings, holds))
        return false;
    readings.removeIf(std::not_fn(holds));
    return true;
}

/// Servers may share a name, as containers do and as long names do once they are cut. NCCL gives no GPU to two ranks,
/// so one that comes again is in another server. A rank that is shown only its own GPU always has device 0, and then
/// it takes a whole PCI address to tell.
QMap<int, QString> serverOfEachRank(const Preamble& said) {
    QSet<QString> tellGpusApart;
    for (const auto& [rank, seat] : said.seatOfRank.asKeyValueRange())
        if (seat.device > 0 || seat.bus.contains(':'))
            tellGpusApart.insert(said.hostOfRank.value(rank));
    QMap<int, QString> servers = said.hostOfRank;
    std::map<std::tuple<QString, int, QString>, int> comings;
    for (const auto& [rank, seat] : said.seatOfRank.asKeyValueRange())
        if (const QString host = said.hostOfRank.value(rank); tellGpusApart.contains(host))
            if (const int before = comings[{host, seat.device, seat.bus}]++; before > 0)
                servers[rank] += ' ' + QString::number(before);
    return servers;
}

class Identifier {
public:
    explicit Identifier(const Draft& draft)
        : m_draft(draft), m_said(draft.preamble), m_serverOf(serverOfEachRank(m_said)) {
        m_run.groups = std::max(1, static_cast<int>(m_said.groups.size()));
        if (!m_said.hostOfRank.isEmpty())
            m_listed = std::max(1, (m_said.hostOfRank.lastKey() + 1) / m_run.groups);
    }

    NcclRun identify() {
        const QList<Reading> readings = possibleReadings();
        settleTest(readings);
        settleRanks(readings);
        settleHosts();
        settleCompany();
        for (const Row& row : m_draft.rows)
            m_run.points.append({Bytes(row.size), Microseconds(row.time.value), GBps(row.busBandwidth.value)});
        std::ranges::stable_sort(m_run.points, {}, [](const MeasuredPoint& it) { return it.size.value; });
        m_run.gpu = m_said.gpu;
        m_run.failed = m_draft.failed || (m_draft.stopped && !m_draft.ended);
        m_run.wrongValues = m_draft.checkFailed || std::ranges::any_of(m_draft.rows, &Row::wrong);
        m_run.stopsShortOf = sizeNotReached(m_draft);
        m_run.settings = ncclSettingsOf(m_said.variables, m_run.test);
        settleNetwork();
        noteFlaws();
        return m_run;
    }

private:
    QList<Reading> possibleReadings() {
        const Row& largest = *std::ranges::max_element(m_draft.rows, {}, &Row::size);
        const Range ratio = ratioOf(m_draft.rows);
        QList<Reading> readings;
        for (const Test& test : knownTests)
            if (const Range ranks = ranksFor(test, largest, ratio); !ranks.isEmpty())
                readings.append({&test, ranks});
        const auto isDeclared = [&](const Reading& it) { return m_said.declaredTest == it.test->name; };
        if (readings.isEmpty()) {
            m_run.notes.append(say("The columns fit no test of nccl-tests, so they could not be checked."));
            for (const Test& test : knownTests)
                readings.append(Reading{&test, Range()});
        }
        if (!prefer(readings, isDeclared))
            prefer(readings, [&](const Reading& it) { return m_said.mentionedTests.contains(it.test->name); });
        prefer(readings, [](const Reading& it) { return !it.test->rare; });
        if (m_listed)
            m_listFits = prefer(readings, [&](const Reading& it) { return it.ranks.holds(*m_listed); });
        return readings;
    }

    void settleTest(const QList<Reading>& readings) {
        const QString& declared = m_said.declaredTest;
        const bool foreign = !declared.isEmpty() &&
                             std::ranges::none_of(knownTests, [&](const Test& it) { return declared == it.name; });
        if (!foreign && readings.size() > 1) {
            QStringList names;
            for (const Reading& reading : readings)
                names.append(reading.test->name);
            m_run.whyNoCollective = say("The log does not name its test, and its columns suit %1 alike. Include the "
                                        "command line that ran it.",
                                        listed(names));
            return;
        }
        m_run.test = foreign ? declared : readings.first().test->name;
        m_run.collective = foreign ? std::nullopt : readings.first().test->collective;
        if (!m_run.collective)
            m_run.whyNoCollective = say("There is no model of the %1 test.", m_run.test);
        if (!declared.isEmpty() && declared != m_run.test)
            m_run.notes.append(say("The heading says %1, but the columns are those of %2.", declared, m_run.test));
    }

    void settleRanks(const QList<Reading>& readings) {
        Range all = readings.first().ranks;
        for (const Reading& reading : readings)
            all = {std::min(all.least, reading.ranks.least), std::max(all.most, reading.ranks.most)};
        const auto whole = [](double ranks) { return static_cast<int>(ranks); };
        if (m_listFits) {
            m_run.ranks = m_listed;
            if (m_said.hostOfRank.size() == m_said.hostOfRank.lastKey() + 1)
                m_run.hosts = QSet<QString>(m_serverOf.begin(), m_serverOf.end()).size();
        } else if (all.least == all.most) {
            m_run.ranks = whole(all.least);
            m_run.notes.append(m_listed ? say("The Rank lines list %1 ranks, but the columns are those of %2, which "
                                              "is taken.",
                                              *m_listed, *m_run.ranks)
                                        : say("There are no Rank lines. The number of ranks comes from the columns."));
        } else {
            m_run.whyNoRanks =
                all.most < limits::gpus
                    ? say("The Rank lines are missing or cut short, and busbw ÷ algbw suits any number of ranks from "
                          "%1 to %2. Include every Rank line.",
                          whole(all.least), whole(all.most))
                    : say("The Rank lines are missing or cut short, and the columns do not fix the number of ranks. "
                          "Include every Rank line.");
        }
    }

    /// Where Rank lines are missing, the others tell, if they show the first host whole and no host that differs.
    void settleHosts() {
        const QMap<int, QString>& hostOf = m_serverOf;
        if (m_run.hosts || !m_run.ranks || m_run.groups > 1 || !hostOf.contains(0))
            return;
        int each = 1;
        while (hostOf.contains(each) && hostOf[each] == hostOf[0])
            ++each;
        QSet<std::pair<int, QString>> pairs;
        QSet<int> places;
        for (const auto& [rank, host] : hostOf.asKeyValueRange()) {
            pairs.insert({rank / each, host});
            places.insert(rank / each);
        }
        if (!hostOf.contains(each) || *m_run.ranks % each != 0 || pairs.size() != places.size() ||
            pairs.size() != QSet<QString>(hostOf.begin(), hostOf.end()).size())
            return;
        m_run.hosts = *m_run.ranks / each;
        m_run.notes.append(say("Some Rank lines are missing. Each server is taken to have %1, as the first has.",
                               counted("%n rank", "%n ranks", each)));
    }

    /// Whether the processes that were started found each other. One that did not has a single host.
    void settleCompany() {
        const QStringList words = m_said.opening.split(' '); // "nThread 1 nGpus 8 ..."
        const double inProcess = words.value(1).toDouble() * words.value(3).toDouble();
        const bool listsOneOfMany = m_said.launched > 1 && m_listFits && m_run.groups == 1 && m_listed == inProcess;
        m_run.ranAlone = m_draft.tangledWith > 0 || m_said.ranksRepeat || listsOneOfMany;
        if (m_run.ranAlone && m_run.ranks)
            m_run.hosts = 1;
    }

    void settleNetwork() {
        const Transports& seen = m_draft.transports;
        if (seen.sockets || seen.other || seen.libfabricOverTcp)
            m_run.usesSockets = seen.sockets || !seen.other;
        if (seen.direct != seen.staged)
            m_run.usesGpuDirect = seen.direct;
        m_run.usesHostMemory = seen.hostMemory;
        m_run.lacksNvls = seen.noNvls;
        m_run.nicsFound = seen.fewestNics;
        // A pasted log may have kept the lines of its small messages only.
        if (seen.largestTuned >= m_run.points.last().size.value / 2)
            m_run.chosenAlgorithm = seen.algorithm;
    }

    void noteFlaws() {
        QStringList& notes = m_run.notes;
        if (m_run.failed)
            notes.append(say("The test failed before its end. Its last lines say why."));
        else if (m_run.stopsShortOf)
            notes.append(say("The log ends at %1, though the test was to go on to %2.", m_run.points.last().size,
                             *m_run.stopsShortOf));
        if (m_run.hosts && m_serverOf != m_said.hostOfRank)
            notes.append(
                say("Several servers have the same name. They are told apart by their GPUs, which come again."));
        if (m_run.ranAlone)
            notes.append(whyRanAlone());
        if (m_draft.tangledWith > 0)
            notes.append(say("The rows of %1 runs are interleaved. Those of each size are dealt out in the order in "
                             "which they came.",
                             m_draft.tangledWith + 1));
        if (m_run.groups > 1)
            notes.append(say("%1 groups of ranks ran at once. The figures are those of one group.", m_run.groups));
        if (m_said.clock == Clock::Cpu)
            notes.append(say("The log gives the CPU's time, so each time here is size ÷ algbw."));
        if (const QList<int>& lines = m_draft.unreadLines; !lines.isEmpty())
            notes.append(say("Left out: %1 whose figures are cut short, too coarse or do not agree, from line %2.",
                             counted("%n row", "%n rows", lines.size()), QString::number(lines.first())));
        if (m_run.wrongValues)
            notes.append(say("nccl-tests found wrong values in its results."));
    }

    const Draft& m_draft;
    const Preamble& m_said;
    const QMap<int, QString> m_serverOf;
    std::optional<int> m_listed;
    bool m_listFits = false;
    NcclRun m_run;
};

} // namespace

NcclRun runOf(const Draft& draft) {
    return Identifier(draft).identify();
}

} // namespace fabricast::nccl
