#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "core/present/decision/answer_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class QuestionsTest : public QObject {
    Q_OBJECT

    /// "Option 1" has one circuit. "cheap" adds one of 10G for $1,000 a month, "fast" one of 30G for $5,000 and $9,000
    /// of work, and "both" adds the two.
    static Project circuits() {
        Project project = clos(1, 2, 0);
        project.study.burst.demand = {Gbps(1)};
        project.study.burst.returnShare = 0; // so the cloud charges nothing for the data
        project.study.burst.flows = 20'000;  // so many that only the circuits limit the rate
        optionOf(project).circuits[CircuitId("old")] = {.monthly = Money(1000)};
        for (const char* name : {"cheap", "fast", "both"})
            project = withDerivedOption(project, 0, name);
        for (const int option : {1, 3})
            project.options[option].circuits[CircuitId("second")] = {.monthly = Money(1000)};
        for (const int option : {2, 3})
            project.options[option].circuits[CircuitId("wide")] = {.rate = Gbps(30), .monthly = Money(5000)};
        project.options[2].oneOffCost = Money(9000);
        project.study.questions = {{.title = "first", .prefer = MetricId("burst.usable_gbps")}};
        return project;
    }

    static Answer answerOf(const Project& project, int question = 0) { return compare(project).answers.at(question); }

