#include "core/analysis/review/result.h"
#include "core/formats/project/files.h"
#include "core/present/results/fleets.h"
#include "core/present/results/reliability_words.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

const RuleCases goodputCases{
    {Rule::NoCheckpointPath, setting(Element::Reliability, "", "checkpoint_timing", QString("storage"))}};

} // namespace

class GoodputTest : public QObject {
    Q_OBJECT

    /// 16 servers, which together fail once in 100 hours, in a network and a hall that all but never do. They always
    /// have work, and enough spares.
    static Project cluster() {
        Project project = clos(2, 8, 2);
        project.study.reliability = {Hours(1600), Hours(1e12), Hours(1e12), Seconds(60), Seconds(600)};
        project.study.reliability.hallMtbf = Hours(1e12);
        project.study.reliability.spares = 100;
        project.study.reliability.simulatedYears = 0;
        project.study.economics.busyShare = 1;
        return project;
    }

    static GoodputResult yearOf(const Project& project) {
        return answer(project, Section::Goodput).goodput.value_or(GoodputResult());
    }

    static double lostTo(const GoodputResult& year, Loss cause) {
        return year.lostTo.at(static_cast<std::size_t>(cause)) / year.held;
    }

    static double stopsBy(const GoodputResult& year, Loss cause) {
        return year.stopsBy.at(static_cast<std::size_t>(cause));
    }

