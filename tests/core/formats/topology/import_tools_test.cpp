#include "core/formats/project/files.h"
#include "core/formats/topology/readers/readers.h"
#include "tests/core/formats/topology/import_summary.h"
#include "tests/core/formats/topology/site_files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace fabricast;
using namespace fabricast::test;

/// What diagnostic tools, switches and schedulers print, and how terminals keep it.
class ImportToolsTest : public QObject {
    Q_OBJECT

    static QByteArray seed(const char* name) {
        return readFile(FABRICAST_SOURCE_DIR "/tests/fuzz/seeds/" + QString(name));
    }
    static Imported read(const QByteArray& content) { return importTopology(content, "site"); }

    static importing::Site siteOf(const QByteArray& content, const char* fileStem = "site") {
        return importing::siteIn(content, fileStem, topologyFormatOf(content).value_or(TopologyFormat::CableList), {});
    }

    /// As the reader gives them, in the order of their names: "gpu1:eth1 leaf1:swp1 400".
    static QStringList cablesOf(const QByteArray& content) {
        const importing::Site site = siteOf(content);
        QStringList cables;
        for (const importing::SiteCable& cable : site.cables) {
            QStringList words{site.nameOf(cable.ends[0]), site.nameOf(cable.ends[1])};
            words.sort();
            cables.append(words.join(' ') + (cable.rate ? ' ' + QString::number(cable.rate->value) : QString()));
        }
        cables.sort();
        return cables;
    }

    static importing::SiteDevice deviceIn(const importing::Site& site, const char* name) {
        const auto found = std::ranges::find(site.devices, QString(name), &importing::SiteDevice::name);
        return found == site.devices.end() ? importing::SiteDevice() : *found;
    }

    /// Two hosts on a switch of four chips. `adapter` gives the id and the port at which a host's plane ends.
    static QByteArray planesOf(const std::function<QString(int host, int plane)>& adapter,
                               const QString& speed = "1xXDR") {
        QString text;
        for (int plane = 1; plane <= 4; ++plane) {
            text += QString("Switch 149 \"S-a%1\" # \"MF0;leaf1:Q3400_RA/U%1\"\n").arg(plane);
            for (const int host : {1, 2})
                text += QString("[%1] %2 # \"gpu%1 mlx5_0\" lid 1 %3\n")
                            .arg(QString::number(host), adapter(host, plane), speed);
        }
        return text.toUtf8();
    }

private slots:
    void everyToolGivesTheSameSite() {
        const SiteWires wires = wiresOf({});
        for (const QByteArray& file : {iblinkinfoOfSite(wires), iblinkinfoLines(wires, true), lldpOfSite(wires),
                                       airOfSite(wires), hedgehogOfSite(wires)}) {
            QCOMPARE(groupsIn(read(file)), "gpu 8, leaf 16, spine 2");
            QCOMPARE(bundlesIn(read(file)), "gpu-to-leaf rail 64, leaf-to-spine mesh 64");
            QCOMPARE(remarksIn(read(file), RemarkKind::Missing) + remarksIn(read(file), RemarkKind::Miswired), "");
        }
        QCOMPARE(cablesOf(iblinkinfoOfSite(wires)), cablesOf(ibnetdiscoverOfSite(wires)));
        QCOMPARE(cablesOf(iblinkinfoLines(wires, true)), cablesOf(ibnetdiscoverOfSite(wires)));
        QCOMPARE(cablesOf(slurmYamlOfSite(wires)), cablesOf(slurmOfSite(wires)));
    }

    void iblinkinfoGivesLanesAndTheirRate() {
        QCOMPARE(cablesOf(seed("iblinkinfo/default.txt")),
                 (QStringList{"S-00000000000000a2:9 leaf1:4 100", "gpu1:mlx5_0/1 leaf1:1 400",
                              "gpu2:mlx5_0/1 leaf1:2 400"}));
        QCOMPARE(cablesOf(seed("iblinkinfo/line.txt")),
                 (QStringList{"edge:1 gpu1:mlx5_0/1 40", "edge:2 gpu2:mlx5_0/1 40"}));
        QCOMPARE(deviceIn(siteOf(seed("iblinkinfo/line.txt")), "edge").nature, importing::Nature::Switch);
        VERIFY_REMARK(read(seed("iblinkinfo/line.txt")), Missing, "did not answer, so they are left out: 4.");
    }

