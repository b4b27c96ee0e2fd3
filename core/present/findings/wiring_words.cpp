#include "core/present/findings/wording.h"

namespace fabricast::checks {
namespace {

QString cablesTaken(const CablesInUse& it) {
    return it.forwarding == it.cables
               ? QString()
               : inTurn(say("Traffic takes %1 of the %2 cables.", it.forwarding, it.cables), it.lost);
}

QString whatIsLeft(const QString& part, const GpusLeft& left) {
    return left.joined == left.gpus ? QString()
                                    : say("Without %1, the largest part that is left joins %2 of the %3 GPUs.", part,
                                          left.joined, left.gpus);
}

QString devicesWasted(qsizetype count) {
    return counted("%n device is paid for and not put to use in the fabric.",
                   "%n devices are paid for and not put to use in the fabric.", count);
}

QString costOfScatter(const TimeLost& lost, const Effect<int>& leafChanges) {
    return lost.causes.isEmpty() ? say("That costs it no time here, but a ring leaves a leaf %1 times, and takes "
                                       "uplinks from other traffic.",
                                       leafChanges)
                                 : toText(lost);
}

Words wording(const PortsExceeded& it) {
    return {say("%1 needs %2 ports and has %3, so this cannot be built as drawn.", it.device, it.needed, it.ports),
            say("Add switches to %1, use fewer cables, or choose a model with more ports.", it.device.group),
            say("The figures count on %1 more ports than it has.", it.excess)};
}

Words wording(const NicsOverfilled& it) {
    return {say("The cables of %1 would fill %2 NICs, and it has %3. Each NIC still sends at most %4.", it.server,
                it.needed, it.nics, it.nicRate),
            say("Use slower or fewer cables, unless the spare ones are for redundancy."),
            say("At most %1 of those cables' capacity can be used.", it.usable)};
}

Words wording(const CablesTooFast& it) {
    return {say(it.atSwitch ? _("The cables of %1 are given as %2, and the ports of %3 run at only %4, so this cannot "
                                "be built as drawn.")
                            : _("The cables of %1 run at %2, and the NICs of %3 at only %4, which sets the pace."),
                it.bundle, it.stated, it.group, it.portRate),
            say("Let the cables run at %1, or choose a faster model.", it.portRate),
            say("Each cable carries %1 of its stated rate.", percent(it.portRate / it.stated))};
}

Words wording(const OpticsOutOfReach& it) {
    return {say("The cables of %1 are %2 long, and their optics, %3, reach only %4.", it.bundle, it.length, it.model,
                it.reach),
            say("Choose optics with a longer reach. Where a carrier's equipment covers the distance, name none and put "
                "them in the cable's price."),
            say("They fall %1 short, so the cables may stay dark. The figures count all %2.", it.length - it.reach,
                it.cables)};
}

Words wording(const OpticsTooSlow& it) {
    return {say("The cables of %1 run at %2, and their optics, %3, at only %4. The figures take the cables' rate.",
                it.bundle, it.rate, it.model, it.opticRate),
            say("Choose faster optics, or let the cables run at %1.", it.opticRate),
            say("Each cable carries %1 of its stated rate.", percent(it.opticRate / it.rate))};
}

Words wording(const NoCable& it) {
    return {say("No cable reaches %1.", it.on), say("Wire them, or remove them."), devicesWasted(it.count.figure)};
}

Words wording(const NoServer& it) {
    return {say("No server is wired to %1.", it.on),
            say("A rail bundle uses leaves in sets of one for each NIC, and dual homing uses them in pairs."),
            devicesWasted(it.count.figure)};
}

Words wording(const LoneSwitch& it) {
    return {it.several ? say("The loss of any one switch of %1 cuts some leaves off from the rest.", it.on)
                       : say("The loss of one switch, %1, cuts some leaves off from the rest.", it.on),
            say("Add a second switch beside it, and wire it the same way."), whatIsLeft(toText(it.example), it.left)};
}

Words wording(const LoneCables& it) {
    return {counted("In %1, one cable has no alternative: its loss cuts some leaves off from the rest.",
                    "In %1, %n cables have no alternative: the loss of one cuts some leaves off from the rest.",
                    it.cables, it.bundle),
            say("Add a second cable, to another switch and by another route if you can."),
            whatIsLeft(it.example.figure.text(), it.left)};
}

Words wording(const Oversubscribed& it) {
    const Share left(it.up / it.down);
    if (it.isPod)
        return {say("The pod of %1 has %2 down and %3 forwarding up to the core.", it.at, it.down, it.up),
                say("Add cables to the core, or accept it where jobs mostly stay in their pod."),
                inTurn(say("Traffic that all leaves the pod gets %1 of its downlinks' rate.", left), it.lost)};
    return {say("%1 has %2 down and %3 forwarding up.", it.at, it.down, it.up),
            say("Add uplinks, or accept it where jobs are compact rings that mostly stay on their leaf."),
            inTurn(say("Traffic that all leaves the leaf gets %1 of its downlinks' rate.", left), it.lost)};
}

Words wording(const StretchedVlan& it) {
    return {say(it.evpn ? _("One VLAN holds %1 servers in halls %2. EVPN suppresses most of its flooding.")
                        : _("One flood domain holds %1 servers in halls %2. Broadcasts reach them all, and the VLAN "
                            "crosses on one path only."),
                it.servers, listedNames(it.halls)),
            it.evpn ? say("Route between the halls if nothing needs layer 2 in both.")
                    : say("Route between the halls, or use VXLAN EVPN where something needs layer 2 in both."),
            cablesTaken(it.inUse)};
}

Words wording(const SingleHomed& it) {
    return {say(it.othersAreDual
                    ? _("Job %1 has dual-homed servers, but the NICs of %2 have one leaf each, and a job stops when "
                        "any of its NICs does.")
                    : _("Job %1 runs on %2, whose NICs have one leaf each, and a job stops when any of its NICs does."),
                it.job, it.on),
            say("Give each NIC a cable to two leaves (homing 2), or plan on the restarts."),
            counted("The loss of %n leaf stops its %1 GPUs, about every %2.",
                    "The loss of any of %n leaves stops its %1 GPUs, about every %2.", it.leaves.figure, it.gpus,
                    it.mtbf)};
}

Words wording(const OneSpine& it) {
    return {say("Spanning tree leaves %1 with one spine, %2. The others wait in reserve.", it.leaf, it.spine),
            say("Route between leaves and spines, with VXLAN EVPN on top where something needs layer 2."),
            cablesTaken(it.inUse)};
}

Words wording(const IdleParallelCables& it) {
    return {say(it.otv ? _("%1 and %2 have parallel cables, and OTV's tunnel hashes onto one of them.")
                       : _("%1 and %2 have parallel cables, and spanning tree blocks all but one."),
                it.ends.from, it.ends.to),
            it.otv ? say("Depolarise the tunnel.") : say("Aggregate the cables into one link."), cablesTaken(it.inUse)};
}

Words wording(const HashedAggregate& it) {
    return {say("The cables of %1 are aggregated, so %2 hashes onto them, although its balancing is \"%3\".", it.bundle,
                it.at, labelOf(it.balancing)),
            say("Route over each cable by itself."), toText(it.lost)};
}

Words wording(const RanksOutOfOrder& it) {
    return {
        say(it.ofHalls ? _("In the order of its ranks, job %1 changes hall %2 times, where %3 would do.")
                       : _("In the order of its ranks, job %1 changes leaf %2 times, where %3 would do."),
            it.job, it.changes, it.least),
        it.placedByHand
            ? say("List the job's servers hall by hall and leaf by leaf.")
            : say("Have the scheduler give a job servers that are next to each other, and rank them in that order."),
        costOfScatter(it.lost, it.leafChanges)};
}

Words wording(const JobSpansHalls& it) {
    return {say("Job %1 spans %2 halls, and hall %3 has room for all of it.", it.job, it.halls, it.withRoom),
            say("Keep the job in hall %1.", it.withRoom), costOfScatter(it.lost, it.leafChanges)};
}

} // namespace

void wordWiring(const std::any& evidence, Words& words) {
    WiringKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
