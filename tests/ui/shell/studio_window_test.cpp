#include "core/analysis/inventory/result.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/shell/preferences.h"
#include "ui/shell/wizard.h"

#include <QtWidgets>

using namespace fabricast;
using test::Studio;

class StudioWindowTest : public QObject {
    Q_OBJECT

    static void retype(QWidget& dialog, const QString& field, const QString& text) {
        auto* editor = dialog.findChild<QWidget*>(field);
        QTest::keySequence(editor, QKeySequence::SelectAll);
        QTest::keyClicks(editor, text);
    }

    /// What a screen reader would have nothing to say about.
    static QStringList unnamedIn(const QWidget& root) {
        QStringList unnamed;
        for (QWidget* widget : root.findChildren<QWidget*>()) {
            const bool innerPart = qobject_cast<QAbstractSpinBox*>(widget->parent()) != nullptr ||
                                   qobject_cast<QComboBox*>(widget->parent()) != nullptr;
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() ||
                innerPart)
                continue;
            if (widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).trimmed().isEmpty())
                unnamed.append(QString(widget->metaObject()->className()) + ' ' + widget->objectName() + " in " +
                               widget->parent()->metaObject()->className());
        }
        return unnamed;
    }

private slots:
    void theWizardDrawsWhatItPreviews() {
        Studio studio;
        studio.expect("wizard", [](QWidget& wizard) {
            const auto* summary = wizard.findChild<QLabel*>("summary");
            auto* create = wizard.findChild<QPushButton*>("create");
            const auto leave = qScopeGuard([&] { wizard.close(); });
            QCOMPARE(unnamedIn(wizard), QStringList());
            retype(wizard, "gpus", "lots");
            QVERIFY(!create->isEnabled() && summary->text().startsWith("GPUs: "));
            retype(wizard, "gpus", "131072");
            QVERIFY(!create->isEnabled() && summary->text().contains("more than three tiers"));
            retype(wizard, "gpus", "512");
            retype(wizard, "halls", "2");
            retype(wizard, "distance", "1.8 km");
            QVERIFY2(summary->text().startsWith("64 servers, 16 leaves, 16 spines"), qPrintable(summary->text()));
            QTest::mouseClick(create, Qt::LeftButton);
        });
        studio.click("welcomeWizard");
        QCOMPARE(studio.window.page(), MainWindow::Page::Design);
        QVERIFY(studio.settle());
        QCOMPARE(studio.window.results().current().inventory->gpus, 512);
        QCOMPARE(studio.window.document().option().bundles[BundleId("between")].length, Metres(1800));

        studio.expect("wizard", [](QWidget& wizard) { QTest::keyClick(&wizard, Qt::Key_Return); });
        studio.command("size a fab");
        QCOMPARE(studio.project().options.size(), 2);
        QCOMPARE(studio.window.document().option().name.text, "512 GPUs in 1 hall");
    }

    void optionsAreTabs() {
        Studio studio(Studio::example);
        const Document& document = studio.window.document();
        auto* tabs = studio.find<QTabBar>("optionTabs");
        const Project original = studio.project();
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(2).center());
        studio.click("addOption");
        studio.type("<b>R&D</b> %1");
        studio.press(Qt::Key_Return);
        QCOMPARE(document.option().basedOn.text, "Routed");
        QCOMPARE(tabs->tabText(tabs->currentIndex()), "<b>R&&D</b> %1");

        studio.renameOption("Today");
        QVERIFY(studio.find("toast")->accessibleName().contains("already taken"));
        studio.press({"Ctrl+B"});
        QCOMPARE(tabs->accessibleTabName(7), "<b>R&D</b> %1, the baseline");
        QVERIFY(tabs->tabIcon(0).isNull() && !tabs->tabIcon(7).isNull());
        studio.command("delete option");
        QCOMPARE(studio.project(), original);
        studio.press(QKeySequence::Undo);
        QCOMPARE(tabs->count(), 8);
    }

    void manyTabsFitALaptop() {
        Studio studio(Studio::example);
        auto* tabs = studio.find<QTabBar>("optionTabs");
        for (const int count : {7, 12, 30}) {
            while (tabs->count() < count) {
                studio.press({"Ctrl+T"});
                studio.press(Qt::Key_Escape);
            }
            QCoreApplication::processEvents();
            QCOMPARE(studio.window.size(), QSize(1366, 768));
            QVERIFY(tabs->rect().contains(tabs->tabRect(tabs->currentIndex())));
            QVERIFY(count > 12 || tabs->rect().contains(tabs->tabRect(0)));
            QVERIFY(studio.find("addOption")->geometry().right() < 1366);
        }
        const QSize canvas = studio.find<QGraphicsView>()->size();
        QVERIFY2(canvas.width() >= 800 && canvas.height() >= 370,
                 qPrintable(QString("%1 by %2").arg(canvas.width()).arg(canvas.height())));
    }

    void theCommandPaletteFindsOptionsAndThings() {
        Studio studio(Studio::example);
        studio.command("routed");
        QCOMPARE(studio.window.document().option().name.text, "Routed");
        studio.command("compare");
        QCOMPARE(studio.window.page(), MainWindow::Page::Compare);
        studio.command("spine-b group");
        QCOMPARE(studio.window.page(), MainWindow::Page::Design);
        QCOMPARE(studio.window.document().selection(), (QList<Address>{{Element::Group, "spine-b"}}));
        studio.command("no such thing");
        QVERIFY(studio.find("commandPalette"));
        studio.press(Qt::Key_Escape);
        QVERIFY(!QApplication::activePopupWidget());
    }

    void keysForTheDrawingDoNothingInOtherViews() {
        Studio studio(Studio::example);
        studio.command("hall a");
        studio.click("showCompare");
        studio.press(Qt::Key_Delete);
        QVERIFY(!studio.window.document().isModified());
        studio.click("showDesign");
        studio.press(Qt::Key_Delete);
        QCOMPARE(studio.window.document().option().halls.size(), 1);
    }

    void escapeLeavesFullScreen() {
        Studio studio(Studio::example);
        studio.press(Qt::Key_F11);
        QCOMPARE(studio.window.page(), MainWindow::Page::Compare);
        QVERIFY(!studio.window.menuWidget()->isVisible());
        studio.press(Qt::Key_Escape);
        QVERIFY(studio.window.menuWidget()->isVisible() && !studio.window.isFullScreen());
    }

    void theLayoutAndThemeAreRemembered() {
        Studio studio(Studio::example);
        studio.find<QSplitter>("down")->setSizes({380, 310});
        const int answers = studio.find<QSplitter>("down")->sizes().last();
        studio.press(Qt::Key_F7);
        studio.command("dark theme");
        QCOMPARE(Theme::instance().scheme(), Scheme::Dark);
        QCOMPARE(preferences::scheme(), Scheme::Dark);
        Theme::instance().apply(Scheme::Light);
        QVERIFY(studio.window.close());

        Studio next(Studio::example);
        QCOMPARE(next.find<QSplitter>("down")->sizes().last(), answers);
        QVERIFY(next.find<QSplitter>("across")->widget(0)->isHidden());
    }

    void exportsTheDrawing() {
        Studio studio(Studio::example);
        for (const char* name : {"hall", "hall.png"}) {
            studio.expectFileDialog(studio.folder.filePath(name));
            studio.press({"Ctrl+Shift+E"});
        }
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(studio.folder.filePath("hall.png")), 120'000);
        QVERIFY(readFile(studio.folder.filePath("hall.svg")).contains("spine-a"));
        QVERIFY(QImage(studio.folder.filePath("hall.png")).width() > 500);
    }

    void everythingThatTakesTheFocusHasAName() {
        Studio studio;
        QStringList unnamed = unnamedIn(studio.window);
        studio.click("two-halls");
        QVERIFY(studio.settle());
        for (const Address& address : addressesOf(studio.window.document().option())) {
            studio.window.document().select({address});
            QTest::qWait(20);
            unnamed += unnamedIn(studio.window);
        }
        for (const char* command : {"compare", "report", "jobs", "cloud burst", "reliability", "questions",
                                    "hardware catalog", "title and notes"}) {
            studio.command(command);
            QTest::qWait(100);
            unnamed += unnamedIn(studio.window);
        }
        unnamed.removeDuplicates();
        QCOMPARE(unnamed.join("; "), "");
    }

    void noTwoActionsShareAShortcut() {
        Studio studio(Studio::example);
        for (const char* view : {"showCompare", "showReport", "showDesign"})
            studio.click(view);
        const QList<QMenu*> menus = studio.find<QMenuBar>()->findChildren<QMenu*>();
        QMap<QKeySequence, QString> owners;
        for (const QAction* title : studio.find<QMenuBar>()->actions())
            owners[QKeySequence::mnemonic(title->text())] = title->text();
        for (const QAction* action : studio.window.findChildren<QAction*>()) {
            // A chart or a search box may have keys of its own, for as long as it has the focus.
            const bool inMenu =
                std::ranges::any_of(action->associatedObjects(), [&](const QObject* it) { return menus.contains(it); });
            if (action->shortcutContext() == Qt::WidgetShortcut && !inMenu)
                continue;
            for (const QKeySequence& keys : action->shortcuts()) {
                QVERIFY2(!owners.contains(keys), qPrintable(owners[keys] + " and " + action->text()));
                owners[keys] = action->text();
            }
        }
        QVERIFY(owners.size() > 40);
    }

    void everyIconThatIsNamedExists() {
        const QRegularExpression named(R"re(\bicon\("([a-z-]+)")re");
        QDirIterator sources(FABRICAST_SOURCE_DIR "/ui", {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
        while (sources.hasNext())
            for (const auto& match : named.globalMatch(QString::fromUtf8(readFile(sources.next()))))
                QVERIFY2(QFile::exists(":/resources/icons/" + match.captured(1) + ".svg"),
                         qPrintable(match.captured()));
    }
};

FABRICAST_SUITE(StudioWindowTest)
#include "studio_window_test.moc"
