#include "core/decision/uncertainty/what_if.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/answer_words.h"
#include "tests/core/designs/fabrics.h"
#include "tests/core/refusal.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

class UncertaintyTest : public QObject {
    Q_OBJECT

    /// The first option's circuit costs $1,000 a month, or anything from $500 to $2,000. The other's costs $1,500.
    static Project quotes() {
        Project project = clos(1, 2, 0);
        optionOf(project).circuits[CircuitId("isp")] = {.monthly = Money(1000)};
        project = withDerivedOption(project, 0, "other");
        project.options[1].circuits[CircuitId("isp")].monthly = Money(1500);
        project.study.questions = {{.title = "?", .prefer = MetricId("cost.monthly")}};
        project.study.ranges = {{SettingId("circuits.isp.monthly"), {}, 500, 2000},
                                {SettingId("study.jobs.train.bytes"), {}, 1e8, 1e10}};
        return project;
    }

private slots:
    void everySettingIsFoundByItsPath() {
        Project project = renamed(loadProject(":/projects/two-halls.json"), 0, {Element::Group, "leaf-a"}, "leaf.a");
        setOverride(project, "leaf.a[2]", "pfc.xoff_kb", 300.0);
        QVERIFY(settingsOf(project, 0).size() > 100);
        for (const Setting& setting : settingsOf(project, 0)) {
            const auto found = findSetting(project, setting.id());
            QVERIFY2(found && found->address == setting.address && found->row == setting.row,
                     qPrintable(setting.id().text));
            QVERIFY(!howToMeasure(setting).isEmpty());
        }
    }

    void aValueVariesWhereItIsSharedAndNowhereElse() {
        Project project = withDerivedOption(quotes(), 0, "third");
        const Setting price = settingNamed(project, SettingId("circuits.isp.monthly"), {}, {});
        project = withSettings(project, {{price, 700.0}});
        for (const auto& [option, monthly] : {std::pair(0, 700), {1, 1500}, {2, 700}})
            QCOMPARE(project.options[option].circuits[CircuitId("isp")].monthly, Money(monthly));
    }

    void aSeriesIsScaledToItsPeak() {
        Project project = quotes();
        project.study.burst.demand = {Gbps(1), Gbps(4)};
        const Setting demand = settingNamed(project, SettingId("study.burst.demand_gbps"), {}, {});
        QCOMPARE(demand.numberIn(project), 4.0);
        QVERIFY(demand.valueFor(project, 10) == Value(QList<double>{2.5, 10}));
    }

    void theFlipIsWhereTheQuotesCross() {
        const Project project = quotes();
        const Uncertainty found = uncertaintyOf(project, 10);
        const Firmness& firmness = found.questions.first();
        QCOMPARE(firmness.swings.size(), 1); // the message size moves no cost
        const Swing& swing = firmness.swings.first();
        QVERIFY(swing.atLow.first() == 500.0 && swing.atHigh.first() == 2000.0 && !swing.below);
        QNEAR(swing.above.value_or(Flip()).at, 1500.0, 1e-3);
        QCOMPARE(swing.above.value_or(Flip()).to, 1);

        const QList<Measurement> ranked = measurementsToMake(found);
        QCOMPARE(ranked.size(), 1);
        const MeasurementWords words = wordsOf(project, found, ranked.first());
        QVERIFY(ranked.first().isDecisive() && words.how == "Get a written quote.");
        QVERIFY2(words.expect.startsWith("Expect $1,000, within $500 to $2,000. The answers hold below $1,50"),
                 qPrintable(words.expect));
    }

    void samplesFollowTheTriangle() {
        // Above 1,500 lies 500² ÷ (1,500 × 1,000) = 1/6 of a triangle from 500 to 2,000 that peaks at 1,000.
        const Firmness firmness = uncertaintyOf(quotes(), 120).questions.first();
        QCOMPARE(firmness.wins, QList<int>({100, 20}));
        QCOMPARE(firmness.holds, 100);
    }

    void aWideRangeIsTakenByItsLogarithm() {
        const Uncertain size = rangesOf(quotes()).inUse.last();
        QNEAR(size.at(0.5), 1e9, 1e-12);
        QNEAR(size.quantile(0.125), 1e8 * std::pow(100, 0.25), 1e-12); // half way to the peak
    }

