#include "core/analysis/pause/result.h"
#include "core/present/findings/wording.h"
#include "core/present/results/reliability_words.h"

namespace fabricast::checks {
namespace {

QString whatWasTried(const WithoutDcqcn& it) {
    return inTurn(it.gain.value < 1e-3
                      ? QString()
                      : say("With the fabric to itself, job %1 is %2 quicker a step without DCQCN, as Meta also found.",
                            it.loneJob, it.gain),
                  it.victimWithDcqcn <= it.victim ? QString()
                                                  : say("In the lab's incast of %1 senders, a flow that only shares a "
                                                        "sender's cable gets %2, and %3 with DCQCN.",
                                                        it.senders, it.victim, it.victimWithDcqcn));
}

Words wording(const WeakHash& it) {
    return {say("ECMP on %1 hashes addresses only, so all queue pairs between two NICs collide on one path.", it.on),
            say("Hash on the UDP ports too."),
            inTurn(it.queuePairs.figure > 1
                       ? say("The %1 queue pairs of a connection spread no better than 1.", it.queuePairs)
                       : say("A connection has 1 queue pair now, and more would gain nothing."),
                   it.lost)};
}

Words wording(const RoutesCollide& it) {
    return {say("The tables of %1 give each destination one path, so some flows share a cable while others have one to "
                "spare.",
                it.on),
            say("Route adaptively if the switches and NICs can, or keep each job on neighbouring servers."),
            toText(it.lost)};
}

Words wording(const HashesCollide& it) {
    return {
        it.flowlets
            ? say("RDMA leaves few gaps at which %1 can move a flow, so flowlets still collide.", it.on)
            : say("ECMP on %1 hashes a few large flows, so some share a cable while others have one to spare.", it.on),
        say("Use more queue pairs for each connection, or switches and NICs that route adaptively."), toText(it.lost)};
}

Words wording(const SprayUneven& it) {
    return {say("Packets are sprayed equally by %1 over paths that are not equal, so the thinnest holds them all back.",
                it.on),
            say("Route adaptively, or make the paths alike."), toText(it.lost)};
}

Words wording(const GoBackN& it) {
    return {say("Jobs cross cables that lose packets (%1), and with go-back-N, the NICs of %2 repeat all that followed "
                "a lost one.",
                listedBriefly(it.bundles), it.on),
            say("Turn selective repeat on, if the NICs have it."),
            inTurn(say("Each time, a NIC stops for as long as %1 packets take.", it.restartPackets), it.lost)};
}

Words wording(const Reordering& it) {
    return {say("The packets of one flow take different paths, and the NICs of %1 take each that is late for a loss.",
                it.on),
            say("Keep each flow on one path, or use NICs that place packets out of order."),
            inTurn(say("Such a connection keeps %1 of its rate.", it.rateKept), it.lost)};
}

Words wording(const EcnAbovePfc& it) {
    return {say("On %1, a port pauses at %2 and marking starts only at %3. Senders are paused before they are told to "
                "slow down.",
                it.on, it.xoff, it.kmin),
            say("Mark well below the pause threshold."),
            inTurn(say("Nothing is marked until %1 inputs feed one queue.", static_cast<int>(it.kmin / it.xoff) + 1),
                   it.storm, it.lost)};
}

Words wording(const EcnWeak& it) {
    return {
        it.enabled
            ? say("On %1, only %2 of packets are marked by the time that a queue holds %3.", it.on, it.marked, it.depth)
            : say("ECN is off on %1, so only pauses or drops hold senders back, and they hit other flows too.", it.on),
        say("Mark with ECN, and reach full marking before the pause threshold."), inTurn(it.storm, it.lost)};
}

Words wording(const MarksIgnored& it) {
    const std::optional<Seconds>& paused = it.pausedAfter.figure;
    return {
        it.staticLimits
            ? say("Switches mark congestion, but the NICs of %1 keep to static limits, which cannot follow it.", it.on)
            : say("Switches mark congestion, but the NICs of %1 do not slow down, so congestion ends in pauses or "
                  "drops.",
                  it.on),
        say("Run DCQCN on the NICs."),
        inTurn(paused ? say("Two of them that send to one port are paused after %1.", *paused) : QString(), it.lost,
               whatWasTried(it.tried))};
}

Words wording(const SlowStart& it) {
    return {say("The NICs of %1 start slowly and halve their rate at a mark, as TCP does. Collectives come in bursts "
                "that need the full rate at once.",
                it.on),
            say("Run DCQCN on the NICs."), inTurn(say("One mark takes %1 from a NIC at full rate.", it.cut), it.lost)};
}

Words wording(const StaticLimits& it) {
    return {say("The NICs of %1 are held to %2 of their rate, even on an idle fabric.", it.on, it.limit),
            say("Run DCQCN on the NICs."),
            inTurn(say("%1 of each NIC goes unused, and %2 senders to one port still overload it.", it.unused,
                       it.overloadedBy),
                   it.lost)};
}

Words wording(const EtsOvercommitted& it) {
    return {say("The ETS shares on %1 add up to %2, so a link cannot honour them all.", it.on, it.sum),
            say("Give storage what RoCE leaves."),
            say("Scaled to fit, RoCE is sure of %1 of a link, and not %2.", percent(it.roce.figure / it.sum), it.roce)};
}

Words wording(const EtsStarvesRoce& it) {
    return {say("On %1, ETS gives storage more of a full link than RoCE, for which every GPU waits.", it.on),
            say("Give RoCE the larger share, such as %1.", it.advised),
            inTurn(say("While storage fills a link, RoCE gets %1 of it, and takes %2 as long there.", it.roce,
                       Ratio(1 / it.roce.figure.value)),
                   it.lost)};
}

Words wording(const PfcMismatch& it) {
    const auto& [from, to] = it.ends;
    return {inTurn(it.farPriority
                       ? say("%1 pauses priority %2, and %3 priority %4.", from, it.priority, to, *it.farPriority)
                       : say("%1 pauses priority %2, and %3 has PFC off.", from, it.priority, to),
                   say("The cable is lossy, so congestion drops packets there.")),
            say("Turn PFC on for priority %1 on every NIC and switch.", it.advised),
            inTurn(say("That holds for %1 of the bundle's %2 cables.", it.lossy, it.cables), it.lost)};
}

Words wording(const HeadroomShort& it) {
    return {say("After a pause, %1 still arrives over %2 at %3, and %4 has room for %5. The rest is dropped.",
                it.needed, it.length, it.rate, it.at, it.room),
            it.isTyped ? say("Size the headroom for each cable.")
                       : say("The buffer cannot hold the headroom of all its ports. Choose a switch with a deeper one, "
                             "or make the long cables lossy."),
            inTurn(say("Each pause drops up to %1 on a cable.", it.needed - it.room), it.lost)};
}

Words wording(const BufferShort& it) {
    return {say("If all its ports pause at once, %1 must hold %2, and its buffer is %3.", it.at, it.needed, it.buffer),
            say("Pause earlier (a lower XOFF), make the long cables lossy, or choose a switch with a deeper buffer."),
            say("The buffer covers %1 of what its ports may ask for. Beyond that, packets are dropped.",
                percent(Bytes(it.buffer) / it.needed))};
}

Words wording(const WatchdogOff& it) {
    return {say("There is no watchdog on %1. A stuck port there holds its pause until someone acts.", it.on),
            say("Turn the PFC watchdog on. It catches a port that is stuck, but not one that is merely slow."),
            toText(it.storm)};
}

Words wording(const Unprotected& it) {
    return {say("RoCE crosses %1 with neither PFC nor DCQCN, so only lost packets hold its senders back.",
                listedBriefly(it.bundles)),
            say("Mark with ECN and run DCQCN on the NICs, or turn PFC on."),
            inTurn(say("Any two senders that meet at one port overflow its buffer."), it.lost)};
}

Words wording(const Deadlock& it) {
    const BufferLoop loop{.switches = it.switches, .after = it.after, .throughFlooding = it.throughFlooding};
    return {say("%1 Once they are full, none of them drains.", causeOf(loop)),
            it.transport == Transport::InfiniBand ? say("Wire the switches so that no path goes down and then up "
                                                        "again, or have the subnet manager route up and down only.")
                                                  : say("Wire the switches so that no path goes down and then up "
                                                        "again, or make one cable of the loop lossy."),
            toText(it.storm)};
}

Words wording(const StorageLossless& it) {
    return {say("The traffic of %1 shares the lossless priority, so a slow disk can pause training.", it.on),
            say("Give storage a priority of its own."), inTurn(it.storm, it.lost)};
}

Words wording(const NothingTrusted& it) {
    return {say("No marking is trusted on %1, so RoCE falls into a lossy class there.", it.on),
            say("Trust DSCP on every hop."),
            inTurn(counted("Congestion drops packets on %n cable.", "Congestion drops packets on %n cables.",
                           it.cables.figure),
                   it.lost)};
}

Words wording(const CosOnRoutedCables& it) {
    return {say("CoS is trusted on %1, but it lives in the VLAN tag, which routed cables do not carry.", it.on),
            say("Trust DSCP on every hop."),
            counted("RoCE loses its class on %n cable. The figures assume that it keeps it.",
                    "RoCE loses its class on %n cables. The figures assume that it keeps it.", it.cables.figure)};
}

} // namespace

void wordTraffic(const std::any& evidence, Words& words) {
    TrafficKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
