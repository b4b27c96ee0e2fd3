#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/model/editing/describe.h"
#include "core/model/editing/validate.h"
#include "core/present/figures/metric_words.h"
#include "core/present/figures/storm_text.h"
#include "core/present/output.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace fabricast;
using namespace fabricast::test;

namespace {

Mistake boxOffers(const QStringList& modes) {
    return setting(Element::SwitchModel, "box", "balancing", modes);
}

Project soundInfiniBand() {
    Project project = soundDesign();
    optionOf(project).fabric = {.transport = Transport::InfiniBand};
    return project;
}

/// On a copy of a built-in switch as earlier versions stored it, which says nothing of what it offers.
Project onOldCopyOf(const char* name) {
    Project project = soundDesign();
    SwitchModel& copy = project.catalog.switches[ModelId(name)] = builtInCatalog().switches[ModelId(name)];
    copy.balancing.clear();
    copy.reduction.reset();
    copy.latency.reset();
    for (Group& group : optionOf(project).groups)
        group.model = isHost(group.role) ? group.model : ModelId(name);
    optionOf(project).fabric.balancing = Balancing::Ecmp;
    return project;
}

/// An all-to-all over three uplinks for four servers, which no table can share out evenly.
Project crowdedInfiniBand() {
    Project project = clos(4, 4, 3);
    optionOf(project).fabric = {.transport = Transport::InfiniBand};
    jobOf(project) = {.collective = Collective::AllToAll, .bytes = Bytes(1e9)};
    return project;
}

const RuleCases offerCases{
    {Rule::NotOffered, boxOffers({"ecmp", "flowlet"})},
    {Rule::NotOffered, setting(Element::ServerModel, "eight", "out_of_order", false)},
    {Rule::NotOffered, setting(Element::Fabric, "", "congestion_control", QString("slow-start"))},
    {Rule::NotOffered, setting(Element::Job, "train", "algorithm", QString("in-network")),
     [] { return made(soundDesign(), {setting(Element::SwitchModel, "box", "reduction", false)}); }},
    {Rule::NotOffered, setting(Element::Fabric, "", "infiniband.routing", QString("adaptive")),
     [] { return made(soundInfiniBand(), {boxOffers({"ecmp"})}); }},
    {Rule::NotOffered, setting(Element::Bundle, "wan", "overlay", QString("vlan")), soundInfiniBand},
    {Rule::OfferAssumed, boxOffers({})},
    {Rule::OldDefault, setting(Element::Fabric, "", "balancing", QString("adaptive")),
     [] { return onOldCopyOf("nexus-9364d-gx2a"); }},
    {Rule::OldDefault, [](Project& it) { it = onOldCopyOf("arista-7808r3"); }},
    {Rule::Unprotected, setting(Element::Fabric, "", "ecn.enabled", false),
     [] { return made(soundDesign(), {setting(Element::Fabric, "", "pfc.enabled", false)}); }},
    {Rule::Unprotected, setting(Element::Fabric, "", "congestion_control", QString("none")),
     [] { return made(soundDesign(), {setting(Element::Bundle, "wan", "lossless", false)}); }},
    {Rule::LifetimeOff, setting(Element::Override, "leaf-a", "infiniband.head_of_queue_ms", 0.0), soundInfiniBand},
    {Rule::RoutesCollide, setting(Element::Fabric, "", "infiniband.routing", QString("fat-tree")), crowdedInfiniBand},
};

} // namespace

class OffersTest : public QObject {
    Q_OBJECT

private slots:
    void everyBuiltInModelSaysWhatItOffers() {
        for (const SwitchModel& model : builtInCatalog().switches) {
            QVERIFY2(model.balancing.contains(Balancing::Ecmp), qPrintable(model.label));
            QCOMPARE(model.reduction, model.transport == Transport::InfiniBand);
        }
        for (const ServerModel& model : builtInCatalog().servers)
            QVERIFY2(model.outOfOrder.has_value(), qPrintable(model.label));
    }

    void anUnknownWayOfBalancingIsRefused() {
        QVERIFY_THROWS_EXCEPTION(InputError, made(soundDesign(), {boxOffers({"ecmp", "sprey"})}));
    }

    void whatAModelDoesNotStateIsListedAsAssumed() {
        const QList<Assumption> assumed = assumptionsOf(made(soundDesign(), {boxOffers({})}));
        QCOMPARE(assumed.size(), assumptionsOf(soundDesign()).size() + 1);
        QCOMPARE(assumed.last().address.name, "box");
        QCOMPARE(assumed.last().value, "Adaptive");
    }

