#include "core/formats/flows/flow_case.h"
#include "core/formats/tables/csv_table.h"
#include "core/model/editing/structure.h"
#include "tests/core/formats/export/exports.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

using namespace fabricast;
using namespace fabricast::test;

class ExportTest : public QObject {
    Q_OBJECT

    static QStringList portsOf(const Project& project, const char* group, PortStyle style) {
        const Network network(project.catalog, project.options.first());
        const PortPlan plan(network);
        QStringList names;
        for (const LinkIndex link : plan.linksOf(network.group(GroupId(group)).firstDevice))
            names.append(plan.nameOf(link, style));
        return names;
    }

    static double lastFinishOf(const Project& project) {
        const FlowCase flowCase = flowFileFromJson(exportOf(project, ExportKind::Flows).content).flowCase;
        return std::ranges::max(fluid::finishTimes(fluid::scheduleOf(flowCase)).value_or(std::vector{0.0}));
    }

private slots:
    void switchesGiveTheirFirstPortsToHosts() {
        // Five 100G servers take a 400G port and a quarter, and the one 400G uplink comes after them.
        Project project = clos(2, 5, 1);
        bundleOf(project, "up").rate = Gbps(400);
        optionOf(project).bundles.insert(BundleId("a-up"), optionOf(project).bundles.take(BundleId("up")));
        QCOMPARE(portsOf(project, "leaf", PortStyle::Plain).join(' '), "p1/1 p1/2 p1/3 p1/4 p2/1 p3");
        QCOMPARE(portsOf(project, "leaf", PortStyle::Nxos).mid(4).join(' '), "Ethernet1/2/1 Ethernet1/3");
        QCOMPARE(portsOf(project, "leaf", PortStyle::Sonic).mid(3).join(' '), "Ethernet6 Ethernet8 Ethernet16");
        QCOMPARE(portsOf(project, "leaf", PortStyle::Cumulus).mid(3).join(' '), "swp1s3 swp2s0 swp3");
        bundleOf(project, "access").homing = 2;
        QCOMPARE(portsOf(project, "gpu", PortStyle::Nxos).join(' '), "nic0/0 nic0/1");
    }

    void thePlanUsesEachPortOnce() {
        Project project = railHalls();
        optionOf(project).groups[GroupId("gpu-a")].racks = "R[each 2]";
        const QList<CsvRow> rows = readCsv(exportOf(project, ExportKind::Cables).content).rows;
        // In each hall 4 × 8 to the leaves and 8 × 4 to the spines, and 4 between the halls.
        QCOMPARE(rows.size(), 1 + 2 * (32 + 32) + 4);
        QCOMPARE(rows[1 + 2 * 8 + 3].cells.first(12).join(' '),
                 "access-a[19] gpu-a[2] nic3 leaf-a[3] p3 400 20 access-a a R2 a ");
        QSet<QString> ends;
        for (const CsvRow& row : rows.mid(1))
            ends << row.cell(1) + row.cell(2) << row.cell(3) + row.cell(4);
        QCOMPARE(ends.size(), 2 * (rows.size() - 1));
        QVERIFY(exportOf(project, ExportKind::Cables, "plan.XLSX").content.startsWith("PK"));
        VERIFY_REFUSED(exportOf(project, ExportKind::Cables, "plan.txt"), "must end in .xlsx or .csv");
    }

    void eachSheetGetsACsvFile() {
        const QTemporaryDir folder;
        const auto filesOf = [&](ExportKind kind, const QString& name) {
            const Exported made = exportOf(railHalls(), kind, folder.filePath(name));
            writeExport(folder.filePath(name), made);
            return QDir(folder.path()).entryList({name.chopped(3) + '*'}).join(' ') + ": " + made.notes.value(0);
        };
        QCOMPARE(filesOf(ExportKind::Bom, "bill.csv"),
                 "bill.csv bill.ports.csv bill.racks.csv: A CSV file holds one sheet, so the others are beside it, in "
                 "bill.ports.csv and bill.racks.csv.");
        QCOMPARE(filesOf(ExportKind::Bom, "book.xlsx"), "book.xlsx: ");
        QVERIFY(filesOf(ExportKind::Cables, "plan.csv").startsWith("plan.csv plan.devices.csv plan.switch-ports.csv:"));
        // 8 servers and 24 switches. Of the 132 cables, 64 have one end on a switch and the rest two.
        QCOMPARE(readCsv(readFile(folder.filePath("plan.devices.csv"))).rows.size(), 1 + 32);
        QCOMPARE(readCsv(readFile(folder.filePath("plan.switch-ports.csv"))).rows.size(), 1 + 64 + 2 * 68);
    }

