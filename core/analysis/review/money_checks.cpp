#include "core/analysis/burst/capacity.h"
#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/cost/sections.h"
#include "core/analysis/review/review.h"
#include "core/analysis/words/cost_words.h"

namespace fabricast {
namespace {

void checkExchangeRate(Review& review) {
    const Economics& economics = review.ground.study.economics;
    if (economics.currency != economics.shown().currency)
        review.findings.append({Rule::NoExchangeRate,
                                Severity::Warning,
                                {{Element::Economics}},
                                say("The study's currency is %1, and it has no rate, so all of its prices and figures "
                                    "are still in US dollars.",
                                    codeOf(economics.currency)),
                                say("Enter what one US dollar buys.")});
}

void checkUnpriced(Review& review) {
    const QList<CostLine> lines = standingCostOf(review.ground);
    Finding finding{Rule::Unpriced, Severity::Note};
    for (const CostLine& line : lines)
        if (line.isUnpriced())
            finding.where.append(line.address);
    if (finding.where.isEmpty())
        return;
    finding.message = say("The cost leaves out %1, for want of a price.", listedBriefly(unpricedIn(lines)));
    finding.fix = say("Enter prices for the models, the cables and the circuits.");
    review.findings.append(finding);
}

void checkOpticsLeftOut(Review& review) {
    const Groundwork& ground = review.ground;
    if (ground.study.economics.choosesOptics)
        return;
    Economics choosing = ground.study.economics;
    choosing.choosesOptics = true;
    Money missing;
    for (const CostLine& line : cablesOf(ground, choosing))
        missing += line.capital;
    for (const CostLine& line : cablesOf(ground, ground.study.economics))
        missing = missing - line.capital;
    if (missing.value >= 0.5)
        review.findings.append({Rule::OldDefault,
                                Severity::Warning,
                                {{Element::Economics}},
                                say("The study does not choose optics, so cables with no price count as free."),
                                say("Let the study choose optics by rate and length, or enter the cables' prices."),
                                {{{Element::Economics}, "choose_optics", true}},
                                say("The capital cost is about %1 too low.", choosing.shown().text(missing))});
}

void checkTransferLeftOut(Review& review) {
    Burst daily = review.ground.study.burst;
    if (std::exchange(daily.perMonth, std::nullopt) != 0)
        return;
    if (const auto burst = carryBurst(daily, besideReplication(review.ground));
        burst && burst->transferMonthly.value > 0)
        review.findings.append(
            {Rule::OldDefault,
             Severity::Warning,
             {{Element::Burst}},
             say("The burst comes 0 times a month, so the cloud's charge for its data is left out."),
             say("Enter how often it comes, or clear the number for one burst a day."),
             {{{Element::Burst}, "bursts_per_month", {}}},
             say("At %1 bursts a month, the monthly cost is %2 too low.", formatNumber(burst->perMonth, Unit::None),
                 review.ground.study.economics.shown().text(burst->transferMonthly))});
}

void checkServerRate(Review& review) {
    if (review.ground.study.reliability.serverMtbf != Reliability::usualServerMtbf)
        return;
    for (const GroupInfo& group : review.network.groups()) {
        if (group.server.gpus == 0 || group.server.gpus == Reliability::usualServerGpus)
            continue;
        review.findings.append(
            {Rule::OldDefault,
             Severity::Warning,
             {{Element::Reliability}},
             say("The servers' MTBF of %1 was measured with 8 GPUs in each, and those of %2 have %3.",
                 Reliability::usualServerMtbf, group.name, group.server.gpus),
             say("Clear it, so that a server fails in proportion to its GPUs, or enter your own."),
             {{{Element::Reliability}, "server_mtbf_h", {}}},
             say("They would then fail once in %1.", Reliability().mtbfOfServer(group.server.gpus))});
        return;
    }
}

void checkInstantRepairs(Review& review) {
    const Reliability& rates = review.ground.study.reliability;
    const Reliability usual;
    const Network& network = review.network;
    const auto check = [&](Hours Reliability::*repair, const char* key, double perHour, const char* message) {
        if ((rates.*repair).value > 0 || perHour == 0 || review.gpus() == 0)
            return;
        review.findings.append(
            {Rule::OldDefault,
             Severity::Warning,
             {{Element::Reliability}},
             say(message),
             say("Enter your own repair time, or take %1.", usual.*repair),
             {{{Element::Reliability}, key, (usual.*repair).value}},
             say("Goodput and the total cost leave out about %1 a year in which one is down.",
                 usual.*repair * std::min(perHour * hoursInYear, hoursInYear / (usual.*repair).value))});
    };
    check(&Reliability::switchRepair, "repair.switch_h", network.switchCount() / rates.switchMtbf.value,
          "A switch that fails is taken to be replaced in no time.");
    check(&Reliability::cableRepair, "repair.cable_h", network.cableCount() / rates.cableMtbf.value,
          "A cable that fails is taken to be replaced in no time.");
}

void checkFirstCopy(Review& review, const DisasterResult& disaster) {
    constexpr double longestShareOfTerm = 0.1;
    if (disaster.unseededShare <= longestShareOfTerm)
        return;
    review.findings.append({Rule::ReplicationBehind,
                            Severity::Error,
                            {{Element::Option}},
                            disaster.firstCopy
                                ? say("The first copy of %1 takes %2.", disaster.needs.data, *disaster.firstCopy)
                                : say("The changes leave no room for the first copy of %1.", disaster.needs.data),
                            say("Order faster circuits, or protect less data."),
                            {},
                            say("For %1 of the term, the standby protects nothing.", percent(disaster.unseededShare))});
}

void checkReplicationRate(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    if (disaster.takesOver())
        return;
    Finding finding{Rule::ReplicationBehind, Severity::Error, {option}};
    finding.consequence = say("The standby protects nothing: losing the site costs all %1 and %2 of rebuilding.",
                              disaster.needs.data, disaster.rto);
    if (disaster.usable.value == 0 && disaster.hasActiveCircuit) {
        finding.message = say("Other traffic fills the active circuits, so nothing reaches the standby.");
        finding.fix = say("Order faster circuits, or move the other traffic.");
    } else if (disaster.usable.value == 0) {
        finding.message = say("No circuit is active, so nothing reaches the standby.");
        finding.fix = say("Add a circuit, or make one active.");
    } else {
        finding.message = say("Data changes at %1, and replication gets %2 of the circuits' usable %3.",
                              disaster.writeRate, disaster.replicationRate, disaster.usable);
        // A tenth more than the changes need, so that the first copy ends too.
        Option whole = review.option;
        whole.standby.circuitShare = 1;
        const double share = std::ceil(110 * (disaster.writeRate / replicationPathOf(whole).toCloud)) / 100;
        finding.fix = share <= 1 ? say("Give replication %1 of the circuits, or protect less data.", percent(share))
                                 : say("Order faster circuits, or protect less data.");
        if (share <= 1)
            finding.changes = {{option, "standby.circuit_share", share}};
    }
    review.findings.append(finding);
}

void checkReplicationPath(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    if (disaster.standby.ridesFabric)
        review.findings.append(
            {Rule::ReplicationOnFabric,
             Severity::Warning,
             {option},
             say("Replication crosses the GPU fabric. Its copies compete with the jobs, and a pause storm stops them."),
             say("Give storage a network of its own to the circuits."),
             {{option, "standby.rides_fabric", false}},
             say("Up to %1 shares the jobs' links. Neither the step time nor the RPO allows for it.",
                 disaster.replicationRate)});
    const Burst& burst = review.ground.study.burst;
    if (burst.isEmpty() || !disaster.takesOver() || disaster.writeRate.value == 0)
        return;
    const Gbps peak = std::ranges::max(demandOf(burst).toCloud);
    // Copies leave at the full rate that they are allowed, and a stream at the rate of the changes.
    const Gbps taken = disaster.standby.interval.value > 0 ? disaster.replicationRate : disaster.writeRate;
    if (peak + taken > disaster.usable)
        review.findings.append(
            {Rule::ReplicationCrowdsBurst,
             Severity::Warning,
             {option, {Element::Burst}},
             say("The burst peaks at %1 and replication sends at %2, on circuits that carry %3.", peak, taken,
                 disaster.usable),
             say("Give replication a smaller share, or order faster circuits."),
             {},
             say("The circuits are %1 short at the peak. The burst's figures allow for replication at its mean rate.",
                 peak + taken - disaster.usable)});
}

void checkStandby(Review& review, const DisasterResult& disaster) {
    const Address option{Element::Option};
    const Resilience& needs = disaster.needs;
    if (const QString region = disaster.standby.region.trimmed(); !disaster.resident)
        review.findings.append(
            {Rule::DataResidency,
             region.isEmpty() ? Severity::Warning : Severity::Error,
             {option},
             region.isEmpty()
                 ? say("The data may be kept only in %1, and the standby names no region.", needs.regions)
                 : say("The data may be kept only in %1, and the standby is in %2.", needs.regions, region),
             say("Put the standby in an allowed region, and name it."),
             {},
             say("All %1 are copied there.", needs.data)});
    const int enough = (needs.peakGpus + needs.replicaGpus - 1) / needs.replicaGpus * needs.replicaGpus;
    if (disaster.standbyServes() < 1)
        review.findings.append(
            {Rule::StandbyTooSmall,
             Severity::Warning,
             {option},
             say("The standby has %1 GPUs, and the inference service needs %2 at its peak.", disaster.standbyGpus,
                 enough),
             say("Give the standby %1 GPUs.", enough),
             {{option, "standby.gpus", static_cast<double>(enough)}},
             say("Until the site is rebuilt, it serves %1 of the peak.", percent(disaster.standbyServes()))});
}

void checkDisaster(Review& review) {
    const auto disaster = analyzeDisaster(review.ground);
    const bool hasStandby = review.option.standby.kind != StandbyKind::None;
    if (!disaster && hasStandby) {
        review.findings.append({Rule::ReplicationBehind,
                                Severity::Note,
                                {{Element::Resilience}},
                                say("The option has a standby, and the study has no data for it to protect."),
                                say("Enter the data to protect, to see the standby's lag, RPO and RTO.")});
    } else if (disaster && !hasStandby) {
        review.findings.append(
            {Rule::NoStandby,
             Severity::Warning,
             {{Element::Option}},
             say("No copy of the data is kept away from the site."),
             say("Add an owned standby or one in the cloud, or accept the risk."),
             {},
             say("Losing the site costs all %1, and stops work for %2.", disaster->needs.data, disaster->rto)});
    } else if (disaster) {
        checkReplicationRate(review, *disaster);
        checkFirstCopy(review, *disaster);
        checkReplicationPath(review, *disaster);
        checkStandby(review, *disaster);
    }
}

/// Names the smallest mishap that the peak does not survive.
void checkSpareCapacity(Review& review) {
    const auto inference = analyzeInference(review.ground);
    if (!inference)
        return;
    const auto isShort = [&](const ServingCase& it) { return it.gpus < inference->peakGpus; };
    const auto* const first = std::ranges::find_if(inference->cases, isShort);
    if (first == inference->cases.end())
        return;
    const int peak = inference->peakGpus;
    Finding finding{Rule::NoSpareCapacity, Severity::Warning, {first->address}};
    finding.message =
        say("Without %1, inference has %2 GPUs, and its peak needs %3.", first->address.name, first->gpus, peak);
    finding.consequence = say("It then serves %1 of the peak.", percent(inference->served(first->mishap)));
    switch (first->mishap) {
    case Mishap::Nothing:
        finding.severity = Severity::Error;
        finding.where = {{Element::Resilience}};
        finding.message =
            say("The servers that no job takes give inference %1 GPUs, and its peak needs %2.", first->gpus, peak);
        finding.fix = say("Add servers, or give the jobs fewer.");
        finding.consequence = say("It serves %1 of the peak.", percent(inference->served(Mishap::Nothing)));
        break;
    case Mishap::Server: finding.fix = say("Add a spare server."); break;
    case Mishap::Leaf:
        finding.fix = say("Wire each server to two leaves, or add spare servers on another leaf.");
        break;
    case Mishap::Hall:
        finding.severity = Severity::Note;
        finding.message = say("Without hall %1, inference has %2 GPUs, and its peak needs %3.", first->address.name,
                              first->gpus, peak);
        finding.fix = say("Keep the whole peak's servers in each of two halls, or accept the risk.");
    }
    review.findings.append(finding);
}

} // namespace

void checkMoney(Review& review) {
    checkExchangeRate(review);
    checkUnpriced(review);
    checkOpticsLeftOut(review);
    checkTransferLeftOut(review);
    checkInstantRepairs(review);
    checkServerRate(review);
    checkDisaster(review);
    checkSpareCapacity(review);
}

} // namespace fabricast
