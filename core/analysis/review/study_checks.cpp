#include "core/analysis/goodput/year.h"
#include "core/analysis/review/review.h"
#include "core/analysis/words/job_words.h"

namespace fabricast {
namespace {

void checkJobs(Review& review) {
    const Workload& workload = review.ground.workload();
    for (std::size_t index = 0; index < workload.jobs().size(); ++index) {
        const PlacedJob& placed = workload.jobs()[index].placed;
        const Job& job = placed.job;
        const Address address{Element::Job, job.name.text};
        if (workload.runs(index) && !workload.reachesStorage(index))
            review.findings.append(
                {Rule::Unwired,
                 Severity::Error,
                 {address},
                 say("Job %1 uses storage, and not all of its servers reach some. The figures leave that traffic out.",
                     job.name),
                 say("Wire a storage group to the fabric, or set the job's storage traffic to 0 if it has a network of "
                     "its own.")});
        // Headers alone take 2% of a cable that is just as fast as the job asks.
        if (constexpr double enough = 0.95; workload.supplyOf(index) < enough)
            review.findings.append({Rule::Oversubscribed,
                                    Severity::Warning,
                                    {address},
                                    say("The way to storage carries only %1 of what job %2 asks of it, and its GPUs "
                                        "compute only that fast.",
                                        percent(workload.supplyOf(index)), job.name),
                                    say("Add storage servers, or cables on the way to them."),
                                    {},
                                    review.timeLostTo({Cause::ThinCut}, {address})});
        if (!placed.fits) {
            if (review.network.deviceCount() > 0)
                review.findings.append({Rule::JobDoesNotFit,
                                        Severity::Error,
                                        {address},
                                        wordsFor(placed.obstacle),
                                        say("Change the job, or add GPU servers."),
                                        {},
                                        say("It does not run, and no figure includes it.")});
        } else if (!workload.runs(index)) {
            if (!review.blockages()[index].empty())
                continue; // the setting that stops it has a finding of its own
            QList<Address> where;
            if (const auto& noPath = workload.noPathOf(index))
                for (const NodeIndex nic : {noPath->from, noPath->to})
                    where.append({Element::Override, review.nameAt(nic)});
            review.findings.append(
                {Rule::Unreachable,
                 Severity::Error,
                 where << address,
                 wordsFor(obstacleOf(workload, index)),
                 say("Wire the servers to leaves, the leaves to spines, and the halls to each other."),
                 {},
                 counted(placed.gpus, "Its %1 GPU stands idle.", "Its %1 GPUs stand idle.")});
        } else if (!hasAlgorithm(workload.jobs()[index].collective, job.algorithm)) {
            review.findings.append(
                {Rule::AlgorithmUnavailable,
                 Severity::Note,
                 {address},
                 say("%1 has no %2 algorithm, so job %3 uses %4.", labelOf(job.collective), keyOf(job.algorithm),
                     job.name, methodKey(workload.jobs()[index].schedule().method)),
                 say("Let the algorithm be chosen automatically."),
                 {{address, "algorithm", keyOf(Algorithm::Auto)}}});
        }
    }
}

void checkUsedCables(Review& review) {
    const Network& network = review.network;
    Finding lossy{Rule::LossyLink, Severity::Note};
    QStringList names;
    int cables = 0;
    for (const BundleInfo& bundle : network.bundles()) {
        if (bundle.spec.loss == 0 && review.firstLinkOf(bundle, [&](LinkIndex link) {
                return review.isUsed(link) && !network.isLossless(link);
            })) {
            lossy.where.append(addressOf(bundle));
            names.append(bundle.name.text);
            for (CableIndex cable = bundle.firstCable; cable < bundle.firstCable + bundle.cables; ++cable)
                cables += network.isLossless(2 * cable) ? 0 : 1;
        }
    }
    if (names.isEmpty())
        return;
    lossy.message =
        say("Jobs cross lossy cables (%1), where a full buffer drops packets and does not pause their sender.",
            listedBriefly(names));
    lossy.fix = say(
        "Make the cables lossless, or accept this as the edge of a pause domain and count the discards under load.");
    const QString lost = review.timeLostTo({Cause::Drops, Cause::Loss}, lossy.where);
    lossy.consequence = inTurn(
        {counted(cables, "Congestion would drop packets on %1 cable.", "Congestion would drop packets on %1 cables."),
         lost.isEmpty() ? say("The model finds no time that these jobs lose to it.") : lost});
    review.findings.append(lossy);
}

void checkCircuits(Review& review) {
    const auto& circuits = review.option.circuits;
    for (const auto& [name, circuit] : circuits.asKeyValueRange())
        if (circuit.encryption == Encryption::Macsec &&
            (circuit.kind != CircuitKind::DirectDedicated || circuit.rate < Gbps(10)))
            review.findings.append(
                {Rule::MacsecUnavailable,
                 Severity::Error,
                 {{Element::Circuit, name.text}},
                 say("AWS offers MACsec only on dedicated connections of 10 Gbit/s or more, which %1 is not.", name),
                 say("Encrypt with TLS or with several IPsec tunnels, or order a dedicated connection."),
                 {},
                 say("Up to %1 would cross it unencrypted.", circuit.rate)});

    const Burst& burst = review.ground.study.burst;
    if (burst.isEmpty())
        return;
    if (std::ranges::count(circuits, CircuitRole::Active, &Circuit::role) == 0) {
        review.findings.append({Rule::SingleCircuit,
                                Severity::Error,
                                {{Element::Burst}},
                                say("The study bursts to the cloud, and no circuit is active."),
                                say("Add a circuit, or make one active."),
                                {},
                                say("None of the demand is served.")});
    } else if (circuits.size() == 1) {
        review.findings.append(
            {Rule::SingleCircuit,
             Severity::Warning,
             {{Element::Circuit, circuits.firstKey().text}},
             say("The burst depends on %1 alone. While it is down, nothing reaches the cloud.", circuits.firstKey()),
             say("Add a second circuit, by another route."),
             {},
             say("At its availability, that is %1 a year.", wholeYear * (1 - termsOf(circuits.first()).availability))});
    } else if (const RiskId risk = circuits.first().sharedRisk;
               !risk.empty() && std::ranges::count(circuits, risk, &Circuit::sharedRisk) == circuits.size()) {
        review.findings.append(
            {Rule::SingleCircuit,
             Severity::Warning,
             {{Element::Circuit, circuits.firstKey().text}},
             say("Every circuit shares the risk \"%1\", so they can fail together.", risk),
             say("Bring one circuit in by another route."),
             {},
             say("Its loss takes down the %1 circuits at once, so none is a backup for it.", circuits.size())});
    }
}

} // namespace

void checkStudy(Review& review) {
    checkJobs(review);
    checkUsedCables(review);
    checkCircuits(review);
}

} // namespace fabricast
