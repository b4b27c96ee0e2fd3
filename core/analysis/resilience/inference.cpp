#include "core/analysis/cost/gpu_hour.h"
#include "core/analysis/cost/result.h"
#include "core/analysis/failure/risks.h"
#include "core/analysis/goodput/exposure.h"
#include "core/analysis/goodput/spares.h"
#include "core/analysis/resilience/resilience.h"
#include "core/analysis/resilience/result.h"
#include "core/analysis/resilience/serving.h"

namespace fabricast {
namespace {

class ServingPool {
public:
    explicit ServingPool(const Cluster& cluster)
        : m_cluster(cluster), m_network(cluster.network), m_replica(cluster.study.resilience.replicaGpus),
          m_peak(cluster.study.resilience.peakGpus),
          m_serving(m_network, cluster.study, placeJobs(m_network, cluster.study)), m_servers(m_serving.servers()),
          m_all(m_serving.all()) {}

    [[nodiscard]] InferenceResult result() const {
        InferenceResult result{
            m_peak,
            m_replica,
            static_cast<int>(m_servers.size()),
            {whole(Mishap::Nothing), whole(Mishap::Server), whole(Mishap::Leaf), whole(Mishap::Hall)}};
        loseServers(result);
        loseLeavesAndCables(result);
        losePlaces(result);
        result.unserved.shortage = yearWithout(shortOfPeak(m_all.gpus(m_replica)));
        // Causes that are rare do not overlap. This holds those that are not to what the service wants.
        UnservedHours& unserved = result.unserved;
        GpuHours left = yearWithout(m_peak);
        for (GpuHours* cause : {&unserved.shortage, &unserved.servers, &unserved.network, &unserved.places})
            left = left - (*cause = std::min(*cause, left));

        result.gpuHour = m_serving.gpuHour();
        return result;
    }

private:
    /// A replica in one server needs one NIC for its requests. One that spans servers needs all that are wired.
    template <class IsDown>
    [[nodiscard]] bool serves(DeviceIndex server, IsDown isDown) const {
        const Device& device = m_network.devices()[server];
        int wired = 0;
        int working = 0;
        for (NodeIndex nic = device.firstNode; nic < device.firstNode + device.nodes; ++nic) {
            const auto links = m_network.linksFrom(nic);
            wired += links.empty() ? 0 : 1;
            working += std::ranges::all_of(links, isDown) ? 0 : 1;
        }
        return working > 0 && (working == wired || m_network.gpusOf(server) >= m_replica);
    }

    template <class IsDown>
    [[nodiscard]] int gpusLeft(std::span<const DeviceIndex> affected, IsDown isDown) const {
        Serving left = m_all;
        for (const DeviceIndex server : affected)
            if (!serves(server, isDown))
                left.add(m_network.gpusOf(server), m_replica, -1);
        return left.gpus(m_replica);
    }

    [[nodiscard]] ServingCase whole(Mishap mishap) const { return {.mishap = mishap, .gpus = m_all.gpus(m_replica)}; }
    [[nodiscard]] int shortOfPeak(int gpus) const { return std::max(0, m_peak - gpus); }

    /// The service is taken to need its peak whenever there is work.
    [[nodiscard]] GpuHours yearWithout(double gpus) const {
        return GpuHours(gpus * hoursInYear * m_cluster.study.economics.busyShare);
    }

    /// What it adds to a year that a part which leaves so many GPUs fails now and then.
    [[nodiscard]] GpuHours unservedWith(int left, Hours mtbf, Hours repair) const {
        return yearWithout((shortOfPeak(left) - shortOfPeak(m_all.gpus(m_replica))) * (repair / (mtbf + repair)));
    }

    static void keepWorst(InferenceResult& result, Mishap mishap, const Address& address, int left) {
        if (ServingCase& worst = result.cases.at(static_cast<std::size_t>(mishap)); left < worst.gpus)
            worst = {mishap, address, left};
    }

    void loseServers(InferenceResult& result) const {
        const QList<SparePool> pools = sparePoolsOf(m_cluster);
        result.unserved.servers = m_serving.unservedWith(pools);
        if (m_serving.standIns(pools) > 0)
            return;
        for (const DeviceIndex& server : m_servers)
            keepWorst(result, Mishap::Server, {Element::Override, m_network.refOf(server).text()},
                      gpusLeft({&server, 1}, [](LinkIndex) { return true; }));
    }

    void loseLeavesAndCables(InferenceResult& result) const {
        const Reliability& rates = m_cluster.study.reliability;
        std::map<DeviceIndex, std::vector<DeviceIndex>> serversOn;
        for (const DeviceIndex& server : m_servers) {
            for (const LinkIndex cut : m_network.linksFromDevice(server)) {
                const int left = gpusLeft({&server, 1}, [&](LinkIndex link) { return link == cut; });
                result.unserved.network += unservedWith(left, rates.cableMtbf, rates.cableRepair);
                auto& servers = serversOn[m_network.deviceOf(m_network.head(cut))];
                if (servers.empty() || servers.back() != server)
                    servers.push_back(server);
            }
        }
        for (const auto& [leaf, servers] : serversOn) {
            const int left = gpusLeft(
                servers, [&, lost = leaf](LinkIndex link) { return m_network.deviceOf(m_network.head(link)) == lost; });
            keepWorst(result, Mishap::Leaf, {Element::Override, m_network.refOf(leaf).text()}, left);
            result.unserved.network += unservedWith(left, rates.switchMtbf, rates.switchRepair);
        }
    }

    void losePlaces(InferenceResult& result) const {
        const Option& option = m_cluster.option;
        QList<Part> places;
        for (const HallId& hall : option.halls.keys())
            places.append(hall);
        const RiskMap risks(m_cluster.project.catalog, option);
        for (const RiskRef& risk : risks.risks())
            places.append(risk);
        const auto addOther = [&](const auto& member) {
            if (!member.sharedRisk.empty() && !places.contains(Part(member.sharedRisk)))
                places.append(member.sharedRisk);
        };
        std::ranges::for_each(option.groups, addOther);
        std::ranges::for_each(option.bundles, addOther);

        for (const Part& place : std::as_const(places)) {
            m_cluster.work.checkStop();
            const Outage outage = outageOf(m_network, risks.expanded({place}));
            const int left = gpusLeft(m_servers, [&](LinkIndex link) { return outage.cables[cableOf(link)]; });
            if (const auto* hall = std::get_if<HallId>(&place))
                keepWorst(result, Mishap::Hall, {Element::Hall, hall->text}, left);
            const RiskRates rates = ratesOfRisk(m_cluster.study.reliability, place);
            result.unserved.places += unservedWith(left, rates.mtbf, rates.repair);
        }
    }

    const Cluster& m_cluster;
    const Network& m_network;
    int m_replica;
    int m_peak;
    ServingServers m_serving;
    const std::vector<DeviceIndex>& m_servers;
    const Serving& m_all;
};

} // namespace

std::optional<InferenceResult> analyzeInference(Cluster& cluster) {
    if (!cluster.study.resilience.servesInference())
        return std::nullopt;
    return ServingPool(cluster).result();
}

} // namespace fabricast
