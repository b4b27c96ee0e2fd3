#include "core/formats/flows/flow_case.h"
#include "core/formats/project/project_json.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/topology/import.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;

class DecodingTest : public QObject {
    Q_OBJECT

private slots:
    void theChosenEncodingIsUsed() {
        QCOMPARE(decodedText("S\xFC \x80", "windows-1252"), "Sü €");
        QCOMPARE(decodedText("\x93\x8C\x8B\x9E\x87\x40\\", "Shift_JIS"), "東京①\\");
        QCOMPARE(decodedText("\xBB\xFA\xB7\xBF", "GB18030"), "机房");
        QCOMPARE(decodedText(QByteArray("ü").repeated(20'000)), QString("ü").repeated(20'000));
        for (const TextEncoding& offered : textEncodings())
            QVERIFY(!decodedText("ab", offered.name).isEmpty());
        VERIFY_REFUSED(decodedText("a", "Shift_JIZ"), "Did you mean \"Shift_JIS\"");
    }

    void aByteOrderMarkWins() {
        QCOMPARE(decodedText("\xEF\xBB\xBFü", "windows-1252"), "ü");
        QCOMPARE(decodedText(QByteArray::fromHex("fffefc00")), "ü");
        QCOMPARE(decodedText(QByteArray::fromHex("feff00fc")), "ü");
        QCOMPARE(decodedText("+/v8,a"), "+/v8,a");
    }

    void bytesThatAreNotValidAreRefusedWithTheirLine() {
        VERIFY_REFUSED(decodedText("a\r\nb\rS\xFC!"), "line 3: the text is not valid UTF-8 (byte 0xFC)");
        VERIFY_REFUSED(decodedText("cut \xC3"), "--encoding");
        VERIFY_REFUSED(decodedText("a\n\x93\n", "Shift_JIS"), "line 2: the text is not valid Shift_JIS");
        QCOMPARE(decodedStart("aü", 2), "a");
    }

    void twoHallsStayTwo() {
        const QByteArray east = "\x93\x8C\x8B\x9E", west = "\x91\xE5\x8D\xE3";
        const QByteArray list = "from,to,from_hall,to_hall\ngpu1,leaf1," + east + ',' + east + "\ngpu2,leaf2," + west +
                                ',' + west + "\nleaf1,leaf2," + east + ',' + west;
        QCOMPARE(topologyFormatOf(list), TopologyFormat::CableList);
        VERIFY_REFUSED(importTopology(list, "site"), "line 2: the text is not valid UTF-8");
        QSet<QString> halls;
        const Imported imported = importTopology(list, "site", {.encoding = "cp932"});
        for (const Group& group : imported.project.options.at(0).groups)
            halls.insert(group.hall.text);
        QCOMPARE(halls, (QSet<QString>{"東京", "大阪"}));
        VERIFY_REFUSED(importTopology("graph {\n\"S\xFC\" -- b }", "site"), "line 2: the text is not valid UTF-8");
    }

    void projectsAndFlowCasesMustBeUtf8() {
        VERIFY_REFUSED(projectFromJson("{\"name\": \"S\xFC\"}"), "not valid JSON in UTF-8");
        VERIFY_REFUSED(flowFileFromJson("{\"hosts\": [\"S\xFC\"]}"), "not valid JSON in UTF-8");
    }
};

FABRICAST_SUITE(DecodingTest)
#include "decoding_test.moc"
