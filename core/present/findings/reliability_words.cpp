#include "core/present/results/reliability_words.h"
#include "core/present/findings/wording.h"

namespace fabricast::checks {
namespace {

QString costInTheYear(const YearLost& it) {
    return say("That costs %1 in the year, or %2 of what the jobs hold.", it.hours, it.ofHeld);
}

QString protectsNothing(const SiteLoss& it) {
    return say("The standby protects nothing: losing the site costs all %1 and %2 of rebuilding.", it.data, it.rto);
}

Words wording(const RedundancyUndone& it) {
    const QString risk = whatFails(it.risk);
    const QString others = it.othersLikeIt > 0 ? say("So it is with %1 more.", it.othersLikeIt) : QString();
    const QString spread = say("Spread the parts that stand in for each other over two feeds, racks, routes or halls.");
    if (it.takes == RedundancyUndone::Takes::Servers)
        return {inTurn(say("%1 holds all the redundant paths from some servers into the fabric, so they stay up but "
                           "are cut off when it fails.",
                           risk),
                       others),
                spread,
                counted("Its loss cuts off %n GPU that no single switch or cable in it would.",
                        "Its loss cuts off %n GPUs that no single switch or cable in it would.",
                        it.gpusOrCircuits.figure)};
    if (it.takes == RedundancyUndone::Takes::Paths)
        return {inTurn(say("%1 holds every path between two parts of the fabric.", risk), others), spread,
                say("Its loss splits the fabric and stops each job that spans the two, though no single switch or "
                    "cable in it would.")};
    return {inTurn(say("%1 holds every circuit to the cloud.", risk), others),
            say("Bring one circuit in by another route, or into another hall."),
            say("Its loss takes down the %1 circuits at once, so none is a backup for it.", it.gpusOrCircuits)};
}

Words wording(const BfdOneVersion& it) {
    const QString missed = labelOf(it.watched == IpVersions::V4 ? IpVersions::V6 : IpVersions::V4);
    return {say("BFD on %1 watches %2 only, so %3 routes wait for the hold timer.", it.on, labelOf(it.watched), missed),
            say("Run BFD for the BGP sessions of both IP versions."),
            it.blackHole.figure > it.retryTimeout.figure
                ? say("%1 traffic is lost for %2 after a failure. NICs give up after %3, so a job dies though other "
                      "paths are there.",
                      missed, it.blackHole, it.retryTimeout)
                : say("%1 traffic is lost for %2 after a failure.", missed, it.blackHole)};
}

Words wording(const FaultyCablesMissing& it) {
    return {say("Bundle %1 lists more faulty cables between some devices than it has there.", it.bundle),
            say("Give each as its device's number in %1, then in %2.", it.from, it.to),
            say("%1 of the %2 listed are left out of the figures.", it.missing, it.given)};
}

Words wording(const FaultyCables& it) {
    QStringList cables;
    for (const LinkRef& cable : it.cables)
        cables.append(cableText(cable));
    return {say(it.inUse ? _("Bundle %1 has faulty cables in use: %2.")
                         : _("Bundle %1 has faulty cables in reserve, which a failure would bring into use: %2."),
                it.bundle, listedBriefly(cables)),
            say("Replace them. Until then, see whether draining them costs less than using them."),
            say("Each runs at %1, loses %2 of its packets and flaps %3 times a day. A collective waits for its slowest "
                "flow.",
                it.rate, it.loss, it.flapsPerDay)};
}

Words wording(const NoCheckpointPath& it) {
    return {
        say("Checkpoints are timed over the storage path, but job %1 has none that all of its servers reach.", it.job),
        say("Draw a storage group, and wire it to the fabric."),
        say("The typed checkpoint time of %1 stands in, and no time is counted for reading it back.", it.typedTime)};
}

Words wording(const CheckpointInterval& it) {
    return {it.interval > it.best ? say("Job %1 saves every %2 and fails every %3, so each failure undoes much work.",
                                        it.job, it.interval, it.mtbf)
                                  : say("Job %1 stops for %2 to save every %3, and fails only every %4.", it.job,
                                        it.checkpoint, it.interval, it.mtbf),
            say("Save every %1, which is the best interval.", it.best),
            say("Its goodput is %1, and would be %2.", it.goodput, it.bestGoodput)};
}

Words wording(const NoBurnIn& it) {
    return {say("New hardware fails %1 as often as settled hardware, and trains with no burn-in.", it.earlyFailures),
            say("Have the supplier run it in, or burn it in under stress. The time of a burn-in is lost too, so "
                "compare the goodput."),
            costInTheYear(it.lost)};
}

Words wording(const OpticsWorn& it) {
    return {say("The optics are %1 old at the start of the year, and most wear out by %2.", it.age, it.life),
            say("Replace them on a schedule, or when their light levels fall."), costInTheYear(it.lost)};
}

Words wording(const CorruptionFoundLate& it) {
    return {say("A wrong result goes unnoticed for %1, and all that was trained since is rolled back.", it.latency),
            say("Check for it more often, as by repeating a step on other GPUs and comparing."),
            costInTheYear(it.lost)};
}

Words wording(const NothingToProtect&) {
    return {say("The option has a standby, and the study has no data for it to protect."),
            say("Enter the data to protect, to see the standby's lag, RPO and RTO.")};
}

Words wording(const NoStandby& it) {
    return {say("No copy of the data is kept away from the site."),
            say("Add an owned standby or one in the cloud, or accept the risk."),
            say("Losing the site costs all %1, and stops work for %2.", it.loss.data, it.loss.rto)};
}

Words wording(const NoWayToStandby& it) {
    if (it.hasActiveCircuit)
        return {say("Other traffic fills the active circuits, so nothing reaches the standby."),
                say("Order faster circuits, or move the other traffic."), protectsNothing(it.loss)};
    return {say("No circuit is active, so nothing reaches the standby."), say("Add a circuit, or make one active."),
            protectsNothing(it.loss)};
}

Words wording(const ReplicationTooSlow& it) {
    return {say("Data changes at %1, and replication gets %2 of the circuits' usable %3.", it.changes, it.replication,
                it.usable),
            it.advised ? say("Give replication %1 of the circuits, or protect less data.", *it.advised)
                       : say("Order faster circuits, or protect less data."),
            protectsNothing(it.loss)};
}

Words wording(const FirstCopySlow& it) {
    return {it.time ? say("The first copy of %1 takes %2.", it.data, *it.time)
                    : say("The changes leave no room for the first copy of %1.", it.data),
            say("Order faster circuits, or protect less data."),
            say("For %1 of the term, the standby protects nothing.", it.unprotected)};
}

Words wording(const ReplicationOnFabric& it) {
    return {say("Replication crosses the GPU fabric. Its copies compete with the jobs, and a pause storm stops them."),
            say("Give storage a network of its own to the circuits."),
            say("Up to %1 shares the jobs' links. Neither the step time nor the RPO allows for it.", it.rate)};
}

Words wording(const ReplicationCrowdsBurst& it) {
    return {say("The burst peaks at %1 and replication sends at %2, on circuits that carry %3.", it.peak,
                it.replication, it.usable),
            say("Give replication a smaller share, or order faster circuits."),
            say("The circuits are %1 short at the peak. The burst's figures allow for replication at its mean rate.",
                it.peak + it.replication - it.usable)};
}

Words wording(const DataResidency& it) {
    return {it.region.isEmpty()
                ? say("The data may be kept only in %1, and the standby names no region.", it.allowed)
                : say("The data may be kept only in %1, and the standby is in %2.", it.allowed, it.region),
            say("Put the standby in an allowed region, and name it."), say("All %1 are copied there.", it.data)};
}

Words wording(const StandbyTooSmall& it) {
    return {say("The standby has %1 GPUs, and the inference service needs %2 at its peak.", it.gpus, it.needed),
            say("Give the standby %1 GPUs.", it.needed),
            say("Until the site is rebuilt, it serves %1 of the peak.", it.served)};
}

Words wording(const NoSpareCapacity& it) {
    if (it.mishap == Mishap::Nothing)
        return {say("The servers that no job takes give inference %1 GPUs, and its peak needs %2.", it.gpus, it.peak),
                say("Add servers, or give the jobs fewer."), say("It serves %1 of the peak.", it.served)};
    const QString left = say("It then serves %1 of the peak.", it.served);
    if (it.mishap == Mishap::Hall)
        return {say("Without hall %1, inference has %2 GPUs, and its peak needs %3.", it.lost.name, it.gpus, it.peak),
                say("Keep the whole peak's servers in each of two halls, or accept the risk."), left};
    return {say("Without %1, inference has %2 GPUs, and its peak needs %3.", it.lost.name, it.gpus, it.peak),
            it.mishap == Mishap::Server ? say("Add a spare server.")
                                        : say("Wire each server to two leaves, or add spare servers on another leaf."),
            left};
}

} // namespace

void wordReliability(const std::any& evidence, Words& words) {
    ReliabilityKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