    void iblinkinfoOfSwitchesOnlyLacksNothing() {
        const QByteArray whole = seed("iblinkinfo/default.txt");
        const QByteArray switches = whole.mid(whole.indexOf("Switch:"));
        QCOMPARE(cablesOf(switches), cablesOf(whole));
        QCOMPARE(remarksIn(read(switches), RemarkKind::Missing), "");
        VERIFY_REMARK(read(whole.left(whole.indexOf("Switch:"))), Missing, "may be cut short");
    }

    void iblinkinfoWithoutLidsIsNeverMixedUp() {
        const QRegularExpression lid(R"( +\d+( +\d+\[))");
        const QByteArray named = iblinkinfoOfSite(wiresOf({}));
        QString text = QString(named).replace(lid, " 65535\\1");
        QCOMPARE(cablesOf(text.toUtf8()), cablesOf(named));
        VERIFY_REFUSED(read(text.replace(QRegularExpression(R"(MF0;\w+:MQM9700/U1)"), "Quantum").toUtf8()), "--line");
    }

    void planesAreOneSwitchAndTheirLanesOneCable() {
        const QStringList whole{"gpu1:mlx5_0/1 leaf1:1 800", "gpu2:mlx5_0/1 leaf1:2 800"};
        const QByteArray asPorts =
            planesOf([](int host, int plane) { return QString("\"H-%1\"[%2]").arg(host).arg(plane); });
        const auto asNodes = [](int host, int plane) { return QString("\"H-%1%2\"[1]").arg(host).arg(plane); };
        QCOMPARE(cablesOf(asPorts), whole);
        QCOMPARE(cablesOf(planesOf(asNodes)), whole);
        QCOMPARE(groupIn(read(asPorts), "leaf").model.text, "q3400-ra");
        QCOMPARE(cablesOf(asPorts.left(asPorts.lastIndexOf("[2] "))).last(), "gpu2:mlx5_0/1 leaf1:2 600");
        QCOMPARE(cablesOf(seed("ibnetdiscover/planes.topo")),
                 (QStringList{"gpu1:mlx5_0/1 leaf1:1 400", "gpu2:mlx5_0/1 leaf1:2 400"}));
        VERIFY_REMARK(read(asPorts.left(asPorts.indexOf("Switch", 1))), Missing, "one plane of several");
        // Chips whose ports have all their lanes are switches of their own, though they share a box.
        QCOMPARE(cablesOf(planesOf(asNodes, "4xXDR")).size(), 8);
    }

    void portsWhoseRecordWasLostGoToNoOtherSwitch() {
        const QByteArray first = "Switch 2 \"S-a\" # \"s1\"\n[1] \"H-b\"[1] # \"gpu1 mlx5_0\"\n";
        const QByteArray port = "[2] \"H-c\"[1] # \"gpu2 mlx5_0\"\n";
        QCOMPARE(cablesOf(first + "ibwarn: [7] a query failed\n" + port).size(), 2);
        QCOMPARE(cablesOf(first + "sysimgguid=0xd\nSwit\n" + port).size(), 1);
    }

    void lldpOfEachMakerAndForm() {
        QCOMPARE(cablesOf(seed("lldp/brief.txt")),
                 (QStringList{"gpu1:eth1 leaf1:Ethernet1", "gpu2 leaf1:Ethernet2", "gpu3:eth1 leaf2:Ethernet0",
                              "gpu4:eth1 leaf2:Ethernet4", "leaf1:Ethernet49/1 spine1:Ethernet1/1",
                              "leaf1:Management1 oob1:GigabitEthernet1/0/1", "leaf2:Ethernet64 spine1:Ethernet1/2",
                              "leaf2:eth0 (mgmt) oob1:GigabitEthernet1/0/2"}));
        for (const char* name : {"lldp/brief.txt", "lldp/detail.txt", "lldp/json.txt"}) {
            QCOMPARE(read(seed(name)).headline().section(", ", 1), "4 hosts, 3 switches and 6 cables");
        }
        const importing::Site site = siteOf(seed("lldp/detail.txt"));
        QCOMPARE(deviceIn(site, "leaf1").model, "DCS-7060DX5-64S");
        QCOMPARE(deviceIn(site, "gpu1").nature, importing::Nature::Host);
        QCOMPARE(deviceIn(site, "gpu3").nature, importing::Nature::Host);
        QCOMPARE(read(seed("lldp/brief.txt") + seed("lldp/detail.txt")).cables, 6);
    }

