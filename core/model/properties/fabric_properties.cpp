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
        field<&Fabric::transport>("transport", _("Transport"),
                                  _("InfiniBand has shorter headers, and is always lossless."))
            .rolledOutAt(RolloutStage::Install)
            .starts(_("Transport"), RolloutStage::Guard),
        field<&Fabric::mtu>("mtu_bytes", _("MTU"),
                            _("The Ethernet MTU. RDMA uses the largest payload from 256 to 4,096 bytes that fits it."))
            .range(576, 16'384)
            .when(isEthernet),
        field<&Fabric::vlan>(
            "vlan", _("VLAN"),
            _("The VLAN that RoCE is in. A NIC must agree with its leaf, and so must the ends of a VLAN or OTV cable."))
            .rolledOutAt(RolloutStage::Route)
            .range(1, 4094)
            .leftOut(_("not stated"))
            .when(isEthernet),
        field<&Fabric::recovery>(
            "recovery", _("Loss recovery"),
            _("Go-back-N sends again all that followed a lost packet. Selective repeat sends only that packet.")),
        field<&Fabric::adaptiveRetransmission>(
            "adaptive_retransmission", _("Adaptive retransmission"),
            _("A NIC that hears nothing tries again after a short time of its own, before the job's timeout is up."))
            .when(isEthernet),
        field<&Fabric::balancing>("balancing", _("Balancing"),
                                  _("ECMP hashes each queue pair onto one path. Flowlet hashes it again at gaps. Spray "
                                    "shares equally. Adaptive follows spare capacity."))
            .when(isEthernet)
            .starts(_("Load balancing"), RolloutStage::Tune),
        field<&Fabric::routing>(
            "infiniband.routing", _("Routing"),
            _("Fat-tree tables give each destination one planned path. Adaptive routing follows spare capacity."))
            .when(isInfiniBand),
        field<&Fabric::hash>("hash", _("Hash on"),
                             _("With addresses only, all queue pairs between two NICs take the same path."))
            .when([](const Fabric& it) { return isEthernet(it) && it.balancing == Balancing::Ecmp; }),
        field<&Fabric::queuePairs>("queue_pairs", _("Queue pairs"),
                                   _("For each connection. More of them even out hash collisions."))
            .range(1, 128),
        field<&Fabric::flowlets>("flowlets", _("Flowlets"),
                                 _("How many separately hashed bursts a queue pair sends in one step of a collective."))
            .range(1, 64)
            .when([](const Fabric& it) { return isEthernet(it) && it.balancing == Balancing::Flowlet; }),
        field<&Fabric::channelsPerNic>("nccl.channels_per_nic", _("Channels for each NIC"),
                                       _("Each of NCCL's channels has a buffer and queue pairs of its own."))
            .range(1, 64)
            .leftOut(_("as NCCL chooses"))
            .starts(_("NCCL"), RolloutStage::Tune),
        field<&Fabric::ncclBuffer>("nccl.buffer_mb", _("Channel buffer"),
                                   _("NCCL_BUFFSIZE. A channel sends at most this much in a round trip."))
            .range(0.065, 4300),
        field<&Fabric::sumsInSwitches>("nccl.in_network", _("Sum in the switches"),
                                       _("NCCL_COLLNET_ENABLE. NCCL may then choose SHARP for an all-reduce.")),
        field<&Fabric::pfcEnabled>(
            "pfc.enabled", _("PFC"),
            _("Priority flow control: a full buffer pauses the sender instead of dropping packets."))
            .rolledOutAt(RolloutStage::Bound)
            .when(isEthernet)
            .starts(_("Pauses"), RolloutStage::Guard),
        field<&Fabric::pfcPriority>("pfc.priority", _("Lossless priority"),
                                    _("The priority that RoCE uses. Both ends of a cable must agree."))
            .range(0, 7)
            .when(hasPfc),
        field<&Fabric::xoff>("pfc.xoff_kb", _("Pause at (XOFF)"),
                             _("A port pauses its sender once it holds this much. InfiniBand has no pauses: there it "
                               "is what a lane holds before its credits run out, unless they are entered."))
            .range(1, 1e6)
            .when(canPause),
        field<&Fabric::headroom>("pfc.headroom_kb", _("Headroom"),
                                 _("Room for what is still in flight when a port pauses its sender."))
            .range(0, 1e7)
            .leftOut(_("sized for each cable"))
            .when(hasPfc),
        field<&Fabric::watchdog>("pfc.watchdog_ms", _("Watchdog"),
                                 _("Drops the traffic of a port that stays paused for this long. 0 turns it off."))
            .range(0, 1e6)
            .when(hasPfc),
        field<&Fabric::restore>("pfc.restore_ms", _("Restore after"),
                                _("Some watchdogs reopen the queue after a fixed time. If the port is still stuck, the "
                                  "storm then starts again."))
            .range(1, 1e7)
            .leftOut(_("once the pauses cease"))
            .when(hasWatchdog),
        field<&Fabric::slowReceiver>("pfc.slow_receiver_share", _("Slow receiver"),
                                     _("For the storm analysis: the share of its cables' rate that the origin still "
                                       "takes if it is slow and not stuck."))
            .share()
            .range(0.01, 1)
            .when(canPause),
        field<&Fabric::ecnEnabled>("ecn.enabled", _("ECN"),
                                   _("Switches mark packets as queues grow, so that senders slow down before a pause."))
            .when(isEthernet)
            .starts(_("Congestion"), RolloutStage::Guard),
        field<&Fabric::kmin>("ecn.kmin_kb", _("Mark from (Kmin)"), _("The queue depth at which marking starts."))
            .range(0, 1e6)
            .when(hasEcn),
        field<&Fabric::kmax>("ecn.kmax_kb", _("Mark all from (Kmax)"),
                             _("The queue depth above which every packet is marked."))
            .range(0, 1e6)
            .when(hasEcn),
        field<&Fabric::pmax>("ecn.pmax", _("Marked at Kmax"), _("The share of packets marked just below Kmax."))
            .share()
            .when(hasEcn),
        field<&Fabric::congestionControl>(
            "congestion_control", _("Senders' reaction"),
            _("DCQCN and slow start slow down when packets are marked. Static limits do not."))
            .when(isEthernet),
        field<&Fabric::staticLimit>("static_limit_share", _("Static limit"),
                                    _("The share of its own rate that a NIC may send at, congested or not."))
            .share()
            .range(0.01, 1)
            .when([](const Fabric& it) { return isEthernet(it) && it.congestionControl == CongestionControl::Static; }),
        field<&Fabric::increaseStep>("dcqcn.increase_gbps", _("Speed up by"),
                                     _("DCQCN's additive step. After a quiet spell its steps are ten times as large."))
            .range(0.0001, 100)
            .leftOut(_("0.02% of the NIC's rate"))
            .when(runsDcqcn),
        field<&Fabric::increaseTimer>("dcqcn.increase_timer_us", _("Speed up every"),
                                      _("How long a sender must go without a cut before each step up."))
            .range(5, 10'000)
            .when(runsDcqcn),
        field<&Fabric::decreaseInterval>("dcqcn.decrease_interval_us", _("Slow down every"),
                                         _("A sender cuts its rate at most once in this time."))
            .range(4, 10'000)
            .when(runsDcqcn),
        field<&Fabric::dcqcnGain>("dcqcn.g", _("Gain (g)"),
                                  _("How quickly the depth of a cut follows the marks. The first cuts halve the rate."))
            .range(0.001, 1)
            .when(runsDcqcn),
        field<&Fabric::clampTarget>("dcqcn.clamp_target", _("Clamp the target"),
                                    _("Every cut also lowers the rate that the sender recovers to, so a run of cuts "
                                      "takes much longer to undo."))
            .when(runsDcqcn),
        field<&Fabric::trust>("qos.trust", _("Trust"),
                              _("The marking by which a switch puts a packet into the lossless class."))
            .when(isEthernet)
            .starts(_("Classes"), RolloutStage::Guard),
        field<&Fabric::storagePriority>("qos.storage_priority", _("Storage priority"),
                                        _("Keep it apart from the lossless priority."))
            .range(0, 7)
            .when(isEthernet),
        field<&Fabric::roceShare>(
            "qos.roce_share", _("RoCE's ETS share"),
            _("The share of a full link that RoCE's class is sure of. What a class leaves unused goes to the others."))
            .share()
            .range(0.01, 0.99)
            .leftOut(_("no ETS: senders share alike"))
            .when(isEthernet),
        field<&Fabric::storageShare>("qos.storage_share", _("Storage's ETS share"),
                                     _("The share of a full link that the storage class is sure of."))
            .share()
            .range(0.01, 0.99)
            .leftOut(_("the rest"))
            .when([](const Fabric& it) { return isEthernet(it) && it.roceShare.has_value(); }),
        field<&Fabric::floodsLossless>(
            "qos.flood_lossless", _("Floods are lossless"),
            _("Packets for an address that the switch has forgotten are flooded in RoCE's class, and are not dropped."))
            .when(hasPfc),
        field<&Fabric::detection>("detection", _("Failure detection"),
                                  _("Traffic is black-holed until a failure is noticed by this means."))
            .when(isEthernet)
            .starts(_("Failures"), RolloutStage::Guard),
        field<&Fabric::debounce>("timers.debounce_ms", _("Link debounce"),
                                 _("How long a port waits before it reports that its link is down."))
            .range(0, 1e6)
            .when([](const Fabric& it) { return isInfiniBand(it) || it.detection == Detection::Link; }),
        field<&Fabric::bfdInterval>("bfd.interval_ms", _("BFD interval"), _("The time between two BFD packets."))
            .range(1, 1e6)
            .when(usesBfd),
        field<&Fabric::bfdMultiplier>("bfd.multiplier", _("BFD multiplier"),
                                      _("A neighbour is down once this many packets are missed."))
            .range(1, 255)
            .when(usesBfd),
        field<&Fabric::bfdVersions>("bfd.versions", _("BFD watches"),
                                    _("An IP version that BFD does not watch waits for the hold timer."))
            .when(usesBfd),
        field<&Fabric::ipVersions>("ip_versions", _("Traffic uses"),
                                   _("With both IP versions, a job is taken to need both, and waits for the slower."))
            .rolledOutAt(RolloutStage::Route)
            .when(isEthernet),
        field<&Fabric::holdTime>("timers.hold_s", _("BGP hold time"), _("A silent neighbour is down after this long."))
            .range(3, 65'535)
            .when([](const Fabric& it) { return isEthernet(it) && it.detection != Detection::Link; }),
        field<&Fabric::reroute>(
            "timers.reroute_ms", _("Rerouting takes"),
            _("From noticing a failure until every switch avoids it. At 0 the hardware does it at once, but "
              "InfiniBand's fat-tree tables wait an assumed 10 s for the subnet manager."))
            .range(0, 1e6),
        field<&Fabric::election>(
            "timers.election_s", _("Election takes"),
            _("For spanning tree or OTV to bring in a reserve. Classic spanning tree takes 30 to 50 s."))
            .range(0, 1e4)
            .when(isEthernet),
        field<&Fabric::retryTimeout>("retry_timeout_s", _("Give up after"),
                                     _("How long a NIC retries before the job gets a network error."))
            .range(0.001, 1e6),
        field<&Fabric::retries>(
            "retries", _("Retries"),
            _("A NIC that hears nothing tries again this many times, evenly spaced, before it gives up."))
            .range(1, 7),
        field<&Fabric::gpuDirect>("server.gpudirect", _("GPUDirect"),
                                  _("Off, data is staged in host memory and crosses each PCIe link twice."))
            .starts(_("Inside servers"), RolloutStage::Repair),
        field<&Fabric::misplacedNics>("server.misplaced_nics", _("NICs on the wrong root"),
                                      _("These reach their GPUs only over the link between the CPUs."))
            .range(0, 1024),
        field<&Fabric::nicSpeed>("server.nic_speed_share", _("Slowest NIC"),
                                 _("The speed of a server's first NIC. Set it on one device to try one slow NIC."))
            .share()
            .range(0.001, 1),
        field<&Fabric::gpuSpeed>("server.gpu_speed_share", _("Slowest GPU"),
                                 _("The speed of a server's slowest GPU, which its whole job waits for."))
            .share()
            .range(0.001, 1),
        field<&Fabric::subnetManager>(
            "infiniband.subnet_manager", _("Subnet manager"),
            _("Whether a device runs one. Turn it off for the fabric, and on for the two devices that do."))
            .when(isInfiniBand)
            .starts(_("InfiniBand"), RolloutStage::Guard),
        field<&Fabric::managerPriority>(
            "infiniband.manager_priority", _("Manager's priority"),
            _("Of the devices that run one, the highest becomes the master, and the others stand by."))
            .range(0, 15)
            .when(isInfiniBand),
        field<&Fabric::partition>("infiniband.partition_key", _("Partition key"),
                                  _("The P_Key that a server's jobs use, such as 0x7fff. Only its low 15 bits count."))
            .rolledOutAt(RolloutStage::Route)
            .range(1, 0xffff)
            .leftOut(_("the default, 0x7fff"))
            .when(isInfiniBand),
        field<&Fabric::fullMember>("infiniband.full_member", _("Full member"),
                                   _("Two limited members of a partition cannot talk to each other."))
            .when(isInfiniBand),
        field<&Fabric::lane>(
            "infiniband.lane", _("Training's lane"),
            _("The virtual lane to which the SL to VL map sends training's service level. Lane 15 drops it."))
            .range(0, 15)
            .when(isInfiniBand),
        field<&Fabric::storageLane>("infiniband.storage_lane", _("Storage's lane"),
                                    _("The same for storage. Each lane has credits of its own, so keep the two apart."))
            .range(0, 15)
            .leftOut(_("not stated"))
            .when(isInfiniBand),
        field<&Fabric::credits>(
            "infiniband.credits_kb", _("Credits"),
            _("The receive buffer of one lane. It must hold a cable's round trip, or the cable stands idle."))
            .range(1, 1e7)
            .leftOut(_("the port's share of the buffer"))
            .when(isInfiniBand),
        field<&Fabric::headOfQueue>(
            "infiniband.head_of_queue_ms", _("Head-of-queue lifetime"),
            _("A switch discards packets that wait this long for credits. 0 keeps them for ever."))
            .range(0, 1e6)
            .when(isInfiniBand),
        field<&Fabric::gateway>("operations.gateway", _("Gateway"), _("How the servers' NICs reach other subnets."))
            .rolledOutAt(RolloutStage::Route)
            .when(isEthernet)
            .starts(_("Operations"), RolloutStage::Watch),
        field<&Fabric::management>("operations.management", _("Management"),
                                   _("How people reach the devices. In band, they share the cables of the traffic that "
                                     "they are trying to mend.")),
        field<&Fabric::timeSync>(
            "operations.time_sync", _("Time sync"),
            _("Logs and counters of different devices can be compared only as closely as their clocks agree.")),
        field<&Fabric::acceptanceTest>("operations.acceptance_test", _("Acceptance test"),
                                       _("What the fabric must pass before jobs run on it.")),
        field<&Fabric::counters>(
            "operations.counters", _("Counters watched"),
            _("What is collected for each port. On InfiniBand, waits for credits count as pauses.")),
        assumedField<Fabric>(),
    });
}

} // namespace fabricast
