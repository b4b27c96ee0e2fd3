#include "core/formats/topology/cable_list/cable_cells.h"
#include "core/formats/topology/cable_list/cable_tables.h"
#include "core/formats/topology/readers/readers.h"
#include "tests/core/formats/tables/workbook_files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::importing;
using namespace fabricast::test;

class CableListTest : public QObject {
    Q_OBJECT

    static Site siteOf(const QString& list) { return readCableList(list.toUtf8(), {}); }

    /// "a:1>b:2 a:2>b:3"
    static QString cablesOf(const Site& site) {
        QStringList cables;
        for (const SiteCable& cable : site.cables)
            cables.append(site.nameOf(cable.ends[0]) + '>' + site.nameOf(cable.ends[1]));
        return cables.join(' ');
    }

    static QStringList skippedOf(const Site& site) {
        QStringList rows;
        for (const SiteRow& row : site.rows)
            if (!row.whySkipped.isEmpty())
                rows.append((row.sheet + ' ' + QString::number(row.line) + ' ' + row.whySkipped).trimmed());
        return rows;
    }

    static QString remarksOf(const Site& site) {
        QString texts;
        for (const ImportRemark& remark : site.remarks)
            texts += remark.text + '\n';
        return texts;
    }

    static inline const QString header = "From;From Port;To;To Port;Qty;Speed\n";

private slots:
    void headingsFindTheirColumns_data() {
        QTest::addColumn<QString>("list");
        QTest::addColumn<QString>("columns"); // each field with its column, from 1
        const auto add = [](const char* list, const char* columns) { QTest::newRow(list) << list << columns; };
        const char* plain = "from_device=1 from_port=2 to_device=3 to_port=4";
        for (const char* list :
             {"Leaf,Leaf Port,Spine,Spine Port", "Uplink,Uplink Port,Downlink,Downlink Port",
              "Parent Device,Parent Interface,Child Device,Child Interface", "Host,NIC,ToR,ToR Port",
              "Switch,Ports,Connected To,Remote Ports", "Quellgerät,Quellport,Zielgerät,Zielport",
              "接続元機器,接続元ポート,接続先機器,接続先ポート", "本端设备,本端端口,对端设备,对端端口",
              "Device (A End),Port (A End),Device (Z End),Port (Z End)"})
            add(list, plain);
        add("Server,Switch,Switch Port", "from_device=1 to_device=2 to_port=3");
        add("Source,Port,Patch Panel,Panel Port,Destination,Port,No. of Cables",
            "from_device=1 from_port=2 to_device=5 to_port=6 quantity=7");
        add("Role,Endpoint 1 Name,Endpoint 1 Type,Endpoint 1 Interface ID,Endpoint 1 Interface Name,Endpoint 2 Name\n"
            "Leaf to Server,a1,Leaf,,et-0/0/0,b1",
            "from_device=2 from_port=5 from_role=3 to_device=6");
        add("Node Type,Node,Node Interface,Peer Type,Peer Node,Peer Interface,Node Interface Enabled\n"
            "l3leaf,a1,Ethernet1,spine,b1,Ethernet1,True",
            "from_device=2 from_port=3 from_role=1 to_device=5 to_port=6 to_role=4 status=7");
        add("node_id,port,peer_id,peer_port,media_type,lag_id,Cable #", plain);
        add("A Device,A Device Type,A Type,B Device,Type\ngpu1,DGX H100,OSFP,leaf1,AOC",
            "from_device=1 from_model=2 to_device=4");
        add("Source,Rack,Location,Port,Destination,Rack,Location,Port\na1,r1,u40,1,b1,r1,u38,2",
            "from_device=1 from_port=4 from_rack=2 to_device=5 to_port=8 to_rack=6");
        add("Plan of hall B\nSource,,Destination,,Speed,Length,Status\nDevice,Port,Device,Port\na1,1,b1,2",
            "from_device=1 from_port=2 to_device=3 to_port=4 gbps=5 length_m=6 status=7");
    }

