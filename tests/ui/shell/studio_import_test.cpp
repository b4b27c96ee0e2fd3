#include "core/formats/project/files.h"
#include "tests/core/formats/tables/workbook_files.h"
#include "tests/core/formats/topology/site_files.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLabel>
#include <QMimeData>
#include <QPushButton>
#include <QTextBrowser>
#include <QTreeWidget>
#include <QWindow>

using namespace fabricast;
using test::Studio;

class StudioImportTest : public QObject {
    Q_OBJECT

    /// Once the file has been read.
    static QString headlineOf(QWidget& dialog) {
        const auto* headline = dialog.findChild<QLabel*>("headline");
        std::ignore = QTest::qWaitFor([&] { return !headline->text().startsWith("Reading"); }, 20'000);
        return headline->text();
    }

    static void pressOrCancel(QWidget& dialog, const char* button) {
        QTest::mouseClick(dialog.findChild<QPushButton*>(button), Qt::LeftButton);
        if (dialog.isVisible())
            dynamic_cast<QDialog&>(dialog).reject();
    }

private slots:
    void aDroppedFileIsPreviewedAndBecomesAStudy() {
        Studio studio;
        test::SiteWires wires = test::wiresOf({});
        wires.removeFirst();
        const QString path = studio.folder.filePath("hall 7.dot");
        writeFile(path, test::dotOfSite(wires).replace("gpu001", "<b>gpu001"));
        QString headline, remarks;
        bool offersOption = true;
        studio.expect("importDialog", [&](QWidget& dialog) {
            headline = headlineOf(dialog);
            remarks = dialog.findChild<QTextBrowser*>("remarks")->toPlainText();
            offersOption = dialog.findChild<QPushButton*>("asOption")->isVisible();
            pressOrCancel(dialog, "asStudy");
        });
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        QDragEnterEvent enter(QPoint(600, 400), Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(QPoint(600, 400), Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window.windowHandle(), &enter);
        QApplication::sendEvent(studio.window.windowHandle(), &drop);
        QTRY_COMPARE(studio.project().name, "hall 7");
        QVERIFY(!offersOption);
        QCOMPARE(headline, "64 GPUs, 8 hosts, 18 switches and 127 cables");
        QVERIFY2(remarks.contains("<b>gpu001 has no cable to leaf001") && remarks.contains("Guessed"),
                 qPrintable(remarks));
        QCOMPARE(studio.window.page(), MainWindow::Page::Design);
        QVERIFY(studio.settle());
    }

    void columnsAreMappedAndTheSiteJoinsTheOpenStudy() {
        Studio studio(Studio::example);
        const Project before = studio.project();
        const QString path = studio.folder.filePath("kabel.csv");
        writeFile(path, "Desde;Hasta\ngpu1;leaf1\ngpu2;leaf1\n");
        QStringList headlines;
        studio.expectFileDialog(path);
        studio.expect("importDialog", [&](QWidget& dialog) {
            headlines.append(headlineOf(dialog));
            for (const char* name : {"from_device", "to_device", "to_device"}) {
                QTest::keyClick(dialog.findChild<QComboBox*>(name), Qt::Key_Down);
                headlines.append(headlineOf(dialog));
            }
            pressOrCancel(dialog, "asOption");
        });
        studio.command("Import a topology");
        QTRY_VERIFY(studio.allAnswered());
        QCOMPARE(headlines.first(), "This cannot be imported as it is");
        QCOMPARE(headlines.last(), "16 GPUs, 2 hosts, 1 switch and 2 cables");
        QTRY_COMPARE(studio.project().options.size(), before.options.size() + 1);
        studio.window.document().undoStack().undo();
        QCOMPARE(studio.project(), before);
    }

    void aSheetAndAnEncodingAreChosen() {
        const QByteArray book = test::workbookOf({{"A", test::sheetDataOf("From,To,Qty\ngpu1,leaf1,8")},
                                                  {"B", test::sheetDataOf("From,To,Qty\ngpu2,leaf1,8")}});
        const auto headlinesOf = [](const char* name, const QByteArray& content, const char* box, const char* entry) {
            Studio studio(Studio::example);
            const QString path = studio.folder.filePath(name);
            writeFile(path, content);
            QStringList headlines;
            studio.expectFileDialog(path);
            studio.expect("importDialog", [&](QWidget& dialog) {
                headlines.append(headlineOf(dialog));
                auto* choice = dialog.findChild<QComboBox*>(box);
                choice->setCurrentIndex(choice->findText(entry, Qt::MatchEndsWith));
                headlines.append(headlineOf(dialog));
                dynamic_cast<QDialog&>(dialog).reject();
            });
            studio.command("Import a topology");
            std::ignore = QTest::qWaitFor([&] { return studio.allAnswered(); }, 20'000);
            return headlines;
        };
        const QString one = "8 GPUs, 1 host, 1 switch and 8 cables";
        QCOMPARE(headlinesOf("plan.xlsx", book, "sheet", "B"),
                 (QStringList{"16 GPUs, 2 hosts, 1 switch and 16 cables", one}));
        QCOMPARE(headlinesOf("plan.csv", "From;To;Qty;L\xE4nge\ngpu1;leaf1;8;3", "encoding", "(windows-1252)"),
                 (QStringList{"This cannot be imported as it is", one}));
    }

    void severalSheetsAreTicked() {
        Studio studio(Studio::example);
        const QString path = studio.folder.filePath("plan.xlsx");
        writeFile(path, test::workbookOf({{"A", test::sheetDataOf("From,To,Qty\ngpu1,leaf1,8")},
                                          {"B", test::sheetDataOf("From,To,Qty\ngpu2,leaf1,8")},
                                          {"C", test::sheetDataOf("From,To,Qty\ngpu3,leaf1,8")}}));
        QString headline;
        studio.expectFileDialog(path);
        studio.expect("importDialog", [&](QWidget& dialog) {
            headlineOf(dialog);
            auto* choice = dialog.findChild<QComboBox*>("sheet");
            choice->setCurrentIndex(choice->count() - 1);
            dialog.findChild<QListWidget*>("sheets")->item(1)->setCheckState(Qt::Unchecked);
            headline = headlineOf(dialog);
            dynamic_cast<QDialog&>(dialog).reject();
        });
        studio.command("Import a topology");
        QCOMPARE(headline, "16 GPUs, 2 hosts, 1 switch and 16 cables");
    }

    void aDoubtIsShownAndAChosenRoleEndsIt() {
        Studio studio;
        const QString path = studio.folder.filePath("hall.csv");
        writeFile(path, "from_device,to_device,from_hall\nn1,leaf1,S\xfc"
                        "d\nn2,leaf1,S\xfc"
                        "d\n");
        QStringList headlines, doubts;
        QString reason;
        studio.expectFileDialog(path);
        studio.expect("importDialog", [&](QWidget& dialog) {
            const auto note = [&] {
                headlines.append(headlineOf(dialog));
                doubts.append(dialog.findChild<QLabel*>("doubts")->text().left(17));
            };
            note();
            auto* encoding = dialog.findChild<QComboBox*>("encoding");
            encoding->setCurrentIndex(encoding->findData("windows-1252"));
            note();
            auto* devices = dialog.findChild<QTreeWidget*>("devices");
            if (QTreeWidgetItem* hosts = devices->topLevelItem(0)) {
                reason = hosts->text(3);
                hosts->setExpanded(true);
                devices->setCurrentItem(hosts);
            }
            QTest::keyClick(dialog.findChild<QComboBox*>("role"), Qt::Key_Down);
            note();
            pressOrCancel(dialog, "asStudy");
        });
        studio.command("Import a topology");
        QTRY_VERIFY(studio.allAnswered());
        QCOMPARE(headlines, (QStringList{"This cannot be imported as it is", "0 GPUs, 2 hosts, 1 switch and 2 cables",
                                         "16 GPUs, 2 hosts, 1 switch and 2 cables"}));
        QCOMPARE(doubts, (QStringList{"", "There are no GPUs", ""}));
        QVERIFY2(reason.contains("Nothing shows that it has GPUs"), qPrintable(reason));
        QVERIFY(studio.settle());
    }
};

FABRICAST_SUITE(StudioImportTest)
#include "studio_import_test.moc"
