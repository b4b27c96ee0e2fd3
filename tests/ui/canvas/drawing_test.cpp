#include "core/analysis/analyze.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/model/generate/sizing.h"
#include "tests/support/suite.h"
#include "ui/canvas/diagram.h"
#include "ui/canvas/drawing.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

#include <random>

using namespace fabricast;

namespace {

/// Groups of any role in a few halls, wired at random, with some of them placed on top of each other.
Option tangledDesign(unsigned seed) {
    std::mt19937 random(seed);
    const auto below = [&](unsigned limit) { return static_cast<int>(random() % limit); };
    const auto maybeAt = [&] { return seed % 2 == 0 && below(2) == 0 ? Coordinate(below(300)) : std::nullopt; };
    const auto hall = [&] { return HallId(QString::number(below(3))); };
    const auto group = [](int number) { return GroupId("g" + QString::number(number)); };
    Option option;
    for (const char* name : {"0", "1", "2"})
        option.halls[HallId(name)] = {.x = maybeAt(), .y = maybeAt()};
    for (int number = 0; number < 12; ++number) {
        const auto role = static_cast<Role>(below(6));
        option.groups[group(number)] = {.role = role,
                                        .model = ModelId(isHost(role) ? "dgx-h100" : "nexus-9364d-gx2a"),
                                        .count = 1 + below(8),
                                        .hall = hall(),
                                        .x = maybeAt(),
                                        .y = maybeAt()};
        option.bundles[BundleId(group(number).text)] = {.from = group(number), .to = group(below(12))};
    }
    for (const char* name : {"x", "y", "z"}) {
        option.circuits[CircuitId(name)] = {.hall = hall(), .x = maybeAt(), .y = maybeAt()};
        option.notes[NoteId(name)] = {"A note that is long enough to wrap", maybeAt(), maybeAt()};
    }
    return option;
}

QList<QRectF> cardsOf(const Diagram& diagram) {
    QList<QRectF> cards{diagram.cloud};
    for (const auto& [address, rect] : diagram.frames)
        if (address.kind != Element::Hall)
            cards.append(rect);
    return cards;
}

bool anyOverlap(const QList<QRectF>& rects) {
    for (qsizetype one = 0; one < rects.size(); ++one)
        for (qsizetype other = 0; other < one; ++other)
            if (rects[one].intersects(grown(rects[other], -0.1)) && !rects[other].isNull())
                return true;
    return false;
}

void checkNothingOverlaps(const Diagram& diagram) {
    QList<QRectF> halls;
    for (const HallId& hall : diagram.option.halls.keys())
        halls.append(diagram.rectOf(addressOf(hall)));
    QVERIFY(!anyOverlap(halls));
    for (const auto& [name, group] : diagram.option.groups.asKeyValueRange())
        QVERIFY(diagram.rectOf(addressOf(group.hall)).contains(diagram.rectOf(addressOf(name))));
    QCOMPARE(diagram.labels.size(), diagram.option.bundles.size());
    for (const Level level : {Level::Far, Level::Cards}) {
        QList<QRectF> rects = cardsOf(diagram);
        for (const Label& label : diagram.labelsAt(level))
            rects.append(label.rect);
        QVERIFY(!anyOverlap(rects));
    }
}

void checkTrunksMissCards(const Diagram& diagram) {
    const Routes& routes = diagram.routes;
    for (const WireRoute& route : routes.bundles.values() + routes.fromHall.values() + routes.toCloud.values())
        for (const QRectF& run : runsOf(route))
            for (const QRectF& card : cardsOf(diagram))
                QVERIFY(!run.intersects(card));
}

} // namespace

class DrawingTest : public QObject {
    Q_OBJECT

private slots:
    void theExampleIsTidyInEveryOption() {
        const Project project = loadProject(":/projects/two-halls.json");
        for (int option = 0; option < project.options.size(); ++option) {
            Diagram diagram(project.catalog, project.options[option]);
            const Result result = analyze(project, option, {{Section::Inventory, Section::Jobs, Section::Checks}});
            Marker marker(diagram.option, diagram.cabling);
            marker.addInventory(result.inventory);
            marker.addFindings(result.checks);
            marker.addLoad(result.jobs);
            diagram.setMarks(marker.marks());
            checkNothingOverlaps(diagram);
            checkTrunksMissCards(diagram);
            QCOMPARE(diagram.routes.bundles[BundleId("between")].line.size(), 2);
            QVERIFY(diagram.routes.bundles[BundleId("up-a")].fan);
        }
    }

