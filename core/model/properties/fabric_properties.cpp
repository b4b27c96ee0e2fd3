#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool isEthernet(const Fabric& fabric) {
    return fabric.transport == Transport::Roce;
}

bool isInfiniBand(const Fabric& fabric) {
    return !isEthernet(fabric);
}

bool hasPfc(const Fabric& fabric) {
    return isEthernet(fabric) && fabric.pfcEnabled;
}

bool canPause(const Fabric& fabric) {
    return !isEthernet(fabric) || fabric.pfcEnabled;
}

bool hasEcn(const Fabric& fabric) {
    return isEthernet(fabric) && fabric.ecnEnabled;
}

bool hasWatchdog(const Fabric& fabric) {
    return hasPfc(fabric) && fabric.watchdog.value > 0;
}

bool runsDcqcn(const Fabric& fabric) {
    return isEthernet(fabric) && fabric.congestionControl == CongestionControl::Dcqcn;
}

bool usesBfd(const Fabric& fabric) {
    return isEthernet(fabric) && fabric.detection == Detection::Bfd;
}

} // namespace

std::optional<double> Fabric::shareAgainstStorage() const {
    if (!isEthernet(*this) || !roceShare || storagePriority == pfcPriority)
        return std::nullopt;
    return *roceShare / (*roceShare + storageShare.value_or(1 - *roceShare));
}

