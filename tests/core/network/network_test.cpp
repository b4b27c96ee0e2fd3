#include "core/analysis/inventory/result.h"
#include "core/analysis/review/result.h"
#include "core/network/shape.h"
#include "core/traffic/routed_workload.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

class NetworkTest : public QObject {
    Q_OBJECT

    /// Switches joined at random, but all connected, each with one server.
    static Project tangle(int switches, quint32 seed) {
        QRandomGenerator dice(seed);
        Project project = switchLoop(switches);
        auto& pairs = bundleOf(project, "loop").pairs;
        pairs.clear();
        for (int at = 1; at < switches; ++at)
            for (int cable = dice.bounded(1, 3); cable > 0; --cable)
                pairs.append({at, dice.bounded(at)});
        return project;
    }

private slots:
    void inventoryCountsWhatIsDrawn() {
        const Inventory found = answer(railHalls(), Section::Inventory).inventory;
        QCOMPARE(found.gpus, 64);
        QCOMPARE(found.servers, 8);
        QCOMPARE(found.switches, 24);
        QCOMPARE(found.links, 64 + 2 * 8 * 4 + 4);
        QCOMPARE(answer(clos(2, 6, 2), Section::Inventory).inventory->oversubscription, 3.0);
        QVERIFY(!answer(clos(1, 6, 0), Section::Inventory).inventory->oversubscription);
    }

    void aThinCoreIsOversubscribed() {
        Project project = railHalls(); // each hall's 32 NICs, under four spines
        Option& option = optionOf(project);
        option.bundles.remove(BundleId("wan"));
        option.groups[GroupId("core")] = {Role::Core, ModelId("box"), 2, HallId("a")};
        bundleOf(project, "core-a") = {GroupId("spine-a"), GroupId("core"), Pattern::Mesh, Gbps(400)};
        QCOMPARE(answer(project, Section::Inventory).inventory->oversubscription, 1.0); // it leads to no other pod
        bundleOf(project, "core-b") = {GroupId("spine-b"), GroupId("core"), Pattern::Mesh, Gbps(400)};
        QCOMPARE(answer(project, Section::Inventory).inventory->oversubscription, 32.0 / 8);
        QVERIFY(consequenceOf(project, Rule::Oversubscribed).contains("25%"));
        bundleOf(project, "core-a").links = bundleOf(project, "core-b").links = 4;
        QCOMPARE(answer(project, Section::Inventory).inventory->oversubscription, 1.0);
        QVERIFY(!findingOf(project, Rule::Oversubscribed));
    }

    void overlaysJoinFloodDomainsAndSomeForwardOnOneCable() {
        for (const auto& [overlay, hosts, forwarding] : {std::tuple(Overlay::None, 4, 4),
                                                         {Overlay::Vlan, 8, 1},
                                                         {Overlay::Otv, 8, 1},
                                                         {Overlay::VxlanEvpn, 8, 4}}) {
            Project project = railHalls();
            bundleOf(project, "wan").overlay = overlay;
            const Inventory found = answer(project, Section::Inventory).inventory;
            QCOMPARE(found.layer2Hosts, hosts);
            QCOMPARE(std::ranges::count(found.bundles[BundleId("wan")].forwarding, true), forwarding);
        }
    }

    void spanningTreeLeavesOneUplinkInEffect() {
        Project project = clos(4, 4, 4);
        bundleOf(project, "up").overlay = Overlay::Vlan;
        const Inventory found = answer(project, Section::Inventory).inventory;
        QCOMPARE(std::ranges::count(found.bundles[BundleId("up")].forwarding, true), 7); // a tree on 8 switches
        QCOMPARE(found.oversubscription, 4.0);
        QCOMPARE(found.layer2Hosts, 16);
    }

