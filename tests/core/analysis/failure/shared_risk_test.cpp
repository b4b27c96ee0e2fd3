#include "core/analysis/failure/result.h"
#include "core/analysis/parts.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/base/membership.h"
#include "core/decision/metrics/metrics.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

Project circuitsInTwoHalls() {
    Project project = soundDesign();
    optionOf(project).circuits = {{CircuitId("one"), {.hall = HallId("a")}}, {CircuitId("two"), {.hall = HallId("b")}}};
    optionOf(project).circuits[CircuitId("one")].routes = "street";
    return project;
}

const RuleCases sharedRiskCases{
    {Rule::SharedFate, setting(Element::Bundle, "wan", "fibre_route", QString("one duct"))},
    {Rule::SharedFate, setting(Element::Group, "spine-a", "power_feed", QString("A"))},
    {Rule::SharedFate, setting(Element::Circuit, "two", "fibre_route", QString("street")), circuitsInTwoHalls},
    {Rule::SharedFate, setting(Element::Circuit, "two", "hall", QString("a")), circuitsInTwoHalls},
    {Rule::FaultyCable, setting(Element::Bundle, "wan", "faulty_pairs", QList<IndexPair>{{1, 1}})},
    {Rule::FaultyCable, setting(Element::Bundle, "wan", "faulty_pairs", QList<IndexPair>{{0, 1}})}};

} // namespace

class SharedRiskTest : public QObject {
    Q_OBJECT

    static Group& groupOf(Project& project, const char* name) { return optionOf(project).groups[GroupId(name)]; }

    static FailureCase after(const Project& project, const QStringList& parts) {
        return answer(project, Section::Failure, {}, parts).failure->cases.first();
    }

    static QList<FailureCase> risksIn(const Project& project) {
        QList<FailureCase> cases = answer(project, Section::Failure).failure->cases;
        cases.removeIf([](const FailureCase& it) { return !isSharedRisk(it.parts.first()); });
        return cases;
    }

    static FailureResult drain(const Project& project, const Part& part, const QList<Part>& fail = {}) {
        return analyze(project, 0, {.sections = {Section::Failure}, .fail = fail, .drain = {part}}).failure;
    }

    static Project dualHomed() {
        Project project = clos(4, 4, 4);
        bundleOf(project, "access").homing = 2;
        bundleOf(project, "access").rate = Gbps(50);
        return project;
    }

private slots:
    void gpusThatAreSplitOffCountAsCutOff() {
        Project project = railHalls();
        bundleOf(project, "wan").routes = "duct";
        QCOMPARE(answer(project, Section::Failure).failure->worstRiskGpus, 32);
        bundleOf(project, "wan").routes = "east[even], west[odd]";
        QCOMPARE(answer(project, Section::Failure).failure->worstRiskGpus, 0);
    }

    void membershipsAreReadAsPeopleWriteThem() {
        const auto namesOf = [](const char* text, int member) {
            QStringList names;
            for (const RiskId& name : Membership(text).of(member))
                names.append(name.text);
            return names.join('|');
        };
        QCOMPARE(namesOf(" feed A ; B,, B", 5), "feed A|B");
        QCOMPARE(namesOf("A[Even], B [ odd ]", 3), "B");
        QCOMPARE(namesOf("east[0–3, 7], west[4..7]", 7), "east|west");
        QCOMPARE(namesOf("east[0-3, 7]", 4), "");
        QCOMPARE(namesOf("R[each 4]", 8), "R3");
        for (const char* text : {"A[", "A[evens]", "A[3-1]", "[0]", "A[each 0]", "A[]", "A[1]x"})
            QVERIFY_THROWS_EXCEPTION(InputError, Membership{text});
    }

    void aFeedTakesItsPartOfAGroup() {
        Project project = clos(2, 4, 4);
        groupOf(project, "spine").powerFeeds = "A[even], B[odd]";
        QCOMPARE(after(project, {"power:A"}).uplinkLostShare, 0.5); // two spines of four
        const QList<FailureCase> risks = risksIn(project);
        QCOMPARE(risks.size(), 1);
        QCOMPARE(risks.first().likeIt, 2);
        QVERIFY(!findingOf(project, Rule::SharedFate));
    }

    void aDeviceOnTwoFeedsNeedsToLoseBoth() {
        Project project = clos(2, 4, 4);
        groupOf(project, "spine").powerFeeds = "A, B";
        QCOMPARE(after(project, {"power:A", "power:A"}).uplinkLostShare, 0.0);
        QCOMPARE(after(project, {"power:A", "power:B"}).strandedGpus, 8);
    }

    void aCableIsCutWithAnyOfItsRoutes() {
        Project project = railHalls();
        bundleOf(project, "wan").routes = "east[0-1], west[2-3], bridge";
        QVERIFY(after(project, {"route:east"}).jobSurvives);
        QVERIFY(after(project, {"route:bridge"}).splitsFabric);
        QVERIFY(messageOf(findingOf(project, Rule::SharedFate).value_or(Finding())).contains("bridge"));
    }

    void racksFoldOnlyWhereTheyDoTheSameHarm() {
        Project project = dualHomed();
        groupOf(project, "leaf").racks = "X[0-1], Y[1-2]"; // X holds both leaves of 8 servers, and Y one of each pair
        const QList<FailureCase> risks = risksIn(project);
        QCOMPARE(risks.size(), 2);
        QCOMPARE(risks[0].strandedGpus, 8);
        QCOMPARE(risks[1].strandedGpus, 0);
        QVERIFY(consequenceOf(project, Rule::SharedFate).contains("8 GPUs"));
        QCOMPARE(answer(project, Section::Failure).failure->worstRiskGpus, 8);
    }

