#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/output.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

#include <QJsonDocument>
#include <QJsonObject>

using namespace fabricast;
using namespace fabricast::test;

class DecisionTest : public QObject {
    Q_OBJECT

    static Project twoHalls() { return loadProject(":/projects/two-halls.json"); }

    static QString pick(const Project& project, int question) {
        const auto recommended = compare(project).answers.at(question).recommended;
        return recommended ? project.options[*recommended].name.text : QString();
    }

    static Project withPeak(double gbps) {
        Project project = twoHalls();
        const double peak = std::ranges::max(project.study.burst.demand).value;
        for (Gbps& sample : project.study.burst.demand)
            sample = sample * (gbps / peak);
        return project;
    }

private slots:
    void theExampleShowsTodaysSymptoms() {
        const Result today = analyze(twoHalls(), 0);
        // 32 GB through one 400G cable take 0.66 s, and DCQCN adds a few percent: 1 − (1.25 + 0.09) ÷ (1.25 + 0.69).
        QNEAR(today.jobs->jobs.first().timing.value_or(JobTiming()).stragglerShare, 0.31, 0.03);
        const PauseResult storm = today.pause.value_or(PauseResult());
        QVERIFY(storm.worstCaseGpus == 512 && !storm.duration);
        QCOMPARE(std::ranges::count(today.checks, Rule::SingleCircuit, &Finding::rule), 1);
    }

    void theExampleIsAnswered() {
        QCOMPARE(pick(twoHalls(), 0), "Routed");
        QCOMPARE(pick(twoHalls(), 1), "Contained");
        QCOMPARE(pick(twoHalls(), 2), "Direct Connect");
    }

    void theBoundaryProtectsAJobThatTheWatchdogDoesNot() {
        const auto stalledIn = [](const char* option) {
            const Project project = twoHalls();
            const int index = project.indexOf(OptionId(option)).value_or(0);
            return analyze(project, index, {{Section::Pause}}).pause.value_or(PauseResult()).stalledGpus;
        };
        QCOMPARE(stalledIn("Watchdog"), 512);
        QCOMPARE(stalledIn("Contained"), 512 - 64);
    }

    void withTwoCablesBetweenTheHallsNoWayOfJoiningThemQualifies() {
        const Project thin = withChanges(twoHalls(), 0, {{{Element::Bundle, "between"}, "gbps", 400.0 * 2 / 8}});
        QCOMPARE(pick(thin, 0), QString());
    }

    void anotherBurstGetsAnotherAnswer() {
        QCOMPARE(pick(withPeak(1), 2), "Second Internet");
        QCOMPARE(pick(withPeak(25), 2), QString());
    }

    void everyLoserIsToldWhy() {
        for (const Answer& answer : compare(twoHalls()).answers) {
            QVERIFY(!reasonsOf(answer).isEmpty());
            for (const Candidate& candidate : answer.candidates)
                QCOMPARE(whyNot(candidate).isEmpty(), candidate.option == answer.recommended);
        }
    }

    void anOptionThatCannotRunDoesNotWin() {
        Project project = without(withDerivedOption(railHalls(), 0, "cut"), 1, {{Element::Bundle, "wan"}});
        project.study.questions = {
            {.title = "?", .options = {OptionId("cut")}, .prefer = MetricId("jobs.train.step_s")}};
        QCOMPARE(pick(project, 0), QString());
        bundleOf(project, "wan").cablePrice = Money(100);
        project.study.questions = {{.title = "?", .prefer = MetricId("cost.capital")}};
        QCOMPARE(pick(project, 0), "Option 1");
    }

    void aMisspeltFigureIsRefusedWithTheRightOne() {
        Study study;
        study.questions = {{.title = "?", .prefer = MetricId("cost.montly")}};
        try {
            validateQuestions(study);
            QFAIL("accepted");
        } catch (const InputError& error) {
            QCOMPARE(error.field(), "study.questions[0].prefer");
            QVERIFY(error.cause().contains("\"cost.monthly\""));
        }
    }

    void everyFigureIsExplainedAndStandsAtItsPath() {
        for (const Project& project : {twoHalls(), blankProject()}) {
            const Result result = analyze(project, 0);
            const QJsonValue json = QJsonDocument::fromJson(toJson(result)).object();
            for (const Metric& metric : metricsOf(project.study)) {
                QVERIFY2(!explain(metric, result).isEmpty(), qPrintable(metric.id().text));
                if (metric.info->section == Section::Checks)
                    continue; // a list in JSON, which these count
                QJsonValue at = json;
                for (const QString& key : metric.id().text.split('.'))
                    at = at.toObject().value(key);
                const auto value = metric.valueIn(result);
                QCOMPARE(at, value ? QJsonValue(*value) : QJsonValue());
            }
        }
    }

    void changesReadNaturally() {
        const auto change = [](const char* id, double from, double to) {
            return changeText(metricNamed(Study(), MetricId(id)), from, to);
        };
        QCOMPARE(change("jobs.train.time_s", 0.8, 0.1), "8× lower");
        QCOMPARE(change("jobs.train.time_s", 1, 1.12), "+12%");
        QCOMPARE(change("jobs.train.time_s", 1, 1.0001), "");
        QCOMPARE(change("jobs.train.straggler_share", 0.3, 0.05), "−25 points");
        QCOMPARE(change("pause.worst_case_gpus", 512, 256), "−256");
    }

    void resultsDoNotDependOnThreads() {
        // compare() spreads the options over the threads and shares their sections, and analyze() has one alone.
        const Project project = twoHalls();
        QCOMPARE(toJson(analyze(project, 2)), toJson(compare(project).results[2]));
    }

    void stoppedWorkThrows() {
        std::stop_source source;
        Analysis analysis(twoHalls(), 0, {}, {source.get_token()});
        QVERIFY(analysis.add(Section::Inventory).computed == Sections{Section::Inventory});
        source.request_stop();
        QVERIFY_THROWS_EXCEPTION(Cancelled, analysis.add(Section::Cost));
    }
};

FABRICAST_SUITE(DecisionTest)
#include "decision_test.moc"