    void aPlanThatCannotBeBuiltSaysSo() {
        Project project = railHalls();
        project.catalog.switches[ModelId("box")].ports = 8;
        QVERIFY(exportOf(project, ExportKind::Cables).notes.join(' ').contains("spine-a need 9 ports, and have 8"));
        VERIFY_REFUSED(exportOf(blankProject(), ExportKind::Dot), "nothing is drawn");
    }

    void slurmGetsATreeOfWhoIsNear() {
        QCOMPARE(withoutComments(linesOfExport(railHalls(), ExportKind::Slurm)),
                 QStringList({"SwitchName=leaf-a-0 Nodes=gpu-a-[0-3] LinkSpeed=400",
                              "SwitchName=leaf-b-0 Nodes=gpu-b-[0-3] LinkSpeed=400",
                              "SwitchName=above-leaf-a-0 Switches=leaf-a-0,leaf-b-0"}));
        QCOMPARE(withoutComments(linesOfExport(clos(2, 3, 4), ExportKind::Slurm)).last(),
                 "SwitchName=spine-0 Switches=leaf-0,leaf-1");
        // Leaves that nothing joins get no switch above them.
        QCOMPARE(withoutComments(linesOfExport(clos(2, 3, 0), ExportKind::Slurm)).size(), 2);
    }

    void anImportedSiteKeepsItsHostNames() {
        Project project = clos(2, 3, 1);
        optionOf(project).groups[GroupId("gpu")].note = "dgx[008-010], dgx012, big-one, dgx013";
        optionOf(project).groups[GroupId("leaf")].note = "two words";
        const QList<CsvRow> plan = readCsv(exportOf(project, ExportKind::Cables).content).rows;
        QCOMPARE(plan[1].cells.value(plan[0].cells.indexOf("from_host_name")), "dgx008");
        QCOMPARE(withoutComments(linesOfExport(project, ExportKind::Slurm)).first(2),
                 QStringList({"SwitchName=leaf-0 Nodes=dgx[008-010] LinkSpeed=100",
                              "SwitchName=leaf-1 Nodes=dgx012,big-one,dgx013 LinkSpeed=100"}));
    }

