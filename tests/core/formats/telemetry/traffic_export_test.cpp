#include "core/formats/telemetry/traffic_export.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class TrafficExportTest : public QObject {
    Q_OBJECT

    static TrafficProfile read(const QByteArray& text, const ProfileChoices& choices = {}) {
        return profileOf(readTrafficExport(text), choices);
    }

    /// "300 s: 1 2.5 / 0.5 1", or why not.
    static QString outcome(const QByteArray& text, const ProfileChoices& choices = {}) {
        try {
            const TrafficProfile profile = read(text, choices);
            QString words = QString("%1 s:").arg(profile.sample.value);
            for (const Gbps rate : profile.toCloud)
                words += ' ' + QString::number(rate.value);
            words += profile.fromCloud.isEmpty() ? "" : " /";
            for (const Gbps rate : profile.fromCloud)
                words += ' ' + QString::number(rate.value);
            for (const double requests : profile.requests)
                words += ' ' + QString::number(requests) + 'r';
            return words;
        } catch (const OpenChoice& open) {
            return QStringList{"series?", "unit?", "sample?", "decimal?", "link rate?"}.at(
                static_cast<int>(open.about));
        } catch (const InputError& error) {
            return error.message();
        }
    }

    static TrafficUnit unit(const char* words) { return trafficUnitIn(words).value_or(TrafficUnit{.factor = 0}); }

    /// One of CloudWatch's results, at these minutes past nine.
    static QByteArray page(const QByteArray& id, const QByteArray& label, const QList<int>& minutes,
                           const QByteArray& values, const QByteArray& status) {
        QByteArrayList times;
        for (const int minute : minutes)
            times.append(QString::asprintf("\"2026-03-02T09:%02d:00Z\"", minute).toUtf8());
        return QString(R"({"Id":"%1","Label":"%2","Timestamps":[%3],"Values":[%4],"StatusCode":"%5"})")
            .arg(id, label, times.join(','), values, status)
            .toUtf8();
    }

    static QByteArray answer(const QByteArray& results, const QByteArray& more = {}) {
        return R"({"MetricDataResults":[)" + results + ']' + more + '}';
    }

