#include "core/analysis/burst/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/jobs/result.h"
#include "core/decision/questions/compare.h"
#include "core/formats/project/files.h"
#include "tests/support/suite.h"
#include "ui/plots/charts.h"
#include "ui/plots/ink.h"
#include "ui/plots/reading.h"

#include <QApplication>
#include <QClipboard>
#include <QPainter>
#include <QPdfWriter>
#include <QProcess>
#include <QTemporaryDir>
#include <QToolTip>

namespace fabricast {

class ChartsTest : public QObject {
    Q_OBJECT

    static QList<Chart> everyChart(const QList<Result>& results, const QList<int>& shown) {
        const JobId job("train");
        return {bandwidthChart(results, job, shown),
                stepCauseChart(results, job, shown),
                stormReachChart(results, shown),
                stormSpreadChart(results, shown),
                failureChart(results, shown),
                demandChart(results, shown),
                costChart(results, Spending::Capital, shown),
                costChart(results, Spending::Monthly, shown)};
    }

    static std::pair<QImage, ChartLayout> pictureOf(const Chart& chart, const Viewport& view, QSize size = {640, 280}) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const ChartLayout layout = paintView(painter, size, chart, view, Scheme::Light);
        painter.end();
        return {image, layout};
    }

    QList<Result> m_results;

private slots:
    void initTestCase() { m_results = compare(loadProject(":/projects/two-halls.json")).results; }

    void thePartsOfAStepAddUpToIt() {
        const Chart overlaid = stepCauseChart(m_results, JobId("train"));
        for (int option = 0; option < m_results.size(); ++option) {
            const double step = m_results[option].jobs->jobs[0].timing.value_or(JobTiming()).step.value;
            const QList<double>& stacked = overlaid.bars[option].values;
            double spread = 0;
            for (const Bar& bar : stepCauseChart(m_results, JobId("train"), {option}).bars)
                spread += bar.values[0];
            QVERIFY(std::abs(std::accumulate(stacked.begin(), stacked.end(), 0.0) - step) < 1e-6);
            QVERIFY(std::abs(spread - step) < 1e-6);
        }
    }

    void aStoppedJobIsNoSlowdown() {
        const QList<FailureCase>& cases = m_results[2].failure->cases;
        const Chart chart = failureChart(m_results, {2});
        QCOMPARE(chart.bars.size(), cases.size());
        for (int row = 0; row < cases.size(); ++row) {
            QCOMPARE(chart.bars[row].offScale, !cases[row].jobSurvives);
            QCOMPARE(chart.bars[row].values.isEmpty(), !cases[row].jobSurvives);
            QCOMPARE(chart.bars[row].note.startsWith("Stops"), !cases[row].jobSurvives);
        }
    }

    void barsEndWhereTheAxisSays() {
        const Chart chart = stormReachChart(m_results);
        for (const Viewport& view : {wholeOf(chart), Viewport{{200, 300}, {}}}) {
            const auto [image, layout] = pictureOf(chart, view);
            const QPoint end = QPointF(layout.xOf(256), layout.rowOf(4).center().y()).toPoint();
            const QColor colour = optionColour(4, Scheme::Light);
            QCOMPARE(image.pixelColor(end - QPoint(2, 0)), colour);
            QVERIFY(image.pixelColor(end + QPoint(2, 0)) != colour);
            QVERIFY(image.pixelColor(layout.plot.x() - 3, end.y()) != colour);
        }
    }

    void linesLieWhereTheAxisSays() {
        const Chart chart = demandChart(m_results, {0, 5});
        const auto [image, layout] = pictureOf(chart, wholeOf(chart));
        const double y = layout.yOf(m_results[5].burst.value_or(BurstResult()).usable.value);
        QCOMPARE(image.pixelColor(layout.plot.x() + 5, static_cast<int>(y)), optionColour(5, Scheme::Light));
    }

