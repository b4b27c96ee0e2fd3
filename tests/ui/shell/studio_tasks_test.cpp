#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "tests/ui/canvas_driver.h"
#include "tests/ui/shell/studio_driver.h"

#include <QtWidgets>

#include <random>

using namespace fabricast;
using test::CanvasDriver;
using test::Studio;

/// Does at random what a restless user might, with the mouse and the keys alone.
class RestlessUser {
public:
    RestlessUser(Studio& studio, unsigned seed) : m_studio(studio), m_canvas(studio.window), m_random(seed) {}

    void act() {
        const qsizetype things = drawn().size();
        const int deed = things > 40 ? 0 : things < 8 ? 1 : below(16);
        m_studio.activate();
        switch (deed) {
        case 0: withSelection(Qt::Key_Delete); break;
        case 1:
        case 2: m_canvas.dragFromPalette(among(m_entries), anywhere()); break;
        case 3:
        case 4: m_canvas.drag(m_canvas.placeOf(among(drawn())), anywhere()); break;
        case 5: wire(); break;
        case 6: withSelection(among<QKeySequence>({{"Ctrl+D"}, {"Ctrl+X"}, {"Ctrl+C"}, {"Ctrl+V"}, {"Ctrl+L"}})); break;
        case 7: withSelection(among<QKeySequence>({Qt::Key_Left, Qt::Key_Down, Qt::Key_S, Qt::Key_F})); break;
        case 8: changeOptions(); break;
        case 9: m_studio.press(below(3) == 0 ? QKeySequence("Ctrl+Y") : QKeySequence("Ctrl+Z")); break;
        case 10: m_studio.click(among<QString>({"jobsCard", "pauseCard", "failureCard", "checksCard"})); break;
        default: editInInspector();
        }
        // This hands over what is typed, and brings the whole drawing back within reach.
        m_canvas.view().setFocus();
        m_studio.press(Qt::Key_0);
    }

private:
    int below(qsizetype count) { return static_cast<int>(m_random() % count); }

    template <class T>
    T among(const QList<T>& choices) {
        return choices[below(choices.size())];
    }

    QPoint anywhere() {
        const double across = 0.1 + below(70) / 100.0;
        return m_canvas.onCanvas(across, 0.1 + below(70) / 100.0);
    }

    [[nodiscard]] QList<Address> drawn() const {
        QList<Address> things = addressesOf(m_studio.window.document().option());
        things.removeIf([](const Address& it) { return it.kind < Element::Hall || it.kind == Element::Override; });
        return things;
    }

    void withSelection(const QKeySequence& keys) {
        m_canvas.select(among(drawn()));
        m_studio.press(keys);
    }

    void wire() {
        const QList<GroupId> groups = m_studio.window.document().option().groups.keys();
        if (groups.isEmpty())
            return;
        const GroupId from = among(groups);
        m_canvas.wire(from.text, among(groups).text);
    }

    void changeOptions() {
        const int deed = m_studio.project().options.size() > 7 ? 0 : below(4);
        if (deed == 0) {
            m_studio.command("delete option");
            if (QApplication::activePopupWidget())
                m_studio.press(Qt::Key_Escape);
        } else if (deed == 1) {
            m_studio.press({"Ctrl+T"});
            m_studio.press(Qt::Key_Escape);
        } else if (deed == 2) {
            m_studio.renameOption(among(m_words));
        } else {
            m_studio.press({"Ctrl+PgDown"});
        }
    }

    void editInInspector() {
        if (below(4) == 0)
            m_studio.press(Qt::Key_Escape);
        else
            m_canvas.select(among(drawn()));
        m_studio.press({"Ctrl+I"});
        QList<QWidget*> editors = m_studio.find("inspector")->findChildren<QWidget*>("editor");
        editors.removeIf([](const QWidget* it) { return !it->isVisible() || !it->isEnabled(); });
        if (editors.isEmpty())
            return;
        QWidget* editor = among(editors);
        editor->setFocus();
        if (qobject_cast<QLineEdit*>(editor)) {
            m_studio.press(QKeySequence::SelectAll);
            m_studio.type(among(m_words));
            m_studio.press(Qt::Key_Return);
        } else if (qobject_cast<QComboBox*>(editor)) {
            m_studio.press(below(2) == 0 ? Qt::Key_Up : Qt::Key_Down);
        } else {
            m_studio.press(Qt::Key_Space);
        }
    }

    const QStringList m_entries{"hall", "server", "storage", "leaf", "spine", "core", "internet", "note", "template-0"};
    const QStringList m_words{"1", "2", "4", "12", "0", "-3", "100G", "1,8 km", "50%", "<b>R&D</b> %1", "x y"};
    Studio& m_studio;
    CanvasDriver m_canvas;
    std::mt19937 m_random;
};

class StudioTasksTest : public QObject {
    Q_OBJECT

