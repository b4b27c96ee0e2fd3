#pragma once

#include <QString>

#include <optional>

/// The several ways in which people and devices write one name.
namespace fabricast::importing {

/// "Ethernet1/5" of "Eth1/5". A switch shortens its own ports' names in a table, and announces them in full.
QString fullPortName(const QString& port);
/// The same for "Leaf-01" and "leaf1".
QString keyOfSpelling(const QString& name);
/// The same for "Eth1/5" and "ethernet 1/05", and for "Port 3" and "3".
QString keyOfPortSpelling(const QString& port);
/// Of what follows a host's name, from the dot on.
bool isDomain(const QString& suffix);

struct DeviceAndPort {
    QString device;
    QString port;
    bool isSure = false; ///< "leaf1-p2" may as well be one name
};

/// Of "leaf1:swp1", "leaf1 Ethernet1/1", "gpu1/mlx5_0" or "gpu1.eth0".
std::optional<DeviceAndPort> deviceAndPortIn(const QString& text);

} // namespace fabricast::importing
