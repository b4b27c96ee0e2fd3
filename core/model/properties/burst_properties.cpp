#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool givenAsTraffic(const Burst& burst) {
    return burst.source == DemandSource::Traffic;
}

bool givenAsRequests(const Burst& burst) {
    return burst.source == DemandSource::Requests;
}

bool returnsAShare(const Burst& burst) {
    return givenAsTraffic(burst) && burst.returned.isEmpty();
}

} // namespace

template <>
Table<Burst> makeTable() {
    return rows<Burst>({
        field<&Burst::source>("source", "Given as",
                              "Traffic as measured or drawn, or derived from the requests that local GPUs cannot take.")
            .starts("Demand"),
        field<&Burst::demand>("demand_gbps", "To the cloud", "The traffic to the cloud in each sample of one burst.")
            .range(0, 1e6)
            .when(givenAsTraffic),
        field<&Burst::returned>("return_gbps", "From the cloud",
                                "The traffic back in each sample. With no samples, it is a share of what is sent.")
            .range(0, 1e6)
            .when(givenAsTraffic),
        field<&Burst::returnShare>(
            "return_share", "Data returned",
            "Bytes that come back from the cloud for each byte sent. The cloud charges for these.")
            .share()
            .when(returnsAShare),
        field<&Burst::requests>("requests_per_s", "Requests a second",
                                "All that reach the service in each sample, wherever they are answered.")
            .range(0, 1e9)
            .when(givenAsRequests),
        field<&Burst::spareGpus>("spare_gpus", "Spare local GPUs",
                                 "These answer first. Only the requests that they cannot take go to the cloud.")
            .range(0, 1e7)
            .when(givenAsRequests),
        field<&Burst::requestsPerGpu>("gpu_requests_per_s", "Requests per GPU",
                                      "What one local GPU answers in a second.")
            .range(0.0001, 1e7)
            .when(givenAsRequests),
        field<&Burst::sample>("sample_s", "Sample length", "How long each sample lasts.").range(0.001, 1e7),
        field<&Burst::perMonth>("bursts_per_month", "Bursts a month",
                                "How often the demand repeats. The cloud charges for the data each time.")
            .range(0, 1e6)
            .leftOut("one a day"),
        field<&Burst::requestSize>("request_kb", "Request size",
                                   "The mean payload sent. Larger requests queue for longer behind one another.")
            .range(0.001, 1e9)
            .starts("Traffic"),
        field<&Burst::responseSize>("response_kb", "Response size", "The mean payload that comes back.")
            .range(0.001, 1e9),
        field<&Burst::packet>(
            "packet_bytes", "Mean packet",
            "In bytes, with its IP and TCP headers. Small packets waste more, and fill a tunnel sooner.")
            .range(64, 9216)
            .leftOut("as large as fits"),
        field<&Burst::flows>("flows", "Parallel flows",
                             "TCP connections that share the demand. With few of them, loss limits the rate.")
            .range(1, 1e8),
        field<&Burst::preload>("preload_gb", "Weights to preload", "Copied to the cloud before it can serve.")
            .range(0, 1e9),
        field<&Burst::preloadFlows>("preload_flows", "Flows that copy them",
                                    "The connections that the copying tool opens.")
            .range(1, 1e8)
            .leftOut("as many as the burst's"),
        field<&Burst::latencyTarget>(
            "latency_target_ms", "Round-trip target",
            "What the service can spare for the network, queues included. A request that takes longer is late.")
            .range(0.01, 1e7)
            .leftOut("none")
            .starts("Service"),
        field<&Burst::fitsUpTo>("fits_up_to_share", "Fits up to",
                                "A peak above this share of the usable rate is marginal.")
            .share(),
        field<&Burst::commonCause>("common_cause_share", "Outages in common",
                                   "Of a circuit's downtime, the part that also hits the circuits with which it shares "
                                   "a risk, a route or a cloud location. A hall alone counts half.")
            .share(),
        noteField<Burst>(),
        assumedField<Burst>(),
    });
}

} // namespace fabricast