    void lldpTablesAreNamedByWhatStandsAboveThem() {
        const QString header = "Port  Neighbor Device ID  Neighbor Port ID  TTL\n";
        const auto tableOf = [&](int leaf) { return header + QString("Et1  gpu%1  eth1  120\n").arg(leaf); };
        const QStringList both{"gpu1:eth1 leaf1:Ethernet1", "gpu2:eth1 leaf2:Ethernet1"};
        for (const QString above :
             {"%1\n", "### %1 ###\n", "Switch: %1\n", "==> %1.txt <==\n", "%1 | CHANGED | rc=0 >>\n",
              "%1(config)#sh lldp nei\n", "me@jump:~$ ssh -p 22 admin@%1 show lldp neighbors\n",
              "me@jump:~$ ./ask\n-- %1\nPassword:\n"})
            QCOMPARE(cablesOf((above.arg("leaf1") + tableOf(1) + above.arg("leaf2") + tableOf(2)).toUtf8()), both);
        QCOMPARE(
            cablesOf(("leaf1: " + header + "leaf2: " + header + "leaf2: Et1 gpu2 eth1 120\nleaf1: Et1 gpu1 eth1 120")
                         .toUtf8()),
            both);
        QCOMPARE(deviceIn(siteOf(tableOf(1).toUtf8(), "tor7"), "tor7").nature, importing::Nature::Switch);
        VERIFY_REFUSED(read(("me@jump:~$ ./ask\n" + tableOf(1) + tableOf(2)).toUtf8()),
                       "line 2: nothing says which switch");
    }

    void lldpNamesAreJoinedOnlyWhereTheyAreOneDevice() {
        const QByteArray header = "Device ID            Local Intf      Hold-time  Capability  Port ID\n";
        QCOMPARE(cablesOf("s1# show lldp neighbors\n" + header +
                          "gpu1.east.net  Eth1/1  120  S  eth1\ngpu1.west.net  Eth1/2  120  S  eth1\n"),
                 (QStringList{"gpu1.east.net:eth1 s1:Ethernet1/1", "gpu1.west.net:eth1 s1:Ethernet1/2"}));
        const QByteArray cut =
            "s1# show lldp neighbors\n" + header + "a-leaf-with-a-long-nEth1/1  120  BR  Ethernet1/9\n";
        QCOMPARE(cablesOf(cut + "a-leaf-with-a-long-name# show lldp neighbors\n" + header +
                          "s1  Eth1/9  120  BR  Ethernet1/1\n"),
                 QStringList{"a-leaf-with-a-long-name:Ethernet1/9 s1:Ethernet1/1"});
        VERIFY_REMARK(read(cut), Miswired, "may be the start of several");
        const Imported nameless = read("s1# show lldp neighbors\n" + header +
                                       "localhost  Eth1/1  120  S  eth1\n"
                                       "localhost  Eth1/2  120  S  eth1\nTotal entries displayed: 3\n");
        QCOMPARE(nameless.hosts, 2);
        VERIFY_REMARK(nameless, Missing, "entries that are lost");
    }

    void airTellsSwitchesByTheirImages() {
        const QByteArray file = seed("air/export.json");
        const Imported imported = read(file);
        QCOMPARE(imported.project.name, "pod 7");
        QCOMPARE(imported.headline(), "4 GPUs, 2 hosts, 2 switches and 3 cables");
        QCOMPARE(groupIn(imported, "leaf").model.text, "sn5600");
        VERIFY_REMARK(imported, Skipped, "out of the simulation: q:eth2");
        VERIFY_REFUSED(read(QByteArray(file).replace(R"("node": "m")", R"("node": "z")")),
                       "links[4]: the link names \"z\"");
        VERIFY_REFUSED(read(QByteArray(file).replace("\"oob\":", "\"oob\"")), "line 7: this is not valid JSON");
    }

