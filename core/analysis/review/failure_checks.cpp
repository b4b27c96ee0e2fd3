#include "core/analysis/failure/damage.h"
#include "core/analysis/failure/detection.h"
#include "core/analysis/failure/symmetry.h"
#include "core/analysis/goodput/checkpoint_path.h"
#include "core/analysis/parts.h"
#include "core/analysis/review/review.h"

#include <unordered_set>

namespace fabricast::checks {
namespace {

/// Finds the shared risks that undo redundancy: they do what none of their switches or cables would do alone.
class FateSharing {
public:
    explicit FateSharing(Review& review)
        : m_review(review), m_network(review.network), m_surveyor(review.cluster.healthy, review.cluster.healthy),
          m_risks(review.cluster.project.catalog, review.option) {}

    void check() {
        std::vector<PartClass> risks;
        if (!m_risks.risks().isEmpty() || !risksOf(m_review.option).isEmpty())
            risks = symmetry().riskClasses(m_risks);
        if (m_review.option.halls.size() > 1)
            for (const HallId& hall : m_review.option.halls.keys())
                risks.push_back({hall});
        for (const PartClass& risk : risks) {
            m_review.cluster.work.checkStop();
            checkRisk(risk);
        }
    }

private:
    const Symmetry& symmetry() {
        if (!m_symmetry)
            m_symmetry.emplace(m_review.cluster.healthy, std::span<const PlannedJob>());
        return *m_symmetry;
    }

    /// Whether the node's cables to switches are one that is down, or all lead to one switch that is.
    [[nodiscard]] bool dependsOnOneFailedPart(NodeIndex node, const Outage& outage) const {
        std::vector<LinkIndex> links;
        std::ranges::copy_if(m_network.linksFrom(node), std::back_inserter(links), [&](LinkIndex link) {
            return !m_network.isSwitch(node) || m_network.joinsSwitches(link);
        });
        return links.size() == 1
                   ? outage.cables[cableOf(links.front())]
                   : sharesHead(links) && outage.devices[m_network.deviceOf(m_network.head(links.front()))];
    }

    [[nodiscard]] bool sharesHead(std::span<const LinkIndex> links) const {
        return !links.empty() && std::ranges::all_of(links, [&](LinkIndex link) {
            return m_network.head(link) == m_network.head(links.front());
        });
    }

    /// The GPUs of servers that stay up, whose NICs had more than one way in and have lost them all.
    [[nodiscard]] int cutOffGpus(const Outage& outage, const Forwarding& after) const {
        const auto isCutOff = [&](NodeIndex nic) {
            const auto links = m_network.linksFrom(nic);
            return !links.empty() && !m_surveyor.wayIn(after, nic) && !dependsOnOneFailedPart(nic, outage) &&
                   !(sharesHead(links) && dependsOnOneFailedPart(m_network.head(links.front()), outage));
        };
        int gpus = 0;
        for (DeviceIndex server = 0; server < m_network.deviceCount(); ++server)
            gpus += outage.devices[server] ? 0 : m_network.gpusWithNic(server, isCutOff);
        return gpus;
    }

    [[nodiscard]] bool splits(const Outage& outage, const Forwarding& after) const {
        FailureCase failure;
        m_surveyor.survey(failure, outage, after);
        return failure.splitsFabric;
    }

    bool oneMemberSplits(const Outage& outage) {
        std::unordered_set<std::uint64_t> tried;
        const auto splitsAlone = [&](const Part& part) {
            if (!tried.insert(symmetry().colourOf(part)).second)
                return false;
            const Outage alone = outageOf(m_network, {part});
            return splits(alone, Forwarding(m_network, alone.cables));
        };
        for (NodeIndex node = 0; node < m_network.switchCount(); ++node)
            if (outage.devices[m_network.deviceOf(node)] && splitsAlone(m_network.refOf(m_network.deviceOf(node))))
                return true;
        for (LinkIndex link = 0; link < m_network.linkCount(); link += 2)
            if (outage.cables[cableOf(link)] && m_network.joinsSwitches(link) && splitsAlone(cableAt(m_network, link)))
                return true;
        return false;
    }

    /// The rule on single circuits covers a plain shared risk. A hall matters only if GPUs outlive it.
    [[nodiscard]] bool takesEveryCircuit(const Part& risk, const Outage& outage) const {
        const auto outlives = [&](const GroupInfo& it) {
            return it.server.gpus > 0 && !outage.devices[it.firstDevice];
        };
        return outage.circuits.size() > 1 && outage.circuits.size() == m_review.option.circuits.size() &&
               !std::holds_alternative<RiskId>(risk) && std::ranges::any_of(m_network.groups(), outlives);
    }

