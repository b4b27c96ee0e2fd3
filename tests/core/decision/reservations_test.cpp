#include "core/analysis/review/result.h"
#include "core/decision/questions/reservations.h"
#include "core/model/editing/structure.h"
#include "core/model/study/rules.h"
#include "tests/core/designs/fabrics.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class ReservationsTest : public QObject {
    Q_OBJECT

    /// Six switches at $1,000 each, and a rival with five. The cheaper wins.
    static Project sixOrFiveSwitches() {
        Project project = clos(2, 4, 4);
        project.catalog.switches[ModelId("box")].price = Money(1000);
        project = withDerivedOption(project, 0, "rival");
        project.options[1].groups[GroupId("spine")].count = 3;
        project.study.questions = {{.title = "?", .prefer = MetricId("cost.capital")}};
        return project;
    }

private slots:
    void droppingTheDecidingRequirementGivesTheRival() {
        Project project = sixOrFiveSwitches();
        QVERIFY(!easedAnswerTo(project, compare(project), 0));
        project.study.questions[0].must = {{MetricId("inventory.gpus"), 100}, {MetricId("inventory.switches"), {}, 6}};
        const Comparison outcome = compare(project);
        QCOMPARE(outcome.answers[0].recommended, 0);
        const EasedAnswer eased = easedAnswerTo(project, outcome, 0).value_or(EasedAnswer());
        QCOMPARE(eased.option, 1);
        QVERIFY(eased.dropped && eased.dropped->id() == MetricId("inventory.switches"));
        QVERIFY(qualifiesFor(project, outcome, 0, 0) && !qualifiesFor(project, outcome, 0, 1));

        const auto nearest = nearestLimitOf(outcome.answers[0].candidates[0]);
        QVERIFY(nearest && !nearest->isUpper && nearest->outcome.value == 6.0);
    }

    void anErrorHoldsBackARivalAndIsItsMainRiskEvenWhenWaived() {
        Project project = sixOrFiveSwitches();
        QCOMPARE(heldBackByErrors(project, compare(project), 0), std::nullopt);
        project.options[1].fabric.watchdog = Milliseconds(0);
        const Comparison outcome = compare(project);
        QCOMPARE(heldBackByErrors(project, outcome, 0), 1);
        const Candidate& rival = outcome.answers[0].candidates[1];
        QVERIFY(rival.defeat && rival.defeat->by == Defeat::By::Errors);
        QCOMPARE(rival.standing.errors, QList{Rule::WatchdogOff});
        const MainRisk open = mainRiskIn(outcome.results[1], {});
        QVERIFY(open.kind == MainRisk::Kind::Finding && open.finding->rule == Rule::WatchdogOff);

        project.study.waivers = {{.rule = Rule::WatchdogOff, .reason = "Somebody watches."}};
        const Result waived = analyze(project, 1);
        QCOMPARE(mainRiskIn(waived, {}).kind, MainRisk::Kind::Waived);
    }

    void aJobThatCannotRunIsTheMainRisk() {
        Project project = sixOrFiveSwitches();
        jobOf(project).gpus = 9;
        QCOMPARE(mainRiskIn(analyze(project, 0), Sections::all()).kind, MainRisk::Kind::RuledOut);
    }
};

FABRICAST_SUITE(ReservationsTest)
#include "reservations_test.moc"
