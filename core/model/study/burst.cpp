#include "core/model/study/burst.h"

#include "core/model/design/circuit.h"

namespace fabricast {

Gbps BurstDemand::peak() const {
    return toCloud.isEmpty() ? Gbps() : std::max(std::ranges::max(toCloud), std::ranges::max(fromCloud));
}

BurstDemand demandOf(const Burst& burst) {
    BurstDemand demand;
    if (burst.source == DemandSource::Requests) {
        const auto rateOf = [](double perSecond, Kilobytes size) { return Gbps(GBps(perSecond * size.base() / 1e9)); };
        for (const double requests : burst.requests) {
            const double overflow = std::max(0.0, requests - burst.spareGpus * burst.requestsPerGpu);
            demand.toCloud.append(rateOf(overflow, burst.requestSize));
            demand.fromCloud.append(rateOf(overflow, burst.responseSize));
        }
        return demand;
    }
    demand = {burst.demand, burst.returned};
    if (burst.returned.isEmpty())
        for (const Gbps rate : burst.demand)
            demand.fromCloud.append(rate * burst.returnShare);
    const qsizetype samples = std::max(demand.toCloud.size(), demand.fromCloud.size());
    demand.toCloud.resize(samples);
    demand.fromCloud.resize(samples);
    return demand;
}

double burstsPerMonth(const Burst& burst) {
    constexpr Hours day{24};
    const qsizetype samples = burst.source == DemandSource::Requests
                                  ? burst.requests.size()
                                  : std::max(burst.demand.size(), burst.returned.size());
    return burst.perMonth.value_or(
        cloud::timesInMonth(std::max<Hours>(day, burst.sample * static_cast<double>(samples))));
}

Burst scaledTo(Burst burst, Gbps peak) {
    BurstDemand demand = demandOf(burst);
    const Gbps before = demand.peak();
    const double factor = before.value > 0 ? peak / before : 1;
    for (QList<Gbps>* direction : {&demand.toCloud, &demand.fromCloud})
        for (Gbps& rate : *direction)
            rate = rate * factor;
    burst.source = DemandSource::Traffic;
    burst.demand = demand.toCloud;
    burst.returned = demand.fromCloud;
    return burst;
}

} // namespace fabricast
