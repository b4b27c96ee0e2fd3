#include "core/analysis/cost/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/present/lab/words.h"
#include "tests/core/designs/necks.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

#define VERIFY_KEPT(actual, least, most)                                                                               \
    QVERIFY2((actual) >= (least) && (actual) <= (most), qPrintable(QString::number(actual, 'g', 6)))

class LossTest : public QObject {
    Q_OBJECT

    /// Two servers on leaves of their own, so that each connection crosses two cables of bundle "up".
    static Project pairLosing(double onThePath) {
        Project project = clos(2, 1, 1);
        bundleOf(project, "up").loss = 1 - std::sqrt(1 - onThePath);
        return project;
    }

    static double keptBy(const Project& project) {
        Project clean = project;
        for (Bundle& bundle : optionOf(clean).bundles)
            bundle.loss = bundle.faultyLoss = 0;
        return timingOf(clean).time / timingOf(project).time;
    }

    static Project needingOrder(Project project) {
        project.catalog.servers[ModelId("one")].outOfOrder = false;
        return project;
    }

    static Project sprayed() {
        Project project = clos(2, 1, 2);
        optionOf(project).fabric.balancing = Balancing::Spray;
        return project;
    }

    static double gbpsOf(const Project& project) { return timingOf(project).busBandwidth.value * 8; }

    /// A tree on one leaf, where nothing is overloaded on average.
    static Project tree(double bufferMb, bool pauses) {
        Project project = clos(1, 32, 0);
        jobOf(project).algorithm = Algorithm::Tree;
        project.catalog.switches[ModelId("box")].buffer = Megabytes(bufferMb);
        optionOf(project).fabric.pfcEnabled = pauses;
        return project;
    }

