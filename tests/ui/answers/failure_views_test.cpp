#include "core/present/results/reliability_words.h"
#include "tests/ui/answers/live_view.h"
#include "ui/answers/answers_pane.h"
#include "ui/answers/exhibits.h"
#include "ui/answers/row_list.h"
#include "ui/answers/why_text.h"
#include "ui/canvas/canvas_actions.h"
#include "ui/canvas/canvas_pane.h"
#include "ui/panels/study_editor.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/failure_charts.h"
#include "ui/plots/trend.h"

#include <QMenu>
#include <QPushButton>

namespace fabricast {

class FailureViewsTest : public QObject {
    Q_OBJECT

    static Project today() {
        Project project = loadProject(":/projects/two-halls.json");
        project.options.resize(1);
        project.study.questions.clear();
        project.study.ranges.clear();
        return project;
    }

    static DeviceRef spine(int index) { return {GroupId("spine-a"), index}; }

private slots:
    void theTimelineFollowsTheFailureThatIsTried() {
        test::LiveView<AnswersPane> strip({1366, 236}, today());
        strip.click("failureCard");
        strip.click("Timeline");
        const auto stages = [&] {
            QStringList names;
            for (const Series& series : strip.find<ChartView>().chart().series)
                names.append(series.name);
            return names.join('|');
        };
        QTRY_VERIFY(stages().contains("Electing a reserve: 6 s"));
        strip.document.setFailedParts({DeviceRef{GroupId("leaf-a"), 0}});
        QTRY_COMPARE(stages(), "Retrying in vain: 30 s|Job train");
    }

    void aPairIsFoundOnDemandAndCanBeTried() {
        test::LiveView<AnswersPane> strip({1366, 236}, today());
        QVERIFY(!strip.results.current().failure->pairs);
        strip.click("failureCard");
        strip.click("Pairs");
        auto& list = strip.find<RowList>("exhibit");
        QTRY_VERIFY_WITH_TIMEOUT(!list.listing().rows.isEmpty(), 60'000);
        strip.clickCell(list, 0);
        QCOMPARE(strip.document.failedParts().size(), 2);
    }

    void aDrainShowsWhatRunsAndWhatWouldFailNext() {
        test::LiveView<AnswersPane> strip({1366, 236}, today());
        strip.document.setDrainedParts({spine(3)});
        QVERIFY(strip.settle());
        strip.find("failurePage");
        auto& figures = strip.find<RowList>("figures");
        QTRY_COMPARE(figures.listing().rows.first().cells[1].text, "3 of 3");
        strip.clickCell(figures, 0);
        QVERIFY(strip.find<WhyText>().toPlainText().contains("Job train runs on"));

        // Trying one of the cases keeps the list, and ending that keeps the drain.
        auto& cases = strip.find<RowList>("exhibit");
        const qsizetype listed = cases.listing().rows.size();
        strip.clickCell(cases, 1);
        QVERIFY(strip.settle());
        QCOMPARE(cases.listing().rows.size(), listed);
        strip.click("endTrial");
        QVERIFY(strip.document.failedParts().isEmpty());
        QCOMPARE(strip.document.drainedParts(), QList<Part>{spine(3)});
        strip.click("endTrial");
        QVERIFY(strip.document.drainedParts().isEmpty());
    }

    void theCanvasDrainsAndMarksCables() {
        test::LiveView<CanvasPane> canvas({1000, 600}, today());
        const auto* actions = canvas.view.findChild<CanvasActions*>();
        canvas.document.select({{Element::Hall, "B"}});
        actions->named("drainThis")->trigger();
        QCOMPARE(canvas.document.drainedParts(), QList<Part>{HallId("B")});
        QCOMPARE(actions->named("drainThis")->text(), "Return to service");
        actions->named("restoreAll")->trigger();
        QVERIFY(canvas.document.drainedParts().isEmpty());

        canvas.find<CanvasView>().choose({Address{Element::Bundle, "between"}, CableRef{BundleId("between"), 2}},
                                         false);
        actions->named("markFaulty")->trigger();
        QCOMPARE(canvas.document.option().bundles[BundleId("between")].faulty, (QList<IndexPair>{{2, 2}}));
        QCOMPARE(canvas.document.undoStack().count(), 1);
    }

    void anExhibitBringsItsFigureIntoView() {
        test::LiveView<AnswersPane> strip({1366, 236}, today());
        strip.click("failureCard");
        QVERIFY(strip.settle());
        strip.click("Lost work");
        QVERIFY(strip.find<WhyText>().toPlainText().startsWith("Lost to failures a year"));
        strip.document.setDrainedParts({spine(3)});
        QTRY_VERIFY(strip.find<WhyText>().toPlainText().startsWith("Jobs that run on"));
        for (const Section section : allSections)
            for (const ExhibitKind& kind : exhibitsOf(section))
                QVERIFY2(kind.figure == nullptr || findMetric(today().study, MetricId(kind.figure)), kind.figure);
    }

    void anOptionThatNamesNoRiskIsNotRanked() {
        const Metric metric = findMetric({}, MetricId("failure.worst_risk_gpus")).value();
        Result unnamed;
        unnamed.computed = {Section::Failure};
        Result exposed = unnamed;
        exposed.failure = FailureResult{.worstRiskGpus = 384};
        QCOMPARE(trendOf(metric, unnamed, exposed).value().text(), "was n/a");
    }

    void theTermAndTheDataArePlottedAsTheyAreEdited() {
        test::LiveView<StudyEditor> editor({1020, 660}, today());
        editor.view.showElement({Element::Economics});
        editor.document.apply("Shorten the term", {{{Element::Economics}, "term_months", 24.0}});
        QTRY_COMPARE(editor.find<ChartView>("economics-chart").chart().x.title, "Over 24 months");
        editor.view.showElement({Element::Resilience});
        editor.document.apply("Protect data", {{{Element::Resilience}, "data_gb", 1000.0}});
        QTRY_COMPARE(editor.find<ChartView>("resilience-chart").chart().bars.value(0).note, "All data lost, down 90 d");
    }

    void aFleetsRatesAreOneEdit() {
        test::LiveView<StudyEditor> editor({1020, 660}, today());
        editor.view.showElement({Element::Reliability});
        auto& chart = editor.find<ChartView>("goodput-chart");
        QTRY_COMPARE(chart.chart(), lostWorkChart({editor.results.current()}));
        const auto lostToServers = [&] {
            const QList<Bar> bars = chart.chart().bars;
            const auto bar = std::ranges::find(bars, lossLabel(Loss::Servers), &Bar::label);
            return bar == bars.end() ? 0 : bar->values.first();
        };
        const double before = lostToServers();
        editor.find<QPushButton>("fleets").menu()->actions()[1]->trigger();
        QCOMPARE(editor.document.project().study.reliability.serverMtbf, std::optional(Hours(3700)));
        QCOMPARE(editor.document.undoStack().count(), 1);
        QTRY_VERIFY(lostToServers() > before);
    }
};

FABRICAST_SUITE(FailureViewsTest)

} // namespace fabricast

#include "failure_views_test.moc"
