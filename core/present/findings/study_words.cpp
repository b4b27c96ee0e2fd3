#include "core/present/findings/wording.h"
#include "core/present/results/burst_words.h"
#include "core/present/results/cost_words.h"
#include "core/present/results/job_words.h"

namespace fabricast::checks {
namespace {

QString inItsCurrency(const Amount& it) {
    return it.shownIn.text(it.dollars);
}

Words wording(const StorageUnreached& it) {
    return {
        say("Job %1 uses storage, and not all of its servers reach some. The figures leave that traffic out.", it.job),
        say("Wire a storage group to the fabric, or set the job's storage traffic to 0 if it has a network of its "
            "own.")};
}

Words wording(const StorageTooSlow& it) {
    return {say("The way to storage carries only %1 of what job %2 asks of it, and its GPUs compute only that fast.",
                it.supply, it.job),
            say("Add storage servers, or cables on the way to them."), toText(it.lost)};
}

Words wording(const JobDoesNotFit& it) {
    return {wordsFor(it.obstacle), say("Change the job, or add GPU servers."),
            say("It does not run, and no figure includes it.")};
}

Words wording(const Unreachable& it) {
    return {wordsFor(it.obstacle),
            say("Wire the servers to leaves, the leaves to spines, and the halls to each other."),
            counted("Its %n GPU stands idle.", "Its %n GPUs stand idle.", it.gpus.figure)};
}

Words wording(const AlgorithmUnavailable& it) {
    return {say("%1 has no %2 algorithm, so job %3 uses %4.", labelOf(it.collective), keyOf(it.asked), it.job,
                methodKey(it.used)),
            say("Let the algorithm be chosen automatically.")};
}

Words wording(const LossyCables& it) {
    return {say("Jobs cross lossy cables (%1), where a full buffer drops packets and does not pause their sender.",
                listedBriefly(it.bundles)),
            say("Make the cables lossless, or accept this as the edge of a pause domain and count the discards under "
                "load."),
            inTurn(counted("Congestion would drop packets on %n cable.", "Congestion would drop packets on %n cables.",
                           it.cables.figure),
                   it.lost.causes.isEmpty() ? say("The model finds no time that these jobs lose to it.")
                                            : toText(it.lost))};
}

Words wording(const MacsecUnavailable& it) {
    return {say("AWS offers MACsec only on dedicated connections of 10 Gbit/s or more, which %1 is not.", it.circuit),
            say("Encrypt with TLS or with several IPsec tunnels, or order a dedicated connection."),
            say("Up to %1 would cross it unencrypted.", it.rate)};
}

Words wording(const NoActiveCircuit&) {
    return {say("The study bursts to the cloud, and no circuit is active."), say("Add a circuit, or make one active."),
            say("None of the demand is served.")};
}

Words wording(const SingleCircuit& it) {
    return {say("The burst depends on %1 alone. While it is down, nothing reaches the cloud.", it.circuit),
            say("Add a second circuit, by another route."),
            say("At its availability, that is %1 a year.", it.downPerYear)};
}

Words wording(const CircuitsShareRisk& it) {
    return {say("Every circuit shares the risk \"%1\", so they can fail together.", it.risk),
            say("Bring one circuit in by another route."),
            say("Its loss takes down the %1 circuits at once, so none is a backup for it.", it.circuits)};
}

Words wording(const RateNotSold& it) {
    return {say("AWS sells no %1 of %2, which %3 is.", labelOf(it.kind), it.rate, it.circuit),
            say("Choose %1, or draw several circuits.", it.advised),
            say("The figures are for a circuit of %1 that cannot be ordered.", it.rate)};
}

Words wording(const CircuitMtuTooLarge& it) {
    return {say("%1 has an MTU of %2 bytes, and its path carries at most %3.", it.circuit, it.mtu, it.largest),
            say("Set its MTU to %1.", it.largest),
            say("Packets above %1 bytes would be split or dropped, so the usable rate is too high.", it.largest)};
}

Words wording(const BfdTooFrequent& it) {
    return {say("%1 sends BFD every %2, and AWS accepts no less than %3.", it.circuit, it.interval, it.least),
            say("Set the interval to %1.", it.least), say("A failover will take %1.", it.failover)};
}

Words wording(const SlowFailover& it) {
    return {say("If %1 fails beyond your own link, traffic stays on it until BGP's hold time runs out.", it.circuit),
            it.overInternet ? say("Run BFD with the carrier.")
                            : say("Turn BFD on at your router. AWS has it on already."),
            say("Each failure loses its traffic for %1, against %2 with BFD.", it.time, it.withBfd)};
}

Words wording(const TunnelLimit& it) {
    return {say("%1 is held below its line rate by IPsec: %2.", it.circuit, wordsFor(it.limit)),
            say("Spread the traffic over %1 tunnels with a transit gateway and ECMP, or encrypt with TLS.", it.advised),
            say("It carries %1, and would carry %2.", it.usable, it.possible)};
}

Words wording(const GatewayUnpriced& it) {
    return {
        say("On AWS, several tunnels or a large one need a transit gateway, and %1 has no price for it.", it.circuit),
        say("Clear its price for data in, unless the tunnels end on your own gateway."),
        say("The cost leaves out %1 for each TB that goes to the cloud.", inItsCurrency(it.perTerabyte))};
}

Words wording(const BurstsOverlap& it) {
    return {say("%1 bursts of %2 each do not fit in a month.", it.perMonth, it.length),
            say("Set the bursts a month to %1 or fewer.", it.most),
            say("The transfer is counted at least %1 over.", times(it.perMonth / it.most))};
}

Words wording(const BurstOverload& it) {
    return {it.onTheWayBack
                ? say("The burst's answers peak at %1, and the active circuits bring back %2.", it.peak, it.usable)
                : say("The burst peaks at %1, and the active circuits carry %2.", it.peak, it.usable),
            say("Order faster circuits or more of them, or waive this if the rest can wait."),
            say("%1 of the demand is served as it comes.", it.served)};
}

Words wording(const BurstTooFar& it) {
    return {say("With no queue at all, a round trip over %1 takes longer than the target of %2.",
                listedBriefly(it.circuits), it.target),
            say("Choose a nearer region or a more direct circuit, or allow more time."),
            say("%1 of the requests go that way.", it.late)};
}

Words wording(const NoExchangeRate& it) {
    return {
        say("The study's currency is %1, and it has no rate, so all of its prices and figures are still in US dollars.",
            codeOf(it.currency)),
        say("Enter what one US dollar buys.")};
}

Words wording(const Unpriced& it) {
    QList<CostLine> lines;
    for (const auto& [goods, address] : it.items)
        lines.append({.address = address, .count = 1, .goods = goods});
    return {say("The cost leaves out %1, for want of a price.", listedBriefly(unpricedIn(lines))),
            say("Enter prices for the models, the cables and the circuits.")};
}

Words wording(const OpticsLeftOut& it) {
    return {say("The study does not choose optics, so cables with no price count as free."),
            say("Let the study choose optics by rate and length, or enter the cables' prices."),
            say("The capital cost is about %1 too low.", inItsCurrency(it.capital))};
}

Words wording(const TransferLeftOut& it) {
    return {say("The burst comes 0 times a month, so the cloud's charge for its data is left out."),
            say("Enter how often it comes, or clear the number for one burst a day."),
            say("At %1 bursts a month, the monthly cost is %2 too low.", it.burstsPerMonth, inItsCurrency(it.monthly))};
}

Words wording(const ServerMtbfUnscaled& it) {
    return {say("The servers' MTBF of %1 was measured with 8 GPUs in each, and those of %2 have %3.", it.mtbf, it.group,
                it.gpus),
            say("Clear it, so that a server fails in proportion to its GPUs, or enter your own."),
            say("They would then fail once in %1.", it.scaled)};
}

Words wording(const InstantRepair& it) {
    return {it.ofSwitch ? say("A switch that fails is taken to be replaced in no time.")
                        : say("A cable that fails is taken to be replaced in no time."),
            say("Enter your own repair time, or take %1.", it.advised),
            say("Goodput and the total cost leave out about %1 a year in which one is down.", it.downPerYear)};
}

} // namespace

void wordStudy(const std::any& evidence, Words& words) {
    StudyKinds::visit(evidence, [&](const auto& it) { words = wording(it); });
}

} // namespace fabricast::checks
