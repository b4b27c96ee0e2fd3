#include "core/base/limits.h"
#include "core/model/editing/describe.h"
#include "core/model/editing/excerpt.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;

class EditingTest : public QObject {
    Q_OBJECT

    const Address m_gpu{Element::Group, "gpu"};
    const Address m_leaf{Element::Group, "leaf"};
    const Address m_access{Element::Bundle, "access"};
    const Address m_fabric{Element::Fabric};
    const Address m_oneLeaf{Element::Override, "leaf[7]"};

    /// Three like options, each based on the one before.
    static Project family() {
        Project project = blankProject();
        Option& option = project.options.first();
        option.name = OptionId("base");
        option.halls = {{HallId("a"), {}}, {HallId("b"), {}}};
        option.groups[GroupId("gpu")] = {Role::Server, ModelId("dgx-h100"), 4, HallId("a")};
        option.groups[GroupId("leaf")] = {Role::Leaf, ModelId("nexus-9364d-gx2a"), 8, HallId("b")};
        option.bundles[BundleId("access")] = {GroupId("gpu"), GroupId("leaf"), Pattern::Rail};
        option.circuits[CircuitId("isp")] = {.hall = HallId("a")};
        project.study.jobs.first().hall = HallId("a");
        project = withDerivedOption(withDerivedOption(project, 0, "child"), 1, "grandchild");
        project.study.questions = {{.title = "Which?",
                                    .options = {OptionId("base"), OptionId("child")},
                                    .must = {{MetricId("jobs.train.step_s"), 2}, {MetricId("cost.capital"), 1e6}},
                                    .prefer = MetricId("jobs.train.time_s")}};
        return project;
    }

    static Project set(const Project& project, int option, const Address& address, const char* key,
                       const Value& value) {
        return withChanges(project, option, {{address, key, value}});
    }

    static QList<double> inEachOption(const Project& project, const Address& address, const char* key) {
        QList<double> values;
        for (int option = 0; option < project.options.size(); ++option)
            values.append(std::get<double>(valueAt(project, option, address, key)));
        return values;
    }

    static QStringList differencesOfChild(const Project& project) {
        QStringList texts;
        for (const Difference& difference : differences(project, 0, 1))
            texts.append(difference.text);
        return texts;
    }

private slots:
    void optionsFollowTheirBaseWhereTheyAgreedWithIt() {
        Project project = set(family(), 0, m_gpu, "count", 6.0);
        QCOMPARE(inEachOption(project, m_gpu, "count"), (QList<double>{6, 6, 6}));
        project = set(set(project, 1, m_gpu, "count", 9.0), 0, m_gpu, "count", 2.0);
        QCOMPARE(inEachOption(project, m_gpu, "count"), (QList<double>{2, 9, 9}));
    }

    void anOptionKeepsWhatItChangedAndDoesNotRegainWhatItRemoved() {
        const Address isp{Element::Circuit, "isp"};
        const Project kept = without(set(family(), 2, isp, "gbps", 100.0), 0, {isp});
        QVERIFY(!exists(kept, 1, isp) && exists(kept, 2, isp));
        QVERIFY(!exists(set(without(family(), 1, {isp}), 0, isp, "gbps", 100.0), 1, isp));
    }

    void overridesApplyFromFabricToGroupToDevice() {
        Project project = set(family(), 0, m_fabric, "mtu_bytes", 4200.0);
        project = set(project, 1, {Element::Override, "leaf"}, "mtu_bytes", 2000.0);
        project = set(project, 2, m_oneLeaf, "mtu_bytes", 1500.0);
        QCOMPARE(inEachOption(project, m_oneLeaf, "mtu_bytes"), (QList<double>{4200, 2000, 1500}));
        QCOMPARE(set(project, 2, m_oneLeaf, "mtu_bytes", {}).options[2].overrides.size(), 1);
    }

    void overridesFollowSettingBySetting() {
        Project project = set(set(family(), 1, m_oneLeaf, "queue_pairs", 4.0), 0, m_oneLeaf, "mtu_bytes", 1500.0);
        QCOMPARE(inEachOption(project, m_oneLeaf, "mtu_bytes"), (QList<double>{1500, 1500, 1500}));
        project = set(project, 0, m_oneLeaf, "mtu_bytes", {});
        QCOMPARE(inEachOption(project, m_oneLeaf, "mtu_bytes"), (QList<double>{9000, 9000, 9000}));
        QCOMPARE(inEachOption(project, m_oneLeaf, "queue_pairs"), (QList<double>{1, 4, 4}));
    }

