#include "core/analysis/jobs/result.h"
#include "core/decision/questions/compare.h"
#include "core/model/editing/structure.h"
#include "core/present/decision/sweep_output.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <atomic>

using namespace fabricast;
using namespace fabricast::test;

class SweepTest : public QObject {
    Q_OBJECT

    static Setting named(const Project& project, const char* path) {
        return settingNamed(project, SettingId(path), {}, {});
    }

    static Sweep over(const Project& project, const char* figure, const QList<SweepAxis>& axes, const Work& work = {}) {
        return sweep(project, 0, metricNamed(project.study, MetricId(figure), {}), axes, work);
    }

private slots:
    void stepsAreEvenOrByRatio() {
        const Project project = clos(2, 2, 2);
        const Setting length = named(project, "bundles.up.length_m");
        QVERIFY(axisOver(length, 10, 50, 5).values == QList<Value>({10.0, 20.0, 30.0, 40.0, 50.0}));
        QVERIFY(axisOver(length, 1, 1000, 4).values == QList<Value>({1.0, 10.0, 100.0, 1000.0}));
        QVERIFY(axisOver(named(project, "groups.spine.count"), 1, 3, 9).values == QList<Value>({1.0, 2.0, 3.0}));
        QCOMPARE(usualAxis(project, named(project, "fabric.balancing")).values.size(), 4);
    }

    void everySettingOnOfferHasAUsualAxis() {
        const Project project = railHalls();
        for (const Setting& setting : settingsOf(project, 0))
            if (canSweep(project, setting))
                QVERIFY2(usualAxis(project, setting).values.size() > 1, qPrintable(setting.id().text));
    }

    void aCurveIsTheArithmetic() {
        // With nothing hidden behind it, each second of compute is a second of the step.
        const Project project = clos(2, 2, 2);
        const Sweep swept =
            over(project, "jobs.train.step_s", {axisOver(named(project, "study.jobs.train.compute_s"), 1, 3, 3)});
        QCOMPARE(swept.points.size(), 3);
        for (int at = 0; at < 3; ++at)
            QNEAR(swept.points[at].figure.value_or(0), at + 1 + timingOf(project).time.value, 1e-6);
    }

    void eachPointIsWhatItsOptionGives() {
        const Project project = clos(4, 4, 2);
        const Sweep swept = over(project, "jobs.train.time_s",
                                 {axisOver(named(project, "groups.spine.count"), 1, 3, 3),
                                  usualAxis(project, named(project, "fabric.balancing"))});
        QCOMPARE(swept.points.size(), 12);
        QVERIFY(swept.points[4].at == QList<Value>({2.0, swept.axes[1].values[1]}));
        for (const SweepPoint& point : swept.points) {
            const Project taken = withSweepPoint(project, swept, point);
            QVERIFY(taken.options.size() == 2 && taken.options.first() == project.options.first());
            QCOMPARE(taken.options.last().basedOn, project.options.first().name);
            QCOMPARE(swept.metric.valueIn(analyze(taken, 1, {{Section::Jobs}})), point.figure);
        }
    }

    void aSettingOfTheStudyMakesNoOption() {
        const Project project = clos(2, 2, 2);
        const Sweep swept =
            over(project, "jobs.train.time_s", {axisOver(named(project, "study.jobs.train.bytes"), 2e9, 4e9, 2)});
        const Project taken = withSweepPoint(project, swept, swept.points.last());
        QCOMPARE(taken.options.size(), 1);
        QCOMPARE(named(taken, "study.jobs.train.bytes").numberIn(taken), 4e9);
    }

    void aPointThatCannotBeBuiltSaysSo() {
        const Project project = clos(2, 2, 2);
        const Sweep swept = over(project, "cost.capital", {axisOver(named(project, "bundles.up.links"), 1, 500, 2)});
        QVERIFY(caveatOf(swept.points.first()).isEmpty());
        QVERIFY2(caveatOf(swept.points.last()).contains("port", Qt::CaseInsensitive),
                 qPrintable(caveatOf(swept.points.last())));
        QVERIFY(!swept.points.last().figure && toTable(project, swept).contains("[1] It cannot be built"));
        const Sweep unsound =
            over(project, "cost.capital", {axisOver(named(project, "fabric.pfc.watchdog_ms"), 0, 100, 2)});
        QVERIFY(unsound.points.first().figure && toTable(project, unsound).contains("[1] New errors"));
    }

    void aListOfChoicesCannotBeSwept() {
        const Project project = clos(2, 2, 2);
        QVERIFY(!canSweep(project, named(project, "catalog.switches.box.balancing")));
    }

    void itReportsProgressAndStops() {
        const Project project = clos(2, 2, 2);
        std::stop_source stop;
        std::atomic<int> reports = 0;
        const Work work{stop.get_token(), [&](double) {
                            ++reports;
                            stop.request_stop();
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, over(project, "cost.capital",
                                                 {axisOver(named(project, "bundles.up.length_m"), 1, 100, 100)}, work));
        QVERIFY(reports > 0 && reports < 100);
    }

    void badAxesAreRefused() {
        const Project project = clos(2, 2, 2);
        const Setting length = named(project, "bundles.up.length_m");
        VERIFY_REFUSED(axisOver(length, 5, 1, 3), "Bundle up: Length: must run upwards");
        VERIFY_REFUSED(axisOver(length, 1, 5, 1), "Steps: give a whole number from 2 to 100");
        VERIFY_REFUSED(usualAxis(project, named(project, "study.burst.demand_gbps")), "cannot be swept");
        VERIFY_REFUSED(over(project, "cost.capital", {usualAxis(project, length), usualAxis(project, length)}),
                       "is on both axes");
    }
};

FABRICAST_SUITE(SweepTest)
#include "sweep_test.moc"
