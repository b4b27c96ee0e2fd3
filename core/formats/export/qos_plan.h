#pragma once

#include "core/formats/export/writers.h"

/// What the NX-OS and SONiC files have in common. Their remarks are part of the files, and so stay in English.
namespace fabricast::exporting {

struct QosClass {
    int priority = 0; ///< also its queue
    int dscp = 0;
    int percent = 0; ///< of what notifications leave
};

/// In the VLAN tag of the congestion notifications of a ConnectX, unless its CNP_802P_PRIO is changed.
constexpr int notificationCos = 6;

/// The classes of one device. What is in none of them is in queue 0.
struct QosClasses {
    explicit QosClasses(const Fabric& settings);

    QosClass roce;
    std::optional<QosClass> storage; ///< empty where it has no queue of its own
    QosClass notifications;          ///< DCQCN's, which go first
    int restPercent = 0;

    /// Of a queue that is not the notifications'.
    [[nodiscard]] int percentOf(int queue) const;
};

struct QosPort {
    LinkIndex link = 0;
    bool pauses = false;
    Metres length;
    Bytes headroom;
};

struct QosSwitch {
    const Fabric& settings;
    QosClasses classes;
    std::vector<QosPort> ports; ///< in order

    [[nodiscard]] bool pauses() const { return std::ranges::any_of(ports, &QosPort::pauses); }
    /// What the reviewer of any vendor's file should know of this switch.
    [[nodiscard]] QStringList remarks() const;
};

/// Switches that are configured alike.
struct QosSection {
    QString switches; ///< as a list of host names
    QByteArray text;
};

/// One section for each distinct text that `write` gives. Throws InputError if no Ethernet switch is wired.
QList<QosSection> qosSections(const Site& site, const std::function<QByteArray(const QosSwitch&)>& write);

/// The warning at the top of each file.
QStringList reviewNotice(const Site& site);

} // namespace fabricast::exporting