private slots:
    void aBudgetRulesOutWhatCostsMore() {
        Project project = circuits();
        Question& question = project.study.questions[0];
        QCOMPARE(answerOf(project).recommended, 3);
        question.monthlyBudget = Money(5000); // the options cost 1, 2, 6 and 7 thousand
        QCOMPARE(answerOf(project).recommended, 1);
        question.budgetOver = project.options[0].name; // 0, 1, 5 and 6 thousand more
        QCOMPARE(answerOf(project).recommended, 2);
        question.budget = Money(8999);
        const Answer answer = answerOf(project);
        QCOMPARE(answer.recommended, 1);
        QVERIFY2(whyNot(answer.candidates[2]).contains("$9,000, which is over the budget of $8,999"),
                 qPrintable(whyNot(answer.candidates[2])));
    }

    void aNarrowLeadIsToldWithTheDigitsThatShowIt() {
        Project project = withDerivedOption(clos(1, 2, 0), 0, "dearer");
        optionOf(project).circuits[CircuitId("isp")] = {.monthly = Money(2'637'000)};
        project.options[1].circuits[CircuitId("isp")] = {.monthly = Money(2'638'000)};
        Question question{.title = "?"};
        question.weigh = {{MetricId("cost.monthly"), 1}, {MetricId("inventory.gpus"), 1}};
        project.study.questions = {question};
        const QString why = whyNot(answerOf(project).candidates[1]); // (100 + 100 × 2637 ÷ 2638) ÷ 2 = 99.98
        QVERIFY2(why.contains("scores 99.98 against 100") && why.contains("$2,638,000, against $2,637,000"),
                 qPrintable(why));
    }

    void aBudgetIsInTheStudysCurrency() {
        Project project = circuits();
        project.study.economics.currency = Currency::Eur;
        project.study.economics.perDollar = 0.5;
        project.study.questions[0].monthlyBudget = Money(6000); // typed in euros, like the circuits' prices
        QCOMPARE(answerOf(project).recommended, 2);
    }

    void showingAStudyInAnotherCurrencyKeepsItsAnswer() {
        Project project = circuits();
        project.study.questions[0].must = {{MetricId("cost.monthly"), 6000, 1500}};
        QCOMPARE(answerOf(project).recommended, 2);
        project.study.economics.currency = Currency::Jpy;
        project.study.economics.perDollar = 150;
        QCOMPARE(answerOf(project).recommended, 2);
        project.study.economics.ownPricesInDollars = true;
        const Answer answer = answerOf(project);
        QCOMPARE(answer.recommended, 2);
        QVERIFY(!answer.candidates[0].qualifies);
        QCOMPARE(answer.candidates[2].requirements[0].limits.atMost, 900'000.0);
    }

    void aScoreReadsAlikeEverywhere() {
        QCOMPARE(scoreText(0.99299), "99.3");
        QCOMPARE(scoreText(0.9998), "99.98");
        QCOMPARE(scoreText(1), "100");
    }

    void noDemandIsServedWithNoCircuitLeft() {
        Project project = circuits();
        project.study.burst.demand = {Gbps(0)};
        project.study.questions[0].must = {{MetricId("burst.one_down_served_share"), {}, 1}};
        QVERIFY(answerOf(project).candidates[0].qualifies);
    }

    void noDesignHoldsTwoExclusiveChoices() {
        Project project = circuits();
        project.study.questions[0].exclusive = {OptionId("cheap"), OptionId("fast")};
        const Answer answer = answerOf(project);
        QCOMPARE(answer.recommended, 2);
        QCOMPARE(whyNot(answer.candidates[3]),
                 "It makes the changes of both cheap and fast, which exclude each other.");

        project.options[1].circuits[CircuitId("old")].sharedRisk = RiskId("transit"); // which "both" leaves as it was
        QVERIFY(!answerOf(project).candidates[3].qualifies);
    }

    void twoSizesOfOneCircuitDoNotRuleThemselvesOut() {
        Project project = circuits();
        project.options[2].circuits[CircuitId("second")] = project.options[2].circuits.take(CircuitId("wide"));
        project.study.questions[0].exclusive = {OptionId("cheap"), OptionId("fast")};
        const Answer answer = answerOf(project);
        QVERIFY(answer.candidates[1].qualifies && answer.candidates[2].qualifies);
    }

    void anEarlierAnswerBindsALaterQuestion() {
        Project project = circuits();
        project.study.questions.append(
            {.title = "second", .options = {OptionId("cheap"), OptionId("fast")}, .prefer = MetricId("cost.monthly")});
        QCOMPARE(answerOf(project, 1).recommended, 1);
        project.study.questions[0].exclusive = {OptionId("cheap"), OptionId("fast")};
        QCOMPARE(answerOf(project, 1).recommended, 2);
        QVERIFY(whyNot(answerOf(project, 1).candidates[0]).contains("the answer to \"first\" takes fast"));
    }

    void weightsTradeOneFigureAgainstAnother() {
        Project project = circuits();
        Question& question = project.study.questions[0];
        // Rates of 1, 2, 4 and 5 parts score 0.2, 0.4, 0.8 and 1. Costs of 1, 2, 6 and 7 score 1, 1/2, 1/6 and 1/7.
        question.weigh = {{MetricId("cost.monthly"), 1}};
        Answer answer = answerOf(project);
        QCOMPARE(answer.recommended, 0);
        QNEAR(answer.candidates[0].score.value_or(0), (0.2 + 1) / 2, 1e-9);
        QNEAR(answer.candidates[3].score.value_or(0), (1 + 1 / 7.0) / 2, 1e-9);
        QVERIFY(whyNot(answer.candidates[3]).contains("Monthly cost: $7,000, against $1,000"));

        question.weigh = {{MetricId("cost.monthly"), 1}, {MetricId("burst.usable_gbps"), 3}};
        answer = answerOf(project);
        QCOMPARE(answer.recommended, 3);
        QNEAR(answer.candidates[3].score.value_or(0), (3 + 1 / 7.0) / 4, 1e-9);
    }

    void aSmallLeadIsTooCloseToCall() {
        Project project = circuits();
        Question& question = project.study.questions[0];
        QVERIFY(answerOf(project).runnerUp == 2 && !answerOf(project).tooClose); // 5 parts lead 4 by 25%
        question.closeCall = 0.26;
        QVERIFY(answerOf(project).tooClose);
        QVERIFY(reasonsOf(answerOf(project)).last().contains("too close to call"));
    }

    void aQuestionFollowsRenamesAndRemovals() {
        Project project = circuits();
        project.study.questions[0] = {.title = "?",
                                      .weigh = {{MetricId("jobs.train.step_s")}},
                                      .budgetOver = OptionId("cheap"),
                                      .exclusive = {OptionId("cheap"), OptionId("fast")}};
        project = renamed(renamed(project, 1, {Element::Option}, "thrifty"), 0, {Element::Job, "train"}, "work");
        const Question question = project.study.questions[0];
        QVERIFY(question.budgetOver.text == "thrifty" && question.exclusive[0].text == "thrifty");
        QCOMPARE(question.weigh[0].metric.text, "jobs.work.step_s");
        QCOMPARE(without(project, 2, {{Element::Option}}).study.questions[0].exclusive.size(), 1);
        QVERIFY_THROWS_EXCEPTION(InputError, without(project, 1, {{Element::Option}}));
    }
};

FABRICAST_SUITE(QuestionsTest)
#include "questions_test.moc"