    void withNoRedundancyThereIsNoFateToShare() {
        Project project = clos(4, 4, 1);
        groupOf(project, "leaf").racks = "R[each 2]";
        groupOf(project, "spine").powerFeeds = "A";
        QVERIFY(!findingOf(project, Rule::SharedFate));
    }

    void oneFaultyCableSetsThePaceOfARing() {
        Project project = clos(2, 1, 1);
        optionOf(project).fabric.recovery = Recovery::Selective;
        const double healthy = transferTime(project);
        Bundle& up = bundleOf(project, "up");
        up.faulty = {{1, 0}};
        up.faultyLoss = 1e-5; // so little that no packet is lost twice
        QNEAR(transferTime(project), healthy / (1 - 1e-5), 1e-6);
        up.faultyLoss = 0;
        up.faultySpeed = 0.25;
        QNEAR(transferTime(project), 4 * healthy, 1e-6);
    }

    void drainingAFaultyCableCostsNothing() {
        Project project = clos(2, 1, 2);
        optionOf(project).fabric.balancing = Balancing::Spray;
        bundleOf(project, "up").faulty = {{0, 0}};
        bundleOf(project, "up").faultySpeed = 0.1;
        // The good path alone is quicker than spraying over both, and no failure counts as a gain.
        const FailureCase drained = drain(project, CableRef{BundleId("up"), 0}).drained.value_or(FailureCase());
        QCOMPARE(drained.slowdown, 1.0);
    }

    void aDrainLosesNoPacketButUsesUpRedundancy() {
        Project project = clos(2, 4, 2);
        jobOf(project).collective = Collective::AllToAll;
        optionOf(project).fabric.detection = Detection::HoldTimer;
        const FailureResult result = drain(project, DeviceRef{GroupId("spine"), 0});
        const FailureCase drained = result.drained.value_or(FailureCase());
        QVERIFY(drained.jobSurvives);
        QCOMPARE(drained.outage, Seconds(0));
        QNEAR(drained.slowdown.value_or(0), 2.0, 0.01);
        QCOMPARE(result.parts, 3 + 8 + 2); // two leaves and a spine, the servers' cables, and that spine's
        QCOMPARE(result.worstStrandedGpus, 8);
        QCOMPARE(drain(project, DeviceRef{GroupId("spine"), 0}, {DeviceRef{GroupId("spine"), 1}}).cases.size(), 1);
    }

    void aDrainedHallLeavesTheOtherHallsJobRunning() {
        Project project = railHalls();
        jobOf(project).hall = HallId("a");
        project.study.jobs.append({.name = JobId("other"), .hall = HallId("b")});
        const FailureResult result = drain(project, HallId("b"));
        const FailureCase drained = result.drained.value_or(FailureCase());
        QCOMPARE(drained.strandedGpus, 32);
        QCOMPARE(drained.stoppedJobs, QList{JobId("other")});
        QNEAR(drained.jobs.first().slowdown, 1.0, 1e-9);
        QCOMPARE(result.worstStrandedGpus, 4); // a rail of hall a; those that are drained do not count again
        for (const FailureCase& failure : result.cases)
            QVERIFY(!failure.stoppedJobs.contains(JobId("other")));
    }

    void onlySwitchesThatSomethingDependsOnCannotBeDrained() {
        const auto undrainable = [](const Project& project) {
            return findMetric(project.study, MetricId("failure.undrainable_switches"))
                .value()
                .valueIn(analyze(project, 0, {{Section::Failure}}));
        };
        Project project = clos(3, 2, 2);
        QCOMPARE(undrainable(project), 3.0); // the leaves
        // A spine's failure now kills the job, but its drain still does not.
        optionOf(project).fabric.detection = Detection::HoldTimer;
        QCOMPARE(undrainable(project), 3.0);
        QCOMPARE(undrainable(clos(3, 2, 1)), 4.0);
    }

    void oneChosenFailureDoesNotSayThatEverySwitchCanBeDrained() {
        const Project project = clos(3, 2, 2);
        const Result result = answer(project, Section::Failure, {}, {"spine[0]"});
        QVERIFY(!findMetric(project.study, MetricId("failure.undrainable_switches")).value().valueIn(result));
    }

    void theFoldedPairsAgreeWithFailingEveryPair() {
        Project project = clos(3, 2, 2);
        jobOf(project).collective = Collective::AllToAll;
        QStringList parts{"spine[0]", "spine[1]"};
        for (int cable = 0; cable < 6; ++cable)
            parts.append(nameOf(CableRef{BundleId("up"), cable}));
        int fatal = 0;
        double worst = 0;
        for (qsizetype first = 0; first < parts.size(); ++first) {
            for (qsizetype second = first + 1; second < parts.size(); ++second) {
                const FailureCase failure = after(project, {parts[first], parts[second]});
                fatal += failure.jobSurvives ? 0 : 1;
                worst = std::max(worst, failure.slowdown.value_or(0));
            }
        }
        const FailurePairs pairs = analyze(project, 0, {.sections = {Section::Failure}, .pairs = true})
                                       .failure->pairs.value_or(FailurePairs());
        QCOMPARE(fatal, 1 + 6 + 3); // both spines; a spine and a cable of the other; both cables of a leaf
        QCOMPARE(pairs.fatalPairs, 10.0);
        QCOMPARE(pairs.pairs, 28.0);
        QCOMPARE(pairs.solvedPairs, 28.0);
        QVERIFY(pairs.cases.size() < 8);
        QNEAR(std::ranges::max(pairs.cases, {}, &FailureCase::slowdown).slowdown.value_or(0), worst, 1e-3);
    }
};

FABRICAST_SUITE(SharedRiskTest)
#include "shared_risk_test.moc"