    void distancesMatchFloydWarshall() {
        constexpr NodeIndex switches = 70; // more than one batch of 64 targets
        for (quint32 seed = 0; seed < 4; ++seed) {
            const Project project = tangle(switches, seed);
            const Network network(project.catalog, project.options[0]);
            const Forwarding forwarding(network);
            std::vector far(switches, std::vector<int>(switches, 1000));
            for (NodeIndex node = 0; node < switches; ++node)
                far[node][node] = 0;
            for (const IndexPair pair : project.options[0].bundles[BundleId("loop")].pairs)
                far[pair.from][pair.to] = far[pair.to][pair.from] = 1;
            for (NodeIndex via = 0; via < switches; ++via)
                for (NodeIndex from = 0; from < switches; ++from)
                    for (NodeIndex to = 0; to < switches; ++to)
                        far[from][to] = std::min(far[from][to], far[from][via] + far[via][to]);
            for (NodeIndex to = 0; to < switches; ++to)
                QVERIFY(std::ranges::equal(forwarding.distancesTo(forwarding.targetOf(switches + to)), far[to]));
        }
    }

    void leavesThatShareTheirSpinesKeepTheirOwnDistances() {
        const Project project = clos(3, 1, 2); // three leaves, and then two spines
        const Network network(project.catalog, project.options[0]);
        const Forwarding forwarding(network);
        for (NodeIndex leaf = 0; leaf < 3; ++leaf) {
            const TargetIndex target = forwarding.targetOf(network.switchCount() + leaf);
            std::vector<int> expected{2, 2, 2, 1, 1};
            expected[leaf] = 0;
            QCOMPARE(forwarding.familyOf(target), 0U);
            QVERIFY(std::ranges::equal(forwarding.distancesTo(target), expected));
        }
    }

    void switchesNeitherMakeNorLoseBytes() {
        for (quint32 seed = 0; seed < 24; ++seed) {
            Project project = tangle(12, seed);
            optionOf(project).fabric.balancing = static_cast<Balancing>(seed % 4);
            setOverride(project, "sw[0]", "balancing", QString("spray"));
            jobOf(project).collective = seed % 3 == 0 ? Collective::AllToAll : Collective::AllReduce;
            jobOf(project).algorithm = seed % 3 == 1 ? Algorithm::Tree : Algorithm::Auto;
            const Network network(project.catalog, project.options[0]);
            const Forwarding forwarding(network);
            const auto jobs = planJobs(network, project.study);
            const Workload workload(forwarding, jobs, {});
            const auto bytes = Contention(forwarding, workload.round(0), {}).solve(seed).bytes.front();
            std::vector<double> balance(network.nodeCount());
            for (std::size_t at = 0; at < bytes.size(); ++at) {
                balance[network.tail(workload.phasesOf(0)[0].links[at])] -= bytes[at];
                balance[network.head(workload.phasesOf(0)[0].links[at])] += bytes[at];
            }
            QVERIFY(std::ranges::max(bytes) > 0.9);
            for (const double left : balance) // in these collectives each NIC also gets as much as it sends
                QVERIFY(std::abs(left) < 1e-9);
        }
    }

    void weakPointsMatchTakingEachSwitchAndCableAway() {
        for (quint32 seed = 0; seed < 20; ++seed) {
            Project project = tangle(10, seed);
            Bundle& access = bundleOf(project, "access");
            access.pattern = Pattern::List;
            access.pairs = {{0, 3}, {1, 6}, {2, 8}, {3, 9}};
            const Network network(project.catalog, project.options[0]);
            const auto splits = [&](const std::function<bool(LinkIndex)>& isDown) {
                std::vector<bool> down(network.cableCount());
                for (LinkIndex link = 0; link < network.linkCount(); ++link)
                    down[cableOf(link)] = down[cableOf(link)] || isDown(link);
                const Forwarding after(network, down);
                const auto distances = after.distancesTo(after.targetOf(network.switchCount()));
                return std::max({distances[6], distances[8], distances[9]}) == Forwarding::unreachable;
            };
            WeakPoints expected;
            for (const NodeIndex node : {0, 1, 2, 4, 5, 7})
                if (splits([&](LinkIndex link) { return network.tail(link) == node; }))
                    expected.switches.push_back(node);
            for (CableIndex cable = 4; cable < network.cableCount(); ++cable)
                if (splits([&](LinkIndex link) { return cableOf(link) == cable; }))
                    expected.cables.push_back(cable);
            WeakPoints found = weakPoints(Forwarding(network));
            std::ranges::sort(found.cables);
            QCOMPARE(found.switches, expected.switches);
            QCOMPARE(found.cables, expected.cables);
        }
    }
};

FABRICAST_SUITE(NetworkTest)
#include "network_test.moc"
