#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"

#include <QList>

/// What an import takes each device for, and why.
namespace fabricast {

enum class DeviceRole : std::uint8_t { GpuServer, Host, Storage, Leaf, Spine, Core, Border, LeftOut };

/// What a role rests on, from the strongest to the weakest.
enum class RoleBasis : std::uint8_t { Chosen, Stated, Wiring, Name, None };

/// The user's word on some devices.
struct RoleChoice {
    QString names; ///< one name, a list such as "n[01-04],login1", or a pattern with * and ?
    DeviceRole role = DeviceRole::GpuServer;
};

struct ImportedDevice {
    QString name;
    DeviceRole role = DeviceRole::LeftOut;
    RoleBasis basis = RoleBasis::None;
    QString reason;
    GroupId group; ///< empty for one that is left out
    int cables = 0;
    bool isAdded = false; ///< the file does not have it: the user asked for servers on each leaf
};

/// The devices of one role and reason.
struct RoleFamily {
    QList<qsizetype> members; ///< among the devices
    QString names;            ///< as a list in Slurm's manner
};

/// In the order of the roles.
QList<RoleFamily> familiesOf(const QList<ImportedDevice>& devices);

// clang-format off
template <> std::span<const Choice> choicesOf<DeviceRole>();
template <> std::span<const Choice> choicesOf<RoleBasis>();
// clang-format on

} // namespace fabricast
