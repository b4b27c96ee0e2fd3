#include "tests/core/formats/export/exports.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

using namespace fabricast;
using namespace fabricast::test;

/// What the tools that read the exports need of them.
class OtherToolsTest : public QObject {
    Q_OBJECT

    /// Leaves of `perLeaf` servers, in NVLink racks of three.
    static Project racks(int leaves, int perLeaf) {
        Project project = clos(leaves, perLeaf, 1);
        project.catalog.servers[ModelId("one")].nvlink = GBps(900);
        project.catalog.servers[ModelId("one")].nvlinkDomain = 3;
        return project;
    }

    static QStringList slurmLines(const Project& project, const QString& name) {
        return withoutComments(QString(exportOf(project, ExportKind::Slurm, name).content).split('\n'));
    }

    static QString notesOf(const Project& project, ExportKind kind, const QString& name = {}) {
        return exportOf(project, kind, name).notes.join(' ');
    }

    static QJsonValue sonicOf(const Project& project, int section = 0) {
        const QJsonDocument file = QJsonDocument::fromJson(exportOf(project, ExportKind::Sonic).content);
        return file["configurations"][section];
    }

    static QString reviewOf(const QJsonValue& section) {
        return section["review"].toVariant().toStringList().join(' ');
    }

private slots:
    void slurmGetsEachNvlinkRackAsABlock() {
        // Each leaf has two racks, so pairs of blocks are kept together too.
        QCOMPARE(slurmLines(racks(2, 6), "topology.conf"),
                 QStringList({"BlockName=gpu-nvl0 Nodes=gpu-[0-2]", "BlockName=gpu-nvl1 Nodes=gpu-[3-5]",
                              "BlockName=gpu-nvl2 Nodes=gpu-[6-8]", "BlockName=gpu-nvl3 Nodes=gpu-[9-11]",
                              "BlockSizes=3,6"}));
        // Leaves of five cut across the racks, and the last rack has one server.
        QCOMPARE(slurmLines(racks(2, 5), "topology.conf").mid(3),
                 QStringList({"BlockName=gpu-nvl3 Nodes=gpu-9", "BlockSizes=3"}));
        QVERIFY(notesOf(racks(2, 5), ExportKind::Slurm).contains("1 NVLink rack is not full"));
        QCOMPARE(slurmLines(racks(1, 2), "topology.conf").last(), "BlockSizes=2");
    }

    void slurmsYamlHasTheBlocksAndTheTree() {
        QCOMPARE(slurmLines(racks(2, 3), "topology.yaml").join('\n'), R"(- topology: nvlink
  cluster_default: true
  block:
    block_sizes:
      - 3
    blocks:
      - block: "gpu-nvl0"
        nodes: "gpu-[0-2]"
      - block: "gpu-nvl1"
        nodes: "gpu-[3-5]"
- topology: fabric
  cluster_default: false
  tree:
    switches:
      - switch: "leaf-0"
        nodes: "gpu-[0-2]"
      - switch: "leaf-1"
        nodes: "gpu-[3-5]"
      - switch: "spine-0"
        children: "leaf-0,leaf-1")");
        QCOMPARE(slurmLines(railHalls(), "topology.YML").first(2).join(' '),
                 "- topology: fabric   cluster_default: true");
    }

    void serversOutsideTheRacksAreAccountedFor() {
        Project project = railHalls();
        project.catalog.servers[ModelId("tray")] = project.catalog.servers[ModelId("eight")];
        project.catalog.servers[ModelId("tray")].nvlinkDomain = 2;
        optionOf(project).groups[GroupId("gpu-b")].model = ModelId("tray");
        QVERIFY(notesOf(project, ExportKind::Slurm, "t.conf").contains("4 servers are in no NVLink rack"));
        QCOMPARE(slurmLines(project, "t.yaml").filter("cluster_default").join(""),
                 "  cluster_default: false  cluster_default: true");
        QVERIFY(notesOf(project, ExportKind::Slurm, "t.yaml").contains("Topology=nvlink"));
    }

    void slurmsSwitchNamesHave64CharactersAtMost() {
        Project project = clos(2, 1, 1);
        optionOf(project).groups[GroupId("leaf")].note = QString(70, 'x') + "[1-2]";
        const QString stem(58, 'x');
        QCOMPARE(slurmLines(project, "t.conf").last(),
                 "SwitchName=spine-0 Switches=" + stem + "-line0," + stem + "-line1");
    }

    void containerlabsManagementNetworkHoldsEveryNode() {
        const auto subnetFor = [](int nodes) {
            const QStringList lines = linesOfExport(clos(1, nodes - 1, 0), ExportKind::Containerlab);
            return lines.filter("ipv4-subnet").join("").section('/', 1);
        };
        QCOMPARE(subnetFor(250), "");
        QCOMPARE(subnetFor(251), "23");
        QCOMPARE(subnetFor(509), "23"); // 512 less the network, the gateway and the broadcast
        QCOMPARE(subnetFor(510), "22");
        QVERIFY(notesOf(clos(1, 1023, 0), ExportKind::Containerlab).contains("--node-filter"));
    }

