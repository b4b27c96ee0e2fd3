#include "core/analysis/inventory/result.h"
#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/canvas_driver.h"
#include "ui/canvas/palette.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSlider>

using namespace fabricast;

namespace {

Address groupAt(const char* name) {
    return {Element::Group, name};
}

/// A palette beside a canvas, in a window of their own.
struct Easel {
    explicit Easel(const Project& project = loadProject(":/projects/two-halls.json"))
        : document(project), results(document), pane(new CanvasPane(document, results, &window)), user(window) {
        auto* row = new QHBoxLayout(&window);
        row->addWidget(new Palette(*pane));
        row->addWidget(pane, 1);
        window.resize(1200, 640);
        window.show();
        window.activateWindow();
        std::ignore = QTest::qWaitForWindowActive(&window);
        pane->setFocus();
    }

    [[nodiscard]] const Option& option() const { return document.option(); }
    [[nodiscard]] const Diagram& diagram() const { return pane->view().diagram(); }
    [[nodiscard]] QString outcome() const { return window.findChild<QLabel*>("outcome")->text(); }
    [[nodiscard]] qsizetype marked(const char* group, Mark mark) const {
        return diagram().marks.devices.value(GroupId(group)).count(mark);
    }
    void type(const QString& text) {
        for (const QChar letter : text)
            QTest::keyClick(window.windowHandle(), letter.toLatin1());
    }

    Document document;
    LiveResults results;
    QWidget window;
    CanvasPane* pane;
    test::CanvasDriver user;
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void drawsTwoHallsInFewGestures() {
        Easel easel(blankProject());
        QVERIFY(easel.window.findChild<QWidget*>("emptyNotice")->isVisible());
        easel.user.drawTwoHalls();
        QCOMPARE(easel.user.gestures(), 14);
        QVERIFY(!easel.window.findChild<QWidget*>("emptyNotice")->isVisible());
        QCOMPARE(easel.option().groups[GroupId("leaf-b")].hall.text, "B");
        QCOMPARE(easel.option().bundles[BundleId("access-b")].pattern, Pattern::Rail);
        QCOMPARE(easel.option().bundles[BundleId("up-a")].links, 4);
        QCOMPARE(easel.option().bundles[BundleId("between")].planes, 8);
        QCOMPARE(easel.option().circuits[CircuitId("isp")].hall.text, "A");
        QTRY_COMPARE(easel.results.current().inventory->links, 4 * 256 + 8);
        QCOMPARE(easel.document.undoStack().count(), 14);
        easel.document.undoStack().setIndex(0);
        QVERIFY(easel.document.project() == blankProject());
    }

    void drawsWithTheKeyboardAlone() {
        Easel easel(blankProject());
        easel.window.findChild<QLineEdit*>("paletteSearch")->setFocus();
        for (const char* words : {"gpu serv", "leaf", "spine"}) {
            easel.type(words);
            easel.user.press(Qt::Key_Return);
        }
        easel.pane->setFocus();
        easel.user.press(Qt::Key_N, Qt::ShiftModifier);
        easel.user.press(Qt::Key_N);
        QCOMPARE(easel.document.selection(), (QList{groupAt("spine-a"), groupAt("gpu-a")}));
        easel.user.press(Qt::Key_P);
        easel.user.press(Qt::Key_W);
        QCOMPARE(easel.option().bundles[BundleId("up-a")].to.text, "spine-a");

        easel.user.press(Qt::Key_P);
        const QRectF before = easel.diagram().rectOf(groupAt("gpu-a"));
        easel.user.press(Qt::Key_Down);
        easel.user.press(Qt::Key_Down);
        QCOMPARE(easel.diagram().rectOf(groupAt("gpu-a")), before.translated(0, 16));
        easel.user.press(Qt::Key_Delete);
        QCOMPARE(easel.option().groups.size(), 2);
    }

    void aGroupDroppedInTheOpenGetsAHallAndOneDroppedElsewhereIsNotAdded() {
        Easel easel(blankProject());
        easel.user.dragFromPalette("leaf", easel.user.paletteEntry("hall"));
        easel.user.drag(easel.user.paletteEntry("leaf"), easel.user.onCanvas(0.5, 0.5), [&] {
            QVERIFY(easel.window.findChild<QWidget*>("paletteGhost")->isVisible());
            easel.user.press(Qt::Key_Escape);
        });
        QVERIFY(!easel.document.isModified());
        easel.user.dragFromPalette("storage", easel.user.onCanvas(0.2, 0.7));
        QCOMPARE(easel.option().groups[GroupId("storage-a")].hall.text, "A");
        easel.user.dragFromPalette("template-0", easel.user.onCanvas(0.8, 0.5));
        QCOMPARE(easel.option().bundles[BundleId("up-b")].from.text, "leaf-b");
    }

