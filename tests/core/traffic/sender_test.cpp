#include "core/analysis/failure/result.h"
#include "core/analysis/review/result.h"
#include "core/present/results/job_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

/// What NICs and NCCL make of a fabric.
class SenderTest : public QObject {
    Q_OBJECT

    static constexpr double at100G = roceWire / 12.5; // seconds for a gigabyte
    static constexpr double at400G = roceWire / 50;
    static constexpr double allToAllShare = 0.9; // of the rate that it could have

    /// Servers of eight 400G NICs on rails, with every setting at its default.
    static Project rails(int servers, int leaves = 8) {
        Project project = clos(leaves, 1, 4);
        optionOf(project).fabric = {};
        optionOf(project).groups[GroupId("gpu")] = {Role::Server, ModelId("eight"), servers, HallId("a")};
        bundleOf(project, "access") = {GroupId("gpu"), GroupId("leaf"), Pattern::Rail};
        bundleOf(project, "up") = {.from = GroupId("leaf"), .to = GroupId("spine"), .links = 4};
        jobOf(project).bytes = Bytes(16e9);
        return project;
    }

    /// Two servers of one 400G NIC, with a deep-buffered lossless link between their switches.
    static Project apart(Metres distance) {
        Project project = switchLoop(2);
        project.catalog.servers[ModelId("one")].nicRate = Gbps(400);
        project.catalog.servers[ModelId("one")].pcie = GBps(64);
        project.catalog.switches[ModelId("box")].buffer = Megabytes(16'000);
        bundleOf(project, "access").rate = bundleOf(project, "loop").rate = Gbps(400);
        bundleOf(project, "loop").pairs = {{0, 1}};
        bundleOf(project, "loop").length = distance;
        jobOf(project).bytes = Bytes(16e9);
        return project;
    }

    static std::optional<Finding> findingOf(const Project& project, Rule rule) {
        const QList<Finding> findings = answer(project, Section::Checks).checks;
        const auto found = std::ranges::find(findings, rule, &Finding::rule);
        return found == findings.end() ? std::nullopt : std::optional(*found);
    }

    static double slowdownWithout(const Project& project, const QStringList& parts) {
        return answer(project, Section::Failure, {}, parts).failure->cases.first().slowdown.value_or(0);
    }

private slots:
    // Juniper, Training over 50 km 800GE links with PTX routers: about 32 Gbit/s, and near line rate with 16 queue
    // pairs and buffers of 128 MB.
    void oneQueuePairOver50KmMatchesTheMeasurement() {
        Project project = apart(Metres(50'000));
        optionOf(project).fabric.channelsPerNic = 1;
        QNEAR(8 * timingOf(project).busBandwidth.value, 32.0, 0.2);
        optionOf(project).fabric.queuePairs = 16;
        QNEAR(8 * timingOf(project).busBandwidth.value, 8 * 4.194304 / 0.5, 0.02); // the channel's buffer is next
        optionOf(project).fabric.ncclBuffer = Megabytes(128);
        QVERIFY(8 * timingOf(project).busBandwidth.value > 360);
    }

    void eachChannelSendsItsWindowInARoundTrip() {
        // 1,000 km, 40 m and two switches each way, and 5.4 µs in the NICs. One 400G NIC has four channels.
        const double roundTrip = 2 * (1'000'040 * 4.9e-9 + 2e-6) + 5.4e-6;
        Project project = apart(Metres(1e6));
        QNEAR(transferTime(project), 16e9 * roundTrip / (4 * 512 * 4096), 1e-6);
        const JobTiming timing = timingOf(project);
        QNEAR(timing.lostTo.at(static_cast<std::size_t>(Cause::Distance)).value, (timing.step - timing.idealStep).value,
              1e-6);
        jobOf(project).collective = Collective::AllToAll; // half of the data, in sends of 1 MiB at a time
        QNEAR(transferTime(project), 8e9 * roundTrip / (4 * 0x1p20) / allToAllShare, 1e-6);
    }

    void theReviewsCureForDistanceWorks() {
        QVERIFY(!findingOf(apart(Metres(1'800)), Rule::LongLink));
        for (const Collective collective : {Collective::AllReduce, Collective::AllToAll}) {
            Project project = apart(Metres(100'000));
            jobOf(project).collective = collective;
            const Project cured =
                withChanges(project, 0, findingOf(project, Rule::LongLink).value_or(Finding()).changes);
            QVERIFY(timingOf(project).stragglerShare > 0.8 && timingOf(cured).stragglerShare < 0.05);
            QVERIFY(!findingOf(cured, Rule::LongLink));
        }
    }

    void channelsAreHashedApart() {
        // Two leaves with two uplinks, and one connection each way. With n queue pairs the fuller uplink of the two
        // directions carries all of it for n = 1, and for n = 2 all of it three times in four, or else half.
        Project project = clos(2, 1, 2);
        optionOf(project).fabric = {.balancing = Balancing::Ecmp};
        bundleOf(project, "up").rate = Gbps(50);
        QNEAR(transferTime(project), (0.75 * 2 + 0.25) * at100G, 0.02);
        optionOf(project).fabric.channelsPerNic = 1;
        QNEAR(transferTime(project), 2 * at100G, 1e-9);
    }

    void twoPortsShareTheirNicAndAreBothUsed() {
        for (const Balancing balancing : {Balancing::Ecmp, Balancing::Flowlet, Balancing::Adaptive}) {
            Project project = rails(4, 16);
            optionOf(project).fabric.balancing = balancing;
            bundleOf(project, "access").homing = 2;
            QNEAR(transferTime(project), transferTime(rails(4)), 1e-3);
            QNEAR(slowdownWithout(project, {"leaf[0]"}), 2.0, 0.03);
        }
    }

    void aQueuePairKeepsToItsReceiversPort() {
        Project project = clos(4, 1, 2);
        optionOf(project).fabric = {};
        bundleOf(project, "access").homing = 2;
        bundleOf(project, "access").rate.reset();
        QNEAR(transferTime(project), 1.5 * at100G, 1e-9);
    }

    // Together AI's report of 11 July 2026: four ports at 400G and three trained down to 100G gave 193 GB/s.
    void portsThatTrainedDownAreLeftOut() {
        Project project = rails(4, 1);
        jobOf(project).bytes = Bytes(0x1p33);
        project.catalog.servers[ModelId("eight")].nics = 7;
        project.catalog.servers[ModelId("eight")].nvlink = GBps(900);
        optionOf(project).fabric.transport = Transport::InfiniBand;
        Bundle& access = bundleOf(project, "access");
        for (int port = 0; port < 12; ++port)
            access.faulty.append({port / 3, 0});
        access.faultySpeed = 0.25;
        QNEAR(timingOf(project).busBandwidth.value, 193.0, 0.05);
        QVERIFY(findingOf(project, Rule::NicUnused));
    }

    void aNicThatIsSlowWithoutSayingSoHoldsAllBack() {
        Project project = rails(4);
        setOverride(project, "gpu[1]", "server.nic_speed_share", 0.25);
        QNEAR(transferTime(project), 4 * transferTime(rails(4)), 1e-6);
    }

    void aMissingCableCostsItsShareAndShows() {
        Project project = rails(4, 1);
        Bundle& access = bundleOf(project, "access");
        access.pattern = Pattern::List;
        for (int cable = 0; cable < 31; ++cable)
            access.pairs.append({cable / 8, 0});
        QNEAR(transferTime(project), 16 * 2 * 31.0 / 32 / 7 * at400G, 1e-6);
        QNEAR(timingOf(project).stragglerShare, 1.0 / 8, 0.03);
        QVERIFY(messageOf(findingOf(project, Rule::NicUnused).value_or(Finding())).contains("gpu[3]"));
        QVERIFY(!findingOf(rails(4), Rule::NicUnused));
    }

    void aSmallMtuOnThePathStopsTheJob() {
        Project project = clos(2, 4, 2);
        setOverride(project, "spine[1]", "mtu_bytes", 1500.0);
        QVERIFY(wordsFor(answer(project, Section::Jobs).jobs->jobs.first().obstacle).contains("the MTU of spine[1]"));
        const Finding finding = findingOf(project, Rule::MtuMismatch).value_or(Finding{.severity = Severity::Note});
        QCOMPARE(finding.severity, Severity::Error);
        QNEAR(transferTime(withChanges(project, 0, finding.changes)), 1.75 * at100G, 1e-9);
    }

    void nicsAgreeOnTheSmallerMtu() {
        Project project = clos(2, 4, 2);
        setOverride(project, "gpu[1]", "mtu_bytes", 1500.0);
        QNEAR(transferTime(project), 1.75 * (1106.0 / 1024) / 12.5, 1e-9);
    }

    void aDetourWithASmallMtuStopsTheJob() {
        Project project = switchLoop(3);
        jobOf(project).gpus = 2;
        setOverride(project, "sw[2]", "mtu_bytes", 1500.0);
        QVERIFY(timingOf(project).time.value > 0);
        QVERIFY(!answer(project, Section::Failure, {}, {"loop[0]"}).failure->cases.first().jobSurvives);
    }

    void eachSwitchAddsItsLatency() {
        Project project = clos(2, 1, 1);
        const Seconds usual = timingOf(project).latency;
        project.catalog.switches[ModelId("box")].latency = Microseconds(4);
        // Two steps, through three switches that each take 3 µs more.
        QNEAR((timingOf(project).latency - usual).value, 2 * 3 * 3e-6, 1e-6);
    }

    void infiniBandIsNotHashed() {
        Project project = clos(4, 8, 4);
        bundleOf(project, "up").links = 2;
        optionOf(project).fabric = {.transport = Transport::InfiniBand};
        const double lineRate = 2 * 31.0 / 32 * (4122.0 / 4096) / 12.5;
        optionOf(project).placement = Placement::Scattered;
        QNEAR(transferTime(project), lineRate, 1e-3);

        // Tables are free of collisions for a shift, in which each server sends to its like on the next leaf.
        optionOf(project).fabric.routing = InfiniBandRouting::FatTree;
        QStringList shift;
        for (int rank = 0; rank < 32; ++rank)
            shift.append(QString("gpu[%1]").arg(rank % 4 * 8 + rank / 4));
        jobOf(project).servers = shift.join(',');
        QNEAR(transferTime(project), lineRate, 1e-9);
        QCOMPARE(timingOf(project).noise, 0.0);
        jobOf(project).collective = Collective::AllToAll;
        QNEAR(transferTime(project), lineRate / 2 / allToAllShare, 1e-9);

        // They know nothing of the traffic, so the servers of a leaf can still want the same uplink.
        jobOf(project).collective = Collective::AllReduce;
        jobOf(project).servers.clear();
        QVERIFY(transferTime(project) > 1.5 * lineRate);
    }

    void expertGroupsStayInsideTheirRacks() {
        Project project = rails(8 * 18, 4);
        project.catalog.servers[ModelId("eight")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        project.catalog.switches[ModelId("box")].ports = 256;
        jobOf(project) = {.gpus = 512,
                          .model = choiceNamed<TrainedModel>("deepseek-v3"),
                          .sequence = 4096,
                          .batch = 4096,
                          .pipelineParallel = 4,
                          .expertParallel = 64};
        const Seconds step = timingOf(project).step;
        QStringList racks;
        for (int rack = 0; rack < 8; ++rack)
            racks.append(QString("gpu[%1-%2]").arg(18 * rack).arg(18 * rack + 15));
        jobOf(project).servers = racks.join(',');
        QCOMPARE(step, timingOf(project).step);
    }

    void aSlowPortCostsTheSameOnAnyRail() {
        for (const int rail : {0, 3, 7}) {
            Project project = rails(4);
            optionOf(project).bundles.remove(BundleId("up"));
            Project missing = project;
            bundleOf(project, "access").faulty = {{2, rail}};
            bundleOf(project, "access").faultySpeed = 0.25;
            QNEAR(transferTime(project), 16 * 2 * 31.0 / 32 / 7 * at400G, 1e-6);
            bundleOf(missing, "access").pattern = Pattern::List;
            for (int cable = 0; cable < 32; ++cable)
                if (cable != 16 + rail)
                    bundleOf(missing, "access").pairs.append({cable / 8, cable % 8});
            QNEAR(transferTime(missing), transferTime(project), 1e-9);
        }
    }

    void aRivalCountsForTheTimeThatItSends() {
        // Two jobs of 4 on leaves of 3 share the middle leaf's one uplink.
        Project project = clos(3, 3, 1);
        jobOf(project).gpus = 4;
        const double alone = transferTime(project);
        project.study.jobs.append(jobOf(project));
        Job& rival = project.study.jobs.last();
        rival.name = JobId("rival");
        rival.bytes = Bytes(1e6);
        rival.compute = Seconds(10);
        QNEAR(timingOf(project).time.value - timingOf(project).latency.value, alone, 1e-3);
        // At half of the link the rival sends for 2 × `alone`, and then computes as long. That leaves 3/4 in the mean.
        rival.bytes = Bytes(1e9);
        rival.compute = Seconds(2 * alone);
        QNEAR(transferTime(project, 1), 2 * alone, 0.01);
        QNEAR(transferTime(project), alone / 0.75, 0.01);
    }

    void aJobComputesNoFasterThanStorageFeedsIt() {
        Project project = clos(1, 8, 0);
        optionOf(project).groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 1, HallId("a")};
        bundleOf(project, "disks") = {GroupId("disks"), GroupId("leaf"), Pattern::Tor};
        jobOf(project).compute = Seconds(10);
        jobOf(project).storageRead = Gbps(50);
        QVERIFY(timingOf(project).step < Seconds(10.2) && !findingOf(project, Rule::Oversubscribed));
        jobOf(project).storageRead = Gbps(300);
        const JobTiming starved = timingOf(project);
        QNEAR((starved.step - starved.time).value, 30 * roceWire, 1e-6);
        QVERIFY(starved.lostTo.at(static_cast<std::size_t>(Cause::ThinCut)) > Seconds(20));
        QVERIFY(findingOf(project, Rule::Oversubscribed));
    }

    void aPipelineKeepsEachStageInOneHall() {
        const auto stepWith = [](int serversInEachHall) {
            Project project = railHalls(serversInEachHall);
            bundleOf(project, "wan").length = Metres(100'000);
            jobOf(project) = {.gpus = 80,
                              .model = choiceNamed<TrainedModel>("llama-3-70b"),
                              .batch = 200,
                              .tensorParallel = 8,
                              .pipelineParallel = 2};
            return timingOf(project).step.value;
        };
        QNEAR(stepWith(8), stepWith(5), 1e-6);
    }

    void aPipelineKeepsEachStageInOneRack() {
        Project project = rails(3 * 18, 4);
        project.catalog.servers[ModelId("eight")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        jobOf(project) = {.gpus = 192,
                          .model = choiceNamed<TrainedModel>("llama-3-70b"),
                          .batch = 256,
                          .tensorParallel = 8,
                          .pipelineParallel = 3};
        const Seconds step = timingOf(project).step;
        Project byHand = project;
        jobOf(byHand).servers = "gpu[0-15], gpu[18-33], gpu[36-51]";
        QCOMPARE(step, timingOf(byHand).step);
        // four stages of 48 need four racks, and there are three
        jobOf(project).pipelineParallel = 4;
        QVERIFY(timingOf(project).step > Seconds(0));
    }

    void aStageThatIsLargerThanARackTakesEqualParts() {
        Project project = rails(4 * 18, 4);
        project.catalog.servers[ModelId("eight")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        jobOf(project) = {.gpus = 256,
                          .model = choiceNamed<TrainedModel>("llama-3-70b"),
                          .batch = 256,
                          .tensorParallel = 8,
                          .pipelineParallel = 2};
        const Seconds step = timingOf(project).step;
        jobOf(project).servers = "gpu[0-15], gpu[18-33], gpu[36-51], gpu[54-69]";
        QCOMPARE(step, timingOf(project).step);
    }

    void jobsArePackedIntoHallsIfTheyFit() {
        Project project = railHalls(16);
        optionOf(project).bundles.remove(BundleId("wan"));
        project.study.jobs.clear();
        for (const int servers : {7, 6, 5, 5, 5, 4})
            project.study.jobs.append({.name = JobId(QString::number(project.study.jobs.size())), .gpus = 8 * servers});
        const QList<JobResult> jobs = answer(project, Section::Jobs).jobs->jobs;
        QVERIFY(std::ranges::all_of(jobs, [](const JobResult& it) { return it.timing.has_value(); }));
    }

    void aSecondJobTakesWholeRacksBeforeLeftovers() {
        Project project = rails(4 * 18, 4);
        project.catalog.servers[ModelId("eight")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        jobOf(project).gpus = 128;
        project.study.jobs.append(jobOf(project));
        project.study.jobs.last().name = JobId("second");
        QCOMPARE(timingOf(project, 1).time, timingOf(project).time);
    }

    void aJobKeepsToOneLeafOrPodThatHasRoom() {
        // With no spines, each leaf is an island of four.
        Project project = clos(2, 4, 0);
        jobOf(project).gpus = 3;
        project.study.jobs.append(jobOf(project));
        project.study.jobs.last().name = JobId("second");
        QVERIFY(answer(project, Section::Jobs).jobs->jobs.last().timing);

        Project pods = clos(4, 2, 2);
        bundleOf(pods, "up").blocks = 2;
        pods.study.jobs = project.study.jobs;
        QVERIFY(answer(pods, Section::Jobs).jobs->jobs.last().timing);
    }

    void hallsPartAJobBetweenItsExpertGroups() {
        const auto stepWith = [](int serversInEachHall) {
            Project project = railHalls(serversInEachHall);
            jobOf(project) = {.gpus = 64,
                              .model = choiceNamed<TrainedModel>("mixtral-8x7b"),
                              .batch = 64,
                              .tensorParallel = 2,
                              .expertParallel = 8};
            return timingOf(project).step.value;
        };
        QNEAR(stepWith(5), stepWith(4), 1e-3);
    }

    void aJobTakesEqualPartsOfItsRacks() {
        Project project = rails(3 * 18, 4);
        project.catalog.servers[ModelId("eight")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        jobOf(project).gpus = 76;
        const Seconds time = timingOf(project).time;
        jobOf(project).servers = "gpu[0-9], gpu[18-26]";
        QCOMPARE(time, timingOf(project).time);
    }

    void dualHomingIsTheSameHoweverItIsDrawn() {
        Project twice = rails(4);
        optionOf(twice).groups[GroupId("twin")] = optionOf(twice).groups[GroupId("leaf")];
        bundleOf(twice, "second") = {GroupId("gpu"), GroupId("twin"), Pattern::Rail};
        QNEAR(slowdownWithout(twice, {"leaf[0]"}), 2.0, 0.03);
        for (const int run : {1, 8}) { // cables in a row to one leaf
            Project listed = rails(2, 2);
            bundleOf(listed, "access").pattern = Pattern::List;
            for (int cable = 0; cable < 32; ++cable)
                bundleOf(listed, "access").pairs.append({cable / 16, cable / run % 2});
            QNEAR(slowdownWithout(listed, {"leaf[0]"}), 2.0, 0.03);
        }
    }

    void aJobKeepsToOneModelOfServer() {
        Project project = rails(4);
        jobOf(project).gpus = 32;
        const Seconds time = timingOf(project).time;
        project.catalog.servers[ModelId("new")] = builtInCatalog().servers[ModelId("dgx-b200")];
        project.catalog.servers[ModelId("new")].nics = 2;
        optionOf(project).groups[GroupId("few")] = {Role::Server, ModelId("new"), 2, HallId("a")};
        bundleOf(project, "few") = {GroupId("few"), GroupId("leaf"), Pattern::Rail};
        QCOMPARE(timingOf(project).time, time);
    }

    void withoutNvlinkAllTrafficSharesPcie() {
        for (const int gpus : {2, 8}) {
            Project project = rails(2);
            project.catalog.servers[ModelId("eight")] = {.gpus = gpus, .pcie = GBps(24), .nics = gpus};
            for (const Algorithm algorithm : {Algorithm::Ring, Algorithm::Tree}) {
                jobOf(project).algorithm = algorithm;
                QVERIFY(timingOf(project).busBandwidth < GBps(24));
            }
        }
    }

    void theSummingTreesOfAllJobsArePlannedTogether() {
        Project project = clos(4, 4, 4);
        optionOf(project).fabric = {.transport = Transport::InfiniBand};
        project.study.jobs.clear();
        for (int job = 0; job < 4; ++job)
            project.study.jobs.append(
                {.name = JobId(QString("job%1").arg(job)),
                 .algorithm = Algorithm::InNetwork,
                 .servers = QString("gpu[%1, %2, %3, %4]").arg(job).arg(job + 4).arg(job + 8).arg(job + 12)});
        const double together = transferTime(project, 3);
        project.study.jobs.resize(1);
        QNEAR(together, transferTime(project), 1e-6);
    }

    void aJobThatFitsARackOrAHallGetsOne() {
        Project project = railHalls(6);
        project.catalog.servers[ModelId("eight")].nvlinkDomain = 3;
        jobOf(project).gpus = 16;
        for (const char* name : {"second", "third", "fourth"}) {
            project.study.jobs.append(jobOf(project));
            project.study.jobs.last().name = JobId(name);
        }
        for (int job = 0; job < 4; ++job)
            QVERIFY2(!timingOf(project, job).bottlenecks.first().cable, qPrintable(QString::number(job)));
    }
};

FABRICAST_SUITE(SenderTest)
#include "core/present/findings/finding_words.h"
#include "sender_test.moc"
