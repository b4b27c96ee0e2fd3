#include "core/present/results/job_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>
#include <numeric>

using namespace fabricast;
using namespace fabricast::test;

class CollectiveTest : public QObject {
    Q_OBJECT

    static constexpr double at100G = roceWire / 12.5; // seconds for a gigabyte
    static constexpr double at400G = roceWire / 50;
    static constexpr double exchangeShare = 0.9; // of its links' rate, for an all-to-all

    static double lost(const JobTiming& timing, Cause cause) {
        return timing.lostTo.at(static_cast<std::size_t>(cause)).value;
    }

private slots:
    // Both kinds of tree have the same flows, and the curve hashes them once for the two.
    void eachPointOfTheCurveIsTheJobAtThatSize() {
        for (const double uplink : {100.0, 400.0, 6400.0}) {
            Project project = railHalls(16);
            project.catalog.servers[ModelId("eight")].nvlink = GBps(450);
            optionOf(project).fabric.balancing = Balancing::Ecmp;
            optionOf(project).placement = Placement::Scattered;
            for (const char* bundle : {"up-a", "up-b", "wan"})
                bundleOf(project, bundle).rate = Gbps(uplink);
            jobOf(project).algorithm = Algorithm::Auto;
            QSet<QString> algorithms;
            for (const SizePoint& point : timingOf(project).curve) {
                jobOf(project).bytes = point.size;
                const JobTiming timing = timingOf(project);
                QNEAR(point.time.value, timing.time.value, 1e-9);
                algorithms.insert(methodKey(timing.algorithm));
            }
            QVERIFY(algorithms.contains("tree") && algorithms.contains("nvls"));
        }
    }

    void eachCollectiveSendsItsShare() {
        for (const auto& [collective, share] : {std::pair(Collective::AllReduce, 1.75),
                                                {Collective::AllGather, 0.875},
                                                {Collective::ReduceScatter, 0.875},
                                                {Collective::AllToAll, 0.875},
                                                {Collective::Broadcast, 1.0}}) {
            Project project = clos(1, 8, 0);
            jobOf(project).collective = collective;
            QNEAR(transferTime(project), share * at100G / (collective == Collective::AllToAll ? exchangeShare : 1),
                  1e-9);
            QNEAR(timingOf(project).busBandwidth.value, share / timingOf(project).time.value, 1e-9);
        }
    }

    void aRingPaysForEveryStep() {
        // With LL: a launch of 6.6 µs, and 14 steps of 5 µs, with 4.5 for the NICs, 1 for the switch and 40 m.
        Project project = clos(1, 8, 0);
        jobOf(project).bytes = Bytes(8);
        QNEAR(timingOf(project).time.value, 6.6e-6 + 14 * (10.5e-6 + 40 * 4.9e-9), 1e-6);
    }

    void treesAndSwitchesReduceWithLessLatency() {
        Project project = clos(1, 8, 0);
        jobOf(project).algorithm = Algorithm::Tree;
        QNEAR(transferTime(project), 2 * at100G / 0.92, 1e-9); // half up in each tree, and half to two children in one
        jobOf(project).algorithm = Algorithm::InNetwork;
        QNEAR(transferTime(project), at100G * (1.22 + 3 * 0.035), 1e-9);
        project = clos(4, 8, 1);
        jobOf(project).algorithm = Algorithm::InNetwork;
        QNEAR(transferTime(project), at100G * (1.22 + 5 * 0.035),
              1e-9); // each leaf sends one sum, so 8 to 1 costs nothing
    }

    void noServerOfADoubleTreeSendsMoreThanTwiceTheMessage() {
        for (int servers = 2; servers <= 20; ++servers) {
            Project project = clos(1, servers, 0);
            jobOf(project).algorithm = Algorithm::Tree;
            QVERIFY2(transferTime(project) <= 2 * at100G / 0.92 * (1 + 1e-9), qPrintable(QString::number(servers)));
        }
    }

    void automaticPicksATreeForSmallMessages() {
        Project project = railHalls(16);
        jobOf(project).algorithm = Algorithm::Auto;
        jobOf(project).bytes = Bytes(1024);
        const JobTiming small = timingOf(project);
        QCOMPARE(std::pair(small.algorithm, small.protocol), std::pair(Method::Tree, Protocol::LL));
        jobOf(project).bytes = Bytes(0x1p34);
        const JobTiming large = timingOf(project);
        QCOMPARE(std::pair(large.algorithm, large.protocol), std::pair(Method::Ring, Protocol::Simple));
        // Both jobs have the same curve, and each lies on it.
        QCOMPARE(large.curve.first().time, small.time);
        QCOMPARE(small.curve.last().time, large.time);
    }

