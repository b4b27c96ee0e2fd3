#include "core/analysis/pause/result.h"
#include "core/present/results/reliability_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class PauseTest : public QObject {
    Q_OBJECT

    static PauseResult stormIn(const Project& project, const char* origin = nullptr) {
        return answer(project, Section::Pause,
                      origin != nullptr ? std::optional(DeviceRef::parse(origin)) : std::nullopt)
            .pause.value();
    }

    static void addJob(Project& project, const char* name, std::optional<int> gpus) {
        project.study.jobs.append({.name = JobId(name), .gpus = gpus, .algorithm = Algorithm::Ring});
    }

private slots:
    void aStormSpreadsHopByHop() {
        const PauseResult storm = stormIn(clos(2, 4, 2), "gpu[1]");
        QList<int> gpus;
        for (const PauseHop& hop : storm.spread)
            gpus.append(hop.gpus);
        QCOMPARE(gpus, QList({1, 1, 4, 4,
                              8})); // the server, its leaf, its neighbours and the spines, the other leaf, the rest
        // Four cables of 20 m, and three switches that each fill 500 kB at 100G and finish a packet.
        QNEAR(storm.spread.last().time.value, 4 * 98e-9 + 3 * (500e3 + 4178) / 12.5e9, 1e-3);
        QCOMPARE(storm.duration, Seconds(0.4));
    }

    void onlyALossyCableStopsIt() {
        Project project = railHalls();
        QCOMPARE(stormIn(project).worstCaseGpus, 64);
        bundleOf(project, "wan").lossless = false;
        const PauseResult storm = stormIn(project, "gpu-b[0]");
        QCOMPARE(storm.worstCaseGpus, 32);
        QCOMPARE(storm.hallsReached, QList{HallId("b")});
        QCOMPARE(storm.stoppedAt, QList{BundleId("wan")});
        QCOMPARE(storm.stalledGpus, 64); // the job spans both halls
        optionOf(project).fabric.transport = Transport::InfiniBand;
        QCOMPARE(stormIn(project).worstCaseGpus, 64);
    }

    void withoutPfcOnlyTheOriginIsStuck() {
        Project project = railHalls();
        optionOf(project).fabric.pfcEnabled = false;
        QCOMPARE(stormIn(project).worstCaseGpus, 8);
        QCOMPARE(stormIn(project).duration, Seconds(0));
    }

    void theDefaultOriginIsTheWorst() {
        Project project = railHalls();
        bundleOf(project, "wan").lossless = false;
        optionOf(project).groups[GroupId("gpu-a")].count = 2;
        QCOMPARE(stormIn(project).origin.text(), "gpu-b[0]");
        project = clos(2, 4, 2);
        setOverride(project, "leaf[1]", "pfc.watchdog_ms", 0.0);
        QCOMPARE(stormIn(project).origin.text(), "gpu[4]");
        QVERIFY(!stormIn(project).duration);
    }

    void bystandersStallWhereTheyShareAPausedLink() {
        // The first job has servers 0 to 3 and enters the middle leaf at server 3; the second enters it at server 4.
        Project project = clos(4, 3, 1);
        jobOf(project).servers = "gpu[0-3]";
        addJob(project, "shares", 5);
        addJob(project, "apart", 3);
        const PauseResult storm = stormIn(project, "gpu[3]");
        QCOMPARE(storm.stalledJobs, QList({JobId("train"), JobId("shares")}));
        QCOMPARE(storm.stalledGpus, 9);
        QCOMPARE(storm.bystanderGpus, 5);
        QCOMPARE(stormIn(project, "gpu[1]").bystanderGpus, 0); // its sender is on the same leaf
    }

    void aLoopOfBuffersDeadlocks() {
        QVERIFY(!stormIn(railHalls()).deadlock);
        QVERIFY(!stormIn(switchLoop(3)).deadlock); // no path has two hops
        Project project = switchLoop(5);
        QVERIFY(stormIn(project).deadlock);
        setOverride(project, "sw[2]", "pfc.enabled", false);
        QVERIFY(!stormIn(project).deadlock);
    }

    void detoursAfterOneFailureCanDeadlock() {
        // A square with one diagonal is safe. Without the diagonal, two-hop paths chase each other round it.
        Project project = switchLoop(5);
        optionOf(project).groups[GroupId("gpu")].count = 4;
        bundleOf(project, "access").pattern = Pattern::List;
        bundleOf(project, "access").pairs = {{0, 0}, {1, 1}, {2, 2}, {3, 3}};
        bundleOf(project, "loop").pairs = {{0, 1}, {1, 2}, {2, 3}, {3, 0}, {0, 2}};
        const PauseResult storm = stormIn(project);
        QVERIFY(storm.deadlock);
        QVERIFY2(causeOf(storm.loop.value()).startsWith("If cable:loop[4] fails"),
                 qPrintable(causeOf(storm.loop.value())));
    }
};

FABRICAST_SUITE(PauseTest)
#include "pause_test.moc"
