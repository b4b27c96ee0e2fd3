#pragma once

#include "core/base/choice.h"
#include "core/base/units.h"
#include "core/catalog/catalog.h"

#include <QStringList>

#include <bitset>
#include <optional>

namespace fabricast {

enum class InfiniBandRouting : std::uint8_t { Auto, Adaptive, FatTree };
template <>
inline constexpr Choice choiceList<InfiniBandRouting>[] = {
    {"auto", _("Adaptive where offered")}, {"adaptive", _("Adaptive")}, {"fat-tree", _("Fat-tree tables")}};

enum class Hash : std::uint8_t { L3L4, L3 };
template <>
inline constexpr Choice choiceList<Hash>[] = {{"l3l4", _("Addresses and ports")}, {"l3", _("Addresses only")}};

enum class CongestionControl : std::uint8_t { Dcqcn, Static, None, SlowStart };
template <>
inline constexpr Choice choiceList<CongestionControl>[] = {{"dcqcn", _("DCQCN")},
                                                           {"static", _("Static limits")},
                                                           {"none", _("None")},
                                                           {"slow-start", _("TCP-style slow start")}};

enum class Recovery : std::uint8_t { GoBackN, Selective };
template <>
inline constexpr Choice choiceList<Recovery>[] = {{"go-back-n", _("Go-back-N")}, {"selective", _("Selective repeat")}};

enum class Detection : std::uint8_t { Link, Bfd, HoldTimer };
template <>
inline constexpr Choice choiceList<Detection>[] = {
    {"link", _("Link down")}, {"bfd", _("BFD")}, {"hold-timer", _("BGP hold timer")}};

enum class IpVersions : std::uint8_t { V4, V6, Both };
template <>
inline constexpr Choice choiceList<IpVersions>[] = {
    {"ipv4", _("IPv4")}, {"ipv6", _("IPv6")}, {"both", _("IPv4 and IPv6")}};

enum class Trust : std::uint8_t { Dscp, Cos, None };
template <>
inline constexpr Choice choiceList<Trust>[] = {{"dscp", _("DSCP")}, {"cos", _("CoS")}, {"none", _("None")}};

// The review says nothing of what is unstated, here and in the enums below.
enum class SubnetManager : std::uint8_t { Unstated, Off, On };
template <>
inline constexpr Choice choiceList<SubnetManager>[] = {
    {"unstated", _("Not stated")}, {"off", _("Off")}, {"on", _("On")}};

enum class Gateway : std::uint8_t { Unstated, Anycast, Pair, Single, None };
template <>
inline constexpr Choice choiceList<Gateway>[] = {{"unstated", _("Not stated")},
                                                 {"anycast", _("On every leaf")},
                                                 {"pair", _("One VRRP pair")},
                                                 {"single", _("One router")},
                                                 {"none", _("None")}};

enum class Management : std::uint8_t { Unstated, OutOfBand, InBand };
template <>
inline constexpr Choice choiceList<Management>[] = {
    {"unstated", _("Not stated")}, {"out-of-band", _("Out of band")}, {"in-band", _("In band")}};

enum class TimeSync : std::uint8_t { Unstated, Ptp, Ntp, None };
template <>
inline constexpr Choice choiceList<TimeSync>[] = {
    {"unstated", _("Not stated")}, {"ptp", _("PTP")}, {"ntp", _("NTP")}, {"none", _("None")}};

enum class AcceptanceTest : std::uint8_t { Unstated, Bandwidth, Ping, None };
template <>
inline constexpr Choice choiceList<AcceptanceTest>[] = {
    {"unstated", _("Not stated")}, {"bandwidth", _("Bandwidth")}, {"ping", _("Ping only")}, {"none", _("None")}};

enum class Counters : std::uint8_t { Unstated, Both, Pauses, Discards, None };
template <>
inline constexpr Choice choiceList<Counters>[] = {{"unstated", _("Not stated")},
                                                  {"both", _("Pauses and discards")},
                                                  {"pauses", _("Pauses only")},
                                                  {"discards", _("Discards only")},
                                                  {"none", _("Neither")}};

/// How the switches and NICs of an option are configured. The property table explains each member.
struct Fabric {
    Transport transport = Transport::Roce;
    int mtu = 9000;
    Balancing balancing = Balancing::Ecmp;
    Hash hash = Hash::L3L4;
    int queuePairs = 1; // NCCL_IB_QPS_PER_CONNECTION
    int flowlets = 4;   // an assumption
    CongestionControl congestionControl = CongestionControl::Dcqcn;
    Recovery recovery = Recovery::GoBackN;
    Detection detection = Detection::Link;
    Seconds retryTimeout{30}; // NCCL_IB_TIMEOUT 20 is 4.3 s, times NCCL_IB_RETRY_CNT 7
    int retries = 7;
    Milliseconds debounce{100};    // NX-OS's default
    Milliseconds bfdInterval{300}; // this, the multiplier and the hold time are FRR's defaults
    int bfdMultiplier = 3;
    Seconds holdTime{180};
    IpVersions ipVersions = IpVersions::V4;
    IpVersions bfdVersions = IpVersions::Both;
    Milliseconds reroute{0};
    Seconds election{6}; // rapid spanning tree's three hellos of 2 s; for OTV, an assumption
    bool pfcEnabled = true;
    int pfcPriority = 3;
    Kilobytes xoff{500};
    std::optional<Kilobytes> headroom;
    Milliseconds watchdog{200}; // SONiC's default detection time
    bool ecnEnabled = true;
    Kilobytes kmin{100};
    Kilobytes kmax{400};
    double pmax = 0.2;
    Trust trust = Trust::Dscp;
    int storagePriority = 1;
    bool gpuDirect = true;
    int misplacedNics = 0;
    double nicSpeed = 1;
    double gpuSpeed = 1;
    std::optional<int> vlan;
    SubnetManager subnetManager = SubnetManager::Unstated;
    int managerPriority = 0; // OpenSM's default
    std::optional<int> partition;
    bool fullMember = true;
    int lane = 0; // NCCL uses service level 0, which OpenSM maps to lane 0
    std::optional<int> storageLane;
    std::optional<Kilobytes> credits;
    Gateway gateway = Gateway::Unstated;
    Management management = Management::Unstated;
    TimeSync timeSync = TimeSync::Unstated;
    AcceptanceTest acceptanceTest = AcceptanceTest::Unstated;
    Counters counters = Counters::Unstated;
    QStringList assumed;

