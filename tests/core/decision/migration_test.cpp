#include "core/analysis/burst/result.h"
#include "core/analysis/pause/result.h"
#include "core/decision/rollout/migration.h"
#include "core/formats/project/files.h"
#include "core/model/editing/validate.h"
#include "tests/support/suite.h"

namespace fabricast {
namespace {

using Stages = QList<QList<RolloutStage>>;

Stages stagesOf(const QList<MigrationStep>& steps) {
    Stages stages;
    for (const MigrationStep& step : steps)
        stages.append(step.stages);
    return stages;
}

/// From the two-hall study's "Contained" to a changed copy of it.
QList<MigrationStep> stepsAfter(const std::function<void(Option&)>& change) {
    Project project = loadProject(":/projects/two-halls.json");
    Option now = project.options[project.indexOf(OptionId("Contained")).value()];
    now.basedOn = {};
    Option next = now;
    next.name = OptionId("Next");
    change(next);
    project.options = {now, next};
    project.study.questions.clear();
    project.study.ranges.clear();
    project = checked(project);
    return migrationOf(project, compare(project).results, 0, 1);
}

} // namespace

class MigrationTest : public QObject {
    Q_OBJECT

private slots:
    void theTwoHallsGetSafeguardsBeforeTrafficMoves() {
        const Project project = loadProject(":/projects/two-halls.json");
        const Comparison comparison = compare(project);
        const int goal = project.indexOf(OptionId("Direct Connect")).value();
        QCOMPARE(destinationsOf(project, comparison.answers), QList{goal});

        const QList<MigrationStep> steps = migrationOf(project, comparison.results, 0, goal);
        QCOMPARE(stagesOf(steps), Stages({{RolloutStage::Guard},
                                          {RolloutStage::Tune},
                                          {RolloutStage::Route},
                                          {RolloutStage::Bound},
                                          {RolloutStage::Connect},
                                          {RolloutStage::Redirect}}));
        // The watchdog ends a storm, but only the lossy boundary keeps it to one hall of 256 GPUs.
        QVERIFY(steps[0].result.pause.value().duration);
        QCOMPARE(steps[2].result.pause.value().worstCaseGpus, 512);
        QCOMPARE(steps[3].result.pause.value().worstCaseGpus, 256);
        QCOMPARE(steps[5].changes.size(), 1);
        QVERIFY(steps[5].changes.first().text.contains("isp"));
    }

    void rivalsEachGetTheirOwnWay() {
        const Project project = loadProject(":/projects/two-halls.json");
        QList<Answer> answers;
        for (const char* name : {"Today", "Second Internet", "Routed", "Direct Connect"})
            answers.append({.recommended = project.indexOf(OptionId(name))});
        QCOMPARE(destinationsOf(project, answers), QList({*answers[1].recommended, *answers[3].recommended}));
    }

    void aNewCircuitComesBeforeTheOldOneGoes() {
        const auto steps =
            stepsAfter([](Option& it) { it.circuits[CircuitId("new")] = it.circuits.take(CircuitId("isp")); });
        QCOMPARE(stagesOf(steps), Stages({{RolloutStage::Connect}, {RolloutStage::Retire}}));
        QCOMPARE(steps[0].result.burst.value().circuits.size(), 2);
    }

    void workThatCannotStandAloneIsDoneTogether() {
        // The leaves' 64 ports are full, so new uplinks have no room until the old ones go.
        const auto steps = stepsAfter([](Option& it) {
            it.bundles[BundleId("new")] = it.bundles.take(BundleId("up-a"));
            it.fabric.queuePairs = 4;
        });
        QCOMPARE(stagesOf(steps), Stages({{RolloutStage::Install, RolloutStage::Retire}, {RolloutStage::Tune}}));
    }

    void aDevicesOwnSettingsAreAStep() {
        const auto steps = stepsAfter([](Option& it) {
            Override& own = it.overrides[DeviceRef::parse("leaf-a")];
            own.values.watchdog = Milliseconds(50);
            own.given.set(findProperty(Element::Override, "pfc.watchdog_ms")->row);
        });
        QCOMPARE(stagesOf(steps), Stages({{RolloutStage::Guard}}));
    }

    void aPriceIsNoWork() {
        QVERIFY(stepsAfter([](Option& it) {
                    it.oneOffCost = Money(1);
                    it.circuits[CircuitId("isp")].monthly = Money(2);
                }).isEmpty());
    }
};

FABRICAST_SUITE(MigrationTest)

} // namespace fabricast

#include "migration_test.moc"
