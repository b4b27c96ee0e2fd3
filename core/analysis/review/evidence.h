#pragma once

#include "core/analysis/burst/result.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/review/evidence_parts.h"

#include <any>

/// What each kind of finding knows, one struct of up to eight members to a kind. Each is listed in its family, whose
/// file in core/present/findings must then have its words. A `model` is the label that the catalog gives it.
namespace fabricast::checks {

template <class... Kinds>
struct Family {
    template <class Kind>
    static constexpr bool has = (std::same_as<Kind, Kinds> || ...);

    template <class... Others>
    Family<Kinds..., Others...> operator+(Family<Others...>) const;

    /// Does nothing if the evidence is of another family.
    template <class Visitor>
    static void visit(const std::any& evidence, Visitor visitor) {
        (..., (evidence.type() == typeid(Kinds) ? visitor(*std::any_cast<Kinds>(&evidence)) : void()));
    }
};

// clang-format off
struct PortsExceeded      { DeviceRef device; int needed, ports; Effect<Share> excess; };
struct NicsOverfilled     { DeviceRef server; int needed, nics; Gbps nicRate; Effect<Share> usable; };
struct CablesTooFast      { BundleId bundle; Gbps stated; GroupId group; Gbps portRate; bool atSwitch; };
struct OpticsOutOfReach   { BundleId bundle; Metres length; QString model; Metres reach; Effect<qsizetype> cables; };
struct OpticsTooSlow      { BundleId bundle; Gbps rate; QString model; Gbps opticRate; };
struct NoCable            { Devices on; Effect<qsizetype> count; };
struct NoServer           { Devices on; Effect<qsizetype> count; };
struct LoneSwitch         { Devices on; bool several; Effect<DeviceRef> example; GpusLeft left; };
struct LoneCables         { BundleId bundle; qsizetype cables; Effect<LinkRef> example; GpusLeft left; };
struct Oversubscribed     { DeviceRef at; bool isPod; Gbps down, up; TimeLost lost; };
struct StretchedVlan      { bool evpn; int servers; QList<HallId> halls; CablesInUse inUse; };
struct SingleHomed        { JobId job; Devices on; bool othersAreDual; Effect<int> gpus, leaves; Effect<Hours> mtbf; };
struct OneSpine           { DeviceRef leaf, spine; CablesInUse inUse; };
struct IdleParallelCables { LinkRef ends; bool otv; CablesInUse inUse; };
struct HashedAggregate    { BundleId bundle; DeviceRef at; Balancing balancing; TimeLost lost; };
struct RanksOutOfOrder    { JobId job; bool ofHalls; int changes, least; bool placedByHand; TimeLost lost;
                            Effect<int> leafChanges; };
struct JobSpansHalls      { JobId job; int halls; HallId withRoom; TimeLost lost; Effect<int> leafChanges; };
using WiringKinds = Family<PortsExceeded, NicsOverfilled, CablesTooFast, OpticsOutOfReach, OpticsTooSlow, NoCable,
    NoServer, LoneSwitch, LoneCables, Oversubscribed, StretchedVlan, SingleHomed, OneSpine, IdleParallelCables,
    HashedAggregate, RanksOutOfOrder, JobSpansHalls>;

struct OfferAssumed       { FeatureAsked asked; };
struct NotOffered         { FeatureAsked asked; std::optional<Balancing> fixPicks; bool fixFreesRouting; };
struct CopyOmitsOffers    { QString model; };
struct CopyOmitsLatency   { QString model; Microseconds builtIn; Effect<Seconds> assumed; };
struct SlowStartUnoffered { Devices on; };
struct InfiniBandOverlay  { BundleId bundle; };
struct GpuDirectOff       { Devices on; SlowestNic slowest; };
struct NicMisplaced       { Devices on; SlowestNic slowest; };
struct SlowNic            { Devices on; SlowestNic slowest; };
struct SlowGpu            { Devices on; Effect<Ratio> slowdown; TimeLost lost; };
struct PcieShort          { GroupId group; Gbps fed, nicRate; };
struct TensorOffNvlink    { JobId job; int gpus; bool overNetwork; Effect<std::optional<Seconds>> time;
                            Effect<Share> ofStep; };
struct ModelTooLarge      { JobId job; Bytes needed, memory; };
struct WindowTooSmall     { BundleId bundle; Seconds roundTrip; JobId job; Bytes window; Share ofNic; int queuePairs;
                            Megabytes buffer; TimeLost lost; };
struct NicsUnused         { Devices on; bool uncabled; TimeLost lost; };
using HardwareKinds = Family<OfferAssumed, NotOffered, CopyOmitsOffers, CopyOmitsLatency, SlowStartUnoffered,
    InfiniBandOverlay, GpuDirectOff, NicMisplaced, SlowNic, SlowGpu, PcieShort, TensorOffNvlink, ModelTooLarge,
    WindowTooSmall, NicsUnused>;

struct WeakHash          { Devices on; Effect<int> queuePairs; TimeLost lost; };
struct RoutesCollide     { Devices on; TimeLost lost; };
struct HashesCollide     { Devices on; bool flowlets; TimeLost lost; };
struct SprayUneven       { Devices on; TimeLost lost; };
struct GoBackN           { QList<BundleId> bundles; Devices on; Effect<int> restartPackets; TimeLost lost; };
struct Reordering        { Devices on; Effect<Share> rateKept; TimeLost lost; };
struct EcnAbovePfc       { Devices on; Kilobytes xoff, kmin; StormReach storm; TimeLost lost; };
struct EcnWeak           { Devices on; bool enabled; Share marked; Kilobytes depth; StormReach storm; TimeLost lost; };
struct MarksIgnored      { Devices on; bool staticLimits; Effect<std::optional<Seconds>> pausedAfter; TimeLost lost;
                           WithoutDcqcn tried; };
struct SlowStart         { Devices on; Effect<Gbps> cut; TimeLost lost; };
struct StaticLimits      { Devices on; Share limit; Effect<Gbps> unused; Effect<int> overloadedBy; TimeLost lost; };
struct EtsOvercommitted  { Devices on; Share sum; Effect<Share> roce; };
struct EtsStarvesRoce    { Devices on; Share advised; Effect<Share> roce; TimeLost lost; };
struct PfcMismatch       { LinkRef ends; int priority; std::optional<int> farPriority; int advised;
                           Effect<qsizetype> lossy, cables; TimeLost lost; };
struct HeadroomShort     { Bytes needed; Metres length; Gbps rate; DeviceRef at; Bytes room; bool isTyped;
                           TimeLost lost; };
struct BufferShort       { DeviceRef at; Bytes needed; Megabytes buffer; };
struct WatchdogOff       { Devices on; StormReach storm; };
struct Unprotected       { QList<BundleId> bundles; TimeLost lost; };
struct Deadlock          { QList<DeviceRef> switches; std::optional<Part> after; bool throughFlooding;
                           Transport transport; StormReach storm; };
struct StorageLossless   { Devices on; StormReach storm; TimeLost lost; };
struct NothingTrusted    { Devices on; Effect<int> cables; TimeLost lost; };
struct CosOnRoutedCables { Devices on; Effect<int> cables; };
using TrafficKinds = Family<WeakHash, RoutesCollide, HashesCollide, SprayUneven, GoBackN, Reordering, EcnAbovePfc,
    EcnWeak, MarksIgnored, SlowStart, StaticLimits, EtsOvercommitted, EtsStarvesRoce, PfcMismatch, HeadroomShort,
    BufferShort, WatchdogOff, Unprotected, Deadlock, StorageLossless, NothingTrusted, CosOnRoutedCables>;

struct MtuDropsRoce       { ShortMtu mtu; JobsStopped stopped; };
struct MtuShrinksPayload  { ShortMtu mtu; int payload; Effect<Share> headers, usualHeaders; TimeLost lost; };
struct MtuDropsOthers     { ShortMtu mtu; };
struct TransportMismatch  { LinkRef ends; JobsStopped stopped; };
struct VlanMismatch       { LinkRef ends; int vlan, farVlan, advised; JobsStopped stopped; };
struct OverlayHeaders     { BundleId bundle; Overlay overlay; int bytes; Effect<Share> dataLost; };
struct OddSwitch          { DeviceRef first; const PropertyInfo* setting; Value own, usual; qsizetype differences;
                            Effect<qsizetype> odd, switches; };
struct SlowDetection      { Devices on; Seconds blackHole, retryTimeout; bool bfdHelps; Effect<Seconds> restart; };
struct InBandManagement   { Devices on; StormReach storm; };
struct LooseClocks        { Devices on; TimeSync sync; Effect<std::optional<Seconds>> pauseHop; };
struct NoGateway          { Devices on; JobsStopped stopped; };
struct SingleGateway      { Devices on; Effect<Hours> mtbf; };
struct GatewayDetour      { Devices on; Effect<Seconds> delay; };
struct NoAcceptanceTest   { Devices on; Effect<JobId> largestJob; Effect<GBps> busBandwidth; };
struct CountersUnwatched  { Devices on; Transport transport; Counters watched; Effect<int> blindPorts; TimeLost lost;
                            StormReach storm; };
struct SwitchTransport    { Devices on; QString model; Transport speaks; bool allSpeakIt; };
struct PartitionMismatch  { LinkRef ends; int key, farKey; JobId job; Effect<int> gpus; };
struct TrainingLaneDrops  { Devices on; JobsStopped stopped; };
struct StorageLaneDrops   { Devices on; };
struct LaneShared         { Devices on; StormReach storm; };
struct LifetimeOff        { Devices on; StormReach storm; };
struct BelowPortRate      { BundleId bundle; Gbps rate, possible; bool toNics, portsSuffice; TimeLost lost; };
struct CreditsShort       { Metres length; Gbps rate; Bytes needed; DeviceRef at; Bytes offered; Effect<Gbps> rateLeft;
                            TimeLost lost; };
struct CreditsUnknown     { Metres length; Gbps rate; Bytes needed; BundleId bundle; Effect<Kilobytes> xoff; };
struct NoSubnetManager    { Devices on; JobsStopped stopped; };
struct LoneSubnetManager  { Devices on; Effect<Hours> mtbf; };
struct TiedSubnetManagers { Devices on; Effect<qsizetype> mostTied; };
using SettingKinds = Family<MtuDropsRoce, MtuShrinksPayload, MtuDropsOthers, TransportMismatch, VlanMismatch,
    OverlayHeaders, OddSwitch, SlowDetection, InBandManagement, LooseClocks, NoGateway, SingleGateway, GatewayDetour,
    NoAcceptanceTest, CountersUnwatched, SwitchTransport, PartitionMismatch, TrainingLaneDrops, StorageLaneDrops,
    LaneShared, LifetimeOff, BelowPortRate, CreditsShort, CreditsUnknown, NoSubnetManager, LoneSubnetManager,
    TiedSubnetManagers>;

struct RedundancyUndone       { enum class Takes : std::uint8_t { Servers, Paths, Circuits };
                                FailedPart risk; int othersLikeIt; Takes takes; Effect<int> gpusOrCircuits; };
struct BfdOneVersion          { Devices on; IpVersions watched; Effect<Seconds> blackHole, retryTimeout; };
struct FaultyCablesMissing    { BundleId bundle; GroupId from, to; Effect<qsizetype> missing, given; };
struct FaultyCables           { BundleId bundle; QList<LinkRef> cables; bool inUse; Effect<Gbps> rate;
                                Effect<Share> loss; Effect<Number> flapsPerDay; };
struct NoCheckpointPath       { JobId job; Effect<Seconds> typedTime; };
struct CheckpointInterval     { JobId job; Seconds interval, best; Hours mtbf; Seconds checkpoint;
                                Effect<Share> goodput, bestGoodput; };
struct NoBurnIn               { Ratio earlyFailures; YearLost lost; };
struct OpticsWorn             { Hours age, life; YearLost lost; };
struct CorruptionFoundLate    { Hours latency; YearLost lost; };
struct NothingToProtect       {};
struct NoStandby              { SiteLoss loss; };
struct NoWayToStandby         { bool hasActiveCircuit; SiteLoss loss; };
struct ReplicationTooSlow     { Gbps changes, replication, usable; std::optional<Share> advised; SiteLoss loss; };
struct FirstCopySlow          { Gigabytes data; std::optional<Seconds> time; Effect<Share> unprotected; };
struct ReplicationOnFabric    { Effect<Gbps> rate; };
struct ReplicationCrowdsBurst { Gbps peak, replication, usable; };
struct DataResidency          { QString allowed, region; Effect<Gigabytes> data; };
struct StandbyTooSmall        { int gpus, needed; Effect<Share> served; };
struct NoSpareCapacity        { Mishap mishap; Address lost; int gpus, peak; Effect<Share> served; };
using ReliabilityKinds = Family<RedundancyUndone, BfdOneVersion, FaultyCablesMissing, FaultyCables, NoCheckpointPath,
    CheckpointInterval, NoBurnIn, OpticsWorn, CorruptionFoundLate, NothingToProtect, NoStandby, NoWayToStandby,
    ReplicationTooSlow, FirstCopySlow, ReplicationOnFabric, ReplicationCrowdsBurst, DataResidency, StandbyTooSmall,
    NoSpareCapacity>;

struct StorageUnreached     { JobId job; };
struct StorageTooSlow       { JobId job; Share supply; TimeLost lost; };
struct JobDoesNotFit        { std::optional<Obstacle> obstacle; };
struct Unreachable          { std::optional<Obstacle> obstacle; Effect<int> gpus; };
struct AlgorithmUnavailable { Collective collective; Algorithm asked; JobId job; Method used; };
struct LossyCables          { QList<BundleId> bundles; Effect<int> cables; TimeLost lost; };
struct MacsecUnavailable    { CircuitId circuit; Effect<Gbps> rate; };
struct NoActiveCircuit      {};
struct SingleCircuit        { CircuitId circuit; Effect<Hours> downPerYear; };
struct CircuitsShareRisk    { RiskId risk; Effect<qsizetype> circuits; };
struct RateNotSold          { CircuitId circuit; CircuitKind kind; Gbps rate, advised; };
struct CircuitMtuTooLarge   { CircuitId circuit; int mtu, largest; };
struct BfdTooFrequent       { CircuitId circuit; Milliseconds interval, least; Effect<Milliseconds> failover; };
struct SlowFailover         { CircuitId circuit; bool overInternet; Effect<Seconds> time, withBfd; };
struct TunnelLimit          { CircuitId circuit; CircuitLimit limit; int advised; Effect<Gbps> usable, possible; };
struct GatewayUnpriced      { CircuitId circuit; Amount perTerabyte; };
struct BurstsOverlap        { Number perMonth; Hours length; Number most; };
struct BurstOverload        { bool onTheWayBack; Gbps peak, usable; Effect<Share> served; };
struct BurstTooFar          { QList<CircuitId> circuits; Milliseconds target; Effect<Share> late; };
struct NoExchangeRate       { Currency currency; };
struct Unpriced             { QList<std::pair<Goods, Address>> items; };
struct OpticsLeftOut        { Amount capital; };
struct TransferLeftOut      { Effect<Number> burstsPerMonth; Amount monthly; };
struct ServerMtbfUnscaled   { Hours mtbf; GroupId group; int gpus; Effect<Hours> scaled; };
struct InstantRepair        { bool ofSwitch; Hours advised; Effect<Hours> downPerYear; };
using StudyKinds = Family<StorageUnreached, StorageTooSlow, JobDoesNotFit, Unreachable, AlgorithmUnavailable,
    LossyCables, MacsecUnavailable, NoActiveCircuit, SingleCircuit, CircuitsShareRisk, RateNotSold, CircuitMtuTooLarge,
    BfdTooFrequent, SlowFailover, TunnelLimit, GatewayUnpriced, BurstsOverlap, BurstOverload, BurstTooFar,
    NoExchangeRate, Unpriced, OpticsLeftOut, TransferLeftOut, ServerMtbfUnscaled, InstantRepair>;
// clang-format on

using AllKinds =
    decltype(WiringKinds() + HardwareKinds() + TrafficKinds() + SettingKinds() + ReliabilityKinds() + StudyKinds());

} // namespace fabricast::checks
