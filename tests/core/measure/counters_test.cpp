#include "core/formats/export/export.h"
#include "core/present/measure/counter_output.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class CountersTest : public QObject {
    Q_OBJECT

    /// "device port received sent marks discards", with a bar between ports.
    static QString read(const QByteArray& text) {
        if (!holdsCounters(text))
            return "(not recognised)";
        QStringList ports;
        for (const PortCounters& it : readCounters(text).ports) {
            QStringList words{it.device, it.port};
            for (const Tally tally : {it.pausesReceived, it.pausesSent, it.marks, it.discards})
                words.append(tally ? QString::number(*tally, 'f', 0) : "-");
            ports.append(words.join(' '));
        }
        return ports.join('|');
    }

    static CounterCheck check(const Project& project, const QByteArray& rows, const CounterNaming& naming = {}) {
        return checkCounters(project, 0, answer(project, Section::Jobs).jobs,
                             readCounters("device,port,rx_pause,tx_pause,ecn,discards\n" + rows), naming);
    }

    static QString places(const CounterCheck& found) {
        QStringList all;
        for (const PlacedPort& it : found.ports)
            all.append(it.device ? (it.device->text() + ' ' + it.port).trimmed() : "?");
        return all.join('|');
    }

private slots:
    void readsNxos() {
        const QByteArray text = R"(leaf1# show interface priority-flow-control
slot  1
=======
============================================================
Port               Mode Oper(VL bmap)  RxPPP      TxPPP
============================================================

Ethernet1/1        On   On  (8)       9100       12
Ethernet1/2        Auto Off           0          0
ii1/1/1            On   On  (8)       77         0
leaf1(config)# sh int counters errors
--------------------------------------------------------------------------------
Port          Align-Err    FCS-Err   Xmit-Err    Rcv-Err  UnderSize OutDiscards
--------------------------------------------------------------------------------
mgmt0                 0          0         --         --         --          --
Eth1/1                0          0          0          0          0          35

Port         Single-Col  Multi-Col   Late-Col  Exces-Col  Carri-Sen       Runts
Eth1/1                0          0          0          0          0         999
leaf1# show queuing interface e1/1
Egress Queuing for Ethernet1/1 [System]
|                              QOS GROUP 0                    |
|                   Tx Pkts |          500000|               7|
| WRED/AFD & Tail Drop Pkts |              30|               4|
| WRED/AFD & Tail Drop Byts |          120000|             400|
|                              QOS GROUP 3                    |
| WRED/AFD & Tail Drop Pkts |               1|               0|
|                  ECN Pkts |            4400|               -|
Ingress MMU Drop Pkts                               5
TxPPP:                   12,   RxPPP:                 9100
spine1# show interface
Ethernet1/7 is up
  Port mode is access
  Load-Interval #2: 5 minute (300 seconds)
    0 input with dribble  2 input discard
    6 Rx pause
    0 lost carrier  0 no carrier  0 babble  1 output discard
    8 Tx pause
)";
        // Two commands give the same 35 on the way out, and 5 more were dropped on the way in.
        const QString expected =
            "leaf1 Ethernet1/1 9100 12 4400 40|leaf1 Ethernet1/2 0 0 - -|spine1 Ethernet1/7 6 8 - 3";
        QCOMPARE(read(text), expected);
        QCOMPARE(read(QByteArray(text)
                          .replace("\n", "\r\n    ")
                          .replace("Ethernet1/2", "\x1b[7m--More--\x1b[m\b\b Ethernet1/2")),
                 expected);
    }

    void aHeadingIsNoPrompt() {
        const auto block = [](const QByteArray& port) {
            return "Egress Queuing for " + port +
                   " [System]\nQoS-Group# Bandwidth% PrioLevel    Shape    QLimit\n| QOS GROUP 3 |\n"
                   "| ECN Pkts | 500| 0|\nIngress Queuing for " +
                   port + "\nQoS-Group#      Pause\nTxPPP: 34,   RxPPP: 1200\n";
        };
        QCOMPARE(read("s1# Show queuing interface\n" + block("Ethernet1/1") + block("Ethernet1/2")),
                 "s1 Ethernet1/1 1200 34 500 -|s1 Ethernet1/2 1200 34 500 -");
    }

    void readsSonic() {
        QCOMPARE(read(R"(admin@tor-3:~$ show pfc counters
  Port Rx    PFC0    PFC1    PFC2    PFC3    PFC4    PFC5    PFC6    PFC7
---------  ------  ------  ------  ------  ------  ------  ------  ------
Ethernet8       0       0       0  12,000       5       0       0     N/A

  Port Tx    PFC0    PFC1    PFC2    PFC3    PFC4    PFC5    PFC6    PFC7
---------  ------  ------  ------  ------  ------  ------  ------  ------
Ethernet8       0       0       0      31       0       0       0       0
admin@tor-3:~$ show interfaces counters
    IFACE    STATE    RX_OK       RX_BPS    RX_UTIL    RX_ERR    RX_DRP    RX_OVR    TX_OK    TX_BPS    TX_UTIL    TX_ERR    TX_DRP    TX_OVR
Ethernet8        U   91,000  812.50 MB/s      1.62%         0         3         0   88,000       N/A        N/A         0        20         0
admin@tor-3:~$ show queue counters
     Port    TxQ    Counter/pkts    Counter/bytes    Drop/pkts    Drop/bytes
Ethernet8    UC0           1,000        4,000,000           15        60,000
Ethernet8    UC3          87,000      348,000,000            5        20,000
admin@tor-3:~$ show queue wredcounters
     Port    TxQ    WredDrp/pkts    WredDrp/bytes    EcnMarked/pkts    EcnMarked/bytes
Ethernet8    UC3             N/A              N/A         1,250,000      5,000,000,000
)"),
                 "tor-3 Ethernet8 12005 31 1250000 23");
    }

    void readsEthtool() {
        const QByteArray counters =
            "NIC statistics:\n  rx_pause_ctrl_phy: 12\n  rx_prio3_pause: 10\n  rx_prio4_pause: 2\n"
            "  rx_prio3_pause_duration: 99999\n  tx_prio3_pause: 700\n  rx_discards_phy: 4\n"
            "  rx_prio3_discards: 4\n  rx_packets: 123456\n";
        QCOMPARE(read(counters), "  12 700 - 4");
        QCOMPARE(read("[root@gpu7 ~]# ethtool -S ens1f0np0 | grep -v ': 0'\n" + counters), "gpu7 ens1f0np0 12 700 - 4");
        QCOMPARE(read("me@jump:~$ ssh -p 22 root@gpu7 ethtool -S rdma0\n" + counters), "gpu7 rdma0 12 700 - 4");
        QCOMPARE(read("==> logs/gpu7.txt <==\n== rdma0 ==\n" + counters + "== rdma1 ==\n tx_pfc_ena_frames_pri3: 1\n"),
                 "gpu7 rdma0 12 700 - 4|gpu7 rdma1 - 1 - -");
        QCOMPARE(read("$ pdsh -w gpu[1-2] ethtool -S eth2\ngpu1:   tx_prio3_pause: 5\ngpu2:   tx_prio3_pause: 6\n"),
                 "gpu1 eth2 - 5 - -|gpu2 eth2 - 6 - -");
        VERIFY_REFUSED(readCounters(counters + counters), "line 11: this counter has come before");
    }

    void theRingsOfABroadcomNicAddUp() {
        const QByteArray prompt = "root@gpu1:~# ethtool -S eth2\n";
        const QByteArray rings = " [0]: rx_discards: 20\n [1]: rx_discards: 3\n";
        for (const QByteArray& lines :
             QList<QByteArray>{rings, rings + " rx_total_discard_pkts: 23\n", " rx_total_ring_discards: 23\n",
                               "gpu1: [0]: rx_discards: 20\ngpu1: [1]: rx_discards: 3\n"})
            QCOMPARE(read(prompt + lines), "gpu1 eth2 - - - 23");
    }

    void twoReadingsGiveTheGrowth() {
        const auto reading = [](const QByteArray& first, const QByteArray& second) {
            return "s1# show int prio\nPort Mode Oper(VL bmap) RxPPP TxPPP\nEth1/1 On On (8) " + first + ' ' + second +
                   '\n';
        };
        QCOMPARE(read(reading("100", "50") + reading("130", "7")), "s1 Ethernet1/1 30 7 - -");
        const auto around = [&](const QByteArray& command) {
            return read(reading("100", "50") + command + '\n' + reading("130", "50"));
        };
        for (const char* command : {"s1# clear qos statistics", "s1# clear counters interface eth1/1",
                                    "admin@s1:~$ sudo sonic-clear pfccounters"})
            QCOMPARE(around(command), "s1 Ethernet1/1 130 0 - -");
        for (const char* command : {"s1# clear", "s1# clear counters interface eth1/2", "s2# clear counters"})
            QCOMPARE(around(command), "s1 Ethernet1/1 30 0 - -");
        const QByteArray partly = reading("100", "50") + "Eth1/2 On On (8) 1 1\n" + reading("130", "50");
        QCOMPARE(read(partly), "s1 Ethernet1/1 130 50 - -|s1 Ethernet1/2 1 1 - -");
        QVERIFY(readCounters(reading("1", "2") + "Eth1/2 On On (8) 44").notes.first().contains("the first in line 4"));
    }

    void readsTheVirtualOutputQueuesOfSonic() {
        const auto table = [](const QByteArray& drops) {
            return "  Port    Voq    Counter/pkts    Counter/bytes    Drop/pkts    Drop/bytes    Credit-WD-Del/pkts\n"
                   "lc2|asic0|Ethernet8   VOQ0    50    5,000    " +
                   drops +
                   "    900    1\n"
                   "lc2|asic0|Ethernet8   VOQ3    70    7,000    20    900    0\n"
                   "lc2|asic0|Ethernet-IB0   VOQ0    1    1    1    1    1\n";
        };
        const auto card = [&](const QByteArray& name, const QByteArray& drops) {
            return "admin@" + name + ":~$ show queue counters --voq\nFor namespace asic0:\n" + table(drops) +
                   "For namespace asic1:\n" + table("0");
        };
        // Each chip has queues of its own for the port: 100 + 21, and 0 + 21.
        QCOMPARE(read(card("lc1", "100")), "lc2 Ethernet8 - - - 142");
        const QByteArray both = card("lc1", "100") + card("lc2", "5");
        QCOMPARE(read(both), "lc2 Ethernet8 - - - 189");
        QCOMPARE(read(both + "admin@sup:~$ show queue counters --voq\n" + table("168")), "lc2 Ethernet8 - - - 189");
        QCOMPARE(read(card("lc1", "100") + card("lc1", "130")), "lc2 Ethernet8 - - - 30");
        QCOMPARE(read(card("lc1", "100") + "admin@lc1:~$ sonic-clear queuecounters\n" + card("lc1", "130")),
                 "lc2 Ethernet8 - - - 130");
        QCOMPARE(read("admin@Box:~$ show queue wredcounters --voq\n"
                      "Port  Voq  WredDrp/pkts  WredDrp/bytes  EcnMarked/pkts  EcnMarked/bytes\n"
                      "box|Ethernet0  VOQ3  2  200  1,500  9,000\nbox|Ethernet0  VOQ4  N/A  N/A  7  70\n"),
                 "Box Ethernet0 - - 1507 2");
    }

    void anotherEncodingIsNamedAndThenRead() {
        const QByteArray text = "device,port,drops\nk\xf6ln,p1,3\n";
        QVERIFY(holdsCounters(text));
        VERIFY_REFUSED(readCounters(text), "line 2: the text is not valid UTF-8");
        QCOMPARE(readCounters(text, "windows-1252").ports.first().device, "köln");
    }

    void readsTablesAsTheyAreSaved() {
        const QString expected = "s1 p1 1200 3 - 0|s1 p2 0 4 7 -";
        QCOMPARE(read("device,port,rx_pause,tx_pause,ecn_marked,discards\ns1,p1,\"1,200\",3,,0\ns1,p2,0,4,7,N/A\n"),
                 expected);
        QCOMPARE(read("\xef\xbb\xbfWeek 12\r\n\r\nSwitch;Interface;PFC Received;PFC Sent;ECN Marks;Drops;Drop bytes\r\n"
                      "s1;p1;1.200;3,0;;0;9\r\n;p2;0;4;7;;9\r\nTotal;;1200;7;7;0\r\n"),
                 expected);
        QCOMPARE(read("host\tifName\tmetric\tvalue\ns1\tp1\tifInDiscards\t2\ns1\tp1\tifOutDiscards\t3\ns1\tp1\tifInOcte"
                      "ts\t9\n"),
                 "s1 p1 - - - 5");
        QCOMPARE(read("device,port,priority,tx_pause\ns1,p1,3,10\ns1,p1,4,5\n"), "s1 p1 - 15 - -");
        VERIFY_REFUSED(readCounters("device;port;drops\ns1;p1;1.000\n"), "line 2: \"1.000\" can be read in two ways");
        VERIFY_REFUSED(readCounters("device,port,drops\ns1,p1,0.25\n"), "not a count");
        VERIFY_REFUSED(readCounters("device,port,drops\ns1,p1,9\ns1,p1,2\n"), "line 3");
        VERIFY_REFUSED(readCounters("device,port,pauses\ns1,p1,9\n"), "received or sent");
        VERIFY_REFUSED(readCounters("hello"), "has no pause, ECN or discard counters");
        VERIFY_REFUSED(readCounters(QByteArray(mostCounterBytes + 1, 'x')), "limit of 64 MB");
    }

    void leavesOtherFilesAlone() {
        QVERIFY(!holdsCounters("Time,In (bps),Out (bps)\n10:00,5,6\n"));
        QVERIFY(!holdsCounters(R"({"fabricast": 1, "note": "RxPPP rose"})"));
        for (const ExportKind kind : {ExportKind::Cables, ExportKind::Dot, ExportKind::Containerlab, ExportKind::Slurm})
            QVERIFY(!holdsCounters(exportProject(railHalls(), {kind, "plan.csv"}).content));
    }

    void everySpellingOfThePlansPortsFindsItsCable() {
        Project project = clos(2, 5, 2);
        bundleOf(project, "access").homing = 2;
        bundleOf(project, "up").rate = Gbps(400);
        const Network network(project.catalog, project.options.first());
        const PortPlan plan(network);
        const HostNames hosts(network);
        for (const PortStyle style : {PortStyle::Plain, PortStyle::Nxos, PortStyle::Sonic, PortStyle::Cumulus}) {
            CounterReadings readings;
            for (LinkIndex link = 0; link < network.linkCount(); ++link)
                readings.ports.append({hosts.of(network.deviceOf(network.tail(link))), plan.nameOf(link, style)});
            const PortMatches matches = matchPorts(network, plan, readings, {});
            for (LinkIndex link = 0; link < network.linkCount(); ++link)
                QVERIFY2(matches.ports[link].link == link, qPrintable(readings.ports[link].port));
            QCOMPARE(notesOn(matches.guesses), QStringList());
        }
    }

    void namesAreMatchedOrSaidNotTo() {
        Project project = railHalls();
        optionOf(project).groups[GroupId("spine-b")].note = "core-sw[15-18]";
        const CounterCheck found =
            check(project, "leaf-a[2],Eth1/5,1\nLEAF-B01.example.net,Ethernet8,1\nleafb08,swp2,1\n"
                           "Core-SW17,9,1\nspine-a-2,Eth1/60,1\nspine-a-2,Eth1/61,0\nfw1,p1,1\n");
        QCOMPARE(places(found), "leaf-a[2] p5|leaf-b[0] p2|leaf-b[7] p2|spine-b[2] p9|spine-a[2]|spine-a[2]|?");
        QCOMPARE(found.unknownDevices, QStringList{"fw1"});
        const QString words = accountOf(found, {}).join(' ');
        for (const char* said : {"has the name: fw1", "no such port: spine-a-2 Ethernet1/60.", "leaf-b count from 1",
                                 "spine-a are taken to count from 0"})
            QVERIFY2(words.contains(said), qPrintable(words));
        QCOMPARE(places(check(project, "fw1,p1,1\nspine-a-2,p1,1\n", {{{"fw1", DeviceRef::parse("leaf-a[7]")}}, 1})),
                 "leaf-a[7] p1|spine-a[1] p1");
        // These names step by one lane, so Ethernet8 is the ninth port and not the second.
        QCOMPARE(places(check(project, "spine-a-0,Ethernet1,1\nspine-a-0,Ethernet8,1\n")),
                 "spine-a[0] p2|spine-a[0] p9");
        QByteArray nics;
        for (const char* bus : {"220", "24", "41", "58", "93", "154", "170", "186"})
            nics += QByteArray("gpu-a-0,enp") + bus + "s0,1\n";
        QVERIFY(places(check(project, nics)).startsWith("gpu-a[0] nic7|gpu-a[0] nic0|"));
        QCOMPARE(places(check(project, "gpu-a-0,enp24s0,1\n")), "gpu-a[0]");
    }

    void aPauseThatBothEndsCountIsCountedOnce() {
        const CounterCheck found = check(railHalls(), "gpu-a-0,nic3,5,100,0,1\nleaf-a-3,p1,98,5,7,2\n");
        QCOMPARE(found.bundles.first().measured.keys(), QList{3});
        QCOMPARE(wordsFor(found.bundles.first().total), "pauses 105, marks 7, discards 3");
        QCOMPARE(found.loudestHost.value().first.text(), "gpu-a[0]");
    }

    void countersAreJudgedAgainstThePrediction() {
        const auto verdict = [](const Project& project, const QByteArray& row) {
            return keyOfVerdict(check(project, row).bundles.first().verdict);
        };
        // One flow of the ring leaves each leaf, over four uplinks.
        const Project roomy = clos(2, 4, 4);
        QCOMPARE(verdict(roomy, "leaf-0,p2/1,0,0,0,0\n"), "quiet");
        QCOMPARE(verdict(roomy, "leaf-0,p2/1,0,0,50,0\n"), "unexpected");
        QCOMPARE(verdict(roomy, "leaf-0,p1/1,0,0,50,0\n"), "expected");
        QCOMPARE(verdict(roomy, "leaf-0,p1/1,0,0,50,1\n"), "unexpected");

        // Eight rails share the one cable that OTV leaves.
        Project thin = railHalls();
        bundleOf(thin, "wan").overlay = Overlay::Otv;
        QCOMPARE(verdict(thin, "spine-a-0,p9,10,10,50,0\n"), "expected");
        QCOMPARE(verdict(thin, "spine-a-0,p9,0,0,0,0\n"), "missing");
        bundleOf(thin, "wan").lossless = false;
        QCOMPARE(verdict(thin, "spine-a-0,p9,10,0,0,0\n"), "unexpected");
        jobOf(thin).gpus = 4096;
        QCOMPARE(verdict(thin, "spine-a-0,p9,10,0,0,0\n"), "unjudged");
    }
};

FABRICAST_SUITE(CountersTest)
#include "counters_test.moc"
