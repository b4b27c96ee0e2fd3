#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/result.h"
#include "core/formats/project/files.h"
#include "core/present/decision/answer_words.h"
#include "tests/core/designs/money_designs.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

Project cloudStandby() {
    return siteWithStandby(StandbyKind::Cloud);
}

/// Eight GPUs serve, four on each of two leaves, and the peak needs four.
Project servingSite() {
    Project project = pricedSite();
    project.study.jobs.clear();
    project.study.resilience.peakGpus = 4;
    project.study.reliability.serverMtbf = Hours(6900);
    return project;
}

Project noHallMatters() {
    Project project = railHalls();
    project.study.jobs.clear();
    project.study.resilience.peakGpus = 32;
    return project;
}

const RuleCases resilienceCases{
    {Rule::NoStandby, setting(Element::Option, "", "standby.kind", QString("none")), cloudStandby},
    {Rule::ReplicationBehind, setting(Element::Option, "", "standby.circuit_share", 0.1), cloudStandby},
    {Rule::ReplicationOnFabric, setting(Element::Option, "", "standby.rides_fabric", true), cloudStandby},
    {Rule::ReplicationCrowdsBurst, setting(Element::Burst, "", "demand_gbps", QList<double>{6}), cloudStandby},
    {Rule::DataResidency, setting(Element::Option, "", "standby.region", QString("us-east-1")), cloudStandby},
    {Rule::StandbyTooSmall, setting(Element::Resilience, "", "inference.peak_gpus", 9.0), cloudStandby},
    {Rule::NoSpareCapacity, setting(Element::Resilience, "", "inference.peak_gpus", 64.0), noHallMatters}};

} // namespace

class ResilienceTest : public QObject {
    Q_OBJECT

    /// 1,448 bytes of payload in 1,538 on the wire.
    static constexpr double usable = 10 * 1448.0 / 1538;

    static DisasterResult disasterOf(const Project& project) {
        return answer(project, Section::Disaster).disaster.value();
    }

    static QList<int> gpusLeft(const Project& project) {
        QList<int> gpus;
        const InferenceResult inference = answer(project, Section::Inference).inference.value();
        for (const ServingCase& it : inference.cases)
            gpus.append(it.gpus);
        return gpus;
    }

private slots:
    void withNoStandbyAllIsLost() {
        const DisasterResult found = disasterOf(siteWithStandby(StandbyKind::None));
        QVERIFY(!found.rpo && !found.lag);
        QCOMPARE(found.rto.value, 2160 * 3600);
        QCOMPARE(found.lost.value, 8 * 2160);
        QVERIFY(!answer(pricedSite(), Section::Disaster).disaster);
    }

