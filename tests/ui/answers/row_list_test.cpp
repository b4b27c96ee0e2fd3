#include "tests/support/suite.h"
#include "ui/answers/row_list.h"

#include <QAbstractItemModelTester>

namespace fabricast {

class RowListTest : public QObject {
    Q_OBJECT

private slots:
    void itsModelStaysSoundAsListingsReplaceOneAnother() {
        const ListRow row{{{"<b>a</b>", &Colours::bad, "copy"}, {"1"}}, "tip"};
        const QList<ListColumn> columns{{.heading = "Name", .small = true}, {"Value", Qt::AlignRight}};
        RowList list("list");
        const QAbstractItemModelTester tester(list.model());
        list.setListing({columns, {row, row, row}});
        list.setCurrentRow(2);
        list.setListing({columns, {row, ListRow()}});
        QCOMPARE(list.currentRow(), 1);
        QCOMPARE(list.model()->index(0, 0).data(), "<b>a</b>");
        QCOMPARE(list.model()->columnCount(list.model()->index(0, 0)), 0);
        QVERIFY(!list.model()->data({}).isValid());
        list.setListing({.whyEmpty = "Nothing yet."});
        QCOMPARE(list.model()->rowCount(), 0);
        QCOMPARE(list.currentRow(), -1);
    }
};

FABRICAST_SUITE(RowListTest)

} // namespace fabricast

#include "row_list_test.moc"