    void movingOneThingMovesNoOther() {
        Easel easel;
        Frames before = easel.diagram().frames;
        const Address isp{Element::Circuit, "isp"};
        easel.user.drag(easel.user.placeOf(isp), easel.user.placeOf(isp) + QPoint(0, 40));
        QVERIFY(easel.diagram().frames.at(isp).top() > before.at(isp).top());
        before[isp] = easel.diagram().frames.at(isp);
        QVERIFY(easel.diagram().frames == before);

        easel.user.drag(easel.user.placeOf(isp), easel.user.onCanvas(0.9, 0.9),
                        [&] { easel.user.press(Qt::Key_Escape); });
        QVERIFY(easel.diagram().frames == before);
        easel.user.press(Qt::Key_L, Qt::ControlModifier);
        QVERIFY(easel.document.project() == loadProject(":/projects/two-halls.json"));
    }

    void aGroupMovesBetweenHalls() {
        Easel easel;
        const QRectF resident = easel.diagram().rectOf(groupAt("gpu-b"));
        easel.user.drag(easel.user.placeOf(groupAt("gpu-a")), easel.user.placeOf(groupAt("gpu-b")));
        QCOMPARE(easel.option().groups[GroupId("gpu-a")].hall.text, "B");
        QCOMPARE(easel.diagram().rectOf(groupAt("gpu-b")), resident);
        QVERIFY(easel.option().bundles.contains(BundleId("access-a")));
    }

    void aRubberBandSelectsAndAligningNeverChangesTheDesign() {
        Easel easel;
        const QRectF leaf = easel.diagram().rectOf(groupAt("leaf-a"));
        easel.user.drag(easel.user.onScreen(leaf.topLeft() - QPointF(12, 12)), easel.user.placeOf(groupAt("gpu-a")));
        QCOMPARE(easel.document.selection(), (QList{groupAt("gpu-a"), groupAt("leaf-a")}));
        easel.user.select(groupAt("gpu-a"), Qt::ShiftModifier);
        easel.user.select(groupAt("gpu-b"), Qt::ShiftModifier);
        const QSignalSpy refused(easel.pane, &CanvasPane::refused);
        easel.window.findChild<QAction*>("alignLeft")->trigger();
        QCOMPARE(refused.size(), 1);
        QVERIFY(!easel.document.isModified());

        easel.user.select({Element::Circuit, "isp"});
        easel.user.select({Element::Hall, "A"}, Qt::ShiftModifier);
        easel.window.findChild<QAction*>("alignBottom")->trigger();
        QCOMPARE(easel.diagram().rectOf({Element::Circuit, "isp"}).bottom(),
                 easel.diagram().rectOf({Element::Hall, "A"}).bottom());
    }

    void duplicatesAHallWithItsBundles() {
        Easel easel;
        easel.user.select({Element::Hall, "A"});
        easel.user.press(Qt::Key_D, Qt::ControlModifier);
        QCOMPARE(easel.document.selection(), (QList<Address>{{Element::Hall, "C"}}));
        QCOMPARE(easel.option().bundles[BundleId("up-c")].to.text, "spine-c");
        QCOMPARE(easel.option().bundles.size(), 7);
        QCOMPARE(easel.option().circuits.size(), 1);
    }

    void pastesIntoAnotherWindowWithItsModels() {
        const ModelId model("dgx-h100");
        {
            Easel source;
            QVERIFY(!source.document.apply({}, {{{Element::ServerModel, model.text}, "gpus", 4.0},
                                                {{Element::Override, "leaf-a[2]"}, "mtu_bytes", 1500.0}}));
            source.user.select({Element::Hall, "A"});
            source.user.press(Qt::Key_X, Qt::ControlModifier);
            QCOMPARE(source.option().groups.size(), 3);
        }
        Easel easel;
        easel.user.press(Qt::Key_V, Qt::ControlModifier);
        const Catalog& catalog = easel.document.project().catalog;
        QCOMPARE(catalog.servers[easel.option().groups[GroupId("gpu-c")].model].gpus, 4);
        QCOMPARE(catalog.servers[model].gpus, 8);
        QCOMPARE(easel.option().settingsOf(DeviceRef::parse("leaf-c[2]")).mtu, 1500);
        QCOMPARE(easel.option().circuits[CircuitId("isp-2")].hall.text, "C");
    }

