#include "core/formats/tables/sheet.h"
#include "core/formats/tables/workbook.h"
#include "tests/core/formats/tables/workbook_files.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class WorkbookTest : public QObject {
    Q_OBJECT

    static Worksheet firstSheetOf(const QByteArray& content, qsizetype mostCells = mostCsvCells) {
        Workbook book(content, mostCells);
        return book.read(book.tabs().first());
    }

    static QByteArray withRows(const QByteArray& rows, const QByteArray& strings = {}) {
        return workbookOf({{"One", "<sheetData>" + rows + "</sheetData>"}}, strings);
    }

private slots:
    void whatIsWrittenReadsBack() {
        const Worksheet sheet = firstSheetOf(xlsxOf(
            {{"One", {"a <&> b", "東京"}, {{}, {numberCell(3.048), SheetCell(), "=1+1", numberCell(200'000)}}}}));
        QCOMPARE(sheet.table.rows.size(), 2);
        QCOMPARE(sheet.table.rows[0].cells, (QStringList{"a <&> b", "東京"}));
        QCOMPARE(sheet.table.rows[1].cells, (QStringList{"3.048", "", "=1+1", "200000"}));
        QCOMPARE(sheet.table.rows[1].line, 3);
    }

    void aCellIsWhatTheSpreadsheetShows() {
        const Worksheet sheet = firstSheetOf(withRows(
            R"(<row r="7"><c r="B7" t="s"><v>0</v></c><c t="s"><v>1</v></c><c t="s"><v>2</v></c><c s="2"><v>10</v></c>)"
            R"(<c s="3"><v>45661</v></c><c s="4"><v>7</v></c><c t="b"><v>0</v></c><c t="str"><f>A1</f><v>x</v></c>)"
            R"(<c><f>A1</f><v/></c><c t="e"><v>#REF!</v></c><c s="1"><v>0.30000000000000004</v></c></row>)",
            "<si><t>東京</t><rPh><t>トウキョウ</t></rPh></si>"
            "<si><r><rPr><strike/></rPr><t>leaf1</t></r><r><t> leaf</t></r><r><t>2</t></r></si>"
            "<si><t>a_x000A_b_x005F_x000A_</t></si>"));
        QCOMPARE(sheet.table.rows[0].cells, (QStringList{"", "東京", "leaf2", "a\nb_x000A_", "10 ft", "2025-01-04",
                                                         "leaf07", "false", "x", "#FORMULA!", "#REF!", "0.3"}));
        QCOMPARE(sheet.struck, (QSet<std::pair<int, qsizetype>>{{7, 11}}));
    }

    void otherFilesAreNamed() {
        const QByteArray sound = withRows("<row><c><v>1</v></c></row>");
        VERIFY_REFUSED(firstSheetOf(sound.chopped(30)), "damaged or cut short");
        VERIFY_REFUSED(firstSheetOf(zipOf({{"content.xml", "<a/>"}})), "no XLSX workbook");
        VERIFY_REFUSED(firstSheetOf("\xD0\xCF\x11\xE0"), ".xls file");
        VERIFY_REFUSED(firstSheetOf(withRows("<row><c t=\"s\"><v>9</v></c></row>")), "damaged at row 1");
        VERIFY_REFUSED(firstSheetOf(withRows("<row><c t=\"str\"><v>S\xFC</v></c></row>")), "not well-formed");
        VERIFY_REFUSED(firstSheetOf(zipOf({{"_rels/.rels", "<!DOCTYPE a [<!ENTITY b 'c'>]><a/>"}})), "DOCTYPE");
    }

    void aSmallArchiveStaysSmall() {
        VERIFY_REFUSED(firstSheetOf(withRows(QByteArray("<row/>").repeated(10'000'000))), "unpacks to more than");
        VERIFY_REFUSED(firstSheetOf(withRows(QByteArray("<row><c r=\"XFD1\"><v>1</v></c></row>").repeated(1000))),
                       "unpacks to more than");
        VERIFY_REFUSED(firstSheetOf(withRows(QByteArray("<row><c t=\"s\"><v>0</v></c></row>").repeated(1000),
                                             "<si><t>" + QByteArray(100'000, 'a') + "</t></si>")),
                       "unpacks to more than");
        VERIFY_REFUSED(firstSheetOf(withRows(QByteArray("<a>").repeated(40))), "nested more than 32");
        VERIFY_REFUSED(firstSheetOf(workbookOf({{"One", sheetDataOf("a,b\nc,d")}}), 3), "more than 3 cells");
    }
};

FABRICAST_SUITE(WorkbookTest)
#include "workbook_test.moc"
