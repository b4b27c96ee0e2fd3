#include "tests/ui/panels/panel_driver.h"
#include "ui/panels/pages/demand_curve.h"

using namespace fabricast;
using namespace fabricast::test;

class DemandImportTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_folder;

    /// Drops a file on the demand's own field, and gives the dialog that opens.
    QDialog* dropOn(PanelDriver& ui, const QByteArray& content) {
        const QString path = m_folder.filePath("<b>export.csv");
        writeFile(path, content);
        ui.open({Element::Burst});
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QWidget* target = ui.part<QPlainTextEdit>("demand_gbps")->viewport();
        QDragEnterEvent enter({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop({5, 5}, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(target, &enter);
        QApplication::sendEvent(target, &drop);
        return ui.find<QDialog>("demand-import");
    }

    static QString summaryIn(const QDialog* dialog) { return dialog->findChild<QLabel*>("summary")->text(); }

    static void choose(const QDialog* dialog, const char* name, const QString& entry) {
        auto* picker = dialog->findChild<QComboBox*>(name);
        picker->setCurrentText(entry);
        emit picker->activated(picker->currentIndex());
    }

private slots:
    void aDroppedExportIsAskedAboutAndImportedInOneStep() {
        PanelDriver ui;
        QDialog* dialog = dropOn(ui, "Time,rx,tx\n9:00,500,2000\n9:05,250,3000\n");
        QVERIFY(dialog != nullptr);
        QTRY_VERIFY(summaryIn(dialog).contains("which series"));
        choose(dialog, "to-cloud", "tx");
        choose(dialog, "from-cloud", "rx");
        QTRY_VERIFY(summaryIn(dialog).contains("unit"));
        auto* button = dialog->findChild<QPushButton*>("import");
        QVERIFY(!button->isEnabled());
        choose(dialog, "unit", "Mbit/s");
        QTRY_VERIFY(button->isEnabled());
        button->click();
        const Burst& burst = ui.document.project().study.burst;
        QCOMPARE(burst.demand, QList({Gbps(2), Gbps(3)}));
        QCOMPARE(burst.returned, QList({Gbps(0.5), Gbps(0.25)}));
        QCOMPARE(burst.sample, Seconds(300));
        QCOMPARE(ui.steps(), 1);
    }

    void theEncodingAndALinksRateAreAskedFor() {
        PanelDriver ui;
        const QDialog* dialog = dropOn(ui, "Zeit;M\xfcnchen 10Gbps in %\n9:00;8\n9:05;25\n");
        QVERIFY(dialog != nullptr);
        QTRY_VERIFY(summaryIn(dialog).contains("not valid UTF-8"));
        choose(dialog, "encoding", "Western European (windows-1252)");
        QTRY_VERIFY(summaryIn(dialog).contains("link's rate"));
        QCOMPARE(dialog->findChild<QComboBox*>("to-cloud")->currentText(), "München 10Gbps in %");
        QTest::keyClicks(dialog->findChild<QLineEdit*>("link-rate"), "10G");
        QTRY_VERIFY(summaryIn(dialog).contains("2.5 Gbit/s"));
    }

    void aBadFileSaysWhereAndChangesNothing() {
        PanelDriver ui;
        const QDialog* dialog = dropOn(ui, "Time,Gbps\n9:00,1\n9:01,lots\n9:02,2\n");
        QVERIFY(dialog != nullptr);
        QTRY_VERIFY(summaryIn(dialog).startsWith("line 3"));
        QCOMPARE(ui.steps(), 0);
    }

    void theCurveEditsEachDirectionAndTheRequests() {
        Project project = blankProject();
        project.study.burst = {.demand = {Gbps(2), Gbps(4)}, .returnShare = 0.5, .requests = {100}};
        PanelDriver ui(project);
        const auto burst = [&] { return ui.document.project().study.burst; };
        ui.open({Element::Burst});
        ui.click(ui.find("show-return"));
        auto* curve = ui.find<DemandCurve>("demand-curve");
        QTest::keyClick(curve, Qt::Key_Insert);
        QCOMPARE(burst().demand, QList({Gbps(2), Gbps(3), Gbps(4)}));
        QCOMPARE(burst().returned, QList({Gbps(1), Gbps(1.5), Gbps(2)}));
        ui.pick("source", "Requests");
        QTest::keyClick(curve, Qt::Key_Up);
        QCOMPARE(burst().requests, QList({101.0}));
    }
};

FABRICAST_SUITE(DemandImportTest)
#include "demand_import_test.moc"
