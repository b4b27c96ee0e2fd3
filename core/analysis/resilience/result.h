#pragma once

#include "core/model/editing/edit.h"

namespace fabricast {

/// What happens when the whole site is lost.
struct DisasterResult {
    Resilience needs;
    Standby standby;
    int siteGpus = 0;
    int standbyGpus = 0;
    bool hasActiveCircuit = false;

    Gbps writeRate;       ///< the mean rate at which data changes
    Gbps usable;          ///< of the active circuits, away from the site
    Gbps replicationRate; ///< the part of it that replication may take
    Gbps returnRate;      ///< of the active circuits, towards the site
    Seconds oneWay;
    Gigabytes copy; ///< what one copy carries

    std::optional<Seconds> firstCopy; ///< empty where it never ends
    std::optional<Seconds> lag;       ///< empty with no standby, or one that falls ever further behind
    std::optional<Seconds> rpo;       ///< likewise
    Seconds restore;
    Seconds rto;
    bool resident = true; ///< no copy is kept where it may not be

    std::optional<Seconds> failback;
    Money failbackFee;
    Money cloudBill;   ///< for GPUs, until the site is back
    Money outageCost;  ///< the business's, without the GPU-hours
    GpuHours lost;     ///< had the GPUs been busy all the time
    GpuHours unserved; ///< of the inference peak, likewise

    double unseededShare = 0; ///< of the term: until its first copy is whole, a standby protects nothing
    // What one loss of the site takes on average over the term, that share included:
    GpuHours meanLost;
    GpuHours meanUnserved;
    Money meanBills;

    [[nodiscard]] bool takesOver() const { return rpo.has_value(); }
    /// Whether the standby's GPUs run before the site is back.
    [[nodiscard]] bool usesStandbyGpus() const {
        return takesOver() && standbyGpus > 0 && rto >= Seconds(standby.start) + restore;
    }
    /// Whether work resumes only once the site is rebuilt and has its data back.
    [[nodiscard]] bool waitsForSite() const { return rto >= Seconds(needs.rebuild) + failback.value_or(Seconds()); }
    /// The share of the inference peak that the standby serves, in whole replicas.
    [[nodiscard]] double standbyServes() const {
        return needs.servesInference()
                   ? std::min(1.0, 1.0 * (standbyGpus - standbyGpus % needs.replicaGpus) / needs.peakGpus)
                   : 1;
    }
};

enum class Mishap : std::uint8_t { Nothing, Server, Leaf, Hall };

/// What is left to the inference service after the worst mishap of one kind.
struct ServingCase {
    Mishap mishap = Mishap::Nothing;
    Address address; ///< the device or hall that is lost; it has no name if no loss takes a replica away
    int gpus = 0;    ///< in whole replicas
};

/// The GPU-hours of the peak that go unserved in a year, by what causes it.
struct UnservedHours {
    GpuHours shortage; ///< with nothing down
    GpuHours servers;
    GpuHours network; ///< leaves and the servers' cables
    GpuHours places;  ///< halls and shared risks

    [[nodiscard]] GpuHours all() const { return shortage + servers + network + places; }
};

struct InferenceResult {
    int peakGpus = 0;
    int replicaGpus = 1;
    int servers = 0;
    std::array<ServingCase, 4> cases; ///< by Mishap
    UnservedHours unserved;
    Money gpuHour; ///< the value of one of its servers'

    [[nodiscard]] const ServingCase& after(Mishap mishap) const { return cases.at(static_cast<std::size_t>(mishap)); }
    /// The share of the peak that is served.
    [[nodiscard]] double served(Mishap mishap) const { return std::min(1.0, 1.0 * after(mishap).gpus / peakGpus); }
};

} // namespace fabricast