    void simulatorsGetOneLinkForEachPair() {
        Project project = clos(2, 1, 1);
        bundleOf(project, "up").links = 3;
        bundleOf(project, "up").length = Metres(1000);
        // Light takes 98 ns for 20 m and 4.9 µs for 1 km. Each switch adds 0.5 µs to the link on either side of it.
        QCOMPARE(exportOf(project, ExportKind::Ns3).content,
                 "5 3 4\n2 3 4\n0 2 100Gbps 0.000598ms 0\n1 3 100Gbps 0.000598ms 0\n"
                 "2 4 300Gbps 0.0059ms 0\n3 4 300Gbps 0.0059ms 0\n");

        // 64 GPUs, 8 NVSwitches and 24 switches; 64 links each of NVLink, access and uplink, and one that OTV leaves.
        Project halls = railHalls();
        bundleOf(halls, "wan").overlay = Overlay::Otv;
        const QStringList lines = linesOfExport(halls, ExportKind::Simai);
        QCOMPARE(lines[0], "96 8 8 24 193 H100");
        QCOMPARE(lines[1].split(' ').size(), 32);
        QCOMPARE(lines.mid(2, 2), QStringList({"0 64 2880Gbps 0.000025ms 0", "0 72 400Gbps 0.000598ms 0"}));
        QCOMPARE(lines.size(), 2 + 193 + 1);
        QVERIFY(!exportOf(halls, ExportKind::Simai).notes.join(' ').contains("without GPUs"));
        optionOf(halls).groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 1, HallId("a")};
        QVERIFY(exportOf(halls, ExportKind::Simai).notes.join(' ').contains("without GPUs"));
        optionOf(halls).groups[GroupId("gpu-b")].model = ModelId("one");
        VERIFY_REFUSED(exportOf(halls, ExportKind::Simai), "same number of GPUs");
    }

    void aJobsFlowsTakeAsLongAsItsAnalysisSays() {
        // A ring of 8 sends 2 × 7/8 GB from each NIC, at 100G less headers.
        Project project = clos(2, 4, 4);
        QNEAR(lastFinishOf(project), 1.75e9 * roceWire / 12.5e9, 1e-3);
        jobOf(project).collective = Collective::AllToAll;
        jobOf(project).algorithm = Algorithm::Auto;
        QNEAR(lastFinishOf(project), transferTime(project) * 0.9, 0.01); // NCCL reaches 90% of the flows' rate

        // At this size NCCL takes its Simple protocol, which adds no flags to the data.
        Project halls = railHalls();
        jobOf(halls).bytes = Bytes(16e9);
        for (const Algorithm algorithm : {Algorithm::Ring, Algorithm::Hierarchical}) {
            jobOf(halls).algorithm = algorithm;
            QNEAR(lastFinishOf(halls), transferTime(halls), 0.02);
        }
    }

    void aFlowCaseKeepsTheSettingsAndFoldsParallelCables() {
        Project project = clos(2, 4, 1);
        bundleOf(project, "up").links = 4;
        optionOf(project).fabric.queuePairs = 4;
        optionOf(project).fabric.xoff = Kilobytes(321);
        const Exported made = exportOf(project, ExportKind::Flows);
        const FlowCase flowCase = flowFileFromJson(made.content).flowCase;
        QCOMPARE(flowCase.flows.size(), 8 * 4);
        QCOMPARE(flowCase.cables.size(), 8 + 2);
        QCOMPARE(flowCase.settingsOf(flowCase.flows[0].path[0]).pfc.value().xoff, 321e3);
        QCOMPARE(flowCase.settingsOf(flowCase.flows[0].path[1]).ecn.value().kmax, 400e3);
        QVERIFY(flowCase.dcqcn && made.notes.join(' ').contains("Parallel cables"));

        jobOf(project).algorithm = Algorithm::InNetwork;
        QVERIFY(exportOf(project, ExportKind::Flows).notes.first().contains("as a ring"));
        VERIFY_REFUSED(exportOf(clos(2, 4, 0), ExportKind::Flows), "no path");
        VERIFY_REFUSED(exportOf(clos(1, 1, 0), ExportKind::Flows), "train");
        Project large = clos(16, 48, 1);
        jobOf(large) = {.collective = Collective::AllToAll};
        VERIFY_REFUSED(exportOf(large, ExportKind::Flows), "limited to 400,000");
    }

    void aFlowCaseWithTheLongestNamesReadsBack() {
        const QString name = QString("🚀").repeated(200);
        const Project project = renamed(clos(1, 2, 0), 0, {Element::Group, "gpu"}, name);
        QCOMPARE(flowFileFromJson(exportOf(project, ExportKind::Flows).content).flowCase.flows.size(), 2);
    }

    void nxosFollowsTheDesign() {
        Project project = railHalls();
        Fabric& fabric = optionOf(project).fabric;
        fabric.pfcPriority = 4;
        fabric.kmin = Kilobytes(150);
        fabric.watchdog = Milliseconds(300);
        fabric.roceShare = 0.7;
        fabric.storageShare = 0.2;
        bundleOf(project, "wan").lossless = false;
        const QString text = exportOf(project, ExportKind::Nxos).content;
        QVERIFY(text.startsWith("! FOR REVIEW"));
        const QString spines = text.section("===== spine-a-[0-3],spine-b-[0-3] =====", 1);
        for (const char* words :
             {"ROCE\n  match dscp 34\n", "c-8q-nq4\n    mtu 9000\n    pause pfc-cos 4\n",
              "q4\n    bandwidth remaining percent 70\n    random-detect minimum-threshold 150000 bytes",
              "drop-probability 20 weight 0 ecn", "q1\n    bandwidth remaining percent 20\n",
              "default\n    bandwidth remaining percent 10\n", "shutdown-multiplier 3\n",
              "interface Ethernet1/1-8\n  mtu 9000\n  priority-flow-control mode on\n",
              "interface Ethernet1/9\n  mtu 9000\n  priority-flow-control mode off\n", "! NCCL_IB_TC=138\n"})
            QVERIFY2(spines.contains(words), words);
        fabric.transport = Transport::InfiniBand;
        VERIFY_REFUSED(exportOf(project, ExportKind::Nxos), "no Ethernet switch");
    }

    void sonicFollowsTheDesign() {
        Project project = railHalls();
        setOverride(project, "leaf-b[7]", "ecn.enabled", false);
        bundleOf(project, "wan").lossless = false;
        const QJsonObject file = QJsonDocument::fromJson(exportOf(project, ExportKind::Sonic).content).object();
        QVERIFY(file["review"][0].toString().startsWith("FOR REVIEW"));
        QCOMPARE(file["configurations"][0]["switches"], "leaf-a-[0-7],leaf-b-[0-6]");
        QVERIFY(file["configurations"][1]["config_db"]["WRED_PROFILE"].isUndefined());
        const QJsonValue spine = file["configurations"][2]["config_db"];
        QCOMPARE(spine["DSCP_TO_TC_MAP"]["ROCE"]["26"], "3");
        QCOMPARE(spine["WRED_PROFILE"]["ROCE"]["green_max_threshold"], "400000");
        QCOMPARE(spine["QUEUE"]["Ethernet56|3"]["wred_profile"], "ROCE");
        QCOMPARE(spine["PORT_QOS_MAP"]["Ethernet56"]["pfc_enable"], "3");
        QCOMPARE(spine["PFC_WD"]["Ethernet56"]["detection_time"], "200");
        QCOMPARE(spine["PORT_QOS_MAP"]["Ethernet64"]["pfc_enable"], "");
        QCOMPARE(spine["CABLE_LENGTH"]["AZURE"]["Ethernet64"], "1000m");
        QVERIFY(spine["PFC_WD"]["Ethernet64"].isUndefined());
        QCOMPARE(file["nccl"][0]["variables"]["NCCL_IB_TC"], "106");
    }

    void ncclGetsTheDesignsPatience() {
        // 30 s in 7 tries is 4.3 s each, which is 4.096 µs × 2^20.
        Project project = railHalls();
        optionOf(project).fabric.queuePairs = 8;
        QCOMPARE(withoutComments(linesOfExport(project, ExportKind::Nccl)).join(' '),
                 "NCCL_IB_TC=106 NCCL_IB_QPS_PER_CONNECTION=8 NCCL_IB_TIMEOUT=20 NCCL_IB_RETRY_CNT=7 "
                 "NCCL_IB_ADAPTIVE_ROUTING=1 NCCL_ALGO=Ring");
    }

    void ncclGetsTheDesignsWindows() {
        Project project = railHalls();
        optionOf(project).fabric.ncclBuffer = Megabytes(33.554432);
        optionOf(project).fabric.channelsPerNic = 4;
        const QStringList lines = withoutComments(linesOfExport(project, ExportKind::Nccl));
        for (const char* line : {"NCCL_BUFFSIZE=33554432", "NCCL_P2P_NET_CHUNKSIZE=1048576", "NCCL_MIN_NCHANNELS=32",
                                 "NCCL_MAX_NCHANNELS=32", "NCCL_NCHANNELS_PER_NET_PEER=4"})
            QVERIFY2(lines.contains(line), line);
    }

    void configurationHoldsOnlyPlainNames() {
        static const QRegularExpression unsafe("[^\n -~]|[$?<>&{}\"\\\\]");
        for (const ExportKind kind : {ExportKind::Slurm, ExportKind::Nxos, ExportKind::Nccl, ExportKind::Simai}) {
            const QString text = exportOf(awkwardlyNamed(), kind).content;
            QVERIFY2(!text.contains(unsafe), qPrintable(text));
        }
        Project project = clos(1, 1, 1);
        for (const char* name : {"Leaf", "LEAF!", "交换机", "leaf-g0"})
            optionOf(project).groups.insert(GroupId(name), optionOf(project).groups[GroupId("leaf")]);
        const Network network(project.catalog, project.options.first());
        const HostNames hosts(network);
        QSet<QString> names;
        for (DeviceIndex device = 0; device < network.deviceCount(); ++device)
            names.insert(hosts.of(device));
        QCOMPARE(names.size(), 7);
        QCOMPARE(hosts.of(network.group(GroupId("leaf")).firstDevice), "leaf-0");
    }

    void namesStayTextInTablesYamlAndJson() {
        const Project project = awkwardlyNamed();
        const QByteArray csv = exportOf(project, ExportKind::Cables).content;
        QVERIFY(csv.contains("\"'=SUM(A1:A9)[0]\"") && !csv.contains("\"=SUM"));
        const QByteArray yaml = exportOf(project, ExportKind::Containerlab).content;
        QVERIFY(!yaml.contains("{{") && !yaml.contains('$') && yaml.contains("交换机 🚀"));
        const FlowCase flowCase = flowFileFromJson(exportOf(project, ExportKind::Flows).content).flowCase;
        QCOMPARE(std::ranges::count(flowCase.nodes, "two\nlines[0]", &fluid::CaseNode::id), 1);
    }

    void drawioShowsNamesAsTyped() {
        const Project project = awkwardlyNamed();
        ExportRequest request{ExportKind::Drawio};
        for (const HallId& hall : project.options[0].halls.keys())
            request.drawing.append({{Element::Hall, hall.text}, {100, 100, 400, 400}});
        for (const QString& group : awkwardNames())
            request.drawing.append({{Element::Group, group}, {130, 140, 240, 64}});
        QXmlStreamReader xml(exportProject(project, request).content);
        QStringList labels;
        QSet<QString> ids;
        int edges = 0;
        while (!xml.atEnd()) {
            if (xml.readNext() != QXmlStreamReader::StartElement || xml.name() != u"mxCell")
                continue;
            const auto value = [&](const char* name) { return xml.attributes().value(name).toString(); };
            ids.insert(value("id"));
            labels.append(QTextDocumentFragment::fromHtml(value("value")).toPlainText());
            edges += ids.contains(value("source")) && ids.contains(value("target")) ? 1 : 0;
        }
        QVERIFY2(!xml.hasError(), qPrintable(xml.errorString()));
        QCOMPARE(edges, 5 + 132);
        for (const QString& name : awkwardNames())
            QVERIFY2(labels.contains(name + "[0]") && !labels.filter(name + '\n').isEmpty(), qPrintable(name));
    }

    void graphvizDrawsNamesAsTyped() {
        if (QStandardPaths::findExecutable("dot").isEmpty())
            QSKIP("Graphviz is not installed.");
        QProcess dot;
        dot.start("dot", {"-q", "-Tsvg"});
        dot.write(exportOf(awkwardlyNamed(), ExportKind::Dot).content);
        dot.closeWriteChannel();
        QVERIFY(dot.waitForFinished(120'000) && dot.exitCode() == 0);
        const QByteArray svg = dot.readAllStandardOutput();
        QCOMPARE(svg.count("class=\"edge\""), 132);
        QString shown;
        for (QXmlStreamReader xml(svg); !xml.atEnd();)
            if (xml.readNext() == QXmlStreamReader::StartElement && xml.name() == u"text")
                shown += xml.readElementText() + '\n';
        for (const QString& name : awkwardNames())
            QVERIFY2(shown.contains(name + "[0]\n"), qPrintable(name));
    }
};

FABRICAST_SUITE(ExportTest)
#include "export_test.moc"
