#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/panels/panel_driver.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/compare/payback_rows.h"

#include <QtWidgets>

using namespace fabricast;
using test::PanelDriver;
using test::Studio;

class StudioMoneyTest : public QObject {
    Q_OBJECT

    static constexpr const char* inEuros = ":/projects/resilience.json";

private slots:
    void twoOpenStudiesKeepTheirOwnCurrencies() {
        PanelDriver dollars;
        PanelDriver euros(loadProject(inEuros));
        const Address isp{Element::Circuit, "isp"};
        euros.select({isp});
        QCOMPARE(euros.textOf("monthly"), "€900");
        dollars.select({isp});
        QCOMPARE(dollars.textOf("monthly"), "$3000");

        euros.select({isp});
        PanelDriver::enter(euros.part("monthly"), "$1000");
        QVERIFY(euros.part<QLabel>("monthly", "error")->text().contains("not an amount in EUR"));
        PanelDriver::enter(euros.part("monthly"), "1.1k €");
        QCOMPARE(euros.document.option().circuits[CircuitId("isp")].monthly, Money(1'100));
        euros.open({Element::ServerModel, "serve-h100"});
        QCOMPARE(euros.textOf("price"), "$270000");
    }

    void compareGivesPaybackAgainstTheBaselineAndTheBase() {
        const Project project = loadProject(Studio::example);
        GridSource source{project, compare(project).results};
        source.fresh = QList<Sections>(project.options.size(), Sections::all());
        const QList<GridRow> rows = paybackRows(source);
        const int routed = project.indexOf(OptionId("Routed")).value();
        QCOMPARE(rows.size(), 2);
        // It costs $40,000 more than Today, and $20,000 less than EVPN, on which it is based.
        QVERIFY2(rows[0].cells[routed].tip.contains("$40,000 more up front than Today") &&
                     rows[0].cells[routed].detail.startsWith("gains $"),
                 qPrintable(rows[0].cells[routed].tip));
        QCOMPARE(rows[1].cells[routed].detail, "against EVPN");
        source.baseline = routed;
        QVERIFY(paybackRows(source)[0].cells[0].text.startsWith("Cheaper for"));
    }

    void exportsTheBillAndTheComparison() {
        Studio studio(inEuros);
        studio.expectFileDialog(studio.folder.filePath("bill"));
        studio.command("bill of materials");
        studio.expectFileDialog(studio.folder.filePath("options.csv"));
        studio.command("export comparison");
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(studio.folder.filePath("options.csv")), 120'000);
        QVERIFY(readFile(studio.folder.filePath("bill.xlsx")).startsWith("PK"));
        QVERIFY(readFile(studio.folder.filePath("options.csv")).contains("\"total.cost\",\"EUR\","));
    }
};

FABRICAST_SUITE(StudioMoneyTest)
#include "studio_money_test.moc"