    /// One cable of 100 km joins the spine to each leaf: 12.25 MB at 100G. The windows are no limit.
    static Project distant() {
        Project project = clos(2, 1, 1);
        bundleOf(project, "up").length = Metres(100'000);
        optionOf(project).fabric.queuePairs = 16;
        optionOf(project).fabric.ncclBuffer = Megabytes(128);
        return project;
    }

private slots:
    /// Flor (OSDI 2023), as quoted by UCCL. The restart's cost comes from another measurement, that of spraying.
    void goBackNKeepsAFifthToTwoFifthsAtOneLossIn1024() { VERIFY_KEPT(keptBy(pairLosing(1.0 / 1024)), 0.2, 0.4); }

    /// A summary of arXiv 2605.04333, second-hand: near line rate at 0.1%, and about a third at 1%.
    void selectiveRepeatHoldsUntilItsResendsAreLostToo() {
        Project project = clos(1, 16, 0);
        optionOf(project).fabric.recovery = Recovery::Selective;
        bundleOf(project, "access").loss = 0.001 / 2;
        VERIFY_KEPT(keptBy(project), 0.95, 0.999);
        bundleOf(project, "access").loss = 0.01 / 2;
        VERIFY_KEPT(keptBy(project), 0.2, 0.5);
    }

    void lossAddsUpAlongAPath() {
        Project split = pairLosing(1e-4);
        bundleOf(split, "access").loss = bundleOf(split, "up").loss;
        QNEAR(keptBy(split), keptBy(pairLosing(2e-4)), 1e-4);
    }

    void onlyTheCablesThatAJobCrossesCount() {
        Project project = clos(2, 2, 1);
        bundleOf(project, "up").loss = 0.01;
        jobOf(project).servers = "gpu[0], gpu[1]";
        QCOMPARE(keptBy(project), 1);
    }

    void aFaultyCableCostsWhatTheChanceOfDrawingItDoes() {
        Project project = clos(2, 1, 16);
        Fabric& fabric = optionOf(project).fabric;
        fabric.balancing = Balancing::Ecmp;
        fabric.channelsPerNic = 1;
        bundleOf(project, "up").faulty = {{0, 0}};
        bundleOf(project, "up").faultyLoss = 1e-4;
        // Either of the two connections draws that spine, 1 time in 16, and the job waits for it.
        const double drawn = 1 - 15.0 / 16 * 15 / 16;
        QNEAR(1 / keptBy(project) - 1, drawn * (1 / keptBy(pairLosing(1e-4)) - 1), 0.05);
    }

    void withoutAdaptiveRetransmissionEachTimeoutTakesSeconds() {
        Project project = pairLosing(1e-4);
        const Seconds adapting = timingOf(project).time;
        optionOf(project).fabric.adaptiveRetransmission = false;
        // Each of a channel's two connections sends 122,000 packets, and twice in 10⁸ loses one and then its report or
        // its copy. Each of the four queue pairs may lose its last packet.
        const double timeouts = 2 * 0.5e9 / 4096 * 2e-8 + 4 * 1e-4;
        QNEAR((timingOf(project).time - adapting).value, timeouts * 30 / 7, 0.01);
    }

    void moreCapacityIsNeverSlowerUnderLoss() {
        for (const Recovery recovery : {Recovery::GoBackN, Recovery::Selective}) {
            Project project = pairLosing(0.003);
            optionOf(project).fabric.recovery = recovery;
            bundleOf(project, "up").length = Metres(20'000);
            double before = std::numeric_limits<double>::infinity();
            for (const double gbps : {10, 25, 50, 75, 100, 200}) {
                bundleOf(project, "up").rate = Gbps(gbps);
                const double time = transferTime(project);
                QVERIFY(time <= std::exchange(before, time) * (1 + 1e-9));
            }
        }
    }

    /// Juniper, To Spray or Not to Spray: 97.7 Gbit/s where the NIC reorders, and 0.19 where it does not.
    void sprayingNeedsANicThatTakesAnyOrder() {
        QNEAR(gbpsOf(sprayed()), 97.7, 0.01);
        QNEAR(gbpsOf(needingOrder(sprayed())), 0.19, 0.02);
        Project selective = needingOrder(sprayed());
        optionOf(selective).fabric.recovery = Recovery::Selective;
        QNEAR(gbpsOf(selective), 0.19, 0.02);
        Project exchanging = sprayed();
        jobOf(exchanging).collective = Collective::AllToAll;
        jobOf(exchanging).algorithm = Algorithm::Auto;
        QNEAR(gbpsOf(needingOrder(exchanging)) / gbpsOf(exchanging), 0.19 / 98, 0.2);
    }

    void onePathKeepsItsOrder() {
        Project project = needingOrder(clos(2, 1, 1));
        optionOf(project).fabric.balancing = Balancing::Spray;
        QNEAR(gbpsOf(project), 97.7, 0.01);
        QVERIFY(!findingOf(project, Rule::Reordering));
    }

    void infiniBandKeepsTheOrderUnlessItIsToldToAdapt() {
        Project project = needingOrder(clos(2, 1, 2));
        optionOf(project).fabric.transport = Transport::InfiniBand;
        QVERIFY(gbpsOf(project) > 97);
        optionOf(project).fabric.routing = InfiniBandRouting::Adaptive;
        QVERIFY(gbpsOf(project) < 1);
    }

    void creditsLimitALongCable() {
        Project project = distant();
        optionOf(project).fabric.transport = Transport::InfiniBand;
        optionOf(project).fabric.credits = Kilobytes(12'258.192);
        const double full = transferTime(project);
        const Money price = answer(project, Section::Cost).cost->capital;
        optionOf(project).fabric.credits = Kilobytes(12'258.192 / 4);
        QNEAR(transferTime(project), 4 * full, 1e-6);
        QCOMPARE(answer(project, Section::Cost).cost->capital, price);
        // Left out, each of a switch's 64 ports has its share of the buffer.
        optionOf(project).fabric.credits.reset();
        project.catalog.switches[ModelId("box")].buffer = Megabytes(64 * 12.258192 / 2);
        QNEAR(transferTime(project), 2 * full, 1e-6);
        QCOMPARE(findingOf(project, Rule::CreditsShort).value_or(Finding{.severity = Severity::Note}).severity,
                 Severity::Error);
    }

    void headroomThatDoesNotFitDropsWhenCongested() {
        Project project = distant();
        project.catalog.switches[ModelId("box")].buffer = Megabytes(8);
        QVERIFY(findingOf(project, Rule::HeadroomShort));
        QCOMPARE(shareLostTo(timingOf(project), Cause::Drops), 0);
        Project neckBehind = neck();
        neckBehind.study.jobs.removeLast();
        optionOf(neckBehind).fabric = optionOf(project).fabric;
        optionOf(neckBehind).fabric.congestionControl = CongestionControl::None;
        bundleOf(neckBehind, "up").length = Metres(100'000);
        QCOMPARE(shareLostTo(timingOf(neckBehind), Cause::Drops), 0);
        neckBehind.catalog.switches[ModelId("box")].buffer = Megabytes(8);
        QVERIFY(shareLostTo(timingOf(neckBehind), Cause::Drops) > 0.3);
    }

    void burstsOfATreeNeedPausesOrBuffer() {
        const Seconds sound = timingOf(tree(120, true)).time;
        QCOMPARE(timingOf(tree(16, true)).time, sound);
        QCOMPARE(timingOf(tree(120, false)).time, sound);
        const Seconds small = timingOf(tree(16, false)).time;
        QVERIFY(small > sound * 1.1);
        QVERIFY(timingOf(tree(8, false)).time > small);

        Project ring = tree(8, false);
        jobOf(ring).algorithm = Algorithm::Ring;
        QCOMPARE(shareLostTo(timingOf(ring), Cause::Loss), 0);
    }

    void burstsOfAnAllToAllDropBehindALossyBoundary() {
        Project project = clos(2, 16, 16);
        jobOf(project).collective = Collective::AllToAll;
        jobOf(project).algorithm = Algorithm::Auto;
        project.catalog.switches[ModelId("box")].buffer = Megabytes(8);
        QCOMPARE(shareLostTo(timingOf(project), Cause::Loss), 0);
        bundleOf(project, "up").lossless = false;
        QVERIFY(shareLostTo(timingOf(project), Cause::Loss) > 0.05);
    }

    void aBurstFillsTheLeafBeforeItReachesShortHeadroom() {
        Project project = clos(2, 16, 16);
        jobOf(project).algorithm = Algorithm::Tree;
        optionOf(project).placement = Placement::Scattered;
        optionOf(project).fabric.balancing = Balancing::Spray;
        setOverride(project, "spine", "pfc.headroom_kb", 1.0);
        const auto lostWith = [&](double xoffKb) {
            optionOf(project).fabric.xoff = Kilobytes(xoffKb);
            return shareLostTo(timingOf(project), Cause::Loss);
        };
        // A window is 2.1 MB, and at most two wait for a port. With 400 kB for each input, the leaf's 16 hold 6.4 MB,
        // of which the other ports take up to Kmax each.
        optionOf(project).fabric.kmax = Kilobytes(100);
        QCOMPARE(lostWith(400), 0);
        QVERIFY(lostWith(20) > 0.05);
    }

    /// Gangidi and others, SIGCOMM 2024. A port that may hold 3 MB takes NCCL's 1 MiB, and not the NIC's 4 MiB.
    void perftestPausesWhereNcclsGatherDoesNot() {
        Project project = clos(1, 17, 0);
        project.catalog.switches[ModelId("box")].buffer = Megabytes(120);
        optionOf(project).fabric.xoff = Kilobytes(3000);
        const auto pausedIn = [&](lab::Scenario scenario) {
            return lab::runExperiment(project, 0, {scenario}, lab::Control::PfcAlone).figures.pausedNics;
        };
        QCOMPARE(pausedIn(lab::Scenario::Incast), 16);
        QCOMPARE(pausedIn(lab::Scenario::Gather), 0);
    }

    void theLabLosesAndReordersAsAJobDoes() {
        const auto canaryOn = [](const Project& project) {
            const lab::Experiment canary{.scenario = lab::Scenario::Canary, .size = Bytes(2e6)};
            return lab::runExperiment(project, 0, canary).figures.busBandwidth.value_or(GBps()).value * 8;
        };
        QNEAR(canaryOn(needingOrder(sprayed())), 0.19, 0.05);
        Project lossy = pairLosing(1.0 / 1024);
        optionOf(lossy).fabric.balancing = Balancing::Ecmp;
        optionOf(lossy).fabric.channelsPerNic = 1;
        VERIFY_KEPT(lab::runExperiment(lossy, 0, {lab::Scenario::Canary}).figures.busBandwidth.value_or(GBps()).value *
                        8 / 98,
                    0.2, 0.4);
    }

    void aLoneJobsGainWithoutDcqcnIsSetBesideTheIncast() {
        Project project = clos(2, 8, 2);
        optionOf(project).placement = Placement::Scattered;
        optionOf(project).fabric.clampTarget = true;
        optionOf(project).fabric.congestionControl = CongestionControl::None;
        const QString words = consequenceOf(project, Rule::EcnIgnored);
        QVERIFY2(words.contains("quicker a step without DCQCN") && words.contains("incast of 15 senders"),
                 qPrintable(words));
    }

    void packetsWaitFourTimesAsLongForAStuckSwitch() {
        Project project = clos(2, 2, 1);
        optionOf(project).fabric.transport = Transport::InfiniBand;
        const auto duration = [&](const char* group) {
            const PauseResult storm = answer(project, Section::Pause, DeviceRef{GroupId(group), 0}).pause.value();
            return storm.duration.value_or(Seconds()).value;
        };
        QNEAR(duration("gpu"), 7 * 0.268, 1e-9);
        QNEAR(duration("spine"), 7 * 1.072, 1e-9);
    }

    void infiniBandEndsAStormByItsHeadOfQueueLifetime() {
        Project project = clos(1, 6, 0);
        optionOf(project).fabric.transport = Transport::InfiniBand;
        optionOf(project).fabric.headOfQueue = Milliseconds(1.5);
        const lab::Run run = lab::runExperiment(project, 0, {lab::Scenario::StuckNic});
        // The NIC sticks after 2 ms of the 20, and seven packets in a row must wait that long.
        QNEAR(run.figures.watchdogFired.value_or(Seconds()).value, 2e-3 + 7 * 1.5e-3, 0.02);
        QVERIFY(run.figures.victimAtEnd > Gbps(50));
        const QString words = lab::accountOf(run).join(' ');
        QVERIFY2(words.contains("head-of-queue lifetime") && !words.contains("watchdog"), qPrintable(words));
    }
};

FABRICAST_SUITE(LossTest)
#include "loss_test.moc"
