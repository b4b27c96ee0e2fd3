#pragma once

#include "core/formats/export/export.h"
#include "core/model/design/noted_names.h"

/// One function for each format. Each throws InputError.
namespace fabricast::exporting {

/// The option that is exported, with its devices and ports named.
struct Site {
    Site(const Project& whole, int index)
        : project(whole), option(whole.options[index]), network(whole.catalog, option), ports(network),
          hosts(network, notedHostNames(option)) {}
    Site(const Site&) = delete;
    Site& operator=(const Site&) = delete;

    const Project& project;
    const Option& option;
    const Network network;
    const PortPlan ports;
    const HostNames hosts;

    [[nodiscard]] DeviceIndex deviceAt(LinkIndex link) const { return network.deviceOf(network.tail(link)); }
    [[nodiscard]] DeviceIndex deviceBeyond(LinkIndex link) const { return deviceAt(reverseOf(link)); }
    /// For a comment: whatever the option is called, this is one line of plain characters.
    [[nodiscard]] QString label() const;
    /// A sentence for each group whose switches need more ports than they have.
    [[nodiscard]] QStringList portShortages() const;
};

/// Every digit, a point, and no exponent.
QString plainNumber(double value);

Exported cablingPlan(const Site& site, const QString& path, PortStyle style);
Exported dotGraph(const Site& site, PortStyle style);
Exported containerlabTopology(const Site& site);
Exported slurmTopology(const Site& site, const QString& path);
Exported drawioDiagram(const Site& site, const QList<PlacedThing>& drawing);
Exported simaiTopology(const Site& site);
Exported ns3Topology(const Site& site);
Exported jobFlowCase(const Site& site, int job, const Work& work);
Exported nxosQos(const Site& site);
Exported sonicQos(const Site& site);
Exported ncclSettings(const Site& site);

} // namespace fabricast::exporting
