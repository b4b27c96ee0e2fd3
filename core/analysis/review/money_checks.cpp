#include "core/analysis/burst/capacity.h"
#include "core/analysis/cost/cost.h"
#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/review/review.h"

namespace fabricast::checks {
namespace {

void checkExchangeRate(Review& review) {
    const Economics& economics = review.cluster.study.economics;
    if (economics.currency != economics.shown().currency)
        review.raise(Rule::NoExchangeRate, Warning, Element::Economics, NoExchangeRate{economics.currency});
}

void checkUnpriced(Review& review) {
    QList<Address> where;
    Unpriced evidence;
    for (const CostLine& line : standingCostOf(review.cluster)) {
        if (line.isUnpriced()) {
            where.append(line.address);
            evidence.items.append({line.goods, line.address});
        }
    }
    if (!where.isEmpty())
        review.raise(Rule::Unpriced, Note, where, evidence);
}

void checkOpticsLeftOut(Review& review) {
    const Cluster& cluster = review.cluster;
    if (cluster.study.economics.choosesOptics)
        return;
    Economics choosing = cluster.study.economics;
    choosing.choosesOptics = true;
    Money missing;
    for (const CostLine& line : cablesOf(cluster, choosing))
        missing += line.capital;
    for (const CostLine& line : cablesOf(cluster, cluster.study.economics))
        missing = missing - line.capital;
    if (missing.value >= 0.5)
        review.raise(Rule::OldDefault, Warning, Element::Economics, OpticsLeftOut{review.shown(missing)},
                     {{{Element::Economics}, "choose_optics", true}});
}

void checkTransferLeftOut(Review& review) {
    Burst daily = review.cluster.study.burst;
    if (std::exchange(daily.perMonth, std::nullopt) != 0)
        return;
    if (const auto burst = carryBurst(daily, besideReplication(review.cluster));
        burst && burst->transferMonthly.value > 0)
        review.raise(Rule::OldDefault, Warning, Element::Burst,
                     TransferLeftOut{Number(burst->perMonth), review.shown(burst->transferMonthly)},
                     {{{Element::Burst}, "bursts_per_month", {}}});
}

void checkServerRate(Review& review) {
    if (review.cluster.study.reliability.serverMtbf != Reliability::usualServerMtbf)
        return;
    for (const GroupInfo& group : review.network.groups()) {
        if (group.server.gpus == 0 || group.server.gpus == Reliability::usualServerGpus)
            continue;
        review.raise(Rule::OldDefault, Warning, Element::Reliability,
                     ServerMtbfUnscaled{Reliability::usualServerMtbf, group.name, group.server.gpus,
                                        Reliability().mtbfOfServer(group.server.gpus)},
                     {{{Element::Reliability}, "server_mtbf_h", {}}});
        return;
    }
}

void checkInstantRepairs(Review& review) {
    const Reliability& rates = review.cluster.study.reliability;
    const Reliability usual;
    const Network& network = review.network;
    const auto check = [&](Hours Reliability::*repair, const char* key, double perHour) {
        if ((rates.*repair).value > 0 || perHour == 0 || network.gpuCount() == 0)
            return;
        review.raise(
            Rule::OldDefault, Warning, Element::Reliability,
            InstantRepair{repair == &Reliability::switchRepair, usual.*repair,
                          usual.*repair * std::min(perHour * hoursInYear, hoursInYear / (usual.*repair).value)},
            {{{Element::Reliability}, key, (usual.*repair).value}});
    };
    check(&Reliability::switchRepair, "repair.switch_h", network.switchCount() / rates.switchMtbf.value);
    check(&Reliability::cableRepair, "repair.cable_h", network.cableCount() / rates.cableMtbf.value);
}

void checkFirstCopy(Review& review, const DisasterResult& disaster) {
    constexpr double longestShareOfTerm = 0.1;
    if (disaster.unseededShare <= longestShareOfTerm)
        return;
    review.raise(Rule::ReplicationBehind, Error, Element::Option,
                 FirstCopySlow{disaster.needs.data, disaster.firstCopy, Share(disaster.unseededShare)});
}

void checkReplicationRate(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    if (disaster.takesOver())
        return;
    const SiteLoss loss{.data = disaster.needs.data, .rto = disaster.rto};
    if (disaster.usable.value == 0)
        return review.raise(Rule::ReplicationBehind, Error, {option}, NoWayToStandby{disaster.hasActiveCircuit, loss});
    // A tenth more than the changes need, so that the first copy ends too.
    Option whole = review.option;
    whole.standby.circuitShare = 1;
    const double share = std::ceil(110 * (disaster.writeRate / replicationPathOf(whole).toCloud)) / 100;
    review.raise(Rule::ReplicationBehind, Error, {option},
                 ReplicationTooSlow{disaster.writeRate, disaster.replicationRate, disaster.usable,
                                    share <= 1 ? std::optional(Share(share)) : std::nullopt, loss},
                 share <= 1 ? QList<Change>{{option, "standby.circuit_share", share}} : QList<Change>());
}

void checkReplicationPath(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    if (disaster.standby.ridesFabric)
        review.raise(Rule::ReplicationOnFabric, Warning, {option}, ReplicationOnFabric{disaster.replicationRate},
                     {{option, "standby.rides_fabric", false}});
    const Burst& burst = review.cluster.study.burst;
    if (burst.isEmpty() || !disaster.takesOver() || disaster.writeRate.value == 0)
        return;
    const Gbps peak = std::ranges::max(demandOf(burst).toCloud);
    // Copies leave at the full rate that they are allowed, and a stream at the rate of the changes.
    const Gbps taken = disaster.standby.interval.value > 0 ? disaster.replicationRate : disaster.writeRate;
    if (peak + taken > disaster.usable)
        review.raise(Rule::ReplicationCrowdsBurst, Warning, {option, {Element::Burst}},
                     ReplicationCrowdsBurst{peak, taken, disaster.usable});
}

void checkStandby(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    const Resilience& needs = disaster.needs;
    if (const QString region = disaster.standby.region.trimmed(); !disaster.resident)
        review.raise(Rule::DataResidency, region.isEmpty() ? Warning : Error, {option},
                     DataResidency{needs.regions, region, needs.data});
    const int enough = (needs.peakGpus + needs.replicaGpus - 1) / needs.replicaGpus * needs.replicaGpus;
    if (disaster.standbyServes() < 1)
        review.raise(Rule::StandbyTooSmall, Warning, {option},
                     StandbyTooSmall{disaster.standbyGpus, enough, Share(disaster.standbyServes())},
                     {{option, "standby.gpus", static_cast<double>(enough)}});
}

void checkDisaster(Review& review) {
    const auto disaster = analyzeDisaster(review.cluster);
    const bool hasStandby = review.option.standby.kind != StandbyKind::None;
    if (!disaster && hasStandby) {
        review.raise(Rule::ReplicationBehind, Note, Element::Resilience, NothingToProtect{});
    } else if (disaster && !hasStandby) {
        review.raise(Rule::NoStandby, Warning, Element::Option,
                     NoStandby{{.data = disaster->needs.data, .rto = disaster->rto}});
    } else if (disaster) {
        checkReplicationRate(review, *disaster);
        checkFirstCopy(review, *disaster);
        checkReplicationPath(review, *disaster);
        checkStandby(review, *disaster);
    }
}

/// Names the smallest mishap that the peak does not survive.
void checkSpareCapacity(Review& review) {
    const auto inference = analyzeInference(review.cluster);
    if (!inference)
        return;
    const auto isShort = [&](const ServingCase& it) { return it.gpus < inference->peakGpus; };
    const auto* const first = std::ranges::find_if(inference->cases, isShort);
    if (first == inference->cases.end())
        return;
    const bool always = first->mishap == Mishap::Nothing;
    const Severity severity = always ? Error : first->mishap == Mishap::Hall ? Note : Warning;
    review.raise(Rule::NoSpareCapacity, severity, {always ? Address{Element::Resilience} : first->address},
                 NoSpareCapacity{first->mishap, first->address, first->gpus, inference->peakGpus,
                                 Share(inference->served(first->mishap))});
}

} // namespace

void checkMoney(Review& review) {
    review.run({checkExchangeRate, checkUnpriced, checkOpticsLeftOut, checkTransferLeftOut, checkInstantRepairs,
                checkServerRate, checkDisaster, checkSpareCapacity});
}

} // namespace fabricast::checks
