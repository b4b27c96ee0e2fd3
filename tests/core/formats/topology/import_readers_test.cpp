#include "core/model/design/hostlist.h"
#include "tests/core/formats/topology/import_summary.h"
#include "tests/core/formats/topology/site_files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QStringEncoder>

using namespace fabricast;
using namespace fabricast::test;

class ImportReadersTest : public QObject {
    Q_OBJECT

    static Imported read(const QByteArray& content, const ImportSettings& settings = {}) {
        return importTopology(content, "site", settings);
    }

private slots:
    void everyFormatIsKnownHoweverItIsSaved() {
        const SiteWires wires = wiresOf({.blocks = 1, .servers = 2});
        int format = 0;
        for (const auto write : {ibnetdiscoverOfSite, dotOfSite, containerlabOfSite, netBoxOfSite, csvOfSite,
                                 slurmOfSite, iblinkinfoOfSite, lldpOfSite, airOfSite, hedgehogOfSite}) {
            const QByteArray clean = write(wires);
            QCOMPARE(read(clean).format, static_cast<TopologyFormat>(format++));
            const QByteArray wide =
                QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(QString(clean));
            for (const QByteArray& saved :
                 {QByteArray("\xEF\xBB\xBF\n" + clean).replace("\n", "\r\n"), clean.trimmed(), wide})
                QCOMPARE(read(saved).project, read(clean).project);
        }
        QVERIFY(!topologyFormatOf(R"({"fabricast": 1, "name": "a, b"})"));
        VERIFY_REFUSED(read("Dear all"), "no topology in a known format");
    }