    void headingsFindTheirColumns() {
        QFETCH(QString, list);
        QStringList found;
        const CableColumns columns = cableColumnsOf(csvTableOf(list));
        for (const auto& [field, column] : columns.chosen.asKeyValueRange())
            found.append(keyOf(field) + '=' + QString::number(column + 1));
        QTEST(found.join(' '), "columns");
    }

    void aRowStandsForItsCables_data() {
        QTest::addColumn<QString>("rows");
        QTest::addColumn<QString>("cables");
        const auto add = [](const char* rows, const char* cables) { QTest::newRow(rows) << rows << cables; };
        add("a;;b;;3", "a>b a>b a>b");
        add("a;;b;;2 pcs\na;;c;;0\na;;d;;TBD", "a>b a>b");
        add("a;;b;;２\na\u200B;;c;;1E+00", "a>b a>b a>c");
        add("a;p1;b;p5;2", "a:p1/1>b:p5/1 a:p1/2>b:p5/2");
        for (const char* rows :
             {"a;Eth1/1-3;b;swp08-10", "a;Eth1/1-1/3;b;swp08-swp10;3", "a;Eth1/1 - Eth1/3;b;swp[08-10]",
              "a;Eth1/1, 2-3;b;swp08 to 10", "a;Eth1/1–3;b;swp{08..10}", "a;Eth1/1..3;b;swp08,swp09 & swp10"})
            add(rows, "a:Eth1/1>b:swp08 a:Eth1/2>b:swp09 a:Eth1/3>b:swp10");
        add("a;1-2;b;Ethernet3-4/1", "a:1>b:Ethernet3/1 a:2>b:Ethernet4/1");
        add("a;mlx5_0-1;b;et-0/0/8-9", "a:mlx5_0>b:et-0/0/8 a:mlx5_1>b:et-0/0/9");
        add("a;swp1s0-swp2s0;b;", "a:swp1s0>b a:swp2s0>b");
        add("a;e1-31;b;e1-31\nc;nic-00;b;be0-port0", "a:e1-31>b:e1-31 c:nic-00>b:be0-port0");
        add("a;1-3;b;1-3\na;1-4;c;1-4", "a:1-3>b:1-3 a:1-4>c:1-4");
        add("gpu[1-2];eth0;b;swp1-2", "gpu1:eth0>b:swp1 gpu2:eth0>b:swp2");
        add("gpu01-02;eth0;b;swp1-2", "gpu01:eth0>b:swp1 gpu02:eth0>b:swp2");
        add("su1-04;eth0;leaf1-leaf2;1", "su1-04:eth0>leaf1-leaf2:1");
        add("a;1;b;2;;2x400G", "a:1/1>b:2/1 a:1/2>b:2/2");
        add("a;;b;;2;400G x 2", "a>b a>b a>b a>b");
        add("a;p1;b;eth0-1;;800G (2×400G)", "a:p1/1>b:eth0 a:p1/2>b:eth1");
        add("a;swp1-2;b;swp3-4;;2x400G", "a:swp1>b:swp3 a:swp2>b:swp4");
        add("a;swp1-2;b;eth0-3;;2x400G", "a:swp1/1>b:eth0 a:swp1/2>b:eth1 a:swp2/1>b:eth2 a:swp2/2>b:eth3");
        add("a;p1;b;eth0;;2x400G\na;p1;c;eth0;;2x400G", "a:p1/1>b:eth0 a:p1/2>c:eth0");
        add("a;swp1s0;b;eth0;;2x400G", "a:swp1s0>b:eth0");
        add("Server 1 IB Port 2;IB Port 2;Leaf 1;1", "Server 1:IB Port 2>Leaf 1:1");
        add("a;1;b;2;;4xNDR", "a:1>b:2");
        add("a;;b;;2\na;;c;;1\nb;;a;;2\nc;;a;;1", "a>b a>b a>c");
        add("a;1;b;1\n;2;;2\n;3;c;1\n;4;;\nd;1;〃;", "a:1>b:1 a:2>b:2 a:3>c:1");
        add("a;1;b;1\n〃;2;same;2", "a:1>b:1 a:2>b:2");
        add("a;1;b;1\na;2;b;2\n;3;b;3", "a:1>b:1 a:2>b:2");
        add("a;;b;;1\n;;c;;2\nTotal;;;;3", "a>b a>c a>c");
        add("a;1;b.example.net;1\na;2;B;2\na.dc1.example.net.;3;c.dc1;1\na.dc1;4;c.dc2;1",
            "a:1>B:1 a:2>B:2 a:3>c.dc1:1 a:4>c.dc2:1");
        add("a;1;10.0.0.1;1\na;2;10;1", "a:1>10.0.0.1:1 a:2>10:1");
        add("a;TBD;spare-01;eth0\na;2;Spare 2;", "a>spare-01:eth0");
    }