    void everyRingCrossesTheCut() {
        Project project = railHalls();
        jobOf(project).bytes = Bytes(16e9); // large enough for Simple, which sends no flags
        QNEAR(transferTime(project), 16 * 2 * 63.0 / 64 / 4 * at400G, 1e-6);
        QCOMPARE(linkName(timingOf(project).bottlenecks.first()), "spine-a[0]>spine-b[0]");
        bundleOf(project, "wan").overlay = Overlay::Otv;
        QNEAR(transferTime(project), 16 * 2 * 63.0 / 64 * (4220.0 / 4096) / 50, 1e-6);
        bundleOf(project, "wan").links = 2;
        bundleOf(project, "wan").depolarised = true;
        QNEAR(transferTime(project), 16 * 63.0 / 64 * (4220.0 / 4096) / 50, 1e-6);
    }

    void hierarchicalCrossesOnce() {
        Project project = railHalls();
        jobOf(project).algorithm = Algorithm::Hierarchical;
        const double between = at400G / 4;
        QNEAR(transferTime(project), between + 2 * 31.0 / 32 / 8 * at400G, 1e-6);
        optionOf(project).groups[GroupId("gpu-b")].count = 3; // unlike halls exchange the same total
        QNEAR(transferTime(project), between + 2 * 31.0 / 32 / 8 * at400G, 1e-6);
    }

    void oneServerIsHeldByNvlink() {
        Project project = railHalls();
        jobOf(project).gpus = 8;
        QNEAR(transferTime(project), 1.75 / (450 * 0.8), 1e-9);
        QCOMPARE(linkName(timingOf(project).bottlenecks.first()), "gpu-a[0]>NVLink");
        QCOMPARE(timingOf(project).stragglerShare, 0.0);
    }

    void railsNeedNoSpineEvenForAllToAll() {
        Project project = railHalls();
        jobOf(project).hall = HallId("a");
        jobOf(project).collective = Collective::AllToAll;
        optionOf(project).bundles.remove(BundleId("up-a"));
        QNEAR(transferTime(project), 24.0 / 32 * at400G / exchangeShare, 1e-9);
        project.catalog.servers[ModelId("eight")].nvlink = GBps(0); // no way to change rail inside the server
        QCOMPARE(answer(project, Section::Jobs).jobs->jobs.first().obstacle.value().kind, Obstacle::Kind::NoPath);
    }

    void twoServersCanBeCabledBackToBack() {
        Project project = clos(1, 2, 0);
        bundleOf(project, "access") = {GroupId("gpu"), GroupId("gpu")};
        QNEAR(transferTime(project), at100G, 1e-9);
        jobOf(project).collective = Collective::AllToAll;
        QNEAR(transferTime(project), at100G / 2 / exchangeShare, 1e-9);
    }

    void oneThinPathHoldsSprayBackButNotAdaptive() {
        // Each leaf sends 8 × 8/16 GB over uplinks of 100G, 100G and 25G.
        Project project = clos(2, 8, 2);
        jobOf(project).collective = Collective::AllToAll;
        optionOf(project).groups[GroupId("old")] = {Role::Spine, ModelId("box"), 1, HallId("a")};
        bundleOf(project, "thin") = {GroupId("leaf"), GroupId("old"), Pattern::Mesh, Gbps(25)};
        QNEAR(transferTime(project), 4 / 2.25 * at100G / exchangeShare, 0.005);
        optionOf(project).fabric.balancing = Balancing::Spray;
        QNEAR(transferTime(project), 4 / 0.75 * at100G / exchangeShare, 1e-9);
    }

    void adaptiveSeesAThinLinkFurtherOn() {
        // Leaf 1 has lost a spine: its 3 uplinks carry 8 × 24/32 GB each way, whoever sends.
        Project project = clos(4, 8, 4);
        jobOf(project).collective = Collective::AllToAll;
        Bundle& up = bundleOf(project, "up");
        up.pattern = Pattern::List;
        for (int cable = 0; cable < 32; ++cable)
            if (cable != 5 && cable != 6 && cable != 21) // of its 8 cables, 5 are left, and unevenly
                up.pairs.append({cable / 4 % 4, cable % 4});
        QNEAR(transferTime(project), 6.0 / 5 * at100G / exchangeShare, 0.01);
    }

