#include "core/formats/project/files.h"
#include "core/present/results/job_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/packet_cases.h"
#include "tests/support/suite.h"
#include "tests/support/validation_tables.h"

using namespace fabricast;
using namespace fabricast::test;

class KnownErrorTest : public QObject {
    Q_OBJECT

    static constexpr const char* runsFolder = FABRICAST_SOURCE_DIR "/tests/bench/runs";

    QList<MeasuredRun> m_runs;
    Refit m_fit;
    PacketComparison m_packets;

    static QString asShown(const KnownError& row) {
        return QStringList{runsText(row), QString::number(row.runs), wholePercent(row.large), rangeText(row),
                           row.small ? wholePercent(*row.small) : QString()}
            .join(" | ");
    }

    [[nodiscard]] const MeasuredRun& runNamed(const char* name) const {
        return *std::ranges::find(m_runs, name, [](const MeasuredRun& it) { return it.facts["run"]; });
    }

    static JobResult firstJob(const Project& project) { return answer(project, Section::Jobs).jobs->jobs.first(); }

private slots:
    void initTestCase() {
        m_runs = predictRuns(runsFolder);
        m_fit = refit(m_runs);
        m_packets = comparePacketCases(FABRICAST_SOURCE_DIR "/tests/bench/packet");
    }

    /// If this fails, copy the table that `./dev bench validation` prints to known_error.cpp.
    void theTableIsWhatTheRunsGive() {
        const QList<KnownError> measured = errorsByScale(m_runs);
        for (qsizetype at = 0; at < measured.size(); ++at)
            QCOMPARE(asShown(knownErrors()[at]), asShown(measured[at]));
    }

    /// If this fails, run `./dev generate`, and read the text of docs/method/validation.md against its new tables.
    void theManualIsWhatTheRunsGive() {
        QString pages;
        for (const char* page : validationPages)
            pages += QString::fromUtf8(readFile(QString(FABRICAST_SOURCE_DIR) + page));
        for (const QString& table : collectiveTables(m_runs, m_fit, runsFolder) + m_packets.tables())
            for (const QString& row : table.split('\n'))
                QVERIFY2(pages.contains(row), qPrintable(row));
    }

    /// The README gives these bounds.
    void predictionsMeetTheTargets() {
        for (const QList<MeasuredRun>& all : {m_runs, m_fit.leftOut}) {
            for (const QList<MeasuredRun>& runs : {all, runsWhere(all, &MeasuredRun::crossesNetwork)}) {
                QVERIFY(medianError(pointsOf(runs, Sizes::Large)).value_or(1) <= 0.05);
                QVERIFY(medianError(pointsOf(runs, Sizes::Small)).value_or(1) <= 0.15);
            }
        }
        QVERIFY(
            errorQuantile(pointsOf(runsWhere(m_runs, &MeasuredRun::crossesNetwork), Sizes::Large), 0.9).value_or(1) <=
            0.2);
        QVERIFY(m_packets.medianError() <= 0.02);
        QCOMPARE(m_packets.disagreements, 0);
    }

    void theConstantsAreNearTheBestFit() { QVERIFY(m_fit.excess < 0.05); }

    void sharpGainsWhatWasMeasured() {
        // At 32 GiB, 606, 589 and 546 GB/s of bus bandwidth, where a ring has 390.
        for (const auto& [name, measured] :
             {std::pair("b200-4-sharp", 606e9), {"b200-16-sharp", 589e9}, {"b200-64-sharp", 546e9}}) {
            const MeasuredRun& run = runNamed(name);
            const PublishedPoint& largest = run.points.last();
            QNEAR(largest.size.value * busFactor(Collective::AllReduce, 8 * run.servers()) / largest.predicted.value,
                  measured, 0.06);
        }
    }

    void aTreeIsBoundByItsChannels() {
        // Two V100 servers with one NIC: 18.5 GB/s of bus bandwidth is 9.25 GB/s of message, though the NIC has 12.4.
        const PublishedPoint& largest = runNamed("v100-2").points.last();
        // The pipeline fills with two chunks of 512 KiB at each of two steps between them, and with 16 at each of 14
        // inside.
        const double filling = 2 * 0x1p20 / 9.25e9 + 14 * 0x1p23 * 2 / 120e9;
        QNEAR(largest.predicted.value, largest.size.value / 9.25e9 + filling, 2e-4);
    }

    void theErrorIsThatOfLikeRuns() {
        Project project = railHalls();
        bundleOf(project, "wan").links = 2;
        QVERIFY(knownErrorBrief(firstJob(project)).contains("Rings and trees on 4 to 12 servers"));
        jobOf(project).gpus = 16;
        QVERIFY(knownErrorText(firstJob(project)).startsWith("Rings and trees on 2 servers"));
        jobOf(project).collective = Collective::AllToAll;
        QVERIFY(knownErrorBrief(firstJob(project)).contains("All-to-all on 1 to 2 servers"));
        project = clos(1, 8, 0);
        jobOf(project).algorithm = Algorithm::InNetwork;
        QCOMPARE(knownErrorOf(firstJob(project)).kind, RunKind::InNetwork);
        jobOf(project).bytes = Bytes(1e6);
        QVERIFY(knownErrorBrief(firstJob(project)).startsWith("Not validated"));
    }

    void saysWhatNoRunChecks() {
        Project project = clos(8, 8, 8);
        QCOMPARE(uncheckedIn(firstJob(project)), QList<Unchecked>());
        optionOf(project).placement = Placement::Scattered;
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        QVERIFY(knownErrorBrief(firstJob(project)).contains("uneven balancing"));
        QVERIFY(!knownErrorText(firstJob(project)).contains("median"));
        jobOf(project).compute = Seconds(100);
        jobOf(project).overlap = 1;
        QCOMPARE(uncheckedIn(firstJob(project)), QList<Unchecked>{Unmeasured::Fabric});

        project = railHalls();
        bundleOf(project, "wan").length = Metres(100'000);
        jobOf(project).bytes = Bytes(8192);
        QCOMPARE(uncheckedIn(firstJob(project)), QList<Unchecked>{Cause::Distance});

        project = clos(1, 8, 0);
        jobOf(project).collective = Collective::AllToAll;
        QCOMPARE(uncheckedIn(firstJob(project)), QList<Unchecked>{Unmeasured::Scale});
    }
};

FABRICAST_SUITE(KnownErrorTest)
#include "known_error_test.moc"
