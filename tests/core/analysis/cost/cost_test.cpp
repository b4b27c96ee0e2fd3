#include "core/analysis/goodput/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/decision/questions/payback.h"
#include "core/formats/project/project_json.h"
#include "core/model/editing/describe.h"
#include "core/model/editing/validate.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/output.h"
#include "core/present/results/cost_words.h"
#include "tests/core/designs/money_designs.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fabricast;
using namespace fabricast::test;

const RuleCases costCases{
    {Rule::NoExchangeRate, setting(Element::Economics, "", "currency", QString("EUR"))},
    {Rule::OldDefault, setting(Element::Bundle, "wan", "cable_price", 0.0)}, // the design does not choose optics
    {Rule::OldDefault, setting(Element::Reliability, "", "repair.switch_h", 0.0)},
    {Rule::OldDefault, setting(Element::Reliability, "", "repair.cable_h", 0.0)},
    {Rule::OldDefault, setting(Element::Burst, "", "bursts_per_month", 0.0), [] {
         Project project = soundDesign();
         project.study.burst.demand = {Gbps(1)};
         optionOf(project).circuits[CircuitId("isp")] = {.hall = HallId("a")};
         return project;
     }}};

class CostTest : public QObject {
    Q_OBJECT

    static CostLine lineOf(const Project& project, const char* name, Goods goods) {
        const Result result = answer(project, Section::Cost);
        for (const CostLine& line : result.cost->lines)
            if (line.address.name == name && line.goods == goods)
                return line;
        return {};
    }

    /// The job spans both leaves over one 10G uplink each. The second option pays `price` for 100G ones.
    static Project thinAndFixed(double price) {
        Project project = pricedSite();
        jobOf(project).gpus = 8;
        Option fixed = optionOf(project);
        fixed.name = OptionId("fixed");
        fixed.oneOffCost = Money(price);
        bundleOf(project, "up").rate = Gbps(10);
        project.options.append(fixed);
        return project;
    }

    /// DGX H100s on one switch, with every default of the money. The job has 1 s of compute in a step.
    static Project dgxCluster(int drawn, int held) {
        Project project = clos(1, drawn, 0);
        project.catalog.switches[ModelId("box")].ports = 1024;
        optionOf(project).groups[GroupId("gpu")].model = ModelId("dgx-h100");
        bundleOf(project, "access").rate = Gbps(400);
        jobOf(project).gpus = 8 * held;
        jobOf(project).compute = Seconds(1);
        return withUsedModels(project);
    }

    static Payback paybackIn(const Project& project) { return paybackOf(compare(project).results, 1, 0); }

private slots:
    void choosesTheCheapestOpticsThatFit_data() {
        QTest::addColumn<double>("gbps");
        QTest::addColumn<double>("metres");
        QTest::addColumn<double>("each");
        QTest::addColumn<double>("fibre");
        QTest::newRow("copper needs no fibre") << 400.0 << 3.0 << 150.0 << 0.0;
        QTest::newRow("SR8 to 100 m") << 400.0 << 100.0 << 600.0 << 100.0;
        QTest::newRow("DR4 just past it") << 400.0 << 101.0 << 900.0 << 101.0;
        QTest::newRow("FR4 between halls") << 400.0 << 1'800.0 << 1'300.0 << 1'800.0;
        QTest::newRow("a slower one is cheaper") << 100.0 << 20.0 << 150.0 << 20.0;
        QTest::newRow("amplified over 100 km") << 400.0 << 100'000.0 << 10'000.0 << 100'000.0;
        QTest::newRow("three spans of 480 km") << 400.0 << 1e6 << 3 * 20'000.0 << 1e6;
        QTest::newRow("two modules abreast") << 1'600.0 << 20.0 << 2 * 1'200.0 << 2 * 20.0;
    }

