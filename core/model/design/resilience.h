#pragma once

#include "core/base/choice.h"
#include "core/base/units.h"

#include <QStringList>

namespace fabricast {

/// What must outlive the site, and the service that must outlive a part of it. With no data to protect there is no
/// disaster to study, and with no peak there is no service.
struct Resilience {
    Gigabytes data{0};
    Gigabytes dailyChange{0};
    QString regions;
    double yearsBetweenLosses = 50; // an assumption
    Hours rebuild{2160};            // an assumption: 90 days to buy and install a site
    Money outageHourly{0};
    int peakGpus = 0;
    int replicaGpus = 1;
    QString note;
    QStringList assumed;

    [[nodiscard]] bool protectsData() const { return data.value > 0; }
    [[nodiscard]] bool servesInference() const { return peakGpus > 0; }
    bool operator==(const Resilience&) const = default;
};

enum class StandbyKind : std::uint8_t { None, Owned, Cloud };
template <>
inline constexpr Choice choiceList<StandbyKind>[] = {
    {"none", _("None")}, {"owned", _("An owned site")}, {"cloud", _("In the cloud")}};

/// Where an option's work goes on once its site is lost. The times and the share are assumptions.
struct Standby {
    StandbyKind kind = StandbyKind::None;
    QString region;
    std::optional<int> gpus;
    Hours start{4};
    Gbps restoreRate{100};
    Seconds interval{900};
    double circuitShare = 0.5;
    bool ridesFabric = false;
    std::optional<Money> capital;
    Money monthly{0};
    // AWS's US list prices, at second hand: S3 Standard, and an eighth of a p5.48xlarge (H100) at $55.04 on demand.
    MoneyPerGb storagePrice{0.023};
    Money gpuHourPrice{6.88};

    bool operator==(const Standby&) const = default;
};

} // namespace fabricast
