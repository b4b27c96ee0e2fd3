#include "core/analysis/review/result.h"
#include "core/model/editing/describe.h"
#include "core/model/editing/structure.h"
#include "tests/ui/panels/panel_driver.h"

#include <QSignalSpy>

namespace fabricast::test {

class InspectorTest : public QObject {
    Q_OBJECT

    const Address between{Element::Bundle, "between"};
    const Address upA{Element::Bundle, "up-a"};
    const Address leaves{Element::Group, "leaf-a"};

private slots:
    void initTestCase() { Theme::instance().apply(Scheme::Light); }

    void takesUnitsAsTypedInOneStep() {
        PanelDriver ui;
        ui.select({between});
        QCOMPARE(ui.textOf("length_m"), "1.8 km");
        QWidget* length = ui.part("length_m");
        ui.type(length, "2,5");
        QTRY_COMPARE(ui.value(between, "length_m"), Value(2.5));
        QCOMPARE(ui.textOf("length_m"), "2,5");
        QTest::keyClicks(length, "km");
        QTest::keyClick(length, Qt::Key_Tab);
        QCOMPARE(ui.value(between, "length_m"), Value(2500.0));
        QCOMPARE(ui.textOf("length_m"), "2.5 km");
        QCOMPARE(ui.steps(), 1);
        QVERIFY(ui.part("overlay")->hasFocus());
        QVERIFY(ui.find<QLabel>("help")->text().startsWith("Routed and EVPN"));
        ui.document.undoStack().undo();
        QCOMPARE(ui.textOf("length_m"), "1.8 km");
    }

    void aValuePassedThroughLeavesNoTrace() {
        PanelDriver ui;
        const Address last{Element::Override, "leaf-a[7]"};
        ui.document.apply("MTU", {{last, "mtu_bytes", 1500.0}});
        const Project before = ui.document.project();
        ui.select({leaves});
        ui.type(ui.part("count"), "1");
        QTRY_VERIFY(ui.document.option().overrides.isEmpty());
        QTest::keyClicks(ui.part("count"), "6");
        QTRY_COMPARE(ui.value(leaves, "count"), Value(16.0));
        QCOMPARE(ui.value(last, "mtu_bytes"), Value(1500.0));
        QTest::keyClick(ui.part("count"), Qt::Key_Escape);
        QVERIFY(ui.document.project() == before);
        QCOMPARE(ui.steps(), 1);
    }

    void refusedTextStaysWithItsField() {
        PanelDriver ui;
        ui.select({between});
        ui.enter(ui.part("gbps"), "400 <b>furlongs");
        QVERIFY(ui.part<QLabel>("gbps", "error")->text().startsWith("Rate: \"<b>furlongs\" is not a unit"));
        QCOMPARE(ui.steps(), 0);
        ui.select({upA});
        QCOMPARE(ui.textOf("gbps"), "400 Gbit/s");
        QVERIFY(!ui.part("gbps", "error"));
        ui.select({between});
        QCOMPARE(ui.textOf("gbps"), "400 <b>furlongs");
        QTest::keyClick(ui.part("gbps"), Qt::Key_Escape);
        QCOMPARE(ui.textOf("gbps"), "400 Gbit/s");

        ui.pick("pattern", "Rail");
        QVERIFY(ui.part<QLabel>("pattern", "error")->text().startsWith("Pattern: "));
        QCOMPARE(ui.part<QComboBox>("pattern")->currentText(), "Mesh");
    }

    void typedTextGoesToWhatItWasTypedFor() {
        PanelDriver ui;
        ui.select({between});
        ui.type(ui.part("length_m"), "70");
        ui.select({upA});
        QCOMPARE(ui.value(between, "length_m"), Value(70.0));
        QCOMPARE(ui.textOf("length_m"), "20 m");

        ui.document.setOptionIndex(2);
        ui.type(ui.part("length_m"), "33");
        ui.document.setOptionIndex(0);
        QCOMPARE(ui.textOf("length_m"), "20 m");
        QCOMPARE(valueAt(ui.document.project(), 2, upA, "length_m"), Value(33.0));

        ui.type(ui.part("length_m"), "44");
        ui.document.reset(loadProject(":/projects/two-halls.json"));
        ui.select({between});
        QVERIFY(!ui.document.isModified());
    }

    void shortcutsSeeWhatWasTyped() {
        PanelDriver ui;
        QStringList saved;
        new QShortcut(QKeySequence::Save, &ui.inspector, [&] { saved = namesOf(ui.document.option().groups); });
        new QShortcut(QKeySequence::Undo, &ui.inspector, [&] { ui.document.undoStack().undo(); });
        ui.select({leaves});
        ui.type(ui.part("name"), "<b>R&D</b> %1 北");
        QTest::keyClick(ui.part("name"), Qt::Key_S, Qt::ControlModifier);
        QVERIFY(saved.contains("<b>R&D</b> %1 北"));
        QCOMPARE(ui.find<QLabel>("title")->text(), "<b>R&D</b> %1 北");
        QCOMPARE(ui.value(upA, "from"), Value(QString("<b>R&D</b> %1 北")));
        QVERIFY(ui.part("name")->hasFocus());
        QTest::keyClick(ui.part("name"), Qt::Key_Z, Qt::ControlModifier);
        QVERIFY(!ui.document.isModified());
    }

