#include "core/present/findings/wording.h"

namespace fabricast::checks {
namespace {

Words mtuWords(const ShortMtu& it, const QString& effect, const QString& consequence) {
    return {say("The MTU on %1 is %2 bytes, and the servers' packets are up to %3 there. %4", it.on, it.bytes,
                it.needed, effect),
            say("Raise that MTU to %1 or more, or lower the servers'.", it.needed), consequence};
}

Words wording(const MtuDropsRoce& it) {
    return mtuWords(it.mtu, say("RoCE does not discover the MTU of a path, so its packets are dropped."),
                    toText(it.stopped));
}

Words wording(const MtuShrinksPayload& it) {
    return mtuWords(it.mtu, say("Connections to them fall back to payloads of %1 bytes.", it.payload),
                    inTurn(say("Headers then take %1 of the wire, and not %2.", it.headers, it.usualHeaders), it.lost));
}

Words wording(const MtuDropsOthers& it) {
    return mtuWords(
        it.mtu, say("RDMA's own packets fit, but other full-size ones are dropped."),
        say("Other traffic must keep its packets %1 bytes below the servers' MTU.", it.mtu.needed - it.mtu.bytes));
}

Words wording(const TransportMismatch& it) {
    return {say("%1 runs InfiniBand and %2 runs Ethernet, so the cable does not come up.", it.ends.from, it.ends.to),
            say("Use one transport on both ends."), toText(it.stopped)};
}

Words wording(const VlanMismatch& it) {
    return {say("%1 has RoCE in VLAN %2, and %3 in VLAN %4. The cable comes up, and its frames are dropped.",
                it.ends.from, QString::number(it.vlan), it.ends.to, QString::number(it.farVlan)),
            say("Use VLAN %1 everywhere.", QString::number(it.advised)), toText(it.stopped)};
}

Words wording(const OverlayHeaders& it) {
    return {say("Jobs cross bundle %1, where %2 adds %3 bytes to each packet. The figures assume that the tunnel "
                "copies DSCP and ECN marks in and out.",
                it.bundle, labelOf(it.overlay), it.bytes),
            say("Route these cables if nothing needs layer 2 across them."),
            say("Each cable carries %1 less data than it would if routed.", it.dataLost)};
}

Words wording(const OddSwitch& it) {
    return {inTurn(say("On %1, \"%2\" is %3, while its group has %4.", it.first, say(it.setting->label),
                       it.setting->format(it.own), it.setting->format(it.usual)),
                   it.differences > 1 ? say("That is one of %1 such differences.", it.differences) : QString()),
            say("Give every switch of %1 the same settings.", it.first.group),
            say("Traffic through %1 of these %2 switches is treated differently, and a job goes at the pace of its "
                "slowest flow.",
                it.odd, it.switches)};
}

Words wording(const SlowDetection& it) {
    return {say("A failure next to %1 goes unnoticed for %2, and NICs give up after %3. A job dies though other paths "
                "are there.",
                it.on, it.blackHole, it.retryTimeout),
            it.bfdHelps ? say("Run BFD on every routed cable.") : say("Let the NICs retry for longer."),
            say("Each such failure costs a restart of %1, and the work since the last checkpoint.", it.restart)};
}

Words wording(const InBandManagement& it) {
    return {say("Management of %1 is in band, so the fault that cuts a device off also shuts out the people who could "
                "mend it.",
                it.on),
            say("Wire each management port and console to a small network of its own."), toText(it.storm)};
}

Words wording(const LooseClocks& it) {
    const QString hop = it.pauseHop.figure ? say("A pause storm can cross a hop in %1, so clocks must agree more "
                                                 "closely than that to show where it began.",
                                                 *it.pauseHop.figure)
                                           : QString();
    if (it.sync == TimeSync::None)
        return {say("Nothing sets the clocks of %1, so logs and counters cannot be put in order.", it.on),
                say("Run PTP, or at the least NTP."), hop};
    return {say("NTP sets the clocks of %1. That is enough for logs, and seldom for tracing pauses.", it.on),
            say("Run PTP."), hop};
}

QString gatewayOnEveryLeaf() {
    return say("Put the gateway on every leaf, and give each NIC a route through its own.");
}

Words wording(const NoGateway& it) {
    return {say("The NICs of %1 have no gateway, and their job needs other subnets.", it.on), gatewayOnEveryLeaf(),
            toText(it.stopped)};
}

Words wording(const SingleGateway& it) {
    return {say("One router is the gateway of %1, so its loss cuts them off from every other subnet. The failure cases "
                "do not include it.",
                it.on),
            gatewayOnEveryLeaf(), say("A switch fails about every %1.", it.mtbf)};
}

Words wording(const GatewayDetour& it) {
    return {say("The VLAN of %1 spans halls and has one active gateway, so traffic between subnets of the other hall "
                "crosses to it and back.",
                it.on),
            gatewayOnEveryLeaf(),
            say("That adds %1 each way, and loads the cables between the halls in both directions.", it.delay)};
}

Words wording(const NoAcceptanceTest& it) {
    return {say("Bandwidth is not tested on %1 before use. A slow link or a misplaced NIC passes a ping, and sets the "
                "pace of its whole job.",
                it.on),
            say("Run nccl-tests across all servers before acceptance, and hold the log against this design."),
            it.largestJob.figure.empty()
                ? QString()
                : say("Nobody will know whether job %1 gets the bus bandwidth of %2 that this design predicts.",
                      it.largestJob, it.busBandwidth)};
}

Words wording(const CountersUnwatched& it) {
    const QString cost = it.watched != Counters::Pauses
                             ? toText(it.storm)
                             : inTurn(counted("%n port can drop packets unseen.", "%n ports can drop packets unseen.",
                                              it.blindPorts.figure),
                                      it.lost);
    if (it.transport == Transport::InfiniBand)
        return {say("Waits for credits and discards are not both watched on %1, so congestion or a bad cable shows "
                    "only as a slow job.",
                    it.on),
                say("Collect PortXmitWait and PortXmitDiscards for each port, and alert when they rise."), cost};
    return {say(it.watched == Counters::Pauses
                    ? _("Nobody watches the discards of %1, so short headroom or a bad cable shows only as a slow job.")
                : it.watched == Counters::Discards
                    ? _("Nobody watches the pauses of %1, so a slow receiver, which no watchdog catches, shows only as "
                        "a slow job.")
                    : _("Nobody watches the pauses or discards of %1, so congestion shows only as a slow job."),
                it.on),
            say("Collect pause and discard counters for each port and priority, and alert when they rise."), cost};
}

Words wording(const SwitchTransport& it) {
    const bool infiniBand = it.speaks == Transport::InfiniBand;
    return {
        say(infiniBand ? _("The fabric runs RoCE on %1, whose model, %2, is an InfiniBand switch.")
                       : _("The fabric runs InfiniBand on %1, whose model, %2, is an Ethernet switch."),
            it.on, it.model),
        say(!it.allSpeakIt ? _("Choose another model, or change the transport to %1.")
            : infiniBand
                ? _("To keep RoCE, choose an Ethernet model. Fix keeps the model and changes the whole fabric to %1.")
                : _("To keep InfiniBand, choose an InfiniBand model. Fix keeps the model and changes the whole fabric "
                    "to %1."),
            labelOf(it.speaks)),
        say("The figures and prices are for a switch that cannot be bought.")};
}

Words wording(const PartitionMismatch& it) {
    const auto hex = [](int key) { return QString("0x%1").arg(key, 4, 16, QChar('0')); };
    const auto& [from, to] = it.ends;
    return {it.key == it.farKey
                ? say("%1 and %2 are both limited members of partition %3, so each drops the other's packets.", from,
                      to, hex(it.key))
                : say("%1 is in partition %2 and %3 in %4, so each drops the other's packets.", from, hex(it.key), to,
                      hex(it.farKey)),
            say("Make all the servers of job %1 full members of one partition.", it.job),
            toText(JobsStopped{.jobs = {it.job}, .gpus = it.gpus.figure})};
}

QString lanesOfTheirOwn() {
    return say("Map training and storage to data lanes of their own, on every port.");
}

Words wording(const TrainingLaneDrops& it) {
    return {say("On %1, training's service level is mapped to lane 15, which drops it.", it.on), lanesOfTheirOwn(),
            toText(it.stopped)};
}

Words wording(const StorageLaneDrops& it) {
    return {say("On %1, storage's service level is mapped to lane 15, which drops it. The figures still count storage "
                "traffic.",
                it.on),
            lanesOfTheirOwn(), say("No data set is read and no checkpoint is written through there.")};
}

Words wording(const LaneShared& it) {
    return {say("On %1, storage shares training's lane and so its credits. A slow disk can hold up training.", it.on),
            lanesOfTheirOwn(), toText(it.storm)};
}

Words wording(const LifetimeOff& it) {
    return {
        say("Packets wait for credits for ever on %1, so a stuck port there holds up its senders until someone acts.",
            it.on),
        say("Have the subnet manager set a head-of-queue lifetime."), toText(it.storm)};
}

/// "200 Gbit/s (HDR)", by the rate of a port of four lanes.
QString withGeneration(Gbps rate) {
    const QMap<double, const char*> generations{{100, "EDR"}, {200, "HDR"}, {400, "NDR"}, {800, "XDR"}};
    return generations.contains(rate.value) ? say("%1 (%2)", rate, QString(generations[rate.value])) : toText(rate);
}

Words wording(const BelowPortRate& it) {
    return {say(it.toNics ? _("The cables of %1 run at %2, and the NICs could run at %3.")
                          : _("The cables of %1 run at %2, and both ends could run at %3."),
                it.bundle, withGeneration(it.rate), withGeneration(it.possible)),
            say(it.portsSuffice ? _("Use cables of %1, and check with ibstat that each link comes up at that rate.")
                                : _("Choose switches with enough ports of %1."),
                it.possible),
            inTurn(say("Each cable carries %1 of what it could.", percent(it.rate / it.possible)), it.lost)};
}

Words wording(const CreditsShort& it) {
    return {
        say("To fill %1 of cable at %2, a lane needs %3 of credits, and %4 offers %5.", it.length, it.rate, it.needed,
            it.at, it.offered),
        say("Put long-haul equipment at both ends and enter its credits, or give the lane more of the port's buffer."),
        inTurn(say("Each cable carries at most %1.", it.rateLeft), it.lost)};
}

Words wording(const CreditsUnknown& it) {
    return {
        say("To fill %1 of cable at %2, a lane needs %3 of credits. None are entered for the ends of %4, so they may "
            "have too few. The figures assume enough.",
            it.length, it.rate, it.needed, it.bundle),
        say("Check what the switches offer and enter it as their credits, or put long-haul equipment at both ends."),
        say("With only %1, each cable would carry %2.", it.xoff, it.rate * (Bytes(it.xoff.figure) / it.needed))};
}

Words wording(const NoSubnetManager& it) {
    return {say("Nothing runs a subnet manager for %1, so no port there gets an address or a route.", it.on),
            say("Run one on two devices of each subnet, with different priorities."), toText(it.stopped)};
}

Words wording(const LoneSubnetManager& it) {
    return {say("The subnet manager on %1 has no standby. While it is down, routes stay as they are, and a port that "
                "comes up gets none.",
                it.on),
            say("Run a second one on another device, with a lower priority."),
            say("Its device fails about every %1.", it.mtbf)};
}

Words wording(const TiedSubnetManagers& it) {
    return {say("The subnet managers on %1 share the highest priority, so the lowest GUID becomes the master, and its "
                "partitions and routing replace those of the others.",
                it.on),
            say("Give the master the highest priority and its standby the next, and turn off those that nobody meant "
                "to run."),
            say("Any of %1 managers may be the one that configures a subnet.", it.mostTied)};
}

} // namespace

void wordSettings(const std::any& evidence, Words& words) {
    SettingKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
