#include "core/model/study/rules.h"

#include "core/model/properties/properties.h"

namespace fabricast {
namespace {

/// A switch, so that the compiler names any rule that is left out. Keys are stored in projects, and never change.
constexpr Choice namesOfRule(Rule rule) {
    switch (rule) {
    case Rule::PortsExceeded: return {"ports-exceeded", _("Too few ports")};
    case Rule::NotOffered: return {"not-offered", _("The hardware does not offer this")};
    case Rule::Unprotected: return {"roce-unprotected", _("RoCE with neither PFC nor DCQCN")};
    case Rule::Unreachable: return {"unreachable", _("GPUs cannot reach each other")};
    case Rule::SinglePointOfFailure: return {"single-point-of-failure", _("Single point of failure")};
    case Rule::Oversubscribed: return {"oversubscribed", _("Oversubscribed leaves")};
    case Rule::Layer2Stretch: return {"layer2-stretch", _("Layer 2 spans halls")};
    case Rule::MtuMismatch: return {"mtu-mismatch", _("MTU too small")};
    case Rule::PfcPriorityMismatch: return {"pfc-priority-mismatch", _("PFC settings disagree")};
    case Rule::EcnAbovePfc: return {"ecn-above-pfc", _("Pauses come before marks")};
    case Rule::EcnIgnored: return {"ecn-ignored", _("Marks are ignored")};
    case Rule::HeadroomShort: return {"headroom-short", _("Headroom too small")};
    case Rule::WatchdogOff: return {"watchdog-off", _("No pause watchdog")};
    case Rule::StorageInLosslessClass: return {"storage-in-lossless-class", _("Storage in the lossless class")};
    case Rule::QosUntrusted: return {"qos-untrusted", _("Markings not trusted")};
    case Rule::WeakHash: return {"weak-hash", _("Weak ECMP hash")};
    case Rule::SlowDetection: return {"slow-detection", _("Slow failure detection")};
    case Rule::SingleCircuit: return {"single-circuit", _("No second way to the cloud")};
    case Rule::JobDoesNotFit: return {"job-does-not-fit", _("Job does not fit")};
    case Rule::Unwired: return {"unwired", _("Devices left unwired")};
    case Rule::RateMismatch: return {"rate-mismatch", _("Cables faster than their ports")};
    case Rule::OpticsUnfit: return {"optics-unfit", _("Optics cannot drive the cables")};
    case Rule::TransportMismatch: return {"transport-mismatch", _("InfiniBand wired to Ethernet")};
    case Rule::BufferShort: return {"buffer-short", _("Buffer too small")};
    case Rule::EcnWeak: return {"ecn-weak", _("Too little marking")};
    case Rule::Deadlock: return {"deadlock", _("Pauses can deadlock")};
    case Rule::LossyLink: return {"lossy-link", _("Jobs cross lossy cables")};
    case Rule::LongLink: return {"long-link", _("Long link needs larger buffers")};
    case Rule::MacsecUnavailable: return {"macsec-unavailable", _("MACsec is not offered")};
    case Rule::AlgorithmUnavailable: return {"algorithm-unavailable", _("Algorithm not available")};
    case Rule::Unpriced: return {"unpriced", _("Missing prices")};
    case Rule::SingleHomed: return {"single-homed", _("Servers hang on one leaf")};
    case Rule::OneSpine: return {"one-spine", _("Only one spine forwards")};
    case Rule::LinkAggregation: return {"link-aggregation", _("Parallel cables are used badly")};
    case Rule::JobScattered: return {"job-scattered", _("Job is scattered")};
    case Rule::GpuDirectOff: return {"gpudirect-off", _("GPUDirect is off")};
    case Rule::NicMisplaced: return {"nic-misplaced", _("NICs on the wrong PCIe root")};
    case Rule::PcieShort: return {"pcie-short", _("PCIe slower than the NICs")};
    case Rule::NvlinkUnused: return {"nvlink-unused", _("Traffic that belongs on NVLink")};
    case Rule::ModelTooLarge: return {"model-too-large", _("The model does not fit in memory")};
    case Rule::SlowServer: return {"slow-server", _("A slow NIC or GPU")};
    case Rule::NicUnused: return {"nic-unused", _("NICs that a job cannot use")};
    case Rule::EcmpCollisions: return {"ecmp-collisions", _("Hashes collide")};
    case Rule::RoutesCollide: return {"routes-collide", _("Fixed routes collide")};
    case Rule::SprayUneven: return {"spray-uneven", _("Spraying over unequal paths")};
    case Rule::Reordering: return {"reordering", _("Packets arrive out of order")};
    case Rule::StaticLimits: return {"static-limits", _("Static rate limits")};
    case Rule::SlowStart: return {"slow-start", _("Senders use slow start")};
    case Rule::OddSwitch: return {"odd-switch", _("A switch unlike its peers")};
    case Rule::EtsShares: return {"ets-shares", _("Unsound ETS shares")};
    case Rule::VlanMismatch: return {"vlan-mismatch", _("VLANs disagree")};
    case Rule::OverlayHeaders: return {"overlay-headers", _("Tunnel overhead")};
    case Rule::SwitchTransport: return {"switch-transport", _("Switch of the wrong transport")};
    case Rule::SubnetManagerMissing: return {"subnet-manager-missing", _("No subnet manager")};
    case Rule::SubnetManagerAlone: return {"subnet-manager-alone", _("No standby subnet manager")};
    case Rule::SubnetManagerDuplicate: return {"subnet-manager-duplicate", _("Subnet managers tie for master")};
    case Rule::PartitionMismatch: return {"partition-mismatch", _("Partition keys keep servers apart")};
    case Rule::LaneMap: return {"lane-map", _("Faulty SL to VL map")};
    case Rule::LifetimeOff: return {"head-of-queue-off", _("No head-of-queue lifetime")};
    case Rule::InfiniBandRate: return {"infiniband-rate", _("InfiniBand below its rate")};
    case Rule::CreditsShort: return {"credits-short", _("Too few credits for the cable")};
    case Rule::InBandManagement: return {"in-band-management", _("No out-of-band management")};
    case Rule::TimeSync: return {"time-sync", _("Clocks too far apart")};
    case Rule::Gateway: return {"gateway", _("Weak or missing gateway")};
    case Rule::NoAcceptanceTest: return {"no-acceptance-test", _("No bandwidth acceptance test")};
    case Rule::CountersUnwatched: return {"counters-unwatched", _("Pauses or discards not watched")};
    case Rule::CircuitUnoffered: return {"circuit-unoffered", _("Circuit is not sold that way")};
    case Rule::SlowFailover: return {"slow-failover", _("Slow failover to another circuit")};
    case Rule::TunnelLimit: return {"tunnel-limit", _("Tunnels hold a circuit back")};
    case Rule::GatewayUnpriced: return {"gateway-unpriced", _("Transit gateway has no price")};
    case Rule::BurstsOverlap: return {"bursts-overlap", _("Bursts exceed the month")};
    case Rule::BurstUnserved: return {"burst-unserved", _("The circuits do not serve the burst")};
    case Rule::SharedFate: return {"shared-fate", _("Redundancy shares its fate")};
    case Rule::BfdOneVersion: return {"bfd-one-version", _("BFD misses an IP version")};
    case Rule::FaultyCable: return {"faulty-cable", _("Faulty cables in use")};
    case Rule::NoCheckpointPath: return {"no-checkpoint-path", _("No path for checkpoints")};
    case Rule::NoStandby: return {"no-standby", _("No standby")};
    case Rule::ReplicationBehind: return {"replication-behind", _("The standby gets no copy")};
    case Rule::ReplicationOnFabric: return {"replication-on-fabric", _("Replication rides the GPU fabric")};
    case Rule::ReplicationCrowdsBurst: return {"replication-crowds-burst", _("Replication crowds the burst")};
    case Rule::DataResidency: return {"data-residency", _("Data may leave its region")};
    case Rule::StandbyTooSmall: return {"standby-too-small", _("Standby is too small")};
    case Rule::NoSpareCapacity: return {"no-spare-capacity", _("No spare capacity for inference")};
    case Rule::NoExchangeRate: return {"no-exchange-rate", _("No exchange rate")};
    case Rule::GoBackN: return {"go-back-n", _("Go-back-N on cables that lose packets")};
    case Rule::CheckpointInterval: return {"checkpoint-interval", _("Checkpoints too rare or too frequent")};
    case Rule::NoBurnIn: return {"no-burn-in", _("New hardware is not burnt in")};
    case Rule::OpticsWorn: return {"optics-worn", _("Optics wear out")};
    case Rule::CorruptionFoundLate: return {"corruption-found-late", _("Silent corruption is found late")};
    case Rule::OfferAssumed: return {"offer-assumed", _("The hardware is taken to offer this")};
    case Rule::OldDefault: return {"old-default", _("An old default gives a wrong figure")};
    }
    return {};
}

} // namespace

QList<Rule> allRules() {
    QList<Rule> rules;
    while (namesOfRule(static_cast<Rule>(rules.size())).key != nullptr)
        rules.append(static_cast<Rule>(rules.size()));
    return rules;
}

template <>
std::span<const Choice> choicesOf<Rule>() {
    static const auto all = [] {
        std::vector<Choice> choices;
        std::ranges::transform(allRules(), std::back_inserter(choices), namesOfRule);
        return choices;
    }();
    return all;
}

template <>
std::span<const Choice> choicesOf<Severity>() {
    static constexpr Choice all[] = {{"error", _("Error")}, {"warning", _("Warning")}, {"note", _("Note")}};
    return all;
}

QString ruleKey(Rule rule) {
    return keyOf(rule);
}

QString ruleTitle(Rule rule) {
    return labelOf(rule);
}

QString severityKey(Severity severity) {
    return keyOf(severity);
}

} // namespace fabricast
