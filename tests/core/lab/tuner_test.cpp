#include "core/analysis/review/result.h"
#include "core/network/wire.h"
#include "core/present/lab/words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class TunerTest : public QObject {
    Q_OBJECT

    static QList<lab::BufferPlan> plansOf(const Project& project) {
        return lab::planBuffers(Network(project.catalog, project.options[0]));
    }

    static QStringList bufferFindings(const Project& project) {
        QStringList keys;
        for (const Finding& finding : answer(project, Section::Checks).checks)
            if (QList{Rule::HeadroomShort, Rule::BufferShort, Rule::WatchdogOff, Rule::EcnAbovePfc, Rule::EcnWeak,
                      Rule::EcnIgnored, Rule::StaticLimits, Rule::SlowStart, Rule::OddSwitch}
                    .contains(finding.rule))
                keys.append(ruleKey(finding.rule));
        return keys;
    }

    static Project badlySet() {
        Project project = railHalls(2);
        Fabric& fabric = optionOf(project).fabric;
        fabric.headroom = Kilobytes(10);
        fabric.watchdog = Milliseconds(0);
        fabric.xoff = Kilobytes(20'000);
        fabric.kmin = fabric.kmax = Kilobytes(30'000);
        fabric.congestionControl = CongestionControl::None;
        setOverride(project, "leaf-a[1]", "ecn.enabled", false);
        return project;
    }

private slots:
    void headroomIsTheDelayBudget() {
        // 1.8 km is 8.82 µs each way: 882,000 bytes at 400G. Two frames of 9,038 and a pause of 84 make 18,160, and
        // 905 quanta of 64 bytes 57,920.
        const lab::PortHeadroom port = lab::headroomOf(Gbps(400), Metres(1800), 9000);
        QNEAR(port.cable.value, 882'000.0, 1e-9);
        QCOMPARE(port.frames.value, 18'160);
        QCOMPARE(port.response.value, 57'920);
        QCOMPARE(port.headroom.value, 959);
        for (const double gbps : {1.0, 25.0, 56.0, 800.0, 1600.0})
            QVERIFY(Bytes(lab::headroomOf(Gbps(gbps), Metres(300), 1500).headroom) >
                    headroomNeeded(Gbps(gbps), flightTime(Metres(300)), 1500));
    }

    void xoffIsWhatTheTightestSwitchHasLeft() {
        // A leaf has 42 ports of 100G on 20 m, each with 2,450 + 18,160 + 25,216 bytes, or 46 kB, of headroom.
        // (64,000 − 42 × 46) × 0.75 ÷ 42 = 1,108 kB.
        const lab::BufferPlan plan = plansOf(clos(2, 40, 2)).at(0);
        QCOMPARE(plan.tightest.text(), "leaf[0]");
        QCOMPARE(plan.reserved.value, 42 * 46);
        QCOMPARE(plan.xoff.value, 1108);
        QCOMPARE(plan.kmin.value, 221);
        QCOMPARE(plan.kmax.value, 884);
        // With few ports, 16 kB for each Gbit/s limits Kmax, and so XOFF to 1,600 ÷ 0.8.
        QCOMPARE(plansOf(clos(2, 2, 2)).at(0).xoff.value, 2000);
    }

    void theProposalClearsTheReviewAndIsFinal() {
        const Project project = badlySet();
        QVERIFY(bufferFindings(project).size() >= 5);
        const lab::Tuning tuning = lab::tune(project, 0);
        const Project tuned = withChanges(project, 0, tuning.changes);
        QCOMPARE(bufferFindings(tuned), QStringList());
        QVERIFY(lab::tune(tuned, 0).changes.isEmpty());

        const lab::Trial& incast = tuning.trials.at(0);
        QVERIFY(incast.before.figures.dropped.value > 0);
        QCOMPARE(incast.after.figures.dropped.value, 0);
        QCOMPARE(incast.after.figures.throughput, lab::runExperiment(tuned, 0, {}).figures.throughput);
        const lab::Trial& stuck = tuning.trials.at(1);
        QVERIFY(!stuck.before.figures.watchdogFired && stuck.after.figures.watchdogFired);
    }

    void theProposalWastesLessThanTheDeepestThatFits() {
        const lab::Tuning tuning = lab::tune(railHalls(2), 0);
        const lab::DepthTrial chosen = *std::ranges::find(tuning.tried, true, &lab::DepthTrial::chosen);
        for (const lab::DepthTrial& other : tuning.tried)
            QVERIFY(chosen.wasted <= other.wasted);
        QVERIFY(chosen.wasted < tuning.tried.first().wasted);
        const lab::BufferPlan& plan = tuning.plans.at(0);
        QCOMPARE(plan.xoff.value, std::floor(plan.limit.value * chosen.depths.pausing));
        QCOMPARE(tuning.after.at(0).xoff, plan.xoff);
    }

    void soundThresholdsAreNeverMadeWorse() {
        for (const double xoff : {150.0, 400.0, 700.0}) {
            Project project = clos(2, 9, 2);
            Fabric& fabric = optionOf(project).fabric;
            std::tie(fabric.xoff, fabric.kmin, fabric.kmax) =
                std::tuple(Kilobytes(xoff), Kilobytes(xoff / 5), Kilobytes(xoff * 4 / 5));
            const lab::Tuning tuning = lab::tune(project, 0);
            const auto waste = [](const lab::Figures& it) { return it.paused / it.window - it.throughput / Gbps(100); };
            QVERIFY(waste(tuning.trials.at(0).after.figures) <= waste(tuning.trials.at(0).before.figures) + 1e-9);
            QVERIFY(lab::tune(withChanges(project, 0, tuning.changes), 0).changes.isEmpty());
        }
    }

    void eachModelGetsItsOwnThresholds() {
        Project project = clos(2, 8, 2);
        project.catalog.switches[ModelId("shallow")] = {.buffer = Megabytes(1)};
        optionOf(project).groups[GroupId("spine")].model = ModelId("shallow");
        const QList<lab::BufferPlan> plans = plansOf(project);
        const Project tuned =
            withChanges(project, 0, lab::changesFor(project, 0, plans, lab::planWatchdog(optionOf(project), plans)));
        // A spine: (1,000 − 2 × 46) × 0.75 ÷ 2 = 340 kB.
        QCOMPARE(tuned.options[0].settingsOf(DeviceRef::parse("spine[1]")).xoff.value, 340);
        QCOMPARE(tuned.options[0].settingsOf(DeviceRef::parse("leaf[1]")).xoff.value, 2000);
        QCOMPARE(bufferFindings(tuned), QStringList());
    }

    void aBufferThatIsTooSmallIsSaidToBe() {
        // 400G on 140 km has 68.6 MB in flight, and the buffer is 64 MB.
        Project project = railHalls(2);
        bundleOf(project, "wan").length = Metres(140'000);
        const lab::Tuning tuning = lab::tune(project, 0);
        QVERIFY(!tuning.fits() && tuning.changes.isEmpty() && tuning.trials.isEmpty());
        const QString account = lab::accountOf(tuning).join(' ');
        QVERIFY2(account.contains("cannot hold") && account.contains("140 km"), qPrintable(account));
        bundleOf(project, "wan").lossless = false;
        QVERIFY(plansOf(project).at(0).fits());
    }

    void theWatchdogLiesBetweenDrainingAndRetrying() {
        Project project = clos(2, 40, 2);
        const auto planned = [&](double watchdog, double patience) {
            optionOf(project).fabric.watchdog = Milliseconds(watchdog);
            optionOf(project).fabric.retryTimeout = Seconds(patience);
            return lab::planWatchdog(optionOf(project), plansOf(project));
        };
        // 42 × (1,108 + 46) kB leave by 100G in 3.88 ms.
        QCOMPARE(planned(0, 30).least.value, 8);
        QCOMPARE(planned(0, 30).time.value, 200);
        QCOMPARE(planned(100, 30).time.value, 100);
        QCOMPARE(planned(1, 30).time.value, 200);
        QCOMPARE(planned(200, 0.7).time.value, 100);
        optionOf(project).fabric.retries = 5;
        QCOMPARE(planned(200, 0.7).time.value, 140);
    }

    void withoutEthernetSwitchesThereIsNothingToTune() {
        Project project = clos(1, 4, 0);
        optionOf(project).fabric.transport = Transport::InfiniBand;
        for (const Project& it : {project, blankProject()})
            QVERIFY(lab::accountOf(lab::tune(it, 0)).at(0).contains("nothing to tune"));
    }

    void withoutPfcOnlyMarkingIsSet() {
        Project project = clos(1, 4, 0);
        optionOf(project).fabric.pfcEnabled = false;
        const QList<Change> changes = lab::tune(project, 0).changes;
        QVERIFY(!changes.isEmpty());
        QVERIFY(std::ranges::all_of(changes, [](const Change& it) { return it.key.startsWith("ecn."); }));
    }
};

FABRICAST_SUITE(TunerTest)
#include "tuner_test.moc"
