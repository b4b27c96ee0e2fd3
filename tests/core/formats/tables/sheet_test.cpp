#include "core/present/sheets.h"
#include "tests/core/designs/money_designs.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryFile>

using namespace fabricast;
using namespace fabricast::test;

class SheetTest : public QObject {
    Q_OBJECT

    static Sheet awkward() {
        return {"Items",
                {QString("Name"), QString("Price")},
                {{QString("=1+1"), numberCell(1234567.891, unitOf(Currency::Eur))},
                 {QString("007"), numberCell(std::nullopt)},
                 {QString("<b>R&D</b> \"東京\", %1"), numberCell(-2)}}};
    }

    /// One file of the workbook's archive.
    static QString partOf(const QByteArray& workbook, const QString& name) {
        QTemporaryFile file;
        if (!file.open() || file.write(workbook) != workbook.size() || !file.flush())
            return {};
        QProcess unzip;
        unzip.start("unzip", {"-p", file.fileName(), name});
        unzip.waitForFinished();
        return QString::fromUtf8(unzip.readAllStandardOutput());
    }

private slots:
    void csvKeepsNumbersAndDisarmsText() {
        QCOMPARE(QString::fromUtf8(csvFileOf(awkward()).mid(3)),
                 "\"Name\",\"Price\"\r\n\"'=1+1\",1234567.891\r\n\"'007\",\r\n\"<b>R&D</b> \"\"東京\"\", %1\",-2\r\n");
        QVERIFY(csvFileOf(awkward()).startsWith("\xEF\xBB\xBF"));
        QCOMPARE(sheetFormatOf("a.CSV"), SheetFormat::Csv);
        VERIFY_REFUSED(sheetFormatOf("a.xls"), "must end in .xlsx or .csv");
    }

    void aWorkbookHoldsNumbersAndTextButNoFormula() {
        const QByteArray workbook = xlsxOf({awkward()});
        const QString cells = partOf(workbook, "xl/worksheets/sheet1.xml");
        QVERIFY2(cells.contains("<v>1234567.891</v>") && !cells.contains("<f>"), qPrintable(cells));
        const QString words = partOf(workbook, "xl/sharedStrings.xml");
        for (const char* text : {"<t>=1+1</t>", "<t>007</t>", "&lt;b&gt;R&amp;D&lt;/b&gt; \"東京\", %1"})
            QVERIFY2(words.contains(text), text);
        QVERIFY(partOf(workbook, "xl/styles.xml").contains("€"));
    }

    void aSheetThatIsTooLongGoesOnInAnotherTab() {
        Sheet sheet{"Long", {QString("Name")}, QList<QList<SheetCell>>(mostRowsOfTab)};
        sheet.rows.last() = {numberCell(41)};
        QVERIFY(!partOf(xlsxOf({sheet}), "xl/workbook.xml").contains("Long 2"));
        sheet.rows.append({numberCell(42)});
        const QByteArray workbook = xlsxOf({sheet});
        QVERIFY(partOf(workbook, "xl/workbook.xml").contains("name=\"Long 2\""));
        QVERIFY(partOf(workbook, "xl/worksheets/sheet1.xml").contains(QRegularExpression("\"A1048576\"[^>]*><v>41<")));
        QVERIFY(partOf(workbook, "xl/worksheets/sheet2.xml").contains(QRegularExpression("\"A2\"[^>]*><v>42<")));
    }

    void theBillAddsUpToTheCapitalInTheStudysCurrency() {
        Project project = pricedSite();
        project.study.economics = {.currency = Currency::Gbp, .perDollar = 0.8};
        const Comparison comparison = compare(project);
        const Sheet bill = billSheets(comparison.results).first();
        constexpr int upFront = 6;
        QCOMPARE(std::get<QString>(bill.headings[upFront]), "Up front (GBP)");
        double sum = 0;
        for (const QList<SheetCell>& row : bill.rows)
            sum += std::get<SheetNumber>(row[upFront]).value;
        QCOMPARE(sum, 0.8 * 83'000 + 1'000);
        const QString figures = csvOf(comparisonSheets(project, comparison).first());
        QVERIFY2(figures.contains("\"cost.capital\",\"GBP\",67400\r\n"), qPrintable(figures));
    }
};

FABRICAST_SUITE(SheetTest)
#include "sheet_test.moc"