    void choosesTheCheapestOpticsThatFit() {
        QFETCH(double, gbps);
        QFETCH(double, metres);
        QFETCH(double, each);
        QFETCH(double, fibre);
        Project project = pricedSite();
        project.study.economics.choosesOptics = true;
        project.catalog.switches[ModelId("box")].portRate = Gbps(gbps);
        bundleOf(project, "up") = {GroupId("leaf"), GroupId("spine"), Pattern::Mesh, Gbps(gbps), Metres(metres)};
        // Two cables, so four ends, and fibre at $1 a metre.
        const CostLine optics = lineOf(project, "up", Goods::Optics);
        QCOMPARE(optics.capital.value, 4 * each);
        QVERIFY(optics.chosen && optics.estimated);
        QCOMPARE(lineOf(project, "up", Goods::Cables).capital.value, 2 * fibre);
        QVERIFY(!findingOf(project, Rule::Unpriced));
        // A cable with a price of its own has its optics in it.
        QCOMPARE(lineOf(project, "access", Goods::Optics).count, 0);
    }

    void aFasterOrLongerCableIsNeverCheaper() {
        Project project = pricedSite();
        project.study.economics.choosesOptics = true;
        project.catalog.switches[ModelId("box")].portRate = Gbps(800);
        QMap<double, double> slower;
        for (const double gbps : {25, 100, 200, 400, 800}) {
            double shorter = 0;
            for (const double metres : {2.0, 3.0, 30.0, 100.0, 500.0, 2e3, 1e4, 4e4, 1e5, 4e5, 3e6}) {
                bundleOf(project, "up") = {GroupId("leaf"), GroupId("spine"), Pattern::Mesh, Gbps(gbps),
                                           Metres(metres)};
                const CostResult cost = answer(project, Section::Cost).cost;
                double price = 0;
                for (const CostLine& line : cost.lines)
                    price += line.address.name == "up" && line.goods == Goods::Optics ? line.capital.value : 0;
                QVERIFY(price > 0 && price >= std::exchange(shorter, price));
                QVERIFY(price >= std::exchange(slower[metres], price));
            }
        }
    }