    std::optional<Milliseconds> restore;
    double slowReceiver = 0.25; // an assumption
    double staticLimit = 1;
    // DCQCN as the HPCC simulator runs the paper's version of it (simulation/run.py), with Zhu and others' 55 µs.
    std::optional<Gbps> increaseStep;
    Microseconds increaseTimer{55};
    Microseconds decreaseInterval{50};
    double dcqcnGain = 1.0 / 256;
    bool clampTarget = false;
    std::optional<double> roceShare;
    std::optional<double> storageShare;
    bool floodsLossless = false;

    Megabytes ncclBuffer{4.194304}; // NCCL_BUFFSIZE: 4 MiB
    std::optional<int> channelsPerNic;
    bool sumsInSwitches = false;
    bool adaptiveRetransmission = true;
    InfiniBandRouting routing = InfiniBandRouting::Auto;
    Milliseconds headOfQueue{268}; // OpenSM's leaf_head_of_queue_lifetime, 0x10: 4.096 µs × 2¹⁶

    /// What ETS leaves to RoCE on a link that it and storage both fill. Empty where no shares are set.
    [[nodiscard]] std::optional<double> shareAgainstStorage() const;
    bool operator==(const Fabric&) const = default;
};

/// Those settings in which a group or a device differs from its fabric.
struct Override {
    Fabric values;          ///< members that are not given keep their default
    std::bitset<128> given; ///< by row of the fabric's property table

    [[nodiscard]] Fabric appliedTo(Fabric fabric) const;
    bool operator==(const Override&) const = default;
};

/// After this many packets in a row have outlived the head-of-queue lifetime, an InfiniBand port stalls the lane, and
/// drops all of its traffic for some lifetimes (OpenSM, osm_base.h: OSM_DEFAULT_LEAF_VL_STALL_COUNT).
constexpr int dropsBeforeStall = 7;

} // namespace fabricast
