#include "core/formats/project/files.h"
#include "tests/support/nccl_logs.h"
#include "tests/support/suite.h"
#include "tests/ui/shell/studio_driver.h"
#include "ui/answers/answer_card.h"
#include "ui/answers/why_text.h"
#include "ui/compare/compare_grid.h"
#include "ui/plots/chart_view.h"
#include "ui/report/chapters/content.h"
#include <QClipboard>
#include <QComboBox>
#include <QMimeData>

namespace fabricast {

class MeasuredViewTest : public QObject {
    Q_OBJECT

    struct Bench : test::Studio {
        Bench() : Studio(example) {
            std::ignore = settle();
            std::ignore = QTest::qWaitFor([this] { return window.findChild<QWidget*>("By size") != nullptr; });
            click("By size");
        }

        /// Of 32 GPUs of the example, whose transfers take this much longer than predicted.
        QString log(double slowdown) {
            Project measured = project();
            measured.study.jobs = {{.gpus = 32, .transferRatio = slowdown}};
            return test::ncclLogOf(measured);
        }

        /// As the window system delivers it: to the window, and not to the plot.
        void dropOnPlot(const QMimeData& data) {
            const auto* plot = find("jobsPage")->findChild<ChartView*>();
            const QPoint at = plot->mapTo(&window, plot->rect().center());
            QDragEnterEvent enter(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDragMoveEvent move(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            QDropEvent drop(at, Qt::CopyAction, &data, Qt::LeftButton, {});
            for (QEvent* event : std::initializer_list<QEvent*>{&enter, &move, &drop})
                QApplication::sendEvent(window.windowHandle(), event);
        }

        bool says(const QString& words) {
            const auto* text = window.findChild<WhyText*>("diagnosis");
            return QTest::qWaitFor([&] { return text->isVisible() && text->toPlainText().contains(words); }, 60'000);
        }

        QStringList legend() {
            QStringList names;
            for (const Series& series : find<ChartView>("measuredChart")->chart().series)
                names.append(series.name);
            return names;
        }
    };

private slots:
    void aDroppedLogIsDiagnosedAndNotOpened() {
        Bench bench;
        const Project before = bench.project();
        const QString path = bench.folder.filePath("run.json");
        writeFile(path, bench.log(150).toUtf8());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        bench.dropOnPlot(data);
        QVERIFY(bench.says("Likely cause: TCP fallback"));
        QCOMPARE(bench.legend(), QStringList({"Measured", "Predicted", "TCP fallback"}));
        QCOMPARE(bench.project(), before);

        bench.window.document().setOptionIndex(1);
        QVERIFY(bench.says(before.options[1].name.text + " should reach"));
    }

    void calibrationIsOneStepAndShowsEverywhere() {
        Bench bench;
        QApplication::clipboard()->setText(bench.log(1.05));
        bench.click("Measured");
        bench.click("pasteLog");
        QVERIFY(bench.says("Within the model's known error"));
        bench.click("calibrate");
        QCOMPARE(bench.project().study.jobs.first().transferRatio, 1.05);
        QCOMPARE(bench.window.document().undoStack().count(), 1);
        QVERIFY(bench.legend().contains("Calibrated"));
        QTRY_VERIFY_WITH_TIMEOUT(bench.find<AnswerCard>("jobsCard")->content().title.contains("calibrated"), 60'000);

        Project alone = bench.project();
        alone.options.resize(1);
        alone.study.questions.clear();
        alone.study.ranges.clear();
        const Comparison comparison = compare(alone);
        const auto rows = gridRowsOf({alone, comparison.results, {Sections::all()}, {}, true, {{}}});
        QVERIFY(rows[1].cells.first().detail.contains("1.05"));
        const report::Blocks blocks = report::contentOf(alone, comparison, QDate(2030, 1, 2)).blocks;
        QVERIFY(std::get<report::Paragraph>(blocks[1]).text.contains("calibrated"));

        bench.click("removeCalibration");
        QCOMPARE(bench.project(), loadProject(Bench::example));
    }

    void aLogInAnotherEncodingIsReadOnceThatIsChosen() {
        Bench bench;
        const QString path = bench.folder.filePath("run.log");
        writeFile(path, "M\xfcnchen\n" + bench.log(1).toUtf8());
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(path)});
        bench.dropOnPlot(data);
        QVERIFY(bench.says("not valid UTF-8"));
        auto* picker = bench.find("measured")->findChild<QComboBox*>("encoding");
        QVERIFY(picker->isVisible());
        picker->setCurrentIndex(picker->findData("windows-1252"));
        emit picker->activated(picker->currentIndex());
        QVERIFY(bench.says("Within the model's known error"));
    }

    void theKeyboardPastesAndOpens() {
        Bench bench;
        bench.activate();
        bench.find("By size")->setFocus();
        QApplication::clipboard()->setText("<b>hello</b>");
        bench.press(QKeySequence::Paste);
        QVERIFY(bench.says("The text has no table of nccl-tests"));

        const QString path = bench.folder.filePath("two runs.log");
        writeFile(path, (bench.log(1) + bench.log(0.5)).toUtf8());
        bench.expectFileDialog(path);
        bench.click("openLog");
        QVERIFY(bench.says("Within the model's known error"));
        QTest::keyClick(bench.find("measuredRun"), Qt::Key_Down);
        QVERIFY(bench.says("Faster than predicted"));
    }
};

FABRICAST_SUITE(MeasuredViewTest)

} // namespace fabricast

#include "measured_view_test.moc"
