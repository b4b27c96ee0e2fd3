#include "core/formats/flows/flow_case.h"
#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/hits.h"

#include <QtWidgets>

using namespace fabricast;
using test::Studio;

class StudioExchangeTest : public QObject {
    Q_OBJECT

    static bool says(Studio& studio, const QString& words) {
        const auto* outcome = studio.window.findChild<QLabel*>("outcome");
        return QTest::qWaitFor([&] { return outcome->isVisible() && outcome->text().contains(words); }, 120'000);
    }

    static QByteArray exported(Studio& studio, const QString& command, const QString& name) {
        const QString path = studio.folder.filePath(name);
        studio.expectFileDialog(path);
        studio.command(command);
        return QTest::qWaitFor([&] { return QFile::exists(path); }, 60'000) ? readFile(path) : QByteArray();
    }

private slots:
    void exportsTheCurrentOption() {
        Studio studio(Studio::example);
        studio.window.document().setOptionIndex(2);
        QVERIFY(exported(studio, "NCCL variables", "nccl.conf").contains("NCCL_IB_QPS_PER_CONNECTION=8"));
        QVERIFY(exported(studio, "draw.io", "site.drawio").contains("value=\"between&lt;br&gt;8 × 400G, 1800 m\""));
    }

    void asksWhichJobToExport() {
        Studio studio(Studio::example);
        QVERIFY(!studio.window.document().edit("Two jobs", [](Project project) {
            project.study.jobs.resize(1);
            project.study.jobs.first().gpus = 256;
            project.study.jobs.append({.name = JobId("small"), .gpus = 16, .algorithm = Algorithm::Ring});
            return project;
        }));
        studio.expect("chooseJob", [](QWidget& dialog) {
            dialog.findChild<QComboBox*>()->setCurrentIndex(1);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        // Two servers send to each other on eight rails.
        QCOMPARE(flowFileFromJson(exported(studio, "flow case", "small.json")).flowCase.flows.size(), 16);
    }

    void droppedCountersShowBesideThePrediction() {
        Studio studio(Studio::example);
        const Project before = studio.project();
        const QString path = studio.folder.filePath("counters.csv");
        writeFile(path,
                  "device,port,tx_pause,discards\nleaf-a-0,Eth1/3,1500,0\nleaf-a-0,Eth1/17,0,9\n<b>sw9,Eth1/1,4,0\n");
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint at = studio.window.rect().center() - QPoint(0, 100);
        QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window.windowHandle(), &enter);
        QApplication::sendEvent(studio.window.windowHandle(), &drop);
        QVERIFY(says(studio, "no device of Today has the name: <b>sw9"));
        QVERIFY(studio.project() == before);

        const Diagram& diagram = studio.find<CanvasView>()->diagram();
        const BundleId access("access-a");
        QCOMPARE(diagram.marks.cables[access].indexOf(Mark::Pausing), 2 * 8);
        QVERIFY(describe(diagram, {addressOf(access), CableRef{access, 2 * 8}}).contains("pauses 1,500"));
        QCOMPARE(diagram.marks.cables[BundleId("up-a")].indexOf(Mark::Discarding), 0);
        QVERIFY(diagram.marks.predictions.contains(access));

        studio.expect("countersDialog", [](QWidget& dialog) {
            auto* devices = dialog.findChild<QTreeWidget*>("counterDevices");
            devices->topLevelItem(0)->setText(1, "leaf-b[0]");
            QCoreApplication::processEvents();
            dialog.close();
        });
        studio.click("counterDetails");
        QVERIFY(says(studio, "design: 3 of 3"));
        QCOMPARE(diagram.marks.cables[BundleId("access-b")].indexOf(Mark::Pausing), 0);

        // With half the servers, port 17 is an uplink no longer to the first spine but to the fifth.
        QVERIFY(
            !studio.window.document().editOption("Fewer", [](Option& it) { it.groups[GroupId("gpu-a")].count = 16; }));
        QTRY_COMPARE_WITH_TIMEOUT(diagram.marks.cables[BundleId("up-a")].indexOf(Mark::Discarding), 8, 120'000);
    }

    void pastedTextThatHoldsNoCountersIsRefused() {
        Studio studio(Studio::example);
        studio.click("showCountersButton");
        QGuiApplication::clipboard()->setText("% Invalid command");
        studio.click("pasteCounters");
        QVERIFY(says(studio, "The pasted text: has no pause, ECN or discard counters"));
    }
};

FABRICAST_SUITE(StudioExchangeTest)
#include "studio_exchange_test.moc"
