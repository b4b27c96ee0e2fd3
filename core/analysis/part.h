#pragma once

#include "core/model/editing/edit.h"

namespace fabricast {

/// One cable of a bundle, numbered in the order of forEachCable().
struct CableRef {
    BundleId bundle;
    int index = 0;

    bool operator==(const CableRef&) const = default;
};

enum class RiskKind : std::uint8_t { Power, Rack, Route };

/// A power feed, a rack or a fibre route. A RiskId alone is a shared risk of any other kind.
struct RiskRef {
    RiskKind kind = RiskKind::Power;
    RiskId name;

    bool operator==(const RiskRef&) const = default;
    bool operator<(const RiskRef& other) const { return kind == other.kind ? name < other.name : kind < other.kind; }
};

/// Something that can fail. A DeviceRef with no index is its whole group, and a BundleId all of its cables.
using Part = std::variant<DeviceRef, CableRef, BundleId, CircuitId, HallId, RiskId, RiskRef>;

} // namespace fabricast