    void anOldCopyOfABuiltInModelIsHeldToWhatThatOffers() {
        Project project = onOldCopyOf("nexus-9364d-gx2a");
        optionOf(project).fabric.balancing = Balancing::Adaptive;
        const Finding finding = findingOf(project, Rule::NotOffered).value_or(Finding());
        QVERIFY(messageOf(finding).contains("9364D"));
        QVERIFY2(fixOf(finding).contains(labelOf(Balancing::Spray)), qPrintable(fixOf(finding)));
        QCOMPARE(optionOf(project = withChanges(project, 0, finding.changes)).fabric.balancing, Balancing::Spray);
    }

    void aFixAsksNothingThatTheHardwareLacks() {
        Project project = made(soundDesign(), {setting(Element::Bundle, "wan", "loss_share", 1e-4)});
        optionOf(project).fabric = {};
        QVERIFY(!findingOf(project, Rule::GoBackN).value_or(Finding()).changes.isEmpty());
        project.catalog.servers[ModelId("eight")].outOfOrder = false;
        const auto finding = findingOf(project, Rule::GoBackN);
        QVERIFY(finding && finding->changes.isEmpty());
    }

    void aCableIsNoFasterThanItsPorts() {
        const Project project = made(soundDesign(), {setting(Element::Bundle, "wan", "gbps", 800.0)});
        QCOMPARE(timingOf(project).time, timingOf(soundDesign()).time);
        const auto finding = findingOf(project, Rule::RateMismatch);
        QVERIFY(finding && finding->forbidsBuilding());
    }

    void infiniBandKeepsToTablesForNicsThatNeedOrder() {
        Project project = crowdedInfiniBand();
        project.catalog.servers[ModelId("one")].outOfOrder = false;
        QVERIFY(!findingOf(project, Rule::NotOffered));
        QCOMPARE(
            timingOf(project).time,
            timingOf(made(project, {setting(Element::Fabric, "", "infiniband.routing", QString("fat-tree"))})).time);
    }

    void aStormOnInfiniBandEndsWhenTheLaneStalls() {
        const PauseResult storm = answer(soundInfiniBand(), Section::Pause).pause.value_or(PauseResult());
        QNEAR(storm.duration.value_or(Seconds()).value, 7 * 0.268, 1e-9);
        QNEAR(frozenShare(storm), 7.0 / (7 + 8), 1e-9);
        // The job on the stuck server gives up after 30 s, and then nothing feeds the storm.
        QCOMPARE(storm.toll.jobs.value(0).wait, Seconds(30));
    }

    void onInfiniBandOnlyFixedTablesWaitForTheSubnetManager() {
        Project project = crowdedInfiniBand();
        optionOf(project).fabric.detection = Detection::HoldTimer; // left over from Ethernet
        const auto blackHole = [&] {
            return answer(project, Section::Failure, {}, {"spine[0]"}).failure->longestOutage.value;
        };
        QNEAR(blackHole(), 0.1, 1e-9);
        optionOf(project).fabric.routing = InfiniBandRouting::FatTree;
        QNEAR(blackHole(), 10.1, 1e-9);
        optionOf(project).fabric.reroute = Milliseconds(2000);
        QNEAR(blackHole(), 2.1, 1e-9);
    }

    void infiniBandIsNeverToldInEthernetsWords() {
        static const QRegularExpression foreign("PFC|watchdog|VLAN|ECMP|ECN|BGP|BFD|DCQCN|hash",
                                                QRegularExpression::CaseInsensitiveOption);
        for (Project project : {soundInfiniBand(), crowdedInfiniBand()}) {
            for (const bool faulty : {false, true}) {
                Fabric& fabric = optionOf(project).fabric;
                if (faulty) {
                    fabric.routing = InfiniBandRouting::FatTree;
                    fabric.headOfQueue = Milliseconds(0);
                    fabric.detection = Detection::Bfd;
                    fabric.retryTimeout = Seconds(1);
                    fabric.counters = Counters::Discards;
                    optionOf(project).placement = Placement::Scattered;
                }
                const Result result = analyze(checked(project), 0);
                QStringList texts{toTable(project, result)};
                for (const Metric& metric : metricsOf(project.study))
                    texts += explain(metric, result);
                for (const StormHazard& hazard : hazardsOf(result.pause.value_or(PauseResult())))
                    texts += hazard.lines;
                QCOMPARE(texts.join('\n').split('\n').filter(foreign).join('\n'), QString());
            }
        }
    }
};

FABRICAST_SUITE(OffersTest)
#include "offers_test.moc"