    static Project withEveryFault() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.switchMtbf = Hours(5000);
        rates.cableMtbf = Hours(50'000);
        rates.switchRepair = rates.cableRepair = Hours(3);
        rates.spares = 1;
        rates.serverRepair = Hours(48);
        rates.earlyRatio = 4;
        rates.burnIn = Hours(168);
        rates.opticsLife = Hours(20'000);
        rates.corruptionMtbf = Hours(20'000);
        rates.flapMtbf = Hours(100);
        rates.powerMtbf = Hours(4000);
        optionOf(project).groups[GroupId("leaf")].powerFeeds = "A";
        return project;
    }

private slots:
    void theSimulationAgreesWithTheClosedForm() {
        Project harsh = cluster();
        harsh.study.reliability.serverMtbf = Hours(32); // faults strike during restarts and checkpoints too
        Project noSpare = cluster();
        noSpare.study.reliability.spares = 0;
        Project sharing = cluster();
        sharing.study.jobs = {{.gpus = 8}, {.name = JobId("b"), .gpus = 4}, {.name = JobId("c"), .gpus = 4}};
        sharing.study.reliability.serverMtbf = Hours(400);
        sharing.study.reliability.spares = 1;
        for (Project project : {cluster(), harsh, noSpare, sharing, withEveryFault()}) {
            project.study.reliability.simulatedYears = 400;
            const GoodputResult year = yearOf(project);
            const SimulatedYears simulated = year.simulated.value_or(SimulatedYears());
            QCOMPARE(simulated.shares.size(), 400);
            // A year has about 90 faults, so the mean of 400 is good to 1 ÷ √36,000 = 0.5%, or a few times that where
            // rare long waits count.
            QNEAR(1 - simulated.mean, 1 - year.goodputShare, 0.03);
            QNEAR(simulated.interruptions, year.interruptions, 0.02);
            QVERIFY(simulated.unlucky < simulated.mean);
        }
    }

    void theSeedDoesNotChooseTheYears() {
        Project project = cluster();
        project.study.reliability.simulatedYears = 20;
        const auto shares = [&] { return yearOf(project).simulated.value_or(SimulatedYears()).shares; };
        const QList<double> first = shares();
        QVERIFY(first.first() < first.last());
        project.study.seed = 2;
        QCOMPARE(shares(), first);
    }

    void theCausesAddUpToWhatIsLost() {
        const GoodputResult year = yearOf(withEveryFault());
        QCOMPARE(year.held, GpuHours(16 * 8760));
        QNEAR(year.lost / year.held, 1 - year.goodputShare, 1e-9);
        for (const Loss cause : allLosses)
            QVERIFY2(lostTo(year, cause) > 0, qPrintable(lossKey(cause)));
    }

    void everyJobIsCounted() {
        Project project = cluster();
        jobOf(project).gpus = 12;
        project.study.jobs.append({.name = JobId("small")});
        const GoodputResult year = yearOf(project);
        QNEAR(year.jobs.last().mtbf.value, 1600.0 / 4, 1e-6);
        QNEAR(year.lost.value, 8760 * (12 * (1 - year.goodputShare) + 4 * (1 - year.jobs.last().goodputShare)), 1e-9);
    }

    void anIntervalOfOnesOwnSetsTheWorkAtRisk() {
        Project project = cluster();
        project.study.reliability.interval = Hours(10);
        const GoodputResult year = yearOf(project);
        QNEAR(year.checkpointInterval.value, std::sqrt(2 * 60 * 360'000.0), 1e-6);
        QNEAR(year.rpo.value, 16 * 10.0, 1e-9);
        QNEAR(1 - year.goodputShare, 60 / 36'000.0 + (5 + 1 / 6.0) / 100, 0.02); // to first order
        for (const GoodputPoint& point : year.byInterval)
            QVERIFY(point.share < year.bestShare + 1e-5);
    }

    void everySpareHelpsSomeJob() {
        Project project = cluster();
        project.study.jobs.clear();
        for (const char* name : {"a", "b", "c", "d"})
            project.study.jobs.append({.name = JobId(name), .gpus = 4});
        double before = 0;
        for (int spares = 0; spares <= 5; ++spares) {
            project.study.reliability.spares = spares;
            double goodput = 0;
            for (const JobGoodput& job : yearOf(project).jobs)
                goodput += job.goodputShare;
            QVERIFY(std::exchange(before, goodput) < goodput);
        }
    }

    void jobsShareTheirSpares() {
        Project project = cluster();
        project.study.jobs = {{.gpus = 8}, {.name = JobId("twin"), .gpus = 8}};
        project.study.reliability.serverRepair = Hours(100);
        project.study.reliability.spares = 1;
        // Each keeps half a server in repair. The states have the weights 1 (none in repair), 1 (the spare in use),
        // ½ ÷ 2 (either job waits) and ¼ × 2 ÷ 6 (both do). A job waits in ¼ + 1/12 of 2 + ½ + 1/12.
        const GoodputResult year = yearOf(project);
        QNEAR(lostTo(year, Loss::Spares), 4.0 / 31, 1e-6);
        QNEAR(year.jobs.first().goodputShare, year.jobs.last().goodputShare, 1e-9);
    }

    void aSpareTakesOverFromACableButNotFromALeaf() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.serverMtbf = Hours(1e12);
        rates.cableMtbf = Hours(1e6);
        rates.spares = 1;
        QNEAR(yearOf(project).rto.value, 600.0, 1e-3);
        rates.spares = 0;
        QNEAR(yearOf(project).rto.value, 600 + 3600.0, 1e-3);
        rates.spares = 1;
        std::swap(rates.cableMtbf, rates.switchMtbf);
        QNEAR(yearOf(project).rto.value, 600 + 4 * 3600.0, 1e-3);
    }

    void aFullRackWaitsForATrayToBeFitted() {
        Project project = cluster();
        ServerModel& tray = project.catalog.servers[ModelId("one")];
        tray.nvlink = GBps(900);
        tray.nvlinkDomain = 8;
        QNEAR(yearOf(project).rto.value, 600 + 3600.0, 1e-3);
        jobOf(project).servers = "gpu[0-6], gpu[8-14]";
        QNEAR(yearOf(project).rto.value, 600.0, 1e-3);
    }

    void aServerFailsInProportionToItsGpusUnlessTheRateIsTyped() {
        Project project = cluster();
        std::optional<Hours>& mtbf = project.study.reliability.serverMtbf;
        mtbf.reset();
        QNEAR(stopsBy(yearOf(project), Loss::Servers), 16 * 8760 / (8 * 6900.0), 0.01);
        QVERIFY(!consequenceOf(project, Rule::OldDefault).contains("fail once"));
        mtbf = Hours(6900);
        QNEAR(stopsBy(yearOf(project), Loss::Servers), 16 * 8760 / 6900.0, 0.02);
        const QList<Finding> findings = answer(project, Section::Checks).checks;
        QVERIFY(std::ranges::any_of(findings, [](const Finding& it) { return messageOf(it).contains("with 8 GPUs"); }));
    }

    void hallsAndNamedRisksFailByDefault() {
        Project project = railHalls();
        project.study.reliability.spares = 100;
        const auto stops = [&] { return stopsBy(yearOf(project), Loss::SharedRisks); };
        QNEAR(stops(), 2 / 5.0, 0.01); // each hall once in five years
        bundleOf(project, "wan").routes = "duct";
        optionOf(project).groups[GroupId("leaf-a")].sharedRisk = RiskId("chiller");
        QNEAR(stops(), 4 / 5.0, 0.01);
        jobOf(project).hall = HallId("b");
        QNEAR(stops(), 1 / 5.0, 0.01);
    }

    void aJobWaitsWhenTheSparesRunOut() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.serverRepair = Hours(50);
        rates.spares = 0;
        QNEAR(yearOf(project).rto.value, 600 + 50 * 3600.0, 1e-6);
        // Half a server is in repair for each hour of running. Erlang's B(2, 0.5) = 0.125 ÷ 1.625.
        rates.spares = 1;
        QNEAR(lostTo(yearOf(project), Loss::Spares), 1.0 / 13, 1e-6);
        // A server that is drawn and idle is a spare too: 15 servers keep 0.469 in repair.
        rates.spares = 0;
        jobOf(project).gpus = 15;
        const double load = 15 * 50 / 1600.0;
        QNEAR(lostTo(yearOf(project), Loss::Spares), load * load / 2 / (1 + load + load * load / 2), 1e-6);
    }

    void burnInTakesEarlyFailuresAndTime() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.earlyRatio = 5;
        rates.earlyDecay = Hours(500);
        QNEAR(stopsBy(yearOf(project), Loss::EarlyLife), 4 * 500 / 100.0, 1e-4); // the area under the excess
        rates.burnIn = Hours(100);
        rates.burnInStress = 5;
        QNEAR(stopsBy(yearOf(project), Loss::EarlyLife), 20 / std::exp(1), 1e-4);
        QNEAR(lostTo(yearOf(project), Loss::BurnIn), 100 / 8760.0, 1e-9);
        rates.age = Hours(8760);
        QCOMPARE(lostTo(yearOf(project), Loss::BurnIn), 0.0);
    }

    void opticsWearWithAge() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.opticsLife = Hours(10 * 8760);
        QNEAR(stopsBy(yearOf(project), Loss::Wear), 16 * 0.001, 1e-6); // the servers' cables, each (1 ÷ 10)³
        rates.age = Hours(4 * 8760);
        QNEAR(stopsBy(yearOf(project), Loss::Wear), 16 * (0.125 - 0.064), 1e-6);
    }

    void corruptionRollsBackToBeforeItBegan() {
        Project project = cluster();
        Reliability& rates = project.study.reliability;
        rates.interval = Hours(2);
        rates.corruptionMtbf = Hours(16 * 8760);
        rates.corruptionLatency = Hours(24);
        // Once a year: a day of void training, half an interval before it, and the restart.
        QNEAR(lostTo(yearOf(project), Loss::Corruption) * 8760, 24 + 1 + 1 / 6.0, 0.01);
    }

    void aFlapStallsAJobOrStopsIt() {
        Project project = cluster();
        bundleOf(project, "access").faulty = {{3, 0}};
        bundleOf(project, "access").faultyFlaps = 24;
        optionOf(project).fabric.adaptiveRetransmission = false;
        // Down for 5 s, so the second retry gets through, after 2 × 30 ÷ 7 s in each hour.
        const GoodputResult year = yearOf(project);
        QNEAR(lostTo(year, Loss::Flaps), year.goodputShare * 60 / 7 / 3600, 0.002);
        QCOMPARE(stopsBy(year, Loss::Flaps), 0.0);
        project.study.reliability.flap = Seconds(40);
        QNEAR(stopsBy(yearOf(project), Loss::Flaps), 8760.0, 1e-6);
    }

    void aSurvivedFailureSlowsTheJobUntilItsRepair() {
        Project project = cluster();
        jobOf(project).collective = Collective::AllToAll;
        optionOf(project).groups[GroupId("spine")].racks = "R[0]";
        project.study.reliability.rackMtbf = Hours(8760);
        project.study.reliability.rackRepair = Hours(20);
        const GoodputResult year = yearOf(project);
        QNEAR(lostTo(year, Loss::SharedRisks) * 8760, year.goodputShare * 20 / 2, 0.005); // at half speed
    }

    void checkpointsTakeTheStoragePathAsDrawn() {
        Project project = cluster();
        optionOf(project).groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 2, HallId("a")};
        bundleOf(project, "disks") = {GroupId("disks"), GroupId("leaf"), Pattern::Tor};
        Reliability& rates = project.study.reliability;
        rates.checkpointTiming = CheckpointTiming::Storage;
        QCOMPARE(yearOf(project).checkpointSize, Bytes(7e9)); // 1 GB of gradients is half a billion parameters
        rates.checkpointSize = Gigabytes(1000);
        const double twoNics = 1000 * roceWire / 25;
        QNEAR(yearOf(project).checkpoint.value, twoNics, 1e-3);
        QNEAR(yearOf(project).rto.value, 600 + twoNics, 1e-3);
        bundleOf(project, "disks").rate = Gbps(25);
        QNEAR(yearOf(project).checkpoint.value, 4 * twoNics, 1e-3);
        rates.diskRate = GBps(1);
        QNEAR(yearOf(project).checkpoint.value, 500.0, 1e-9);
    }

