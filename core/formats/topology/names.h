#pragma once

#include "core/formats/topology/site.h"

/// What the names of devices, roles and ports give away.
namespace fabricast::importing {

struct Hint {
    Nature nature = Nature::Unknown;
    std::optional<Role> role; ///< none for a host that may be anything, or a switch of any tier
};

/// Of a device's name. The words of the other nature count for nothing where `known` is Host or Switch.
Hint hintOfName(const QString& name, Nature known = Nature::Unknown);
/// Of what a file calls a device's role.
Hint hintOfRole(const QString& text);
/// Host, Switch, Management (also for power and consoles) or Unknown.
Nature natureOfPort(const QString& port);

/// A site has few different names for its ports.
class PortNatures {
public:
    Nature operator()(const QString& port);

private:
    QHash<QString, Nature> m_known;
};

/// 21 of "21", "Port 21" or "p21". Otherwise 0.
int numberOfPort(const QString& port);
/// 11 of "mlx5_10" or "HCA-11": the adapters that a host has at least. Otherwise 0.
int adaptersImpliedBy(const QString& port);
/// One of the slow ports on a server's board, as "eno1" or "vmnic0".
bool isOnboardPort(const QString& port);

struct HostAdapter {
    QString host;
    QString adapter; ///< empty where only the host is named
};

/// Of an adapter's description: "gpu01 mlx5_0", "gpu01_mlx5_0", "gpu01-HCA-1" or "mlx5_0@gpu01".
HostAdapter hostAndAdapterIn(const QString& description);

std::optional<Role> tierInName(const SiteDevice& device);
/// A host's word follows the switch's, as in "leaf1-server1".
bool endsAsHostName(const QString& name);

/// Of the name of a device, a model or a role.
bool suggestsGpus(const QString& name);
/// A compute tray of an NVL72 rack or its kin.
bool suggestsTray(const QString& name);
/// "h200" of "h200-017", or nothing.
QString gpuInName(const QString& name);
/// A login, head or management node, or a hypervisor.
bool suggestsService(const QString& name);
/// A switch or a port of a storage or front-end network.
bool suggestsSideNetwork(const QString& name);
/// "dc2" of "dc2-leaf01", or nothing.
QString hallInName(const QString& name);

/// For each name that is there without its domain too, by its lower case: that shorter name. Throws InputError where
/// one is short for two.
QHash<QString, QString> shortNamesAmong(const QStringList& names);

/// The name without its numbers, which is the same for a family of devices.
QString stemOf(const QString& name);

/// The indexes of the names, ordered so that "leaf2" comes before "leaf10".
std::vector<int> naturalOrder(const QStringList& names);

/// "0-3", "7" for these numbers, which are in order.
QStringList runsOf(const std::vector<int>& numbers);

/// The first few of them, and how many more there are.
QString someOf(const QStringList& names);

} // namespace fabricast::importing
