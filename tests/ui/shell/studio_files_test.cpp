#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/shell/preferences.h"

#include <QtWidgets>

using namespace fabricast;
using test::Studio;

class StudioFilesTest : public QObject {
    Q_OBJECT

    static qsizetype draftCount() { return QDir(Draft::usualFolder()).entryList({"*.json"}).size(); }

    static void drop(Studio& studio, const QString& path) {
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        const QPoint middle = studio.window.rect().center();
        QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
        QApplication::sendEvent(studio.window.windowHandle(), &enter);
        QVERIFY(enter.isAccepted());
        QApplication::sendEvent(studio.window.windowHandle(), &drop);
    }

    /// The child's part of the kill test: it renames the first option over and over, and says how far it has come.
    [[noreturn]] static void editUntilKilled(const QString& path) {
        qputenv("XDG_DATA_HOME", qgetenv("FABRICAST_TEST_DATA"));
        Studio studio(path);
        for (int edit = 1; edit < 3000; ++edit) {
            studio.renameOption("edit " + QString::number(edit));
            writeFile(path + ".progress", QByteArray::number(edit));
            QTest::qWait(10);
        }
        std::_Exit(1);
    }

private slots:
    void anOldFileSaysWhatChangedOnOpening() {
        Studio studio;
        const QString path = studio.folder.filePath("old.json");
        writeFile(path, R"({"fabricast": 1, "catalog": {"switches": {"sn5400": {}}}, "options": [{"name": "a"}]})");
        drop(studio, path);
        QTRY_COMPARE(studio.window.document().path(), path);
        studio.expectAndPress("noticeDialog", "close");
        studio.click("toastOffer");
        QVERIFY2(studio.lastMessage.contains("Switch model sn5400: Can sum is now off"),
                 qPrintable(studio.lastMessage));
    }

    void anExampleAsksForANameAndReopensEqual() {
        Studio studio;
        studio.click("two-halls");
        QCOMPARE(studio.window.page(), MainWindow::Page::Design);
        studio.renameOption("Now");
        QVERIFY(studio.window.isWindowModified());
        studio.expectFileDialog(studio.folder.filePath("site 1.8 km"));
        studio.press(QKeySequence::Save);
        const QString path = studio.folder.filePath("site 1.8 km.fabric");
        QCOMPARE(loadProject(path), studio.project());
        QVERIFY(!studio.window.isWindowModified());

        const Project saved = studio.project();
        studio.press({"Ctrl+W"});
        QCOMPARE(studio.window.page(), MainWindow::Page::Welcome);
        studio.click("recentFile");
        QCOMPARE(studio.project(), saved);
        QCOMPARE(studio.window.document().path(), path);
    }

    void unsavedWorkIsAskedAbout() {
        Studio studio(Studio::example);
        studio.renameOption("Now");
        const Project edited = studio.project();
        for (const char* keys : {"Ctrl+N", "Ctrl+W"}) {
            studio.expectAndPress("workDialog", "cancel");
            studio.press({keys});
        }
        // Backing out of the file dialog backs out of closing too.
        studio.expectAndPress("workDialog", "keep");
        studio.expect("QFileDialog", &QWidget::close);
        QVERIFY(!studio.window.close());
        QVERIFY(studio.allAnswered());
        QCOMPARE(studio.project(), edited);

        QTRY_COMPARE(draftCount(), 1);
        QVERIFY(Draft::abandoned(Draft::usualFolder()).empty());
        studio.expectAndPress("workDialog", "discard");
        QVERIFY(studio.window.close());
        QTRY_COMPARE(draftCount(), 0);
    }

    void aNameStillBeingTypedIsSaved() {
        Studio studio(Studio::example);
        studio.press({"Shift+F2"});
        studio.type("Half typed");
        studio.expectFileDialog(studio.folder.filePath("site.json"));
        studio.press(QKeySequence::Save);
        QCOMPARE(loadProject(studio.folder.filePath("site.json")).options.first().name.text, "Half typed");
    }

    void aBadFileNamesItsFieldAndLosesNothing() {
        Studio studio(Studio::example);
        studio.renameOption("Now");
        const Project edited = studio.project();
        const QString path = studio.folder.filePath("<b>bad.json");
        writeFile(path, readFile(Studio::example).replace("\"count\": 32", "\"count\": -1"));
        studio.expectAndPress("errorDialog", "close");
        drop(studio, path);
        QTRY_VERIFY(studio.allAnswered());
        QVERIFY2(studio.lastMessage.contains(path) && studio.lastMessage.contains("gpu-a.count"),
                 qPrintable(studio.lastMessage));
        QCOMPARE(studio.project(), edited);
        QVERIFY(preferences::recentFiles().isEmpty());
    }