    void aStandbyIsMeasuredAgainstWhatRuns() {
        Project project = cloudStandby();
        project.study.resilience.outageHourly = Money(1'000);
        jobOf(project).gpus = 4;
        const auto with = [&](int gpus) {
            optionOf(project).standby.gpus = gpus;
            return disasterOf(project);
        };
        QCOMPARE(with(4).lost, with(8).lost);
        QCOMPARE(with(4).outageCost, with(8).outageCost);
        QNEAR(with(1).outageCost.value, 0.75 * with(0).outageCost.value + 0.25 * with(4).outageCost.value, 1e-9);
        project.study.resilience.peakGpus = 7;
        project.study.resilience.replicaGpus = 4;
        QCOMPARE(with(7).standbyServes(), 4.0 / 7);
        QVERIFY(fixOf(findingOf(project, Rule::StandbyTooSmall).value()).contains("8 GPUs"));
    }

    void aStandbyThatHoldsNoReplicaRestoresNothing() {
        Project project = cloudStandby();
        const auto with = [&](int gpus) {
            optionOf(project).standby.gpus = gpus;
            return disasterOf(project);
        };
        jobOf(project).model = choiceNamed<TrainedModel>("mixtral-8x7b");
        jobOf(project).pipelineParallel = 2;
        QCOMPARE(with(1).rto, with(0).rto);
        QNEAR(with(2).rto.value, 6.0 * 3600, 1e-12);
        QCOMPARE(with(3).lost, with(2).lost);
        project.study.jobs.clear();
        project.study.resilience.peakGpus = project.study.resilience.replicaGpus = 4;
        QCOMPARE(with(3).rto, with(0).rto);
        QNEAR(with(4).rto.value, 6.0 * 3600, 1e-12);
        // One GPU serves a quarter of the peak: that saves some hours, and does not bring the service back.
        project.study.resilience.replicaGpus = 1;
        QCOMPARE(with(1).rto, with(0).rto);
        QVERIFY(with(1).unserved < with(0).unserved);
        QNEAR(with(2).rto.value, 6.0 * 3600, 1e-12);
    }

    void sparesServeInferenceAndAreBoughtForIt() {
        Project project = servingSite();
        project.study.resilience.peakGpus = 8;
        const auto unserved = [&] {
            return answer(project, Section::Inference).inference.value().unserved.servers.value;
        };
        constexpr double busy = 8760 * 0.8;
        constexpr double down = 24 / 6'924.0;
        project.study.reliability.spares = 0;
        QNEAR(unserved(), busy * 8 * down, 1e-9);
        // One spare covers the first server that is down, whenever any is.
        project.study.reliability.spares = 1;
        const double withOne = busy * (8 * down - (1 - std::pow(1 - down, 8)));
        QNEAR(unserved(), withOne, 1e-9);
        QCOMPARE(gpusLeft(project).at(1), 8);

        project.study.reliability.spares.reset();
        QVERIFY(answer(project, Section::Cost).cost->spares.isEmpty());
        // At $125 a GPU-hour, the first saves $120,000 in five years and the second $1,500.
        project.study.resilience.outageHourly = Money(1'000);
        QCOMPARE(answer(project, Section::Cost).cost->spares.value(0).bought, 1);
        QNEAR(unserved(), withOne, 1e-9);
    }

    void aJobThatIsTooLargeLeavesNothingForInference() {
        Project project = noHallMatters();
        project.study.jobs = {{.gpus = 1024, .hall = HallId("a")}};
        QCOMPARE(gpusLeft(project).first(), 32);
    }

    void aFullCircuitIsNotAnInactiveOne() {
        Project project = cloudStandby();
        for (Circuit& circuit : optionOf(project).circuits)
            circuit.otherTraffic = circuit.rate;
        QVERIFY(messageOf(findingOf(project, Rule::ReplicationBehind).value()).contains("Other traffic"));
    }

    void replicationKeepsWhatItsOwnConnectionsCanCarry() {
        Project project = cloudStandby();
        Circuit& circuit = optionOf(project).circuits.first();
        circuit.rate = Gbps(100);
        circuit.loss = 0.01;
        const Gbps withHalf = disasterOf(project).replicationRate;
        optionOf(project).standby.circuitShare = 1;
        QVERIFY(withHalf < Gbps(10));
        QNEAR(withHalf.value, disasterOf(project).replicationRate.value, 1e-9);
    }

    void losingAllTheDataIsNoQuickRecovery() {
        Project project = cloudStandby();
        optionOf(project).standby.gpus = 0;
        project.options.append(optionOf(project));
        project.options.last().name = OptionId("bare");
        project.options.last().standby = {};
        project.study.questions = {{.title = "?", .prefer = MetricId("disaster.rto_s")}};
        const Answer found = compare(project).answers.first();
        QCOMPARE(found.recommended, 0);
        QVERIFY(whyNot(found.candidates.last()).contains("no copy"));
    }

    void aStandbyProtectsNothingUntilItsFirstCopyIsWhole() {
        Project project = cloudStandby();
        project.study.resilience.outageHourly = Money(1'000);
        QVERIFY(!findingOf(project, Rule::ReplicationBehind));
        const double rate = usable / 2 - 1; // what the changes leave, in Gbit/s
        project.study.resilience.data = Gigabytes(rate / 8 * 3600 * 8760 * project.study.economics.termMonths / 24);
        project.study.resilience.rebuild = Hours(8000);
        const DisasterResult found = disasterOf(project);
        QNEAR(found.unseededShare, 0.5, 1e-3);
        QNEAR(found.meanLost.value, (found.lost.value + found.siteGpus * 8000) / 2, 2e-3);
        QVERIFY(consequenceOf(project, Rule::ReplicationBehind).contains("50%"));
    }

    void aCloudStandbyCopiesRestoresAndPaysToReturn() {
        Project project = cloudStandby();
        project.study.resilience.outageHourly = Money(1'000);
        const DisasterResult found = disasterOf(project);
        // 900 Gbit change in 15 minutes, and go at half of the usable rate, 7.5 ms away.
        const double lag = 900 / (usable / 2) + 0.0075;
        QNEAR(found.lag.value().value, lag, 1e-9);
        QNEAR(found.rpo.value().value, 900 + lag, 1e-9);
        QNEAR(found.firstCopy.value().value, 720'000 / (usable / 2 - 1), 1e-9);
        // 4 h to start, and 720,000 Gbit restored at 100 Gbit/s in 2 h.
        QNEAR(found.rto.value, 6.0 * 3600, 1e-12);
        QNEAR(found.outageCost.value, 6'000.0, 1e-12);
        QNEAR(found.failback.value().value, 720'000 / usable, 1e-9);
        QNEAR(found.failbackFee.value, 90'000 * 0.02, 1e-12);
        QNEAR(found.cloudBill.value, 8 * 6.88 * (2160 + 720'000 / usable / 3600 - 6), 1e-9);
        QNEAR(answer(project, Section::Cost).cost->monthly.value, 2'000 + 90'000 * 0.023, 1e-12);

        const TotalResult total = answer(project, Section::Total).total;
        // The job's four GPUs, busy 80% of the time, lose the RPO and the RTO once in 50 years.
        const double goodput = answer(project, Section::Goodput).goodput.value().goodputShare;
        // Until the first copy is whole, they would lose the 2,160 h of rebuilding.
        const double seeded = 1 - found.firstCopy.value().value / (5 * 8760 * 3600);
        const double hours = 4 * 0.8 * goodput * std::lerp(2160, 6 + (900 + lag) / 3600, seeded) / 50;
        const double bills = std::lerp(2160e3, 7'800 + found.cloudBill.value, seeded);
        QNEAR(total.lost.value().siteLoss.value, hours, 1e-9);
        QNEAR(total.overTerm(Outlay::SiteLoss).value, 5 * (2.5 * hours + bills / 50), 1e-9);
    }

    void inferenceTakesTheStandbyBeforeTheJobs() {
        Project project = cloudStandby();
        project.study.resilience.peakGpus = 4;
        optionOf(project).standby.gpus = 4;
        const DisasterResult found = disasterOf(project);
        // The job's four GPUs, busy 80% of the time, wait until the site and its data are back.
        const double hours = (found.rpo.value().value + found.failback.value().value) / 3600 + 2160;
        // The service's four lose the 6 h of the RTO. Failures have taken a little of the job's time already.
        const auto expected = [&](double ofJob) {
            const double goodput = answer(project, Section::Goodput).goodput.value().goodputShare;
            return 4 * 0.8 * std::lerp(ofJob * goodput + 6, 2160 * (goodput + 1), found.unseededShare) / 50;
        };
        QNEAR(answer(project, Section::Total).total->lost.value().siteLoss.value, expected(hours), 1e-9);
        optionOf(project).standby.gpus = 6;
        const double halved = hours - (2160 + found.failback.value().value / 3600 - 6) / 2;
        QNEAR(answer(project, Section::Total).total->lost.value().siteLoss.value, expected(halved), 1e-9);
    }

    void anOwnedStandbyIsBoughtAndChargesNoEgress() {
        Project project = siteWithStandby(StandbyKind::Owned);
        optionOf(project).standby.gpus = 2;
        optionOf(project).standby.interval = Seconds(0);
        const DisasterResult found = disasterOf(project);
        QNEAR(found.rpo.value().value, 0.0075, 1e-9);
        QCOMPARE(found.rto.value, 4 * 3600);
        QCOMPARE(found.failbackFee + found.cloudBill, Money(0));
        const CostResult cost = answer(project, Section::Cost).cost;
        const double disks = 100 * project.study.resilience.data.value / 1000; // $100 a TB
        QVERIFY(disks > 0);
        QNEAR(cost.capital.value, 84'000 * 1.25 + disks, 1e-12); // two GPUs of eight
        QCOMPARE(cost.network, Money(4'000));
        QNEAR(cost.estimatedCapital.value, 21'000 + disks, 1e-12);
    }

    void aStandbyThatFallsBehindProtectsNothing() {
        Project project = cloudStandby();
        optionOf(project).circuits.first().rate = Gbps(2); // 0.94 Gbit/s for changes of 1
        QVERIFY(!disasterOf(project).rpo);
        QCOMPARE(disasterOf(project).rto.value, 2160 * 3600);
        // A backup carries nothing while nothing has failed.
        project = cloudStandby();
        optionOf(project).circuits.first().role = CircuitRole::Backup;
        QVERIFY(messageOf(findingOf(project, Rule::ReplicationBehind).value()).contains("No circuit"));
    }

    void aCopyIsNeverLargerThanTheData() {
        Project project = cloudStandby();
        project.study.resilience.data = Gigabytes(100);
        optionOf(project).standby.interval = Hours(24);
        QNEAR(disasterOf(project).lag.value().value, 800 / (usable / 2) + 0.0075, 1e-9);
    }

    void regionsAreMatchedAsPeopleTypeThem() {
        const auto allows = [](const char* allowed, const char* region) {
            Project project = cloudStandby();
            project.study.resilience.regions = allowed;
            optionOf(project).standby.region = region;
            return disasterOf(project).resident;
        };
        QVERIFY(allows("", "") && allows("Kassel; EU-Central-1 ,", " eu-central-1") && allows("eu-*", "EU-west-3"));
        QVERIFY(!allows("eu-central-1", "eu-central-2") && !allows("eu", "eu-west-2") && !allows("Kassel,", ""));
    }

    void inferenceLosesAServerALeafAndAHall() {
        Project project = servingSite();
        QCOMPARE(gpusLeft(project), QList({8, 7, 4, 0}));
        bundleOf(project, "access").homing = 2;
        QCOMPARE(gpusLeft(project), QList({8, 7, 8, 0}));
        project.study.resilience.replicaGpus = 3; // only whole replicas
        QCOMPARE(gpusLeft(project), QList({6, 6, 6, 0}));
        project = pricedSite(); // the job takes the first leaf's four
        project.study.resilience.peakGpus = 4;
        QCOMPARE(gpusLeft(project), QList({4, 3, 0, 0}));
        QCOMPARE(consequenceOf(findingOf(project, Rule::NoSpareCapacity).value()), "It then serves 75% of the peak.");
    }

    void inferenceThatIsLostHasAPrice() {
        Project project = servingSite();
        project.study.resilience.peakGpus = 6;
        const auto unserved = [&] { return answer(project, Section::Inference).inference.value().unserved; };
        constexpr double busy = 8760 * 0.8;
        // Each of two leaves is down for 4 h in 200,004, and leaves the peak two GPUs short. The hall takes all six.
        QNEAR(unserved().network.value, 2 * 2 * busy * 4 / 200'004, 1e-9);
        QNEAR(unserved().places.value, 6 * busy * 8 / 43'808, 1e-9);
        // It takes three of the eight servers, each down for 24 h in 6,924, to be one short.
        QNEAR(unserved().servers.value, busy * 56 * std::pow(24 / 6'924.0, 3), 0.02);
        const double hours = unserved().all().value;
        const auto priced = [&] { return answer(project, Section::Total).total->overTerm(Outlay::Inference).value; };
        QNEAR(priced(), 5 * hours * 2.5, 1e-9);
        project.study.resilience.outageHourly = Money(600);
        QNEAR(priced(), 5 * hours * (2.5 + 600 / 6.0), 1e-9);
        optionOf(project).groups[GroupId("leaf")].powerFeeds = "A";
        QNEAR(unserved().places.value, 6 * busy * (8 / 43'808.0 + 2 / 43'802.0), 1e-9);
    }

    void aCureWinsWhereItSavesMoreThanItCosts() {
        Project project = servingSite();
        project.study.resilience.peakGpus = 6;
        Option cured = optionOf(project);
        cured.name = OptionId("dual");
        cured.oneOffCost = Money(5'000);
        cured.bundles[BundleId("access")].homing = 2;
        project.options.append(cured);
        project.study.questions = {{.title = "Which?", .prefer = MetricId("total.cost")}};
        // With eight more cables it costs $6,120. In five years it saves a third of the service for 1.4 h.
        project.study.resilience.outageHourly = Money(12'000);
        QCOMPARE(compare(project).answers.first().recommended, 0);
        project.study.resilience.outageHourly = Money(14'000);
        QCOMPARE(compare(project).answers.first().recommended, 1);
    }

    void replicationTakesItsPartOfTheBurstsCircuits() {
        Project project = cloudStandby();
        project.study.burst.demand = {Gbps(9)};
        QNEAR(answer(project, Section::Burst).burst.value().usable.value, usable - 1, 1e-9);
        optionOf(project).standby.kind = StandbyKind::None;
        QNEAR(answer(project, Section::Burst).burst.value().usable.value, usable, 1e-9);
    }

    void aRailLeafStopsOnlyReplicasThatSpanServers() {
        Project project = noHallMatters();
        project.study.resilience.replicaGpus = 8;
        QCOMPARE(gpusLeft(project), QList({64, 56, 64, 32}));
        project.study.resilience.replicaGpus = 16;
        QCOMPARE(gpusLeft(project), QList({64, 48, 32, 32}));
    }

    void theStudyAnswersFromItsAssumptions() {
        Project project = loadProject(":/projects/resilience.json");
        const auto answers = [&] {
            QStringList names;
            for (const Answer& answer : compare(project).answers)
                names.append(answer.recommended ? project.options[*answer.recommended].name.text : QString());
            return names;
        };
        QCOMPARE(answers(), QStringList({"Dual-homed", "Both halls", "Frankfurt", "Hardened"}));
        // Restoring 2 PB at 200 Gbit/s takes 22 h, after 6 h to start: more than the day that is allowed.
        project.study.resilience.data = Gigabytes(2e6);
        QCOMPARE(answers().at(2), "Second site");
    }
};

FABRICAST_SUITE(ResilienceTest)
#include "resilience_test.moc"
