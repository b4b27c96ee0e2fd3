#include "core/base/limits.h"
#include "core/base/property_builder.h"
#include "core/model/properties/properties.h"

namespace fabricast {

using namespace table;

namespace {

bool hasDataToProtect(const Resilience& resilience) {
    return resilience.protectsData();
}

} // namespace

template <>
Table<Resilience> makeTable() {
    return rows<Resilience>({
        field<&Resilience::data>("data_gb", _("Data to protect"),
                                 _("Data sets, weights and checkpoints. At 0, the loss of the site is not studied."))
            .range(0, 1e12)
            .starts(_("Loss of the site")),
        field<&Resilience::dailyChange>(
            "daily_change_gb", _("Written each day"),
            _("New and changed data that a standby must be sent, spread evenly over the day."))
            .range(0, 1e12)
            .when(hasDataToProtect),
        field<&Resilience::regions>("allowed_regions", _("Allowed regions"),
                                    _("Where the data may be kept, parted by commas: eu-central-1, Hamburg. eu-* "
                                      "allows every name that starts so."))
            .leftOut(_("anywhere"))
            .when(hasDataToProtect),
        field<&Resilience::yearsBetweenLosses>(
            "years_between_losses", _("Years between losses"),
            _("How rare a fire or flood that takes the site is. It weighs the cost."))
            .range(1, 1e6)
            .when(hasDataToProtect),
        field<&Resilience::rebuild>("rebuild_h", _("Time to rebuild"), _("Until the site runs again."))
            .range(0, 1e5)
            .when(hasDataToProtect),
        field<&Resilience::outageHourly>("outage_per_h", _("Cost of an hour down"),
                                         _("Lost revenue and penalties, on top of the value of the idle GPUs."))
            .ownPrice()
            .when([](const Resilience& it) { return it.protectsData() || it.servesInference(); }),
        field<&Resilience::peakGpus>("inference.peak_gpus", _("GPUs at the peak"),
                                     _("What the service needs of the servers that no job takes. At 0, there is none."))
            .range(0, limits::gpus)
            .starts(_("Inference")),
        field<&Resilience::replicaGpus>("inference.replica_gpus", _("GPUs in a replica"),
                                        _("One copy of the model. Only whole replicas serve."))
            .range(1, 4096)
            .when([](const Resilience& it) { return it.servesInference(); }),
        noteField<Resilience>(),
        assumedField<Resilience>(),
    });
}

} // namespace fabricast
