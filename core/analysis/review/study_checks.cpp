#include "core/analysis/goodput/year.h"
#include "core/analysis/review/review.h"

namespace fabricast::checks {
namespace {

void checkJobs(Review& review) {
    const Workload& workload = review.cluster.workload();
    for (std::size_t index = 0; index < workload.jobs().size(); ++index) {
        const PlacedJob& placed = workload.jobs()[index].placed;
        const Job& job = placed.job;
        const Address address{Element::Job, job.name.text};
        if (workload.runs(index) && !workload.reachesStorage(index))
            review.raise(Rule::Unwired, Error, {address}, StorageUnreached{job.name});
        // Headers alone take 2% of a cable that is just as fast as the job asks.
        if (constexpr double enough = 0.95; workload.supplyOf(index) < enough)
            review.raise(Rule::Oversubscribed, Warning, {address},
                         StorageTooSlow{job.name, Share(workload.supplyOf(index)),
                                        review.timeLostTo({Cause::ThinCut}, {address})});
        if (!placed.fits) {
            if (review.network.deviceCount() > 0)
                review.raise(Rule::JobDoesNotFit, Error, {address}, JobDoesNotFit{placed.obstacle});
        } else if (!workload.runs(index)) {
            if (!review.blockages()[index].empty())
                continue; // the setting that stops it has a finding of its own
            QList<Address> where;
            if (const auto& noPath = workload.noPathOf(index))
                for (const NodeIndex nic : {noPath->from, noPath->to})
                    where.append({Element::Override, review.deviceAt(nic).text()});
            review.raise(Rule::Unreachable, Error, where << address,
                         Unreachable{obstacleOf(workload, index), placed.gpus});
        } else if (!hasAlgorithm(workload.jobs()[index].collective, job.algorithm)) {
            review.raise(
                Rule::AlgorithmUnavailable, Note, {address},
                AlgorithmUnavailable{job.collective, job.algorithm, job.name, workload.jobs()[index].schedule().method},
                {{address, "algorithm", keyOf(Algorithm::Auto)}});
        }
    }
}

void checkUsedCables(Review& review) {
    const Network& network = review.network;
    const Bundles lossy = review.bundlesWhere([&](LinkIndex link) {
        return !network.isLossless(link) && review.isUsed(link) &&
               network.bundle(network.bundleOf(link).name).spec.loss == 0;
    });
    int cables = 0;
    for (const BundleId& name : lossy.names)
        cables += review.lossyCablesOf(network.bundle(name));
    if (lossy)
        review.raise(Rule::LossyLink, Note, lossy.addresses,
                     LossyCables{lossy.names, cables, review.timeLostTo({Cause::Drops, Cause::Loss}, lossy.addresses)});
}

void checkCircuits(Review& review) {
    const auto& circuits = review.option.circuits;
    for (const auto& [name, circuit] : circuits.asKeyValueRange())
        if (circuit.encryption == Encryption::Macsec &&
            (circuit.kind != CircuitKind::DirectDedicated || circuit.rate < Gbps(10)))
            review.raise(Rule::MacsecUnavailable, Error, {{Element::Circuit, name.text}},
                         MacsecUnavailable{name, circuit.rate});

    const Burst& burst = review.cluster.study.burst;
    if (burst.isEmpty())
        return;
    if (std::ranges::count(circuits, CircuitRole::Active, &Circuit::role) == 0) {
        review.raise(Rule::SingleCircuit, Error, Element::Burst, NoActiveCircuit{});
    } else if (circuits.size() == 1) {
        review.raise(Rule::SingleCircuit, Warning, {{Element::Circuit, circuits.firstKey().text}},
                     SingleCircuit{circuits.firstKey(), wholeYear * (1 - termsOf(circuits.first()).availability)});
    } else if (const RiskId risk = circuits.first().sharedRisk;
               !risk.empty() && std::ranges::count(circuits, risk, &Circuit::sharedRisk) == circuits.size()) {
        review.raise(Rule::SingleCircuit, Warning, {{Element::Circuit, circuits.firstKey().text}},
                     CircuitsShareRisk{risk, circuits.size()});
    }
}

} // namespace

void checkStudy(Review& review) {
    review.run({checkJobs, checkUsedCables, checkCircuits});
}

} // namespace fabricast::checks