    void aRowStandsForItsCables() {
        QFETCH(QString, rows);
        QTEST(cablesOf(siteOf(header + rows)), "cables");
    }

    void whatCanBeReadInTwoWaysIsRefused() {
        VERIFY_REFUSED(siteOf(header + "a;swp1-4;b;swp1-3"), "line 2: one end has 4 ports and the other 3");
        VERIFY_REFUSED(siteOf(header + "a;swp1-4;b;swp1-4;8"), "the quantity is 8, but the row names 4");
        VERIFY_REFUSED(siteOf(header + "a;Eth1/1-2/4;b;"), "two of its numbers change");
        VERIFY_REFUSED(siteOf(header + "a[1-2];;b[1-2];"), "both ends name several devices");
        VERIFY_REFUSED(siteOf(header + "a;;b;;1.5"), "\"1.5\" is no plain number of cables");
        VERIFY_REFUSED(siteOf(header + "a;1;b;1\na.dc1;2;a.dc2;1"),
                       "\"a\" may be short for \"a.dc1\" or for \"a.dc2\"");
        VERIFY_REFUSED(siteOf(header + "#REF!;1;b;1"), "line 2: From device: the formula gave the error #REF!");
        VERIFY_REFUSED(siteOf("From,To,,From,To\na1,b1,,c1,d1"), "side by side");
        VERIFY_REFUSED(siteOf(header + "a;;b;;9999999"), "more than 1,048,576 cables");
        VERIFY_REFUSED(siteOf(header + "a[1-9999];swp1-9999;b;"), "more than 1,048,576 cables");
    }

    void everyRowIsAccountedFor() {
        const Site site = siteOf("No,From,To,Status\n#1,a,b1,Installed\n2,a,b2,Not installed\n3,a,b3,Cancelled\n"
                                 "4,a,SPARE\n5,a,(tbd)\n6,a\n# a note\nNo,From,To,Status\n7,a,b4,Amber\n,Total,7\n"
                                 "To,From\nb5,a");
        QCOMPARE(cablesOf(site), "a>b1 a>b4 a>b5");
        QCOMPARE(site.rows.size(), 12U);
        QCOMPARE(
            skippedOf(site),
            (QStringList{"3 The status is \"Not installed\"", "4 The status is \"Cancelled\"",
                         "5 A placeholder, such as SPARE or TBD", "6 A placeholder, such as SPARE or TBD",
                         "7 It does not name two devices", "8 A comment", "9 A header", "11 A total", "12 A header"}));
        QVERIFY(remarksOf(site).contains("taken as in use: Amber"));
    }

