#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/shell/toast.h"

#include <QtWidgets>

using namespace fabricast;
using test::Studio;

class SharedFileTest : public QObject {
    Q_OBJECT

    static QString noticeIn(const MainWindow& window) {
        const auto* toast = window.findChild<Toast*>();
        return toast->isHidden() ? QString() : toast->accessibleName();
    }

    static void setNote(MainWindow& window, const QString& note) {
        window.document().editOption("Note", [&](Option& option) { option.note = note; });
    }

    static QString noteIn(const QString& path) { return loadProject(path).options.first().note; }

    void saveElsewhere(const QString& note) const {
        Project project = blankProject();
        project.options.first().note = note;
        saveProject(project, m_path);
    }

    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("site.fabric");
        saveElsewhere("original");
    }

    void twoWindowsKeepBothVersions() {
        Studio studio(m_path);
        QCOMPARE(noticeIn(studio.window), "");
        MainWindow other;
        const QString link = m_folder->filePath("link.fabric");
        QVERIFY(QFile::link(m_path, link) && other.files().open(link));
        QVERIFY(noticeIn(other).contains("is open in another window too"));

        setNote(studio.window, "mine");
        setNote(other, "theirs");
        QVERIFY(other.files().save());
        QTRY_COMPARE(noticeIn(studio.window), "Another window or program has changed site.fabric.");
        QCOMPARE(noticeIn(other), "Saved link.fabric");

        studio.expectAndPress("conflictDialog", "cancel");
        QVERIFY(!studio.window.files().save());
        QVERIFY(studio.window.isWindowModified());
        studio.expectAndPress("conflictDialog", "keep");
        studio.expectFileDialog(m_folder->filePath("mine.fabric"));
        studio.press(QKeySequence::Save);
        QCOMPARE(noteIn(m_path), "theirs");
        QCOMPARE(noteIn(m_folder->filePath("mine.fabric")), "mine");
    }

    void replacingIsAskedAboutOnce() {
        Studio studio(m_path);
        saveElsewhere("theirs");
        setNote(studio.window, "mine");
        studio.expectAndPress("conflictDialog", "discard");
        QVERIFY(studio.window.files().save());
        QVERIFY(studio.allAnswered());
        setNote(studio.window, "mine again");
        QVERIFY(studio.window.files().save());
        QCOMPARE(noteIn(m_path), "mine again");
    }

    void aChangeOnDiskCanBeReloadedEachTime() {
        Studio studio(m_path);
        for (const char* note : {"second", "third"}) {
            saveElsewhere(note);
            QTRY_VERIFY(noticeIn(studio.window).contains("has changed site.fabric"));
            studio.click("toastOffer");
            QCOMPARE(studio.project().options.first().note, note);
            QCOMPARE(noticeIn(studio.window), "");
        }
    }

    void aDeletedFileBecomesUnsavedWork() {
        Studio studio(m_path);
        QVERIFY(QFile::remove(m_path));
        QTRY_VERIFY(studio.window.isWindowModified());
        studio.click("toastOffer");
        QCOMPARE(noteIn(m_path), "original");
    }

    void aReadOnlyFileOpensAndIsLeftAlone() {
        QVERIFY(QFile::setPermissions(m_path, QFile::ReadOwner));
        Studio studio(m_path);
        QVERIFY(noticeIn(studio.window).contains("site.fabric is read-only"));
        setNote(studio.window, "mine");
        studio.expectAndPress("errorDialog", "close");
        QVERIFY(!studio.window.files().save());
        QVERIFY(studio.lastMessage.contains("Save under another name"));
        QVERIFY(studio.window.isWindowModified());
        QCOMPARE(noteIn(m_path), "original");
    }

    void recoveredWorkDoesNotReplaceWhatWasSavedSince() {
        Draft(Draft::usualFolder(), "crashed").write(blankProject(), m_path, Fingerprint::of(m_path));
        saveElsewhere("since");
        Studio studio;
        studio.expectAndPress("workDialog", "keep");
        studio.window.offerRecovery();
        studio.expectAndPress("conflictDialog", "cancel");
        QVERIFY(!studio.window.files().save());
        QCOMPARE(noteIn(m_path), "since");
    }

    void workThatNeverHadAFileIsRecovered() {
        Draft(Draft::usualFolder(), "crashed").write(loadProject(m_path), {}, {});
        Studio studio;
        studio.expectAndPress("workDialog", "keep");
        studio.window.offerRecovery();
        QCOMPARE(studio.project().options.first().note, "original");
        QCOMPARE(studio.window.document().path(), "");
    }
};

FABRICAST_SUITE(SharedFileTest)
#include "shared_file_test.moc"
