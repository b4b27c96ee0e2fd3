#include "core/analysis/failure/result.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/present/output.h"
#include "tests/support/suite.h"
#include "ui/document/live_results.h"

using namespace fabricast;

class LiveResultsTest : public QObject {
    Q_OBJECT

    static Change lengthBetweenHalls(double metres) { return {{Element::Bundle, "between"}, "length_m", metres}; }

private slots:
    void onlyTheLastOfManyEditsIsAnswered() {
        Document document(loadProject(":/projects/two-halls.json"));
        LiveResults results(document);
        for (int edit = 1; edit <= 50; ++edit) {
            QVERIFY(!document.apply("Length", {lengthBetweenHalls(100.0 * edit)}, "length"));
            QCoreApplication::processEvents();
        }
        QTRY_VERIFY_WITH_TIMEOUT(!results.isBusy(), 60'000);
        QCOMPARE(toJson(document.project(), results.comparison().value_or(Comparison())),
                 toJson(document.project(), compare(document.project())));
        QCOMPARE(document.undoStack().count(), 1);
    }

    void anEditMakesOnlyWhatItTouchesStale() {
        Document document(loadProject(":/projects/two-halls.json"));
        LiveResults results(document);
        QTRY_VERIFY_WITH_TIMEOUT(!results.isBusy(), 60'000);
        document.apply("Move", {{{Element::Group, "gpu-a"}, "x", 40.0}});
        document.edit("Rename", [](const Project& project) { return renamed(project, 0, {Element::Option}, "Now"); });
        QVERIFY(!results.isBusy());
        QCOMPARE(results.current().option.text, "Now");

        document.setOptionIndex(4);
        document.apply("Length", {lengthBetweenHalls(5)});
        QVERIFY(results.isFresh(3, Section::Jobs));
        QVERIFY(!results.isFresh(4, Section::Jobs) && !results.isFresh(6, Section::Jobs)); // 6 is based on 4
        QVERIFY(results.current().computed.has(Section::Jobs)); // the old figures stay, to be dimmed
        QVERIFY(!results.comparison());
    }

    void aNewPriceLeavesThePhysicsFresh() {
        Document document(loadProject(":/projects/two-halls.json"));
        LiveResults results(document);
        QTRY_VERIFY_WITH_TIMEOUT(!results.isBusy(), 60'000);
        QVERIFY(!document.apply("Price", {{{Element::Bundle, "between"}, "cable_price", 1234.0}}));
        QVERIFY(!results.isFresh(0, Section::Cost) && !results.isFresh(0, Section::Total));
        QVERIFY(results.isFresh(0, Section::Jobs) && results.isFresh(0, Section::Failure));
        QTRY_VERIFY_WITH_TIMEOUT(!results.isBusy(), 60'000);
        QCOMPARE(toJson(document.project(), results.comparison().value_or(Comparison())),
                 toJson(document.project(), compare(document.project())));
    }

    void aChosenFailureGoesWithItsPart() {
        Document document(loadProject(":/projects/two-halls.json"));
        LiveResults results(document);
        document.setFailedParts({DeviceRef::parse("leaf-a[7]")});
        QTRY_VERIFY_WITH_TIMEOUT(results.chosenFailure() != nullptr, 60'000);
        QCOMPARE(results.chosenFailure()->strandedGpus, 16);
        document.apply("Count", {{{Element::Group, "leaf-a"}, "count", 4.0}});
        QVERIFY(document.failedParts().isEmpty() && results.chosenFailure() == nullptr);
    }

    void aRefusedEditChangesNothing() {
        Document document(loadProject(":/projects/two-halls.json"));
        const Project before = document.project();
        QVERIFY(document.apply("Length", {lengthBetweenHalls(10), lengthBetweenHalls(-1)}));
        QVERIFY(document.project() == before && !document.isModified());
    }
};

FABRICAST_SUITE(LiveResultsTest)
#include "live_results_test.moc"
