#include "core/analysis/review/result.h"
#include "core/model/editing/structure.h"
#include "tests/ui/answers/live_view.h"
#include "tests/ui/panels/panel_driver.h"
#include "ui/answers/answer_card.h"
#include "ui/answers/answers_pane.h"
#include "ui/answers/row_list.h"
#include "ui/answers/why_text.h"
#include "ui/report/chapters/chapters.h"

namespace fabricast {

class WaivingTest : public QObject {
    Q_OBJECT

    static constexpr const char* reason = "<b>R&D</b> %1";

    /// The two-hall study's first option, and a copy that is the same in all but name.
    static Project twins() {
        Project project = loadProject(":/projects/two-halls.json");
        project.options.resize(1);
        project.study.questions.clear();
        project.study.ranges.clear();
        project.study.waivers.clear();
        return withDerivedOption(project, 0, "Twin");
    }

    static Project withWatchdogWaived() {
        Project project = twins();
        project.study.waivers = {{Rule::WatchdogOff, reason, "Ana", {project.options[0].name}}};
        return project;
    }

    static int rowOf(const Result& result) {
        return static_cast<int>(std::ranges::find(result.checks, Rule::WatchdogOff, &Finding::rule) -
                                result.checks.begin());
    }

private slots:
    void aFindingIsWaivedWithAReasonAndTakenBack() {
        test::LiveView<AnswersPane> strip({1366, 236}, twins());
        const auto errorsIn = [&](int option) {
            return countStanding(strip.results.result(option).checks, Severity::Error);
        };
        const qsizetype errors = errorsIn(0);
        strip.click("checksCard");
        auto& list = strip.find<RowList>("findings");
        list.setCurrentRow(rowOf(strip.results.current()));
        strip.click("waive");
        QVERIFY(!strip.find("confirm").isEnabled());
        QTest::keyClicks(&strip.find("reason"), reason);
        QTest::keyClick(&strip.find("reason"), Qt::Key_Return);
        QVERIFY(strip.settle());
        QCOMPARE(strip.document.undoStack().count(), 1);
        QCOMPARE(errorsIn(0), errors - 1);
        QCOMPARE(errorsIn(1), errors);
        QTRY_VERIFY(strip.find<WhyText>().toPlainText().contains(reason));
        QCOMPARE(list.listing().rows[list.currentRow()].cells[0].text, "Waived");
        QVERIFY(strip.find<AnswerCard>("checksCard").content().figure.startsWith(toText(errors - 1)));

        strip.click("waive");
        QVERIFY(strip.document.project() == twins());
        strip.document.undoStack().undo();
        QCOMPARE(strip.document.project().study.waivers.size(), 1);
    }

    void theStudyEditorEditsAndRemovesWaivers() {
        test::PanelDriver ui(withWatchdogWaived());
        ui.open({Element::Waiver});
        QVERIFY(ui.answered());
        QTRY_VERIFY(ui.find<QLabel>("accepted")->text().contains("no watchdog"));
        test::PanelDriver::enter(ui.part("reason"), "Until March");
        QVERIFY(ui.answered());
        QCOMPARE(ui.results.current().checks.last().waiver.value_or(Waiver()).reason, "Until March");
        test::PanelDriver::click(ui.find("trash"));
        QVERIFY(ui.document.project().study.waivers.isEmpty());
    }

    void theReportPrintsTheReason() {
        Project project = withWatchdogWaived();
        project.study.waivers.append({Rule::WeakHash, "Long gone"});
        const Comparison comparison = compare(project);
        const report::Blocks blocks = report::findingsSection({{}, project, comparison});
        const auto& waived = std::get<report::Table>(blocks[blocks.size() - 2]);
        QCOMPARE(waived.rows.size(), 1);
        QCOMPARE(waived.rows[0].cells[2].text, reason);
        QCOMPARE(waived.rows[0].cells[2].detail, "Accepted by Ana");
        QCOMPARE(waived.rows[0].cells[3].text, "Today");
        QVERIFY(std::get<report::Paragraph>(blocks.last()).text.endsWith("Long gone"));
    }
};

FABRICAST_SUITE(WaivingTest)

} // namespace fabricast

#include "waiving_test.moc"
