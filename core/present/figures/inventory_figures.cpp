#include "core/analysis/inventory/result.h"
#include "core/present/figures/figures.h"

namespace fabricast::figures {
namespace {

QStringList explainInventory(const Metric& metric, const Result& result) {
    const Inventory& inventory = result.inventory;
    if (metric.info->topic == Topic::FloodDomain)
        return {say("Routed, each leaf is a flood domain of its own. An overlay joins them, and the largest here holds "
                    "%1 of the %2 servers.",
                    inventory.layer2Hosts, inventory.servers)};
    if (metric.info->topic != Topic::Oversubscription)
        return {say("The design has %1 GPUs in %2 servers, %3 switches and %4 cables.", inventory.gpus,
                    inventory.servers, inventory.switches, inventory.links)};
    QStringList lines;
    for (auto it = inventory.oversubscriptionOf.begin(); it != inventory.oversubscriptionOf.end(); ++it)
        lines.append(say("At worst, the servers below %1 can send %2 as much as its uplinks carry.", it.key(),
                         times(it.value())));
    return lines.isEmpty() ? QStringList{say("No leaf has an uplink.")} : lines;
}

} // namespace

const SectionFigures inventoryFigures{Section::Inventory, _("Inventory"), explainInventory, nullptr};

} // namespace fabricast::figures