    void aNewNameReachesEverythingThatUsedTheOld() {
        const Project before = set(family(), 1, m_oneLeaf, "mtu_bytes", 1500.0);
        Project project = renamed(before, 0, m_leaf, " <b>R&D</b> %1 ");
        QCOMPARE(project.options[2].bundles[BundleId("access")].to.text, "<b>R&D</b> %1");
        QVERIFY(isOverridden(project.options[1], {GroupId("<b>R&D</b> %1"), 7}, "mtu_bytes"));
        QVERIFY(renamed(project, 2, {Element::Group, "<b>R&D</b> %1"}, "leaf") == before);

        project = renamed(before, 1, {Element::Hall, "a"}, "north");
        QCOMPARE(project.study.jobs[0].hall.text, "north");
        QCOMPARE(project.options[0].circuits[CircuitId("isp")].hall.text, "north");
        project = renamed(renamed(before, 0, {Element::Job, "train"}, "v1.5"), 0, {Element::Job, "v1.5"}, "v2");
        QCOMPARE(project.study.questions[0].must[0].metric.text, "jobs.v2.step_s");
        project = renamed(before, 1, {Element::Option}, "routed");
        QCOMPARE(project.options[2].basedOn.text, "routed");
        QCOMPARE(project.study.questions[0].options[1].text, "routed");
        project = renamed(before, 0, {Element::ServerModel, "dgx-h100"}, "ours");
        QCOMPARE(namesOf(project.catalog.servers), QStringList{"ours"});
    }

    void badNamesAreRefused() {
        VERIFY_REFUSED(renamed(family(), 0, m_leaf, "gpu"), "\"gpu\" is already taken");
        VERIFY_REFUSED(renamed(family(), 0, m_leaf, "  "), "Name: needs a value");
        VERIFY_REFUSED(renamed(family(), 0, m_leaf, "leaf[2]"), "cannot end in [number]");
        VERIFY_REFUSED(renamed(family(), 0, m_leaf, QString(201, 'x')), "from 1 to 200 characters");
        QCOMPARE(freeName("leaf-2", {"leaf", "leaf-2", "leaf-3"}), "leaf-4");
    }

    void removingAThingTakesWhatDependsOnIt() {
        Project project = without(family(), 0, {{Element::Hall, "a"}});
        QCOMPARE(namesOf(project.options[2].groups), QStringList{"leaf"});
        QVERIFY(project.options[2].bundles.isEmpty() && project.options[2].circuits.isEmpty());
        QVERIFY(project.study.jobs[0].hall.empty());

        project = without(family(), 0, {{Element::Job, "train"}});
        QCOMPARE(project.study.questions[0].must.size(), 1);
        QVERIFY(project.study.questions[0].prefer.empty());
        project = without(family(), 0, {{Element::Requirement, {}, 0, 0}, {Element::Requirement, {}, 0, 1}});
        QVERIFY(project.study.questions[0].must.isEmpty());

        project = without(set(family(), 1, m_gpu, "count", 9.0), 1, {{Element::Option}});
        QCOMPARE(project.options[1].basedOn.text, "base");
        QCOMPARE(inEachOption(project, m_gpu, "count"), (QList<double>{4, 9}));
        VERIFY_REFUSED(without(blankProject(), 0, {{Element::Option}}), "at least one option");
        VERIFY_REFUSED(without(family(), 0, {{Element::ServerModel, "dgx-h100"}}), "is used by group gpu");
    }

    void aQuestionKeepsItsLastOption() {
        Project project = family();
        project.study.questions[0].options = {project.options[1].name, project.options[2].name};
        project = without(project, 2, {{Element::Option}});
        VERIFY_REFUSED(without(project, 1, {{Element::Option}}), "is the only option of the question");
    }

    void aJobPlacedByHandFollowsItsGroupsName() {
        Project project = family();
        project.study.jobs = {Job{.name = JobId("train"), .servers = m_gpu.name + "[0-1], " + m_gpu.name + "[3]"}};
        QCOMPARE(renamed(project, 0, m_gpu, "nodes").study.jobs.first().servers, "nodes[0-1], nodes[3]");
    }

