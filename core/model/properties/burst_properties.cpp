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
        field<&Burst::source>(
            "source", _("Given as"),
            _("Traffic as measured or drawn, or derived from the requests that local GPUs cannot take."))
            .starts(_("Demand")),
        field<&Burst::demand>("demand_gbps", _("To the cloud"),
                              _("The traffic to the cloud in each sample of one burst."))
            .range(0, 1e6)
            .when(givenAsTraffic),
        field<&Burst::returned>("return_gbps", _("From the cloud"),
                                _("The traffic back in each sample. With no samples, it is a share of what is sent."))
            .range(0, 1e6)
            .when(givenAsTraffic),
        field<&Burst::returnShare>(
            "return_share", _("Data returned"),
            _("Bytes that come back from the cloud for each byte sent. The cloud charges for these."))
            .share()
            .when(returnsAShare),
        field<&Burst::requests>("requests_per_s", _("Requests a second"),
                                _("All that reach the service in each sample, wherever they are answered."))
            .range(0, 1e9)
            .when(givenAsRequests),
        field<&Burst::spareGpus>("spare_gpus", _("Spare local GPUs"),
                                 _("These answer first. Only the requests that they cannot take go to the cloud."))
            .range(0, 1e7)
            .when(givenAsRequests),
        field<&Burst::requestsPerGpu>("gpu_requests_per_s", _("Requests per GPU"),
                                      _("What one local GPU answers in a second."))
            .range(0.0001, 1e7)
            .when(givenAsRequests),
        field<&Burst::sample>("sample_s", _("Sample length"), _("How long each sample lasts.")).range(0.001, 1e7),
        field<&Burst::perMonth>("bursts_per_month", _("Bursts a month"),
                                _("How often the demand repeats. The cloud charges for the data each time."))
            .range(0, 1e6)
            .leftOut(_("one a day")),
        field<&Burst::requestSize>("request_kb", _("Request size"),
                                   _("The mean payload sent. Larger requests queue for longer behind one another."))
            .range(0.001, 1e9)
            .starts(_("Traffic")),
        field<&Burst::responseSize>("response_kb", _("Response size"), _("The mean payload that comes back."))
            .range(0.001, 1e9),
        field<&Burst::packet>(
            "packet_bytes", _("Mean packet"),
            _("In bytes, with its IP and TCP headers. Small packets waste more, and fill a tunnel sooner."))
            .range(64, 9216)
            .leftOut(_("as large as fits")),
        field<&Burst::flows>("flows", _("Parallel flows"),
                             _("TCP connections that share the demand. With few of them, loss limits the rate."))
            .range(1, 1e8),
        field<&Burst::preload>("preload_gb", _("Weights to preload"), _("Copied to the cloud before it can serve."))
            .range(0, 1e9),
        field<&Burst::preloadFlows>("preload_flows", _("Flows that copy them"),
                                    _("The connections that the copying tool opens."))
            .range(1, 1e8)
            .leftOut(_("as many as the burst's")),
        field<&Burst::latencyTarget>(
            "latency_target_ms", _("Round-trip target"),
            _("What the service can spare for the network, queues included. A request that takes longer is late."))
            .range(0.01, 1e7)
            .leftOut(_("none"))
            .starts(_("Service")),
        field<&Burst::fitsUpTo>("fits_up_to_share", _("Fits up to"),
                                _("A peak above this share of the usable rate is marginal."))
            .share(),
        field<&Burst::commonCause>("common_cause_share", _("Outages in common"),
                                   _("Of a circuit's downtime, the part that also hits the circuits with which it "
                                     "shares a risk, a route or a cloud location. A hall alone counts half."))
            .share(),
        noteField<Burst>(),
        assumedField<Burst>(),
    });
}

} // namespace fabricast