    void statusesTellWhatIsInUse() {
        for (const char* text : {"", "Installed", "CONNECTED", "up", "in-use", "Yes", "not faulty", "Tested OK"})
            QVERIFY2(statusOfCable(text) == CableStatus::InUse, text);
        for (const char* text : {"Not installed", "not_connected", "Inactive", "Disconnected", "Planned", "down",
                                 "To be installed", "On order", "unused", "False", "未接続", "not yet run"})
            QVERIFY2(statusOfCable(text) == CableStatus::Idle, text);
        for (const char* text :
             {"Canceled", "Decommissioning", "Removed", "Spare", "Installed, faulty", "Not needed", "Do not install"})
            QVERIFY2(statusOfCable(text) == CableStatus::Withdrawn, text);
        QCOMPARE(statusOfCable("Downlink"), CableStatus::Unknown);
        QCOMPARE(cablesOf(siteOf("From,To,Status\na,b1,Planned\na,b2,Cancelled\na,b3,Not installed")), "a>b1 a>b3");
    }

    void lengthsAndRatesKeepTheirUnits() {
        for (const char* list : {"Length\na;b;10'", "Length\na;b;10 FT.", "Length\na;b;9′ 12″", "Length (feet)\na;b;10",
                                 "LengthFt\na;b;10", "Length;Unit\na;b;10;Feet", "Length (in)\na;b;120",
                                 "Length;\n;;(ft)\na;b;10", "Length (ft)\na;b;3048 mm", "Length\na;b;10 ft (3 m)"})
            QCOMPARE(siteOf(QString("From;To;") + list).cables.at(0).length.value_or(Metres(0)).value, 3.048);
        for (const char* list :
             {"Speed\na;b;2x400G", "Speed\na;b;2 x 400GbE", "Speed\na;b;2x400GBASE-DR4", "Speed\na;b;400Gb",
              "Speed (Gb/s)\na;b;2x400", "Speed in Mbit/s\na;b;400000", "Speed (Tbps)\na;b;0,4"})
            QCOMPARE(siteOf(QString("From;To;") + list).cables.at(0).rate.value_or(Gbps(0)).value, 400.0);
    }

    void cellsThatWereMergedWithADeviceApplyToItsRows() {
        const Site site = siteOf("From,Port,To,Port,Qty,Speed,Status\na,1,b,1,2,200G,Installed\n,2,b,2\n"
                                 "c,1,b,3,2,400G,Cancelled\n,2,b,4");
        QCOMPARE(cablesOf(site), "a:1>b:1 a:2>b:2");
        QCOMPARE(site.cables[1].rate, Gbps(200));
    }

    void aRicherHeaderFurtherDownStartsAnotherList() {
        QCOMPARE(cablesOf(siteOf("From,To\na1,b1\nFrom,Port,To,Port\na2,1,b1,2")), "a1>b1 a2:1>b1:2");
        QCOMPARE(cablesOf(siteOf("From,Hall 1,To,Hall 2\nDevice,Port,Peer,Peer Port\na2,1,b1,2")), "a2:1>b1:2");
    }

    void aSlotIsPartOfThePort() {
        QCOMPARE(cablesOf(siteOf("Source,Slot,Port,Destination,Port\na,ocp,1,b,1\na,pcie1,1,b,2\nb,,3,c,1")),
                 "a:ocp 1>b:1 a:pcie1 1>b:2 b:3>c:1");
    }

    void aRoleThatMeansNothingWaitsForABetterOne() {
        const Site site = siteOf("Node Type,Node,Peer Type,Peer Node\nleaf,a1,mlag_peer,a2\nleaf,a2,spine,b1");
        QCOMPARE(site.devices.at(1).role, Role::Leaf);
    }

    void netBoxNamesLoseTheirTagsUnlessThoseTellThemApart() {
        const Site site = siteOf("Device A,Termination A,Site A,Device B,Termination B,Site B,Bundle\n"
                                 "gpu1 (AT1),eth0 (rail 0),N,leaf1,swp1 (1),N,Loom 7\n"
                                 "DGX (17),eth0,N,leaf1,swp2,N,Loom 7\nDGX (18),eth0,S,leaf1,swp3,S,Loom 8");
        QCOMPARE(cablesOf(site), "gpu1:eth0>leaf1 (N):swp1 DGX (17):eth0>leaf1 (N):swp2 DGX (18):eth0>leaf1 (S):swp3");
        QCOMPARE(site.kinds.size(), 1U);
    }

