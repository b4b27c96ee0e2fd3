#include "core/analysis/burst/result.h"
#include "core/decision/uncertainty/uncertainty.h"
#include "core/formats/project/files.h"
#include "core/present/decision/break_even_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class BreakEvenTest : public QObject {
    Q_OBJECT

    static constexpr double payloadShare = 1448.0 / 1538;

    static QList<Result> burstsAndCosts(const Project& project) {
        QList<Result> results;
        for (int option = 0; option < project.options.size(); ++option)
            results.append(analyze(project, option, {{Section::Burst, Section::Cost}}));
        return results;
    }

    /// With its question about the cloud alone.
    static Project twoHalls(double peak = 8.6) {
        Project project = loadProject(":/projects/two-halls.json");
        project.study.questions = {project.study.questions.at(2)};
        project.study.burst = scaledTo(project.study.burst, Gbps(peak));
        return project;
    }

    static QString pick(const Project& project) {
        const auto chosen = answerQuestions(project, burstsAndCosts(project)).first().recommended;
        return chosen ? project.options[*chosen].name.text : QString();
    }

    static BreakEven breakEven(const Project& project) {
        return breakEvenOf(project, burstsAndCosts(project), 0).value();
    }

    static Project cheapPortOrCheapData() {
        Project project = clos(1, 2, 0);
        project.study.burst = {.demand = {Gbps(1)}, .sample = Seconds(8000), .perMonth = 10}; // 10 TB a month
        project.options.append(project.options.first());
        project.options[1].name = OptionId("flat");
        project.options[0].circuits[CircuitId("c")] = {
            .loss = 0, .monthly = Money(1000), .egressPrice = MoneyPerGb(0.1)};
        project.options[1].circuits[CircuitId("c")] = {.loss = 0, .monthly = Money(4000), .egressPrice = MoneyPerGb(0)};
        project.study.questions = {{.title = "?",
                                    .must = {{.metric = MetricId("burst.served_share"), .atLeast = 1}},
                                    .prefer = MetricId("cost.monthly")}};
        return project;
    }

private slots:
    void theAnswerChangesWhereTheCostsCross() {
        const BreakEven found = breakEven(cheapPortOrCheapData());
        QCOMPARE(found.ranges.size(), 3);
        QVERIFY(found.ranges[0].recommended == 0 && found.ranges[1].recommended == 1 && !found.ranges[2].recommended);
        QNEAR(found.ranges[1].from.value, 3.0, 1e-3); // $3,000 ÷ $1,000 for each Gbit/s
        QNEAR(found.noneAbove().value_or(Gbps()).value, 10 * payloadShare, 1e-3);
        QNEAR(found.capacity().value, 10 * payloadShare, 1e-9);
        QCOMPARE(summaryOf(found), "The burst peaks at 1 Gbit/s. Up to 3 Gbit/s, the answer is Option 1. Up to 9.41 "
                                   "Gbit/s, the answer is flat. Above 9.41 Gbit/s, no option qualifies.");
    }

    void aQuestionThatIgnoresTheBurstHasNone() {
        Project project = cheapPortOrCheapData();
        project.study.questions = {{.title = "?", .prefer = MetricId("jobs.train.step_s")}};
        QVERIFY(breakEvensOf(project, burstsAndCosts(project)).isEmpty());
        project = cheapPortOrCheapData();
        project.study.burst.demand = {Gbps(0)};
        QVERIFY(breakEvensOf(project, burstsAndCosts(project)).isEmpty());
    }

    void withNoCircuitNothingEverQualifies() {
        Project project = cheapPortOrCheapData();
        for (Option& option : project.options)
            option.circuits.clear();
        const BreakEven found = breakEven(project);
        QVERIFY(found.ranges.size() == 1 && !found.ranges.first().recommended && !found.noneAbove());
    }

    void theTwoHallsTakeDirectConnectWithTheInternetAsBackup() {
        const Project project = twoHalls();
        QCOMPARE(pick(project), "Direct Connect");
        const int option = project.indexOf(OptionId("Direct Connect")).value_or(0);
        QCOMPARE(project.options[option].circuits[CircuitId("isp")].role, CircuitRole::Backup);
        QCOMPARE(burstsAndCosts(project)[option].burst.value_or(BurstResult()).verdict, Verdict::Marginal);
        QCOMPARE(pick(twoHalls(1)), "Second Internet");
        QCOMPARE(pick(twoHalls(25)), QString());
    }

    void theEdgeReadsTheSameAsTheFlipOfARange() {
        Project project = cheapPortOrCheapData();
        project.study.ranges = {{SettingId("study.burst.demand_gbps"), {}, 0.5, 9}};
        for (const double rent : {3346.0, 3894.0, 4567.0, 5013.0, 6284.0}) {
            project.options[1].circuits[CircuitId("c")].monthly = Money(rent);
            const QString crossing = toText(Gbps((rent - 1000) / 1000)); // each Gbit/s costs $1,000 in data
            const Swing swing = uncertaintyOf(project, 1).questions.first().swings.first();
            QCOMPARE(toText(Gbps(swing.above.value_or(Flip()).at)), crossing);
            QCOMPARE(toText(breakEven(project).ranges.at(1).from), crossing);
        }
    }

    void directConnectWinsOnServiceAndNotOnlyOnTransfer() {
        Project project = twoHalls();
        project.study.burst.perMonth = 0;
        QCOMPARE(pick(project), "Direct Connect");
        // An Internet that is as steady as a direct circuit, by two separate paths, would do.
        for (Circuit& circuit : project.options[project.indexOf(OptionId("Second Internet")).value_or(0)].circuits) {
            circuit.jitter = Milliseconds(0.5);
            circuit.sharedRisk = {};
        }
        QCOMPARE(pick(project), "Second Internet");
    }

    void eachRangeAgreesWithAWholeAnalysis() {
        const BreakEven found = breakEven(twoHalls());
        QCOMPARE(found.ranges.size(), 3);
        for (const SizeRange& range : found.ranges)
            for (const Gbps size : {std::max(Gbps(0.1), range.from * 1.002), range.to.value_or(Gbps(50)) * 0.999})
                QCOMPARE(pick(twoHalls(size.value)), range.recommended ? found.nameOf(*range.recommended) : QString());
    }
};

FABRICAST_SUITE(BreakEvenTest)
#include "break_even_test.moc"
