#include "core/present/decision/advice.h"

namespace fabricast {
namespace {

struct MeasuringTip {
    Element kind;
    const char* keys; ///< parted by spaces; empty for every other setting of its kind
    Text how;
};

constexpr MeasuringTip methods[] = {
    {Element::Job, "bytes",
     _("Run the real job with NCCL_DEBUG=INFO and NCCL_DEBUG_SUBSYS=COLL, and add up the collectives of one step.")},
    {Element::Job, "compute_s overlap_share training.kernel_share",
     _("Profile ten steps of the real job, and read the time in compute kernels and how much of the collective runs "
       "behind them.")},
    {Element::Job, "storage_gbps checkpoint_gbps",
     _("Read the storage system's throughput while the job loads data and while it saves a checkpoint.")},
    {Element::Job, "calibration.transfer_ratio calibration.latency_ratio",
     _("Run nccl-tests over all sizes on the job's GPUs, and set the log beside the prediction.")},
    {Element::Job, "", _("Take it from the job's configuration and the scheduler's log.")},
    {Element::Burst, "latency_target_ms",
     _("Ask the service's owner how much of its latency target the network may take.")},
    {Element::Burst, "common_cause_share", _("Ask the carrier for two years of outages on this route.")},
    {Element::Burst, "spare_gpus gpu_requests_per_s preload_gb preload_flows fits_up_to_share",
     _("Confirm it with whoever runs the service.")},
    {Element::Burst, "",
     _("Export a month of the service's requests and traffic from monitoring, and look at its busiest days.")},
    {Element::Reliability, "checkpoint_s checkpoint_gb disk_gbs restart_s",
     _("Time a checkpoint and a restart of the real job at its full size.")},
    {Element::Reliability, "",
     _("Count a year's faults in the scheduler's log and the repair tickets, or ask the vendor for its fleet's "
       "figures.")},
    {Element::Economics, "storms_per_year storm_response_s",
     _("Count last year's freezes in the incident log, and how long each lasted.")},
    {Element::Economics, "draw_share pue", _("Read the halls' power meters over a busy week.")},
    {Element::Economics, "busy_share", _("Read a quarter's GPU allocation from the scheduler.")},
    {Element::Economics, "", _("Ask the finance office for the figure that it plans with.")},
    {Element::Bundle, "length_m", _("Take the fibre's length from an OTDR trace, not from the map.")},
    {Element::Bundle, "loss_share faulty_loss_share faulty_flaps_per_day",
     _("Read the ports' error, discard and link-down counters before and after a day under load.")},
    {Element::Circuit, "round_trip_ms jitter_ms loss_share",
     _("Probe the cloud region over this path once a second for a week, busy hours included.")},
    {Element::Circuit, "other_gbps other_return_gbps",
     _("Read the edge router's counters for the circuit at the hours of the burst.")},
    {Element::Circuit, "availability_share repair_h", _("Ask the carrier for two years of outages on this route.")},
    {Element::Circuit, "", _("Check it in the carrier's offer and the cloud's quotas.")},
    {Element::Fabric, "", _("Read it from the running configuration of the switches and the NICs.")},
    {Element::Override, "", _("Read it from the running configuration of these devices.")},
    {Element::ServerModel, "", _("Check the maker's data sheet for the configuration on order.")},
    {Element::SwitchModel, "", _("Check the maker's data sheet for the configuration on order.")},
    {Element::OpticModel, "", _("Check the maker's data sheet for the configuration on order.")},
    {Element::Group, "", _("Count them on site, or in the inventory.")},
    {Element::Bundle, "", _("Check it against the cabling records and the switches' LLDP neighbours.")},
};

} // namespace

QString howToMeasure(const Setting& setting) {
    if (setting.row->isPrice() && setting.address.kind != Element::Economics)
        return say("Get a written quote.");
    for (const MeasuringTip& method : methods)
        if (method.kind == setting.address.kind &&
            (*method.keys == '\0' || QString(method.keys).split(' ').contains(setting.row->key)))
            return say(method.how);
    return say("Confirm it with whoever runs the service.");
}

} // namespace fabricast