    void hallsMayHaveNamesakes() {
        const QString top = "From,From Port,To,To Port,To Hall\na1,1,leaf1,1,East\n";
        QCOMPARE(cablesOf(siteOf(top + "a2,1,leaf1,1,West")), "a1:1>leaf1 (East):1 a2:1>leaf1 (West):1");
        QCOMPARE(cablesOf(siteOf(top + "a2,1,leaf1,2,Eats")), "a1:1>leaf1:1 a2:1>leaf1:2");
    }

    void everySheetIsReadOrNamed() {
        const QByteArray book = workbookOf({{"Cover", sheetDataOf("Cabling\nAuthor,Kim")},
                                            {"Summary", sheetDataOf("From,To,Qty\na,b,2")},
                                            {"Hall 1", sheetDataOf("From,Port,To,Port\na,1,b,1\na,2,b,2\n~a,3,~b,3")},
                                            {"Hall 2", sheetDataOf("Port,Device,Port,Device\n1,b,1,a\n9,b,1,c")},
                                            {"Devices", sheetDataOf("Device,Host name,Ports\na,a-1,8\nb,b-1,64")},
                                            {"Addresses", sheetDataOf("Start,End\n10.0.0.1,10.0.0.9")},
                                            {"Old", sheetDataOf("From,To\nx1,y1"), "hidden"}});
        const Site site = readCableList(book, {});
        QCOMPARE(cablesOf(site), "a:1>b:1 a:2>b:2 b:9>c:1");
        QCOMPARE(skippedOf(site), (QStringList{"Summary 2 Another row or sheet lists it too", "Hall 1 4 Struck through",
                                               "Hall 2 2 Another row or sheet lists it too"}));
        QVERIFY(remarksOf(site).contains("two devices of any cable: \"Cover\", \"Devices\" and \"Addresses\""));
        QVERIFY(remarksOf(site).contains("choose them: \"Old\""));
        QCOMPARE(cablesOf(readCableList(book, {.sheets = {"old"}})), "x1>y1");
        VERIFY_REFUSED(readCableList(book, {.sheets = {"Hall 3"}}), "there is no sheet \"Hall 3\"");
        QCOMPARE(outlineOfCableList(book, {}).sheets.size(), 7);
    }

    void aLongSheetThatIsNotReadIsDoubted() {
        QString unknown = "Gizmo,Hole,Other gizmo,Other hole";
        for (int row = 0; row < 8; ++row)
            unknown += QString("\ngpu9,nic%1,leaf9,swp%1").arg(row);
        const Site site = readCableList(
            workbookOf({{"A", sheetDataOf("From,Port,To,Port\na,1,b,1")}, {"B", sheetDataOf(unknown)}}), {});
        QCOMPARE(std::ranges::count(site.remarks, RemarkKind::Doubtful, &ImportRemark::kind), 1);
    }

    void twoVersionsOfASheetAreNotMixed() {
        const QString top = "From,Port,To,Port\na,1,b,1\n";
        const QByteArray book = workbookOf({{"A", sheetDataOf(top + "a,2,b,2")}, {"B", sheetDataOf(top + "a,2,c,1")}});
        VERIFY_REFUSED(readCableList(book, {}), "two versions of one list, and differ at a:2");
        QCOMPARE(cablesOf(readCableList(book, {.sheets = {"B"}})), "a:1>b:1 a:2>c:1");
    }

    void chosenColumnsApplyToSheetsWithTheSameHeader() {
        const QByteArray book = workbookOf({{"Notes", sheetDataOf("Nombre,Fecha\nKim,2025")},
                                            {"A", sheetDataOf("Desde,Hasta\na1,b1\na2,b1")},
                                            {"B", sheetDataOf("Desde,Hasta\na3,b1")}});
        VERIFY_REFUSED(readCableList(book, {}), "sheet \"A\": it is not clear which columns");
        for (const auto& [from, to] : {std::pair("1", "2"), std::pair("desde", "Hasta")})
            QCOMPARE(cablesOf(readCableList(
                         book, {.columns = {{CableColumn::FromDevice, from}, {CableColumn::ToDevice, to}}})),
                     "a1>b1 a2>b1 a3>b1");
    }

