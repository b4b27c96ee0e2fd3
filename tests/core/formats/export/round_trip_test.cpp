#include "core/formats/project/files.h"
#include "core/formats/topology/import.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/present/output.h"
#include "tests/core/formats/export/exports.h"
#include "tests/support/suite.h"

#include <set>

using namespace fabricast;
using namespace fabricast::test;

class RoundTripTest : public QObject {
    Q_OBJECT

    /// The formats hold a network, so the study is given back to it.
    static Project throughAndBack(const Project& project, ExportKind kind, const ImportSettings& settings = {}) {
        Project back = importTopology(exportOf(project, kind).content, "site", settings).project;
        back.study = project.study;
        optionOf(back).name = project.options.first().name;
        return checked(back);
    }

    static QStringList resultsOf(const Project& project) {
        Request request;
        request.sections = {};
        for (const Section section :
             {Section::Inventory, Section::Jobs, Section::Pause, Section::Failure, Section::Cost})
            request.sections.add(section);
        return QString::fromUtf8(toJson(analyze(checked(project), 0, request))).split('\n');
    }

    static Project designCalled(const QString& name) {
        if (name == "awkward names")
            return awkwardlyNamed();
        if (name == "switch loop")
            return switchLoop(5);
        if (name == "two halls") {
            Project example = loadProject(":/projects/two-halls.json");
            example.options.resize(1);
            example.study = {.jobs = example.study.jobs};
            optionOf(example).circuits.clear();
            for (Bundle& bundle : optionOf(example).bundles)
                bundle.assumed.clear();
            return example;
        }
        if (name == "dual-homed") {
            Project project = clos(4, 3, 2);
            bundleOf(project, "access").homing = 2;
            bundleOf(project, "up").links = 2;
            return project;
        }
        Project project = railHalls(6);
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).fabric.queuePairs = 2;
        project.catalog.switches[ModelId("box")].balancing = {Balancing::Ecmp, Balancing::Spray};
        project.catalog.servers[ModelId("eight")].outOfOrder = false;
        optionOf(project).groups[GroupId("gpu-a")].racks = "R[each 2]";
        optionOf(project).groups.insert(GroupId("spare"), optionOf(project).groups[GroupId("spine-a")]);
        setOverride(project, "spine-a[1]", "mtu_bytes", 1500.0);
        bundleOf(project, "wan").overlay = Overlay::VxlanEvpn;
        bundleOf(project, "wan").lossless = false;
        bundleOf(project, "wan").loss = 1e-5;
        return project;
    }

    /// The sets of servers that share a leaf, each by its number among all servers.
    static std::set<std::set<int>> neighbourhoodsOf(const Project& project) {
        const Network network(project.catalog, project.options.first());
        std::map<NodeIndex, std::set<int>> served;
        int number = 0;
        for (DeviceIndex device = 0; device < network.deviceCount(); ++device) {
            if (network.gpusOf(device) == 0)
                continue;
            for (const LinkIndex link : PortPlan(network).linksOf(device))
                served[network.head(link)].insert(number);
            ++number;
        }
        std::set<std::set<int>> sets;
        for (const auto& [leaf, servers] : served)
            sets.insert(servers);
        return sets;
    }

