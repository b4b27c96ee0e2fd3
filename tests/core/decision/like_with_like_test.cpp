#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/metrics/same_work.h"
#include "core/decision/metrics/survival.h"
#include "core/decision/questions/break_even.h"
#include "core/decision/search/search.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/present/decision/answer_words.h"
#include "core/present/decision/search_output.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

/// No option wins by doing less than its rivals, and no figure hides what tells them apart.
class LikeWithLikeTest : public QObject {
    Q_OBJECT

    static Project withRival(const Project& first, const char* prefer) {
        Project project = withDerivedOption(first, 0, "rival");
        project.study.questions = {{.title = "?", .prefer = MetricId(prefer)}};
        return project;
    }

    static Metric figure(const Project& project, const char* id) {
        return findMetric(project.study, MetricId(id)).value_or(Metric());
    }

    /// The job takes every server, and the rival has half as many under the same switches.
    static Project withHalfTheServers(const char* prefer) {
        Project project = clos(2, 4, 2);
        jobOf(project).compute = Seconds(10);
        project.catalog.servers[ModelId("one")].price = Money(30'000);
        project.catalog.switches[ModelId("box")].price = Money(30'000);
        project = withRival(project, prefer);
        project.options[1].groups[GroupId("gpu")].count = 4;
        return checked(project);
    }

    /// Four servers run a job in hall a, and four stand idle in hall b.
    static Project withIdleHall() {
        Project project = railHalls();
        jobOf(project).gpus = 32;
        jobOf(project).servers = "gpu-a";
        return project;
    }

    static int idleSparesOf(const Project& project) { return answer(project, Section::Cost).cost->spares.first().idle; }

private slots:
    void aCircuitThatCannotCarryTheBurstRanksBelowOneThatCan() {
        Project project = clos(1, 2, 0);
        project.study.burst = {.demand = {Gbps(5)}};
        optionOf(project).circuits[CircuitId("c")] = {.rate = Gbps(10), .loss = 0, .monthly = Money(4000)};
        project = withRival(project, "cost.monthly");
        project.options[1].circuits[CircuitId("c")].rate = Gbps(1);
        project.options[1].circuits[CircuitId("c")].monthly = Money(1000);
        const Comparison outcome = compare(checked(project));
        QCOMPARE(standingOf(outcome.results[1]).grade, Grade::HasErrors);
        QCOMPARE(outcome.answers.first().recommended, 0);

        Project flawed = project;
        for (Option& option : flawed.options)
            option.fabric.watchdog = Milliseconds(0);
        QCOMPARE(compare(checked(flawed)).answers.first().recommended, 0);
        Project flooded = project;
        flooded.study.burst.demand = {Gbps(20)};
        QCOMPARE(compare(checked(flooded)).answers.first().recommended, 0);

        // The small one wins for as long as the burst fits it.
        const BreakEven sizes = breakEvenOf(project, outcome.results, 0).value_or(BreakEven());
        QVERIFY(sizes.ranges.size() > 1 && sizes.ranges[0].recommended == 1 && sizes.ranges[1].recommended == 0);
        QNEAR(sizes.ranges[1].from.value, outcome.results[1].burst.value_or(BurstResult()).usable.value, 1e-3);

        project.study.waivers = {{.rule = Rule::BurstUnserved, .reason = "It can wait."}};
        const Comparison waived = compare(checked(project));
        QCOMPARE(waived.answers.first().recommended, 1);
        QCOMPARE(breakEvenOf(project, waived.results, 0).value_or(BreakEven()).ranges.size(), 1);
    }

    void totalsRankForTheSameWork_data() {
        QTest::addColumn<QByteArray>("id");
        for (const char* id : {"total.cost", "total.paid"})
            QTest::newRow(id) << QByteArray(id);
    }

    void totalsRankForTheSameWork() {
        QFETCH(QByteArray, id);
        Project project = withHalfTheServers(id.constData());
        const Comparison outcome = compare(project);
        const Result& whole = outcome.results[0];
        const Result& half = outcome.results[1];
        const Metric total = figure(project, id.constData());
        QVERIFY(total.valueIn(half) < total.valueIn(whole));
        QCOMPARE(workRatioOf(half, whole), 0.5);
        QCOMPARE(outcome.answers.first().recommended, 0);
        const LostHours lost = half.total->lost.value_or(LostHours());
        const double share = 0.5 * (id == "total.cost" ? 1 - lost.all() / lost.wanted : 1);
        const QString scaled = total.format(half.total->paid().value / share);
        QVERIFY(reasonsOf(outcome.answers.first()).join(' ').contains("÷ " + percent(share) + " = " + scaled));
        QCOMPARE(bestMarks(total, {&whole, &half}), QList({false, false}));

        project.study.questions.first().weigh = {{MetricId("inventory.layer2_hosts"), 0.01}};
        QCOMPARE(answerQuestions(project, outcome.results).first().recommended, 0);
    }

    void theTotalRanksByWhatADeliveredHourCosts() {
        const Project project = withHalfTheServers("total.cost");
        const Metric total = figure(project, "total.cost");
        const auto paying = [&](double paid, double lostShare) {
            Result result = analyze(project, 0);
            result.total = TotalResult{.valuesByCost = true, .capital = Money(paid)};
            edited(result.total).terms.termMonths = 12;
            edited(result.total).terms.gpuHour = Money(1);
            edited(result.total).lost = LostHours{.wanted = GpuHours(100),
                                                  .stragglers = GpuHours(100 * lostShare),
                                                  .delivered = {{project.study.jobs.first().name, 1 - lostShare}}};
            edited(result.total).yearly.at(static_cast<std::size_t>(Outlay::Stragglers)) = Money(100 * lostShare);
            return result;
        };
        // The totals are 180 and 190, and all of the work would cost 300 and 250.
        Result thin = paying(120, 0.6);
        Result wide = paying(150, 0.4);
        QVERIFY(leads(total, wide, thin));
        QNEAR(rankedValuesOf(total, {&thin, &wide}).first().value_or(0), 300.0, 1e-12);
        edited(wide.total).yearly.at(static_cast<std::size_t>(Outlay::SiteLoss)) = Money(6);
        QNEAR(rankedValuesOf(total, {&thin, &wide}).last().value_or(0), 260.0, 1e-12);
        // An hour whose value is typed is worth that, and so is one of servers that have no price.
        edited(thin.total).valuesByCost = edited(wide.total).valuesByCost = false;
        QVERIFY(leads(total, thin, wide));
        QVERIFY(leads(total, paying(30, 0.1), paying(10, 0.4)));
    }

    void dyingOfAFailureDoesNotBeatSurvivingIt_data() {
        QTest::addColumn<QByteArray>("id");
        for (const char* id :
             {"failure.added_step_s", "failure.degraded_step_s", "failure.worst_slowdown", "failure.longest_stall_s"})
            QTest::newRow(id) << QByteArray(id);
    }

    void dyingOfAFailureDoesNotBeatSurvivingIt() {
        QFETCH(QByteArray, id);
        Project project = withRival(clos(2, 4, 2), id.constData());
        project.options[1].bundles[BundleId("access")].homing = 2;
        const Comparison outcome = compare(checked(project));
        QVERIFY(outcome.results[0].failure->fatalParts > 0 && outcome.results[1].failure->fatalParts == 0);
        QCOMPARE(outcome.answers.first().recommended, 1);

        Question& question = project.study.questions.first();
        const auto answered = [&] { return answerQuestions(project, outcome.results).first(); };
        question.weigh = {{MetricId("inventory.layer2_hosts"), 0.01}};
        QCOMPARE(answered().recommended, 1);
        QVERIFY(answered().candidates[0].score < answered().candidates[1].score);

        question = {.title = "?", .must = {{MetricId(id.constData()), 1e9, {}}}, .prefer = MetricId("cost.capital")};
        QCOMPARE(answered().recommended, 1);
        QVERIFY(whyNot(answered().candidates[0]).contains("leaves out the failures that stop a job"));
        question.options = {project.options[0].name};
        QCOMPARE(answered().recommended, 0);
    }

    void fewerPartsOfTheSameKindsSurviveNoMore() {
        QVERIFY(!survivesMore(analyze(clos(2, 2, 2), 0), analyze(clos(2, 4, 2), 0)));
        QVERIFY(survivesMore(analyze(clos(2, 4, 2), 0), analyze(clos(2, 4, 1), 0)));
    }

    void aModelsWorkFollowsItsGpusSpeedAndNotItsNetwork() {
        Project project = railHalls();
        jobOf(project) = {.model = choiceNamed<TrainedModel>("mixtral-8x7b"), .expertParallel = 8};
        const Result quick = answer(project, Section::Jobs);
        bundleOf(project, "wan").rate = Gbps(100);
        QCOMPARE(workRatioOf(answer(project, Section::Jobs), quick), 1.0);
        Result slow = quick;
        if (auto& timing = edited(slow.jobs).jobs.first().timing)
            timing->compute = timing->compute * 4;
        QCOMPARE(workRatioOf(slow, quick), 0.25);
    }

    void aJobOnMixedGpusKeepsThePaceOfTheSlowest() {
        Project project = railHalls();
        jobOf(project).compute = Seconds(1);
        const Result alike = answer(project, Section::Jobs);
        project.catalog.servers[ModelId("quick")] = project.catalog.servers[ModelId("eight")];
        project.catalog.servers[ModelId("quick")].tflops *= 2;
        optionOf(project).groups[GroupId("gpu-b")].model = ModelId("quick");
        QCOMPARE(workRatioOf(answer(project, Section::Jobs), alike), 1.0);
    }

    void eachJobsLossWeighsByItsOwnWork() {
        const auto with = [](double ofQuick, double ofSlow) {
            Result result;
            edited(result.jobs).jobs = {{.name = JobId("quick"), .gpus = 8, .timing = JobTiming(), .gpuTflops = 3000},
                                        {.name = JobId("slow"), .gpus = 8, .timing = JobTiming(), .gpuTflops = 1000}};
            result.computed.add(Section::Total);
            result.total = TotalResult{.valuesByCost = true, .capital = Money(1e6)};
            edited(result.total).lost = {.wanted = GpuHours(1),
                                         .delivered = {{JobId("quick"), ofQuick}, {JobId("slow"), ofSlow}}};
            return result;
        };
        const Result a = with(0.5, 1);
        const Result b = with(1, 0.5);
        const auto ranked = rankedValuesOf(figure(clos(1, 2, 0), "total.cost"), {&a, &b});
        QNEAR(ranked[0].value_or(0) / ranked[1].value_or(1), 3.5 / 2.5, 1e-9);
    }

    void circuitsAloneHaveATotalCost() {
        Project project = clos(1, 2, 0);
        optionOf(project).groups.clear();
        optionOf(project).bundles.clear();
        optionOf(project).circuits[CircuitId("c")] = {.monthly = Money(1000)};
        QCOMPARE(answer(project, Section::Total).total->total(), std::optional(Money(60'000)));
    }

    void infiniBandsTwinPortsShareAModule() {
        Project project = railHalls();
        project.study.economics.choosesOptics = true;
        optionOf(project).fabric.transport = Transport::InfiniBand;
        QMap<QString, QList<int>> modules;
        const CostResult cost = answer(project, Section::Cost).cost;
        for (const CostLine& line : cost.lines)
            if (line.goods == Goods::Optics)
                modules[line.address.name].append(line.count);
        QCOMPARE(modules["access-a"], (QList{32, 16}));
        QCOMPARE(modules["up-a"], QList{32});
    }

    void aStudyOfInferenceHasNoDefaultJob() {
        const auto jobsWith = [](const QByteArray& study) {
            return projectFromJson(R"({"fabricast": 1, "options": [{"name": "a"}], "study": )" + study + '}')
                .study.jobs.size();
        };
        QCOMPARE(jobsWith("{}"), 1);
        QCOMPARE(jobsWith(R"({"resilience": {"inference": {"peak_gpus": 8}}})"), 0);
    }

    void quickerGpusDoMoreInTheSameTime() {
        Project project = railHalls();
        jobOf(project).compute = Seconds(1);
        const Result slow = answer(project, Section::Jobs);
        project.catalog.servers[ModelId("eight")].tflops *= 2;
        QNEAR(workRatioOf(answer(project, Section::Jobs), slow), 2.0, 1e-9);
    }

    void aRailLeafStopsMoreJobsThanATopOfRackOne() {
        Project project = railHalls();
        project.study.jobs.clear();
        for (const char* name : {"a", "b", "c", "d"})
            project.study.jobs.append({.name = JobId(name), .gpus = 16});
        QCOMPARE(answer(project, Section::Failure).failure->worstStoppedGpus, 32);
        for (const char* bundle : {"access-a", "access-b"})
            bundleOf(project, bundle).pattern = Pattern::Tor;
        QCOMPARE(answer(project, Section::Failure).failure->worstStoppedGpus, 16);
    }

    void aBenchmarksWorkIsItsExchanges() {
        Project project = withRival(clos(2, 4, 4), "total.cost");
        jobOf(project).collective = Collective::AllToAll;
        project.options[1].groups[GroupId("spine")].count = 1;
        const Comparison outcome = compare(checked(project));
        QVERIFY(workRatioOf(outcome.results[1], outcome.results[0]) < 0.5);
    }

    void oneOptionMaySumInItsSwitches() {
        Project project = railHalls(8);
        jobOf(project) = {.hall = HallId("a"), .bytes = Bytes(8e9)};
        const JobTiming plain = timingOf(project);
        optionOf(project).fabric.sumsInSwitches = true;
        QCOMPARE(timingOf(project).algorithm, Method::InNetwork);
        QVERIFY(timingOf(project).time < plain.time);
        project.catalog.switches[ModelId("box")].reduction = false;
        const Finding lacking = findingOf(project, Rule::NotOffered).value_or(Finding());
        QVERIFY(!lacking.changes.isEmpty() && !findingOf(withChanges(project, 0, lacking.changes), Rule::NotOffered));
    }

    void theSearchTriesOneTierInASmallHall() {
        Project project = railHalls(8);
        project.catalog.switches[ModelId("box")].price = Money(50'000);
        project.study.search = {.gpus = 128, .halls = 1, .switches = {"box"}};
        project = checked(project);
        const Exploration found = explore(project, 0);
        const SizedFabric cheapest = found.front.first().blueprint.sized;
        QCOMPARE(cheapest.leaves, 2);
        QCOMPARE(cheapest.spines, 0);
        QVERIFY(toJson(project, 0, found).contains("\"tiers\": 1"));
    }

    void theWorkOfSeveralJobsAddsUp() {
        const auto with = [](const QList<double>& speeds) {
            Result result;
            for (const double speed : speeds) {
                JobTiming timing;
                timing.compute = Seconds(1 / speed);
                timing.training.emplace().steps = 1;
                edited(result.jobs).jobs.append({.gpus = 256, .timing = timing, .gpuTflops = 1000 * speed});
            }
            return result;
        };
        QNEAR(workRatioOf(with({2, 1, 1, 1}), with({1, 1, 1, 1})), 5.0 / 4, 1e-9);
        QNEAR(workRatioOf(with({2, 2}), with({2, 1})), 4.0 / 3, 1e-9);
        QNEAR(workRatioOf(with({2, 1}), with({1, 2})), 1.0, 1e-9);
    }

    void aWideLeadIsNoTieHoweverNoisy() {
        const Project project = clos(2, 4, 2);
        Result quick = answer(project, Section::Jobs);
        Result slow = quick;
        JobTiming timing = quick.jobs->jobs.first().timing.value_or(JobTiming());
        timing.time = timing.time * 1.2;
        timing.noise = 0.5;
        edited(slow.jobs).jobs.first().timing = timing;
        const Metric time = figure(project, qPrintable("jobs." + project.study.jobs.first().name.text + ".time_s"));
        QVERIFY(rankedNoiseBetween(time, quick, slow) < 0.03 * timing.time.value);
    }

    void theLeastCapitalStillWinsAndIsSaidToDoLess() {
        const Answer found = compare(withHalfTheServers("cost.capital")).answers.first();
        QCOMPARE(found.recommended, 1);
        QVERIFY(reasonsOf(found).join(' ').contains("rival does only 50% of the work"));
    }

    void aTieGoesToTheCheaperForTheSameWork() {
        const Answer found = compare(withHalfTheServers("cost.monthly")).answers.first();
        QCOMPARE(found.recommended, 0);
        QVERIFY(reasonsOf(found).join(' ').contains("costs less for the same work"));
    }

    void aSlowSmallJobDoesNotHideTheNetwork() {
        Project project = clos(3, 3, 2);
        project.study.jobs = {
            {.name = JobId("wide"), .gpus = 8, .collective = Collective::AllToAll, .bytes = Bytes(1e9)},
            {.name = JobId("slow"), .gpus = 1, .compute = Seconds(10)}};
        const Result result = analyze(checked(project), 0);
        const double wide = timingOf(project, 0).step.value;
        const double slow = timingOf(project, 1).step.value;
        const double added = wide * (result.failure->worstSlowdown.value_or(0) - 1) * 8 / 9;
        QVERIFY(added > 0.01 && wide + added < slow);
        const Merits merits = meritsOf(result, project.study.economics);
        QNEAR(merits.step.value, (8 * wide + slow) / 9, 1e-9);
        QNEAR(result.failure->addedStep.value_or(Seconds()).value, added, 1e-6);
        QNEAR(result.failure->degradedStep.value_or(Seconds()).value, merits.step.value + added, 1e-6);
        QNEAR(merits.degradedStep.value, merits.step.value + added, 1e-6);
    }

    void anInfiniBandPortHasOnlyItsShareOfTheBuffer() {
        // 64 MB for 64 ports, where 2 km at 400G need 988 kB and 2.1 km 1,037 kB.
        Project project = railHalls();
        optionOf(project).fabric.transport = Transport::InfiniBand;
        const auto severityAt = [&](double metres) {
            bundleOf(project, "wan").length = Metres(metres);
            return findingOf(project, Rule::CreditsShort).value_or(Finding{.severity = Severity::Note}).severity;
        };
        QCOMPARE(severityAt(2000), Severity::Note);
        QCOMPARE(severityAt(2100), Severity::Error);
        optionOf(project).fabric.credits = Kilobytes(1100);
        QCOMPARE(severityAt(2100), Severity::Note);
    }

    void theSearchOpensTheWindowsOfEveryDesign() {
        Project project = railHalls(2);
        project.study.trials = 4;
        project.study.search = {
            .switches = {"qm9700", "sn5400"}, .threeTiers = false, .mostOversubscription = 1, .mostLinksBetween = 1};
        project.study.search.distance = Metres(100'000);
        const Exploration found = explore(project, 0);
        QVERIFY(!found.front.isEmpty());
        for (const FoundDesign& design : found.front + found.beaten) {
            QCOMPARE(design.blueprint.sizing.transport, Transport::Roce);
            Project opened = withFoundDesign(project, design);
            opened.options.removeFirst();
            QVERIFY(!findingOf(opened, Rule::LongLink));
        }
    }

    void distantJobsShareNoSpares() {
        Project project = railHalls();
        jobOf(project).hall = HallId("a");
        project.study.jobs.append({.name = JobId("other"), .hall = HallId("b")});
        QCOMPARE(answer(project, Section::Cost).cost->spares.size(), 1);
        bundleOf(project, "wan").length = Metres(100'000);
        const QList<SparePool> pools = answer(project, Section::Cost).cost->spares;
        QCOMPARE(pools.size(), 2);
        QVERIFY(pools[0].servers.size() == 1 && pools[0].group != pools[1].group);
    }

    void inferenceCountsAsWork() {
        Result large;
        edited(large.jobs).jobs = {{.gpus = 300, .timing = JobTiming(), .gpuTflops = 989}};
        Result small = large;
        edited(small.jobs).jobs.first().gpus = 100;
        QNEAR(workRatioOf(small, large), 1.0 / 3, 1e-9);
        large.inference = small.inference = InferenceResult{.peakGpus = 700};
        QNEAR(workRatioOf(small, large), 0.8, 1e-9);
    }

    void anIdleServerIsASpareOnlyIfItCanJoinTheJob() {
        QCOMPARE(idleSparesOf(withIdleHall()), 4);
        Project far = withIdleHall();
        bundleOf(far, "wan").length = Metres(1e6);
        QCOMPARE(idleSparesOf(far), 0);
        Project cut = withIdleHall();
        optionOf(cut).bundles.remove(BundleId("wan"));
        QCOMPARE(idleSparesOf(cut), 0);
        Project pinned = withIdleHall();
        jobOf(pinned).servers.clear();
        jobOf(pinned).hall = HallId("a");
        QCOMPARE(idleSparesOf(pinned), 0);
        jobOf(pinned).gpus = 24;
        QCOMPARE(idleSparesOf(pinned), 1);
    }
};

FABRICAST_SUITE(LikeWithLikeTest)
#include "like_with_like_test.moc"
