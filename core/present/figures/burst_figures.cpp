#include "core/present/figures/figures.h"
#include "core/present/results/burst_words.h"

namespace fabricast::figures {
namespace {

QStringList explainLoad(const BurstResult& burst) {
    QStringList lines;
    if (burst.peakRequests)
        lines.append(derivationOf(burst));
    const DirectionResult& back = burst.back;
    if (!burst.peakShare)
        lines.append(std::ranges::any_of(burst.circuits, &CircuitResult::active)
                         ? say("Other traffic fills the active circuits, and leaves nothing for the burst.")
                         : say("The demand peaks at %1, and no circuit is active to carry it.",
                               std::max(burst.peak, back.peak)));
    else
        lines += {
            say(burst.backIsFuller
                    ? _("%1: the peak of %2 from the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is "
                        "marginal.")
                    : _("%1: the peak of %2 to the cloud ÷ %3 usable = %4. Up to %5 fits, and up to 100% is marginal."),
                verdictLabel(burst.verdict), burst.backIsFuller ? back.peak : burst.peak,
                burst.backIsFuller ? back.usable : burst.usable, percent(*burst.peakShare), percent(burst.fitsUpTo)),
            say("The other direction peaks at %1, with %2 usable.", burst.backIsFuller ? burst.peak : back.peak,
                burst.backIsFuller ? burst.usable : back.usable)};
    for (const CircuitResult& it : burst.circuits) {
        lines.append(say(it.active ? _("%1 carries %2: %3.") : _("%1 is a backup for %2: %3."), it.name, it.usable,
                         wordsFor(it.limit)));
        if (it.returnUsable != it.usable)
            lines.append(
                say("From the cloud, %1 has room for %2: %3.", it.name, it.returnUsable, wordsFor(it.returnLimit)));
    }
    return lines;
}

QStringList explainRoundTrips(const BurstResult& burst) {
    if (!burst.roundTrips)
        return {say("No traffic goes to the cloud and back, so there is no round trip to time.")};
    const RoundTrips& trips = *burst.roundTrips;
    QStringList lines{say("Half of the round trips take under %1, 95% under %2 and 99% under %3.", trips.median,
                          trips.p95, trips.p99)};
    lines.append(burst.target && trips.onTimeShare
                     ? say("%1 are within the target of %2.", percent(*trips.onTimeShare), *burst.target)
                     : say("The study sets no round-trip target."));
    for (const CircuitResult& it : burst.circuits)
        if (it.active)
            lines.append(
                say("%1 takes %2, with %3 of jitter, and twice that for the %4 of packets that it loses each way.",
                    it.name, it.terms.roundTrip, it.terms.jitter, percent(it.terms.loss)));
    lines.append(say("Queues add %1 on average, and most where the circuits are fullest.", Seconds(trips.meanQueue)));
    return lines;
}

QStringList explainMissed(const BurstResult& burst) {
    if (!burst.missedRequests)
        return {say("Set a round-trip target for the burst, and the requests that miss it are counted.")};
    const double late = burst.requests * (1 - (burst.roundTrips ? burst.roundTrips->onTimeShare.value_or(0) : 0));
    const auto count = [](double requests) { return formatNumber(std::max(0.0, std::round(requests)), Unit::Count); };
    return QStringList{say(
               "A burst sends %1 requests to the cloud. Of those, %2 are late, and on average %3 more meet an outage.",
               count(burst.requests), count(late), count(*burst.missedRequests - std::round(late)))} +
           explainRoundTrips(burst);
}

QStringList explainOutages(const BurstResult& burst) {
    QStringList lines;
    for (const CircuitResult& it : burst.circuits)
        lines.append(say("%1 is up %2 of the time, and fails %3 times a year.", it.name, percent(it.terms.availability),
                         formatNumber(it.failuresPerYear, Unit::None)));
    for (const SharedFate& fate : burst.sharedFates)
        lines.append(say("%1 share %2, so they are down together for at least %3 of the time.",
                         listedNames(fate.circuits), causesOf(fate), percent(fate.downShare)));
    if (burst.sharedFates.isEmpty() && burst.circuits.size() > 1)
        lines.append(say("The circuits share no hall, risk, route or cloud location, so they fail independently."));
    if (burst.circuits.size() > 1 && burst.oneDownServedShare < burst.servedShare)
        lines.append(
            say("While a circuit is down, the demand that the others cannot carry counts as having no cloud."));
    lines.append(say("The cloud is within reach %1 of the time. With failovers, it is lost for %2 a year.",
                     percent(burst.availability), Seconds(burst.downtime)));
    return lines;
}

QStringList explainFailover(const BurstResult& burst) {
    if (!burst.failover)
        return {say("No active circuit has another to fail over to.")};
    QStringList lines;
    for (const CircuitResult& it : burst.circuits)
        if (it.active)
            lines.append(say(it.bfd ? _("BFD notices the loss of %1 after three missed packets: %2.")
                                    : _("Without BFD, the loss of %1 is noticed when BGP's hold time runs out: %2."),
                             it.name, it.failover));
    return lines;
}

QStringList explainPromises(const BurstResult& burst) {
    QStringList lines = textsOf(burst.circuits, [](const auto& it) { return say("%1: %2.", it.name, slaWords(it)); });
    lines.append(say("The cloud's SLA refunds part of its own port charges. It covers neither delay nor loss, nor the "
                     "carrier's line to the cloud."));
    return lines;
}

QStringList explainTransfer(const BurstResult& burst, const Denomination& money) {
    if (burst.perMonth == 0)
        return {say("The study has no bursts a month, so the transfer is not priced.")};
    return {say("The burst is taken to come %1 times a month.", formatNumber(burst.perMonth, Unit::None)),
            say("Each month, %1 come out of the cloud for %2, and %3 go in for %4.", burst.returnedPerMonth,
                money.text(burst.back.monthly), burst.sentPerMonth,
                money.text(burst.transferMonthly - burst.back.monthly))};
}

/// What a figure adds to the account of the load.
QString leadOf(Topic topic, const BurstResult& burst) {
    if (topic == Topic::OneDown)
        return burst.circuits.size() == 1
                   ? say("Without %1, there is no way to the cloud.", burst.mattersMost)
                   : say("Without %1, which matters most, the other circuits serve %2 of the demand.",
                         burst.mattersMost, percent(burst.oneDownServedShare));
    if (topic == Topic::Preload && burst.preload && burst.preload->value > 0)
        return say("%1 of weights ÷ %2 = %3. What sets that rate: %4.", burst.weights,
                   Gbps(GBps(burst.weights.value / burst.preload->value)), *burst.preload,
                   wordsFor(burst.preloadLimit));
    if (topic == Topic::Preload)
        return say("The study has no weights to preload.");
    if (topic == Topic::IdleRoundTrip)
        return say("The round trip plus 2.33 times the jitter, on the slowest active circuit. Queues come on top.");
    if (topic == Topic::OverCapacity)
        return say("Of the burst's %1, the demand is over capacity for %2, and over %3 of it for %4.",
                   burst.sample * static_cast<double>(burst.demand.size()), Seconds(burst.overCapacity),
                   percent(burst.fitsUpTo), Seconds(burst.overFit));
    if (topic == Topic::Served)
        return burst.servedShare >= 1 ? say("Every sample is within the usable rate, so nothing is held back.")
                                      : say("Each sample is served up to the usable rate, which covers %1 of the "
                                            "demand in the worse direction. The rest waits, for up to %2.",
                                            percent(burst.servedShare), burst.longestWait.value_or(Seconds(0)));
    return {};
}

QStringList explainBurst(const Metric& metric, const Result& result) {
    if (!result.burst)
        return {say("The study has no demand for the cloud.")};
    const BurstResult& burst = *result.burst;
    const Topic topic = metric.info->topic;
    if (topic == Topic::Missed)
        return explainMissed(burst);
    if (topic == Topic::Sla && !burst.circuits.isEmpty())
        return explainPromises(burst);
    if (!burst.peakShare)
        return explainLoad(burst);
    switch (topic) {
    case Topic::RoundTrips: return explainRoundTrips(burst);
    case Topic::Outages: return explainOutages(burst);
    case Topic::Failover: return explainFailover(burst);
    case Topic::Transfer: return explainTransfer(burst, result.denomination);
    default: break;
    }
    const QString lead = leadOf(topic, burst);
    return (lead.isEmpty() ? QStringList() : QStringList{lead}) + explainLoad(burst);
}

Output burstOutput(const Result& result) {
    Output out = figuresOf(Section::Burst, result);
    out["verdict"] = result.burst ? encoded(verdictKey(result.burst->verdict)) : Output();
    out["circuits"] =
        listOf(result.burst ? result.burst->circuits : QList<CircuitResult>(), [](const CircuitResult& it) {
            return Output{{"name", encoded(it.name)},           {"active", it.active},
                          {"usable_gbps", encoded(it.usable)},  {"return_usable_gbps", encoded(it.returnUsable)},
                          {"flow_gbps", encoded(it.perFlow)},   {"limited_by", encoded(wordsFor(it.limit))},
                          {"failover_s", encoded(it.failover)}, {"failures_per_year", it.failuresPerYear},
                          {"sla_share", encoded(it.promised)},  {"sla", encoded(slaWords(it))}};
        });
    return out;
}

} // namespace

const SectionFigures burstFigures{Section::Burst, _("Cloud burst"), explainBurst, burstOutput};

} // namespace fabricast::figures
