#include "core/analysis/burst/availability.h"
#include "core/analysis/burst/round_trips.h"
#include "core/analysis/sections.h"
#include "core/base/sum.h"

namespace fabricast {
namespace {

constexpr double normalP99 = 2.326;

double servedAt(const QList<Gbps>& demand, Gbps usable) {
    const Gbps served = sumOf(demand, [&](Gbps rate) { return std::min(rate, usable); });
    const Gbps demanded = sumOf(demand);
    return demanded.value > 0 ? served / demanded : 1;
}

double servedOn(const BurstDemand& demand, const CloudPath& path) {
    return std::min(servedAt(demand.toCloud, path.toCloud), servedAt(demand.fromCloud, path.fromCloud));
}

/// The sender's shaper holds what does not fit, and sends it when there is room.
DirectionResult runDirection(const Burst& burst, const QList<Gbps>& demand, Gbps usable) {
    DirectionResult result{
        .peak = std::ranges::max(demand), .usable = usable, .servedShare = servedAt(demand, usable), .demand = demand};
    Gbps waiting; // as a rate over one sample
    Gbps longest;
    result.carried.reserve(demand.size());
    for (const Gbps rate : demand) {
        const Gbps carried = std::min(waiting + rate, usable);
        waiting = waiting + rate - carried;
        longest = std::max(longest, waiting);
        result.carried.append(carried);
    }
    if (usable.value > 0)
        result.longestWait = burst.sample * (longest / usable);
    // What still waits after the last sample is sent later, as far as the month has room.
    const double times = burstsPerMonth(burst);
    result.perMonth =
        std::min(sentIn(burst.sample, sumOf(demand)) * times,
                 std::max(sentIn(burst.sample, sumOf(result.carried)) * times, sentIn(wholeYear / 12, usable)));
    return result;
}

double loadOf(const DirectionResult& direction) {
    return direction.peak.value > 0 ? direction.peak / direction.usable : 0;
}

Hours timeAbove(double share, const Burst& burst, const BurstDemand& demand, const CloudPath& path) {
    double samples = 0;
    for (qsizetype at = 0; at < demand.toCloud.size(); ++at)
        if (demand.toCloud[at] > path.toCloud * share || demand.fromCloud[at] > path.fromCloud * share)
            ++samples;
    return burst.sample * samples;
}

BurstResult carryDemand(const Burst& burst, const BurstDemand& demand, const Option& option, const CloudPath& path) {
    const DirectionResult out = runDirection(burst, demand.toCloud, path.toCloud);
    DirectionResult back = runDirection(burst, demand.fromCloud, path.fromCloud);
    if (out.peak.value > 0) // what never reaches the cloud gets no answer, and no bill
        back.perMonth = std::min<Gigabytes>(back.perMonth, out.perMonth * (sumOf(back.demand) / sumOf(out.demand)));
    back.monthly = egressCharge(option, path, back.perMonth);

    const double load = std::max(loadOf(out), loadOf(back));
    BurstResult result{.verdict = load <= burst.fitsUpTo ? Verdict::Fits
                                  : load <= 1            ? Verdict::Marginal
                                                         : Verdict::DoesNotFit,
                       .peak = out.peak,
                       .usable = out.usable,
                       .fitsUpTo = burst.fitsUpTo,
                       .servedShare = std::min(out.servedShare, back.servedShare),
                       .returnedPerMonth = back.perMonth,
                       .transferMonthly = back.monthly + ingressCharge(path, out.perMonth),
                       .sample = burst.sample,
                       .demand = out.demand,
                       .carried = out.carried,
                       .back = back,
                       .backIsFuller = loadOf(back) > loadOf(out),
                       .sentPerMonth = out.perMonth,
                       .overCapacity = timeAbove(1, burst, demand, path),
                       .overFit = timeAbove(burst.fitsUpTo, burst, demand, path),
                       .perMonth = burstsPerMonth(burst)};
    if (path.toCloud.value > 0 && std::isfinite(load)) {
        result.peakShare = load;
        result.longestWait = std::max(out.longestWait, back.longestWait);
    }
    return result;
}

void addCircuits(BurstResult& result, const Burst& burst, const Option& option, const CloudPath& path) {
    result.circuits = path.circuits;
    for (const auto& [name, circuit] : option.circuits.asKeyValueRange())
        if (circuit.role == CircuitRole::Backup)
            result.circuits.append(capacityOf(name, circuit, burst, burst.flows));
    for (CircuitResult& it : result.circuits) {
        const Circuit circuit = option.circuits[it.name];
        const Promise promise = promiseOf(option, circuit);
        it.sla = promise.basis;
        it.promised = promise.uptime;
        it.bfd = usesBfd(circuit, option.fabric.detection);
        it.failover = failoverTime(circuit, option.fabric.detection);
        it.failuresPerYear = (1 - it.terms.availability) * (wholeYear / circuit.repair);
        result.sla = std::max(result.sla, it.promised);
        if (it.active)
            result.latency =
                std::max(result.latency.value_or(Milliseconds(0)), it.terms.roundTrip + it.terms.jitter * normalP99);
    }
}

/// Gives the share of the demand that outages cost in the long run.
double addOutages(BurstResult& result, const Burst& burst, const BurstDemand& demand, const Option& option) {
    result.sharedFates = sharedFatesOf(option, burst.commonCause);
    const double allDown = result.usable.value > 0 ? allDownShare(option, result.sharedFates) : 1;
    result.availability = 1 - allDown;
    result.downtime = wholeYear * allDown;
    result.oneDownServedShare = result.servedShare;
    double shortOfRoom = 0;
    for (const CircuitResult& it : std::as_const(result.circuits)) {
        if (!it.active)
            continue;
        const double served = servedOn(demand, cloudPathOf(option, burst, {it.name}));
        if (served < result.oneDownServedShare || result.mattersMost.empty())
            result.mattersMost = it.name;
        result.oneDownServedShare = std::min(result.oneDownServedShare, served);
        if (result.circuits.size() < 2)
            continue;
        result.failover = std::max(result.failover.value_or(Seconds(0)), it.failover);
        const double downAlone = 1 - it.terms.availability - allDown;
        if (downAlone > 0) {
            // Each such outage black-holes the circuit's part of the traffic until BGP notices.
            const double unnoticed = std::min(1.0, Hours(it.failover) / option.circuits[it.name].repair);
            result.downtime += wholeYear * downAlone * unnoticed * (it.usable / result.usable);
            shortOfRoom += downAlone * (1 - unnoticed) * std::max(0.0, result.servedShare - served);
        }
    }
    // While the circuits that are left carry only part of the demand, the rest has no cloud.
    result.availability = std::max(0.0, result.availability - shortOfRoom);
    result.downtime = std::min(result.downtime + wholeYear * shortOfRoom, wholeYear);
    return result.downtime / wholeYear;
}

void addPreload(BurstResult& result, const Burst& burst, const Option& option) {
    // A bulk copy fills its packets, whatever the service's own are like.
    const CloudPath path = cloudPathOf(option, {.flows = burst.preloadFlows.value_or(burst.flows)});
    result.weights = burst.preload;
    if (path.toCloud.value <= 0)
        return;
    result.preload = timeToSend(burst.preload, path.toCloud);
    result.preloadLimit = std::ranges::max_element(path.circuits, {}, &CircuitResult::usable)->limit;
}

} // namespace

double servedWithout(const Burst& burst, const Option& option, const QList<CircuitId>& down) {
    return servedOn(demandOf(burst), cloudPathOf(option, burst, down));
}

std::optional<BurstResult> carryBurst(const Burst& burst, const Option& option) {
    if (burst.isEmpty())
        return std::nullopt;
    return carryDemand(burst, demandOf(burst), option, cloudPathOf(option, burst));
}

std::optional<BurstResult> analyzeBurst(const Burst& burst, const Option& option) {
    if (burst.isEmpty())
        return std::nullopt;
    const BurstDemand demand = demandOf(burst);
    const CloudPath path = cloudPathOf(option, burst);
    BurstResult result = carryDemand(burst, demand, option, path);
    addCircuits(result, burst, option, path);
    addPreload(result, burst, option);
    const double lostShare = addOutages(result, burst, demand, option);
    if (burst.source == DemandSource::Requests) {
        const double most = std::ranges::max(burst.requests);
        result.peakRequests = {most, std::min(most, burst.spareGpus * burst.requestsPerGpu), burst.requestSize,
                               burst.responseSize};
    }
    result.roundTrips = roundTripsOf(burst, demand, path);
    result.target = burst.latencyTarget;
    result.requests = result.peak.value > 0 ? sentIn(burst.sample, sumOf(demand.toCloud)) / burst.requestSize
                                            : sentIn(burst.sample, sumOf(demand.fromCloud)) / burst.responseSize;
    if (burst.latencyTarget) {
        const double onTime = result.roundTrips ? result.roundTrips->onTimeShare.value_or(0) : 0;
        result.missedRequests = std::round(result.requests * (1 - onTime * (1 - lostShare)));
    }
    return result;
}

} // namespace fabricast