    void sizedFabricsAreTidy() {
        for (const auto& [gpus, halls] : {std::pair(64, 1), {768, 3}, {1024, 4}, {1536, 6}, {16'384, 1}}) {
            const Diagram diagram(builtInCatalog(),
                                  sizeFabric(builtInCatalog(), {.gpus = gpus, .halls = halls}).option);
            checkNothingOverlaps(diagram);
            checkTrunksMissCards(diagram);
        }
    }

    void tangledDesignsHaveNoOverlaps() {
        for (unsigned seed = 0; seed < 40 && !QTest::currentTestFailed(); ++seed)
            checkNothingOverlaps(Diagram(builtInCatalog(), tangledDesign(seed)));
    }

    void pinningMovesNothing() {
        for (unsigned seed = 0; seed < 40; ++seed) {
            Option option = tangledDesign(seed);
            const Frames before = framesOf(option);
            pin(option, before);
            QVERIFY2(framesOf(option) == before, qPrintable(QString::number(seed)));
        }
    }

    void aStaleResultMarksOnlyWhatIsLeft() {
        Project project = loadProject(":/projects/two-halls.json");
        const Result stale = analyze(project, 0);
        project =
            without(withChanges(project, 0, {{{Element::Group, "gpu-a"}, "count", 2.0}}), 0, {{Element::Hall, "B"}});
        const Diagram diagram(project.catalog, project.options[0]);
        Marker marker(diagram.option, diagram.cabling);
        marker.addInventory(stale.inventory);
        marker.addLoad(stale.jobs);
        marker.addStorm(*stale.pause, 99);
        marker.addFailure(stale.failure->cases.first().parts, stale.failure->cases.first().strandedServers);
        QVERIFY(!marker.marks().devices.contains(GroupId("gpu-b")));
        QCOMPARE(marker.marks().devices[GroupId("gpu-a")].size(), 2);
    }

    void aDeadlockShowsItsLoopAndTheFailureThatClosesIt() {
        Project project = loadProject(":/projects/two-halls.json");
        Option& option = project.options.first();
        option.bundles[BundleId("up-a")].links = 1; // a leaf that loses its cable to OTV's spine must go round
        const PauseResult storm = analyze(project, 0, {{Section::Pause}}).pause.value();
        const Diagram diagram(project.catalog, option);
        Marker marker(diagram.option, diagram.cabling);
        marker.addStorm(storm, 99);
        const Marks& marks = marker.marks();
        QCOMPARE(marks.cables[BundleId("up-a")].count(Mark::Loop), 4);
        QCOMPARE(marks.cables[BundleId("up-a")].count(Mark::Failed), 1);
        QCOMPARE(marks.devices[GroupId("spine-a")].count(Mark::Loop), 2);
        QCOMPARE(marks.devices[GroupId("leaf-a")].count(Mark::Loop), 2);
    }

    void exportsKeepNamesAsText() {
        const QString name = "<b>R&D</b> %1 計算";
        Project project = renamed(loadProject(":/projects/two-halls.json"), 0, {Element::Hall, "A"}, name);
        project = renamed(project, 0, {Element::Option}, name);
        const Result result = analyze(project, 0, {{Section::Inventory}});
        const QTemporaryDir folder;
        exportDrawing(project, 0, &result, folder.filePath("a.svg"));
        QXmlStreamReader svg(readFile(folder.filePath("a.svg")));
        QStringList texts;
        while (!svg.atEnd())
            if (svg.readNext() == QXmlStreamReader::StartElement && (svg.name() == u"text" || svg.name() == u"title"))
                texts.append(svg.readElementText());
        QVERIFY(!svg.hasError());
        QVERIFY2(texts.join(QString()).count(name) == 2, qPrintable(texts.join('|')));
        QVERIFY(texts.contains("1 of 8 forwarding"));

        exportDrawing(project, 0, nullptr, folder.filePath("a.PNG"));
        QCOMPARE(QImage(folder.filePath("a.PNG")).size(), drawingSize(project, 0).toSize() * 3);
        QVERIFY_THROWS_EXCEPTION(InputError, exportDrawing(project, 0, nullptr, folder.filePath("a.gif")));
        QVERIFY_THROWS_EXCEPTION(InputError, exportDrawing(project, 0, nullptr, folder.filePath("none/a.svg")));
    }
};

FABRICAST_SUITE(DrawingTest)
#include "drawing_test.moc"