    void opticsAreAdoptedRenamedCopiedAndKept() {
        const Address optic{Element::OpticModel, "ours"};
        Project project = set(family(), 0, m_access, "optics", QString("cisco-400g-dr4"));
        project = renamed(project, 0, {Element::OpticModel, "cisco-400g-dr4"}, optic.name);
        QCOMPARE(namesOf(project.catalog.optics), QStringList{"ours"});
        QCOMPARE(valueAt(project, 2, m_access, "optics"), Value(optic.name));
        VERIFY_REFUSED(without(project, 0, {optic}), "is used by bundle access");
        QVERIFY(without(set(project, 0, m_access, "optics", QString()), 0, {optic}).catalog.optics.isEmpty());
        VERIFY_REFUSED(set(project, 0, m_access, "optics", QString("cisco-400g-dr")), "no optic is called");

        Project other = blankProject();
        other.catalog.optics[ModelId("ours")].price = Money(1);
        insertExcerpt(other.catalog, other.options[0], excerptOf(project, 0, {m_gpu, m_leaf}), {});
        QVERIFY(other.catalog.optics[other.options[0].bundles.first().optics] == project.catalog.optics.first());
    }

    void validationNamesTheFieldAndTheCause() {
        VERIFY_REFUSED(set(family(), 0, m_access, "gbps", -1.0), "Rate: must be from");
        VERIFY_REFUSED(set(family(), 0, m_access, "length_m", std::nan("")), "Length: must be from");
        VERIFY_REFUSED(set(family(), 1, m_access, "to", QString("laef")),
                       "options[1].bundles.access.to: nothing here is called \"laef\". Did you mean \"leaf\"?");
        VERIFY_REFUSED(set(family(), 0, m_gpu, "model", QString("sn5600")), "no server model is called");
        VERIFY_REFUSED(set(family(), 0, m_access, "from", QString("leaf")), "joins servers or storage to switches");
        VERIFY_REFUSED(set(family(), 0, m_gpu, "assumed", QStringList{"cuont"}), "Did you mean \"count\"?");
        VERIFY_REFUSED(set(family(), 0, {Element::Option}, "based_on", QString("child")), "no earlier option");
        VERIFY_REFUSED(set(set(family(), 0, m_oneLeaf, "mtu_bytes", 1500.0), 0, m_leaf, "count", 7.0),
                       "there is no leaf[7]: the group counts from 0 to 6");
    }

    void sizesStopAtTheirLimits() {
        const Project largest = set(family(), 0, m_gpu, "count", limits::gpus / 8.0);
        VERIFY_REFUSED(set(largest, 0, m_gpu, "count", limits::gpus / 8.0 + 1), "the count of GPUs is 1,048,584");
        VERIFY_REFUSED(withChanges(largest, 0, {{m_access, "pattern", QString("mesh")}, {m_access, "links", 5.0}}),
                       "the count of cables is 5,242,880");
        Project many = family();
        while (many.options.size() < limits::options)
            many.options.append({.name = OptionId(QString::number(many.options.size()))});
        VERIFY_REFUSED(withDerivedOption(checked(many), 0, "one more"), "the limit is 64");
    }

    void differencesAreSettingsInWords() {
        Project project = withChanges(family(), 1, {{m_gpu, "x", 40.0}, {m_gpu, "note", QString("moved")}});
        QCOMPARE(differencesOfChild(project), QStringList());
        QVERIFY(essenceOf(project) == essenceOf(family()));
        project = set(set(project, 1, m_access, "length_m", 1800.0), 1, m_oneLeaf, "mtu_bytes", 1500.0);
        QCOMPARE(differencesOfChild(without(project, 1, {{Element::Circuit, "isp"}})),
                 (QStringList{"Bundle access: Length is 1.8 km, not 20 m",
                              "Settings of leaf[7]: MTU is 1,500, not 9,000", "Circuit isp is removed"}));
    }

    void anAssumptionNamesTheOptionsInWhichItHolds() {
        const Project project = set(set(family(), 0, m_gpu, "assumed", QStringList{"count"}), 2, m_gpu, "count", 9.0);
        QStringList found;
        for (const Assumption& assumption : assumptionsOf(project))
            if (assumption.address == m_gpu)
                found.append(say("%1 in %2", assumption.value, assumption.options.size()));
        QCOMPARE(found, (QStringList{"4 in 2", "9 in 1"}));
    }
};

FABRICAST_SUITE(EditingTest)
#include "editing_test.moc"
