#include "core/analysis/cost/result.h"
#include "core/present/lab/words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class LabTest : public QObject {
    Q_OBJECT

    using Scenario = lab::Scenario;
    using Control = lab::Control;

    /// The payload of a full 100G link.
    static constexpr double fullLink = 100 / roceWire;

    static lab::Figures figuresOf(const Project& project, const lab::Experiment& experiment,
                                  Control control = Control::AsDrawn) {
        return lab::runExperiment(project, 0, experiment, control).figures;
    }

    static double victimOf(const lab::Figures& figures) { return figures.victim.value_or(Gbps(-1)).value; }

    static QString accountText(const Project& project, const lab::Experiment& experiment) {
        return lab::accountOf(lab::runExperiment(project, 0, experiment)).join(' ');
    }

private slots:
    void pfcAloneMakesAVictimAndDcqcnSparesIt() {
        const Project project = clos(1, 9, 0);
        const lab::Figures paused = figuresOf(project, {}, Control::PfcAlone);
        QNEAR(paused.throughput.value, fullLink, 0.01);
        QCOMPARE(paused.pausedNics, 8);
        QCOMPARE(paused.dropped.value, 0);
        QNEAR(paused.victimBefore.value_or(Gbps()).value, fullLink, 0.01);
        // The victim is paused with its neighbour, which gets an eighth of the link.
        QVERIFY(victimOf(paused) < fullLink / 3);
        QCOMPARE(figuresOf(project, {}, Control::IgnoredEcn).paused, paused.paused);

        const lab::Figures marked = figuresOf(project, {}, Control::Dcqcn);
        QVERIFY(marked.paused < paused.paused / 5);
        QVERIFY(victimOf(marked) > 0.7 * fullLink);
        QCOMPARE(figuresOf(project, {}).throughput, marked.throughput);
    }

    void staticLimitsPreventPausesAndWasteCapacity() {
        const lab::Run run = lab::runExperiment(clos(1, 9, 0), 0, {}, Control::StaticLimits);
        QCOMPARE(run.staticLimit, 0.125);
        QCOMPARE(run.figures.pausedPorts, 0);
        QVERIFY(victimOf(run.figures) <= fullLink / 8 * 1.01);
    }

    void staticLimitsAllowForATunnelsHeaders() {
        Project project = railHalls();
        bundleOf(project, "wan").overlay = Overlay::Otv;
        QCOMPARE(figuresOf(project, {Scenario::Canary}, Control::StaticLimits).pausedPorts, 0);
    }

    void slowStartCostsShortTransfersTheirRate() {
        const lab::Experiment brief{.senders = 2, .size = Bytes(200e3)};
        QVERIFY(figuresOf(railHalls(), brief, Control::SlowStart).throughput <
                figuresOf(railHalls(), brief, Control::Dcqcn).throughput * 0.7);
    }

    void dropsAreTracedToShortHeadroom() {
        Project project = railHalls();
        QVERIFY(accountText(project, {}).contains("Nothing is dropped"));
        optionOf(project).fabric.headroom = Kilobytes(50);
        QVERIFY(
            lab::accountOf(lab::runExperiment(project, 0, {}, Control::PfcAlone)).last().contains("headroom runs out"));
    }

    void aControlReplacesOverridesToo() {
        Project project = clos(1, 9, 0);
        setOverride(project, "leaf", "ecn.enabled", false);
        QCOMPARE(figuresOf(project, {}).markedShare, 0);
        QCOMPARE(figuresOf(project, {}, Control::Dcqcn).paused, figuresOf(clos(1, 9, 0), {}).paused);
    }

    void aFiniteIncastTakesItsBytesOverTheLink() {
        // 8 × 10 MB at 100 Gbit/s, with headers: 6.53 ms.
        const lab::Figures it = figuresOf(clos(1, 9, 0), {.size = Bytes(10e6)}, Control::PfcAlone);
        QNEAR(it.finish.value_or(Seconds()).value, 80e6 * roceWire / 12.5e9, 0.01);
        QVERIFY(accountText(clos(1, 9, 0), {.size = Bytes(1e9)}).contains("has not finished"));
    }

    void tracesAddUpToTheFigures() {
        const lab::Run run = lab::runExperiment(clos(2, 5, 2), 0, {}, Control::PfcAlone);
        QCOMPARE(run.traces.ports.size(), run.figures.pausedPorts);
        const double interval = run.traces.times.first();
        for (const lab::PortPauses& port : run.traces.ports)
            QNEAR(std::accumulate(port.shares.begin(), port.shares.end(), 0.0) * interval, port.total.value, 0.02);
        QVERIFY(std::ranges::max(run.traces.queue) <= run.figures.peakQueue.value * 1.001);
    }

    void theWatchdogEndsAStuckNicsPause() {
        Project project = clos(1, 6, 0);
        optionOf(project).fabric.watchdog = Milliseconds(10);
        const lab::Figures guarded = figuresOf(project, {Scenario::StuckNic});
        // The NIC sticks after 2 ms of the 20, and the watchdog waits 10 more.
        QNEAR(guarded.watchdogFired.value_or(Seconds()).value, 12e-3, 0.02);
        QVERIFY(guarded.victimAtEnd > Gbps(50));

        optionOf(project).fabric.watchdog = Milliseconds(0);
        const lab::Figures open = figuresOf(project, {Scenario::StuckNic});
        QNEAR(open.paused.value, 18e-3, 0.02);
        QVERIFY(open.victimAtEnd < Gbps(0.01));
        QVERIFY(accountText(project, {Scenario::StuckNic}).contains("no watchdog"));
    }

    void aSlowReceiverEscapesTheWatchdog() {
        Project project = clos(1, 6, 0);
        optionOf(project).fabric.watchdog = Milliseconds(2);
        const lab::Figures it =
            figuresOf(project, {.scenario = Scenario::SlowReceiver, .drain = 0.4}, Control::PfcAlone);
        QNEAR(it.throughput.value, 0.4 * fullLink, 0.02);
        QVERIFY(it.pausedNics > 0 && !it.watchdogFired);
    }

    void etsProtectsTrainingFromStorage() {
        Project project = clos(1, 10, 0);
        optionOf(project).fabric.roceShare = 0.8;
        QNEAR(victimOf(figuresOf(project, {Scenario::StorageBurst}, Control::PfcAlone)), 0.8 * fullLink, 0.05);
        // In one class, training is one of nine senders.
        optionOf(project).fabric.storagePriority = optionOf(project).fabric.pfcPriority;
        const lab::Run shared = lab::runExperiment(project, 0, {Scenario::StorageBurst}, Control::PfcAlone);
        QVERIFY(victimOf(shared.figures) < 0.2 * fullLink);
        QVERIFY(lab::describe(shared.setup).contains("stand in"));
    }

    void aCanaryFindsTheThinCut() {
        // A ring of 8 moves 2 × 7 ÷ 8 × 256 MB through each 100G NIC: 36.6 ms.
        const lab::Figures healthy = figuresOf(clos(1, 8, 0), {Scenario::Canary});
        QNEAR(healthy.ideal.value_or(Seconds()).value, 448e6 * roceWire / 12.5e9, 1e-6);
        QNEAR(healthy.finish.value_or(Seconds()).value, 448e6 * roceWire / 12.5e9, 0.01);
        QNEAR(healthy.busBandwidth.value_or(GBps()).value, 12.5 / roceWire, 0.01);
        // Eight rails share four cables between the halls.
        const lab::Figures thin = figuresOf(railHalls(), {Scenario::Canary}, Control::PfcAlone);
        QNEAR(thin.finish.value_or(Seconds()) / thin.ideal.value_or(Seconds()), 2.0, 0.05);
    }

    void inferenceWaitsForDeepBuffersUnlessItHasAClass() {
        const lab::InferenceGrid grid =
            lab::runInference(clos(1, 10, 0), 0, {.scenario = Scenario::Inference, .size = Bytes(64e3)});
        const auto tail = [&](qsizetype row, qsizetype column) {
            return grid.at(row, column).tail.value_or(Seconds(1));
        };
        QVERIFY(grid.alone >= timeToSend(Bytes(64e3), Gbps(100)));
        QVERIFY(tail(3, 0) > tail(0, 0) * 2);
        QVERIFY(tail(1, 1) > tail(1, 4) * 2);
        // With half of the link it takes at most twice as long as alone, and a step or two.
        QVERIFY(tail(1, 4) < grid.alone.value_or(Seconds()) * 2.5);
    }

    void sendersComeFromEveryHallAndThenFromMoreNics() {
        const lab::Setup setup = lab::runExperiment(railHalls(), 0, {.senders = 9, .duration = Milliseconds(1)}).setup;
        QCOMPARE(setup.halls, 2);
        QCOMPARE(setup.experiment.at, DeviceRef::parse("gpu-a[0]"));
        VERIFY_REFUSED(lab::runExperiment(railHalls(), 0, {.senders = 57}), "only 56 NICs"); // 7 servers of 8
    }

    void whatCannotRunIsRefused() {
        VERIFY_REFUSED(lab::runExperiment(blankProject(), 0, {}), "two servers");
        VERIFY_REFUSED(lab::runExperiment(clos(1, 1, 0), 0, {}), "two servers");
        VERIFY_REFUSED(lab::runExperiment(clos(1, 4, 0), 0, {.at = DeviceRef::parse("gpu[4]")}), "gpu[3]");
        VERIFY_REFUSED(lab::runExperiment(clos(1, 4, 0), 0, {.at = DeviceRef::parse("leaf")}), "no group of servers");
        VERIFY_REFUSED(lab::withKnob({}, lab::Knob::Senders, "0"), "from 1 to 512");
        VERIFY_REFUSED(lab::withKnob({}, lab::Knob::Duration, "1 h"), "2 s");
        VERIFY_REFUSED(lab::withKnob({}, lab::Knob::Drain, "10%"), "no such setting");
        QCOMPARE(lab::withKnob({}, lab::Knob::Size, " 16 MiB").size, Bytes(16 << 20));
    }

    void twoServersAreEnoughForEveryExperiment() {
        for (const Scenario scenario :
             {Scenario::Incast, Scenario::StuckNic, Scenario::SlowReceiver, Scenario::StorageBurst, Scenario::Canary})
            QVERIFY(!accountText(clos(1, 2, 0), {.scenario = scenario, .duration = Milliseconds(2)}).contains("nan"));
        QVERIFY(lab::runInference(clos(1, 2, 0), 0, {.scenario = Scenario::Inference, .size = Bytes(8e3)}).alone);
    }

    void infiniBandHasOnlyItsCredits() {
        Project project = clos(1, 5, 0);
        optionOf(project).fabric.transport = Transport::InfiniBand;
        QCOMPARE(figuresOf(project, {}).dropped.value, 0);
        QVERIFY(lab::runOtherControls(project, 0, {}).isEmpty());
    }

    void stoppedWorkThrows() {
        std::stop_source stop;
        stop.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 lab::runExperiment(clos(1, 9, 0), 0, {}, Control::AsDrawn, {stop.get_token()}));
    }
};

FABRICAST_SUITE(LabTest)
#include "lab_test.moc"
