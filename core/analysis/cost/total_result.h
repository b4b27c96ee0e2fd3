#pragma once

#include "core/base/ids.h"
#include "core/model/study/economics.h"

#include <array>

namespace fabricast {

/// The parts of the total cost. The first four are paid, and the rest are lost.
enum class Outlay : std::uint8_t {
    Capital,
    Monthly,
    Electricity,
    Support,
    Stragglers,
    Storms,
    Failures,
    Communication,
    Inference,
    SiteLoss,
};
constexpr std::array<Outlay, 10> allOutlays{
    Outlay::Capital, Outlay::Monthly,  Outlay::Electricity,   Outlay::Support,   Outlay::Stragglers,
    Outlay::Storms,  Outlay::Failures, Outlay::Communication, Outlay::Inference, Outlay::SiteLoss};

/// GPU-hours in a year. Each cause takes its share of what those above it have left, so no hour is counted twice.
struct LostHours {
    GpuHours wanted; ///< by the jobs and the inference service
    GpuHours failures;
    GpuHours siteLoss;
    GpuHours storms;
    GpuHours stragglers;
    GpuHours communication; ///< that compute would not hide even on an ideal network
    GpuHours inference;
    QMap<JobId, double> delivered; ///< the share of a job's hours that failures, storms and the network leave
    QList<JobId> benchmarks;       ///< jobs with no compute time, which have no step to slow

    [[nodiscard]] GpuHours all() const { return failures + siteLoss + storms + stragglers + communication + inference; }
};

struct TotalResult {
    Economics terms;           ///< in dollars, with nothing left out
    bool valuesByCost = false; ///< the study gives no value for a GPU-hour
    Money capital;
    Money hardware; ///< the part of the capital that needs support
    Watts rated;
    std::array<Money, allOutlays.size()> yearly; ///< by Outlay; nothing for the capital
    std::optional<LostHours> lost;               ///< empty where a job cannot run

    [[nodiscard]] Money overTerm(Outlay outlay) const;
    [[nodiscard]] Money paidYearly() const;
    [[nodiscard]] Money paid() const;
    /// These three are empty where `lost` is.
    [[nodiscard]] std::optional<Money> lostYearly() const;
    [[nodiscard]] std::optional<Money> lostValue() const;
    [[nodiscard]] std::optional<Money> total() const;
};

} // namespace fabricast