    [[nodiscard]] QList<Address> placesOf(const Outage& outage) const {
        const auto isCut = [&](LinkIndex link) {
            return outage.cables[cableOf(link)] && !outage.devices[m_network.deviceOf(m_network.tail(link))] &&
                   !outage.devices[m_network.deviceOf(m_network.head(link))];
        };
        const auto isLost = [&](DeviceIndex it) { return outage.devices[it] && m_review.isSwitch(it); };
        return m_review.devicesWhere(isLost).addresses + m_review.bundlesWhere(isCut).addresses;
    }

    void checkRisk(const PartClass& risk) {
        const Outage outage = outageOf(m_network, m_risks.expanded({risk.example}));
        const Forwarding after(m_network, outage.cables);
        const auto raise = [&](const QList<Address>& where, RedundancyUndone::Takes takes, int count) {
            m_review.raise(Rule::SharedFate, Warning, where,
                           RedundancyUndone{failedPart(m_network, risk.example), risk.size - 1, takes, count});
        };
        if (const int gpus = cutOffGpus(outage, after); gpus > 0)
            raise(placesOf(outage), RedundancyUndone::Takes::Servers, gpus);
        else if (splits(outage, after) && !oneMemberSplits(outage))
            raise(placesOf(outage), RedundancyUndone::Takes::Paths, 0);
        if (!takesEveryCircuit(risk.example, outage))
            return;
        QList<Address> circuits;
        for (const CircuitId& circuit : outage.circuits)
            circuits.append({Element::Circuit, circuit.text});
        raise(circuits, RedundancyUndone::Takes::Circuits, static_cast<int>(circuits.size()));
    }

    Review& m_review;
    const Network& m_network;
    Surveyor m_surveyor;
    RiskMap m_risks;
    std::optional<Symmetry> m_symmetry;
};

void checkBfdVersions(Review& review) {
    const auto timing = [](const Fabric& it) { return std::pair(it.bfdVersions, blackHoleOf(it)); };
    for (const Place& place : review.setAlike(review.switchesWhere(bfdMissesAVersion), timing)) {
        const Fabric& it = review.network.settingsOf(place.any());
        const Seconds patience = review.shortestRetryTimeout();
        review.raise(Rule::BfdOneVersion, blackHoleOf(it) > patience ? Error : Warning, place,
                     BfdOneVersion{place, it.bfdVersions, blackHoleOf(it), patience},
                     review.everywhere("bfd.versions", keyOf(IpVersions::Both)));
    }
}

void checkFaultyCables(Review& review, const BundleInfo& bundle) {
    QList<LinkRef> cables;
    bool inUse = false;
    for (LinkIndex link = 2 * bundle.firstCable; link < 2 * (bundle.firstCable + bundle.cables); link += 2) {
        if (review.network.bundleOf(link).faulty) {
            cables.append(review.network.endsOf(link));
            inUse = inUse || review.cluster.healthy.carries(link);
        }
    }
    const Bundle& spec = bundle.spec;
    if (cables.size() < spec.faulty.size())
        review.raise(Rule::FaultyCable, Warning, bundle,
                     FaultyCablesMissing{bundle.name, spec.from, spec.to, spec.faulty.size() - cables.size(),
                                         spec.faulty.size()});
    if (!cables.isEmpty())
        review.raise(Rule::FaultyCable, Warning, bundle,
                     FaultyCables{bundle.name, cables, inUse, bundle.rate * spec.faultySpeed,
                                  Share(std::max(spec.loss, spec.faultyLoss)), Number(spec.faultyFlaps)},
                     {{addressOf(bundle), "faulty_pairs", QList<IndexPair>()}});
}

void checkCheckpointPaths(Review& review) {
    const Reliability& reliability = review.cluster.study.reliability;
    if (reliability.checkpointTiming != CheckpointTiming::Storage)
        return;
    const Workload& workload = review.cluster.workload();
    for (const std::size_t index : workload.running())
        if (const PlannedJob& job = workload.jobs()[index]; !checkpointPathOf(review.cluster, job))
            review.raise(Rule::NoCheckpointPath, Error, Element::Reliability,
                         NoCheckpointPath{job.placed.job.name, reliability.checkpoint});
}

} // namespace

void checkFailures(Review& review) {
    FateSharing(review).check();
    checkBfdVersions(review);
    for (const BundleInfo& bundle : review.network.bundles())
        if (!bundle.spec.faulty.isEmpty())
            checkFaultyCables(review, bundle);
    checkCheckpointPaths(review);
}

} // namespace fabricast::checks
