#include "core/analysis/goodput/exposure.h"

#include "core/analysis/cost/result.h"
#include "core/analysis/failure/result.h"
#include "core/workload/server_paths.h"

#include <set>

namespace fabricast {
namespace {

constexpr int weeks = 52;

/// What one fault does to a job.
struct Effect {
    bool stops = false;
    Hours time; ///< the wait before its restart, or else the time that it loses
};

/// What a job suffers if each part of one kind fails once.
struct Exposure {
    std::map<double, double> stops; ///< by the hours of waiting before the restart
    Hours lost;

    void add(const Effect& effect, double count) {
        if (effect.stops)
            stops[effect.time.value] += count;
        else
            lost += effect.time * count;
    }

    void strike(Period& period, Loss cause, double perHour) const {
        period.drag.of(cause) += lost.value * perHour;
        for (const auto& [wait, count] : stops)
            if (count * perHour > 0)
                period.stops.push_back({cause, count * perHour, Hours(wait)});
    }
};

Hours slowRunning(const JobFate& fate, Hours duration) {
    return duration * std::max(0.0, 1 - 1 / fate.stepRatio);
}

Effect effectOfFailure(const FailureCase& failure, const JobFate& fate, Hours repair) {
    if (!fate.survives)
        return {true, fate.canRun ? Hours(0) : repair};
    const Hours stall = fate.hit ? fate.hit->stallAfter(failure.convergence.blackHole()) : Seconds(0);
    return {false, stall + slowRunning(fate, repair)};
}

/// A job outlasts the loss of a cable that it cannot do without, if the cable is back before its NICs give up.
Effect effectOfFlap(const FailureCase& failure, const JobFate& fate, Seconds down) {
    if (!fate.hit)
        return {};
    const Seconds blackHole = fate.canRun ? std::min(down, failure.convergence.blackHole()) : down;
    if (blackHole > fate.hit->patience)
        return {true, Hours(0)};
    return {false, Hours(fate.hit->stallAfter(blackHole)) + slowRunning(fate, down - blackHole)};
}

double perHour(const std::optional<Hours>& mtbf) {
    return mtbf ? 1 / mtbf->value : 0;
}

/// The share of a job's servers that are trays in a rack with no idle tray, so that a spare must be fitted by hand.
double swappedShare(const Network& network, const PlacedJob& job, const std::function<bool(DeviceIndex)>& isIdle) {
    std::map<DeviceIndex, int> racks;
    for (const Seat& seat : job.seats)
        if (network.groupOf(seat.server).server.spansRack())
            ++racks[domainOf(network, seat.server)];
    double swapped = 0;
    for (const auto& [first, trays] : racks) {
        bool hasIdle = false;
        for (DeviceIndex tray = first; tray < network.deviceCount() && domainOf(network, tray) == first; ++tray)
            hasIdle = hasIdle || isIdle(tray);
        swapped += hasIdle ? 0 : trays;
    }
    return swapped / static_cast<double>(job.seats.size());
}

/// One job's exposure to each kind of fault.
class Exposures {
public:
    Exposures(Cluster& cluster, const PlacedJob& job, const std::vector<SpareClaim>& spares, const FailureResult* sweep)
        : m_network(cluster.network), m_rates(cluster.study.reliability),
          m_servers(static_cast<double>(job.seats.size())), m_held(m_network.deviceCount()) {
        double gpus = 0;
        for (const Seat& seat : job.seats) {
            m_held[seat.server] = true;
            gpus += m_network.gpusOf(seat.server);
        }
        m_serverMtbf = m_rates.mtbfOfServer(gpus / m_servers);
        for (const SpareClaim& claim : spares)
            m_spares = std::min(m_spares, claim.queue.spares);
        if (m_spares > 0)
            m_swap =
                m_rates.traySwap * swappedShare(m_network, job, [&](DeviceIndex tray) { return !cluster.jobOn(tray); });
        if (sweep == nullptr) {
            addWiring(job);
            return;
        }
        for (const FailureCase& failure : sweep->cases)
            if (const auto fate = std::ranges::find(failure.jobs, job.job.name, &JobFate::job);
                fate != failure.jobs.end())
                add(failure, *fate);
        if (cluster.option.halls.size() == 1) // the sweep does not fail a hall that is the whole site
            addHalls(1);
    }