    void balancingRanksAsExpected() {
        const auto timeWith = [](Balancing balancing, int queuePairs = 1, Hash hash = Hash::L3L4) {
            Project project = clos(8, 8, 8);
            optionOf(project).placement = Placement::Scattered;
            optionOf(project).fabric = {.balancing = balancing, .hash = hash, .queuePairs = queuePairs};
            return transferTime(project) / (2 * 63.0 / 64 * at100G);
        };
        QNEAR(timeWith(Balancing::Adaptive), 1.0, 1e-9);
        const double hashed = timeWith(Balancing::Ecmp);
        // About 14 queue pairs leave a leaf, each with half of a NIC's rate. Of 128 links that carry 1.8 of them on
        // average, the fullest has 5 or 6.
        QVERIFY(hashed >= 2.5 && hashed <= 3);
        QVERIFY(timeWith(Balancing::Flowlet) < hashed && timeWith(Balancing::Flowlet) > 1.2);
        QVERIFY(timeWith(Balancing::Ecmp, 16) < timeWith(Balancing::Flowlet));
        QVERIFY(timeWith(Balancing::Ecmp, 16, Hash::L3) >= 3 - 1e-9);
    }

    void hashedAllToAllMatchesThrowingEachFlow() {
        // 64 flows each way between two leaves, on 4 spines. The time follows the fullest spine.
        QRandomGenerator dice(1);
        std::vector<int> fullest;
        for (int trial = 0; trial < 2001; ++trial) {
            std::array<int, 8> flows{};
            for (int flow = 0; flow < 128; ++flow)
                ++flows.at(flow / 64 * 4 + dice.bounded(4));
            fullest.push_back(std::ranges::max(flows));
        }
        std::ranges::sort(fullest);
        Project project = clos(2, 8, 4);
        project.study.trials = 501;
        jobOf(project).collective = Collective::AllToAll;
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        QNEAR(transferTime(project), fullest[1000] / 16.0 * at100G / exchangeShare, 0.04);
    }

    void jobsShareALinkEqually() {
        // Two jobs of 4 on leaves of 3: each has a server on the middle leaf, and sends once through its one uplink.
        Project project = clos(3, 3, 1);
        jobOf(project).gpus = 4;
        QNEAR(transferTime(project), 1.5 * at100G, 1e-9);
        project.study.jobs.append(jobOf(project));
        project.study.jobs.last().name = JobId("second");
        for (const int job : {0, 1}) {
            QNEAR(transferTime(project, job), 3 * at100G, 1e-9);
            QNEAR(lost(timingOf(project, job), Cause::OtherJobs), 1.5 * at100G, 1e-6);
        }
    }

    void theStepAndItsCausesAddUp() {
        Project project = railHalls();
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        bundleOf(project, "wan").overlay = Overlay::VxlanEvpn;
        bundleOf(project, "wan").loss = 1e-4;
        jobOf(project).compute = Seconds(0.1);
        jobOf(project).overlap = 0.25;
        const JobTiming timing = timingOf(project);
        QNEAR(timing.step.value, 0.1 + 0.75 * timing.time.value, 1e-12);
        QNEAR(std::accumulate(timing.lostTo.begin(), timing.lostTo.end(), timing.idealStep).value, timing.step.value,
              1e-12);
        QNEAR(timing.stragglerShare, 1 - timing.idealStep / timing.step, 1e-12);
        for (const Cause cause : allCauses)
            QCOMPARE(lost(timing, cause) > 0,
                     (cause != Cause::OtherJobs && cause < Cause::SlowNic) || cause == Cause::Throttling);
        jobOf(project).compute = Seconds(1e-4); // overlap cannot hide more than the compute
        QNEAR(timingOf(project).step.value, timing.time.value, 1e-12);
    }

    void aJobThatCannotRunSaysWhy() {
        Project project = railHalls();
        optionOf(project).bundles.remove(BundleId("wan"));
        QCOMPARE(wordsFor(answer(project, Section::Jobs).jobs->jobs.first().obstacle),
                 "Job train cannot run: there is no path from gpu-b[3] to gpu-a[0].");
        jobOf(project).gpus = 65;
        const JobResult job = answer(project, Section::Jobs).jobs->jobs.first();
        QVERIFY(!job.timing);
        QCOMPARE(wordsFor(job.obstacle), "Job train needs 65 GPUs, and 64 are free.");
    }
};

FABRICAST_SUITE(CollectiveTest)
#include "collective_test.moc"