    void simulatorsAreToldWhatTheirSettingsLack() {
        Project project = clos(2, 1, 1);
        QVERIFY(!notesOf(project, ExportKind::Ns3).contains(QRegularExpression("CC_MODE|PAYLOAD|BUFFER|pCnt")));
        // 100G holds 7,475 bytes in 598 ns, which must be two packets.
        QVERIFY(notesOf(project, ExportKind::Simai).contains("PACKET_PAYLOAD_SIZE to at most 3737"));
        QVERIFY(!notesOf(railHalls(), ExportKind::Simai).contains(QRegularExpression("CC_MODE|PAYLOAD")));
        bundleOf(project, "up").links = 8;
        QVERIFY(notesOf(project, ExportKind::Ns3).contains("does not know links of 800 Gbit/s. Use CC_MODE 1"));
        // The spine has two links of 3 × 100 GB/s × 99 µs.
        bundleOf(project, "up").length = Metres(20'000);
        QVERIFY(notesOf(project, ExportKind::Ns3).contains("BUFFER_SIZE well above 57"));
        QVERIFY(!notesOf(clos(1, 256, 0), ExportKind::Ns3).contains("pCnt"));
        QVERIFY(notesOf(clos(1, 257, 0), ExportKind::Ns3).contains("pCnt"));
    }

    void sonicsCablesHaveTheLengthsOfItsProfiles() {
        Project project = clos(1, 1, 0);
        for (const auto& [length, written] : std::initializer_list<std::pair<double, const char*>>{
                 {0, "5m"}, {5, "5m"}, {5.5, "40m"}, {40, "40m"}, {41, "300m"}, {300, "300m"}, {1799.5, "1800m"}}) {
            bundleOf(project, "access").length = Metres(length);
            QCOMPARE(sonicOf(project)["config_db"]["CABLE_LENGTH"]["AZURE"]["Ethernet0"], written);
            QCOMPARE(reviewOf(sonicOf(project)).contains("add a row"), length > 300);
            QCOMPARE(notesOf(project, ExportKind::Sonic).contains("no headroom"), length > 300);
        }
    }

    void congestionNotificationsGetTheStrictQueueByCos() {
        Project project = clos(1, 1, 0);
        optionOf(project).fabric.trust = Trust::Cos;
        QCOMPARE(sonicOf(project)["config_db"]["DOT1P_TO_TC_MAP"]["ROCE"]["6"], "7");
        QCOMPARE(sonicOf(project)["config_db"]["SCHEDULER"]["ROCE_Q7"]["type"], "STRICT");
        optionOf(project).fabric.pfcPriority = 6;
        QCOMPARE(sonicOf(project)["config_db"]["DOT1P_TO_TC_MAP"]["ROCE"]["6"], "6");
        QVERIFY(reviewOf(sonicOf(project)).contains("CNP_802P_PRIO to 7"));
    }

    void aFixedRestoreTimeIsWrittenOrSaidToBeMissing() {
        Project project = clos(1, 1, 0);
        QVERIFY(linesOfExport(project, ExportKind::Nxos).filter("restore").isEmpty());
        QVERIFY(!reviewOf(sonicOf(project)).contains("fixed time"));
        optionOf(project).fabric.restore = Milliseconds(2'000);
        QCOMPARE(linesOfExport(project, ExportKind::Nxos).filter("restore"),
                 QStringList{"priority-flow-control fixed-restore multiplier 20"});
        QVERIFY(reviewOf(sonicOf(project)).contains("a time without pauses"));
        QVERIFY(notesOf(project, ExportKind::Sonic).contains("on a timer"));
        optionOf(project).fabric.restore = Milliseconds(60'000);
        QVERIFY(linesOfExport(project, ExportKind::Nxos).join(' ').contains("is 60000 ms. This is 10000 ms"));
    }

    void ncclGetsTheAlgorithmThatTheJobsForce() {
        Project project = railHalls();
        const auto live = [&] {
            return withoutComments(linesOfExport(project, ExportKind::Nccl)).filter(QRegularExpression("ALGO|COLLNET"));
        };
        jobOf(project).algorithm = Algorithm::Auto;
        QVERIFY(live().isEmpty());
        jobOf(project).algorithm = Algorithm::Hierarchical;
        QVERIFY(live().isEmpty() && notesOf(project, ExportKind::Nccl).contains("job train must do that itself"));
        jobOf(project).algorithm = Algorithm::InNetwork;
        QCOMPARE(live(), QStringList{"NCCL_COLLNET_ENABLE=1"});
        jobOf(project).algorithm = Algorithm::Tree;
        jobOf(project).gpus = 16;
        project.study.jobs.append({.name = JobId("experts"), .gpus = 16, .collective = Collective::AllToAll});
        QCOMPARE(live(), QStringList{"NCCL_ALGO=allreduce:Tree"});

        // In /etc/nccl.conf it would change the other job.
        project.study.jobs.last().collective = Collective::AllReduce;
        QVERIFY(live().isEmpty());
        const QString ofJob = QString(exportOf(project, ExportKind::Nccl).content).section("of job train\n", 1);
        QVERIFY(ofJob.endsWith("# NCCL_ALGO=allreduce:Tree\n"));
    }
};

FABRICAST_SUITE(OtherToolsTest)
#include "other_tools_test.moc"