    /// Exports with the button, and gives the text of the PDF.
    static QString exportedText(Studio& studio) {
        const QString path = studio.folder.filePath("report.pdf");
        studio.expectFileDialog(path);
        studio.click("exportPdf");
        if (!QTest::qWaitFor([&] { return QFile::exists(path); }, 120'000))
            return {};
        QProcess reader;
        reader.start("pdftotext", {path, "-"});
        reader.waitForFinished();
        return QString::fromUtf8(reader.readAllStandardOutput()).simplified();
    }

    static QString allReduceTime(Studio& studio, int option) {
        return toText(studio.window.results().result(option).jobs->jobs.value(0).timing.value_or(JobTiming()).time);
    }

    static QString onCard(Studio& studio, const QString& card) {
        return studio.find(card)->accessibleName() + ' ' + studio.find(card)->accessibleDescription();
    }

private slots:
    void fromAnEmptyCanvasToAReport() {
        Studio studio;
        studio.click("welcomeBlank");
        QVERIFY(studio.settle());
        QVERIFY(studio.find("emptyNotice"));
        CanvasDriver canvas(studio.window);
        canvas.drawTwoHalls();
        const Option drawn = studio.window.document().option();
        QCOMPARE(std::tuple(drawn.halls.size(), drawn.groups.size(), drawn.bundles.size(), drawn.circuits.size()),
                 std::tuple(2, 6, 5, 1));
        QVERIFY(studio.settle());
        const Result& first = studio.window.results().current();
        QCOMPARE(first.inventory->gpus, 512);
        QVERIFY(first.jobs->jobs.first().timing);
        const QString joined = allReduceTime(studio, 0);
        QTRY_VERIFY2(onCard(studio, "jobsCard").contains(joined), qPrintable(onCard(studio, "jobsCard")));

        // Without the cables between the halls the job cannot run, and the card must stop saying that it does.
        canvas.select({Element::Bundle, "between"});
        canvas.press(Qt::Key_Delete);
        QVERIFY(studio.settle());
        QVERIFY(!studio.window.results().current().jobs->jobs.first().timing);
        QTRY_VERIFY(!onCard(studio, "jobsCard").contains(joined));
        canvas.press(Qt::Key_Z, Qt::ControlModifier);
        QTRY_VERIFY(onCard(studio, "jobsCard").contains(joined));
        QVERIFY2(canvas.gestures() <= 25, QByteArray::number(canvas.gestures()));

        const Project made = studio.project();
        studio.expectFileDialog(studio.folder.filePath("site"));
        studio.press(QKeySequence::Save);
        studio.press(QKeySequence::New);
        QCOMPARE(studio.project(), blankProject());
        studio.expectFileDialog(studio.folder.filePath("site.fabric"));
        studio.press(QKeySequence::Open);
        QCOMPARE(studio.project(), made);
        const QString report = exportedText(studio);
        QVERIFY(report.contains("spine-b") && report.contains(joined.simplified()));
    }

    void replaceOtvInACopyAndCompare() {
        Studio studio(Studio::example);
        studio.click("addOption");
        studio.type("No OTV");
        studio.press(Qt::Key_Return);
        CanvasDriver(studio.window).select({Element::Bundle, "between"});
        QTRY_VERIFY(studio.find("inspector")->findChild<QWidget*>("overlay"));
        auto* overlay = studio.find("overlay")->findChild<QComboBox*>("editor");
        overlay->setFocus();
        studio.type(labelOf(Overlay::None));
        const int copy = studio.window.document().optionIndex();
        QTRY_COMPARE(studio.project().options[copy].bundles[BundleId("between")].overlay, Overlay::None);
        QCOMPARE(studio.project().options[0].bundles[BundleId("between")].overlay, Overlay::Otv);

        studio.click("showCompare");
        QVERIFY(studio.find("compareTable"));
        // The export is asked for at once, so it has to wait for the answers to this edit.
        const QString report = exportedText(studio);
        const auto timeOf = [&](int option) {
            return studio.window.results().result(option).jobs->jobs[0].timing.value_or(JobTiming()).time;
        };
        QVERIFY(timeOf(copy) > Seconds(0) && timeOf(copy) < timeOf(0) / 2);
        QVERIFY(report.contains("No OTV") && report.contains(allReduceTime(studio, copy).simplified()));
    }

    void anAnswerCardChoosesWhatTheCanvasShows() {
        Studio studio(Studio::example);
        for (const auto& [card, shown] : {std::pair("pauseCard", "showPause"),
                                          {"failureCard", "showFailure"},
                                          {"jobsCard", "showLoad"},
                                          {"costCard", "showWiring"}}) {
            studio.click(card);
            QVERIFY2(studio.window.findChild<QAction*>(shown)->isChecked(), card);
        }
    }

    void aThousandRandomEditsUndoExactly() {
        Studio studio(Studio::example);
        const QUndoStack& history = studio.window.document().undoStack();
        // What the project was at each point of the history.
        QList<Project> states{studio.project()};
        const QObject listener;
        connect(&history, &QUndoStack::indexChanged, &listener, [&](int index) {
            states.resize(history.count() + 1);
            states[index] = studio.project();
        });
        RestlessUser user(studio, 2026);
        for (int deed = 0; history.index() < 1000; ++deed) {
            QVERIFY(deed < 5000);
            // Painting takes most of the time, so only a sample of the states is painted.
            studio.window.setUpdatesEnabled(deed % 16 == 0);
            user.act();
        }
        history.disconnect(&listener);

        const Project last = studio.project();
        saveProject(last, studio.folder.filePath("last.fabric"));
        QCOMPARE(loadProject(studio.folder.filePath("last.fabric")), last);
        for (int index = history.index(); index > 0; --index) {
            studio.window.setUpdatesEnabled(index % 16 == 0);
            studio.press(QKeySequence::Undo);
            QCOMPARE(studio.project(), states[index - 1]);
        }
        QCOMPARE(studio.project(), loadProject(Studio::example));
        QVERIFY(!studio.window.isWindowModified());
    }
};

FABRICAST_SUITE(StudioTasksTest)
#include "studio_tasks_test.moc"
