#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/goodput/result.h"
#include "core/analysis/pause/result.h"
#include "core/present/output.h"
#include "tests/core/designs/money_designs.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class AnalysisMemoTest : public QObject {
    Q_OBJECT

    /// The sections that are computed again after a change.
    static QString recomputedAfter(const Change& change) {
        const Project project = siteWithStandby(StandbyKind::Cloud);
        const InputSet changes = Inputs(withChanges(project, 0, {change}), 0).changesFrom(Inputs(project, 0));
        QStringList keys;
        for (const Section section : allSections)
            if (dependsOn(section, changes))
                keys.append(sectionKey(section));
        return keys.join(' ');
    }

private slots:
    void aNewPriceRecomputesOnlyMoney() {
        QCOMPARE(recomputedAfter({{Element::SwitchModel, "box"}, "price", 7.0}), "cost checks disaster total");
        QCOMPARE(recomputedAfter({{Element::ServerModel, "one"}, "price", 7.0}),
                 "cost checks goodput disaster inference total");
        QCOMPARE(recomputedAfter({{Element::Circuit, "dx"}, "monthly", 7.0}), "cost burst checks disaster total");
    }

    void aNewTitleRecomputesNothing() { QCOMPARE(recomputedAfter({{Element::Project}, "name", QString("New")}), ""); }

    void whatIsNotRecomputedIsTheSameObject() {
        const Work work;
        const Project project = pricedSite();
        const Project dearer = withChanges(project, 0, {{{Element::SwitchModel, "box"}, "price", 7.0}});
        const Result before = analyze(project, 0, {}, work);
        const Result after = analyze(dearer, 0, {}, work);
        QVERIFY(after.jobs->jobs.isSharedWith(before.jobs->jobs));
        QVERIFY(after.pause->spread.isSharedWith(before.pause->spread));
        QVERIFY(after.failure->cases.isSharedWith(before.failure->cases));
        QVERIFY(after.goodput->byInterval.isSharedWith(before.goodput->byInterval));
        QVERIFY(after.cost->network != before.cost->network);
        QCOMPARE(toJson(after), toJson(analyze(dearer, 0)));
    }

    void oneRequestIsNeverAnsweredWithAnother() {
        const Work work;
        const Project project = pricedSite();
        const QList<Part> leaf{DeviceRef::parse("leaf[0]")};
        for (const Request& request :
             {Request{.curves = false, .slowReceiver = false, .allDraws = false},
              Request{.curves = false, .slowReceiver = false}, Request{.pauseAt = DeviceRef::parse("gpu[7]")},
              Request{.fail = leaf}, Request{.drain = leaf}, Request{.pairs = true}, Request()})
            QCOMPARE(toJson(analyze(project, 0, request, work)), toJson(analyze(project, 0, request)));
    }

    void itStopsAtTheSectionThatIsEnough() {
        const Result result =
            Analysis(pricedSite(), 0, {}, {}).until([](const Result& it) { return it.computed.has(Section::Cost); });
        QVERIFY(result.computed == Sections({Section::Inventory, Section::Cost}));
    }
};

FABRICAST_SUITE(AnalysisMemoTest)
#include "memo_test.moc"