    void theSeedChoosesTheSamples() {
        Project project = quotes();
        project.study.ranges.last() = {SettingId("circuits.isp.monthly"), OptionId("other"), 600, 1600};
        const auto winsWith = [&](int seed) {
            project.study.seed = seed;
            return uncertaintyOf(project, 60).questions.first().wins;
        };
        QCOMPARE(winsWith(1), winsWith(1));
        QVERIFY(winsWith(1) != winsWith(2) || winsWith(1) != winsWith(3));
    }

    void sharingSolvedFabricsChangesNoFigure() {
        const Project project = loadProject(":/projects/two-halls.json");
        const WhatIf whatIf(project, {});
        for (const auto& [path, value] : {std::pair("study.burst.demand_gbps", 2.0), {"study.jobs.train.bytes", 1e9}}) {
            const Setting setting = settingNamed(project, SettingId(path), {}, {});
            const Project variant = withSettings(project, {{setting, setting.valueFor(project, value)}});
            const Comparison quick = whatIf.of(variant, {});
            const Comparison whole = compare(variant);
            const QList<std::optional<int>> winners = whatIf.winnersOf(variant, {});
            for (qsizetype question = 0; question < whole.answers.size(); ++question) {
                QCOMPARE(reasonsOf(quick.answers[question]), reasonsOf(whole.answers[question]));
                QCOMPARE(winners[question], whole.answers[question].recommended);
            }
            for (qsizetype option = 0; option < whole.results.size(); ++option)
                for (const Metric& metric : metricsOf(project.study))
                    if (quick.results[option].computed.has(metric.info->section))
                        QCOMPARE(metric.valueIn(quick.results[option]), metric.valueIn(whole.results[option]));
        }
    }

    void aBadRangeIsRefusedWithItsCause() {
        const auto with = [](const char* path, double low, double high) {
            Project project = quotes();
            project.study.ranges.append({SettingId(path), {}, low, high});
            return rangesOf(project).inUse;
        };
        VERIFY_REFUSED(with("study.jobs.train.compute", 0, 1),
                       "study.ranges[2].setting: there is no setting \"study.jobs.train.compute\". Did you mean "
                       "\"study.jobs.train.compute_s\"?");
        VERIFY_REFUSED(with("fabric.balancing", 0, 1), "study.ranges[2].setting: \"fabric.balancing\" holds no number");
        VERIFY_REFUSED(with("bundles.access.length_m", 30, 10), "study.ranges[2].high: must be above");
        VERIFY_REFUSED(with("bundles.access.length_m", -1, 30), "study.ranges[2].low: must be from");
        VERIFY_REFUSED(with("study.jobs.train.bytes", 1e9, 2e9),
                       "study.ranges[2].setting: \"study.jobs.train.bytes\" has a range already");
    }

    void aRangeStretchesToItsAssumedValue() {
        Project project = quotes();
        project.study.ranges = {{SettingId("study.burst.demand_gbps"), {}, 1, 2}, // there is no burst
                                {SettingId("bundles.access.length_m"), {}, 30, 40}};
        const QList<Uncertain> ranges = rangesOf(project).inUse;
        QCOMPARE(ranges.size(), 1);
        QVERIFY(ranges.first().low == 20 && ranges.first().high == 40);
    }

    void aRangeOnASettingNotInUseIsNamedAndNotVaried() {
        Project project = quotes();
        project.study.burst.demand = {Gbps(4)};
        project.study.ranges.append({SettingId("study.burst.demand_gbps"), {}, 1, 12});
        QVERIFY(rangesOf(project).inUse.size() == 3 && rangesOf(project).unused.isEmpty());
        project.study.burst.source = DemandSource::Requests;
        project.study.burst.requests = {100};
        const Uncertainty found = uncertaintyOf(project, 10);
        QCOMPARE(found.ranges.size(), 2);
        QVERIFY(firmnessText(project, found, 0).contains("Not varied"));
    }

    void aRangeFollowsWhatItNames() {
        Project project =
            renamed(renamed(quotes(), 0, {Element::Circuit, "isp"}, "a.b"), 0, {Element::Job, "train"}, "work");
        QCOMPARE(project.study.ranges[0].setting.text, "circuits.a.b.monthly");
        QCOMPARE(project.study.ranges[1].setting.text, "study.jobs.work.bytes");
        QCOMPARE(without(project, 0, {{Element::Job, "work"}}).study.ranges.size(), 1);
    }
};

FABRICAST_SUITE(UncertaintyTest)
#include "uncertainty_test.moc"