    /// `early` is the extra failure rate of young hardware, as a share of the settled one, and `wear` that of a cable.
    [[nodiscard]] Period periodOf(Hours length, double early, double wear) const {
        Period period{length};
        period.serverRate = (1 + early) / m_serverMtbf.value + perHour(m_rates.corruptionMtbf);
        for (const auto& [cause, share] : {std::pair(std::optional<Loss>(), 1.0), {Loss::EarlyLife, early}}) {
            if (share > 0)
                period.stops.push_back(
                    {cause.value_or(Loss::Servers), share * m_servers / m_serverMtbf.value, m_swap, true});
            m_switches.strike(period, cause.value_or(Loss::Switches), share / m_rates.switchMtbf.value);
            m_cables.strike(period, cause.value_or(Loss::Cables), share / m_rates.cableMtbf.value);
        }
        m_cables.strike(period, Loss::Wear, wear);
        m_flaps.strike(period, Loss::Flaps, 1);
        m_risks.strike(period, Loss::SharedRisks, 1);
        if (m_rates.corruptionMtbf)
            period.stops.push_back(
                {Loss::Corruption, m_servers * perHour(m_rates.corruptionMtbf), m_rates.corruptionLatency, true});
        return period;
    }

private:
    void add(const FailureCase& failure, const JobFate& fate) {
        const Part& part = failure.parts.first();
        if (std::holds_alternative<DeviceRef>(part)) {
            m_switches.add(effectOf(failure, fate, m_rates.switchRepair), failure.likeIt);
        } else if (const auto* cable = std::get_if<CableRef>(&part)) {
            m_cables.add(effectOf(failure, fate, m_rates.cableRepair), failure.likeIt);
            const BundleInfo& bundle = m_network.bundleOf(linkOf(m_network, *cable));
            const double flaps = perHour(m_rates.flapMtbf) + (bundle.faulty ? bundle.spec.faultyFlaps / 24 : 0);
            m_flaps.add(effectOfFlap(failure, fate, m_rates.flap), failure.likeIt * flaps);
        } else if (!std::holds_alternative<CircuitId>(part)) {
            const RiskRates rates = ratesOfRisk(m_rates, part);
            m_risks.add(effectOf(failure, fate, rates.repair), failure.likeIt / rates.mtbf.value);
        }
    }

    /// A job that has lost no more servers than there are spares restarts on those, and waits for no repair.
    [[nodiscard]] Effect effectOf(const FailureCase& failure, const JobFate& fate, Hours repair) const {
        const auto lost = std::ranges::count_if(failure.strandedServers, [&](const DeviceRef& server) {
            return m_held[m_network.group(server.group).firstDevice + server.index.value_or(0)];
        });
        const bool moves = !fate.canRun && !failure.splitsFabric && lost > 0 && lost <= m_spares && lost < m_servers;
        return effectOfFailure(failure, fate, moves ? std::min(repair, m_swap) : repair);
    }

    void addHalls(double count) { m_risks.add({true, m_rates.hallRepair}, count / m_rates.hallMtbf.value); }

    void addWiring(const PlacedJob& job) {
        std::set<HallId> halls;
        std::set<NodeIndex> leaves;
        double cables = 0;
        for (const Seat& seat : job.seats) {
            halls.insert(m_network.groupOf(seat.server).spec.hall);
            for (const NodeIndex nic : seat.nics) {
                if (const auto links = m_network.linksFrom(nic); links.size() == 1 && job.seats.size() > 1) {
                    leaves.insert(m_network.head(links.front()));
                    ++cables;
                }
            }
        }
        addHalls(static_cast<double>(halls.size()));
        m_switches.add({true, m_rates.switchRepair}, static_cast<double>(leaves.size()));
        m_cables.add({true, m_rates.cableRepair}, cables);
    }

