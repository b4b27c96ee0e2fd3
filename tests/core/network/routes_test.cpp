#include "core/network/mixing.h"
#include "core/traffic/hashing.h"
#include "core/traffic/routed_workload.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

#include <numeric>

using namespace fabricast;
using namespace fabricast::test;

/// Routes share their links and spread traffic in bulk. Here they are held against going one link at a time.
class RoutesTest : public QObject {
    Q_OBJECT

    /// Two halls in which some cables are down, so that only some leaves are alike.
    static std::vector<bool> someDown(const Network& network, quint32 seed) {
        QRandomGenerator dice(seed);
        std::vector<bool> down(network.cableCount());
        for (LinkIndex link = 0; link < network.linkCount(); link += 2)
            down[cableOf(link)] = seed > 0 && network.joinsSwitches(link) && dice.bounded(16) == 0;
        return down;
    }

    static Project hallsWithTwinCables() {
        Project project = railHalls();
        for (Bundle& bundle : optionOf(project).bundles)
            if (bundle.pattern == Pattern::Mesh)
                bundle.links = 2;
        return project;
    }

    static std::vector<LinkIndex> linksCloser(const Forwarding& forwarding, NodeIndex node, TargetIndex target) {
        const Network& network = forwarding.network();
        const auto distances = forwarding.distancesTo(target);
        std::vector<LinkIndex> links;
        for (const LinkIndex link : network.linksFrom(node))
            if (network.joinsSwitches(link) && forwarding.carries(link) &&
                distances[network.head(link)] < distances[node])
                links.push_back(link);
        return links;
    }

    static void shareEqually(const Forwarding& forwarding, NodeIndex node, NodeIndex to, double share,
                             std::vector<double>& load) {
        const std::vector<LinkIndex> links = linksCloser(forwarding, node, forwarding.targetOf(to));
        for (const LinkIndex link : links) {
            load[link] += share / links.size();
            shareEqually(forwarding, forwarding.network().head(link), to, share / links.size(), load);
        }
    }

private slots:
    void theHashIsSplitMix64() { // its first draws from a seed of zero
        QCOMPARE(mixed(0, 0), 0xe220a8397b1dcdafULL);
        QCOMPARE(mixed(0, 1), 0x6e789e6aa1b965f4ULL);
    }

    void hashesAreEvenAndALostLinkMovesOnlyItsOwnFlows() {
        for (const std::uint32_t count : {2U, 5U, 16U, 37U}) {
            std::vector<std::uint32_t> labels(count + EcmpGroups::labelBlock);
            for (std::size_t at = 0; at < labels.size(); ++at)
                labels[at] = static_cast<std::uint32_t>(mixed(count, at));
            std::vector<int> flows(count);
            for (std::uint64_t flow = 0; flow < std::uint64_t{1000} * count; ++flow) {
                const std::size_t link = highestBidder(std::span(labels).first(count), mixed(1, flow));
                ++flows.at(link);
                if (link > 0)
                    QCOMPARE(1 + highestBidder(std::span(labels).subspan(1, count - 1), mixed(1, flow)), link);
            }
            for (const int onLink : flows) // four standard deviations
                QVERIFY(std::abs(onLink - 1000) < 127);
        }
    }