private slots:
    void whatAModelOffersIsKeptApartFromTheSetting() {
        Project project = designCalled("rails");
        setOverride(project, "leaf-a", "balancing", QString("spray"));
        for (const ExportKind kind : {ExportKind::Cables, ExportKind::Dot}) {
            const Project back = throughAndBack(project, kind);
            QCOMPARE(back.catalog.switches[ModelId("box")].balancing, QList({Balancing::Ecmp, Balancing::Spray}));
            QCOMPARE(back.catalog.servers[ModelId("eight")].outOfOrder, false);
            QCOMPARE(back.options.first().settingsOf({GroupId("leaf-a"), 0}).balancing, Balancing::Spray);
        }
    }

    void theLongestNamesComeBackWhole() {
        const auto longest = [](const char* last) { return QString("🚀").repeated(199) + last; };
        Project project = railHalls();
        project = renamed(project, 0, {Element::Group, "gpu-a"}, longest("a"));
        project = renamed(project, 0, {Element::Bundle, "wan"}, longest("w"));
        project = renamed(project, 0, {Element::Hall, "a"}, longest("a"));
        project = renamed(project, 0, {Element::Hall, "b"}, longest("b"));
        for (const ExportKind kind : {ExportKind::Cables, ExportKind::Dot, ExportKind::Containerlab}) {
            const Option back = throughAndBack(project, kind).options.first();
            QCOMPARE(namesOf(back.groups), namesOf(optionOf(project).groups));
            QCOMPARE(namesOf(back.bundles), namesOf(optionOf(project).bundles));
            QCOMPARE(namesOf(back.halls), namesOf(optionOf(project).halls));
        }
        QCOMPARE(freeName(longest("a"), {longest("a")}), QString("🚀").repeated(198) + "-2");
    }

    void slurmsBlocksComeBackAsTheyWere() {
        Project project = clos(2, 36, 1);
        optionOf(project).groups[GroupId("gpu")].model = ModelId("gb200-nvl72-tray");
        const auto blocksOf = [](const Project& it) {
            QStringList nodes;
            for (const QString& line : linesOfExport(it, ExportKind::Slurm).filter("BlockName"))
                nodes.append(line.section(' ', 1));
            return nodes;
        };
        for (const char* name : {"topology.conf", "topology.yaml"}) {
            const Project back = importTopology(exportOf(project, ExportKind::Slurm, name).content, name, {}).project;
            QCOMPARE(blocksOf(back).size(), 4);
            QCOMPARE(blocksOf(back), blocksOf(project));
        }
    }

    void slurmsNodesKeepTheirGpusWhateverTheyAreCalled() {
        const auto read = [](const QByteArray& content) { return importTopology(content, "site", {}); };
        const Project project = read("graph { node [role=\"GPU server\"]; a [group=server, index=0, gpus=4]; "
                                     "b [group=gpu, index=0, gpus=8]; node [role=leaf]; {a b} -- leaf1 }")
                                    .project;
        for (const char* name : {"topology.conf", "topology.yaml"})
            QCOMPARE(read(exportOf(project, ExportKind::Slurm, name).content).gpus, 4 + 8);
    }

    void givesTheSameResults_data() {
        QTest::addColumn<QString>("design");
        QTest::addColumn<int>("kind");
        for (const char* design : {"two halls", "own settings", "dual-homed", "switch loop", "awkward names"})
            for (const ExportKind kind : {ExportKind::Cables, ExportKind::Dot, ExportKind::Containerlab})
                QTest::addRow("%s as %s", design, qPrintable(exportFormats()[static_cast<int>(kind)].key))
                    << design << static_cast<int>(kind);
    }

    void givesTheSameResults() {
        QFETCH(const QString, design);
        QFETCH(const int, kind);
        const Project project = designCalled(design);
        const Project back = throughAndBack(project, static_cast<ExportKind>(kind));
        QCOMPARE(QString::fromUtf8(exportOf(back, ExportKind::Cables).content).split('\n'),
                 QString::fromUtf8(exportOf(project, ExportKind::Cables).content).split('\n'));
        QCOMPARE(resultsOf(back), resultsOf(project));
    }

    void aWorkbookReadsBackAsItsCsvDoes() {
        for (const char* design : {"two halls", "own settings", "dual-homed", "awkward names"}) {
            const Project project = designCalled(design);
            const Imported book = importTopology(exportOf(project, ExportKind::Cables, "plan.xlsx").content, "site");
            QCOMPARE(book.project, importTopology(exportOf(project, ExportKind::Cables).content, "site").project);
            QCOMPARE(book.rows.imported, book.rows.total);
        }
    }

    /// It has no cables, rates, halls or settings, and lists a pod's rails and a tier's spines as one switch.
    void theSheetOfSwitchPortsHasEachCableOnce() {
        const QByteArray book = exportOf(railHalls(), ExportKind::Cables, "plan.xlsx").content;
        QCOMPARE(importTopology(book, "site", {.sheets = {"Switch ports"}}).cables,
                 importTopology(book, "site").cables);
    }

    void slurmKeepsWhichServersAreNearEachOther() {
        for (const Project& project : {railHalls(), clos(4, 3, 2), designCalled("dual-homed")}) {
            const Project back = throughAndBack(project, ExportKind::Slurm);
            QCOMPARE(neighbourhoodsOf(back), neighbourhoodsOf(project));
            QVERIFY(answer(back, Section::Jobs).jobs->jobs.first().timing.has_value());
            const auto nodesIn = [](const Project& it) {
                QStringList lists;
                for (const QString& line : linesOfExport(it, ExportKind::Slurm).filter("Nodes="))
                    lists.append(line.section(' ', 1, 1));
                return lists;
            };
            QCOMPARE(nodesIn(back), nodesIn(project));
        }
    }
};

FABRICAST_SUITE(RoundTripTest)
#include "round_trip_test.moc"