    void editsSeveralAtOnce() {
        PanelDriver ui;
        ui.select({between, upA, leaves});
        QCOMPARE(ui.find<QLabel>("title")->text(), "3 things selected");
        ui.pick(ui.find<QComboBox>("kinds"), "Edit 2 bundles");
        QVERIFY(!ui.find("name"));
        QCOMPARE(ui.part<QLineEdit>("length_m")->placeholderText(), "Mixed");
        QCOMPARE(ui.textOf("gbps"), "400 Gbit/s");
        ui.enter(ui.part("length_m"), "");
        QCOMPARE(ui.steps(), 0);
        ui.enter(ui.part("length_m"), "50");
        QCOMPARE(ui.value(between, "length_m"), Value(50.0));
        QCOMPARE(ui.value(upA, "length_m"), Value(50.0));
        QCOMPARE(ui.steps(), 1);
    }

    void keepsItsPlaceAndIgnoresTheWheel() {
        PanelDriver ui;
        ui.select({between});
        QVERIFY(ui.answered());
        QTRY_VERIFY(ui.find("finding"));
        auto* overlay = ui.part<QComboBox>("overlay");
        overlay->setFocus();
        QWheelEvent wheel({5, 5}, overlay->mapToGlobal(QPointF(5, 5)), {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(overlay, &wheel);
        QCOMPARE(ui.steps(), 0);

        ui.inspector.findChild<QScrollArea*>()->ensureWidgetVisible(overlay);
        const QPoint place = overlay->mapTo(&ui.inspector, QPoint());
        QTest::keyClick(overlay, Qt::Key_Home);
        QCOMPARE(ui.value(between, "overlay"), Value(QString("none")));
        QVERIFY(!ui.find("depolarised"));
        QVERIFY(ui.answered());
        QTRY_VERIFY(ui.find("facts")->accessibleName().contains("8 forwarding"));
        QVERIFY(overlay->hasFocus());
        QTRY_COMPARE(overlay->mapTo(&ui.inspector, QPoint()), place);
    }

    void roleAndPatternBringWhatTheyNeed() {
        PanelDriver ui;
        ui.select({upA});
        ui.pick("pattern", "Listed cables");
        QCOMPARE(ui.document.option().bundles[BundleId("up-a")].pairs.size(), 8 * 8 * 4);
        QVERIFY(ui.part<QPlainTextEdit>("pairs")->toPlainText().startsWith("0-0, 0-0, 0-1"));

        const Address servers{Element::Group, "gpu-a"};
        ui.select({servers});
        ui.pick("role", "Spine");
        QCOMPARE(ui.value(servers, "model"), Value(QString("nexus-9364d-gx2a")));
        QCOMPARE(ui.document.option().bundles[BundleId("access-a")].pairs.size(), 32 * 8);
        ui.pick("role", "GPU server");
        QCOMPARE(ui.value(servers, "model"), Value(QString("dgx-h100")));
    }

    void marksWhatDiffersFromTheBase() {
        PanelDriver ui;
        ui.document.setOptionIndex(1);
        ui.select({between});
        QVERIFY(!ui.part("gbps", "revert"));
        QVERIFY(ui.part("overlay")->accessibleDescription().contains("In Today this is OTV."));
        ui.click(ui.part("overlay", "revert"));
        QCOMPARE(ui.value(between, "overlay"), Value(QString("otv")));
        QVERIFY(!ui.part("overlay", "revert"));
    }

    void overridesInheritUntilGiven() {
        PanelDriver ui;
        const Address device{Element::Override, "leaf-a[2]"};
        ui.select({leaves});
        ui.click(ui.find("group-settings"));
        ui.enter(ui.part("mtu_bytes"), "4200");
        ui.select({device});
        QCOMPARE(ui.part<QLineEdit>("mtu_bytes")->placeholderText(), "4,200");
        ui.enter(ui.part("mtu_bytes"), "1500");
        QTest::keyClick(ui.part("mtu_bytes"), Qt::Key_M, Qt::ControlModifier);
        QCOMPARE(std::ranges::count(assumptionsOf(ui.document.project()), device, &Assumption::address), 1);
        QTest::keyClick(ui.part("mtu_bytes"), Qt::Key_R, Qt::ControlModifier);
        QCOMPARE(ui.document.option().overrides.size(), 1);

        ui.select({});
        QCOMPARE(ui.find("override")->accessibleName(), "leaf-a: MTU 4,200");
        ui.click(ui.find("remove-override"));
        QVERIFY(ui.document.option().overrides.isEmpty());
    }

    void showsFactsAndFixesFindings() {
        PanelDriver ui;
        ui.select({leaves});
        QVERIFY(ui.answered());
        // 16 cables down, and 2 to each of 8 spines.
        QTRY_COMPARE(ui.find("facts")->accessibleName(), "32 of 32 ports used, 0 free on fullest, 1:1 down to up");
        const QSignalSpy wanted(&ui.inspector, &Inspector::editWanted);
        ui.click(ui.find("related"));
        QCOMPARE(wanted.size(), 1);

        ui.select({});
        const auto watchdogOff = [&] {
            return std::ranges::count(ui.results.current().checks, Rule::WatchdogOff, &Finding::rule);
        };
        QCOMPARE(watchdogOff(), 1);
        for (QPushButton* fix : ui.inspector.findChildren<QPushButton*>("fix"))
            if (fix->accessibleName().contains(ruleTitle(Rule::WatchdogOff)))
                QTest::mouseClick(fix, Qt::LeftButton);
        QVERIFY(ui.answered());
        QCOMPARE(watchdogOff(), 0);
        QCOMPARE(ui.steps(), 1);
    }
};

FABRICAST_SUITE(InspectorTest)

} // namespace fabricast::test

#include "inspector_test.moc"