    void thrownPiecesVaryAsACountDoes() {
        std::vector<double> parts(10'000);
        for (const double mean : {4, 400}) { // a count of rare events has a variance equal to its mean
            const double whole = throwPieces(mean * 10'000, 1, parts);
            QNEAR(whole, std::reduce(parts.begin(), parts.end()), 1e-12);
            QNEAR(whole / 10'000, mean, 0.002);
            QNEAR(std::inner_product(parts.begin(), parts.end(), parts.begin(), 0.0) / 10'000 -
                      std::pow(whole / 10'000, 2),
                  mean, 0.05);
        }
    }

    void everyStepHasAllTheLinksThatLeadCloser_data() {
        QTest::addColumn<bool>("wide");
        QTest::newRow("two halls") << false;
        QTest::newRow("a tier of over 64 switches") << true;
    }

    void everyStepHasAllTheLinksThatLeadCloser() {
        QFETCH(bool, wide);
        const Project project = wide ? clos(70, 1, 6) : hallsWithTwinCables();
        const Network network(project.catalog, project.options[0]);
        std::vector<NodeIndex> switches(network.switchCount());
        std::iota(switches.begin(), switches.end(), 0);
        for (quint32 seed = 0; seed < 12; ++seed) {
            const Forwarding forwarding(network, someDown(network, seed));
            Router router(forwarding);
            for (TargetIndex target = 0; target < forwarding.targetCount(); ++target) {
                const Route route = router.route(switches, target).value_or(Route());
                QCOMPARE(route.steps(), network.switchCount());
                for (Route::StepIndex step = 0; step < route.steps(); ++step) {
                    std::vector<LinkIndex> links;
                    for (const Route::Hop hop : route.hopsFrom(step)) {
                        QVERIFY(hop.next > step && route.nodes[hop.next] == network.head(hop.link));
                        links.push_back(hop.link);
                    }
                    QCOMPARE(links, linksCloser(forwarding, route.nodes[step], target));
                }
            }
        }
    }

    void routesStoreEachLinkOfAClosOnce() {
        const Project project = clos(12, 1, 5);
        const Network network(project.catalog, project.options[0]);
        const Forwarding forwarding(network);
        std::vector<NodeIndex> leaves;
        for (TargetIndex target = 0; target < forwarding.targetCount(); ++target)
            leaves.push_back(forwarding.switchesOf(target).front());
        Router router(forwarding);
        for (TargetIndex target = 0; target < forwarding.targetCount(); ++target)
            QVERIFY(forwarding.familyOf(target) == 0 && router.route(leaves, target));
        QCOMPARE(router.ecmpGroups().links().size(), std::size_t{2 * 12 * 5});
    }

    void equalSharesMatchFollowingEveryPath() {
        Project project = hallsWithTwinCables();
        jobOf(project).algorithm = Algorithm::Tree;
        const Network network(project.catalog, project.options[0]);
        const auto jobs = planJobs(network, project.study);
        for (quint32 seed = 0; seed < 12; ++seed) {
            const Forwarding forwarding(network, someDown(network, seed));
            const Workload workload(forwarding, jobs, {});
            QVERIFY(workload.runs(0));
            const RoutedPhase& routed = workload.phasesOf(0).front();
            std::vector<double> expected(network.linkCount());
            for (const Connection& connection : routed.phase->connections) {
                const LinkIndex first = network.linksFrom(connection.from).front();
                expected[first] += connection.share;
                shareEqually(forwarding, network.head(first), connection.to, connection.share, expected);
                expected[reverseOf(network.linksFrom(connection.to).front())] += connection.share;
            }
            std::vector<double> found(network.linkCount());
            spread(forwarding, routed, {}, 1, found);
            for (LinkIndex link = 0; link < network.linkCount(); ++link) {
                QNEAR(found[link], expected[link], 1e-12);
                QCOMPARE(std::ranges::binary_search(routed.links, link), expected[link] > 0);
            }
        }
    }

    void theFullestLinkSetsTheTimeOfATrial() {
        Project project = clos(4, 4, 2);
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).placement = Placement::Scattered;
        jobOf(project).algorithm = Algorithm::Tree;
        const Network network(project.catalog, project.options[0]);
        const Forwarding forwarding(network);
        const auto jobs = planJobs(network, project.study);
        const Workload workload(forwarding, jobs, {});
        const Contention contention(forwarding, workload.round(0), {});
        for (std::uint64_t trial = 0; trial < 8; ++trial) // every link carries 12.5 GB/s
            QNEAR(contention.timesPerByte(trial)[0], std::ranges::max(contention.solve(trial).bytes[0]) / 12.5e9,
                  1e-12);
    }
};

FABRICAST_SUITE(RoutesTest)
#include "routes_test.moc"
