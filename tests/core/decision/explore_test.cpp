#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/inventory/result.h"
#include "core/analysis/jobs/result.h"
#include "core/analysis/review/result.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "core/present/decision/search_output.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

#include <atomic>

using namespace fabricast;
using namespace fabricast::test;

class ExploreTest : public QObject {
    Q_OBJECT

    /// 128 GPUs in two halls, two small switches, and a burst that the drawn circuit cannot carry.
    static Project site() {
        Project project = railHalls(8);
        project.catalog.switches[ModelId("small")] = {.ports = 16, .price = Money(9000)};
        project.catalog.switches[ModelId("large")] = {.ports = 32, .price = Money(25'000)};
        project.study.trials = 4;
        project.study.burst.demand = {Gbps(1), Gbps(3)};
        optionOf(project).circuits[CircuitId("isp")] = {.hall = HallId("a"), .rate = Gbps(1), .monthly = Money(500)};
        project.study.search = {
            .switches = {"small", "large"}, .threeTiers = false, .mostOversubscription = 2, .mostLinksBetween = 2};
        return checked(project);
    }

    static QList<double> figuresOf(const Merits& merits) {
        const auto threeDigits = [](Seconds time) { return QString::number(time.value, 'g', 3).toDouble(); };
        return {std::round(merits.cost.value), threeDigits(merits.step), static_cast<double>(merits.pauseGpus),
                static_cast<double>(merits.strandedGpus), threeDigits(merits.degradedStep)};
    }

    /// Every fabric with every set of circuits, each analysed to the end.
    static QList<Result> everyResultOf(const Project& project) {
        const SearchSpace space = searchSpaceOf(project, 0);
        QList<Result> results;
        for (const Blueprint& fabric : space.fabrics) {
            Result result = analyze(space.projectOf(fabric, space.circuits.first()), 0,
                                    {{Section::Inventory, Section::Jobs, Section::Pause, Section::Failure}});
            result.computed.add(Section::Cost);
            result.computed.add(Section::Burst);
            for (const CircuitSet& set : space.circuits) {
                const Result priced = analyze(space.projectOf(fabric, set), 0, {{Section::Cost, Section::Burst}});
                result.cost = priced.cost;
                result.burst = priced.burst;
                results.append(result);
            }
        }
        return results;
    }

    /// Sets every two designs that qualify against each other.
    static bool isFrontOfBruteForce(const Exploration& found, const QList<Result>& results, const Study& study) {
        QList<Merits> all;
        for (const Result& result : results)
            if (!objectionTo(result, study))
                all.append(meritsOf(result, study.economics));
        const auto isUnbeaten = [&](const Merits& design) {
            return std::ranges::none_of(all, [&](const Merits& other) { return other.dominates(design); });
        };
        const auto likeItOnFront = [&](const Merits& design) {
            return std::ranges::count_if(found.front,
                                         [&](const FoundDesign& it) { return it.merits.tiesWith(design); });
        };
        return std::ranges::all_of(
                   found.front,
                   [&](const FoundDesign& it) { return isUnbeaten(it.merits) && likeItOnFront(it.merits) == 1; }) &&
               std::ranges::all_of(all, [&](const Merits& it) { return !isUnbeaten(it) || likeItOnFront(it) > 0; });
    }

    static Project hashed() {
        Project project = clos(4, 4, 4);
        optionOf(project).fabric.balancing = Balancing::Ecmp;
        optionOf(project).placement = Placement::Scattered;
        project.study.trials = 8;
        return project;
    }

private slots:
    void theFrontIsThatOfBruteForce() {
        Project project = site();
        const Exploration free = explore(project, 0);
        QVERIFY2(free.fabrics >= 32 && free.front.size() > 2 && !free.beaten.isEmpty(),
                 qPrintable(toTable(project, 0, free)));
        const QList<Result> results = everyResultOf(project);
        QVERIFY(isFrontOfBruteForce(free, results, project.study));

        project.study.search.budget = free.front.last().capital - Money(1);
        project.study.questions = {{.title = "?", .must = {{MetricId("pause.worst_case_gpus"), 64}}}};
        const Exploration bound = explore(project, 0);
        QVERIFY2(!bound.front.isEmpty() && !bound.rejections.isEmpty(), qPrintable(toTable(project, 0, bound)));
        QVERIFY(isFrontOfBruteForce(bound, results, project.study));
    }

    void aDesignDominatesOnlyIfNoMeritIsWorseBeyondTheNoise() {
        const Merits plain{Money(100), Seconds(1), 64, 8, Seconds(2), 0.005};
        const auto changed = [&](double cost, double step, int stranded) {
            return Merits{Money(cost), Seconds(step), 64, stranded, Seconds(2), 0.005};
        };
        QVERIFY(plain.tiesWith(changed(100, 0.99, 8)) && !plain.dominates(changed(100, 1.01, 8)));
        QVERIFY(plain.dominates(changed(101, 0.99, 8)) && !plain.dominates(changed(101, 0.98, 8))); // 2 × √2 × 0.5%
        QVERIFY(plain.dominates(changed(100, 1, 9)) && !plain.dominates(changed(101, 1, 7)));
    }

    void aDesignOpensWithTheFiguresItWasFoundWith() {
        const Project project = site();
        const Exploration found = explore(project, 0);
        for (const FoundDesign& design : {found.front.first(), found.front.last(), found.beaten.last()}) {
            const Project opened = withFoundDesign(project, design);
            const Result result = analyze(opened, 1);
            const QList<double> now = figuresOf(meritsOf(result, opened.study.economics));
            const double slack = design.option == found.beaten.last().option ? 0.05 : 0; // it had only a few draws
            for (qsizetype at = 0; at < now.size(); ++at)
                QNEAR(now[at], figuresOf(design.merits)[at], slack);
            QCOMPARE(result.inventory->gpus, 128);
            QCOMPARE(countStanding(result.checks, Severity::Error), 0);
            QVERIFY(result.burst && result.burst->verdict != Verdict::DoesNotFit);
        }
    }

    void aStudyWithStorageIsRefused() {
        Project project = site();
        jobOf(project).storageRead = Gbps(100);
        VERIFY_REFUSED(explore(project, 0), "uses storage");
    }

    void theDesignsKeepTheSendersTuning() {
        Project project = site();
        optionOf(project).fabric.ncclBuffer = Megabytes(128);
        optionOf(project).fabric.queuePairs = 16;
        for (const Blueprint& design : searchSpaceOf(project, 0).fabrics) {
            QCOMPARE(design.sized.option.fabric.ncclBuffer, Megabytes(128));
            QCOMPARE(design.sized.option.fabric.queuePairs, 16);
        }
    }

    void aJobThatFillsTheFabricGrowsWithTheSearch() {
        Project project = site();
        jobOf(project).gpus = 128;
        project.study.search = {
            .gpus = 256, .switches = {"large"}, .threeTiers = false, .mostOversubscription = 1, .mostLinksBetween = 1};
        const Project opened = withFoundDesign(project, explore(project, 0).front.first());
        QCOMPARE(analyze(opened, 0, {{Section::Jobs}}).jobs->jobs.first().gpus, 128);
        QCOMPARE(analyze(opened, 1, {{Section::Jobs}}).jobs->jobs.first().gpus, 256);
        jobOf(project).gpus = 64;
        QCOMPARE(jobsToSearch(project).first().gpus, 64);
    }

    void aRequirementOnSlowReceiversIsHeld() {
        Project project = site();
        project.study.search = {
            .switches = {"large"}, .threeTiers = false, .mostOversubscription = 1, .mostLinksBetween = 1};
        project.study.questions = {{.title = "?", .must = {{MetricId("pause.slow_receiver_slowdown"), 1.01}}}};
        const Exploration found = explore(project, 0);
        QVERIFY(!found.rejections.isEmpty());
        QVERIFY(isFrontOfBruteForce(found, everyResultOf(project), project.study));
    }

    void everySettingChangesTheSpaceOrTheResult() {
        Project project = site();
        project.study.search = {.mostOversubscription = 1, .mostLinksBetween = 1};
        const auto designsOf = [](const Project& it) {
            QList<Option> options;
            for (const Blueprint& fabric : searchSpaceOf(it, 0).fabrics)
                options.append(fabric.sized.option);
            return options;
        };
        const QMap<QString, Value> ofSpace{{"gpus", 256.0},
                                           {"halls", 1.0},
                                           {"distance_m", 50.0},
                                           {"server", QString("dgx-a100")},
                                           {"switches", QStringList{"small"}},
                                           {"infiniband", false},
                                           {"three_tiers", false},
                                           {"most_oversubscription", 2.0},
                                           {"most_links_between", 2.0},
                                           {"flowlet", true},
                                           {"spray", true},
                                           {"adaptive", false}};
        const QList<Option> before = designsOf(project);
        for (const auto& [key, value] : ofSpace.asKeyValueRange())
            QVERIFY2(designsOf(withChanges(project, 0, {{{Element::Search}, key, value}})) != before, qPrintable(key));

        project.study.search = {.meetsQuestions = false,
                                .switches = {"large"},
                                .threeTiers = false,
                                .mostOversubscription = 1,
                                .mostLinksBetween = 1};
        project.study.questions = {{.title = "?", .must = {{MetricId("inventory.gpus"), 1}}}};
        const QMap<QString, Value> ofResult{
            {"budget.capital", 1.0}, {"budget.monthly", 1.0}, {"meets_questions", true}};
        QVERIFY(!explore(project, 0).front.isEmpty());
        for (const auto& [key, value] : ofResult.asKeyValueRange()) {
            const Exploration found = explore(withChanges(project, 0, {{{Element::Search}, key, value}}), 0);
            QVERIFY2(found.front.isEmpty() && found.rejections.value(0).designs == found.fabrics, qPrintable(key));
        }
        QCOMPARE(static_cast<std::size_t>(ofSpace.size() + ofResult.size()), properties<Search>().size());
    }

    void lossyCablesLoseWhatTheStudyExpects() {
        Project project = site();
        bundleOf(project, "wan").lossless = false;
        bundleOf(project, "wan").loss = 1e-4;
        const SearchSpace space = searchSpaceOf(project, 0);
        QVERIFY(!space.fabrics[1].losslessBetween);
        for (const Blueprint& fabric : space.fabrics)
            for (const Bundle& bundle : fabric.sized.option.bundles)
                QCOMPARE(bundle.loss, bundle.lossless ? 0 : 1e-4);
    }

    void circuitsAreBoughtOnlyForABurstAndAtTheQuotedFee() {
        Project project = site();
        Circuit quoted{.kind = CircuitKind::DirectHosted, .hall = HallId("a"), .rate = Gbps(1)};
        quoted.monthly = portPriceOf(quoted) + Money(700);
        optionOf(project).circuits[CircuitId("dx")] = quoted;
        const Circuit bought = searchSpaceOf(project, 0).circuits.last().first();
        QNEAR(bought.monthly.value_or(Money(0)).value, portPriceOf(bought).value + 700, 1e-9);
        project.study.burst.demand.clear();
        QCOMPARE(searchSpaceOf(project, 0).circuits.size(), 1);
    }

    void itReportsProgressAndStops() {
        std::stop_source stop;
        std::atomic<double> furthest = 0;
        const Work work{stop.get_token(), [&](double share) {
                            furthest = share;
                            stop.request_stop();
                        }};
        QVERIFY_THROWS_EXCEPTION(Cancelled, explore(site(), 0, work));
        QVERIFY(furthest > 0 && furthest < 1);
    }

    void aSearchThatCannotStartSaysWhy() {
        VERIFY_REFUSED(explore(blankProject(), 0), "study.search.gpus: is needed");
        Project project = site();
        project.study.search.switches = {"smal"};
        VERIFY_REFUSED(explore(project, 0),
                       "study.search.switches: no switch is called \"smal\". Did you mean \"small\"?");
    }

    void aFixGainsWhatItsOptionSaves() {
        Project project = hashed();
        jobOf(project).compute = Seconds(1);
        const Suggestions found = suggestFixes(project, 0);
        QVERIFY(found.fixes.size() > 1);
        const TotalResult before = analyze(project, 0).total;
        for (const SuggestedFix& fix : found.fixes) {
            const TotalResult after = analyze(withChanges(project, 0, fix.changes), 0).total;
            QVERIFY2(fix.gain.value > 0, qPrintable(titleOf(fix)));
            QNEAR((before.total().value_or(Money(0)) - after.total().value_or(Money(0))).value,
                  (fix.gain - fix.cost).value, 1e-6);
        }
        // What is free comes first by its gain, and the rest by gain for their cost.
        QVERIFY(std::ranges::is_sorted(found.fixes, [](const SuggestedFix& a, const SuggestedFix& b) {
            if (a.cost.value > 0 && b.cost.value > 0)
                return a.gain / a.cost > b.gain / b.cost;
            return a.cost.value <= 0 && (b.cost.value > 0 || a.gain > b.gain);
        }));
        const auto spreads = [](const SuggestedFix& it) { return it.changes.first().key == "balancing"; };
        QVERIFY2(std::ranges::any_of(found.fixes, spreads), qPrintable(toTable(project, 0, found)));
    }

    void aBenchmarksFreeFixesRankByItsTime() {
        Project project = hashed();
        jobOf(project).compute = Seconds(0);
        QList<SuggestedFix> fixes = suggestFixes(project, 0).fixes;
        const Grade best = fixes.first().grade;
        fixes.removeIf([&](const SuggestedFix& it) { return it.cost.value > 0 || it.grade != best; });
        QVERIFY(fixes.size() > 1 && fixes.first().step < fixes.last().step);
        QVERIFY(std::ranges::is_sorted(fixes, {}, &SuggestedFix::step));
    }

    void aSlowBundleIsOfferedItsPortsRate() {
        Project project = railHalls();
        jobOf(project).compute = Seconds(1);
        bundleOf(project, "wan").rate = Gbps(100);
        const Suggestions found = suggestFixes(project, 0);
        QVERIFY(std::ranges::any_of(found.fixes, [&](const SuggestedFix& it) {
            return withChanges(project, 0, it.changes).options.first().bundles[BundleId("wan")].rate == Gbps(400);
        }));
    }

    void aJobThatWaitsForStorageIsOfferedMore() {
        Project project = clos(1, 4, 0);
        optionOf(project).groups[GroupId("disks")] = optionOf(project).groups.value(GroupId("gpu"));
        optionOf(project).groups[GroupId("disks")].role = Role::Storage;
        optionOf(project).groups[GroupId("disks")].count = 1;
        bundleOf(project, "disks") = optionOf(project).bundles.value(BundleId("access"));
        bundleOf(project, "disks").from = GroupId("disks");
        jobOf(project).compute = Seconds(1);
        jobOf(project).storageRead = Gbps(150); // from one NIC of 100G
        const Suggestions found = suggestFixes(checked(project), 0);
        QVERIFY2(
            std::ranges::any_of(found.fixes, [](const SuggestedFix& it) { return it.changes.first().key == "count"; }),
            qPrintable(toTable(project, 0, found)));
    }

    void noFixTakesCongestionControlAway() {
        Project project = railHalls();
        bundleOf(project, "wan").overlay = Overlay::Otv; // one cable forwards, and DCQCN costs a little of it
        const Suggestions found = suggestFixes(project, 0);
        QVERIFY(!found.fixes.isEmpty());
        for (const SuggestedFix& fix : found.fixes) {
            const Fabric after = withChanges(project, 0, fix.changes).options.first().fabric;
            QVERIFY2(after.ecnEnabled && after.congestionControl == CongestionControl::Dcqcn, qPrintable(titleOf(fix)));
        }
    }

    void aJobThatAnMtuStopsIsOfferedTheCure() {
        Project project = clos(2, 4, 2);
        for (const char* spine : {"spine[0]", "spine[1]"})
            project = withChanges(project, 0, {{{Element::Override, spine}, "mtu_bytes", 1500.0}});
        const Suggestions found = suggestFixes(project, 0);
        QVERIFY(!found.valued && found.stuck && !found.fixes.isEmpty());
        for (const SuggestedFix& fix : found.fixes)
            QVERIFY(answer(withChanges(project, 0, fix.changes), Section::Jobs).jobs->jobs.first().timing);
    }

    void aJobThatCannotRunHasNoFixToValue() {
        const Suggestions found = suggestFixes(without(hashed(), 0, {{Element::Bundle, "up"}}), 0);
        QVERIFY(found.fixes.isEmpty() && !found.valued);
    }
};

FABRICAST_SUITE(ExploreTest)
#include "explore_test.moc"
