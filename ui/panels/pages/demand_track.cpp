#include "ui/panels/pages/demand_track.h"

#include "core/base/text.h"

namespace fabricast {

QList<double> samplesOf(const Burst& burst, DemandTrack track) {
    if (track == DemandTrack::Requests)
        return burst.requests;
    const BurstDemand demand = demandOf(burst);
    QList<double> samples;
    samples.reserve(demand.toCloud.size());
    for (const Gbps rate : track == DemandTrack::ToCloud ? demand.toCloud : demand.fromCloud)
        samples.append(rate.value);
    return samples;
}

Burst withSample(Burst burst, DemandTrack track, qsizetype at, double value) {
    if (at >= samplesOf(burst, track).size())
        return burst;
    if (track == DemandTrack::Requests) {
        burst.requests[at] = value;
    } else if (track == DemandTrack::ToCloud) {
        burst.demand = demandOf(burst).toCloud;
        burst.demand[at] = Gbps(value);
    } else {
        burst.returned = demandOf(burst).fromCloud;
        burst.returned[at] = Gbps(value);
    }
    return burst;
}

Burst withSampleInserted(Burst burst, DemandTrack track, qsizetype before, double value) {
    before = std::min(before, samplesOf(burst, track).size());
    if (track == DemandTrack::Requests) {
        burst.requests.insert(before, value);
        return burst;
    }
    for (QList<Gbps>* rates : {&burst.demand, &burst.returned}) {
        if (rates->isEmpty() || before > rates->size())
            continue;
        const Gbps earlier = rates->at(std::max<qsizetype>(0, before - 1));
        rates->insert(before, (earlier + rates->value(before, earlier)) / 2);
    }
    return withSample(burst, track, before, value);
}

Burst withoutSample(Burst burst, qsizetype at) {
    const auto remove = [&](auto& samples) {
        if (at < samples.size())
            samples.removeAt(at);
    };
    if (burst.source == DemandSource::Requests) {
        remove(burst.requests);
    } else {
        remove(burst.demand);
        remove(burst.returned);
    }
    return burst;
}

QString sampleInWords(DemandTrack track, double value) {
    return track == DemandTrack::Requests ? say("%1 requests a second", formatNumber(value, Unit::None))
                                          : toText(Gbps(value));
}

} // namespace fabricast
