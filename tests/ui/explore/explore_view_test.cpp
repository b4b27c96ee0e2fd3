#include "core/analysis/cost/result.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "tests/ui/answers/live_view.h"
#include "ui/compare/compare_grid.h"
#include "ui/explore/explore_page.h"
#include "ui/explore/explore_view.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/explore_charts.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLabel>
#include <QLineEdit>
#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

namespace fabricast {

class ExploreViewTest : public QObject {
    Q_OBJECT

    using State = ExplorePage::State;

    /// Two options that differ in a circuit's price. The first's is $3,000, or from $2,000 to $6,000; the other's
    /// $4,000.
    static Project quotes() {
        Project project = loadProject(":/projects/two-halls.json");
        project.options.resize(1);
        project.study.burst = {};
        project.study.trials = 4;
        project.study.waivers.clear();
        project.study.questions = {{.title = "Which quote?", .prefer = MetricId("cost.monthly")}};
        project.study.ranges = {{SettingId("circuits.isp.monthly"), {}, 2000, 6000}};
        project.study.search = {
            .switches = {"nexus-9364d-gx2a"}, .threeTiers = false, .mostOversubscription = 2, .mostLinksBetween = 2};
        project = withDerivedOption(project, 0, "Other");
        project.options[1].circuits[CircuitId("isp")].monthly = Money(4000);
        return checked(project);
    }

    struct Explorer : test::LiveView<ExploreView> {
        explicit Explorer(const Project& project = quotes()) : LiveView({1366, 720}, project) {}

        [[nodiscard]] bool reaches(State state) const {
            return QTest::qWaitFor([&] { return view.page().state() == state; }, 120'000);
        }

        void enter(const QString& name, const QString& text) {
            auto& box = find<QLineEdit>(name);
            QTest::keyClicks(&box, text);
            QTest::keyClick(&box, Qt::Key_Return);
        }

        void choose(const QString& picker, const QString& text) {
            auto& box = find<QComboBox>(picker);
            box.showPopup();
            box.view()->setCurrentIndex(box.model()->index(box.findText(text), 0));
            QTest::keyClick(box.view(), Qt::Key_Return);
        }

        static void clickPoint(ChartView& chart, int series, int point) {
            const ChartLayout layout = chart.chartLayout();
            const QPointF at = chart.chart().series[series].points[point];
            QTest::mouseClick(&chart, Qt::LeftButton, {},
                              QPointF(layout.xOf(placeOf(chart.chart().x, at.x())), layout.yOf(at.y())).toPoint());
        }
    };

    struct Ran {
        int code = 0;
        QJsonObject output;
        QByteArray errors;
    };