    void cablesArePricedUnlessAStoredProjectSaysNot() {
        Project project = projectFromJson(R"({"fabricast": 1, "options": [{
            "groups": {"gpu": {"role": "server", "model": "dgx-h100"}, "leaf": {"role": "leaf", "model": "sn5400"}},
            "bundles": {"access": {"from": "gpu", "to": "leaf", "pattern": "tor"}}}]})");
        // 8 cables of 20 m, with an SR8 at each end.
        QCOMPARE(answer(project, Section::Cost).cost->capital, Money(350'000 + 8 * (20 + 2 * 600)));
        optionOf(project).fabric.transport = Transport::InfiniBand; // NVIDIA's SR4, and twins at the switch
        QCOMPARE(answer(project, Section::Cost).cost->capital, Money(350'000 + 8 * (20 + 800) + 4 * 1'200));
        project.study.economics.choosesOptics = false;
        QCOMPARE(answer(project, Section::Cost).cost->capital, Money(350'000));
        QCOMPARE(consequenceOf(project, Rule::OldDefault), "The capital cost is about $11,360 too low.");
    }

    void anOptionThatWinsForWantOfAPriceSaysSo() {
        Project project = pricedSite();
        project.catalog.switches[ModelId("unquoted")] = {};
        Option other = optionOf(project);
        other.name = OptionId("other");
        other.groups[GroupId("spine")].model = ModelId("unquoted");
        project.options.append(other);
        project.study.questions = {{.title = "Which?", .prefer = MetricId("cost.network_capital")}};
        const auto reasons = [&] { return reasonsOf(compare(project).answers.first()).join(' '); };
        QVERIFY2(reasons().contains("The cost of other leaves out spine"), qPrintable(reasons()));
        project.catalog.switches[ModelId("unquoted")].price = Money(1);
        QVERIFY(!reasons().contains("leaves out"));
    }

    void namedOpticsNeedFibreToo() {
        Project project = pricedSite();
        project.study.economics.choosesOptics = true;
        project.catalog.optics[ModelId("own")] = {.price = Money(7)};
        bundleOf(project, "up").optics = ModelId("own");
        QCOMPARE(lineOf(project, "up", Goods::Cables).capital, Money(2 * 100));
        bundleOf(project, "up").cablePrice = Money(0);
        QCOMPARE(lineOf(project, "up", Goods::Cables).capital, Money(2 * 20));
    }

    void sparesAreBoughtWhileTheyPay_data() {
        QTest::addColumn<int>("drawn");
        QTest::addColumn<int>("held");
        QTest::addColumn<int>("bought");
        // A spare costs as much as a server's work is worth, so it must end the waiting of more than one server. With
        // a = servers × 24 h ÷ 6,900 h, a job with s spares waits for Erlang's B(s + 1, a) of the time.
        QTest::newRow("8 × 2.7% is less than one") << 8 << 8 << 0;
        QTest::newRow("32 × (10.0% − 0.55%), and then 32 × 0.53%") << 32 << 32 << 1;
        QTest::newRow("64 × (1.99% − 0.15%), and then 64 × 0.14%") << 64 << 64 << 2;
        QTest::newRow("an idle server is a spare") << 65 << 64 << 1;
        QTest::newRow("and enough of them end the buying") << 70 << 64 << 0;
    }

    void sparesAreBoughtWhileTheyPay() {
        QFETCH(int, drawn);
        QFETCH(int, held);
        QFETCH(int, bought);
        const Project project = dgxCluster(drawn, held);
        const CostLine spares = lineOf(project, "gpu", Goods::Spares);
        QCOMPARE(spares.count, bought);
        QCOMPARE(spares.capital, Money(bought * 300'000));
        QCOMPARE(spares.watts, Watts(bought * 10'200));
    }

    void noOtherNumberOfSparesCostsLessInAll() {
        Project project = dgxCluster(64, 64);
        const Result sized = answer(project, Section::Total);
        for (int spares = 0; spares <= 4; ++spares) {
            project.study.reliability.spares = spares;
            QCOMPARE(lineOf(project, "gpu", Goods::Spares).capital, Money(spares * 300'000));
            const Money total = answer(project, Section::Total).total->total().value();
            QVERIFY(spares == 2 ? total == sized.total->total() : total > sized.total->total());
        }
    }

    void aSpareIsOfTheModelThatFails() {
        Project project = dgxCluster(64, 64);
        optionOf(project).groups[GroupId("other")] = {Role::Server, ModelId("one"), 10, HallId("a")};
        jobOf(project).servers = "gpu";
        QCOMPARE(lineOf(project, "gpu", Goods::Spares).count, 2);
        // Nor are the servers that inference needs idle.
        project = dgxCluster(70, 64);
        project.study.resilience.peakGpus = 5 * 8;
        QCOMPARE(lineOf(project, "gpu", Goods::Spares).count, 1);
    }

    void aSpareIsWorthTheWholeJobThatWaits() {
        // With no spare, 16 servers stop their job for 16 × 24 h ÷ 6,900 h = 5.6% of its time. A spare ends nearly all
        // of that: the work of 0.8 servers in a job of 16, which does not pay for it, and of 1.6 in a job of 32.
        Project project = dgxCluster(16, 16);
        QCOMPARE(answer(project, Section::Cost).cost->spares.first().bought, 0);
        Option& option = optionOf(project);
        project.catalog.servers[ModelId("twin")] = project.catalog.servers[ModelId("dgx-h100")];
        option.groups.insert(GroupId("twin"), option.groups.value(GroupId("gpu")))->model = ModelId("twin");
        option.bundles.insert(BundleId("twin"), option.bundles.value(BundleId("access")))->from = GroupId("twin");
        jobOf(project).gpus = 8 * 32;
        QCOMPARE(lineOf(project, "gpu", Goods::Spares).count, 1);
        QCOMPARE(lineOf(project, "twin", Goods::Spares).count, 1);
    }

    void traysComeInTheirOwnRacks() {
        Project project = dgxCluster(36, 36);
        project.catalog.servers[ModelId("dgx-h100")] = builtInCatalog().servers[ModelId("gb200-nvl72-tray")];
        project.catalog.switches[ModelId("box")].rackUnits = 1;
        jobOf(project).gpus.reset();
        const CostResult cost = answer(project, Section::Cost).cost;
        QCOMPARE(cost.halls.first().racks, 2 + 1); // not 241 kW ÷ 45 kW
        QCOMPARE(lineOf(project, "gpu", Goods::Spares).watts, Watts(0));
    }

    void anHourIsWorthWhatItCostsToOwnOrToRent() {
        Project project = dgxCluster(8, 8);
        const auto value = [&] { return answer(project, Section::Total).total->terms.gpuHour.value().value; };
        // The price, five years of support and of electricity, over 8 GPUs × 5 × 8,760 h × 80%.
        QNEAR(value(), (300'000 * 1.4 + 10.2 * 0.7 * 1.3 * 8760 * 5 * 0.12) / 280'320, 1e-12);
        project.study.economics.termMonths = 12;
        QNEAR(value(), 2.5, 1e-12);
        project.catalog.servers[ModelId("dgx-h100")].price = Money(150'000);
        QNEAR(value(), 1.25, 1e-12);
    }

    void noMoreIsLostThanIsPaid() {
        Project project = dgxCluster(8, 8);
        bundleOf(project, "access").rate = Gbps(1);
        jobOf(project).compute = Seconds(1e-6);
        const TotalResult total = answer(project, Section::Total).total;
        QVERIFY(total.lost.value().all() > total.lost.value().wanted * 0.999);
        QVERIFY(total.lostValue().value() < total.paid());
    }

    void aBenchmarkIsNotBilledForItsNetwork() {
        Project project = thinAndFixed(0);
        jobOf(project).compute = Seconds(0);
        const Result result = analyze(project, 0);
        const LostHours lost = result.total->lost.value();
        QVERIFY(result.jobs->jobs.first().timing.value().stragglerShare > 0.5);
        QCOMPARE(lost.stragglers + lost.communication, GpuHours(0));
        QVERIFY(benchmarkSentence(lost).contains("Give train a compute time"));
    }

    void slowerNicsAreNotFree() {
        Project project = dgxCluster(8, 8);
        const auto working = [&] {
            const Result result = analyze(project, 0);
            const LostHours lost = result.total->lost.value();
            const double share = (lost.wanted - lost.all()) / (lost.wanted - lost.failures - lost.storms);
            return std::pair(share, result.jobs->jobs.first().timing.value().step.value);
        };
        const auto [quick, quickStep] = working();
        project.catalog.servers[ModelId("dgx-h100")].nicRate = Gbps(50);
        bundleOf(project, "access").rate = Gbps(50);
        const auto [slow, slowStep] = working();
        // The GPUs work for the 1 s of compute in each step. Straggler time under 0.01% is not counted.
        QNEAR(quick, 1 / quickStep, 1e-4);
        QNEAR(slow, 1 / slowStep, 1e-4);
        QVERIFY(slow < quick - 0.02);
    }

    void failuresAreCountedOneWay() {
        Project project = siteWithStandby(StandbyKind::None);
        project.study.jobs.append({.name = JobId("small"), .gpus = 2, .compute = Seconds(1)});
        const Result result = analyze(project, 0);
        QNEAR(result.total->lost.value().failures.value, result.goodput.value().lost.value, 1e-9);
    }

    void countsPortsAndRacks() {
        Project project = pricedSite();
        const CostResult cost = answer(project, Section::Cost).cost;
        // A leaf's five 100G cables take two of its 64 ports of 400G, and the spine's two take one.
        QCOMPARE(std::pair(cost.ports[0].used, cost.ports[0].free), std::pair(4, 124));
        QCOMPARE(std::pair(cost.ports[1].used, cost.ports[1].free), std::pair(1, 63));
        QCOMPARE(cost.halls.first().rackUnits, 8 * 2 + 3);
        QCOMPARE(cost.halls.first().racks, 1);
        project.study.economics.rackPower = Watts(4'000); // 8.3 kW
        QCOMPARE(answer(project, Section::Cost).cost->halls.first().racks, 3);
        project.study.economics.rackUnits = 4; // 19 U
        QCOMPARE(answer(project, Section::Cost).cost->halls.first().racks, 5);
    }

    void estimatesSaySo() {
        Project project = pricedSite();
        QVERIFY(!answer(project, Section::Cost).cost->hasEstimates());
        const Project before = project;
        project.catalog.switches[ModelId("box")].assumed = {"price", "watts"};
        const Result result = answer(project, Section::Cost);
        QCOMPARE(result.cost->estimatedCapital, Money(3'000));
        const QString why = explain(findMetric(project.study, MetricId("cost.capital")).value(), result).join(' ');
        QVERIFY2(why.contains("$2,000 (estimate)") && why.contains("$80,000."), qPrintable(why));
        // The mark changes a result, so the window must analyse again.
        QVERIFY(essenceOf(project) != essenceOf(before));
    }

    void addsUpTheTerm() {
        Project project = pricedSite();
        optionOf(project).oneOffCost = Money(6'000);
        bundleOf(project, "up").monthly = Money(50);
        project.study.economics = {.termMonths = 36,
                                   .supportShare = 0.1,
                                   .electricity = Money(0.2),
                                   .drawShare = 0.5,
                                   .pue = 1.5,
                                   .gpuHour = Money(2.5)};
        const TotalResult total = answer(project, Section::Total).total;
        // Hardware is 80,000 + 3,000 + 1,000, and it draws 8.3 kW.
        const double electricity = 8.3 * 0.5 * 1.5 * 8760 * 3 * 0.2;
        QNEAR(total.overTerm(Outlay::Support).value, 84'000 * 0.1 * 3, 1e-12);
        QNEAR(total.overTerm(Outlay::Electricity).value, electricity, 1e-12);
        QNEAR(total.paid().value, 90'000 + 36 * 50 + 25'200 + electricity, 1e-12);
        QNEAR((total.total().value() - total.paid()).value, total.lost.value().all().value * 2.5 * 3, 1e-9);
    }

    void countsNoHourTwice() {
        Project project = thinAndFixed(0);
        optionOf(project).fabric.watchdog = Milliseconds(0);
        project.study.reliability.serverMtbf = Hours(6900);
        project.study.economics.stormsPerYear = 100;
        project.study.economics.stormResponse = Hours(2);
        const Result result = analyze(project, 0);
        const GoodputResult goodput = result.goodput.value();
        const LostHours lost = result.total->lost.value();
        // Each storm outlasts the retries, so the job also restarts and repeats half an interval.
        const double storms = 100 * result.pause.value().toll.longestDelay().value / 3600 / 8760;
        QNEAR(storms, 100 * (7200 + 600 + goodput.checkpointInterval.value / 2) / 3600 / 8760, 0.01);
        const JobTiming timing = result.jobs->jobs.first().timing.value();
        const double stragglers = timing.stragglerShare;
        const double wanted = 8 * 8760 * 0.8;
        QVERIFY(stragglers > 0.5);
        QNEAR(lost.wanted.value, wanted, 1e-12);
        QNEAR(lost.failures.value, wanted * (1 - goodput.goodputShare), 1e-9);
        QNEAR(lost.storms.value, wanted * goodput.goodputShare * storms, 1e-9);
        QNEAR(lost.all().value, wanted * (1 - goodput.goodputShare * (1 - storms) * (timing.compute / timing.step)),
              1e-9);

        project.study.economics.stormsPerYear = 100'000;
        QNEAR(analyze(project, 0).total->lost.value().all().value, wanted, 1e-9);
    }

    void aWatchdogDoesNotFreeTheJobOnTheStuckServer() {
        Project project = thinAndFixed(0);
        optionOf(project).fabric.watchdog = Milliseconds(100);
        optionOf(project).fabric.retryTimeout = Seconds(30);
        project.study.economics.stormsPerYear = 100;
        const auto secondsLostToEach = [&] {
            const Result result = analyze(project, 0);
            const LostHours lost = result.total->lost.value();
            return lost.storms / (lost.wanted - lost.failures) * 8760 * 3600 / 100;
        };
        project.study.reliability.interval = Seconds(4'000);
        QNEAR(secondsLostToEach(), 30 + 600 + 4'000 / 2.0, 1e-9);
        project.study.economics.stormResponse = Seconds(10);
        QNEAR(secondsLostToEach(), 10.0, 1e-9);
        setOverride(project, "gpu[0]", "retry_timeout_s", 4.0); // the job dies with its least patient server
        QNEAR(secondsLostToEach(), 4 + 600 + 4'000 / 2.0, 1e-9);
    }

    void aStormCostsEachJobWhatItSuffers() {
        // Each hall has four servers: two for a job of its own, and two for the job across both.
        Project project = railHalls(4);
        project.study.jobs = {{.name = JobId("wide"), .servers = "gpu-a[0-1], gpu-b[0-1]"},
                              {.name = JobId("a"), .servers = "gpu-a[2-3]"},
                              {.name = JobId("b"), .servers = "gpu-b[2-3]"}};
        project.study.reliability.interval = Seconds(4'000);
        optionOf(project).fabric.watchdog = Milliseconds(100);
        constexpr double restart = (30 + 600 + 2'000) / 3600.0;
        const Result result = analyze(project, 0);
        const PauseResult storm = result.pause.value();
        // The storm ends in 200 ms. Only the job on the stuck server restarts.
        QCOMPARE(storm.duration, Seconds(0.2));
        QCOMPARE(storm.toll.restartedGpus(), 32);
        QNEAR(storm.toll.longestDelay().value, restart * 3600, 1e-9);
        QNEAR(storm.toll.lost().value, 32 * restart, 1e-3);
        // Half of the servers are the wide job's.
        QNEAR(storm.meanLost.value, (32 + 16) / 2.0 * restart, 1e-3);
        const LostHours lost = result.total->lost.value();
        QNEAR(lost.storms.value, 4 * storm.meanLost.value * 0.8, 0.03); // less what failures have taken
        QCOMPARE(answer(project, Section::Pause).pause.value().meanLost, storm.meanLost);

        // With no watchdog, every job that is stalled dies, and cannot restart for half an hour.
        optionOf(project).fabric.watchdog = Milliseconds(0);
        const PauseResult endless = answer(project, Section::Pause).pause.value();
        QCOMPARE(endless.toll.restartedGpus(), endless.stalledGpus);
        QNEAR(endless.toll.lost().value, endless.stalledGpus * (1'800 + 600 + 2'000) / 3600.0, 1e-9);
    }

    void theTotalIsTheSameHoweverItIsAskedFor() {
        const Project project = thinAndFixed(0);
        const auto whole = analyze(project, 0).total->total();
        QCOMPARE(answer(project, Section::Total).total->total(), whole);
        const Request trial{Sections::all(), DeviceRef{GroupId("gpu"), 3}, {DeviceRef{GroupId("spine"), 0}}};
        QCOMPARE(analyze(project, 0, trial).total->total(), whole);
    }

    void aJobThatCannotRunHasNoTotal() {
        Project project = thinAndFixed(0);
        optionOf(project).bundles.remove(BundleId("up"));
        QVERIFY(!analyze(project, 0).total->total());
        QCOMPARE(paybackIn(project).kind, Payback::Kind::Unknown);
    }

    void aFixPaysBackFromTheHoursThatItSaves() {
        const Project project = thinAndFixed(30'000);
        const QList<Result> results = compare(project).results;
        const double saved = 2.5 * (results[0].total->lost.value().all() - results[1].total->lost.value().all()).value;
        const Payback payback = paybackOf(results, 1, 0);
        QCOMPARE(payback.kind, Payback::Kind::After);
        QNEAR(payback.months.value(), 12 * 30'000 / saved, 1e-9);
        QNEAR(payback.overTerm.value, (results[0].total->total().value() - results[1].total->total().value()).value,
              1e-9);
        QCOMPARE(paybackOf(results, 0, 1).kind, Payback::Kind::CheaperUntil);

        QCOMPARE(paybackIn(thinAndFixed(0)).kind, Payback::Kind::AtOnce);
        QVERIFY(!paybackIn(thinAndFixed(1e9)).paysWithinTerm());
        Project other = thinAndFixed(30'000);
        other.options[1].bundles = other.options[0].bundles;
        QCOMPARE(paybackIn(other).kind, Payback::Kind::Never);
        other.options[1].oneOffCost = Money(0);
        QCOMPARE(paybackIn(other).kind, Payback::Kind::Same);
        jobOf(other).gpus.reset();
        other.options[1].groups[GroupId("gpu")].count = 4;
        QCOMPARE(paybackIn(other).kind, Payback::Kind::OtherWork);
    }

    void catalogPricesAreConvertedAndOwnOnesAreNot() {
        Project project = pricedSite();
        project.study.economics = {.currency = Currency::Eur, .perDollar = 0.9};
        optionOf(project).circuits[CircuitId("isp")] = {.monthly = Money(3'000)};
        const auto figure = [&](const char* id) {
            return findMetric(project.study, MetricId(id)).value().formatIn(analyze(project, 0));
        };
        QCOMPARE(figure("cost.capital"), "€75,700"); // 0.9 × 83,000 + 1,000
        QCOMPARE(figure("cost.monthly"), "€3,000");
        const QJsonObject cost = QJsonDocument::fromJson(toJson(analyze(project, 0)))["cost"].toObject();
        QVERIFY(cost["monthly"].toDouble() == 3'000 && cost["currency"] == "EUR");
        const Result result = analyze(project, 0);
        for (const Metric& metric : metricsOf(project.study))
            QVERIFY2(!(explain(metric, result).join(' ') + metric.formatIn(result)).contains('$'), metric.info->key);

        project.study.economics.ownPricesInDollars = true;
        QCOMPARE(figure("cost.monthly"), "€2,700");
        project.study.economics.perDollar.reset();
        QCOMPARE(figure("cost.monthly"), "$3,000");
    }

    void moneyIsTypedInItsOwnCurrency() {
        const Unit euros = unitOf(Currency::Eur);
        for (const char* typed : {"€1,200", "1200 €", "1 200 EUR", "eur 1.2k", "1.200,00"})
            QCOMPARE(parseNumber(typed, euros), 1200);
        VERIFY_REFUSED(parseNumber("$1200", euros), "not an amount in EUR");
        VERIFY_REFUSED(parseNumber("1200 USD", euros), "not an amount in EUR");
        VERIFY_REFUSED(parseNumber("€1200", Unit::Money), "not an amount in USD");
        VERIFY_REFUSED(parseNumber("€1.200", euros), "two ways");
        QCOMPARE(parseNumber("$1200", unitOf(Currency::Cad)), 1200);
        for (std::size_t index = 0; index < choicesOf<Currency>().size(); ++index) {
            const Unit unit = unitOf(static_cast<Currency>(index));
            for (const double value : {0.0, 0.125, 1.125, 1234567.0, 1e12, 0.1 + 0.2})
                QCOMPARE(parseNumber(formatExact(value, unit), unit), value);
        }
    }

    void aFileNamesItsOwnCurrency() {
        const auto withPrice = [](const QString& price) {
            return projectFromJson(QString(R"({"fabricast": 1, "options": [{"one_off_cost": "%1"}],
                "study": {"economics": {"currency": "EUR", "per_dollar": 0.9, "gpu_hour_value": "€2"}}})")
                                       .arg(price)
                                       .toUtf8());
        };
        QCOMPARE(withPrice("€40k").options.first().oneOffCost.value, 40'000);
        VERIFY_REFUSED(withPrice("$40k"), "not an amount in EUR");
    }
};

FABRICAST_SUITE(CostTest)
#include "cost_test.moc"
