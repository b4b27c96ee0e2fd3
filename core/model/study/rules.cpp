#include "core/model/study/rules.h"

#include "core/model/properties/properties.h"

namespace fabricast {
namespace {

/// A switch, so that the compiler names any rule that is left out. Keys are stored in projects, and never change.
constexpr Choice namesOfRule(Rule rule) {
    switch (rule) {
    case Rule::PortsExceeded: return {"ports-exceeded", "Too few ports"};
    case Rule::NotOffered: return {"not-offered", "The hardware does not offer this"};
    case Rule::Unprotected: return {"roce-unprotected", "RoCE with neither PFC nor DCQCN"};
    case Rule::Unreachable: return {"unreachable", "GPUs cannot reach each other"};
    case Rule::SinglePointOfFailure: return {"single-point-of-failure", "Single point of failure"};
    case Rule::Oversubscribed: return {"oversubscribed", "Oversubscribed leaves"};
    case Rule::Layer2Stretch: return {"layer2-stretch", "Layer 2 spans halls"};
    case Rule::MtuMismatch: return {"mtu-mismatch", "MTU too small"};
    case Rule::PfcPriorityMismatch: return {"pfc-priority-mismatch", "PFC settings disagree"};
    case Rule::EcnAbovePfc: return {"ecn-above-pfc", "Pauses come before marks"};
    case Rule::EcnIgnored: return {"ecn-ignored", "Marks are ignored"};
    case Rule::HeadroomShort: return {"headroom-short", "Headroom too small"};
    case Rule::WatchdogOff: return {"watchdog-off", "No pause watchdog"};
    case Rule::StorageInLosslessClass: return {"storage-in-lossless-class", "Storage in the lossless class"};
    case Rule::QosUntrusted: return {"qos-untrusted", "Markings not trusted"};
    case Rule::WeakHash: return {"weak-hash", "Weak ECMP hash"};
    case Rule::SlowDetection: return {"slow-detection", "Slow failure detection"};
    case Rule::SingleCircuit: return {"single-circuit", "No second way to the cloud"};
    case Rule::JobDoesNotFit: return {"job-does-not-fit", "Job does not fit"};
    case Rule::Unwired: return {"unwired", "Devices left unwired"};
    case Rule::RateMismatch: return {"rate-mismatch", "Cables faster than their ports"};
    case Rule::OpticsUnfit: return {"optics-unfit", "Optics cannot drive the cables"};
    case Rule::TransportMismatch: return {"transport-mismatch", "InfiniBand wired to Ethernet"};
    case Rule::BufferShort: return {"buffer-short", "Buffer too small"};
    case Rule::EcnWeak: return {"ecn-weak", "Too little marking"};
    case Rule::Deadlock: return {"deadlock", "Pauses can deadlock"};
    case Rule::LossyLink: return {"lossy-link", "Jobs cross lossy cables"};
    case Rule::LongLink: return {"long-link", "Long link needs larger buffers"};
    case Rule::MacsecUnavailable: return {"macsec-unavailable", "MACsec is not offered"};
    case Rule::AlgorithmUnavailable: return {"algorithm-unavailable", "Algorithm not available"};
    case Rule::Unpriced: return {"unpriced", "Missing prices"};
    case Rule::SingleHomed: return {"single-homed", "Servers hang on one leaf"};
    case Rule::OneSpine: return {"one-spine", "Only one spine forwards"};
    case Rule::LinkAggregation: return {"link-aggregation", "Parallel cables are used badly"};
    case Rule::JobScattered: return {"job-scattered", "Job is scattered"};
    case Rule::GpuDirectOff: return {"gpudirect-off", "GPUDirect is off"};
    case Rule::NicMisplaced: return {"nic-misplaced", "NICs on the wrong PCIe root"};
    case Rule::PcieShort: return {"pcie-short", "PCIe slower than the NICs"};
    case Rule::NvlinkUnused: return {"nvlink-unused", "Traffic that belongs on NVLink"};
    case Rule::ModelTooLarge: return {"model-too-large", "The model does not fit in memory"};
    case Rule::SlowServer: return {"slow-server", "A slow NIC or GPU"};
    case Rule::NicUnused: return {"nic-unused", "NICs that a job cannot use"};
    case Rule::EcmpCollisions: return {"ecmp-collisions", "Hashes collide"};
    case Rule::RoutesCollide: return {"routes-collide", "Fixed routes collide"};
    case Rule::SprayUneven: return {"spray-uneven", "Spraying over unequal paths"};
    case Rule::Reordering: return {"reordering", "Packets arrive out of order"};
    case Rule::StaticLimits: return {"static-limits", "Static rate limits"};
    case Rule::SlowStart: return {"slow-start", "Senders use slow start"};
    case Rule::OddSwitch: return {"odd-switch", "A switch unlike its peers"};
    case Rule::EtsShares: return {"ets-shares", "Unsound ETS shares"};
    case Rule::VlanMismatch: return {"vlan-mismatch", "VLANs disagree"};
    case Rule::OverlayHeaders: return {"overlay-headers", "Tunnel overhead"};
    case Rule::SwitchTransport: return {"switch-transport", "Switch of the wrong transport"};
    case Rule::SubnetManagerMissing: return {"subnet-manager-missing", "No subnet manager"};
    case Rule::SubnetManagerAlone: return {"subnet-manager-alone", "No standby subnet manager"};
    case Rule::SubnetManagerDuplicate: return {"subnet-manager-duplicate", "Subnet managers tie for master"};
    case Rule::PartitionMismatch: return {"partition-mismatch", "Partition keys keep servers apart"};
    case Rule::LaneMap: return {"lane-map", "Faulty SL to VL map"};
    case Rule::LifetimeOff: return {"head-of-queue-off", "No head-of-queue lifetime"};
    case Rule::InfiniBandRate: return {"infiniband-rate", "InfiniBand below its rate"};
    case Rule::CreditsShort: return {"credits-short", "Too few credits for the cable"};
    case Rule::InBandManagement: return {"in-band-management", "No out-of-band management"};
    case Rule::TimeSync: return {"time-sync", "Clocks too far apart"};
    case Rule::Gateway: return {"gateway", "Weak or missing gateway"};
    case Rule::NoAcceptanceTest: return {"no-acceptance-test", "No bandwidth acceptance test"};
    case Rule::CountersUnwatched: return {"counters-unwatched", "Pauses or discards not watched"};
    case Rule::CircuitUnoffered: return {"circuit-unoffered", "Circuit is not sold that way"};
    case Rule::SlowFailover: return {"slow-failover", "Slow failover to another circuit"};
    case Rule::TunnelLimit: return {"tunnel-limit", "Tunnels hold a circuit back"};
    case Rule::GatewayUnpriced: return {"gateway-unpriced", "Transit gateway has no price"};
    case Rule::BurstsOverlap: return {"bursts-overlap", "Bursts exceed the month"};
    case Rule::BurstUnserved: return {"burst-unserved", "The circuits do not serve the burst"};
    case Rule::SharedFate: return {"shared-fate", "Redundancy shares its fate"};
    case Rule::BfdOneVersion: return {"bfd-one-version", "BFD misses an IP version"};
    case Rule::FaultyCable: return {"faulty-cable", "Faulty cables in use"};
    case Rule::NoCheckpointPath: return {"no-checkpoint-path", "No path for checkpoints"};
    case Rule::NoStandby: return {"no-standby", "No standby"};
    case Rule::ReplicationBehind: return {"replication-behind", "The standby gets no copy"};
    case Rule::ReplicationOnFabric: return {"replication-on-fabric", "Replication rides the GPU fabric"};
    case Rule::ReplicationCrowdsBurst: return {"replication-crowds-burst", "Replication crowds the burst"};
    case Rule::DataResidency: return {"data-residency", "Data may leave its region"};
    case Rule::StandbyTooSmall: return {"standby-too-small", "Standby is too small"};
    case Rule::NoSpareCapacity: return {"no-spare-capacity", "No spare capacity for inference"};
    case Rule::NoExchangeRate: return {"no-exchange-rate", "No exchange rate"};
    case Rule::GoBackN: return {"go-back-n", "Go-back-N on cables that lose packets"};
    case Rule::CheckpointInterval: return {"checkpoint-interval", "Checkpoints too rare or too frequent"};
    case Rule::NoBurnIn: return {"no-burn-in", "New hardware is not burnt in"};
    case Rule::OpticsWorn: return {"optics-worn", "Optics wear out"};
    case Rule::CorruptionFoundLate: return {"corruption-found-late", "Silent corruption is found late"};
    case Rule::OfferAssumed: return {"offer-assumed", "The hardware is taken to offer this"};
    case Rule::OldDefault: return {"old-default", "An old default gives a wrong figure"};
    }
    return {nullptr, nullptr};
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
    static constexpr Choice all[] = {{"error", "Error"}, {"warning", "Warning"}, {"note", "Note"}};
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