    void hedgehogGivesRolesAndRates() {
        const QByteArray file = seed("hedgehog/wiring.yaml");
        QCOMPARE(cablesOf(file),
                 (QStringList{"a:E1/1/1 p:enp1 200", "a:E1/9 c:E1/1 100", "b:E1/1/1 p:enp2 200", "b:E1/9 c:E1/2 100"}));
        QCOMPARE(deviceIn(siteOf(file), "b").role, Role::Leaf);
        QCOMPARE(deviceIn(siteOf(file), "c").role, Role::Spine);
        QCOMPARE(deviceIn(siteOf(file), "p").nature, importing::Nature::Host);
        QCOMPARE(
            cablesOf(QByteArray(file).replace("---\napiVersion: v1", "$ kubectl get switches -o yaml\napiVersion: v1")),
            cablesOf(file));
        VERIFY_REFUSED(read(QByteArray(file).replace("p/enp2", "p")), "line 7: \"p\" is no port");
        VERIFY_REFUSED(read(QByteArray(file).replace("kind: Connection", "kind: connection")),
                       "line 1: an object with links");
        VERIFY_REFUSED(read(QByteArray(file).replace("links:", "lnks:")), "line 1: the connection has no links");
        VERIFY_REFUSED(read(file + "---\n,\n"), "not valid YAML");
    }

    void slurmSaysTheSameInEachForm() {
        const QByteArray conf =
            "SwitchName=s1 Nodes=gpu[1-2]\nSwitchName=s2 Nodes=gpu[3-4]\nSwitchName=top Switches=s[1-2]\n";
        for (const QByteArray& other : {seed("slurm/scontrol.txt"), seed("slurm/topology.yaml"),
                                        QByteArray(conf).replace("top ", "top Nodes=gpu[1-4] ")})
            QCOMPARE(cablesOf(other), cablesOf(conf));
        QCOMPARE(
            cablesOf(
                "BlockName=a BlockIndex=0 Nodes=gpu1 BlockSize=1\nBlockName=b BlockIndex=1 Nodes=gpu2 BlockSize=1\n"
                "AggregatedBlock=a,b BlockIndex=2 Nodes=gpu[1-2] BlockSize=2\n"),
            cablesOf("- topology: t\n  block:\n    blocks: [{block: a, nodes: gpu1}, {block: b, nodes: gpu2}]"));
        VERIFY_REFUSED(read("SwitchName=top Level=1 LinkSpeed=1 Nodes=gpu1"), "cut short");
        VERIFY_REFUSED(read("RingName=r Nodes=gpu[1-4]"), "only trees and blocks");
        VERIFY_REFUSED(read("- topology: t\n  flat: true"), "no tree and no blocks");
    }

    void slurmsBlocksAreDomainsBesideItsTree() {
        const QByteArray file = seed("slurm/topology.yaml");
        const importing::Site site = siteOf(file);
        QCOMPARE(deviceIn(site, "gpu3").nvlinkDomain, "r1");
        QCOMPARE(deviceIn(site, "gpu2").nvlinkDomain, "r2");
        const QByteArray further = file + "- topology: more\n  tree:\n    switches: [{switch: s1, nodes: gpu9}]\n";
        QCOMPARE(cablesOf(further).last(), "s2 top");
        QVERIFY(cablesOf(further).contains("gpu9 more/s1"));
        VERIFY_REMARK(read(QByteArray(further).replace("gpu9", "gpu1")), Skipped, "some of their nodes: more.");
    }

