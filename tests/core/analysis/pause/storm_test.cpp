#include "core/analysis/cluster.h"
#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/fluid/queues/queues.h"
#include "core/present/figures/storm_text.h"
#include "core/traffic/queue_case.h"
#include "tests/core/designs/necks.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class StormTest : public QObject {
    Q_OBJECT

    static PauseResult stormAt(const Project& project, const char* origin) {
        return answer(project, Section::Pause, DeviceRef::parse(origin)).pause.value();
    }

    static NodeIndex nicOf(const Network& network, const char* group, int index) {
        return network.devices()[network.group(GroupId(group)).firstDevice + index].firstNode;
    }

    /// Whether each cable of the loop joins its switch to the next.
    static bool isClosed(const Project& project, const BufferLoop& loop) {
        const Network network(project.catalog, project.options.first());
        for (qsizetype at = 0; at < loop.switches.size(); ++at) {
            const LinkIndex link = 2 * (network.bundle(loop.cables[at].bundle).firstCable + loop.cables[at].index);
            const QString hop = loop.switches[at].text() + '>' + loop.switches[(at + 1) % loop.switches.size()].text();
            if (network.endsOf(link).text() != hop && network.endsOf(reverseOf(link)).text() != hop)
                return false;
        }
        return true;
    }

private slots:
    void aCaseHoldsOnlyTheCablesThatItsFlowsUse() {
        Project project = neck();
        setOverride(project, "spine", "pfc.xoff_kb", 200.0);
        bundleOf(project, "neck").lossless = false;
        const Network network(project.catalog, project.options.first());
        const NodeIndex far = nicOf(network, "far", 0);
        const std::vector<QueueFlow> flows{{nicOf(network, "gpu", 0), far}, {nicOf(network, "gpu", 1), far}};
        const QueueCase made = queueCaseOf(Forwarding(network), flows).value();
        QCOMPARE(made.flowCase.cables.size(), 5U); // two in, and three that both share
        const std::vector<fluid::LinkIndex>& path = made.flowCase.flows[1].path;
        QCOMPARE(network.endsOf(made.links[path[1]]).text(), "leaf[0]>spine[0]");
        QCOMPARE(std::ranges::count(made.links, made.links[path[1]]), 1);
        QCOMPARE(made.flowCase.settingsOf(path[1]).pfc.value().xoff, 200e3);
        QCOMPARE(made.flowCase.cables[path[2] / 2].rate, 25e9 / 8);
        QVERIFY(!made.flowCase.settingsOf(path[2]).pfc);
        QVERIFY(!made.nodeFor(nicOf(network, "gpu", 2)));
        QVERIFY(!queueCaseOf(Forwarding(network, outageOf(network, {BundleId("neck")}).cables), flows));
    }

    void aBufferSmallerThanItsThresholdsPausesSooner() {
        Project project = clos(1, 8, 0);
        QNEAR(stormAt(project, "gpu[0]").spread.last().time.value, 40e-6, 0.03); // 500 kB at 100G
        // Eight ports pause once each holds as much as is free: a ninth of 1 MB less their headroom of 20.45 kB.
        project.catalog.switches[ModelId("box")].buffer = Megabytes(1);
        QNEAR(stormAt(project, "gpu[0]").spread.last().time.value, (1e6 - 8 * 20'450) / 9 / 12.5e9, 0.15);
    }

    void shortHeadroomOverflowsOnTheLongCables() {
        Project project = railHalls();
        QVERIFY(stormAt(project, "gpu-a[0]").overflows.isEmpty());
        optionOf(project).fabric.headroom = Kilobytes(200);
        const QList<Overflow> overflows = stormAt(project, "gpu-a[0]").overflows;
        QCOMPARE(overflows.size(), 1);
        QCOMPARE(overflows[0].bundle, BundleId("wan"));
        QNEAR(overflows[0].dropped.value, 2 * 4.9e-6 * 50e9 - 200e3, 0.05); // a round trip of 1 km at 400G
    }

    void aPortThatStaysStuckIsCaughtAgainAndAgain() {
        Project project = clos(1, 2, 0);
        QVERIFY(!stormAt(project, "gpu[0]").returnsAfter);
        QCOMPARE(frozenShare(stormAt(project, "gpu[0]")), 0);
        optionOf(project).fabric.watchdog = Milliseconds(1);
        optionOf(project).fabric.restore = Milliseconds(3);
        QCOMPARE(stormAt(project, "gpu[0]").returnsAfter, Seconds(0.003));
        QNEAR(frozenShare(stormAt(project, "gpu[0]")), 2.0 / (2 + 3), 1e-9);

        // The engine's watchdog needs no second poll, so it acts at 1, 5, 9, 13 and 17 ms.
        const Network network(project.catalog, project.options.first());
        const std::vector<QueueFlow> flows{{nicOf(network, "gpu", 1), nicOf(network, "gpu", 0)}};
        fluid::FlowCase flowCase = queueCaseOf(Forwarding(network), flows).value().flowCase;
        flowCase.stalls = {{flowCase.flows[0].to}};
        flowCase.flows[0].window = fluid::unlimited; // it stands for all who go on sending to the stuck NIC
        flowCase.until = 0.02;
        QCOMPARE(fluid::runQueues(flowCase).value().lane(flowCase.flows[0].path.back())->watchdogFirings, 5);
    }

    void aJobWaitsForItsSlowServerWithOrWithoutPfc() {
        Project project = clos(1, 4, 0);
        for (const bool pfc : {true, false}) {
            optionOf(project).fabric.pfcEnabled = pfc;
            QVERIFY(stormAt(project, "gpu[0]").slowReceiver.value().jobs.first().slowdown > 3.9);
        }
    }

    void aSlowReceiverIsNotCaught() {
        Project project = neck();
        bundleOf(project, "neck").rate = Gbps(100);
        optionOf(project).fabric.slowReceiver = 0.1;
        optionOf(project).fabric.congestionControl = CongestionControl::None;
        const SlowReceiver slow = stormAt(project, "far[0]").slowReceiver.value();
        QVERIFY(!slow.caught);
        QNEAR(slow.pausedShare, 0.9, 0.01);
        // Both jobs had half of the uplink, and pauses hold both to the receiver's 10G.
        QCOMPARE(slow.jobs.size(), 2);
        for (const SlowedJob& job : slow.jobs) {
            QCOMPARE(job.bystander, job.job == JobId("other"));
            QNEAR(job.slowdown, 5.0, 0.1);
        }

        optionOf(project).fabric.congestionControl = CongestionControl::Dcqcn;
        const SlowReceiver marked = stormAt(project, "far[0]").slowReceiver.value();
        QNEAR(marked.jobs.first().slowdown, 5.0, 0.1);
        QVERIFY(marked.jobs.size() == 1 || marked.jobs.last().slowdown < 1.1);
        optionOf(project).fabric.slowReceiver = 0.6;
        QVERIFY(stormAt(project, "far[0]").slowReceiver.value().jobs.isEmpty());
        QVERIFY(!stormAt(project, "gpu[3]").slowReceiver); // idle
    }

    void aStuckDiskStallsTrainingOnlyInItsClass() {
        Project project = neck();
        optionOf(project).groups[GroupId("far")].role = Role::Storage;
        project.study.jobs.removeFirst();
        jobOf(project).checkpointWrite = Gbps(10);
        QCOMPARE(stormAt(project, "far[0]").stalledGpus, 0);
        optionOf(project).fabric.storagePriority = optionOf(project).fabric.pfcPriority;
        QCOMPARE(stormAt(project, "far[0]").bystanderGpus, 2);
    }

    void overlaysFloodDifferently() {
        // Each hall has two sets of leaves with 32 GPUs each.
        Project project = railHalls(8);
        optionOf(project).groups[GroupId("leaf-a")].count = optionOf(project).groups[GroupId("leaf-b")].count = 16;
        const auto reachWith = [&](Overlay overlay) {
            bundleOf(project, "wan").overlay = overlay;
            const Flooding flooding = stormAt(project, "gpu-a[0]").flooding;
            return QList{flooding.broadcastGpus, flooding.unicastGpus, flooding.stretch == overlay ? 1 : 0};
        };
        QCOMPARE(reachWith(Overlay::None), QList({32, 32, 1}));
        QCOMPARE(reachWith(Overlay::VxlanEvpn), QList({128, 32, 1}));
        QCOMPARE(reachWith(Overlay::Otv), QList({128, 64, 1}));
        QCOMPARE(reachWith(Overlay::Vlan), QList({128, 128, 1}));
    }

    void losslessFloodsCloseALoopInAStretchedVlan() {
        Project project = railHalls();
        bundleOf(project, "wan").overlay = Overlay::Otv;
        // Only one spine leads to the other hall. A leaf that loses its cable to it must go round by another leaf.
        QVERIFY(stormAt(project, "gpu-a[0]").loop.value().after.has_value());
        optionOf(project).fabric.floodsLossless = true;
        const BufferLoop loop = stormAt(project, "gpu-a[0]").loop.value();
        QVERIFY(loop.throughFlooding && isClosed(project, loop));
        QCOMPARE(loop.switches.size(), 4); // two leaves and two spines
        for (const Overlay overlay : {Overlay::VxlanEvpn, Overlay::None}) {
            bundleOf(project, "wan").overlay = overlay;
            QVERIFY(!stormAt(project, "gpu-a[0]").deadlock);
        }
        project = clos(2, 2, 2);
        bundleOf(project, "up").overlay = Overlay::Vlan; // a spanning tree
        optionOf(project).fabric.floodsLossless = true;
        QVERIFY(!stormAt(project, "gpu[0]").deadlock);
    }

    void theLoopIsInTheResultWithTheFailureThatClosesIt() {
        Project project = switchLoop(5);
        const BufferLoop drawn = stormAt(project, "gpu[0]").loop.value();
        QVERIFY(drawn.switches.size() == 5 && !drawn.after && isClosed(project, drawn));

        project = switchLoop(4);
        bundleOf(project, "loop").pairs.append({0, 2});
        const BufferLoop detour = stormAt(project, "gpu[0]").loop.value();
        QCOMPARE(nameOf(detour.after.value()), "cable:loop[4]");
        QVERIFY(detour.switches.size() == 4 && isClosed(project, detour));
    }
};

FABRICAST_SUITE(StormTest)
#include "storm_test.moc"
