#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/model/design/circuit.h"
#include "core/model/design/fabric.h"
#include "core/model/design/resilience.h"

#include <QList>
#include <QMap>

namespace fabricast {

enum class Role : std::uint8_t { Server, Storage, Leaf, Spine, Core, Border };
template <>
inline constexpr Choice choiceList<Role>[] = {{"server", _("GPU server")}, {"storage", _("Storage")},
                                              {"leaf", _("Leaf")},         {"spine", _("Spine")},
                                              {"core", _("Core")},         {"border", _("Border")}};

enum class Pattern : std::uint8_t { Rail, Tor, Mesh, List };
template <>
inline constexpr Choice choiceList<Pattern>[] = {
    {"rail", _("Rail")}, {"tor", _("Top of rack")}, {"mesh", _("Mesh")}, {"list", _("Listed cables")}};

enum class Overlay : std::uint8_t { None, Vlan, VxlanEvpn, Otv };
template <>
inline constexpr Choice choiceList<Overlay>[] = {
    {"none", _("Routed")}, {"vlan", _("VLAN")}, {"vxlan-evpn", _("VXLAN EVPN")}, {"otv", _("OTV")}};

enum class Placement : std::uint8_t { Compact, Scattered };
template <>
inline constexpr Choice choiceList<Placement>[] = {{"compact", _("Compact")}, {"scattered", _("Scattered")}};

/// Hosts have NICs and forward nothing; every other role is a switch.
constexpr bool isHost(Role role) {
    return role == Role::Server || role == Role::Storage;
}

struct Hall {
    QString note;
    Coordinate x, y, width, height;

    bool operator==(const Hall&) const = default;
};

/// Like devices, drawn as one thing.
struct Group {
    Role role = Role::Server;
    ModelId model;
    int count = 1;
    HallId hall;
    RiskId sharedRisk;
    QString note;
    QStringList assumed;
    Coordinate x, y;    ///< from the hall's top left corner
    QString powerFeeds; ///< a Membership, like the racks
    QString racks;

    bool operator==(const Group&) const = default;
};

/// The cables between two groups.
struct Bundle {
    GroupId from;
    GroupId to;
    Pattern pattern = Pattern::Mesh;
    std::optional<Gbps> rate;
    Metres length{20};
    int links = 1;
    int blocks = 1;
    int planes = 1;
    int homing = 1;
    QList<IndexPair> pairs;
    Overlay overlay = Overlay::None;
    bool depolarised = false;
    bool aggregated = false;
    bool lossless = true;
    double loss = 0;
    ModelId optics; ///< at each end of each cable, if any
    Money cablePrice{0};
    Money monthly{0};
    RiskId sharedRisk;
    QString note;
    QStringList assumed;
    QString routes;          ///< a Membership
    QList<IndexPair> faulty; ///< each pair names one more of the cables between two devices
    double faultySpeed = 1;
    double faultyLoss = 0;
    double faultyFlaps = 0; ///< in a day

    bool operator==(const Bundle&) const = default;
};

/// Free text on the canvas.
struct Note {
    QString text;
    Coordinate x, y;

    bool operator==(const Note&) const = default;
};

/// One whole design. An option that is based on another holds every value too: what it shares with its base follows
/// edits of the base, and only what differs is written to JSON.
struct Option {
    OptionId name;
    OptionId basedOn;
    QString note;
    Placement placement = Placement::Compact;
    Money oneOffCost{0};
    QStringList assumed;
    QMap<HallId, Hall> halls;
    QMap<GroupId, Group> groups;
    QMap<BundleId, Bundle> bundles;
    QMap<CircuitId, Circuit> circuits;
    QMap<NoteId, Note> notes;
    Fabric fabric;
    QMap<DeviceRef, Override> overrides;
    Standby standby;

    /// The fabric's settings with the overrides of a group, and then of its device, applied.
    [[nodiscard]] Fabric settingsOf(const DeviceRef& device) const;
    bool operator==(const Option&) const = default;
};

} // namespace fabricast
