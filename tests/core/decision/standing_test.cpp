#include "core/analysis/failure/result.h"
#include "core/decision/metrics/exposed.h"
#include "core/decision/search/fixes.h"
#include "core/decision/search/search.h"
#include "core/decision/uncertainty/sweep.h"
#include "core/decision/uncertainty/what_if.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/present/decision/answer_words.h"
#include "core/present/decision/payback_words.h"
#include "core/present/decision/search_output.h"
#include "core/present/output.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

class StandingTest : public QObject {
    Q_OBJECT

    /// Two leaves of four servers under four spines, and a rival with a spine fewer, which is cheaper.
    static Project withCheaperRival(const char* prefer = "cost.capital") {
        Project project = clos(2, 4, 4);
        project.catalog.switches[ModelId("box")].price = Money(1000);
        project = withDerivedOption(project, 0, "rival");
        project.options[1].groups[GroupId("spine")].count = 3;
        project.study.questions = {{.title = "?", .prefer = MetricId(prefer)}};
        return project;
    }

    static Answer answerOf(const Project& project) { return compare(checked(project)).answers.first(); }

    static Metric figure(const Project& project, const char* id) {
        return findMetric(project.study, MetricId(id)).value_or(Metric());
    }

    /// What a random option is, as its faults alone say.
    static Grade spoil(Option& option, QRandomGenerator& dice) {
        Grade grade = Grade::Sound;
        const auto sometimes = [&](Grade result) {
            const bool now = dice.bounded(6) == 0;
            grade = now ? std::max(grade, result) : grade;
            return now;
        };
        option.groups[GroupId("spine")].count = dice.bounded(1, 5);
        option.fabric.balancing = dice.bounded(2) == 0 ? Balancing::Ecmp : Balancing::Adaptive;
        if (sometimes(Grade::HasErrors))
            option.fabric.watchdog = Milliseconds(0);
        if (sometimes(Grade::HasErrors))
            option.fabric.pfcEnabled = option.fabric.ecnEnabled = false;
        if (sometimes(Grade::CannotRun))
            option.groups[GroupId("gpu")].count = 4;
        if (sometimes(Grade::CannotBeBuilt))
            option.bundles[BundleId("up")].rate = Gbps(800);
        if (sometimes(Grade::CannotBeBuilt))
            option.fabric.balancing = Balancing::Spray;
        return grade;
    }

private slots:
    void anOptionWithErrorsRanksBelowOneWithoutUntilTheyAreWaived() {
        Project project = withCheaperRival();
        QCOMPARE(answerOf(project).recommended, 1);
        project.options[1].fabric.watchdog = Milliseconds(0);
        const Answer answer = answerOf(project);
        QCOMPARE(answer.recommended, 0);
        QVERIFY(answer.candidates[1].qualifies && whyNot(answer.candidates[1]).contains("No pause watchdog"));
        QCOMPARE(WhatIf(project, {}).winnersOf(project, {}).first(), 0);
        project.study.economics.supportShare = 0.1; // so that a switch fewer saves something each year
        const QList<Result> results = compare(project).results;
        QVERIFY(paybackSentence(paybackOf(results, 1, 0), results).endsWith("No pause watchdog."));
        project.study.waivers = {{.rule = Rule::WatchdogOff, .reason = "Somebody watches."}};
        QCOMPARE(answerOf(project).recommended, 1);
        QCOMPARE(WhatIf(project, {}).winnersOf(project, {}).first(), 1);
    }

    void noWaiverMakesAnOptionBuildableAndNoFigureOfItIsBetter() {
        Project project = withCheaperRival();
        project.options[1].bundles[BundleId("up")].links = 200;
        project.study.waivers = {{.rule = Rule::PortsExceeded, .reason = "It will do."}};
        const Comparison outcome = compare(checked(project));
        QCOMPARE(outcome.answers.first().recommended, 0);
        QVERIFY(!outcome.answers.first().candidates[1].qualifies);
        QVERIFY(toJson(project, outcome).contains("cannot-be-built") &&
                toTable(project, outcome).contains("a waiver does not"));
        const QList<Result>& results = outcome.results;
        const Metric switches = figure(project, "cost.capital");
        QVERIFY(leads(switches, results[1], results[0]) && !countsAsBetter(switches, results[1], results[0]));
        QCOMPARE(bestMarks(switches, {&results[0], &results[1]}), QList({false, false}));
        QVERIFY(!paybackOf(results, 1, 0).hasFigures());
    }

