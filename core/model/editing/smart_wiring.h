#pragma once

#include "core/model/project.h"

/// The bundle that an architect most likely means by joining two groups. These take a valid option.
namespace fabricast {

/// Hosts are 0, leaves 1, spines 2, and cores and borders 3.
constexpr int tierOf(Role role) {
    return isHost(role) ? 0 : role == Role::Leaf ? 1 : role == Role::Spine ? 2 : 3;
}

struct Proposal {
    BundleId name;
    Bundle bundle;
    bool fits = true; ///< false if some device would need more ports than it has
};

/// Chooses the pattern and the cables per pair from the ports that are free. Throws InputError where the two cannot be
/// joined, or are joined already.
Proposal proposeBundle(const Catalog& catalog, const Option& option, const GroupId& one, const GroupId& other);

/// On the group's fullest device; negative if it has too few.
double freePorts(const Catalog& catalog, const Option& option, const GroupId& group);

/// A name such as "leaf-a" for something in hall A, numbered if it is taken.
QString nameInHall(const QString& stem, const HallId& hall, const QStringList& taken);

} // namespace fabricast
