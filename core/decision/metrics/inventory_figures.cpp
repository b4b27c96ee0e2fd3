#include "core/decision/metrics/encoding.h"

namespace fabricast::figures {
namespace {

// clang-format off
constexpr MetricInfo inventoryRows[] = {
    {Section::Inventory, "gpus", "GPUs", "The GPUs in the design.",
     Unit::Count, Higher, detail, read<&Result::inventory, &Inventory::gpus>},
    {Section::Inventory, "servers", "Servers", "The servers that hold the GPUs.",
     Unit::Count, Neither, detail, read<&Result::inventory, &Inventory::servers>},
    {Section::Inventory, "switches", "Switches", "The switches of every tier.",
     Unit::Count, Lower, detail, read<&Result::inventory, &Inventory::switches>},
    {Section::Inventory, "links", "Cables", "The cables, those held in reserve included.",
     Unit::Count, Lower, detail, read<&Result::inventory, &Inventory::links>},
    {Section::Inventory, "oversubscription", "Oversubscription",
     "How much more the servers of the worst leaf or pod can send than its uplinks carry. Cables between the spines of two halls are not counted.",
     Unit::Ratio, Lower, detail, read<&Result::inventory, &Inventory::oversubscription>},
    {Section::Inventory, "layer2_hosts", "Servers in one flood domain", "The most servers that one broadcast reaches.",
     Unit::Count, Lower, detail, read<&Result::inventory, &Inventory::layer2Hosts>},
};
// clang-format on

QStringList explainInventory(QLatin1String key, const Inventory& inventory) {
    if (key == QLatin1String("layer2_hosts"))
        return {say("Routed, each leaf is a flood domain of its own. An overlay joins them, and the largest here holds "
                    "%1 of the %2 servers.",
                    inventory.layer2Hosts, inventory.servers)};
    if (key != QLatin1String("oversubscription"))
        return {say("The design has %1 GPUs in %2 servers, %3 switches and %4 cables.", inventory.gpus,
                    inventory.servers, inventory.switches, inventory.links)};
    QStringList lines;
    for (auto it = inventory.oversubscriptionOf.begin(); it != inventory.oversubscriptionOf.end(); ++it)
        lines.append(say("At worst, the servers below %1 can send %2 as much as its uplinks carry.", it.key(),
                         times(it.value())));
    return lines.isEmpty() ? QStringList{say("No leaf has an uplink.")} : lines;
}

Output inventoryOutput(const Result& result) {
    return figuresOf(Section::Inventory, {result, nullptr});
}

} // namespace

SectionFigures inventoryFigures() {
    return {Section::Inventory, "Inventory", inventoryRows,
            [](const Metric& metric, const Result& result) {
                return explainInventory(QLatin1String(metric.info->key), result.inventory);
            },
            inventoryOutput};
}

} // namespace fabricast::figures