    void aRateMeansTheSameInACellAndALabel_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<int>("links");
        QTest::addColumn<double>("gbps");
        const auto add = [](int links, double gbps, const QStringList& texts) {
            for (const QString& text : texts)
                QTest::newRow(qPrintable(text)) << text << links << gbps;
        };
        add(1, 400,
            {"400G (4x100G)", "400G-DR4 (4x100G)", "400G (4x100G PAM4)", "400GbE, 8 x 53.125 Gb/s", "NDR (4x100G)",
             "4 lanes x 100G", "OSFP 400G", "QSFP-DD 400G", "QSFP112-400G-SR4", "400G_4X", "NDR", "4xNDR",
             "4X NDR 100Gb/s", "NDR 106.25 Gbps", "NDR 100 m", "0.4T", "400 Gigabit", "400G PCIe x16"});
        add(1, 200,
            {"200G (4x50G)", "NDR 200Gb/s", "NDR 200", "NDR200", "NDR 200 IB", "NDR 2x", "QSFP56 200G",
             "200 Gb/sec (4X HDR)", "InfiniBand HDR"});
        add(1, 100, {"HDR 100", "HDR-100", "HDR (100G)", "100G HDR", "2X HDR", "100GB"});
        add(1, 32, {"40 Gb/sec (4X QDR)", "QDR 40G"});
        add(1, 1, {"1000BASE-T"});
        add(4, 400,
            {"400G x4", "400Gx4", "400G (x4)", "4 links @ 400G", "4×400GbE", "400G, 4 cables", "4 x 400G 3m",
             "400G (4x100G) x4"});
        add(4, 100, {"400G to 4x100G", "400G (4x100G breakout)", "4x100G"});
        add(2, 200, {"400G (2x200G)", "2xNDR200"});
    }

    void aRateMeansTheSameInACellAndALabel() {
        QFETCH(QString, text);
        for (const Site& site :
             {siteOf(header + "a;1;b;1;;" + text), readDot("graph { a -- b [label=\"" + text + "\"] }")}) {
            QTEST(static_cast<int>(site.cables.size()), "links");
            QTEST(site.cables.back().rate.value_or(Gbps(0)).value, "gbps");
        }
    }

    void lanesAreLinksWhereARowShowsABreakout() {
        const Site site =
            siteOf(header + "a;1;b;1;;200G (2x100G)\na;1;c;1;;200G (2x100G)\na;2;d;eth0-1;;200G (2x100G)");
        QCOMPARE(cablesOf(site), "a:1/1>b:1 a:1/2>c:1 a:2/1>d:eth0 a:2/2>d:eth1");
        QCOMPARE(site.cables[0].rate, Gbps(100));
        for (const char* text : {"NDR x4", "400G 4x"})
            VERIFY_REFUSED(siteOf(header + "a;1;b;1;;" + text), "may count lanes or links");
    }

    void aRateMayComeFromOtherColumns() {
        for (const char* list :
             {"Width;Speed\na;b;2x;NDR", "Link Width;Speed\na;b;4X;53.125 Gbps", "Lanes;Speed\na;b;4;200G",
              "Cable Type\na;b;200G QSFP56 AOC\na;c;Cat6", "Cable Type;Speed\na;b;400G DAC;200G"})
            QCOMPARE(siteOf(QString("From;To;") + list).cables.at(0).rate.value_or(Gbps(0)).value, 200.0);
    }

    void everyStatusOfARowCounts() {
        const QString top = "From,To,Admin Status,Oper Status\n";
        QCOMPARE(cablesOf(siteOf(top + "a,b1,up,up\na,b2,up,down\na,b3,down,up")), "a>b1");
        QCOMPARE(cablesOf(siteOf(top + "a,b1,up,down\na,b2,down,down")), "a>b1");
        QCOMPARE(cablesOf(siteOf("From,To,Action\na,b1,Install\na,b2,Remove\na,b3,Do not remove\na,b4,Disconnect")),
                 "a>b1 a>b3");
    }

    void aSheetsNameMayWithdrawIt() {
        const QByteArray book = workbookOf({{"Old building", sheetDataOf("From,Port,To,Port\na,1,b,1")},
                                            {"Decommissioned", sheetDataOf("From,Port,To,Port\nc,1,b,2")}});
        QCOMPARE(cablesOf(readCableList(book, {})), "a:1>b:1");
        QVERIFY(remarksOf(readCableList(book, {})).contains("choose them: \"Decommissioned\""));
        QCOMPARE(cablesOf(readCableList(book, {.sheets = {"Decommissioned"}})), "c:1>b:2");
    }

    void twoSpellingsAreOneName() {
        QCOMPARE(cablesOf(siteOf(header + "a;Ethernet1/5;b;Port 2\nb;2;a;Eth1/05")),
                 "a:Ethernet1/5>b:Port 2 b:Port 2>a:Ethernet1/5");
        QCOMPARE(cablesOf(siteOf(header + "a;1;leaf01;1\nleaf1;2;b;1")), "a:1>leaf01:1 leaf01:2>b:1");
        QCOMPARE(cablesOf(siteOf(header + "a;1;leaf01;1\nleaf1;1;b;1")), "a:1>leaf01:1 leaf1:1>b:1");
        QCOMPARE(cablesOf(siteOf(header + "n1-11;1;b;1\nn11-1;2;b;2")), "n1-11:1>b:1 n11-1:2>b:2");
    }

    void aRowMayGoThroughSeveralTiers() {
        const Site site = siteOf("Server,Server Port,Leaf,Leaf Port,Leaf Uplink,Spine,Spine Port\n"
                                 "g1,1,l1,1,33,s1,1\ng2,1,l1,2,34,s2,1\ng3,1,l1,3");
        QCOMPARE(cablesOf(site), "g1:1>l1:1 l1:33>s1:1 g2:1>l1:2 l1:34>s2:1 g3:1>l1:3");
        QCOMPARE(site.rows.size(), 3U);
        QCOMPARE(cablesOf(siteOf("Spine,Spine Port,Leaf,Leaf Port,Leaf Uplink,Server,NIC\ns1,1,l1,2,33,g1,0")),
                 "s1:1>l1:33 l1:2>g1:0");
        QCOMPARE(cablesOf(siteOf("Server,Leaf,Leaf Port,Spine,Spine Port\ng1,l1,2,s1,7")), "g1>l1:2 l1>s1:7");
        VERIFY_REFUSED(siteOf("Server,Leaf,Spine\ng1,l1,s1\ng2,l1,s1"),
                       "between \"Leaf\" and \"Spine\" cannot be counted");
        QVERIFY(remarksOf(siteOf("From,To,Colour\na,b,red")).contains("not read: Colour"));
    }

    void aNicMayHaveAColumnAndASwitchASheet() {
        QCOMPARE(cablesOf(siteOf("Server,Rail 0,Rail 1,Rail 2\ng1,l1:1,l2:1,l3:1\ng2,l1:2,,l3:2")),
                 "g1:Rail 0>l1:1 g1:Rail 1>l2:1 g1:Rail 2>l3:1 g2:Rail 0>l1:2 g2:Rail 2>l3:2");
        const QString top = "Port,Remote Device,Remote Port\n";
        const QByteArray book = workbookOf(
            {{"leaf1", sheetDataOf(top + "1,g1,eth0\n9,spine1,1")}, {"spine1", sheetDataOf(top + "1,leaf1,9")}});
        QCOMPARE(cablesOf(readCableList(book, {})), "leaf1:1>g1:eth0 leaf1:9>spine1:1");
    }

    void sheetsMayBeHalls() {
        const QString rows = "From,Port,To,Port\ngpu1,1,leaf1,1\nleaf1,9,spine1,1\nspine1,9,core1,";
        const Site site =
            readCableList(workbookOf({{"Hall A", sheetDataOf(rows + '1')}, {"Hall B", sheetDataOf(rows + '2')}}), {});
        QCOMPARE(site.cables.size(), 6U);
        QCOMPARE(site.deviceCount(), 7);
        QCOMPARE(site.devices.back().name, "spine1 (Hall B)");
        QCOMPARE(site.devices.back().hall, "Hall B");
    }

    void racksMayHaveNamesakes() {
        const QString list =
            "From Rack,From,From Port,To Rack,To,To Port\nR1,Node 1,0,R1,ToR,1\nR2,Node 1,0,R2,ToR,1\n";
        QCOMPARE(cablesOf(siteOf(list)), "Node 1 (R1):0>ToR (R1):1 Node 1 (R2):0>ToR (R2):1");
        VERIFY_REFUSED(siteOf(list + ",ToR,9,R9,Spine,1"), "line 4: \"ToR\" is the name of a device in each");
        QCOMPARE(cablesOf(siteOf("Rack,Server,NIC,Switch,Switch Port\nR1,g1,0,l1,1\nR2,g2,0,l1,1")),
                 "g1:0>l1:1 g2:0>l1:1");
    }

    void aHostNameGoesBeforeAKindOfDevice() {
        for (const char* top :
             {"A Device,A Hostname,A Port,B Device,B Hostname,B Port", "Device,Hostname,Port,Device,Hostname,Port"}) {
            const Site site = siteOf(QString(top) + "\nDGX H100,a1,1,Leaf,b1,1\nDGX H100,a2,1,Leaf,b1,2");
            QCOMPARE(cablesOf(site), "a1:1>b1:1 a2:1>b1:2");
            QCOMPARE(site.devices[0].model, "DGX H100");
            QCOMPARE(site.devices[1].role, Role::Leaf);
        }
    }

    void oneCellMayHoldADeviceAndItsPort() {
        for (const char* form : {"%1 %2", "%1/%2", "%1.%2", "%1-%2", "%1 - %2", "%1 (%2)"}) {
            const auto end = [&](const char* device, const char* port) { return QString(form).arg(device, port); };
            QCOMPARE(cablesOf(siteOf("From,To\n" + end("g1", "eth0") + ',' + end("l1", "Ethernet1/1") + '\n' +
                                     end("g1", "eth1") + ',' + end("l1", "et-0/0/2"))),
                     "g1:eth0>l1:Ethernet1/1 g1:eth1>l1:et-0/0/2");
        }
        QCOMPARE(cablesOf(siteOf("From,To\ng1-p1,l1-p1\ng1-p2,l1-p1")), "g1-p1>l1-p1 g1-p2>l1-p1");
        QCOMPARE(cablesOf(siteOf("From,To\nNode 1,SU1 Rail 1\nNode 1,SU1 Rail 2")),
                 "Node 1>SU1 Rail 1 Node 1>SU1 Rail 2");
    }

    void aWorkbookSaysWhichCellsAreMerged() {
        const QByteArray merged =
            R"(<mergeCells><mergeCell ref="A2:E2"/><mergeCell ref="A3:A4"/><mergeCell ref="E3:E5"/></mergeCells>)";
        const Site site = readCableList(
            workbookOf({{"A", sheetDataOf("From,Port,To,Port,Speed\nRack 1\na,1,b,1,200G\n,2,b,2\nc,1,b,3\n,2,b,4") +
                                  merged}}),
            {});
        QCOMPARE(cablesOf(site), "a:1>b:1 a:2>b:2 c:1>b:3");
        QCOMPARE(site.cables[2].rate, Gbps(200));
    }
};

FABRICAST_SUITE(CableListTest)
#include "cable_list_test.moc"
