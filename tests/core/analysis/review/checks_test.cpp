#include "core/analysis/review/evidence.h"
#include "core/analysis/review/result.h"
#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QRandomGenerator>

using namespace fabricast;
using namespace fabricast::test;

namespace {

void addDisks(Project& project) {
    optionOf(project).groups[GroupId("disks")] = {Role::Storage, ModelId("one"), 2, HallId("a")};
    bundleOf(project, "disks") = {GroupId("disks"), GroupId("spine-a"), Pattern::Tor};
}

void addCircuit(Project& project) {
    optionOf(project).circuits[CircuitId("isp")] = {};
}

const RuleCases wiringCases{
    {Rule::PortsExceeded, setting(Element::Bundle, "up-a", "links", 8.0)},
    {Rule::Unreachable,
     [](Project& it) {
         it = without(it, 0, {{Element::Bundle, "wan"}});
     }},
    {Rule::SinglePointOfFailure, setting(Element::Group, "spine-a", "count", 1.0)},
    {Rule::Oversubscribed, setting(Element::Bundle, "up-a", "gbps", 200.0)},
    {Rule::Layer2Stretch, setting(Element::Bundle, "wan", "overlay", QString("vlan"))},
    {Rule::Unwired, setting(Element::Group, "leaf-a", "count", 9.0)},
    {Rule::NicUnused,
     [](Project& it) {
         bundleOf(it, "access-a").faulty = {{0, 0}};
         bundleOf(it, "access-a").faultySpeed = 0.25;
     }},
    {Rule::RateMismatch, setting(Element::Bundle, "wan", "gbps", 800.0)},
    {Rule::OpticsUnfit, setting(Element::Bundle, "up-a", "optics", QString("nvidia-200g-sr4"))},
};

const RuleCases losslessCases{
    {Rule::MtuMismatch, setting(Element::Override, "spine-a[1]", "mtu_bytes", 1500.0)},
    {Rule::PfcPriorityMismatch, setting(Element::Override, "gpu-b", "pfc.priority", 5.0)},
    {Rule::EcnAbovePfc, setting(Element::Fabric, "", "pfc.xoff_kb", 90.0)},
    {Rule::EcnIgnored, setting(Element::Override, "gpu-a[0]", "congestion_control", QString("static"))},
    {Rule::HeadroomShort, setting(Element::Fabric, "", "pfc.headroom_kb", 500.0)}, // 1 km needs 490 + 18 kB
    {Rule::WatchdogOff, setting(Element::Override, "leaf-a", "pfc.watchdog_ms", 0.0)},
    {Rule::StorageInLosslessClass, setting(Element::Fabric, "", "qos.storage_priority", 3.0),
     [] { return made(soundDesign(), {addDisks}); }},
    {Rule::QosUntrusted, setting(Element::Override, "spine-b", "qos.trust", QString("cos"))},
    {Rule::QosUntrusted, setting(Element::Override, "leaf-b[1]", "qos.trust", QString("none"))},
    {Rule::WeakHash, [](Project& it) { optionOf(it).fabric = {.hash = Hash::L3}; }},
    {Rule::SlowDetection, setting(Element::Fabric, "", "detection", QString("hold-timer"))},
    {Rule::TransportMismatch, setting(Element::Override, "spine-b", "transport", QString("infiniband"))},
    {Rule::BufferShort, setting(Element::SwitchModel, "box", "buffer_mb", 4.0)},
    {Rule::EcnWeak, setting(Element::Fabric, "", "ecn.enabled", false)},
    {Rule::Deadlock, [](Project& it) { it = switchLoop(5); }},
};

const RuleCases studyCases{
    {Rule::SingleCircuit, [](Project& it) { it.study.burst.demand = {Gbps(1)}; },
     [] { return made(soundDesign(), {addCircuit}); }},
    {Rule::MacsecUnavailable, setting(Element::Circuit, "isp", "encryption", QString("macsec")),
     [] { return made(soundDesign(), {addCircuit}); }},
    {Rule::JobDoesNotFit, setting(Element::Job, "train", "gpus", 65.0)},
    {Rule::LossyLink, setting(Element::Bundle, "wan", "lossless", false)},
    {Rule::LongLink, setting(Element::Bundle, "wan", "length_m", 1e4)},
    {Rule::AlgorithmUnavailable, setting(Element::Job, "train", "collective", QString("all-to-all"))},
    {Rule::Unpriced, setting(Element::SwitchModel, "box", "price", 0.0)},
};

Mistake inRates(const char* key, double value) {
    return setting(Element::Reliability, "", key, value);
}

/// Eight servers that stop their job every 50 hours.
std::function<Project()> frail(const Mistake& harmless) {
    return [=] { return made(soundDesign(), {inRates("server_mtbf_h", 400), harmless}); };
}

const RuleCases recoveryCases{
    {Rule::GoBackN, setting(Element::Fabric, "", "recovery", QString("go-back-n")),
     [] { return made(soundDesign(), {setting(Element::Bundle, "wan", "loss_share", 1e-4)}); }},
    // The best interval is √(2 × 60 s × 50 h), or 4,600 s.
    {Rule::CheckpointInterval, inRates("interval_s", 86'400), frail(inRates("interval_s", 3600))},
    {Rule::CheckpointInterval, inRates("interval_s", 300), frail(inRates("interval_s", 7200))},
    {Rule::NoBurnIn, inRates("early.failure_ratio", 50), frail(inRates("early.failure_ratio", 2))},
    {Rule::OpticsWorn, inRates("age_h", 40'000),
     [] {
         return made(soundDesign(), {inRates("wear.life_h", 30'000), inRates("repair.cable_h", 24)});
     }},
    {Rule::CorruptionFoundLate, inRates("corruption.found_after_h", 168), frail(inRates("corruption.mtbf_h", 40'000))},
};

} // namespace

class ChecksTest : public QObject {
    Q_OBJECT

private slots:
    void aSoundDesignHasNoFindings() {
        for (const Finding& finding : answer(soundDesign(), Section::Checks).checks)
            QFAIL(qPrintable(messageOf(finding)));
    }

    void everyRuleHasACaseAndARowInTheManual() {
        QFile manual(FABRICAST_SOURCE_DIR "/docs/reference/fields.md");
        QVERIFY(manual.open(QIODevice::ReadOnly));
        const QString text = manual.readAll();
        for (const Rule rule : allRules()) {
            QVERIFY2(std::ranges::count(RuleCases::all(), rule, &RuleCase::rule) > 0, qPrintable(ruleKey(rule)));
            QVERIFY2(text.contains("| `" + ruleKey(rule) + "` |"), qPrintable(ruleKey(rule)));
        }
    }

    void eachMistakeIsFoundAndItsFixMendsIt_data() {
        QTest::addColumn<int>("number");
        QMap<Rule, int> seen;
        for (int number = 0; number < RuleCases::all().size(); ++number) {
            const Rule rule = RuleCases::all()[number].rule;
            QTest::addRow("%s %d", qPrintable(ruleKey(rule)), ++seen[rule]) << number;
        }
    }

    void eachMistakeIsFoundAndItsFixMendsIt() {
        QFETCH(int, number);
        const auto& [rule, mistake, design] = RuleCases::all().at(number);
        QCOMPARE(messageOf(findingOf(design(), rule).value_or(Finding())), QString());
        const Project project = made(design(), {mistake});
        const Finding finding = findingOf(project, rule).value_or(Finding());
        QVERIFY(!messageOf(finding).isEmpty() && !fixOf(finding).isEmpty() && !finding.where.isEmpty());
        // These are about what the model cannot know.
        if (!QList{Rule::Unpriced, Rule::NoExchangeRate, Rule::AlgorithmUnavailable}.contains(rule))
            QVERIFY2(!consequenceOf(finding).isEmpty(), qPrintable(messageOf(finding)));

        for (const Address& address : finding.where)
            QVERIFY(exists(project, 0, address));
        if (!finding.changes.isEmpty())
            QCOMPARE(messageOf(findingOf(withChanges(project, 0, finding.changes), rule).value_or(Finding())),
                     QString());
    }

    void everyFixMendsItsFindingAmongOtherMistakes() {
        QRandomGenerator dice(5);
        const auto& cases = RuleCases::all();
        const auto anyCase = [&] { return cases[dice.bounded(static_cast<int>(cases.size()))]; };
        int fixes = 0;
        for (int walk = 0; walk < 150; ++walk) {
            const RuleCase first = anyCase();
            Project project = made(first.design(), {first.mistake});
            for (int more = 0; more < 4; ++more) {
                try {
                    project = checked(made(project, {anyCase().mistake}));
                } catch (const InputError&) {
                    continue; // that mistake belongs to another design
                }
            }
            for (const Finding& finding : answer(project, Section::Checks).checks) {
                if (finding.changes.isEmpty())
                    continue;
                ++fixes;
                for (const Finding& left : answer(withChanges(project, 0, finding.changes), Section::Checks).checks)
                    QVERIFY2(left.rule != finding.rule || left.where != finding.where ||
                                 left.changes != finding.changes,
                             qPrintable(messageOf(finding)));
            }
        }
        QVERIFY(fixes > 150);
    }

    void devicesWhoseFiguresDifferGetAFindingEach() {
        const auto told = [](const QList<Mistake>& mistakes, Rule rule) {
            QStringList texts;
            for (const Finding& finding : answer(made(soundDesign(), mistakes), Section::Checks).checks)
                if (finding.rule == rule)
                    texts.append(messageOf(finding) + ' ' + consequenceOf(finding));
            return texts;
        };
        const auto on = [](const char* device, const char* key, const Value& value) {
            return setting(Element::Override, device, key, value);
        };
        const auto saysOf = [](const QStringList& texts, const char* device, const char* figure) {
            return texts.filter(device).size() == 1 && texts.filter(device).first().contains(figure);
        };
        const QStringList slow =
            told({on("gpu-a[0]", "server.gpu_speed_share", 0.8), on("gpu-b[1]", "server.gpu_speed_share", 0.5)},
                 Rule::SlowServer);
        QVERIFY(saysOf(slow, "gpu-a[0]", "1.25×") && saysOf(slow, "gpu-b[1]", "2×"));
        const QStringList mtu =
            told({on("leaf-a[0]", "mtu_bytes", 8000.0), on("leaf-b[3]", "mtu_bytes", 1500.0)}, Rule::MtuMismatch);
        QVERIFY(saysOf(mtu, "leaf-a[0]", "own packets fit") && saysOf(mtu, "leaf-b[3]", "1,500 bytes"));
        const QStringList ecn =
            told({on("leaf-a[0]", "ecn.pmax", 0.0), on("spine-b", "ecn.enabled", false)}, Rule::EcnWeak);
        QVERIFY(saysOf(ecn, "leaf-a[0]", "only 0%") && saysOf(ecn, "spine-b", "ECN is off"));
        const QStringList nic =
            told({on("gpu-a[0]", "server.nic_speed_share", 0.9), on("gpu-b[1]", "server.nic_speed_share", 0.25)},
                 Rule::SlowServer);
        QVERIFY(saysOf(nic, "gpu-a[0]", "slowest NIC of gpu-b[1]"));
    }

    /// The report gives one row to findings that are the same, and words it from the first.
    void findingsAreTheSameJustWhenTheyReadTheSame() {
        QList<Finding> all;
        for (const RuleCase& it : RuleCases::all())
            all += answer(made(it.design(), {it.mistake}), Section::Checks).checks;
        const auto reading = [](const Finding& it) {
            return severityKey(it.severity) + ' ' + messageOf(it) + ' ' + fixOf(it);
        };
        int costsDiffer = 0;
        for (const Finding& a : all) {
            for (const Finding& b : all) {
                if (a.rule != b.rule)
                    continue;
                QVERIFY2(isSameFinding(a, b) == (reading(a) == reading(b)), qPrintable(reading(a) + '\n' + reading(b)));
                costsDiffer += isSameFinding(a, b) && consequenceOf(a) != consequenceOf(b) ? 1 : 0;
            }
        }
        QVERIFY(costsDiffer > 0);
    }

    void aConsequenceNamesOnlyAJobThatRunsThere() {
        Project project = soundDesign();
        jobOf(project).hall = HallId("a");
        setOverride(project, "gpu-a[0]", "server.nic_speed_share", 0.25);
        setOverride(project, "gpu-b[3]", "server.gpudirect", false);
        QVERIFY(consequenceOf(project, Rule::SlowServer).contains("job train loses"));
        QVERIFY(!consequenceOf(project, Rule::GpuDirectOff).contains("loses"));
        project.study.jobs.append({.name = JobId("other"), .hall = HallId("b")});
        QVERIFY(consequenceOf(project, Rule::GpuDirectOff).contains("job other loses"));
    }

    void breakoutsShareAPort() {
        Project project = clos(1, 256, 0); // four 100G cables on each of 64 ports
        QVERIFY(!findingOf(project, Rule::PortsExceeded));
        optionOf(project).groups[GroupId("gpu")].count = 257;
        QVERIFY(findingOf(project, Rule::PortsExceeded));
    }

    void opticsMustReach() {
        Project project =
            withChanges(soundDesign(), 0, {{{Element::Bundle, "wan"}, "optics", QString("cisco-400g-dr4")}});
        bundleOf(project, "wan").length = Metres(500);
        QVERIFY(!findingOf(project, Rule::OpticsUnfit));
        bundleOf(project, "wan").length = Metres(501);
        const Finding finding = findingOf(project, Rule::OpticsUnfit).value_or(Finding());
        QCOMPARE(std::any_cast<checks::OpticsOutOfReach>(finding.evidence).reach, Metres(500));
        QVERIFY(messageOf(finding).contains("reach only 500 m"));
    }

    void opticsCostAndDrawAtBothEnds() {
        Project project = clos(1, 4, 0);
        project.catalog.optics[ModelId("dr4")] = {.price = Money(100), .watts = Watts(9)};
        bundleOf(project, "access").optics = ModelId("dr4");
        bundleOf(project, "access").cablePrice = Money(7);
        const CostResult cost = answer(project, Section::Cost).cost;
        QCOMPARE(cost.network, Money(4 * (7 + 2 * 100)));
        QCOMPARE(cost.watts, Watts(4 * 2 * 9));
        project.catalog.optics.first().price = Money(0);
        QVERIFY(messageOf(findingOf(project, Rule::Unpriced).value_or(Finding())).contains("the optics of access"));
    }

    void justEnoughHeadroomPasses() {
        Project project = soundDesign();
        optionOf(project).fabric.headroom = Kilobytes(509);
        QVERIFY(!findingOf(project, Rule::HeadroomShort));
    }
};

FABRICAST_SUITE(ChecksTest)
#include "checks_test.moc"