    void aFailedSaveKeepsTheWorkOpen() {
        Studio studio;
        const QString folder = studio.folder.filePath("share");
        QVERIFY(QDir().mkdir(folder));
        saveProject(loadProject(Studio::example), folder + "/site.fabric");
        drop(studio, folder + "/site.fabric");
        QTRY_COMPARE(studio.project(), loadProject(Studio::example));
        studio.renameOption("Now");
        QVERIFY(QDir(folder).removeRecursively());
        studio.expectAndPress("workDialog", "keep");
        studio.expectAndPress("errorDialog", "close");
        QVERIFY(!studio.window.close());
        QVERIFY2(studio.lastMessage.contains("site.fabric"), qPrintable(studio.lastMessage));
        QVERIFY(studio.window.document().isModified());
    }

    void reopeningTheOpenFileShowsWhatWasJustSaved() {
        Studio studio;
        const QString path = studio.folder.filePath("site.fabric");
        saveProject(blankProject(), path);
        QVERIFY(studio.window.files().open(path));
        studio.renameOption("Now");
        studio.expectAndPress("workDialog", "keep");
        QVERIFY(studio.window.files().open(path));
        QCOMPARE(studio.project().options.first().name.text, "Now");
    }

    void anAutosaveThatFailsSaysSo() {
        const QTemporaryDir folder;
        writeFile(folder.filePath("file"), {});
        Document document;
        Autosave autosave(document, folder.filePath("file/drafts"));
        QString why;
        connect(&autosave, &Autosave::failed, this, [&](const InputError& error) { why = error.message(); });
        document.editOption("Note", [](Option& option) { option.note = "x"; });
        QTRY_VERIFY(why.contains("file/drafts"));
    }

    void workSurvivesAKill() {
        if (const QString path = qEnvironmentVariable("FABRICAST_TEST_EDIT"); !path.isEmpty())
            editUntilKilled(path);
        Studio studio;
        const Project original = loadProject(Studio::example);
        const QString path = studio.folder.filePath("site.fabric");
        saveProject(original, path);

        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("FABRICAST_TEST_EDIT", path);
        environment.insert("FABRICAST_TEST_DATA", qEnvironmentVariable("XDG_DATA_HOME"));
        environment.insert("TMPDIR", studio.folder.path());
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        QProcess child;
        child.setProcessEnvironment(environment);
        child.start(QCoreApplication::applicationFilePath(), {"studio_files_test", "workSurvivesAKill"});

        // It is killed while it edits, once its draft has been seen to move on.
        const auto draftEdit = [] {
            const QFileInfoList drafts = QDir(Draft::usualFolder()).entryInfoList({"*.json"});
            return drafts.isEmpty() ? 0 : loadProject(drafts.first().filePath()).options[0].name.text.mid(5).toInt();
        };
        QTRY_VERIFY_WITH_TIMEOUT(draftEdit() > 0, 60'000);
        const int first = draftEdit();
        QTRY_VERIFY_WITH_TIMEOUT(draftEdit() > first, 60'000);
        studio.window.offerRecovery(); // a running window's draft is not offered
        child.kill();
        QVERIFY(child.waitForFinished());
        QCOMPARE(child.exitStatus(), QProcess::CrashExit);

        const int kept = draftEdit();
        QVERIFY(kept > first && kept <= readFile(path + ".progress").toInt() + 1);
        studio.expectAndPress("workDialog", "cancel");
        studio.window.offerRecovery();
        QCOMPARE(studio.window.page(), MainWindow::Page::Welcome);
        studio.expectAndPress("workDialog", "keep");
        studio.window.offerRecovery();
        QCOMPARE(studio.project(), renamed(original, 0, {Element::Option}, "edit " + QString::number(kept)));
        QVERIFY(studio.window.isWindowModified());
        QCOMPARE(loadProject(path), original);
        QCOMPARE(draftCount(), 1);

        studio.press(QKeySequence::Save);
        QCOMPARE(loadProject(path), studio.project());
        QTRY_VERIFY(QDir(Draft::usualFolder()).isEmpty());
    }
};

FABRICAST_SUITE(StudioFilesTest)
#include "studio_files_test.moc"