    void aTornadosArmsStartAtItsPivot() {
        const Ink low{Ink::Kind::Option, 0};
        const Ink high{Ink::Kind::Option, 1};
        Chart chart{.series = {{"Low", low}, {"High", high}}, .pivot = 10};
        // In the second, both arms point the same way, and the longer must not hide the shorter.
        for (const double lowEnd : {6.0, 12.0}) {
            chart.bars = {{"a", {lowEnd, 20}}};
            const auto drawn = pictureOf(chart, wholeOf(chart));
            const auto inkAt = [&](double value, double down) {
                const ChartLayout& layout = drawn.second;
                return drawn.first.pixelColor(
                    QPointF(layout.xOf(value), layout.rowOf(0).center().y() + down).toPoint());
            };
            QCOMPARE(inkAt((10 + lowEnd) / 2, -4), colourOf(low, Scheme::Light));
            QCOMPARE(inkAt(19.8, 4), colourOf(high, Scheme::Light));
            QCOMPARE(inkAt(20.3, 4), QColor(Qt::white));
        }
    }

    void everyRowShowsAtTheChartsOwnHeight() {
        for (const Chart& chart : everyChart(m_results, {}) + everyChart(m_results, {0})) {
            for (const int width : {300, 700}) {
                const QSize size(width, static_cast<int>(chartHeight(chart, width)));
                const ChartLayout layout = pictureOf(chart, wholeOf(chart), size).second;
                QCOMPARE(layout.barsShown, chart.bars.size());
                QVERIFY2(QRectF(QPointF(), size).contains(layout.plot), qPrintable(chart.title));
            }
            QVERIFY2(pictureOf(chart, wholeOf(chart), {1, 1}).second.plot.isValid(), qPrintable(chart.title));
        }
    }

    void ticksHaveUnitsAndRoom() {
        const auto labels = [](const Axis& axis, Span span, double pixels) {
            QStringList all;
            for (const Tick& tick : ticksOf(axis, span, pixels))
                all.append(tick.label);
            return all.join('|');
        };
        QCOMPARE(labels({.unit = Unit::Seconds}, {0, 1.6}, 200), "0 s|500 ms|1 s|1.5 s");
        QCOMPARE(labels({.unit = Unit::Count}, {0, 2}, 600), "0|1|2");
        QCOMPARE(labels({.unit = Unit::Money}, {0, 1e4}, 130), "$0|$5,000|$10,000");
        QCOMPARE(labels({{}, Unit::Seconds, Axis::Spacing::Clock}, {0, 5400}, 240), "0|30 min|1 h|1 h 30 min");
        QCOMPARE(labels({.spacing = Axis::Spacing::Logarithmic}, {0, 1.7}, 500), "1|2|5|10|20|50");
    }

    void twelveOptionsDifferWithoutColour() {
        QList<QImage> markers;
        QSet<QRgb> colours;
        for (int option = 0; option < 12; ++option) {
            QImage image(16, 16, QImage::Format_RGB32);
            image.fill(Qt::white);
            QPainter painter(&image);
            paintOptionMarker(painter, {8, 8}, option, Scheme::Light);
            QVERIFY(!markers.contains(image.createMaskFromColor(0xffffffff)));
            markers.append(image.createMaskFromColor(0xffffffff));
            colours.insert(optionColour(option, Scheme::Light).rgb());
        }
        QCOMPARE(colours.size(), 12);
        QVERIFY(stormSpreadChart(m_results, {4, 5}).note.contains("Contained and Second Internet overlap"));
    }

    void emptyChartsSayWhy() {
        for (const QList<Result>& results : {compare(blankProject()).results, QList<Result>(2)})
            for (const Chart& chart : everyChart(results, {}))
                QVERIFY2(!chart.whyEmpty.isEmpty(), qPrintable(chart.title));
    }

