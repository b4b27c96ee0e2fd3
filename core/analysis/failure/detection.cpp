#include "core/analysis/failure/detection.h"

namespace fabricast {
namespace {

bool includes(IpVersions versions, IpVersions one) {
    return versions == one || versions == IpVersions::Both;
}

Seconds timerOf(const Fabric& settings, Detection means) {
    switch (means) {
    case Detection::Link: return settings.debounce;
    case Detection::Bfd: return settings.bfdInterval * settings.bfdMultiplier;
    case Detection::HoldTimer: break;
    }
    return settings.holdTime;
}

/// A port's state is all that InfiniBand watches. A switch that routes adaptively then picks another port itself
/// (NVIDIA, InfiniBand Cluster Bring-up Procedure: SHIELD). Fixed tables wait for the subnet manager.
Convergence convergenceOnInfiniBand(const Fabric& settings) {
    // An assumption. Mellanox gives 10 to 20 s for very large fabrics (EnterpriseAI, 15 June 2017).
    constexpr Seconds newTables(10);
    Convergence found{Detection::Link, settings.debounce};
    found.byManager = settings.balancing != Balancing::Adaptive;
    found.reroute = found.byManager && settings.reroute.value == 0 ? newTables : Seconds(settings.reroute);
    return found;
}

} // namespace

bool bfdMissesAVersion(const Fabric& settings) {
    return settings.transport == Transport::Roce && settings.detection == Detection::Bfd &&
           !includes(settings.bfdVersions, settings.ipVersions);
}

Convergence convergenceOf(const Fabric& settings) {
    if (settings.transport == Transport::InfiniBand)
        return convergenceOnInfiniBand(settings);
    Convergence found{settings.detection, timerOf(settings, settings.detection)};
    found.reroute = settings.reroute;
    // Each IP version has a BGP session of its own, and one that BFD does not watch lasts until its hold timer ends.
    const auto timeOn = [&](IpVersions version) -> std::optional<Seconds> {
        if (!includes(settings.ipVersions, version))
            return std::nullopt;
        const bool unwatched = settings.detection == Detection::Bfd && !includes(settings.bfdVersions, version);
        return timerOf(settings, unwatched ? Detection::HoldTimer : settings.detection);
    };
    found.ipv4 = timeOn(IpVersions::V4);
    found.ipv6 = timeOn(IpVersions::V6);
    found.detection = std::max(found.ipv4, found.ipv6).value_or(Seconds());
    if (bfdMissesAVersion(settings) && found.detection == settings.holdTime)
        found.by = Detection::HoldTimer;
    return found;
}

} // namespace fabricast
