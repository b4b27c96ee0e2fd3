#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

constexpr double longestRepair = 8760;

template <auto Member>
auto rareFaultField(const char* key, Text label, Text help) {
    return field<Member>(key, label, help).range(0.01, 1e12).leftOut(_("never"));
}

template <auto Member>
auto repairField(const char* key, Text label, Text help) {
    return field<Member>(key, label, help).range(0, longestRepair);
}

template <auto Member>
bool isGiven(const Reliability& reliability) {
    return (reliability.*Member).has_value();
}

bool savesToStorage(const Reliability& reliability) {
    return reliability.checkpointTiming == CheckpointTiming::Storage;
}

} // namespace

template <>
Table<Reliability> makeTable() {
    return rows<Reliability>({
        field<&Reliability::serverMtbf>("server_mtbf_h", _("Server MTBF"),
                                        _("The mean time between faults of one server that stop its job."))
            .range(0.01, 1e12)
            .leftOut(_("6,900 h for 8 GPUs"))
            .starts(_("Failure rates")),
        field<&Reliability::switchMtbf>("switch_mtbf_h", _("Switch MTBF"),
                                        _("The mean time between failures of one switch."))
            .range(0.01, 1e12),
        field<&Reliability::cableMtbf>("cable_mtbf_h", _("Cable MTBF"),
                                       _("The mean time between failures of one cable or its optics."))
            .range(0.01, 1e12),

        field<&Reliability::checkpointTiming>("checkpoint_timing", _("Checkpoint time from"),
                                              _("With the storage path, the job's state is written over the cables "
                                                "that are drawn, and read back at each restart."))
            .starts(_("Checkpoints")),
        field<&Reliability::checkpoint>("checkpoint_s", _("Checkpoint time"),
                                        _("How long a job stands still to save its state. It also stands in where an "
                                          "option has no path to storage."))
            .range(0.001, 1e6),
        field<&Reliability::checkpointSize>("checkpoint_gb", _("Checkpoint size"),
                                            _("Weights and optimiser state. A job with no model is taken to have a "
                                              "parameter for every 2 bytes of its message."))
            .range(0.001, 1e9)
            .leftOut(_("14 bytes a parameter"))
            .when(savesToStorage),
        field<&Reliability::diskRate>("disk_gbs", _("Disk rate"), _("What one storage server can write or read."))
            .range(0.001, 1e6)
            .leftOut(_("as fast as its NICs"))
            .when(savesToStorage),
        field<&Reliability::interval>("interval_s", _("Checkpoint every"),
                                      _("The training time between two checkpoints."))
            .range(1, 1e7)
            .leftOut(_("the best interval")),
        field<&Reliability::restart>("restart_s", _("Restart time"),
                                     _("From a failure until the job runs again from its last checkpoint."))
            .range(0, 1e7),

        field<&Reliability::spares>(
            "spare_servers", _("Spare servers"),
            _("Bought beside those that are drawn and idle. With none free, a job waits for a repair."))
            .range(0, limits::hosts)
            .leftOut(_("as many as pay for themselves"))
            .starts(_("Spares and repairs")),
        repairField<&Reliability::serverRepair>("repair.server_h", _("Server repair"),
                                                _("The mean time until a failed server is fit for use again.")),
        repairField<&Reliability::traySwap>(
            "repair.tray_swap_h", _("Tray swap"),
            _("Where NVLink spans a rack that has no idle tray, a job waits this long for a spare to be fitted.")),
        repairField<&Reliability::switchRepair>(
            "repair.switch_h", _("Switch repair"),
            _("A job that needs the switch waits this long. One that does not runs on what is left.")),
        repairField<&Reliability::cableRepair>(
            "repair.cable_h", _("Cable repair"),
            _("A job that needs the cable waits this long. One that does not runs on what is left.")),

        field<&Reliability::age>("age_h", _("Age of the hardware"), _("At the start of the year that is studied."))
            .range(0, 1e6)
            .starts(_("Early life and wear")),
        field<&Reliability::earlyRatio>(
            "early.failure_ratio", _("Failure rate when new"),
            _("How many times as often new servers, switches and cables fail as settled ones."))
            .range(1, 1000),
        field<&Reliability::earlyDecay>("early.decay_h", _("Settling time"),
                                        _("The extra failures of new hardware fall by 63% in each such time."))
            .range(1, 1e5)
            .when([](const Reliability& it) { return it.earlyRatio > 1; }),
        field<&Reliability::burnIn>(
            "early.burn_in_h", _("Burn-in"),
            _("New hardware is tested for this long before it trains. The time counts as lost."))
            .range(0, 4380),
        field<&Reliability::burnInStress>(
            "early.burn_in_ratio", _("Burn-in stress"),
            _("How many hours of service one hour of burn-in is worth in finding weak parts."))
            .range(1, 1000)
            .when([](const Reliability& it) { return it.burnIn.value > 0 && it.earlyRatio > 1; }),
        field<&Reliability::opticsLife>("wear.life_h", _("Life of optics"),
                                        _("The age by which 63% of cables have lost an optic to wear."))
            .range(100, 1e8)
            .leftOut(_("no wear")),
        field<&Reliability::wearShape>("wear.shape", _("Steepness of wear"),
                                       _("Weibull's shape. The higher it is, the closer together the optics wear out."))
            .range(1, 20)
            .when(isGiven<&Reliability::opticsLife>),

        rareFaultField<&Reliability::corruptionMtbf>(
            "corruption.mtbf_h", _("Silent corruption every"),
            _("For one server. Llama 3 saw 6 cases on 2,048 servers in 54 days: one in 442,000 hours."))
            .starts(_("Corruption and flaps")),
        repairField<&Reliability::corruptionLatency>("corruption.found_after_h", _("Found after"),
                                                     _("All that was trained since the wrong result is rolled back."))
            .when(isGiven<&Reliability::corruptionMtbf>),
        rareFaultField<&Reliability::flapMtbf>("flap.mtbf_h", _("A cable flaps every"),
                                               _("For any one cable. A bundle can name cables that flap more often.")),
        field<&Reliability::flap>("flap.down_s", _("Down for"), _("How long a cable stays down in one flap."))
            .range(0.001, 1e5),

        rareFaultField<&Reliability::powerMtbf>(
            "power.mtbf_h", _("Power feed MTBF"),
            _("The mean time between losses of one feed, or one other shared risk, that the design names."))
            .leftOut(_("5 years"))
            .starts(_("Shared risks")),
        repairField<&Reliability::powerRepair>("power.repair_h", _("Feed repair"), _("Until the power is back.")),
        rareFaultField<&Reliability::rackMtbf>("rack.mtbf_h", _("Rack MTBF"),
                                               _("The mean time between losses of one rack that a group names."))
            .leftOut(_("25 years")),
        repairField<&Reliability::rackRepair>("rack.repair_h", _("Rack repair"), _("Until the rack is back.")),
        rareFaultField<&Reliability::routeMtbf>("route.mtbf_h", _("Fibre route MTBF"),
                                                _("The mean time between cuts of one route that a bundle names."))
            .leftOut(_("5 years")),
        repairField<&Reliability::routeRepair>("route.repair_h", _("Route repair"), _("Until the fibres are spliced.")),
        field<&Reliability::hallMtbf>("hall.mtbf_h", _("Hall MTBF"),
                                      _("The mean time between losses of the power or cooling of one hall."))
            .range(0.01, 1e12),
        repairField<&Reliability::hallRepair>("hall.repair_h", _("Hall repair"), _("Until the hall is back.")),

        field<&Reliability::simulatedYears>("simulated_years", _("Years to simulate"),
                                            _("Years of random failures show how far one year can stray."))
            .range(0, 10'000)
            .starts(_("Simulation")),
        assumedField<Reliability>(),
    });
}

} // namespace fabricast
