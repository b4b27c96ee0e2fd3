#include "core/analysis/inventory/result.h"
#include "core/analysis/review/result.h"
#include "core/model/editing/structure.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/job_words.h"
#include "core/workload/training.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class TrainingTest : public QObject {
    Q_OBJECT

    /// Four eight-GPU servers on rails.
    static Project oneHall() {
        Project project = railHalls();
        jobOf(project).hall = HallId("a");
        return project;
    }

    static ServerModel& serverOf(Project& project) { return project.catalog.servers[ModelId("eight")]; }
    static double lostTo(const JobTiming& timing, Cause cause) {
        return timing.lostTo.at(static_cast<std::size_t>(cause)).value;
    }
    static QString obstacleIn(const Project& project, int job = 0) {
        return wordsFor(answer(project, Section::Jobs).jobs->jobs.at(job).obstacle);
    }

    /// 10 billion parameters in 20 layers of width 1,000, and 8 sequences of 1,000 tokens.
    static Project training(int tensor, int pipeline) {
        Project project = oneHall();
        jobOf(project) = {.hall = HallId("a"),
                          .algorithm = Algorithm::Ring,
                          .model = TrainedModel::Custom,
                          .parameters = 10,
                          .layers = 20,
                          .hidden = 1000,
                          .sequence = 1000,
                          .batch = 8,
                          .tokens = 8,
                          .tensorParallel = tensor,
                          .pipelineParallel = pipeline};
        serverOf(project).tflops = 1000;
        return project;
    }

