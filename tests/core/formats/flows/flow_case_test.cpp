#include "core/formats/flows/flow_case.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

using namespace fabricast;

namespace {

/// Two hosts send to a third. At 100 Gbit/s a link carries 12,500 bytes in a microsecond.
QByteArray incastCase() {
    return R"({"hosts": ["a", "b", "r"], "switches": [{"id": "s", "buffer_bytes": 32e6}],
        "links": [{"a": "a", "b": "s", "gbps": 100, "delay_us": 1}, {"a": "b", "b": "s", "gbps": 100, "delay_us": 1},
                  {"a": "r", "b": "s", "gbps": 100, "delay_us": 2}],
        "flows": [{"id": "short", "from": "a", "to": "r", "bytes": 1.25e6, "path": ["a", "s", "r"]},
                  {"id": "long", "from": "b", "to": "r", "bytes": 2.5e6, "start_us": 0}],
        "mtu_bytes": 1000, "note": "ignored"})";
}

/// Empty flows finish after their path's delay, which tells the paths apart. The way through host c is as short as any,
/// and the one through far-1 and far-2 is a hop longer.
QByteArray manyPathsCase(bool reversed) {
    QJsonArray links;
    QJsonArray flows;
    const auto put = [&](QJsonArray& list, const QJsonObject& item) { list.insert(reversed ? 0 : list.size(), item); };
    for (const char* link : {"a in 0", "out b 0", "in x 1", "x out 0", "in y 2", "y out 0", "in z 3", "z out 0",
                             "in c 50", "c out 0", "in far-1 60", "far-1 far-2 0", "far-2 out 0"}) {
        const QStringList words = QString(link).split(' ');
        put(links, {{"a", words[reversed]}, {"b", words[!reversed]}, {"gbps", 1}, {"delay_us", words[2].toInt()}});
    }
    for (int flow = 0; flow < 300; ++flow)
        put(flows, {{"id", flow}, {"from", "a"}, {"to", "b"}, {"bytes", 0}});
    QStringList switches{"in", "out", "x", "y", "z", "far-1", "far-2"};
    if (reversed)
        std::ranges::reverse(switches);
    return QJsonDocument(QJsonObject{{"hosts", QJsonArray{"a", "b", "c"}},
                                     {"switches", QJsonArray::fromStringList(switches)},
                                     {"links", links},
                                     {"flows", flows}})
        .toJson();
}

/// Rows for the tests below, which change one piece of the incast.
void addSoundFlowCases() {
    const auto row = [](const char* name, const char* was, const char* becomes, double first, double second) {
        QTest::newRow(name) << incastCase().replace(was, becomes) << first << second;
    };
    row("half each, then all", "ignored", "", 200 + 3, 200 + 100 + 3);
    row("headers", R"("note")", R"("header_bytes": 100, "note")", 220 + 3, 330 + 3);
    row("late start", R"("start_us": 0)", R"("start_us": 50)", 50 + 100 + 3, 150 + 150 + 3);
    row("cap", R"("start_us": 0)", R"("max_gbps": 20)", 125 + 3, 1000 + 3);
    row("wait", R"("start_us": 0)", R"("after": ["short"])", 100 + 3, 103 + 200 + 3);
    row("units", "2.5e6", R"("2.5 MB")", 203, 303);
    row("buffers play no part", R"("note")",
        R"("pfc": {"xoff_bytes": 1000}, "ecn": {}, "dcqcn": {"g": 0.5, "clamp_target": false},
           "stalls": [{"host": "r", "from_us": 1, "to_us": 90}], "reference": {"any": [1]}, "note")",
        203, 303);
}

