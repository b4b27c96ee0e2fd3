#include "core/analysis/cost/result.h"
#include "core/model/editing/describe.h"
#include "core/model/editing/structure.h"
#include "core/present/decision/answer_words.h"
#include "core/present/figures/metric_words.h"
#include "tests/ui/answers/live_view.h"
#include "ui/compare/compare_table.h"
#include "ui/compare/compare_view.h"
#include "ui/plots/chart_view.h"

#include <QHeaderView>
#include <QScrollBar>
#include <QSignalSpy>

namespace fabricast {

class CompareViewTest : public QObject {
    Q_OBJECT

    struct Sheet : test::LiveView<CompareView> {
        explicit Sheet(const Project& project = loadProject(":/projects/two-halls.json"))
            : LiveView({1366, 700}, project) {}

        CompareTable& table() { return find<CompareTable>(); }

        QList<GridRow> rows(GridRow::Kind kind) {
            QList<GridRow> rows = table().grid().rows();
            rows.removeIf([&](const GridRow& row) { return row.kind != kind; });
            return rows;
        }

        QList<GridCell> cells(const QString& metric) {
            const QList<GridRow>& all = table().grid().rows();
            const auto row = std::ranges::find(all, MetricId(metric), &GridRow::metric);
            return row == all.end() ? QList<GridCell>() : row->cells;
        }

        QList<int> best(const QString& metric) {
            QList<int> columns;
            for (int column = 0; column < cells(metric).size(); ++column)
                if (cells(metric)[column].mark == GridCell::Mark::Best)
                    columns.append(column);
            return columns;
        }
    };

private slots:
    void figuresEqualTheMetricTables() {
        Sheet sheet;
        QVERIFY(sheet.cells("cost.watts").isEmpty());
        sheet.click("allFigures");
        for (const Metric& metric : metricsOf(sheet.document.project().study)) {
            const QList<GridCell> cells = sheet.cells(metric.id().text);
            QCOMPARE(cells.size(), isStudied(sheet.document.project().study, metric.info->section) ? 7 : 0);
            for (int option = 0; option < cells.size(); ++option) {
                const Result& result = sheet.results.result(option);
                QCOMPARE(cells[option].text, metric.formatIn(result));
                QVERIFY(cells[option].detail.contains(
                    changeText(metric, metric.valueIn(sheet.results.result(0)), metric.valueIn(result))));
            }
        }
        QCOMPARE(sheet.best("pause.worst_case_gpus"), QList({4, 5, 6}));
        QCOMPARE(sheet.best("pause.duration_s"), QList({3, 4, 5, 6}));
        QCOMPARE(sheet.best("pause.stalled_gpus"), QList({4, 5, 6}));
        QCOMPARE(sheet.best("inventory.gpus"), QList<int>()); // all alike
    }

    void questionsShowTheirAnswers() {
        Sheet sheet;
        const QList<Answer> answers = sheet.results.comparison().value_or(Comparison()).answers;
        QCOMPARE(sheet.rows(GridRow::Kind::Question).size(), 3);
        for (int question = 0; question < answers.size(); ++question) {
            const Answer& answer = answers[question];
            sheet.pick("scope", question + 1);
            const GridModel& grid = sheet.table().grid();
            QCOMPARE(grid.columnCount(), answer.candidates.size());
            QCOMPARE(grid.rows()[1].label, answer.title);
            QCOMPARE(grid.rows()[1].cells[0].detail, reasonsOf(answer).join(' '));
            for (int column = 0; column < grid.columnCount(); ++column) {
                const Candidate& candidate = answer.candidates[column];
                QCOMPARE(grid.optionAt(column), candidate.option);
                QCOMPARE(grid.rows()[2].cells[column].text == "Recommended", candidate.option == answer.recommended);
                for (int must = 0; must < candidate.requirements.size(); ++must)
                    QCOMPARE(grid.rows()[3 + must].cells[column].detail,
                             candidate.requirements[must].met ? "Met" : "Missed");
            }
        }
    }