    const Network& m_network;
    const Reliability& m_rates;
    double m_servers;
    Hours m_serverMtbf;
    std::vector<bool> m_held;                       ///< by device
    int m_spares = std::numeric_limits<int>::max(); ///< for its model that has the fewest
    Hours m_swap;                                   ///< the mean wait for a spare to be fitted
    Exposure m_switches;
    Exposure m_cables;
    Exposure m_flaps; ///< this and the next are in one hour
    Exposure m_risks;
};

/// The mean of (ratio − 1) × exp(−age ÷ decay) between two ages, with each hour of burn-in counted at its worth.
double earlyExcess(const Reliability& rates, Hours from, Hours length) {
    const Hours seasoned = from + rates.burnIn * (rates.burnInStress - 1);
    const double decays = length / rates.earlyDecay;
    return (rates.earlyRatio - 1) * std::exp(-(seasoned / rates.earlyDecay)) * -std::expm1(-decays) / decays;
}

/// The mean of Weibull's hazard between two ages. Worn optics are replaced, so it stops at one for each mean life.
double wearPerHour(const Reliability& rates, Hours from, Hours length) {
    if (!rates.opticsLife)
        return 0;
    const auto worn = [&](Hours age) { return std::pow(age / *rates.opticsLife, rates.wearShape); };
    return std::min((worn(from + length) - worn(from)) / length.value,
                    1 / (rates.opticsLife->value * std::tgamma(1 + 1 / rates.wearShape)));
}

} // namespace

RiskRates ratesOfRisk(const Reliability& reliability, const Part& risk) {
    if (std::holds_alternative<HallId>(risk))
        return {reliability.hallMtbf, reliability.hallRepair};
    const auto* named = std::get_if<RiskRef>(&risk);
    switch (named != nullptr ? named->kind : RiskKind::Power) {
    case RiskKind::Rack: return {reliability.rackMtbf.value_or(Reliability::usualRackMtbf), reliability.rackRepair};
    case RiskKind::Route: return {reliability.routeMtbf.value_or(Reliability::usualRiskMtbf), reliability.routeRepair};
    case RiskKind::Power: break;
    }
    return {reliability.powerMtbf.value_or(Reliability::usualRiskMtbf), reliability.powerRepair};
}

Year yearOf(Cluster& cluster, const PlacedJob& job, const QList<SparePool>& pools,
            const std::optional<CheckpointPath>& path, const FailureResult* sweep) {
    const Reliability& rates = cluster.study.reliability;
    Year year{.burnIn = std::max(Hours(0), rates.burnIn - rates.age),
              .checkpoint = path ? path->write : rates.checkpoint,
              .restart = rates.restart + (path ? path->read : Seconds(0)),
              .serverRepair = rates.serverRepair};
    for (const SparePool& pool : pools)
        if (const int servers = pool.servers.value(job.job.name); servers > 0)
            year.spares.push_back({servers, SpareQueue(pool)});

    const Exposures exposures(cluster, job, year.spares, sweep);
    const int count = rates.earlyRatio > 1 || rates.opticsLife ? weeks : 1;
    const Hours length = (wholeYear - year.burnIn) / count;
    for (int number = 0; number < count; ++number) {
        const Hours age = rates.age + year.burnIn + length * number;
        Period& period = year.periods.emplace_back(
            exposures.periodOf(length, earlyExcess(rates, age, length), wearPerHour(rates, age, length)));
        for (const SpareClaim& claim : year.spares)
            period.spareWait += claim.queue.waitOf(claim.servers, period.serverRate * rates.serverRepair.value);
    }
    return year;
}

} // namespace fabricast
