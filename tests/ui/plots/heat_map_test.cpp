#include "tests/support/suite.h"
#include "ui/plots/chart_stack.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/ink.h"
#include "ui/plots/reading.h"

#include <QAction>
#include <QPainter>
#include <QSignalSpy>

namespace fabricast {

class HeatMapTest : public QObject {
    Q_OBJECT

    static Chart gridOfFour() {
        Chart chart{.title = "Grid", .x = {"Cables"}, .y = {"Spines"}};
        chart.heat = {.value = {"Time", Unit::Seconds}, .columns = {"one", "=two"}};
        chart.bars = {{.label = "<b>a</b>", .cells = {HeatCell{1}, HeatCell{3}}},
                      {.label = "b", .cells = {HeatCell{2}, HeatCell()}}};
        return chart;
    }

private slots:
    void shadesRunFromTheLeastToTheGreatest() {
        const Chart chart = gridOfFour();
        QImage image(600, 200, QImage::Format_RGB32);
        image.fill(Qt::white);
        QPainter painter(&image);
        const ChartLayout layout = paintView(painter, image.size(), chart, wholeOf(chart), Scheme::Light);
        const auto shade = [&](int row, int column) {
            return image.pixel(layout.cellOf(chart, row, column, 2).topLeft().toPoint() + QPoint(4, 4));
        };
        QCOMPARE(shade(0, 0), coloursOf(Scheme::Light).raised.rgb());
        QCOMPARE(shade(0, 1), colourOf({Ink::Kind::Option, 0}, Scheme::Light).rgb());
        QVERIFY(qGray(shade(0, 0)) > qGray(shade(1, 0)) && qGray(shade(1, 0)) > qGray(shade(0, 1)));
    }

    void aCellIsReadClickedAndCopied() {
        ChartView view;
        view.resize(600, 200);
        view.setChart(gridOfFour());
        const QPoint centre = view.chartLayout().cellOf(view.chart(), 0, 1, 2).center().toPoint();
        QCOMPARE(readingAt(view.chart(), view.chartLayout(), centre).text, "<b>a</b>\nCables: =two\nTime: 3 s");
        const QSignalSpy clicks(&view, &ChartView::cellClicked);
        QTest::mouseClick(&view, Qt::LeftButton, {}, centre);
        QCOMPARE(clicks.value(0), QVariantList({0, 1}));
        QCOMPARE(csvOf(view.chart()), "\"Spines: Time (s)\",\"one\",\"'=two\"\r\n\"<b>a</b>\",1,3\r\n\"b\",2,\r\n");
    }

    void stackedChartsLineUpAndZoomTogether() {
        const Chart line{
            .title = "Line", .x = {"Time"}, .series = {{"a", {}, Series::Shape::Line, {{1, 5}, {4, 9e6}}}}};
        Chart band{.title = "Band", .x = {.title = "Time", .reaches = 4}};
        band.heat = HeatScale();
        band.bars = {{.label = "a long name of a port", .note = "2 ms", .cells = {HeatCell{0}, HeatCell{1}}}};
        ChartStack stack;
        stack.resize(800, 400);
        stack.setCharts({line, band});
        stack.show();
        QTRY_VERIFY(!stack.views().last()->chart().isEmpty());
        const auto layoutOf = [&](int index) { return stack.views()[index]->chartLayout(); };
        QCOMPARE(layoutOf(0).xOf(0), layoutOf(1).xOf(0));
        QCOMPARE(layoutOf(0).xOf(4), layoutOf(1).xOf(4));
        stack.views().first()->findChild<QAction*>("zoomIn")->trigger();
        QVERIFY(layoutOf(1).view.x.size() < 4 && layoutOf(1).view.x == layoutOf(0).view.x);
    }
};

FABRICAST_SUITE(HeatMapTest)

} // namespace fabricast

#include "heat_map_test.moc"