private slots:
    void aStepFollowsFromTheModel() {
        const JobTiming timing = timingOf(training(8, 2));
        const TrainingFigures figures = timing.training.value_or(TrainingFigures());
        QCOMPARE(figures.dataParallel, 2);
        QCOMPARE(figures.microBatches, 4);
        const double flops = 8000 * (6e10 + 12.0 * 20 * 1000 * 1000);
        const double compute = flops / (32 * 1e15 * 0.5);
        QNEAR(timing.compute.value, compute * 1.25, 1e-12); // one stage's wait in four micro-batches
        QCOMPARE(figures.exchanges.size(), 3);
        QCOMPARE(figures.exchanges[0].size, Bytes(2e10 / 16));
        QCOMPARE(figures.exchanges[1].size, Bytes(2e6));
        QCOMPARE(figures.exchanges[1].repeats, 4.0 * 4 * 10);
        QCOMPARE(figures.exchanges[2].size, Bytes(2e6 / 8));
        // Two replicas swap all of a GPU's gradients, through that GPU's own NIC.
        QNEAR(transferTime(training(8, 2)), 1.25 * roceWire / 50, 1e-9);
        QNEAR(timing.step.value,
              (compute + (figures.exchanges[1].time + figures.exchanges[2].time).value) * 1.25 + timing.time.value,
              1e-12);
        QNEAR(timing.exposed.value, timing.step.value - compute * 1.25, 1e-9);
        QNEAR(figures.utilisation, flops / 32e15 / timing.step.value, 1e-12);
        QNEAR(figures.days, 1e6 * timing.step.value / 86'400, 1e-12);
    }

    void theLoadCoversEveryCollective() {
        Project project = training(8, 2); // each stage fills a hall, so only activations cross between them
        jobOf(project).hall = {};
        QCOMPARE(std::ranges::max(answer(project, Section::Jobs).jobs->load[BundleId("wan")]), 1.0F);
    }

    void expertsAreSharedOutAndTokensGoToThem() {
        Project project = training(8, 1);
        Job& job = jobOf(project);
        job.experts = 8;
        job.expertsPerToken = 2;
        job.activeParameters = 4; // so 8 billion are in experts, of which a token uses a quarter
        job.expertParallel = 4;
        const auto exchanges = timingOf(project).training.value_or(TrainingFigures()).exchanges;
        QCOMPARE(exchanges.at(0).size, Bytes(2 * 2e9 / 8)); // the dense part: no two GPUs hold the same experts
        QCOMPARE(exchanges.at(2).purpose, ExchangeKind::Expert);
        QCOMPARE(exchanges.at(2).size, Bytes(2e6 * 2 / 8));
    }

    // Each GPU of a server holds another of Mixtral's eight experts, so each NIC carries one expert's gradients.
    void expertGradientsAreSummedAmongTheirOwnCopies() {
        Project project = railHalls(8);
        jobOf(project) = {.hall = HallId("a"),
                          .algorithm = Algorithm::Ring,
                          .model = choiceNamed<TrainedModel>("mixtral-8x7b"),
                          .batch = 64,
                          .tensorParallel = 1,
                          .expertParallel = 8};
        const double expert = 2 * (46.7 - 12.9) * 1e9 * 8 / 6 / 8;
        QNEAR(transferTime(project), 2 * 7.0 / 8 * expert * roceWire / 50e9, 1e-3);
        const JobTiming timing = timingOf(project);
        const Exchanged dense = timing.training.value_or(TrainingFigures()).exchanges.at(1);
        QNEAR(dense.size.value, 2 * 46.7e9 - 8 * expert, 1e-9);
        jobOf(project).overlap = 1;
        QNEAR((timing.step - timingOf(project).step).value, (timing.time + dense.time).value, 1e-6);
    }

    void parallelismThatDoesNotDivideIsExplained() {
        QVERIFY(obstacleIn(training(8, 3)).contains("no multiple of tensor × pipeline = 24"));
        QVERIFY(obstacleIn(training(1, 1)).contains("a batch of only 8"));
    }

    void nvlinkSwitchesBeatARingInOneServer() {
        Project project = oneHall();
        jobOf(project) = {.gpus = 8};
        QCOMPARE(timingOf(project).algorithm, Method::NvlinkTree);
        serverOf(project).nvlinkReduction = NvlinkReduction::Off;
        QCOMPARE(timingOf(project).algorithm, Method::Ring);
    }

    void aRackSizedDomainNeedsNoNetwork() {
        Project project = oneHall();
        serverOf(project).nvlinkDomain = 4;
        optionOf(project).bundles.remove(BundleId("access-a"));
        QNEAR(transferTime(project), 2 * 31.0 / 32 / 360, 1e-9);
        project = oneHall();
        serverOf(project).nvlinkDomain = 2;
        bundleOf(project, "access-a").rate = Gbps(100);
        QNEAR(transferTime(project), 2 * 31.0 / 32 / 16 * roceWire / 12.5, 1e-9); // 16 rings between two domains
    }

    void eachFaultInAServerSetsThePace() {
        const double perNic = 2 * 31.0 / 32 / 8;
        Project project = oneHall();
        serverOf(project).pcie.reset();
        QNEAR(transferTime(project), perNic / 48, 1e-9);
        QCOMPARE(lostTo(timingOf(project), Cause::SlowNic), 0.0);
        for (const auto& [key, value, rate] : {std::tuple("server.gpudirect", Value(false), 24.0),
                                               {"server.misplaced_nics", 2.0, 11.0},
                                               {"server.nic_speed_share", 0.25, 12.5 / roceWire}}) {
            Project faulty = project;
            setOverride(faulty, "gpu-a[2]", key, value);
            QNEAR(transferTime(faulty), perNic / rate, 1e-9);
            QNEAR(lostTo(timingOf(faulty), Cause::SlowNic), (timingOf(faulty).time - timingOf(project).time).value,
                  1e-4);
            QCOMPARE(linkName(timingOf(faulty).bottlenecks.first()), "gpu-a[2]>NIC");
        }
    }

    void oneSlowGpuHoldsUpItsOwnJobOnly() {
        Project project = oneHall();
        jobOf(project).compute = Seconds(1);
        setOverride(project, "gpu-b[0]", "server.gpu_speed_share", 0.5);
        QCOMPARE(lostTo(timingOf(project), Cause::SlowGpu), 0.0);
        setOverride(project, "gpu-a[3]", "server.gpu_speed_share", 0.8);
        QNEAR(lostTo(timingOf(project), Cause::SlowGpu), 0.25, 1e-9);
    }

    void theFullestStageSetsThePace() {
        const auto working = [](int stages) {
            const JobTiming timing = timingOf(training(4, stages));
            return (timing.compute - timing.training.value().bubble) / timing.training.value().microBatches;
        };
        QNEAR(working(8) / working(4), 3.0 / 5, 1e-12); // of 20 layers
    }

    void tensorParallelismOffNvlinkIsChargedItsOwnTime() {
        const Project project = training(16, 1);
        const Exchanged tensor = timingOf(project).training.value().exchanges.last();
        QCOMPARE(tensor.purpose, ExchangeKind::Tensor);
        QVERIFY(consequenceOf(project, Rule::NvlinkUnused).contains(toText(tensor.time)));
    }

    void oneReplicaExchangesNoGradients() {
        const Project project = training(8, 4);
        const Result result = answer(project, Section::Jobs);
        QCOMPARE(timingOf(project).algorithmBandwidth, GBps(0));
        QVERIFY(explain(findMetric(project.study, MetricId("jobs.train.algbw_gbs")).value(), result)
                    .join(' ')
                    .contains("no gradients"));
    }

    void theExplanationOfAStepAddsUp() {
        Project project = training(8, 2);
        jobOf(project).overlap = 0.1;
        setOverride(project, "gpu-a[0]", "server.gpu_speed_share", 0.5);
        const JobTiming timing = timingOf(project);
        const QList<Exchanged> exchanges = timing.training.value().exchanges;
        const QString text =
            explain(findMetric(project.study, MetricId("jobs.train.step_s")).value(), answer(project, Section::Jobs))
                .join(' ');
        for (const QString& part : {"stretches that to " + toText(timing.compute * 2),
                                    "too, by " + toText((exchanges[1].time + exchanges[2].time) / 4),
                                    toText(timing.time * 0.1) + " is hidden"})
            QVERIFY2(text.contains(part), qPrintable(text));
    }

    void aListedGroupMayHaveACommaInItsName() {
        Project project = clos(2, 4, 1);
        jobOf(project).servers = "gpu[0-1, 7], gpu[3]";
        project = renamed(project, 0, {Element::Group, "gpu"}, "pod 1, east");
        QCOMPARE(answer(project, Section::Jobs).jobs->jobs.first().gpus, 4);
        jobOf(project).gpus = 5;
        QVERIFY(obstacleIn(project).contains("that it lists have 4"));
    }

    void aGpuHoldsItsPartOfTheModelAndAShareOfTheOptimiser() {
        Job job{.model = choiceNamed<TrainedModel>("llama-3-70b")};
        QNEAR(modelStateOf(job, 1).value, 70.6e9 * 16, 1e-12);
        job.tensorParallel = 8;
        job.pipelineParallel = 2;
        QNEAR(modelStateOf(job, 64).value, 70.6e9 * (4.0 / 16 + 12.0 / 64), 1e-12);
    }

    void aJobPlacedByHandGoesFirstAndInItsOwnOrder() {
        Project project = clos(2, 4, 1);
        project.study.jobs.append({.name = JobId("second"),
                                   .bytes = Bytes(1e9),
                                   .algorithm = Algorithm::Ring,
                                   .servers = "gpu[0], gpu [4]; gpu[1-1], gpu[5]"});
        jobOf(project).gpus = 2;
        QNEAR(transferTime(project, 1), 2 * 1.5 * roceWire / 12.5, 1e-9); // it crosses the one spine twice each way
        project.study.jobs[1].servers = "gpu[0, 4,1-1; 5]";
        QNEAR(transferTime(project, 1), 2 * 1.5 * roceWire / 12.5, 1e-9);
        for (const char* wrong : {"gpu[0,]", "gpu[]", "gpu[0, 8]", "gpu[3-1]", "gpu[0"}) {
            project.study.jobs[1].servers = wrong;
            QVERIFY2(obstacleIn(project, 1).contains(wrong), wrong);
        }
        project.study.jobs[1].servers = "gpu[0-8]";
        QVERIFY(obstacleIn(project, 1).contains("\"gpu[0-8]\""));
        project.study.jobs[1].servers = "gpu[0-2], gpu[2]";
        QVERIFY(obstacleIn(project, 1).contains("already taken"));
    }

    void storageTakesItsShareOfTheUplink() {
        Project project = clos(2, 2, 1);
        jobOf(project).storageRead = Gbps(40);
        QVERIFY(std::ranges::count(answer(project, Section::Checks).checks, Rule::Unwired, &Finding::rule) == 1);
        optionOf(project).groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 1, HallId("a")};
        bundleOf(project, "disks") = {GroupId("disks"), GroupId("spine"), Pattern::Tor};
        // Half of the 40G goes down to each leaf, beside the ring.
        QNEAR(transferTime(project), 1.5 * roceWire / (12.5 - 2.5 * roceWire), 1e-9);
        QVERIFY(lostTo(timingOf(project), Cause::OtherJobs) > 0);
    }

    void aggregatedCablesAllForwardButAreHashed() {
        Project project = clos(2, 4, 1);
        Bundle& up = bundleOf(project, "up");
        up.links = 4;
        up.overlay = Overlay::Vlan;
        QCOMPARE(answer(project, Section::Inventory).inventory->oversubscription, 4.0);
        up.aggregated = true;
        QCOMPARE(answer(project, Section::Inventory).inventory->oversubscription, 1.0);
        jobOf(project).collective = Collective::AllToAll;
        QVERIFY(lostTo(timingOf(project), Cause::Collisions) > 0);
    }

    void calibrationScalesEachPartAndIsMarked() {
        Project project = oneHall();
        const Seconds onAll = timingOf(project).time;
        jobOf(project).transferRatio = 2;
        jobOf(project).latencyRatio = 2;
        QNEAR(timingOf(project).time.value, 2 * onAll.value, 1e-9);

        project = oneHall();
        jobOf(project).gpus = 16; // so few that no step overlaps the transfer
        const JobTiming plain = timingOf(project);
        jobOf(project).transferRatio = 2;
        jobOf(project).latencyRatio = 3;
        QNEAR(timingOf(project).time.value, 2 * plain.time.value + plain.latency.value, 1e-12);
        QVERIFY(timingOf(project).calibrated && !plain.calibrated);
    }
};

FABRICAST_SUITE(TrainingTest)
#include "training_test.moc"
