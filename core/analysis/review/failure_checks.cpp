#include "core/analysis/failure/damage.h"
#include "core/analysis/failure/detection.h"
#include "core/analysis/failure/symmetry.h"
#include "core/analysis/goodput/checkpoint_path.h"
#include "core/analysis/parts.h"
#include "core/analysis/review/review.h"
#include "core/analysis/words/reliability_words.h"

#include <unordered_set>

namespace fabricast {
namespace {

/// Finds the shared risks that undo redundancy: they do what none of their switches or cables would do alone.
class FateSharing {
public:
    explicit FateSharing(Review& review)
        : m_review(review), m_network(review.network), m_surveyor(review.ground.healthy, review.ground.healthy),
          m_risks(review.ground.project.catalog, review.option) {}

    void check() {
        std::vector<PartClass> risks;
        if (!m_risks.risks().isEmpty() || !risksOf(m_review.option).isEmpty())
            risks = symmetry().riskClasses(m_risks);
        if (m_review.option.halls.size() > 1)
            for (const HallId& hall : m_review.option.halls.keys())
                risks.push_back({hall});
        for (const PartClass& risk : risks) {
            m_review.ground.work.checkStop();
            checkRisk(risk);
        }
    }

private:
    const Symmetry& symmetry() {
        if (!m_symmetry)
            m_symmetry.emplace(m_review.ground.healthy, std::span<const PlannedJob>());
        return *m_symmetry;
    }