    void aPdfHoldsNamesAsTypedAndNoImages() {
        QList<Result> results = m_results;
        results[1].option = OptionId("<b>R&D<i> %1");
        const QTemporaryDir folder;
        const QList<Chart> charts = everyChart(results, {0, 1});
        {
            QPdfWriter writer(folder.filePath("charts.pdf"));
            QPainter painter(&writer);
            painter.scale(8, 8);
            for (const Chart& chart : charts) {
                paintChart(painter, {0, 0, 700, chartHeight(chart, 700)}, chart, Scheme::Light);
                writer.newPage();
            }
        }
        QVERIFY(!readFile(folder.filePath("charts.pdf")).contains("/Subtype /Image"));
        QProcess reader;
        reader.start("pdftotext", {"-raw", folder.filePath("charts.pdf"), "-"});
        QVERIFY(reader.waitForFinished());
        const QStringList pages = QString::fromUtf8(reader.readAllStandardOutput()).remove(' ').split('\f');
        for (int page = 0; page < charts.size(); ++page)
            QVERIFY2(pages.value(page).contains("<b>R&D<i>%1"), qPrintable(pages.value(page)));
        QVERIFY(pages[0].contains("100GB/s")); // an axis that QCustomPlot drew
        QVERIFY(pages[1].contains("500ms"));   // and one that Qt Charts drew
    }

    void csvKeepsNamesAsText() {
        const Chart chart{"Cost",
                          {"Paid", Unit::Money},
                          {"Option"},
                          {{"Capital"}},
                          {{"=1+1", {1234567.891}}, {"007", {2}}, {"a, \"b\"", {}, "none"}}};
        QCOMPARE(csvOf(chart),
                 "\"Option\",\"Capital ($)\",\"Note\"\r\n\"'=1+1\",1234567.891,\"\"\r\n\"'007\",2,\"\"\r\n"
                 "\"a, \"\"b\"\"\",,\"none\"\r\n");
    }

    void theViewReadsZoomsAndCopies() {
        ChartView view;
        view.setChart(demandChart(m_results, {0}));
        view.resize(640, 280);
        view.show();
        QVERIFY(QTest::qWaitForWindowExposed(&view));
        const ChartLayout whole = view.chartLayout();
        const auto at = [&](double seconds) { return QPointF(whole.xOf(seconds), whole.plot.center().y()).toPoint(); };

        // The seventh sample of 15 minutes is the peak.
        QVERIFY(readingAt(view.chart(), whole, at(6.7 * 900)).text.startsWith("From 1 h 30 min\nDemand: 8.6 Gbit/s"));
        QTest::mouseMove(view.windowHandle(), at(6.7 * 900));
        QTRY_VERIFY(QToolTip::text().contains("8.6 Gbit/s"));

        QTest::mousePress(&view, Qt::LeftButton, {}, at(3600));
        QTest::mouseRelease(&view, Qt::LeftButton, {}, at(7200));
        QVERIFY(std::abs(view.chartLayout().view.x.from - 3600) < 60 &&
                std::abs(view.chartLayout().view.x.to - 7200) < 60);
        QTest::keyClick(&view, Qt::Key_Right);
        QVERIFY(view.chartLayout().view.x.from > 4000);
        QTest::mouseClick(view.findChild<QWidget*>("resetZoom"), Qt::LeftButton);
        QVERIFY(view.chartLayout().view == whole.view);
        QTest::keyClick(&view, Qt::Key_Plus);
        QVERIFY(view.chartLayout().view != whole.view);
        QTest::keyClick(&view, Qt::Key_0);
        QVERIFY(view.chartLayout().view == whole.view);

        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier | Qt::ShiftModifier);
        QVERIFY(QApplication::clipboard()->text().contains("\r\n5400,8.6,"));
        QTest::keyClick(&view, Qt::Key_C, Qt::ControlModifier);
        QVERIFY(QApplication::clipboard()->image().width() > 1280);
    }

    void ticksStayDistinctAtAnyZoom() {
        for (const Chart& chart : everyChart(m_results, {})) {
            Viewport view = wholeOf(chart);
            for (int step = 0; step < 6; ++step) {
                const QList<Tick> ticks = ticksOf(chart.x, view.x, 500);
                QVERIFY2(!ticks.isEmpty(), qPrintable(chart.title));
                QVERIFY2(std::ranges::adjacent_find(ticks, {}, &Tick::label) == ticks.end(), qPrintable(chart.title));
                view.x.from = view.x.to - view.x.size() / 10;
            }
        }
    }
};

FABRICAST_SUITE(ChartsTest)

} // namespace fabricast

#include "charts_test.moc"
