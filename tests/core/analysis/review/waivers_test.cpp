#include "core/analysis/review/waiving.h"
#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/present/output.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fabricast;
using namespace fabricast::test;

class WaiversTest : public QObject {
    Q_OBJECT

    static Project unguarded(const char* device = "leaf-a") {
        return made(soundDesign(), {setting(Element::Override, device, "pfc.watchdog_ms", 0.0)});
    }

    static Project waived(const Project& project, Rule rule = Rule::WatchdogOff) {
        Waiver waiver = waiverOf(findingOf(project, rule).value_or(Finding()), {project.options[0].name});
        waiver.reason = "<b>R&D</b> %1";
        waiver.by = "Ana";
        return withWaiver(project, waiver);
    }

    static bool isWaived(const Project& project, int option = 0, Rule rule = Rule::WatchdogOff) {
        const QList<Finding> findings = analyze(project, option, {{Section::Checks}}).checks;
        return std::ranges::any_of(findings, [&](const Finding& it) { return it.rule == rule && it.waiver; });
    }

    static QString refusalOf(const Project& project) {
        try {
            validate(project);
        } catch (const InputError& error) {
            return error.field();
        }
        return {};
    }

private slots:
    void aWaivedFindingStaysAndNoLongerCounts() {
        const auto figure = [](const Project& project, const char* id) {
            return findMetric(project.study, MetricId(id)).value_or(Metric()).valueIn(answer(project, Section::Checks));
        };
        const Project open = made(unguarded(), {setting(Element::SwitchModel, "box", "price", 0.0)});
        QCOMPARE(figure(open, "checks.errors"), 1);
        QCOMPARE(figure(waived(open), "checks.errors"), 0);
        QCOMPARE(figure(waived(open), "checks.waived"), 1);

        const QJsonArray checks =
            QJsonDocument::fromJson(toJson(answer(waived(open), Section::Checks)))["checks"].toArray();
        QCOMPARE(checks.first()["waived"], false);
        QCOMPARE(checks.last()["rule"], "watchdog-off");
        QCOMPARE(checks.last()["severity"], "error");
        QCOMPARE(checks.last()["waived"], true);
        QCOMPARE(checks.last()["waiver"]["reason"], "<b>R&D</b> %1");
        QVERIFY(checks.last()["consequence"].toString().contains("64 GPUs"));

        const Finding finding = findingOf(open, Rule::WatchdogOff).value_or(Finding());
        QVERIFY(withoutWaiversOf(waived(open), open.options[0].name, finding) == open);
    }

    void itLapsesWhenTheFindingSpreads() {
        Project project = waived(unguarded());
        project.options[0].overrides = unguarded("leaf-a[2]").options[0].overrides;
        QVERIFY(isWaived(project));
        setOverride(project, "leaf-b[0]", "pfc.watchdog_ms", 0.0);
        QVERIFY(!isWaived(project));
        project.study.waivers[0].places.clear();
        QVERIFY(isWaived(project));
    }

    void itLapsesWhenTheFindingGrowsGraver() {
        // RDMA's packets of 4,140 bytes pass an MTU of 5,000, and not one of 1,500.
        Project project = waived(made(soundDesign(), {setting(Element::Override, "spine-a", "mtu_bytes", 5000.0)}),
                                 Rule::MtuMismatch);
        QVERIFY(isWaived(project, 0, Rule::MtuMismatch));
        setOverride(project, "spine-a", "mtu_bytes", 1500.0);
        QVERIFY(!isWaived(project, 0, Rule::MtuMismatch));
    }

    void itFollowsRenames() {
        Project project = waived(unguarded("leaf-a[2]"));
        project = renamed(project, 0, {Element::Bundle, "up-a"}, "leaf-a");
        project = renamed(project, 0, {Element::Bundle, "leaf-a"}, "not the group");
        project = renamed(project, 0, {Element::Group, "leaf-a"}, "row.1");
        project = renamed(project, 0, {Element::Option}, "Now");
        QCOMPARE(project.study.waivers[0].places, QStringList{"groups.row.1[2]"});
        QVERIFY(isWaived(project));

        project = waived(made(soundDesign(), {setting(Element::Job, "train", "gpus", 65.0)}), Rule::JobDoesNotFit);
        QVERIFY(isWaived(renamed(project, 0, {Element::Job, "train"}, "big"), 0, Rule::JobDoesNotFit));
    }

    void itHoldsInItsOwnOptions() {
        Project project = waived(withDerivedOption(unguarded(), 0, "Earlier copy"));
        project = withDerivedOption(project, 0, "Later copy");
        QVERIFY(isWaived(project, 0) && !isWaived(project, 1) && isWaived(project, 2));
        project = without(without(project, 2, {{Element::Option}}), 0, {{Element::Option}});
        QVERIFY(project.study.waivers.isEmpty());
    }

    void aWaiverThatMakesNoSenseIsRefused() {
        const auto with = [](const Waiver& waiver) {
            Project project = soundDesign();
            project.study.waivers = {waiver};
            return refusalOf(project);
        };
        QCOMPARE(with({.reason = "Known", .places = {"bundles.gone", "fabric"}}), QString());
        QCOMPARE(with({.reason = " "}), "study.waivers[0].reason");
        QCOMPARE(with({.reason = "Known", .options = {OptionId("none such")}}), "study.waivers[0].options");
        QCOMPARE(with({.reason = "Known", .places = {"wan"}}), "study.waivers[0].where");
    }
};

FABRICAST_SUITE(WaiversTest)
#include "waivers_test.moc"
