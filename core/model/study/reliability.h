#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/base/units.h"

#include <QStringList>

namespace fabricast {

enum class CheckpointTiming : std::uint8_t { Typed, Storage };
template <>
inline constexpr Choice choiceList<CheckpointTiming>[] = {{"typed", _("The time typed here")},
                                                          {"storage", _("The storage path as drawn")}};

/// How often things fail, and what it takes to recover. The property table explains each member.
struct Reliability {
    // Assumptions. With 8 h to mend it, a hall is up for the 99.982% that is commonly quoted for a Tier III site.
    static constexpr Hours usualRiskMtbf{5 * 8760};
    static constexpr Hours usualRackMtbf{25 * 8760};

    // Llama 3 saw 419 interruptions on 2,048 servers in 54 days, 35 of them from a switch or cable. The other 384 make
    // one in 6,900 server-hours. Its switch and cable counts are not published, so those two rates are assumptions.
    static constexpr Hours usualServerMtbf{6900};
    static constexpr int usualServerGpus = 8;
    std::optional<Hours> serverMtbf;
    Hours switchMtbf{200'000};
    Hours cableMtbf{2'000'000};
    Seconds checkpoint{60};
    Seconds restart{600};
    QStringList assumed;

    // The defaults below are assumptions. Early life, wear, corruption and flaps are off until they are given a rate.
    CheckpointTiming checkpointTiming = CheckpointTiming::Typed;
    std::optional<Gigabytes> checkpointSize;
    std::optional<GBps> diskRate;
    std::optional<Seconds> interval;

    std::optional<int> spares;
    Hours serverRepair{24};
    Hours traySwap{1};
    Hours switchRepair{4};
    Hours cableRepair{1};

    Hours age{0};
    double earlyRatio = 1;
    Hours earlyDecay{720};
    Hours burnIn{0};
    double burnInStress = 1;
    std::optional<Hours> opticsLife;
    double wearShape = 3;

    std::optional<Hours> corruptionMtbf;
    Hours corruptionLatency{1};
    std::optional<Hours> flapMtbf;
    Seconds flap{5};

    std::optional<Hours> powerMtbf;
    Hours powerRepair{2};
    std::optional<Hours> rackMtbf;
    Hours rackRepair{4};
    std::optional<Hours> routeMtbf;
    Hours routeRepair{12};
    Hours hallMtbf = usualRiskMtbf;
    Hours hallRepair{8};

    int simulatedYears = 100;

    /// Most faults are a GPU's, so left out, a server fails in proportion to its GPUs.
    [[nodiscard]] Hours mtbfOfServer(double gpus) const {
        return serverMtbf.value_or(usualServerMtbf * (gpus > 0 ? usualServerGpus / gpus : 1));
    }

    bool operator==(const Reliability&) const = default;
};

} // namespace fabricast
