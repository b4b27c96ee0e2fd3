#pragma once

#include "core/network/network.h"

/// What devices and their ports are called outside Fabricast. Every export, and the matching of counters, uses these.
namespace fabricast {

struct Port {
    int number = 0; ///< a switch's port from 1, or a host's NIC from 0
    int part = 0;   ///< from 0: which leg of a breakout, or which of a NIC's cables
    int parts = 1;

    bool operator==(const Port&) const = default;
};

/// How a switch's ports are spelt: p5/2, Ethernet1/5/2, Ethernet36 and swp5s1 are one leg of one port.
enum class PortStyle : std::uint8_t { Plain, Nxos, Sonic, Cumulus };

/// SONiC numbers a port by its first lane, so this gives the lanes of the usual cage of a rate.
int lanesOfCage(Gbps rate);

/// The port at each end of each cable. A switch gives its first ports to hosts, and then works up the tiers; within a
/// tier it follows the bundles' names. It refers to its network, which must outlive it.
class PortPlan {
public:
    explicit PortPlan(const Network& network);

    /// Where a link leaves its tail.
    [[nodiscard]] const Port& portOf(LinkIndex link) const { return m_ports[link]; }
    /// A host's port is nic3, or nic3/0 and nic3/1, in any style.
    [[nodiscard]] QString nameOf(LinkIndex link, PortStyle style = PortStyle::Plain) const;
    /// In the order of their ports.
    [[nodiscard]] std::vector<LinkIndex> linksOf(DeviceIndex device) const;
    /// Whether a switch lacks the port.
    [[nodiscard]] bool isBeyondModel(LinkIndex link) const;

private:
    void numberSwitch(NodeIndex node);

    const Network& m_network;
    std::vector<Port> m_ports;
};

/// The drawn bundle that holds a cable, faulty or not.
const BundleInfo& drawnBundleOf(const Network& network, LinkIndex link);

/// The ASCII letters and digits of a name, in lower case and with hyphens between its words. It may be empty.
QString hostLabel(const QString& name);

/// Names that DNS, Slurm and containers accept: leaf-a[3] is leaf-a-3. No two devices have the same.
class HostNames {
public:
    /// `own` holds real names, which are kept, for some of the groups.
    explicit HostNames(const Network& network, QMap<GroupId, QStringList> own = {});

    [[nodiscard]] const QString& stemOf(std::size_t group) const { return m_stems[static_cast<qsizetype>(group)]; }
    [[nodiscard]] QString of(DeviceIndex device) const;
    /// "leaf-a-[0-3,7],spine-0"
    [[nodiscard]] QString listOf(std::span<const DeviceIndex> devices) const;

private:
    const Network& m_network;
    QMap<GroupId, QStringList> m_own;
    QStringList m_stems;
};

} // namespace fabricast