    void editsANoteAndANameInPlace() {
        Easel easel;
        easel.user.dragFromPalette("note", easel.user.onCanvas(0.8, 0.93));
        easel.user.press(Qt::Key_F2);
        easel.type("<b>fans</b> & 1");
        easel.user.press(Qt::Key_Return);
        QCOMPARE(easel.option().notes.first().text, "<b>fans</b> & 1");

        const QSignalSpy refused(easel.pane, &CanvasPane::refused);
        easel.user.select(groupAt("gpu-a"));
        easel.user.press(Qt::Key_F2);
        easel.type("gpu-b");
        easel.user.press(Qt::Key_Return);
        QCOMPARE(refused.size(), 1);
        QVERIFY(easel.option().groups.contains(GroupId("gpu-a")));
    }

    void zoomsInToSingleDevicesAndCables() {
        Easel easel;
        QVERIFY(!easel.window.findChild<QWidget*>("minimap")->isVisible());
        QTest::mouseDClick(easel.window.windowHandle(), Qt::LeftButton, {}, easel.user.placeOf(groupAt("spine-a")));
        QVERIFY(easel.window.findChild<QWidget*>("minimap")->isVisible());
        easel.user.select({Element::Override, "spine-a[5]"});
        QCOMPARE(easel.document.selection(), (QList<Address>{{Element::Override, "spine-a[5]"}}));

        const CableRef cable{BundleId("between"), 3};
        const QPointF onCable = easel.diagram().pathOf(cable).first() + QPointF(16, 0);
        const QPoint centre = easel.user.onCanvas(0.5, 0.5);
        easel.user.drag(centre, centre - QPoint(200, 0), {}, Qt::MiddleButton);
        QVERIFY(easel.user.pickFromMenu(easel.user.onScreen(onCable), "Fail this"));
        QVERIFY(easel.document.failedParts() == QList<Part>{cable});
        QTRY_COMPARE(easel.diagram().marks.cables[cable.bundle].indexOf(Mark::Failed), 3);
    }

    void findsADeviceAndFailsSeveralAtOnce() {
        Easel easel;
        easel.user.press(Qt::Key_F, Qt::ControlModifier);
        easel.type("leaf-b[6]");
        easel.user.press(Qt::Key_Escape);
        QCOMPARE(levelAt(easel.pane->view().zoom()), Level::Devices);
        easel.user.press(Qt::Key_F);
        easel.user.press(Qt::Key_N);
        easel.user.press(Qt::Key_F);
        // Each rail leaf serves one GPU of each of 16 servers.
        QTRY_VERIFY2(easel.outcome().contains("32 GPUs are stranded"), qPrintable(easel.outcome()));
        QCOMPARE(easel.marked("leaf-b", Mark::Failed), 2);
        QCOMPARE(easel.marked("gpu-b", Mark::Stranded), 16);
        easel.user.press(Qt::Key_F);
        QTRY_VERIFY(easel.outcome().contains("16 GPUs are stranded"));
        easel.user.press(Qt::Key_F, Qt::ShiftModifier);
        QVERIFY(easel.document.failedParts().isEmpty());
    }

    void aStormSpreadsUnderTheScrubber() {
        Easel easel;
        QVERIFY(easel.user.pickFromMenu(easel.user.placeOf(groupAt("gpu-b")), "Start a pause storm here"));
        QCOMPARE(easel.document.stormOrigin()->text(), "gpu-b[0]");
        auto* scrubber = easel.window.findChild<QSlider*>("stormHop");
        QTRY_VERIFY(easel.marked("gpu-b", Mark::Origin) == 1 && scrubber->maximum() > 2);
        QTest::keyClick(scrubber, Qt::Key_Home);
        QTest::keyClick(scrubber, Qt::Key_Right);
        QVERIFY(easel.marked("leaf-b", Mark::JustPaused) > 0);
        QCOMPARE(easel.marked("gpu-a", Mark::Paused), 0);
        QTest::keyClick(scrubber, Qt::Key_End);
        QCOMPARE(easel.marked("gpu-a", Mark::Paused), 32);
        QVERIFY(easel.outcome().contains("512 of 512 GPUs"));
    }

    void loadMarksTheBottleneckAndFindingsBadgeTheirPlace() {
        Easel easel;
        easel.user.press(Qt::Key_2);
        QTRY_COMPARE(easel.diagram().marks.cables[BundleId("between")].count(Mark::Bottleneck), 1);
        QCOMPARE(easel.diagram().marks.cables[BundleId("between")].count(Mark::Reserve), 7);
        QTRY_VERIFY(easel.diagram().marks.badges.contains({Element::Bundle, "between"}));
    }
};

FABRICAST_SUITE(CanvasTest)
#include "canvas_test.moc"