private slots:
    void anInterfacesNumberNamesItsSeries() {
        const TrafficExport file = readTrafficExport("Time,ifIndex,Out (Mbps)\n2026-11-03 10:00,1,500\n"
                                                     "2026-11-03 10:00,2,700\n2026-11-03 10:05,1,1000\n"
                                                     "2026-11-03 10:05,2,900\n");
        QCOMPARE(file.series.size(), 2);
        QCOMPARE(profileOf(file, {.toCloud = 1}).toCloud, (QList{Gbps(0.7), Gbps(0.9)}));
    }

    void percentagesThatCannotBeSuchAreDoubted() {
        const auto notesOn = [](const QByteArray& peak) {
            return read("Time,Out (%)\n2026-11-03 10:00,0.05\n2026-11-03 10:05," + peak, {.linkRate = Gbps(10)})
                .notes.join(' ');
        };
        QVERIFY(notesOn("920").contains("above 100%"));
        QVERIFY(notesOn("0.92").contains("fractions"));
        QVERIFY(!notesOn("92").contains("goes above"));
    }

    void everyExportGivesTheSameProfile_data() {
        QTest::addColumn<QByteArray>("text");
        const auto add = [](const char* name, const char* text) { QTest::newRow(name) << QByteArray(text); };
        add("Grafana, formatted", "\"Time\",\"uplink\"\r\n2026-03-02 09:00:00,800 Mb/s\r\n2026-03-02 09:05:00,2.50 "
                                  "Gb/s\r\n2026-03-02 09:10:00,2 Gb/s");
        add("Grafana, for Excel", "sep=,\nTime,rate(node_network_transmit_bytes_total[5m])\n1772442000000,"
                                  "1e8\n1772442300000,312500000\n1772442600000,250000000");
        add("Grafana 6",
            "Series;Time;Value\nwan Mbps;2026-03-02T09:00:00+01:00;800\nwan Mbps;2026-03-02T09:05:00+01:00;2500\nwan "
            "Mbps;2026-03-02T08:10:00Z;2000\n"
            "errors;2026-03-02T08:00:00Z;1\nerrors;2026-03-02T08:05:00Z;0\nerrors;2026-03-02T08:10:00Z;null");
        add("Grafana's frames",
            R"([{"schema":{"fields":[{"name":"Time","type":"time"},{"name":"Value","type":"number","config":{"unit":"bps"}}]},
            "data":{"values":[[1772442000000,1772442300000,1772442600000],[8e8,2.5e9,2e9]]}}])");
        add("Prometheus, a counter",
            R"({"status":"success","data":{"resultType":"matrix","result":[{"metric":{"__name__":"ifHCOutOctets","ifName":"b/s"},
            "values":[[1772442000,"5"],[1772442300,"30000000005"],[1772442600,"123750000005"],[1772442900,"198750000005"]]}]}})");
        add("CloudWatch's statistics",
            R"({"Label":"NetworkIn","Datapoints":[{"Timestamp":"2026-03-02T09:05:00Z","Sum":9.375e10,"Unit":"Bytes"},
            {"Timestamp":"2026-03-02T09:10:00Z","Sum":7.5e10,"Unit":"Bytes"},{"Timestamp":"2026-03-02T09:00:00Z","Sum":3e10,"Unit":"Bytes"}]})");
        add("CloudWatch's data, newest first",
            R"({"MetricDataResults":[{"Id":"m1","Label":"ConnectionBpsIngress","Values":[2e9,2.5e9,8e8],
            "Timestamps":["2026-03-02T09:10:00+00:00","2026-03-02T09:05:00+00:00","2026-03-02T09:00:00+00:00"]}],"Messages":[]})");
        add("headers in several rows",
            "Id,m1\nStatusCode,Complete\nMessages,\nFull label,AWS/EC2 NetworkIn Sum 300\nLabel,NetworkIn\n"
            "2026/03/02 09:00:00,30000000000\n2026/03/02 09:05:00,93750000000\n2026/03/02 09:10:00,75000000000");
        add("German spreadsheet",
            "Verkehr im Mai;;\n\nDatum;Zeit;Last "
            "(Gbit/s)\n02.03.2026;23:55;0,8\n03.03.2026;00:00;2,5\n03.03.2026;00:05;2\nTotal;;5,3");
        add("German spreadsheet, with a last column that is mostly empty",
            "Zeit;Last (Gbit/s);Notiz\n9:00;0,8;\n9:05;2,5;Start\n9:10;2,0;");
        add("German totals", "Zeit;Last (Gbit/s)\n9:00;0,8\n9:05;2,5\n9:10;2,0\nSumme;5,3\nMittelwert;1,77");
        add("Japanese totals", "時刻,Gbit/s\n9:00,0.8\n9:05,2.5\n9:10,2\n合計,5.3");
        add("Chinese totals", "时间,Gbit/s\n9:00,0.8\n9:05,2.5\n9:10,2\n总计,5.3\n最大值,2.5");
        add("American spreadsheet",
            "When,Mbps,Remark\n3/2/26 11:55 AM,800,\n3/2/26 12:00 PM,\"2,500.0\",launch\n3/2/26 12:05 PM,\"2,000\",");
        add("times of day", "Traffic in Gbit/s\n23:55\t0.8\n0:00\t2.5\n0:05\t2");
        add("minutes, and a row of units", "minute,load\n,Gbit/s\n0,0.8\n5,2.5\n10,2");
        add("a spreadsheet's day numbers", "Date,demand_gbps\n46083.375,0.8\n46083.37847222,2.5\n46083.38194444,2");
        add("statistics below", "Time,Mbps\n9:00,800\n9:05,2500\n9:10,2000\n95th percentile,2450\nPeak (5 min),2500");
        add("a percentile without a line break", "Time,Gbps\n9:00,0.80\n9:05,2.50\n9:10,2.00\n95th percentile,2");
        add("a rate in cells of bytes", "Time,rate(tx_bytes_total[5m])\n9:00,100 MB\n9:05,312.5 MB\n9:10,0.25 GB");
        add("records",
            R"([{"time":1772442000,"gbps":0.8},{"time":1772442300,"gbps":2.5},{"time":1772442600,"gbps":2}])");
        add("drawn below the axis", "Time,Gbps\n2 Mar 2026 09:00,-0.8\n2 Mar 2026 09:05,-2.5\n2 Mar 2026 09:10,-2");
    }

    void everyExportGivesTheSameProfile() {
        QFETCH(QByteArray, text);
        QCOMPARE(outcome(text), "300 s: 0.8 2.5 2"); // 0.8 Gbit/s is 30 GB in five minutes
        QVERIFY(!read(text).cut);
    }

    void unitsAreReadOnlyWhereCertain() {
        for (const char* bits : {"Mbps", "MBPS", "out_mbps", "Mb/s", "Mbit/s", "megabits per second", "TrafficMbps"})
            QCOMPARE(unit(bits).factor, 1.25e5);
        for (const char* bytes : {"MBps", "MB/s", "Megabytes/Second", "MegaBytes per second"})
            QCOMPARE(unit(bytes).factor, 1e6);
        QCOMPARE(unit("MiB/s").factor, 1'048'576.0);
        QCOMPARE(unit("irate(ifHCInOctets[1m]) * 8"), unit("bit/s"));
        for (const char* open : {"MB/S", "mb/s", "Gbit", "hall B", "bytes, in millions", "jobs", "NetworkIn",
                                 "Average bytes", "rate(x_bytes_total[5m]) / 1e6"})
            QVERIFY2(!trafficUnitIn(open), open);
    }

    void aPeriodNeedNotFollowItsAmount() {
        for (const char* name :
             {R"(\\GW1\Network Interface(Ethernet)\Bytes Sent/sec)", "Bytes Out/s", "Bytes out per second",
              "bytes_out_per_sec", "Octets out/sec", "tx_bytes_rate", "Bytes (out) per second", "BytesSentPersec",
              "instance:node_network_transmit_bytes_excluding_lo:rate5m", "perSecond(gw.eth0.tx_bytes)", "txbytes/s"})
            QVERIFY2(unit(name) == unit("B/s"), name);
        for (const char* name : {"BitsOutPerSecond (Avg)", "Bits sent/s"})
            QVERIFY2(unit(name) == unit("bit/s"), name);
        QCOMPARE(unit("Mb out/s"), unit("Mbit/s"));
        QCOMPARE(unit("Requests served/s"), unit("rps"));
        QCOMPARE(unit("txkB/s"), unit("KiB/s"));
        QCOMPARE(outcome("Time,GB out per 5 min\n9:00,75\n9:01,37.5"), "60 s: 2 1");
        QCOMPARE(outcome("Time,GB/day\n9:00,21600\n9:01,10800"), "60 s: 2 1");
        for (const char* open : {"system.net.bytes_sent", "cloud.example/network/sent_bytes_count", "Throughput (MB)",
                                 "GB per month", "scale(perSecond(gw.tx_bytes), 8)", "increase(x_bytes[$__range])"})
            QVERIFY2(!trafficUnitIn(open), open);
    }

    void anIncreaseIsOverItsOwnWindow() {
        // 1 Gbit/s is 450 GB in an hour, and 7.5 GB in a minute.
        QCOMPARE(outcome("Time,increase(ifHCOutOctets[1h])\n9:00,9e11\n9:01,4.5e11"), "60 s: 2 1");
        QCOMPARE(outcome("Time,gw:tx_bytes:increase1h\n9:00,9e11\n9:01,4.5e11"), "60 s: 2 1");
        QCOMPARE(outcome("Time,increase(x_bytes_total[1m30s])\n9:00,22.5e9\n9:01,11.25e9"), "60 s: 2 1");
        QCOMPARE(outcome("Time,increase(x_bytes_total[$__interval])\n9:00,15e9\n9:01,7.5e9"), "60 s: 2 1");
    }

    void aRunningCountIsSeenDespiteAReset() {
        const auto counted = [](int minutes, const char* cell) {
            QByteArray text = "Time,tx_bytes\n";
            for (int minute = 0; minute < minutes; ++minute) {
                const double gigabytes = 7.5 * (minute < minutes / 2 ? 9000 + minute : minute - minutes / 2);
                text +=
                    QByteArray::number(1772442000 + 60 * minute) + ',' + QByteArray::number(gigabytes) + cell + '\n';
            }
            return text;
        };
        for (const char* cell : {"e9", " GB"}) {
            QCOMPARE(read(counted(200, cell)).toCloud, QList<Gbps>(199, Gbps(1)));
            QCOMPARE(outcome(counted(6, cell)), "unit?");
            QCOMPARE(outcome(counted(6, cell), {.unit = unit("x_bytes_total")}), "60 s: 1 1 1 1 1");
        }
        QCOMPARE(outcome("Time,tx_bytes\n9:00,7.5e9\n9:01,30e9\n9:02,22.5e9\n9:03,15e9"), "60 s: 1 4 3 2");
        QCOMPARE(outcome("Time,NetworkIn Sum\n9:00,7.5e9\n9:01,15e9\n9:02,30e9\n9:03,7.5e9"), "60 s: 1 2 4 1");
    }

    void aLinksNameGivesNoUnit() {
        for (const char* name :
             {"Direct Connect 10Gbps - out (Mbps)", "2x100 Gbit/s uplink, Mbps", "dx_10_gbps_out_mbps",
              "Mbps on the 1.6Tbps ring", "eth0 Mbps", "Et1/2 Mbps", "uplink 2 (Mbps)", "gb200-rack1 Mbps",
              "Gbps-backbone [Mbit/s]", "ConnectionBpsIngress (Mbps)", "wan (10 Gb/s) Mbps", "95% of Mbps"})
            QVERIFY2(unit(name) == unit("Mbit/s"), name);
        for (const char* open : {"10Gbps uplink", "uplink (10 Gbps)", "DX-100Mbps out", "10GB link", "gb200-rack1",
                                 "gb-lon-01 out", "MB/s or Mbps", "in 1000 bit/s", "ConnectionBpsIngress / 1e6"})
            QVERIFY2(!trafficUnitIn(open), open);
        QCOMPARE(unit("10Gbps uplink, bytes sent"), unit("bytes"));
        QCOMPARE(unit("10Gbps ConnectionBpsIngress"), unit("bit/s"));
        QCOMPARE(outcome("Our 10Gbps circuit\nTime,out\n9:00,500\n9:01,250"), "unit?");
        QCOMPARE(outcome("Time,uplink 2\n,Mbps\n9:00,500\n9:01,250"), "60 s: 0.5 0.25");
    }

    void aLinksNameOrSpeedIsNoSeries() {
        QCOMPARE(outcome("Link,Time,Mbps\n10Gbps uplink,9:00,500\n10Gbps uplink,9:01,250"), "60 s: 0.5 0.25");
        QCOMPARE(outcome("Link,Time,Value\n10Gbps uplink,9:00,500\n10Gbps uplink,9:01,250"), "unit?");
        QCOMPARE(outcome("10Gbps out (Mbps)\n500\n250", {.sample = Seconds(60)}), "60 s: 0.5 0.25");
        QCOMPARE(outcome("Time,Speed,Used %\n9:00,10 Gbps,5\n9:01,10 Gbps,8"), "series?");
        QCOMPARE(outcome("Time,Speed,Out\n9:00,10 Gbps,500 Mbps\n9:01,10 Gbps,250 Mbps"), "60 s: 0.5 0.25");
    }

    void aPercentageNeedsTheRateOfItsLink() {
        for (const char* text :
             {"Time,10Gbps uplink utilisation %\n9:00,8\n9:01,25", "Time,out_pct\n9:00,8\n9:01,25",
              "Traffic in Mbps\nTime,Load (percent)\n9:00,8\n9:01,25", "Time;wan Gbps\n9:00;8 %\n9:01;25,0 %",
              R"({"schema":{"fields":[{"type":"time"},{"name":"bps","type":"number","config":{"unit":"percentunit"}}]},
                                     "data":{"values":[[1772442000000,1772442060000],[0.08,0.25]]}})"}) {
            QCOMPARE(outcome(text), "link rate?");
            QCOMPARE(outcome(text, {.linkRate = Gbps(10)}), "60 s: 0.8 2.5");
        }
        QCOMPARE(outcome("Time,CPU %,95th percentile Gbps\n9:00,50,1\n9:01,60,2"), "60 s: 1 2");
    }

    void pagesAreJoined() {
        const QByteArray newer = page("m1", "ConnectionBpsIngress", {10, 5}, "2e9,2.5e9", "PartialData");
        const QByteArray older = page("m1", "ConnectionBpsIngress", {0}, "8e8", "Complete");
        const QByteArray token = R"(,"NextToken":"abc")";
        const auto range = [](const char* values) {
            return R"({"data":{"result":[{"metric":{"__name__":"out_gbps"},"values":[)" + QByteArray(values) +
                   "]}]}}\n";
        };
        const QByteArray header = "\xef\xbb\xbf\"Uplink\"\nTime,load\n,Gbps\n";
        const QList<QByteArray> texts{
            answer(newer + ',' + older),
            answer(newer, token) + '\n' + answer(older),
            '[' + answer(newer, token) + ',' + answer(older) + ']',
            range(R"([1772442000,"0.8"],[1772442300,"2.5"])") + range(R"([1772442300,"2.5"],[1772442600,"2"])"),
            QByteArray("{\"time\":1772442000,\"gbps\":0.8}\n{\"time\":1772442300,\"gbps\":2.5}\n"
                       "{\"time\":1772442600,\"gbps\":2}\n"),
            header + "9:00,0.8\n9:05,2.5\n" + header + "9:10,2\n"};
        for (const QByteArray& text : texts) {
            QCOMPARE(outcome(text), "300 s: 0.8 2.5 2");
            QVERIFY2(!read(text).cut, text);
        }
    }

    void seriesThatOnlyShareANameStayApart() {
        const QByteArray one = page("m1", "Gbps", {0, 5, 10}, "1,2,3", "Complete");
        for (const QByteArray& other :
             {page("m1", "Gbps", {0, 5, 10}, "4,5,6", "Complete"), page("m2", "Gbps", {15}, "4", "Complete"),
              page("m1", "other Gbps", {15}, "4", "Complete")})
            QCOMPARE(readTrafficExport(answer(one + ',' + other)).series.size(), 2);
    }

    void aCutFileIsCalledCut_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("why");
        const auto add = [](const char* name, const QByteArray& text, const char* why) {
            QTest::newRow(name) << text << why;
        };
        add("PartialData", answer(page("m1", "Gbps", {0, 5, 10}, "1,2,3", "PartialData")), "PartialData");
        add("an error", answer(page("m1", "Gbps", {0, 5, 10}, "1,2,3", "InternalError")), "InternalError");
        add("NextToken", answer(page("m1", "Gbps", {0, 5, 10}, "1,2,3", "Complete"), R"(,"NextToken":"a")"),
            "NextToken");
        add("the console's table", "Id,m1\nStatusCode,PartialData\nLabel,Gbps\n9:00,1\n9:05,2\n9:10,3\n",
            "PartialData");
        const QByteArray rows = "Time,Gbps\n2026-03-02 09:00,1.00\n2026-03-02 09:05,2.00\n2026-03-02 09:10,3.00\n";
        add("in a date", rows + "2026-0", "middle of a row");
        add("after a time", rows + "2026-03-02 09:15", "middle of a row");
        add("in a number", rows + "2026-03-02 09:15,1", "middle of a row");
        add("in quotation marks", rows + "\"2026-03", "middle of a row");
        add("in a unit", "Time,out\n9:00,1 Gb/s\n9:05,2 Gb/s\n9:10,3 Gb/s\n9:15,4 G", "middle of a row");
    }

    void aCutFileIsCalledCut() {
        QFETCH(QByteArray, text);
        QFETCH(QString, why);
        QCOMPARE(outcome(text), "300 s: 1 2 3");
        const TrafficProfile profile = read(text);
        QVERIFY(profile.cut && profile.summary().startsWith("Cut short"));
        QVERIFY2(profile.notes.first().contains(why), qPrintable(profile.notes.first()));
    }

    void jsonThatEndsAnywhereIsCalledCut() {
        const QByteArray whole = answer(page("m1", "Gbps", {0, 5, 10}, "1.5e0,null,-3", "Complete"));
        for (qsizetype length = 1; length < whole.size(); ++length)
            VERIFY_REFUSED(read(whole.left(length)), "cut short");
    }

    void aThousandSeriesAreTheLimit() {
        const auto filesWith = [](int count) {
            QByteArray names;
            QByteArray cells;
            QByteArray rows;
            QByteArrayList pages;
            for (int at = 0; at < count; ++at) {
                const QByteArray name = "link" + QByteArray::number(at);
                names += ',' + name;
                cells += ",1";
                rows += name + ",9:00,1\n" + name + ",9:05,2\n";
                pages += {page(name, name, {5}, "1", "PartialData"), page(name, name, {0}, "1", "Complete")};
            }
            return QByteArrayList{"Time" + names + "\n9:00" + cells + "\n9:05" + cells, "Series,Time,Value\n" + rows,
                                  answer(pages.join(','))};
        };
        for (const QByteArray& text : filesWith(1000))
            QCOMPARE(readTrafficExport(text).series.size(), 1000);
        for (const QByteArray& text : filesWith(1001) + filesWith(2000))
            VERIFY_REFUSED(readTrafficExport(text), "more than 1,000 series");
    }

    void anotherEncodingIsNamedAndThenRead() {
        const QByteArray text = "Zeit;M\xfcnchen (Gbit/s)\n9:00;1\n9:05;2\n";
        VERIFY_REFUSED(readTrafficExport(text), "not valid UTF-8");
        QCOMPARE(readTrafficExport(text, "windows-1252").series.first().name, "München (Gbit/s)");
    }

    void whatIsOpenIsAskedAndThenTaken() {
        const QByteArray both = "Time,In Gbps,Out Gbps\n9:00,1,3\n9:01,2,4";
        QCOMPARE(outcome(both), "series?");
        QCOMPARE(outcome(both, {1, 0}), "60 s: 3 4 / 1 2");
        QCOMPARE(outcome("Time,Value\n9:00,500\n9:01,250"), "unit?");
        QCOMPARE(outcome("Time,Value\n9:00,500\n9:01,250", {.unit = unit("Mbit/s")}), "60 s: 0.5 0.25");
        QCOMPARE(outcome("Time,bytes\n9:00,1\n9:01,2\n9:02,4"), "unit?");
        QCOMPARE(outcome("Time,sent_bytes_total\n9:00,3\n9:01,2\n9:02,4"), "unit?");
        QCOMPARE(outcome("Gbps\n1\n2"), "sample?");
        QCOMPARE(outcome("Gbps\n1\n2", {.sample = Seconds(10)}), "10 s: 1 2");
        const QByteArray marked = "Time;Mbps\n9:00;1.250\n9:01;500";
        QCOMPARE(outcome(marked), "decimal?");
        QCOMPARE(outcome(marked, {.decimalComma = true}), "60 s: 1.25 0.5");
        QCOMPARE(outcome(marked, {.decimalComma = false}), "60 s: 0.00125 0.5");
    }

    void theUnitOfAnAxisIsThatOfEachColumn() {
        QCOMPARE(outcome("Title:,gw - Te0/1\nVertical Label:,bits per second\nStep:,60\n\nDate,Inbound,Outbound\n"
                         "2026-03-02 09:00,1e9,3e9\n2026-03-02 09:01,2e9,4e9",
                         {1, 0}),
                 "60 s: 3 4 / 1 2");
    }

    void theCloudsOwnNamesGiveTheDirections() {
        QCOMPARE(outcome("Time,ConnectionBpsEgress,ConnectionBpsIngress\n9:00,1e9,3e9\n9:01,2e9,4e9"),
                 "60 s: 3 4 / 1 2");
        QCOMPARE(outcome("Time,To cloud Gbps,From cloud Gbps\n,-,-\n9:00,3,1\n9:01,4,2"), "60 s: 3 4 / 1 2");
        QCOMPARE(outcome("Time,ConnectionBpsEgress,m2\n9:00,1e9,3e9\n9:01,2e9,4e9"), "series?");
        QCOMPARE(read("Time,Gbps,errors\n9:00,1,0\n9:01,2,0").notes.filter("1 other series is left out").size(), 1);
        QCOMPARE(outcome("Time,Requests\n9:00,600\n9:01,120"), "60 s: 10r 2r");
    }

    void shortGapsAreBridgedAndLongOnesAreIdle() {
        const QByteArray text = "hour,Gbps\n0,1\n1,null\n2,3\n3,3\n8,2";
        QCOMPARE(outcome(text), "3600 s: 1 2 3 3 0 0 0 0 2");
        QCOMPARE(read(text).notes.filter("gaps").size(), 2);
        // A reset of the counter is a gap. 7.5 GB a minute is 1 Gbit/s.
        QCOMPARE(outcome("Time,Value\n9:00,0\n9:01,7.5e9\n9:02,0\n9:03,22.5e9", {.unit = unit("x_bytes_total")}),
                 "60 s: 1 2 3");
    }

    void theOrderOfDayAndMonthFollowsTheIntervals() {
        QCOMPARE(outcome("Day,Gbps\n01/02/2026,1\n02/02/2026,2\n03/02/2026,3"), "86400 s: 1 2 3");
        QCOMPARE(outcome("Day,Gbps\n02/01/2026,1\n02/02/2026,2\n02/03/2026,3"), "86400 s: 1 2 3");
    }

    void whatCannotBeReadIsNamed() {
        VERIFY_REFUSED(read("Time,Gbps\n9:00,1\n9:01,lots\n9:02,2"), "line 3: \"lots\" is not a number");
        VERIFY_REFUSED(read("Time,Gbps\n9:00,1\n9:01,1\nlunch,1\n9:03,2"), "line 4: \"lunch\" is not a time");
        VERIFY_REFUSED(read("Time,Gbps\n9:00,1,5\n9:01,2,5"), "line 2: has more cells than the header");
        VERIFY_REFUSED(read("Time,Gbps\n9:00,1\n9:01,-1"), "below zero");
        VERIFY_REFUSED(read("time,Gbps\n1772442000,1\n1772442001,1\n1872442000,1"), "more than 1,000,000");
        VERIFY_REFUSED(read("{\n\"a\": ]"), "line 2: is not valid JSON");
        VERIFY_REFUSED(read("nothing here"), "no series");
    }

    void aMonthOfSamplesHappensOnceAMonth() {
        const TrafficProfile month{Hours(365), {Gbps(1), Gbps(2)}};
        const Burst burst = withProfile({.perMonth = 20, .assumed = {"demand_gbps", "flows"}}, month);
        QCOMPARE(burst.perMonth, 1.0);
        QCOMPARE(burst.assumed, QStringList{"flows"});
    }
};

FABRICAST_SUITE(TrafficExportTest)
#include "traffic_export_test.moc"