    void theBaselineCanBeChosen() {
        Sheet sheet;
        sheet.pick("baseline", 4);
        QCOMPARE(sheet.document.baselineIndex(), 4);
        QTRY_COMPARE(sheet.cells("pause.worst_case_gpus")[0].detail, "▲ +256, worse");
        QCOMPARE(sheet.cells("pause.worst_case_gpus")[4].detail, "");
        QCOMPARE(sheet.rows(GridRow::Kind::Words)[0].cells[5].text.section('\n', 0, 0),
                 differences(sheet.document.project(), 4, 5)[0].text);
    }

    void sevenOptionsFitAndTwelveScroll() {
        Sheet sheet;
        QCOMPARE(sheet.table().horizontalScrollBar()->maximum(), 0);
        for (int copy = 0; copy < 5; ++copy)
            QVERIFY(!sheet.document.edit(
                "Copy", [&](const Project& it) { return withDerivedOption(it, 0, say("<i>Copy %1", copy)); }));
        QTRY_COMPARE(sheet.table().grid().columnCount(), 12);
        QTRY_VERIFY(sheet.table().horizontalScrollBar()->maximum() > 0);

        QSignalSpy opened(&sheet.view, &CompareView::optionOpened);
        Sheet::clickCell(sheet.table(), 0);
        QTest::keyClick(&sheet.table(), Qt::Key_End, Qt::ControlModifier);
        const QHeaderView* names = sheet.table().horizontalHeader();
        QVERIFY(sheet.table().verticalScrollBar()->value() > 0);
        QVERIFY(names->isVisible() && names->sectionViewportPosition(11) + names->sectionSize(11) <= names->width());
        QTest::keyClick(&sheet.table(), Qt::Key_Return);
        QCOMPARE(opened.value(0).value(0), 11);
    }

    void oldAnswersFollowTheirOptionsByName() {
        Sheet sheet;
        sheet.view.hide();
        QVERIFY(!sheet.document.edit("Change", [](const Project& it) {
            return withChanges(without(it, 1, {{Element::Option}}), 0, {{{Element::Job, "train"}, "bytes", 8e9}});
        }));
        sheet.view.show();
        const GridCell routed = sheet.view.findChild<CompareTable*>()->grid().rows()[2].cells[1];
        QCOMPARE(routed.text, "Recommended");
        QVERIFY(routed.stale);
        QTRY_VERIFY(!sheet.rows(GridRow::Kind::Verdict)[0].cells[1].stale);
    }

    void chartsOverlayTheOptionsInView() {
        Sheet sheet;
        sheet.pick("scope", 3);
        sheet.click("showCharts");
        QList<ChartView*> charts = sheet.view.findChildren<ChartView*>();
        QTRY_VERIFY(sheet.find<ChartView>("breakEven").isVisible());
        // The study has no data to protect and no inference.
        QCOMPARE(charts.removeIf([](const ChartView* it) { return !it->isVisible(); }), 2);
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::none_of(charts, [](const ChartView* it) { return it->chart().isEmpty(); }), 60'000);
        const auto titleOfChart = [](const ChartView* it) { return it->chart().title; };
        const QList<Bar> monthly = (*std::ranges::find(charts, "Monthly cost", titleOfChart))->chart().bars;
        QCOMPARE(monthly.size(), 3);
        QCOMPARE(monthly[2].ink.value_or(Ink()).index, 6);
        QCOMPARE(monthly[2].values[0], sheet.results.result(6).cost->monthly.value);
    }

    void aBlankProjectSaysWhatIsMissing() {
        Sheet sheet(blankProject());
        QSignalSpy edits(&sheet.view, &CompareView::editWanted);
        QSignalSpy toggles(&sheet.view, &CompareView::fullScreenToggled);
        QVERIFY(sheet.rows(GridRow::Kind::Question)[0].cells[0].text.startsWith("No question"));
        QVERIFY(sheet.rows(GridRow::Kind::Words)[0].cells[0].text.startsWith("Add an option"));
        sheet.click("editQuestions");
        sheet.click("fullScreen");
        QCOMPARE(edits.size(), 1);
        QCOMPARE(toggles.size(), 1);
    }
};

FABRICAST_SUITE(CompareViewTest)

} // namespace fabricast

#include "compare_view_test.moc"