void addFaultyFlowCases() {
    const auto row = [](const char* was, const char* becomes, const char* words) {
        QTest::newRow(words) << incastCase().replace(was, becomes) << QString(words);
    };
    row("start_us", "start", R"(flows[1].start: unknown key. Did you mean "start_us"?)");
    row("2.5e6", "-1", "flows[1].bytes: must be from 0 B");
    row("2.5e6", R"("lots")", R"(flows[1].bytes: "lots" is not a number)");
    row(R"("bytes": 2.5e6,)", "", "flows[1].bytes: is missing");
    row(R"(100, "delay_us": 2)", "0", "links[2].gbps: must be from");
    row(R"("long")", R"("short")", R"(flows[1].id: another flow is already called "short")");
    row(R"("id": "s")", R"("id": "r")", "switches[0].id: another host or switch");
    row(R"("from": "b")", R"("from": "q")", R"(flows[1].from: no host or switch is called "q")");
    row(R"("from": "b")", R"("from": "s")", "flows[1].from: must be a host");
    row(R"("from": "b")", R"("from": "r")", "flows[1].to: must differ");
    row(R"(["a", "s", "r"])", R"(["a", "r"])", R"(flows[0].path[1]: no link joins "a" to "r")");
    row(R"(["a", "s", "r"])", R"(["a", "s"])", "flows[0].path: must start at");
    row(R"(["a", "s", "r"])", R"(["a", "s", "b", "s", "r"])", R"(flows[0].path[2]: "b" is a host)");
    row(R"("a": "b", "b": "s")", R"("a": "s", "b": "a")", R"(links[1]: "s" and "a" are already joined)");
    row(R"("a": "b", "b": "s")", R"("a": "b", "b": "a")", "flows[1]: no path through switches");
    row(R"("bytes":)", R"("after": ["long"], "bytes":)", "flows[1].after: these flows wait for each other");
    row(R"("note")", R"("pfc": {"xon_bytes": 9e6}, "note")", "pfc: xon_bytes (9 MB) must not be above");
    row(R"("note")", R"("ecn": {"pmax": 2}, "note")", "ecn.pmax: must be from 0% to 100%");
    row(R"("note")", R"("stalls": [{"host": "r", "from_us": 2, "to_us": 1}], "note")", "stalls[0].to_us: must not");
    row(R"("note")", R"("fabricast": 1, "note")", "is a project, not a flow case");
    row(R"("ignored"})", "", "is not valid JSON");
}

} // namespace

class FlowCaseTest : public QObject {
    Q_OBJECT

    static QByteArray run(const QByteArray& text, bool asJson = true) {
        const FlowCase read = flowFileFromJson(text).flowCase;
        return (asJson ? flowResultToJson
                       : flowResultToTable)(read, {fluid::finishTimes(fluid::scheduleOf(read), read.until).value()});
    }

    static QJsonObject finishes(const QByteArray& text) {
        return QJsonDocument::fromJson(run(text))["finish_us"].toObject();
    }

private slots:
    void finishTimes_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<double>("shortFlow");
        QTest::addColumn<double>("longFlow");
        addSoundFlowCases();
    }

    void finishTimes() {
        QFETCH(QByteArray, text);
        const QJsonObject found = finishes(text);
        QTEST(found["short"].toDouble(), "shortFlow");
        QTEST(found["long"].toDouble(), "longFlow");
    }

    void whatIsUnfinishedAtTheEndIsNull() {
        const QByteArray text = incastCase().replace("\"note\"", "\"until_us\": 250, \"note\"");
        QCOMPARE(finishes(text).value("short").toDouble(), 203.0);
        QVERIFY(finishes(text).value("long").isNull());
        const QString table = QString::fromUtf8(run(text, false)).simplified();
        QVERIFY2(table.contains("short a r 1.25 MB 203.000 long b r 2.5 MB unfinished"), qPrintable(table));
        QVERIFY2(table.contains("Unfinished after 250 µs: 1 of 2 flows."), qPrintable(table));
    }

    void hashingUsesEveryShortestPathWhateverTheOrder() {
        const QJsonObject found = finishes(manyPathsCase(false));
        QCOMPARE(finishes(manyPathsCase(true)), found);
        QMap<int, int> flowsByDelay;
        for (const auto finish : found)
            ++flowsByDelay[qRound(finish.toDouble())];
        QCOMPARE(flowsByDelay.keys(), (QList<int>{1, 2, 3}));
        QVERIFY(std::ranges::min(flowsByDelay.values()) > 70);
    }

    void badInputNamesFieldAndCause_data() {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QString>("words");
        addFaultyFlowCases();
    }

    void badInputNamesFieldAndCause() {
        QFETCH(QByteArray, text);
        QFETCH(QString, words);
        VERIFY_REFUSED(run(text), words);
    }
};

FABRICAST_SUITE(FlowCaseTest)
#include "flow_case_test.moc"
