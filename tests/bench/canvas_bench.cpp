// Frame times while panning and zooming a design of 16,384 GPUs in software, beside a QGraphicsScene that holds one
// item for each device and cable of the same drawing.
#include "core/analysis/analyze.h"
#include "core/analysis/pause/result.h"
#include "core/model/generate/sizing.h"
#include "core/model/generate/templates.h"
#include "ui/canvas/insets.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QTest>

#include <cstdio>

using namespace fabricast;

namespace {

constexpr QSize viewSize(1400, 800);
constexpr double frameBudgetMs = 16;

struct Frame {
    QPointF centre;
    double zoom;
};

struct Times {
    double median;
    double p95;
};

Times timesOf(const QList<Frame>& frames, QWidget& surface, const std::function<void(const Frame&)>& look) {
    std::vector<double> times;
    for (const Frame& frame : frames) {
        QElapsedTimer timer;
        timer.start();
        look(frame);
        surface.repaint();
        times.push_back(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    std::ranges::sort(times);
    return {times[times.size() / 2], times[times.size() * 95 / 100]};
}

/// Down through every tier, each frame at a slightly different zoom, so that nothing can be reused from the last.
QList<Frame> sweep(const QRectF& design, double zoom, int count) {
    QList<Frame> frames;
    for (int step = 0; step < count; ++step) {
        const double along = (step + 0.5) / count;
        frames.append({{design.center().x(), design.top() + design.height() * along}, zoom * (0.96 + 0.08 * along)});
    }
    return frames;
}

Marks marksOf(const Diagram& diagram, const Result& result, Show show) {
    Marker marker(diagram.option, diagram.cabling);
    marker.addInventory(result.inventory);
    if (show == Show::Load)
        marker.addLoad(result.jobs);
    if (show == Show::Pause && result.pause)
        marker.addStorm(*result.pause, static_cast<int>(result.pause->spread.size()) - 1);
    if (show == Show::Failure)
        marker.addFailure({diagram.option.halls.firstKey()}, {});
    return marker.marks();
}

void fillPeer(QGraphicsScene& scene, const Diagram& diagram) {
    const QPen hairline(colours().muted, 0);
    for (const auto& [name, group] : diagram.option.groups.asKeyValueRange())
        for (int device = 0; device < group.count; ++device)
            scene.addRect(diagram.bayOf(name).cell(device), Qt::NoPen, colours().ofRole(group.role));
    for (const auto& [name, cables] : diagram.cabling.asKeyValueRange()) {
        const CableFan fan(diagram, name);
        for (const DrawnCable& cable : cables)
            scene.addLine(fan.line(cable), hairline);
    }
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    Theme::instance().apply(Scheme::Light);
    const SizedFabric fabric = sizeFabric(builtInCatalog(), {.gpus = 16'384});
    Document document(withDesign(blankProject(), 0, fabric.option, {}));
    const Result result = analyze(document.project(), 0, {{Section::Inventory, Section::Jobs, Section::Pause}});

    CanvasView view(document);
    new Minimap(view);
    auto* legend = new Legend(view);
    view.resize(viewSize);
    view.show();
    if (!QTest::qWaitForWindowExposed(&view))
        return 1;
    const QRectF design = view.diagram().bounds();
    const QList<double> zooms{0.3, 1, 1.7, 2.2, 4, 8, 16, 24, 32, 60};
    std::printf(
        "%d GPUs, %d servers, %d switches, %lld cables; %d x %d pixels; ms a frame as median (95th percentile)\n",
        fabric.gpus, fabric.servers, fabric.leaves + fabric.spines + fabric.cores,
        static_cast<long long>(fabric.cables), viewSize.width(), viewSize.height());

    std::fflush(stdout);
    QList<QList<Times>> rows(zooms.size());
    double slowest = 0;
    for (const Show show : {Show::Wiring, Show::Load, Show::Pause, Show::Failure}) {
        legend->setShow(show);
        view.setMarks(marksOf(view.diagram(), result, show));
        for (qsizetype row = 0; row < zooms.size(); ++row) {
            rows[row].append(timesOf(sweep(design, zooms[row], 60), *view.viewport(),
                                     [&](const Frame& frame) { view.lookAt(frame.centre, frame.zoom); }));
            slowest = std::max(slowest, rows[row].last().p95);
        }
    }
    view.hide();
    std::printf("Slowest 95th percentile: %.1f ms; the target is under %.0f ms.\n", slowest, frameBudgetMs);
    std::fflush(stdout);

    QGraphicsScene scene;
    // Long cables overlap nearly every cell of the default BSP index, which then takes minutes to build.
    scene.setItemIndexMethod(QGraphicsScene::NoIndex);
    fillPeer(scene, view.diagram());
    QGraphicsView peer(&scene);
    peer.setRenderHint(QPainter::Antialiasing);
    peer.resize(viewSize);
    peer.show();
    if (!QTest::qWaitForWindowExposed(&peer))
        return 1;
    std::printf("%6s%16s%16s%16s%16s%16s\n", "zoom", "wiring", "load", "pause", "failure", "item per cable");
    for (qsizetype row = 0; row < zooms.size(); ++row) {
        rows[row].append(timesOf(sweep(design, zooms[row], 5), *peer.viewport(), [&](const Frame& frame) {
            peer.setTransform(QTransform::fromScale(frame.zoom, frame.zoom));
            peer.centerOn(frame.centre);
        }));
        std::printf("%6.1f", zooms[row]);
        for (const Times& times : rows[row])
            std::printf("%8.1f (%5.1f)", times.median, times.p95);
        std::printf("\n");
        std::fflush(stdout);
    }
    return 0;
}
