#pragma once

#include "core/base/choice.h"
#include "core/base/ids.h"
#include "core/base/units.h"

#include <QStringList>

#include <optional>

namespace fabricast {

enum class DemandSource : std::uint8_t { Traffic, Requests };
template <>
inline constexpr Choice choiceList<DemandSource>[] = {{"traffic", _("Traffic")}, {"requests", _("Requests")}};

/// Traffic that overflows to the cloud. With no samples there is no burst to study.
struct Burst {
    QList<Gbps> demand; ///< as typed; demandOf() gives what is in force
    Seconds sample{900};
    Gigabytes preload{0};
    double fitsUpTo = 0.7;
    int flows = 2000;
    std::optional<double> perMonth; ///< as typed; burstsPerMonth() gives what is in force
    double returnShare = 1;
    DemandSource source = DemandSource::Traffic;
    QList<Gbps> returned;
    QList<double> requests; ///< a second, to the whole service
    int spareGpus = 0;
    double requestsPerGpu = 10; // an assumption, like the next two
    Kilobytes requestSize{100};
    Kilobytes responseSize{100};
    std::optional<int> packet;
    std::optional<int> preloadFlows;
    std::optional<Milliseconds> latencyTarget;
    double commonCause = 0.5; // an assumption
    QString note;
    QStringList assumed;

    [[nodiscard]] bool isEmpty() const {
        return source == DemandSource::Requests ? requests.isEmpty() : demand.isEmpty() && returned.isEmpty();
    }
    bool operator==(const Burst&) const = default;
};

/// Two lists of the same length.
struct BurstDemand {
    QList<Gbps> toCloud;
    QList<Gbps> fromCloud;

    /// The highest sample of either.
    [[nodiscard]] Gbps peak() const;
};

BurstDemand demandOf(const Burst& burst);

/// Left out, the burst is a day's peak, and one that lasts longer than a day repeats without a break.
double burstsPerMonth(const Burst& burst);

/// The same shape of demand, with `peak` as the highest sample of either direction.
Burst scaledTo(Burst burst, Gbps peak);

} // namespace fabricast