    void ibnetdiscoverJoinsAdaptersAndSkipsAggregators() {
        const Imported imported = read(R"(Switch 41 "S-01" # "Quantum Mellanox Technologies" base port 0 lid 1 lmc 0
[1][ext 4] "H-11"[1](11) # "n1 mlx5_0" lid 2 4xHDR
[2] "H-12"[1](12) # "n1 mlx5_1" lid 3 4xHDR
[3] "H-21"[1](21) # "n2 mlx5_0" lid 4 4xHDR s=1 w=2 v=4
[4] "H-22"[1](22) # "n2 mlx5_1" lid 5 2xHDR
[5] "H-31"[1](31) # "localhost HCA-1" lid 6 4xEDR
[41] "H-02"[1](02) # "Mellanox Technologies Aggregation Node" lid 7 4xHDR
ibwarn: [7] mad_rpc failed
)",
                                       {.roles = {{"*", DeviceRole::GpuServer}, {"S-01", DeviceRole::Leaf}}});
        QCOMPARE(imported.names[GroupId("gpu")], (QStringList{"n1", "n2"}));
        QCOMPARE(imported.hosts, 3);
        QCOMPARE(imported.gpus, 8 + 8 + 1);
        QCOMPARE(imported.project.options[0].fabric.transport, Transport::InfiniBand);
        QCOMPARE(groupIn(imported, "leaf").model.text, "switch-40x200");
        VERIFY_REMARK(imported, Slow, "n2:mlx5_1/1 to S-01:4 runs at 100");
        VERIFY_REMARK(imported, Skipped, "1 SHARP aggregation node");
        VERIFY_REMARK(imported, Skipped, "writes them: 8.");
        VERIFY_REMARK(imported, Guessed, "do not name their host");
        VERIFY_REMARK(imported, Missing, "may be cut short");
    }

    void ibnetdiscoverAsATableOfPorts() {
        const Imported imported = read("SW 1 1 0x0a 4x QDR - CA 2 1 0x0b ( 'sw1' - 'n1 HCA-1' )\n"
                                       "SW 1 2 0x0a 4x SDR                 'sw1'\n"
                                       "CA 2 1 0x0b 4x QDR - SW 1 1 0x0a ( 'n1 HCA-1' - 'sw1' )\n");
        QCOMPARE(imported.cables, 1);
        QCOMPARE(bundleIn(imported, "host-to-leaf").rate, Gbps(32)); // four lanes of 10 GBd in 8b/10b
    }

    void dotKeepsParallelCablesAndDropsTheLabsPlumbing() {
        const Imported imported = read(R"(# a plan
strict graph "lab" {
  BFD="upMinTx=150"
  "a" [function="leaf" model="N9K-C9364D-GX2A"]  "b" [function="spine"]  "m" [function="oob-switch"]  "f" [function="fake"]
  subgraph cluster_1 { label="Hall 1"; a; h }
  subgraph cluster_2 { label="Hall 2"; b }
  a:swp1 -- b:swp1 [label="100G"]
  a:swp2 -- b:swp2 [label="100G"]
  a:swp3 -- a:swp4
  h:eth1 -- a:swp5 [overlay=vlan]
  h:eth0 -- m:swp1
  a:swp6 -- f:eth1
})");
        QCOMPARE(bundlesIn(imported), "host-hall-1-to-leaf-hall-1 tor 1, leaf-hall-1-to-spine-hall-2 mesh 2");
        QCOMPARE(groupIn(imported, "leaf-hall-1").model.text, "nexus-9364d-gx2a");
        QCOMPARE(bundleIn(imported, "leaf-hall-1-to-spine-hall-2").rate, Gbps(100));
        QCOMPARE(bundleIn(imported, "host-hall-1-to-leaf-hall-1").overlay, Overlay::Vlan);
        VERIFY_REMARK(imported, Skipped, "f and m");
        VERIFY_REMARK(imported, Skipped, "same device: a:swp3");
    }

    void dotAsPeopleTypeIt() {
        const QByteArray clean = R"(graph { "gpu1":"eth1" -- "leaf1":"swp1"; "gpu2":"eth1" -- "leaf1":"swp2" })";
        for (const QByteArray& typed :
             {QByteArray(clean).replace("\":\"", ":"), QByteArray(clean).replace("\"leaf1\":\"swp2", "\"leaf1:swp2"),
              QByteArray(clean).replace("\"leaf1\":\"swp2", "\"Leaf1 \":\"swp2"),
              QByteArray(clean).replace("}", "leaf1:swp3 -- unconnected; leaf1:swp4 -- outbound }")}) {
            QCOMPARE(groupsIn(read(typed)), groupsIn(read(clean)));
            QCOMPARE(bundlesIn(read(typed)), bundlesIn(read(clean)));
        }
        VERIFY_REFUSED(read(QByteArray(clean).replace('"', '\'')), "straight double");
        VERIFY_REFUSED(read("graph { “gpu-1” -- “leaf-1” }"), "straight double");
    }

    void aDotLabelGivesRateLengthAndCount() {
        const Imported imported =
            read(R"(graph { gpu1 -- leaf1 [label="uplink"]; leaf1:swp1 -- spine1:swp1 [label="2x100G, 30 m"] })");
        QCOMPARE(imported.cables, 3);
        QCOMPARE(bundleIn(imported, "leaf-to-spine").length, Metres(30));
        QCOMPARE(cableRate(imported.project.catalog, imported.project.options[0], bundleIn(imported, "leaf-to-spine")),
                 Gbps(100));
        VERIFY_REMARK(imported, Skipped, "uplink");
    }

    void aGuessedServerCostsInProportionToItsGpus() {
        for (const int gpus : {1, 4, 8}) {
            ImportSettings settings;
            settings.gpus = gpus;
            const Imported imported = read("graph { {gpu1 gpu2} -- {leaf1 leaf2 leaf3 leaf4} }", settings);
            const ServerModel server = imported.project.catalog.servers[groupIn(imported, "gpu").model];
            QCOMPARE(server.price, Money(300'000) / 8 * gpus);
            QCOMPARE(server.watts, Watts(10'200) / 8 * gpus);
        }
    }

    void dotErrorsNameTheLineAndLeaveTheParserSound() {
        const QByteArray sound = "graph { {gpu1 gpu2} -- {leaf1 leaf2} }";
        const std::pair<QByteArray, const char*> cases[] = {
            {"graph {\na -- b\nc -- ;\n}", "line 3"},
            {"graph {\na -- \"b\n}", "line 2: a quotation mark is never closed"},
            {"graph { a -- b", "closing brace"},
            {"graph {\nleaf-01 -- b }", "line 2: Graphviz cannot read this, near \"-\""},
            {"graph { a:x -- b:y [gbps=-4] }", "a:x -- b:y"}};
        for (const auto& bad : cases) {
            VERIFY_REFUSED(read(bad.first), bad.second);
            QCOMPARE(read(sound).cables, 4);
        }
        VERIFY_REMARK(read(sound + " graph { x -- y }"), Skipped, "Only the first graph");
        QCOMPARE(read(sound).cables, 4);
    }

    void containerlabInheritsAndTakesBothFormsOfLink() {
        const QByteArray lab = R"(name: pod 7
topology:
  defaults: {kind: arista_ceos}
  groups:
    clients: {kind: linux, labels: {gpus: 2}}
  nodes:
    a: &top {labels: {graph-icon: leaf}}
    b: {<<: *top}
    c:
    p: {group: clients}
    q: {group: clients}
  links:
    - endpoints: ["p:eth1", "a:eth1"]
    - type: veth
      endpoints: [{node: q, interface: eth1}, {node: b, interface: eth1}]
    - endpoints: ["a:eth2", "c:eth1"]
    - endpoints: ["b:eth2", "c:eth2"]
    - endpoints: ["c:eth3", "host:out"]
    - {type: dummy, endpoint: {node: c, interface: eth9}}
)";
        const Imported imported = read(lab);
        QCOMPARE(imported.project.name, "pod 7");
        QCOMPARE(groupsIn(imported), "gpu 2, leaf 2, spine 1");
        QCOMPARE(imported.gpus, 4);
        QCOMPARE(imported.rows.skipped.value(0).lines, "18-19");
        VERIFY_REFUSED(read(lab + "    - endpoints: [a:e1, z:e1]\n"), "line 20: the link names \"z\"");
        VERIFY_REFUSED(read(lab + "    - endpoints: [\n"), "not valid YAML");
    }

    void netBoxCablesRunThroughPanelsAndBreakouts() {
        const Imported imported = read("ID,Device A,Termination A,Device B,Termination B,Status,Length,Rack A,Rack B\n"
                                       "1,leaf1,Ethernet1/1,\"gpu1,gpu2\",\"eth1,eth1\",Connected,300 cm,R1,R1\n"
                                       "2,leaf1,Ethernet1/9,PP-1,Front Port 3,Connected,2.00 m,R1,\n"
                                       "3,PP-1,Rear Port 3,PP-2,Rear Port 7,Connected,100 Feet,,\n"
                                       "4,spine1,Ethernet1/1,PP-2,Front Port 7,Connected,3 Meters,R2,\n"
                                       "5,leaf1,Ethernet1/10,spine1,Ethernet1/2,Planned,,R1,R2\n"
                                       "6,gpu1,PSU1,pdu-a,Outlet 4,Connected,,R1,R1\n"
                                       "7,gpu1,iDRAC,leaf1,Ethernet1/48,Connected,,R1,R1\n"
                                       "8,leaf1,Ethernet1/11,PP-1,Front Port 4,Connected,,R1,\n");
        QCOMPARE(bundlesIn(imported), "gpu-to-leaf tor 2, leaf-to-spine mesh 1");
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").length.value, 3.0);
        QCOMPARE(bundleIn(imported, "leaf-to-spine").length.value, 2 + 30.48 + 3);
        QCOMPARE(groupIn(imported, "gpu").racks, "R1");
        VERIFY_REMARK(imported, Missing, "leaf1:Ethernet1/11");
        QVERIFY(std::ranges::any_of(imported.rows.skipped, [](const SkippedRows& it) {
            return it.reason == "The status is \"Planned\"" && it.lines == "6";
        }));
    }

    void aCableListIsReadByItsHeadings_data() {
        QTest::addColumn<QString>("list");
        QTest::newRow("titled")
            << "Cabling, rev 3\n\nA-End Device;A-End Port;Z-End Device;Z-End Port;Speed (Mbps);Length (km)\n"
               "gpu1;p1;leaf1;1;200000;0,01\n;;\ngpu2;p1;LEAF1;2;200000;0,01\nTotal: 2";
        QTest::newRow("repeated")
            << "Device,Port,Device,Port,Rate,Length\ngpu1,p1,leaf1,1,HDR,10\ngpu2,p1,leaf1,2,HDR,10";
        QTest::newRow("joined")
            << "Source,Destination,Speed,Length\ngpu1:p1,leaf1:1,200GBASE-SR4,10m\ngpu2:p1,leaf1:2,200G,10m";
        QTest::newRow("UFM") << "#Fields:StartDevice,StartPort,EndDevice,EndPort,Speed,Cable Length\n"
                                "leaf1,Port 1,gpu1 mlx5_0,Port 1,HDR,10\nleaf1,Port 2,gpu2 mlx5_0,Port 1,HDR,10";
        QTest::newRow("both ways") << "hostname,interface,peerDevice,peerPort,speed,length\ngpu1,p1,leaf1,1,200000,10\n"
                                      "leaf1,1,gpu1,p1,200000,10\nleaf1,2,gpu2,p1,200000,10";
        QTest::newRow("for NetBox")
            << "side_a_device,side_a_type,side_a_name,side_b_device,side_b_type,side_b_name,status,"
               "length,length_unit,speed\ngpu1,dcim.interface,p1,leaf1,dcim.interface,1,planned,1000,cm,200\n"
               "gpu2,dcim.interface,p1,leaf1,dcim.interface,2,planned,10,m,200";
    }

    void aCableListIsReadByItsHeadings() {
        QFETCH(QString, list);
        const Imported imported = read(list.toUtf8());
        QCOMPARE(groupsIn(imported), "gpu 2, leaf 1");
        QCOMPARE(bundlesIn(imported), "gpu-to-leaf tor 2");
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").rate, Gbps(200));
        QCOMPARE(bundleIn(imported, "gpu-to-leaf").length.value, 10.0);
    }

    void otherColumnsAreMapped() {
        using enum CableColumn;
        const QByteArray rows = "server1,port1,switch1,R1\nserver2,port1,switch1,R2\nserver3,port1,switch1,R1\n";
        VERIFY_REFUSED(read("Desde,Puerto,Hasta,Armario\n" + rows), "from: Desde, Puerto, Hasta, Armario");
        const Imported named = read("Desde,Puerto,Hasta,Armario\n" + rows,
                                    {.columns = {{FromDevice, "desde"}, {ToDevice, "Hasta"}, {FromRack, "Armario"}}});
        QCOMPARE(groupIn(named, "host").racks, "R1[0, 2], R2[1]");
        QCOMPARE(read(rows, {.columns = {{FromDevice, "1"}, {ToDevice, "3"}, {FromRack, "4"}}}).project, named.project);
        VERIFY_REFUSED(read("Desde,Puerto,Hasta\n" + rows, {.columns = {{FromDevice, "Desdee"}}}),
                       "Did you mean \"Desde\"");
        VERIFY_REFUSED(read("from;to;length\ngpu1;leaf1;1.800\n"), "line 2: Length: \"1.800\" can be read in two ways");
    }

    void slurmTreesGetNonBlockingCables() {
        const QByteArray tree =
            "switchname=s0 Nodes=r[1-2]n[01-02] # rack\nSwitchName=s1 \\\n Nodes=x1,x[2-4] LinkSpeed=9\n"
            "SwitchName=top Switches=s[0-1]\n";
        QCOMPARE(bundlesIn(read(tree)), "host-to-leaf tor 64, leaf-to-spine mesh 64");
        QCOMPARE(bundlesIn(read(tree, {.serverModel = ModelId("l40s-pcie"), .oversubscription = 4})),
                 "gpu-to-leaf tor 32, leaf-to-spine mesh 8");
        QCOMPARE(groupsIn(read("BlockName=b1 Nodes=n[1-2]\nBlockName=b2 Nodes=n[3-4]\nBlockSizes=2,4")),
                 "host 4, leaf 2, spine 1");
        QCOMPARE(groupsIn(read(QByteArray(tree).replace("=top", "=above-leaf-0"))), groupsIn(read(tree)));
        VERIFY_REFUSED(read(tree + "SwitchName=t Switches=s9"), "line 5: no line defines the switch \"s9\"");
        VERIFY_REFUSED(read("SwitchName=a Switches=b\nSwitchName=b Switches=a"), "loop");
        VERIFY_REFUSED(read("SwitchName=a Nodes=n[4-1]"), "no list of names");
    }

    void hostlistsGoBothWays() {
        const QStringList names{"r1n08", "r1n09", "r1n10", "x", "n9-ib", "n10-ib", "n12-ib"};
        QCOMPARE(importing::hostlistOf(names), "r1n[08-10], x, n[9-10]-ib, n12-ib");
        QCOMPARE(importing::expandedHostlist(importing::hostlistOf(names)), names);
    }

    void inputPastALimitIsRefused() {
        QByteArray bomb = "topology:\n  a0: &a0 [x, x]\n";
        QByteArray nodes, keys;
        for (int at = 1; at < 1100; ++at) {
            const QByteArray number = QByteArray::number(at), last = "*a" + QByteArray::number(at - 1);
            bomb += "  a" + number + ": &a" + number + " [" + last + ", " + last + "]\n";
            nodes += " n" + number;
            keys += " k" + number + "=1";
        }
        VERIFY_REFUSED(read(bomb), "with its aliases written out");
        VERIFY_REFUSED(read("topology: &a {nodes: *a}"), "refers to the value that holds it");
        for (const int depth : {40, 1'000'000}) {
            VERIFY_REFUSED(read("topology: " + QByteArray(depth, '[') + QByteArray(depth, ']')), "nested more than 32");
            VERIFY_REFUSED(read("graph " + QByteArray(depth, '{') + QByteArray(depth, '}')), "nested more than 32");
        }
        VERIFY_REFUSED(read("graph { {" + nodes + "} -- {" + nodes + "} }"), "more than 1,048,576 cables");
        VERIFY_REFUSED(read("graph { subgraph a {" + nodes + "} subgraph a {} -- subgraph a {} }"),
                       "more than 1,048,576 cables");
        VERIFY_REFUSED(read("graph { a [" + keys + "] }"), "more than 256 different attributes");
        for (const char* range : {"n[0-999999999999]", "n[1-999][1-999][1-999]"})
            VERIFY_REFUSED(read("SwitchName=s Nodes=" + QByteArray(range)), "more than 262,144 names");
    }
};

FABRICAST_SUITE(ImportReadersTest)
#include "import_readers_test.moc"
