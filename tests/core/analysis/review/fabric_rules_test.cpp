#include "core/analysis/review/result.h"
#include "core/model/editing/structure.h"
#include "core/present/results/job_words.h"
#include "tests/core/designs/rule_cases.h"
#include "tests/support/suite.h"

using namespace fabricast;
using namespace fabricast::test;

namespace {

Mistake inFabric(const char* key, const Value& value) {
    return setting(Element::Fabric, "", key, value);
}

Mistake onDevice(const char* device, const char* key, const Value& value) {
    return setting(Element::Override, device, key, value);
}

Mistake inBundle(const char* bundle, const char* key, const Value& value) {
    return setting(Element::Bundle, bundle, key, value);
}

std::function<Project()> soundWith(const QList<Mistake>& changes) {
    return [=] { return made(soundDesign(), changes); };
}

Project dualHomed() {
    return made(soundDesign(), {setting(Element::Group, "leaf-a", "count", 16.0), inBundle("access-a", "homing", 2.0),
                                setting(Element::Group, "leaf-b", "count", 16.0), inBundle("access-b", "homing", 2.0)});
}

Project fourLeaves() {
    return clos(4, 4, 4);
}

Project llamaOn8() {
    Project project = soundDesign();
    jobOf(project).model = choiceNamed<TrainedModel>("llama-3-8b");
    jobOf(project).tensorParallel = 8;
    return project;
}

Project llama70BIn80Gb() {
    Project project = made(llamaOn8(), {setting(Element::ServerModel, "eight", "gpu_memory_gb", 80.0)});
    jobOf(project).model = choiceNamed<TrainedModel>("llama-3-70b");
    return project;
}

Project inVlan100() {
    return made(soundDesign(), {inFabric("vlan", 100.0)});
}

const RuleCases shapeCases{
    {Rule::SingleHomed, inBundle("access-b", "homing", 1.0), dualHomed},
    {Rule::SingleHomed, setting(Element::Reliability, "", "switch_mtbf_h", 10'000.0)}, // 16 leaves: one every 625 h
    {Rule::OneSpine, inBundle("up", "overlay", QString("vlan")), fourLeaves},
    {Rule::LinkAggregation, inBundle("wan", "links", 2.0), soundWith({inBundle("wan", "overlay", QString("vlan"))})},
    {Rule::LinkAggregation, inBundle("wan", "links", 2.0), soundWith({inBundle("wan", "overlay", QString("otv"))})},
    {Rule::LinkAggregation, inBundle("up-a", "aggregated", true)},
    {Rule::JobScattered, setting(Element::Option, "", "placement", QString("scattered")), fourLeaves},
    {Rule::JobScattered, setting(Element::Job, "train", "servers", QString("gpu-a[0], gpu-b[0], gpu-a[1], gpu-b[1]"))},
    {Rule::JobScattered,
     [](Project& it) {
         jobOf(it).servers = "gpu-a[0-1], gpu-b[0-1]";
         jobOf(it).gpus = 32;
     }},
};

const RuleCases serverCases{
    {Rule::GpuDirectOff, onDevice("gpu-a[1]", "server.gpudirect", false)},
    {Rule::NicMisplaced, onDevice("gpu-b", "server.misplaced_nics", 2.0)},
    {Rule::PcieShort, setting(Element::ServerModel, "eight", "pcie_gbs", 24.0)},
    {Rule::NvlinkUnused, setting(Element::Job, "train", "training.tensor", 16.0), llamaOn8},
    {Rule::NvlinkUnused, setting(Element::ServerModel, "eight", "nvlink_gbs", 0.0), llamaOn8},
    // 8.03 billion × 4 bytes ÷ 8 is 4.015 GB, before the optimiser's share.
    {Rule::ModelTooLarge, setting(Element::ServerModel, "eight", "gpu_memory_gb", 4.015), llamaOn8},
    {Rule::ModelTooLarge, setting(Element::Job, "train", "training.tensor", 2.0), llama70BIn80Gb},
    {Rule::SlowServer, onDevice("gpu-a[0]", "server.nic_speed_share", 0.5)},
    {Rule::SlowServer, onDevice("gpu-a[0]", "server.gpu_speed_share", 0.9)},
};

const RuleCases balancingCases{
    {Rule::EcmpCollisions, inFabric("balancing", QString("ecmp"))},
    {Rule::EcmpCollisions, inFabric("balancing", QString("flowlet"))},
    {Rule::SprayUneven,
     [](Project& it) {
         optionOf(it).groups[GroupId("thin")] = {Role::Spine, ModelId("box"), 1, HallId("a")};
         bundleOf(it, "thin") = {GroupId("leaf"), GroupId("thin"), Pattern::Mesh, Gbps(5)};
     },
     [] { return made(fourLeaves(), {inFabric("balancing", QString("spray"))}); }},
    {Rule::Reordering, setting(Element::ServerModel, "eight", "out_of_order", false)},
};

const RuleCases ethernetCases{
    {Rule::StaticLimits, inFabric("static_limit_share", 0.4),
     soundWith({inFabric("congestion_control", QString("static"))})},
    {Rule::SlowStart, inFabric("congestion_control", QString("slow-start"))},
    {Rule::EcnIgnored, inFabric("congestion_control", QString("none")),
     soundWith({inFabric("congestion_control", QString("slow-start"))})},
    {Rule::OddSwitch, onDevice("leaf-a[3]", "ecn.kmin_kb", 150.0),
     soundWith({onDevice("leaf-a", "ecn.kmin_kb", 120.0)})},
    {Rule::EtsShares, inFabric("qos.roce_share", 0.2), soundWith({inFabric("qos.roce_share", 0.5)})},
    {Rule::EtsShares, inFabric("qos.storage_share", 0.5), soundWith({inFabric("qos.roce_share", 0.7)})},
    {Rule::VlanMismatch, onDevice("gpu-a[2]", "vlan", 200.0), inVlan100},
    // Each hall may have a VLAN of its own until one is stretched between them.
    {Rule::VlanMismatch, inBundle("wan", "overlay", QString("otv")),
     [] { return made(inVlan100(), {onDevice("spine-b", "vlan", 200.0)}); }},
    {Rule::OverlayHeaders, inBundle("wan", "overlay", QString("vxlan-evpn"))},
};

const RuleCases operationsCases{
    {Rule::InBandManagement, onDevice("spine-a", "operations.management", QString("in-band")),
     soundWith({inFabric("operations.management", QString("out-of-band"))})},
    {Rule::TimeSync, inFabric("operations.time_sync", QString("none"))},
    {Rule::TimeSync, inFabric("operations.time_sync", QString("ntp")),
     soundWith({inFabric("operations.time_sync", QString("ptp"))})},
    {Rule::Gateway, onDevice("gpu-b", "operations.gateway", QString("none"))},
    {Rule::Gateway, inBundle("wan", "overlay", QString("otv")),
     soundWith({inFabric("operations.gateway", QString("single"))})},
    {Rule::Gateway, inBundle("wan", "overlay", QString("otv")),
     soundWith({inFabric("operations.gateway", QString("pair"))})},
    {Rule::NoAcceptanceTest, inFabric("operations.acceptance_test", QString("ping"))},
    {Rule::CountersUnwatched, inFabric("operations.counters", QString("discards"))},
    {Rule::CountersUnwatched, onDevice("leaf-b", "operations.counters", QString("pauses"))},
};

Project infiniBand() {
    return made(soundDesign(), {inFabric("transport", QString("infiniband")), inBundle("wan", "length_m", 100.0)});
}

Project managedTwice() {
    return made(infiniBand(), {inFabric("infiniband.subnet_manager", QString("off")),
                               onDevice("spine-a[0]", "infiniband.subnet_manager", QString("on")),
                               onDevice("spine-a[0]", "infiniband.manager_priority", 5.0),
                               onDevice("gpu-b[0]", "infiniband.subnet_manager", QString("on"))});
}

const RuleCases infiniBandCases{
    {Rule::SwitchTransport, setting(Element::SwitchModel, "box", "transport", QString("infiniband")),
     soundWith({setting(Element::SwitchModel, "box", "transport", QString("roce"))})},
    {Rule::SwitchTransport, setting(Element::Group, "spine-b", "model", QString("nexus-9364d-gx2a")), infiniBand},
    {Rule::SubnetManagerMissing, inFabric("infiniband.subnet_manager", QString("off")), infiniBand},
    {Rule::SubnetManagerAlone, onDevice("gpu-b[0]", "infiniband.subnet_manager", QString("off")), managedTwice},
    {Rule::SubnetManagerDuplicate, onDevice("gpu-b[0]", "infiniband.manager_priority", 5.0), managedTwice},
    {Rule::SubnetManagerDuplicate, inFabric("infiniband.subnet_manager", QString("on")),
     [] { return made(infiniBand(), {inFabric("infiniband.manager_priority", 15.0)}); }},
    {Rule::PartitionMismatch, onDevice("gpu-b", "infiniband.partition_key", 2.0),
     [] { return made(infiniBand(), {onDevice("gpu-b", "infiniband.partition_key", 65'535.0)}); }},
    {Rule::PartitionMismatch, onDevice("gpu-a[1]", "infiniband.full_member", false),
     [] { return made(infiniBand(), {onDevice("gpu-a[0]", "infiniband.full_member", false)}); }},
    {Rule::LaneMap, onDevice("spine-a[1]", "infiniband.lane", 15.0), infiniBand},
    {Rule::LaneMap, inFabric("infiniband.storage_lane", 15.0), infiniBand},
    {Rule::LaneMap, inFabric("infiniband.storage_lane", 0.0),
     [] { return made(infiniBand(), {inFabric("infiniband.storage_lane", 1.0)}); }},
    {Rule::InfiniBandRate, inBundle("up-a", "gbps", 200.0), infiniBand},
    {Rule::InfiniBandRate, inBundle("access-a", "gbps", 200.0), infiniBand},
    {Rule::CreditsShort, inBundle("wan", "length_m", 1800.0), infiniBand},
    // 100 m at 400G: 49 kB in flight and two packets of 4,096 bytes.
    {Rule::CreditsShort, inFabric("infiniband.credits_kb", 57.0),
     [] { return made(infiniBand(), {inFabric("infiniband.credits_kb", 58.0)}); }},
};

} // namespace

#define QQUOTES(text, words) QVERIFY2((text).contains(words), qPrintable(text))

class FabricRulesTest : public QObject {
    Q_OBJECT

    static bool runs(const Project& project, int job = 0) {
        return answer(project, Section::Jobs).jobs->jobs.at(job).timing.has_value();
    }

private slots:
    void whatIsUnstatedRaisesNothing() {
        for (const Finding& finding :
             answer(infiniBand(), Section::Checks).checks + answer(managedTwice(), Section::Checks).checks)
            QFAIL(qPrintable(messageOf(finding)));
    }

    void aJobWhoseTrafficIsDroppedHasNoTime() {
        const QList<std::pair<Rule, Project>> broken{
            {Rule::VlanMismatch, made(inVlan100(), {onDevice("gpu-a[2]", "vlan", 200.0)})},
            {Rule::Gateway, made(soundDesign(), {inFabric("operations.gateway", QString("none"))})},
            {Rule::TransportMismatch, made(soundDesign(), {onDevice("spine-b", "transport", QString("infiniband"))})},
            {Rule::SubnetManagerMissing, made(infiniBand(), {inFabric("infiniband.subnet_manager", QString("off"))})},
            {Rule::PartitionMismatch, made(infiniBand(), {onDevice("gpu-b", "infiniband.partition_key", 2.0)})},
            {Rule::LaneMap, made(infiniBand(), {onDevice("leaf-b[0]", "infiniband.lane", 15.0)})}};
        for (auto [rule, project] : broken) {
            for (const Collective collective : {Collective::AllReduce, Collective::AllToAll}) {
                jobOf(project).collective = collective;
                const Result result = analyze(project, 0);
                QVERIFY2(!result.jobs->jobs[0].timing && !result.goodput, qPrintable(ruleKey(rule)));
                QQUOTES(wordsFor(result.jobs->jobs[0].obstacle), "cannot run");
                QCOMPARE(consequenceOf(project, rule), "Job train cannot run, so 64 GPUs stand idle.");
                QVERIFY(!findingOf(project, Rule::Unreachable));
                QVERIFY(runs(withChanges(project, 0, findingOf(project, rule).value_or(Finding()).changes)));
            }
        }
    }

    void aFaultStopsOnlyTheJobsThatMeetIt() {
        Project project = made(inVlan100(), {onDevice("gpu-b[0]", "vlan", 200.0)});
        jobOf(project).hall = HallId("a");
        project.study.jobs.append({.name = JobId("other")});
        QVERIFY(runs(project, 0) && !runs(project, 1));

        // Each rail of one hall is one leaf, and so one subnet.
        project = made(soundDesign(), {inFabric("operations.gateway", QString("none"))});
        jobOf(project).hall = HallId("a");
        QVERIFY(runs(project) && !findingOf(project, Rule::Gateway));

        project = made(infiniBand(), {onDevice("gpu-b", "infiniband.partition_key", 2.0)});
        jobOf(project).hall = HallId("a");
        project.study.jobs.append({.name = JobId("other")});
        QVERIFY(runs(project, 0) && runs(project, 1) && !findingOf(project, Rule::PartitionMismatch));
    }

    void eachSubnetNeedsItsOwnManager() {
        Project project = without(managedTwice(), 0, {{Element::Bundle, "wan"}});
        jobOf(project).hall = HallId("a");
        setOverride(project, "gpu-b[0]", "infiniband.subnet_manager", QString("off"));
        const Finding missing = findingOf(project, Rule::SubnetManagerMissing).value_or(Finding());
        QVERIFY(missing.where == QList<Address>({{Element::Group, "leaf-b"}, {Element::Group, "spine-b"}}));
        QVERIFY(runs(project) && consequenceOf(missing).isEmpty());
    }

    void devicesWithOtherFiguresGetFindingsOfTheirOwn() {
        const auto consequencesOf = [](const Project& project, Rule rule) {
            QSet<QString> consequences;
            for (const Finding& finding : answer(project, Section::Checks).checks)
                if (finding.rule == rule)
                    consequences.insert(consequenceOf(finding));
            return consequences;
        };
        // One subnet is managed from a switch, and the other from a server.
        const Project apart = without(managedTwice(), 0, {{Element::Bundle, "wan"}});
        QCOMPARE(consequencesOf(apart, Rule::SubnetManagerAlone).size(), 2);

        const Project deaf = made(soundDesign(), {inFabric("congestion_control", QString("none"))});
        QCOMPARE(consequencesOf(deaf, Rule::EcnIgnored).size(), 1);
        QCOMPARE(consequencesOf(made(deaf, {onDevice("leaf-b", "pfc.xoff_kb", 900.0)}), Rule::EcnIgnored).size(), 2);
    }

    void aFabricThatCannotPauseDoesNotPauseTooSoon() {
        const Project late = made(soundDesign(), {inFabric("ecn.kmax_kb", 3000.0), inFabric("ecn.kmin_kb", 2000.0)});
        QVERIFY(findingOf(late, Rule::EcnAbovePfc));
        QVERIFY(!findingOf(made(late, {inFabric("qos.trust", QString("none"))}), Rule::EcnAbovePfc));
    }

    void unseenDiscardsAreThoseOfTheDevicesNamed() {
        const auto consequenceWith = [](const QString& elsewhere) {
            const Project project = made(soundDesign(), {onDevice("leaf-b", "operations.counters", QString("pauses")),
                                                         onDevice("leaf-a", "operations.counters", elsewhere)});
            for (const Finding& finding : answer(project, Section::Checks).checks)
                if (consequenceOf(finding).contains("unseen"))
                    return consequenceOf(finding);
            return QString();
        };
        QQUOTES(consequenceWith("both"), "ports can drop packets unseen");
        QCOMPARE(consequenceWith("none"), consequenceWith("both"));
    }

    void partitionKeysAreReadInHexadecimal() {
        QVERIFY(findProperty(Element::Fabric, "infiniband.partition_key")->parse(" 0x7FFF") == Value(32'767.0));
    }

    void consequencesAreTheModelsFigures() {
        const auto cost = [](Rule rule, const Project& base, const QList<Mistake>& mistakes) {
            return consequenceOf(made(base, mistakes), rule);
        };
        // 490 kB in flight and two frames of 9 kB, less 200.
        QQUOTES(cost(Rule::HeadroomShort, soundDesign(), {inFabric("pfc.headroom_kb", 200.0)}), "308 kB");
        // Half of 64 GB/s.
        QQUOTES(cost(Rule::GpuDirectOff, soundDesign(), {inFabric("server.gpudirect", false)}),
                "256 Gbit/s of its 400");
        // 50 bytes on 4,178 + 50.
        QQUOTES(cost(Rule::OverlayHeaders, soundDesign(), {inBundle("wan", "overlay", QString("vxlan-evpn"))}),
                "1.18%");
        // A tree over 8 switches has 7 of the 16 cables.
        QQUOTES(cost(Rule::OneSpine, fourLeaves(), {inBundle("up", "overlay", QString("vlan"))}), "7 of the 16 cables");
        QQUOTES(cost(Rule::SinglePointOfFailure, clos(4, 4, 1), {}), "4 of the 16 GPUs");
        // 60% of 400G is unused, and 3 × 40% is more than a port.
        QQUOTES(cost(Rule::StaticLimits, soundDesign(),
                     {inFabric("congestion_control", QString("static")), inFabric("static_limit_share", 0.4)}),
                "240 Gbit/s of each NIC goes unused, and 3 senders");
        // 1 km needs 490 + 8.2 kB, and 124.548 kB is a quarter of that.
        QQUOTES(cost(Rule::CreditsShort, infiniBand(),
                     {inBundle("wan", "length_m", 1000.0), inFabric("infiniband.credits_kb", 124.548)}),
                "at most 100 Gbit/s");
        // 10,000 h ÷ 16 leaves.
        QQUOTES(cost(Rule::SingleHomed, soundDesign(), {setting(Element::Reliability, "", "switch_mtbf_h", 10'000.0)}),
                toText(Hours(625)));

        const Project unguarded = made(soundDesign(), {inFabric("pfc.watchdog_ms", 0.0)});
        QQUOTES(cost(Rule::WatchdogOff, unguarded, {}), "64 of the 64 GPUs");
        QQUOTES(cost(Rule::WatchdogOff, unguarded, {inBundle("wan", "lossless", false)}), "32 of the 64 GPUs");

        const Project stretched = made(soundDesign(), {inBundle("wan", "overlay", QString("otv"))});
        QQUOTES(cost(Rule::Layer2Stretch, stretched, {}), "1 of the 4 cables");
        QQUOTES(cost(Rule::Layer2Stretch, stretched, {}),
                toText(timingOf(stretched).lostTo.at(static_cast<std::size_t>(Cause::ThinCut))));
        const QList<Finding> withAllElse = analyze(stretched, 0).checks;
        const auto consequence = [](const Finding& finding) { return consequenceOf(finding); };
        QVERIFY(
            std::ranges::equal(withAllElse, answer(stretched, Section::Checks).checks, {}, consequence, consequence));
    }
};

FABRICAST_SUITE(FabricRulesTest)
#include "fabric_rules_test.moc"