    /// Whether the node's cables to switches are one that is down, or all lead to one switch that is.
    [[nodiscard]] bool hungByOnePart(NodeIndex node, const Outage& outage) const {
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

    /// Those on servers that stay up, which had more than one way in and have lost them all.
    [[nodiscard]] int betrayedGpus(const Outage& outage, const Forwarding& after) const {
        const auto isBetrayed = [&](NodeIndex nic) {
            const auto links = m_network.linksFrom(nic);
            return !links.empty() && !m_surveyor.wayIn(after, nic) && !hungByOnePart(nic, outage) &&
                   !(sharesHead(links) && hungByOnePart(m_network.head(links.front()), outage));
        };
        int gpus = 0;
        for (DeviceIndex server = 0; server < m_network.deviceCount(); ++server)
            gpus += outage.devices[server] ? 0 : m_network.gpusWithNic(server, isBetrayed);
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
        QList<Address> places =
            m_review.devicesWhere([&](DeviceIndex it) { return outage.devices[it] && m_review.isSwitch(it); })
                .addresses;
        const auto isCut = [&](LinkIndex link) {
            return outage.cables[cableOf(link)] && !outage.devices[m_network.deviceOf(m_network.tail(link))] &&
                   !outage.devices[m_network.deviceOf(m_network.head(link))];
        };
        for (const BundleInfo& bundle : m_network.bundles())
            if (m_review.firstLinkOf(bundle, isCut))
                places.append(addressOf(bundle));
        return places;
    }

    void checkRisk(const PartClass& risk) {
        const Outage outage = outageOf(m_network, m_risks.expanded({risk.example}));
        const Forwarding after(m_network, outage.cables);
        const QString name = whatFails(failedPart(m_network, risk.example));
        const auto raise = [&](const QList<Address>& where, QString message, const QString& fix, const QString& cost) {
            if (risk.size > 1)
                message += ' ' + say("So it is with %1 more.", risk.size - 1);
            m_review.findings.append({Rule::SharedFate, Severity::Warning, where, message, fix, {}, cost});
        };
        const QString spread =
            say("Spread the parts that stand in for each other over two feeds, racks, routes or halls.");
        if (const int gpus = betrayedGpus(outage, after); gpus > 0)
            raise(placesOf(outage),
                  say("%1 holds all the redundant paths from some servers into the fabric, so they stay up but are cut "
                      "off when it fails.",
                      name),
                  spread,
                  counted(gpus, "Its loss cuts off %1 GPU that no single switch or cable in it would.",
                          "Its loss cuts off %1 GPUs that no single switch or cable in it would."));
        else if (splits(outage, after) && !oneMemberSplits(outage))
            raise(placesOf(outage), say("%1 holds every path between two parts of the fabric.", name), spread,
                  say("Its loss splits the fabric and stops each job that spans the two, though no single switch or "
                      "cable in it would."));
        if (!takesEveryCircuit(risk.example, outage))
            return;
        QList<Address> circuits;
        for (const CircuitId& circuit : outage.circuits)
            circuits.append({Element::Circuit, circuit.text});
        raise(circuits, say("%1 holds every circuit to the cloud.", name),
              say("Bring one circuit in by another route, or into another hall."),
              say("Its loss takes down the %1 circuits at once, so none is a backup for it.", circuits.size()));
    }

    Review& m_review;
    const Network& m_network;
    Surveyor m_surveyor;
    RiskMap m_risks;
    std::optional<Symmetry> m_symmetry;
};

void noteBfdVersion(Review& review, const Place& place) {
    const Fabric& settings = review.network.settingsOf(place.any());
    const Seconds patience = review.leastPatience();
    const bool kills = blackHoleOf(settings) > patience;
    const QString missed = labelOf(settings.bfdVersions == IpVersions::V4 ? IpVersions::V6 : IpVersions::V4);
    review.findings.append(
        {Rule::BfdOneVersion, kills ? Severity::Error : Severity::Warning, place.addresses,
         say("BFD on %1 watches %2 only, so %3 routes wait for the hold timer.", place.words,
             labelOf(settings.bfdVersions), missed),
         say("Run BFD for the BGP sessions of both IP versions."),
         review.everywhere("bfd.versions", keyOf(IpVersions::Both)),
         kills ? say("%1 traffic is lost for %2 after a failure. NICs give up after %3, so a job dies though other "
                     "paths are there.",
                     missed, blackHoleOf(settings), patience)
               : say("%1 traffic is lost for %2 after a failure.", missed, blackHoleOf(settings))});
}

void checkBfdVersions(Review& review) {
    const auto timing = [](const Fabric& it) { return std::pair(it.bfdVersions, blackHoleOf(it)); };
    for (const Place& place : review.setAlike(review.switchesWhere(bfdMissesAVersion), timing))
        noteBfdVersion(review, place);
}

void checkFaultyCables(Review& review, const BundleInfo& bundle) {
    QStringList cables;
    bool inUse = false;
    for (LinkIndex link = 2 * bundle.firstCable; link < 2 * (bundle.firstCable + bundle.cables); link += 2) {
        if (review.network.bundleOf(link).faulty) {
            cables.append(cableText(review.network.endsOf(link)));
            inUse = inUse || review.ground.healthy.carries(link);
        }
    }
    const Bundle& spec = bundle.spec;
    const QList<Change> repair{{addressOf(bundle), "faulty_pairs", QList<IndexPair>()}};
    if (cables.size() < spec.faulty.size())
        review.findings.append(
            {Rule::FaultyCable,
             Severity::Warning,
             {addressOf(bundle)},
             say("Bundle %1 lists more faulty cables between some devices than it has there.", bundle.name),
             say("Give each as its device's number in %1, then in %2.", spec.from, spec.to),
             {},
             say("%1 of the %2 listed are left out of the figures.", spec.faulty.size() - cables.size(),
                 spec.faulty.size())});
    if (!cables.isEmpty())
        review.findings.append(
            {Rule::FaultyCable,
             Severity::Warning,
             {addressOf(bundle)},
             say(inUse ? "Bundle %1 has faulty cables in use: %2."
                       : "Bundle %1 has faulty cables in reserve, which a failure would bring into use: %2.",
                 bundle.name, listedBriefly(cables)),
             say("Replace them. Until then, see whether draining them costs less than using them."),
             repair,
             say("Each runs at %1, loses %2 of its packets and flaps %3 times a day. A collective "
                 "waits for its slowest "
                 "flow.",
                 bundle.rate * spec.faultySpeed, percent(std::max(spec.loss, spec.faultyLoss)),
                 formatNumber(spec.faultyFlaps, Unit::None))});
}

void checkCheckpointPaths(Review& review) {
    const Reliability& reliability = review.ground.study.reliability;
    if (reliability.checkpointTiming != CheckpointTiming::Storage)
        return;
    const Workload& workload = review.ground.workload();
    for (const std::size_t index : workload.running())
        if (const PlannedJob& job = workload.jobs()[index]; !checkpointPathOf(review.ground, job))
            review.findings.append(
                {Rule::NoCheckpointPath,
                 Severity::Error,
                 {{Element::Reliability}},
                 say("Checkpoints are timed over the storage path, but job %1 has none that all of its servers reach.",
                     job.placed.job.name),
                 say("Draw a storage group, and wire it to the fabric."),
                 {},
                 say("The typed checkpoint time of %1 stands in, and no time is counted for reading it back.",
                     reliability.checkpoint)});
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

} // namespace fabricast