    void aCaptureReadsAsTheFileDoes_data() {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("within");
        QTest::addColumn<QByteArray>("after");
        using Text = QByteArray;
        QTest::newRow("PuTTY")
            << Text("=~=~=~= PuTTY log 2026.01.01 =~=~=~=\n\r\nufm [ mgmt-ha-active ] (config) # cat it\n") << Text()
            << Text("\rufm [ mgmt-ha-active ] (config) # ");
        QTest::newRow("script")
            << Text("Script started on 2026-01-01\nWelcome, all\n\x1b]0;me@x: ~\a\x1b[01;32mme@x\x1b[0m:~$ ls\n"
                    "a b\nme@x:~$ cst\b \b\b \bat it\n\x1b[?2004l\r")
            << Text("\x1b[0m") << Text("me@x:~$ exit\nlogout\nScript done on 2026-01-01\n");
        QTest::newRow("more") << Text("[root@x ~]# more it\n") << Text("\x1b[7m--More--(42%)\x1b[27m\r\x1b[K")
                              << Text();
        QTest::newRow("less") << Text() << Text(":\x1b[K\r\x1b[K") << Text("(END)");
        QTest::newRow("rubbed out") << Text() << " --More-- " + Text(10, '\b') + Text(10, ' ') + Text(10, '\b')
                                    << Text();
        QTest::newRow("copied") << Text("$ cat it\n") << Text(" --More-- \n") << Text("$ ");
        QTest::newRow("from a wiki") << Text("```text\n") << Text() << Text("```\n");
        QTest::newRow("stamped") << Text("[2026-01-01 10:00:00.123] ") << Text("[2026-01-01 10:00:00.123] ") << Text();
    }

    void aCaptureReadsAsTheFileDoes() {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, within);
        QFETCH(QByteArray, after);
        const SiteWires wires = wiresOf({.blocks = 1, .servers = 2, .rails = 2});
        for (const auto write : {ibnetdiscoverOfSite, iblinkinfoOfSite, lldpOfSite, dotOfSite, containerlabOfSite,
                                 airOfSite, hedgehogOfSite, slurmOfSite, slurmYamlOfSite}) {
            const QByteArray clean = write(wires);
            const QByteArray captured =
                before + QByteArray(clean).replace("\t", "").replace("\n", '\n' + within) + after;
            QCOMPARE(cablesOf(QByteArray(captured).replace("\n", "\r\n")), cablesOf(clean));
            QCOMPARE(read(captured).remarks, read(clean).remarks);
        }
        // A table takes prompts for titles, or for rows that name no cable.
        QCOMPARE(cablesOf(before + csvOfSite(wires).replace("\n", '\n' + within) + after), cablesOf(csvOfSite(wires)));
    }

    void aCommandThatWasRunAgainCountsOnce() {
        const QByteArray prompt = "me@x:~$ scontrol show topology\n";
        QCOMPARE(cablesOf(prompt + "SwitchName=s Nodes=gpu1\n" + prompt + "SwitchName=s Nodes=gpu2\n"),
                 cablesOf("SwitchName=s Nodes=gpu2"));
        VERIFY_REFUSED(read(prompt + prompt + "SwitchName=s Nodes=gpu[\n"), "line 3");
    }

    void linesBrokenAtTheTerminalsEdgeAreJoined() {
        QString tree = "SwitchName=s Level=0 LinkSpeed=1 Nodes=gpu0";
        for (int node = 1; node < 40; ++node)
            tree += ",gpu" + QString::number(node);
        for (const QByteArray& clean : {tree.toUtf8(), seed("iblinkinfo/default.txt"), seed("iblinkinfo/line.txt")})
            QCOMPARE(cablesOf(QString(clean).replace(QRegularExpression("(.{80})(?=.)"), "\\1\n").toUtf8()),
                     cablesOf(clean));
    }

    void anUnknownFileIsNotAskedForColumns() {
        for (const char* content :
             {"Dear all,\n\nThe racks arrive on Monday, and the cables, we hope, soon after.\nRegards, Sam\n",
              "time,in,out\n2026-01-01T00:00,5,7\n2026-01-01T00:05,6,8\n", R"({"a": [1, 2], "b": 3})", "[1, 2, 3]\n",
              "<?xml version=\"1.0\"?>\n<a b=\"1,2\">\n<c>3;4</c>\n</a>\n",
              "int f(int a, int b) {\n  return g(a, b);\n}\n",
              "hostname leaf1\ninterface Ethernet1\n  switchport trunk allowed vlan 1,2\n  mtu 9214\n"})
            VERIFY_REFUSED(read(content), "no topology in a known format. Those are: ibnetdiscover, iblinkinfo");
        for (const char* table : {"Von;Nach\nn1;s1\nn2;s1\n", "n1,1,s1,1\nn2,1,s1,2\n", "from,to\n1,2\n"})
            QCOMPARE(topologyFormatOf(table), TopologyFormat::CableList);
    }
};

FABRICAST_SUITE(ImportToolsTest)
#include "import_tools_test.moc"