template <>
Table<Fabric> makeTable() {
    return rows<Fabric>({
        field<&Fabric::transport>("transport", "Transport", "InfiniBand has shorter headers, and is always lossless.")
            .rolledOutAt(RolloutStage::Install)
            .starts("Transport", RolloutStage::Guard),
        field<&Fabric::mtu>("mtu_bytes", "MTU",
                            "The Ethernet MTU. RDMA uses the largest payload from 256 to 4,096 bytes that fits it.")
            .range(576, 16'384)
            .when(isEthernet),
        field<&Fabric::vlan>(
            "vlan", "VLAN",
            "The VLAN that RoCE is in. A NIC must agree with its leaf, and so must the ends of a VLAN or OTV cable.")
            .rolledOutAt(RolloutStage::Route)
            .range(1, 4094)
            .leftOut("not stated")
            .when(isEthernet),
        field<&Fabric::recovery>(
            "recovery", "Loss recovery",
            "Go-back-N sends again all that followed a lost packet. Selective repeat sends only that packet."),
        field<&Fabric::adaptiveRetransmission>(
            "adaptive_retransmission", "Adaptive retransmission",
            "A NIC that hears nothing tries again after a short time of its own, before the job's timeout is up.")
            .when(isEthernet),
        field<&Fabric::balancing>("balancing", "Balancing",
                                  "ECMP hashes each queue pair onto one path. Flowlet hashes it again at gaps. Spray "
                                  "shares equally. Adaptive follows spare capacity.")
            .when(isEthernet)
            .starts("Load balancing", RolloutStage::Tune),
        field<&Fabric::routing>("infiniband.routing", "Routing",
                                "Fat-tree tables give each destination one planned path. Adaptive routing follows "
                                "spare capacity.")
            .when(isInfiniBand),
        field<&Fabric::hash>("hash", "Hash on",
                             "With addresses only, all queue pairs between two NICs take the same path.")
            .when([](const Fabric& it) { return isEthernet(it) && it.balancing == Balancing::Ecmp; }),
        field<&Fabric::queuePairs>("queue_pairs", "Queue pairs",
                                   "For each connection. More of them even out hash collisions.")
            .range(1, 128),
        field<&Fabric::flowlets>("flowlets", "Flowlets",
                                 "How many separately hashed bursts a queue pair sends in one step of a collective.")
            .range(1, 64)
            .when([](const Fabric& it) { return isEthernet(it) && it.balancing == Balancing::Flowlet; }),
        field<&Fabric::channelsPerNic>("nccl.channels_per_nic", "Channels for each NIC",
                                       "Each of NCCL's channels has a buffer and queue pairs of its own.")
            .range(1, 64)
            .leftOut("as NCCL chooses")
            .starts("NCCL", RolloutStage::Tune),
        field<&Fabric::ncclBuffer>("nccl.buffer_mb", "Channel buffer",
                                   "NCCL_BUFFSIZE. A channel sends at most this much in a round trip.")
            .range(0.065, 4300),
        field<&Fabric::sumsInSwitches>("nccl.in_network", "Sum in the switches",
                                       "NCCL_COLLNET_ENABLE. NCCL may then choose SHARP for an all-reduce."),
        field<&Fabric::pfcEnabled>(
            "pfc.enabled", "PFC", "Priority flow control: a full buffer pauses the sender instead of dropping packets.")
            .rolledOutAt(RolloutStage::Bound)
            .when(isEthernet)
            .starts("Pauses", RolloutStage::Guard),
        field<&Fabric::pfcPriority>("pfc.priority", "Lossless priority",
                                    "The priority that RoCE uses. Both ends of a cable must agree.")
            .range(0, 7)
            .when(hasPfc),
        field<&Fabric::xoff>("pfc.xoff_kb", "Pause at (XOFF)",
                             "A port pauses its sender once it holds this much. InfiniBand has no pauses: there it is "
                             "what a lane holds before its credits run out, unless they are entered.")
            .range(1, 1e6)
            .when(canPause),
        field<&Fabric::headroom>("pfc.headroom_kb", "Headroom",
                                 "Room for what is still in flight when a port pauses its sender.")
            .range(0, 1e7)
            .leftOut("sized for each cable")
            .when(hasPfc),
        field<&Fabric::watchdog>("pfc.watchdog_ms", "Watchdog",
                                 "Drops the traffic of a port that stays paused for this long. 0 turns it off.")
            .range(0, 1e6)
            .when(hasPfc),
        field<&Fabric::restore>("pfc.restore_ms", "Restore after",
                                "Some watchdogs reopen the queue after a fixed time. If the port is still stuck, the "
                                "storm then starts again.")
            .range(1, 1e7)
            .leftOut("once the pauses cease")
            .when(hasWatchdog),
        field<&Fabric::slowReceiver>("pfc.slow_receiver_share", "Slow receiver",
                                     "For the storm analysis: the share of its cables' rate that the origin still "
                                     "takes if it is slow and not stuck.")
            .share()
            .range(0.01, 1)
            .when(canPause),
        field<&Fabric::ecnEnabled>("ecn.enabled", "ECN",
                                   "Switches mark packets as queues grow, so that senders slow down before a pause.")
            .when(isEthernet)
            .starts("Congestion", RolloutStage::Guard),
        field<&Fabric::kmin>("ecn.kmin_kb", "Mark from (Kmin)", "The queue depth at which marking starts.")
            .range(0, 1e6)
            .when(hasEcn),
        field<&Fabric::kmax>("ecn.kmax_kb", "Mark all from (Kmax)",
                             "The queue depth above which every packet is marked.")
            .range(0, 1e6)
            .when(hasEcn),
        field<&Fabric::pmax>("ecn.pmax", "Marked at Kmax", "The share of packets marked just below Kmax.")
            .share()
            .when(hasEcn),
        field<&Fabric::congestionControl>(
            "congestion_control", "Senders' reaction",
            "DCQCN and slow start slow down when packets are marked. Static limits do not.")
            .when(isEthernet),
        field<&Fabric::staticLimit>("static_limit_share", "Static limit",
                                    "The share of its own rate that a NIC may send at, congested or not.")
            .share()
            .range(0.01, 1)
            .when([](const Fabric& it) { return isEthernet(it) && it.congestionControl == CongestionControl::Static; }),
        field<&Fabric::increaseStep>("dcqcn.increase_gbps", "Speed up by",
                                     "DCQCN's additive step. After a quiet spell its steps are ten times as large.")
            .range(0.0001, 100)
            .leftOut("0.02% of the NIC's rate")
            .when(runsDcqcn),
        field<&Fabric::increaseTimer>("dcqcn.increase_timer_us", "Speed up every",
                                      "How long a sender must go without a cut before each step up.")
            .range(5, 10'000)
            .when(runsDcqcn),
        field<&Fabric::decreaseInterval>("dcqcn.decrease_interval_us", "Slow down every",
                                         "A sender cuts its rate at most once in this time.")
            .range(4, 10'000)
            .when(runsDcqcn),
        field<&Fabric::dcqcnGain>("dcqcn.g", "Gain (g)",
                                  "How quickly the depth of a cut follows the marks. The first cuts halve the rate.")
            .range(0.001, 1)
            .when(runsDcqcn),
        field<&Fabric::clampTarget>("dcqcn.clamp_target", "Clamp the target",
                                    "Every cut also lowers the rate that the sender recovers to, so a run of cuts "
                                    "takes much longer to undo.")
            .when(runsDcqcn),
        field<&Fabric::trust>("qos.trust", "Trust",
                              "The marking by which a switch puts a packet into the lossless class.")
            .when(isEthernet)
            .starts("Classes", RolloutStage::Guard),
        field<&Fabric::storagePriority>("qos.storage_priority", "Storage priority",
                                        "Keep it apart from the lossless priority.")
            .range(0, 7)
            .when(isEthernet),
        field<&Fabric::roceShare>("qos.roce_share", "RoCE's ETS share",
                                  "The share of a full link that RoCE's class is sure of. What a class leaves unused "
                                  "goes to the others.")
            .share()
            .range(0.01, 0.99)
            .leftOut("no ETS: senders share alike")
            .when(isEthernet),
        field<&Fabric::storageShare>("qos.storage_share", "Storage's ETS share",
                                     "The share of a full link that the storage class is sure of.")
            .share()
            .range(0.01, 0.99)
            .leftOut("the rest")
            .when([](const Fabric& it) { return isEthernet(it) && it.roceShare.has_value(); }),
        field<&Fabric::floodsLossless>("qos.flood_lossless", "Floods are lossless",
                                       "Packets for an address that the switch has forgotten are flooded in RoCE's "
                                       "class, and are not dropped.")
            .when(hasPfc),
        field<&Fabric::detection>("detection", "Failure detection",
                                  "Traffic is black-holed until a failure is noticed by this means.")
            .when(isEthernet)
            .starts("Failures", RolloutStage::Guard),
        field<&Fabric::debounce>("timers.debounce_ms", "Link debounce",
                                 "How long a port waits before it reports that its link is down.")
            .range(0, 1e6)
            .when([](const Fabric& it) { return isInfiniBand(it) || it.detection == Detection::Link; }),
        field<&Fabric::bfdInterval>("bfd.interval_ms", "BFD interval", "The time between two BFD packets.")
            .range(1, 1e6)
            .when(usesBfd),
        field<&Fabric::bfdMultiplier>("bfd.multiplier", "BFD multiplier",
                                      "A neighbour is down once this many packets are missed.")
            .range(1, 255)
            .when(usesBfd),
        field<&Fabric::bfdVersions>("bfd.versions", "BFD watches",
                                    "An IP version that BFD does not watch waits for the hold timer.")
            .when(usesBfd),
        field<&Fabric::ipVersions>("ip_versions", "Traffic uses",
                                   "With both IP versions, a job is taken to need both, and waits for the slower.")
            .rolledOutAt(RolloutStage::Route)
            .when(isEthernet),
        field<&Fabric::holdTime>("timers.hold_s", "BGP hold time", "A silent neighbour is down after this long.")
            .range(3, 65'535)
            .when([](const Fabric& it) { return isEthernet(it) && it.detection != Detection::Link; }),
        field<&Fabric::reroute>("timers.reroute_ms", "Rerouting takes",
                                "From noticing a failure until every switch avoids it. At 0 the hardware does it at "
                                "once, but InfiniBand's fat-tree tables wait an assumed 10 s for the subnet manager.")
            .range(0, 1e6),
        field<&Fabric::election>(
            "timers.election_s", "Election takes",
            "For spanning tree or OTV to bring in a reserve. Classic spanning tree takes 30 to 50 s.")
            .range(0, 1e4)
            .when(isEthernet),
        field<&Fabric::retryTimeout>("retry_timeout_s", "Give up after",
                                     "How long a NIC retries before the job gets a network error.")
            .range(0.001, 1e6),
        field<&Fabric::retries>(
            "retries", "Retries",
            "A NIC that hears nothing tries again this many times, evenly spaced, before it gives up.")
            .range(1, 7),
        field<&Fabric::gpuDirect>("server.gpudirect", "GPUDirect",
                                  "Off, data is staged in host memory and crosses each PCIe link twice.")
            .starts("Inside servers", RolloutStage::Repair),
        field<&Fabric::misplacedNics>("server.misplaced_nics", "NICs on the wrong root",
                                      "These reach their GPUs only over the link between the CPUs.")
            .range(0, 1024),
        field<&Fabric::nicSpeed>("server.nic_speed_share", "Slowest NIC",
                                 "The speed of a server's first NIC. Set it on one device to try one slow NIC.")
            .share()
            .range(0.001, 1),
        field<&Fabric::gpuSpeed>("server.gpu_speed_share", "Slowest GPU",
                                 "The speed of a server's slowest GPU, which its whole job waits for.")
            .share()
            .range(0.001, 1),
        field<&Fabric::subnetManager>(
            "infiniband.subnet_manager", "Subnet manager",
            "Whether a device runs one. Turn it off for the fabric, and on for the two devices that do.")
            .when(isInfiniBand)
            .starts("InfiniBand", RolloutStage::Guard),
        field<&Fabric::managerPriority>(
            "infiniband.manager_priority", "Manager's priority",
            "Of the devices that run one, the highest becomes the master, and the others stand by.")
            .range(0, 15)
            .when(isInfiniBand),
        field<&Fabric::partition>("infiniband.partition_key", "Partition key",
                                  "The P_Key that a server's jobs use, such as 0x7fff. Only its low 15 bits count.")
            .rolledOutAt(RolloutStage::Route)
            .range(1, 0xffff)
            .leftOut("the default, 0x7fff")
            .when(isInfiniBand),
        field<&Fabric::fullMember>("infiniband.full_member", "Full member",
                                   "Two limited members of a partition cannot talk to each other.")
            .when(isInfiniBand),
        field<&Fabric::lane>(
            "infiniband.lane", "Training's lane",
            "The virtual lane to which the SL to VL map sends training's service level. Lane 15 drops it.")
            .range(0, 15)
            .when(isInfiniBand),
        field<&Fabric::storageLane>("infiniband.storage_lane", "Storage's lane",
                                    "The same for storage. Each lane has credits of its own, so keep the two apart.")
            .range(0, 15)
            .leftOut("not stated")
            .when(isInfiniBand),
        field<&Fabric::credits>(
            "infiniband.credits_kb", "Credits",
            "The receive buffer of one lane. It must hold a cable's round trip, or the cable stands idle.")
            .range(1, 1e7)
            .leftOut("the port's share of the buffer")
            .when(isInfiniBand),
        field<&Fabric::headOfQueue>("infiniband.head_of_queue_ms", "Head-of-queue lifetime",
                                    "A switch discards packets that wait this long for credits. 0 keeps them for ever.")
            .range(0, 1e6)
            .when(isInfiniBand),
        field<&Fabric::gateway>("operations.gateway", "Gateway", "How the servers' NICs reach other subnets.")
            .rolledOutAt(RolloutStage::Route)
            .when(isEthernet)
            .starts("Operations", RolloutStage::Watch),
        field<&Fabric::management>("operations.management", "Management",
                                   "How people reach the devices. In band, they share the cables of the traffic that "
                                   "they are trying to mend."),
        field<&Fabric::timeSync>(
            "operations.time_sync", "Time sync",
            "Logs and counters of different devices can be compared only as closely as their clocks agree."),
        field<&Fabric::acceptanceTest>("operations.acceptance_test", "Acceptance test",
                                       "What the fabric must pass before jobs run on it."),
        field<&Fabric::counters>("operations.counters", "Counters watched",
                                 "What is collected for each port. On InfiniBand, waits for credits count as pauses."),
        assumedField<Fabric>(),
    });
}

} // namespace fabricast