    static Ran runWith(const QStringList& arguments) {
        QProcess process;
        process.start(FABRICAST_PROGRAM, arguments);
        process.waitForFinished(120'000);
        return {process.exitCode(), QJsonDocument::fromJson(process.readAllStandardOutput()).object(),
                process.readAllStandardError()};
    }

private slots:
    void uncertaintyFollowsTheRanges() {
        Explorer ui;
        QVERIFY(ui.reaches(State::Current));
        // Above $4,000 lies 2,000² ÷ (4,000 × 3,000) = a third of the triangle.
        QVERIFY(ui.find<QLabel>("firmness").text().startsWith("Today is the answer in 133 of 200"));
        const Chart chart = ui.find<ChartView>("tornado").chart();
        QVERIFY(chart.pivot == 3000.0 && chart.bars.size() == 1);
        QCOMPARE(chart.bars.first().values, QList<double>({2000, 6000}));
        QVERIFY2(chart.bars.first().note.contains("Flips at $4,00"), qPrintable(chart.bars.first().note));

        QVERIFY(!ui.document.apply("Narrow", {{{Element::Range}, "high", 3500.0}}));
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<QLabel>("firmness").text().contains("200 of 200"), 60'000);
        QVERIFY(!ui.document.edit("None", [](const Project& it) { return without(it, 0, {{Element::Range}}); }));
        QVERIFY(ui.reaches(State::Idle));
        const QSignalSpy wanted(&ui.view, &ExploreView::editWanted);
        ui.click("mendStudy");
        QCOMPARE(wanted.size(), 1);
    }

    void aPointOfACurveBecomesAnOption() {
        Explorer ui;
        ui.click("showSweep");
        ui.choose("firstAxis", "Fabric: Queue pairs");
        ui.enter("firstAxisFrom", "1");
        ui.enter("firstAxisTo", "3");
        QVERIFY(ui.reaches(State::Current));
        auto& chart = ui.find<ChartView>("sweepChart");
        QCOMPARE(chart.chart().series.first().points.size(), 3);
        QVERIFY(!ui.find("takePoint").isEnabled());
        Explorer::clickPoint(chart, 0, 1);
        ui.click("takePoint");
        QCOMPARE(ui.document.project().options.last().fabric.queuePairs, 2);
        QCOMPARE(ui.document.undoStack().count(), 1);

        ui.enter("firstAxisTo", " apples");
        QVERIFY(ui.reaches(State::Idle));
        QVERIFY2(chart.chart().whyEmpty.startsWith("Fabric: Queue pairs"), qPrintable(chart.chart().whyEmpty));
    }

    void twoSettingsMakeAHeatMap() {
        Explorer ui;
        ui.click("showSweep");
        ui.choose("firstAxis", "Fabric: Queue pairs");
        ui.enter("firstAxisSteps", "2");
        ui.choose("secondAxis", "Bundle between: Overlay");
        QVERIFY(ui.reaches(State::Current));
        auto& chart = ui.find<ChartView>("sweepChart");
        QVERIFY(chart.chart().heat && chart.chart().bars.size() == 4);
        QTest::mouseClick(&chart, Qt::LeftButton, {},
                          chart.chartLayout().cellOf(chart.chart(), 0, 1, 2).center().toPoint());
        QVERIFY(chart.chart().bars[0].cells[1].marked);
        ui.click("takePoint");
        const Option added = ui.document.project().options.last();
        QVERIFY(added.fabric.queuePairs > 1 && added.bundles[BundleId("between")].overlay == Overlay::None);
    }

    void aSearchCanBeCancelledAndItsDesignsOpen() {
        Explorer ui;
        ui.click("showSearch");
        QCOMPARE(ui.view.page().state(), State::Idle);
        ui.click("exploreRun");
        QCOMPARE(ui.view.page().state(), State::Working);
        ui.click("exploreRun");
        QCOMPARE(ui.view.page().state(), State::Stale);
        ui.click("exploreRun");
        QVERIFY(ui.reaches(State::Current));

        auto& chart = ui.find<ChartView>("pareto");
        const Series front = chart.chart().series[frontSeries];
        QCOMPARE(ui.find<RowList>("front").listing().rows.size(), front.points.size() + 1);
        Explorer::clickCell(ui.find<RowList>("front"), static_cast<int>(front.points.size()) - 1);
        ui.click("openDesign");
        QVERIFY(ui.document.project().options.last().note.contains(front.labels.last()));
        Explorer::clickPoint(chart, frontSeries, 0);
        ui.click("openDesign"); // the first has outdated nothing
        QCOMPARE(ui.document.project().options.size(), 4);

        QVERIFY(!ui.document.apply("Fewer", {{{Element::Search}, "gpus", 256.0}}));
        QVERIFY(ui.reaches(State::Stale));
        QVERIFY(!ui.find("openDesign").isEnabled());
    }

    void aFixIsOneUndoStep() {
        Explorer ui;
        const Project before = ui.document.project();
        ui.click("showFixes");
        QVERIFY(!ui.find("applyFix").isEnabled());
        QVERIFY(ui.reaches(State::Current));
        const QString best = ui.find<RowList>("fixes").listing().rows.first().cells.first().text;
        ui.click("applyFix");
        QVERIFY(ui.document.undoStack().count() == 1 && ui.document.project() != before);
        QTRY_VERIFY_WITH_TIMEOUT(ui.find<RowList>("fixes").listing().rows.value(0).cells.value(0).text != best,
                                 120'000);
        ui.document.undoStack().undo();
        QVERIFY(ui.document.project() == before);
    }

    void compareShowsBudgetsScoresAndCloseCalls() {
        Project project = quotes();
        Question& question = project.study.questions.first();
        question.monthlyBudget = Money(5000);
        question.weigh = {{MetricId("cost.capital"), 99}};
        const Comparison comparison = compare(project);
        const QList<GridRow> rows = gridRowsOf(
            {project, comparison.results, {Sections::all(), Sections::all()}, comparison.answers, true, {{}, {}}});
        QCOMPARE(rows[1].cells.first().text, "Recommended: Today, but too close to call");
        QCOMPARE(rows[2].cells.last().text, "Too close to call");
        QVERIFY(rows[3].label.endsWith("a budget of $5,000") && rows[3].cells.last().text == "$4,000");
        // A hundredth of the weight is on a figure in which Other reaches three quarters.
        QVERIFY(rows[4].cells.first().text == "100" && rows[4].cells.last().text.startsWith("99."));
    }

    void theCommandLineGivesTheSame() {
        const QTemporaryDir folder;
        const QString study = folder.filePath("study.json");
        const QString written = folder.filePath("written.fabric");
        saveProject(quotes(), study);
        const Ran ranges = runWith({"uncertainty", study, "--samples", "30", "--json"});
        QCOMPARE(ranges.output["questions"][0]["wins"]["Other"], 10);
        QVERIFY(ranges.errors.isEmpty()); // it is no terminal

        const Ran swept =
            runWith({"sweep", study, "--metric", "cost.monthly", "--vary", "circuits.isp.monthly=1k:2k:3", "--json"});
        QCOMPARE(swept.output["points"][1]["value"], 1500);
        const Ran slip = runWith({"sweep", study, "--metric", "cost.monthly", "--vary", "fabric.balancng"});
        QVERIFY2(slip.code == 2 && slip.errors.contains("fabric.balancing"), slip.errors.constData());

        const Ran found = runWith({"explore", study, "--take", "1", "-o", written, "--json"});
        QCOMPARE(analyze(loadProject(written), 2, {{Section::Cost}}).cost->network.value,
                 found.output["front"][0]["network_capital"].toDouble());
        QVERIFY(runWith({"explore", study, "--budget", "$1", "--json"}).output["front"].toArray().isEmpty());
        QCOMPARE(runWith({"explore", study, "--budget", "$1", "--take", "1", "-o", written}).code, 2);
        QCOMPARE(runWith({"explore", study, "--fixes", "--take", "1", "-o", written}).code, 0);
        QVERIFY(loadProject(written).options.first() != quotes().options.first());
    }
};

FABRICAST_SUITE(ExploreViewTest)

} // namespace fabricast

#include "explore_view_test.moc"