    void nothingIsChosenWhereNoOptionRunsTheJob() {
        Project project = withCheaperRival();
        jobOf(project).gpus = 9;
        QCOMPARE(answerOf(project).recommended, std::nullopt);
    }

    void aStudyOfCircuitsAloneNeedsNoJobToRun() {
        Project project = withCheaperRival("cost.monthly");
        for (const int at : {0, 1}) {
            project.options[at].groups.clear();
            project.options[at].bundles.clear();
            project.options[at].circuits[CircuitId("isp")] = {.monthly = Money(2000 - 1000 * at)};
        }
        QCOMPARE(answerOf(project).recommended, 1);
    }

    void aLeadInsideTheNoiseIsATieThatTheCheaperWins() {
        const Project project = withCheaperRival("jobs.train.time_s");
        QList<Result> results = compare(project).results;
        const auto answerWith = [&](double lag) {
            for (const int at : {0, 1})
                edited(results[at].jobs).jobs.first().timing = JobTiming{.time = Seconds(1 + at * lag), .noise = 0.005};
            return answerQuestions(project, results).first();
        };
        // Two standard errors of the difference are 2 × √2 × 0.5% = 1.4%.
        const Answer tie = answerWith(0.013);
        QCOMPARE(tie.recommended, 1);
        QVERIFY(tie.tooClose && tie.candidates[0].defeat.value_or(Defeat()).by == Defeat::By::TieInNoise &&
                reasonsOf(tie).join(' ').contains("inside the noise"));
        QCOMPARE(answerWith(0.015).recommended, 0);
    }

    void aFailureIsComparedInSeconds() {
        // One of two spines lost doubles a step of 1, and one of eight adds a seventh to a step of 4.
        Project project = withCheaperRival("failure.worst_slowdown");
        jobOf(project) = {.collective = Collective::AllToAll, .bytes = Bytes(1e9)};
        project.options[0].groups[GroupId("spine")].count = 8;
        project.options[0].bundles[BundleId("up")].rate = Gbps(5);
        project.options[1].groups[GroupId("spine")].count = 2;
        project.options[1].bundles[BundleId("up")].rate = Gbps(80);
        const Comparison outcome = compare(checked(project));
        const FailureResult& thin = outcome.results[0].failure;
        const FailureResult& wide = outcome.results[1].failure;
        QVERIFY(thin.worstSlowdown < wide.worstSlowdown);
        QNEAR(wide.degradedStep.value_or(Seconds()) / thin.degradedStep.value_or(Seconds(1)), 35.0 / 80, 0.01);
        QNEAR(wide.addedStep.value_or(Seconds()) / wide.degradedStep.value_or(Seconds(1)), 0.5, 0.01);
        QCOMPARE(outcome.answers.first().recommended, 1);
        QVERIFY(!countsAsBetter(figure(project, "failure.worst_slowdown"), outcome.results[0], outcome.results[1]));
        QCOMPARE(answer(clos(2, 4, 1), Section::Failure).failure->degradedStep, std::nullopt);
    }

    void theHeadlineOfATrainingJobIsItsLargestExposedExchange() {
        Project project = railHalls();
        jobOf(project) = {.overlap = 1, .model = choiceNamed<TrainedModel>("mixtral-8x7b"), .expertParallel = 8};
        const JobResult job = answer(project, Section::Jobs).jobs->jobs.first();
        const Exchanged largest = largestExposedIn(job).value_or(Exchanged());
        QCOMPARE(largest.purpose, ExchangeKind::Expert); // compute hides the gradients
        QNEAR(largest.time.value, job.timing.value_or(JobTiming()).exposed.value, 1e-6);
        QVERIFY(figure(project, "jobs.train.largest_exposed_s").isHeadline());
        QVERIFY(!figure(project, "jobs.train.time_s").isHeadline() &&
                figure(railHalls(), "jobs.train.time_s").isHeadline());
    }

