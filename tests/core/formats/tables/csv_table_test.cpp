#include "core/formats/tables/csv_table.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class CsvTableTest : public QObject {
    Q_OBJECT

    static QString cellsOf(const QByteArray& text) {
        QStringList rows;
        for (const CsvRow& row : readCsv(text).rows)
            rows.append(QString::number(row.line) + ':' + row.cells.join('/'));
        return rows.join(' ');
    }

private slots:
    void anySeparatorIsFound() {
        for (const char separator : {',', ';', '\t', '|'})
            QCOMPARE(cellsOf(QByteArray("a_b\r\n1_ 2 _\r\n").replace('_', separator)), "1:a/b 2:1/2");
        QCOMPARE(cellsOf("0;1,5\n1;2,5"), "1:0/1,5 2:1/2,5");
        QCOMPARE(cellsOf("Links; as built\na,b\n1,2"), "1:Links; as built 2:a/b 3:1/2");
        QCOMPARE(cellsOf("\xef\xbb\xbfsep=;\na,b;c"), "2:a,b/c");
    }

    void rowsKeepTheirLines() {
        QCOMPARE(cellsOf("\n\"a\nb\",\"say \"\"c\"\"\"\n,\n19\" rack,d"), "2:a\nb/say \"c\" 5:19\" rack/d");
    }

    void whatCannotBeReadIsRefused() {
        VERIFY_REFUSED(readCsv("a,b\n1,\"2\n3,4\n"), "line 2: a quotation mark is never closed.");
        VERIFY_REFUSED(readCsv(QByteArray(mostCsvCells + 1, ',')), "more than 8,000,000 cells");
    }
};

FABRICAST_SUITE(CsvTableTest)
#include "csv_table_test.moc"