    /// Meta reported 419 unexpected interruptions in 54 days, 35 of them from a switch or a cable.
    void llamasInterruptionsLieAmongThoseOfOtherFleets() {
        Project project = loadProject(":/projects/three-tier-16k.json");
        project.study.trials = 1;
        jobOf(project) = {.bytes = Bytes(1e9), .algorithm = Algorithm::Ring};
        project.study.reliability = {.spares = 100, .switchRepair = Hours(0), .hallMtbf = Hours(1e12)};
        const GoodputResult year = yearOf(project);
        QCOMPARE(year.fatalCables, 16'384);
        QCOMPARE(year.fatalSwitches, 512);
        constexpr double hours = 54 * 24;
        QNEAR(hours / year.mtbf.value, 398.6, 0.001); // no check of the servers' rate, which comes from these 54 days
        // Daly: 1,185 s ÷ (M × exp(600 s ÷ M) × (exp(1,245 s ÷ M) − 1)), with M = 3.251 h.
        QNEAR(year.goodputShare, 0.857, 0.001);
        // By default it also waits 4 h for each of 512 leaves, 8 h for the hall, and now and then for a spare.
        project.study.reliability = {};
        const GoodputResult usual = yearOf(project);
        const double waits = 512 * 4 / 200'000.0 + 8 / 43'800.0;
        QNEAR(usual.goodputShare + lostTo(usual, Loss::Spares) * 0.857, 0.857 / (1 + waits), 0.001);

        const auto fleets = publishedFleets();
        const auto faults = [&](int parts, const std::optional<Hours>& mtbf) {
            return parts * hours / mtbf.value().value;
        };
        QNEAR(faults(year.servers, fleets[1].server), 719.0, 0.01); // RSC-1: 6.50 × 2.048 × 54
        QNEAR(faults(year.servers, fleets[2].server), 259.0, 0.01); // RSC-2: 2.34 × 2.048 × 54
        QNEAR(faults(year.fatalCables, fleets[3].cable) + faults(year.fatalSwitches, fleets[4].networkSwitch), 22.7,
              0.01);
    }
};

FABRICAST_SUITE(GoodputTest)
#include "goodput_test.moc"