    void theSearchAndTheFixesKeepToWhatTheHardwareOffers() {
        Project project = clos(4, 4, 4);
        project.catalog.switches[ModelId("box")].balancing = {Balancing::Ecmp, Balancing::Flowlet};
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).placement = Placement::Scattered;
        project.study.search.switches = {"box", "nexus-9332d-gx2b", "qm9700"};
        project.study.search.spray = project.study.search.flowlet = true;
        const Exploration found = explore(project, 0);
        QSet<QString> tried;
        for (const FoundDesign& design : found.front + found.beaten) {
            tried.insert(design.blueprint.sizing.switchModel.text + ' ' + keyOf(design.blueprint.balancing));
            QCOMPARE(standingOf(analyze(withFoundDesign(project, design), 1, {{Section::Jobs, Section::Checks}})).grade,
                     Grade::Sound);
        }
        QCOMPARE(tried, QSet<QString>({"box ecmp", "box flowlet", "nexus-9332d-gx2b ecmp", "nexus-9332d-gx2b flowlet",
                                       "nexus-9332d-gx2b spray", "qm9700 ecmp", "qm9700 adaptive"}));
        const Suggestions suggested = suggestFixes(project, 0);
        QVERIFY(!suggested.fixes.isEmpty());
        for (const SuggestedFix& fix : suggested.fixes)
            QVERIFY2(!titleOf(fix).contains("Adaptive") && !titleOf(fix).contains("Spray"), qPrintable(titleOf(fix)));
    }

    void onlyCuresAreSuggestedForWhatCannotBeBuilt() {
        Project project = clos(4, 4, 2);
        project.catalog.switches[ModelId("box")].balancing = {Balancing::Ecmp};
        const Suggestions suggested = suggestFixes(project, 0);
        QCOMPARE(suggested.fixes.size(), 1);
        QVERIFY(titleOf(suggested.fixes.first()).contains("ECMP") && suggested.fixes.first().errorsMended == 1);
    }

    void theChoiceIsSoundWhereverARivalIsAndDoesNotTurnOnTheOrder() {
        QRandomGenerator dice(12);
        const QStringList figures{"total.cost", "cost.capital", "jobs.train.step_s", "pause.worst_case_gpus",
                                  "goodput.goodput_share"};
        QSet<int> bestGrades;
        for (int round = 0; round < 40; ++round) {
            Project project = clos(2, 4, 4);
            jobOf(project).gpus = 8;
            project.catalog.switches[ModelId("box")].price = Money(1000);
            project.catalog.switches[ModelId("box")].balancing = {Balancing::Ecmp, Balancing::Adaptive};
            const Option plain = project.options.takeFirst();
            QList<Grade> grades;
            for (const char* name : {"a", "b", "c"}) {
                Option& option = project.options.emplace_back(plain);
                option.name = OptionId(name);
                option.oneOffCost = Money(dice.bounded(1000.0)); // so that no two are alike in everything
                grades.append(spoil(option, dice));
            }
            Question question{.title = "?"};
            for (int count = dice.bounded(1, 3); count > 0; --count)
                question.weigh.append({MetricId(figures[dice.bounded(static_cast<int>(figures.size()))]), 1});
            project.study.questions = {question};

            const Grade best = std::ranges::min(grades);
            bestGrades.insert(static_cast<int>(best));
            const auto chosen = answerOf(project).recommended;
            QCOMPARE(chosen.has_value(), best <= Grade::HasErrors);
            QCOMPARE(chosen ? grades[*chosen] : best, best);
            std::ranges::reverse(project.options);
            QCOMPARE(answerOf(project).recommended.value_or(3), 2 - chosen.value_or(-1));
        }
        QVERIFY(bestGrades.size() >= 3);
    }
};

FABRICAST_SUITE(StandingTest)
#include "standing_test.moc"
