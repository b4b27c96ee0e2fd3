#pragma once

#include "core/analysis/cluster.h"

/// The servers of the inference service, and what it loses while some of them are in repair.
namespace fabricast {

/// Servers in the service's pool, as the GPUs that they bring. A replica that fits in one server stays in one.
struct Serving {
    int inWholeServers = 0;
    int pooled = 0; ///< of servers that are smaller than a replica

    void add(int gpus, int replica, int sign = 1) {
        if (gpus >= replica)
            inWholeServers += sign * (gpus - gpus % replica);
        else
            pooled += sign * gpus;
    }
    [[nodiscard]] int gpus(int replica) const { return inWholeServers + pooled - pooled % replica; }
};

/// The wired servers that no job takes.
class ServingServers {
public:
    ServingServers(const Network& network, const Study& study, const std::vector<PlacedJob>& jobs);

    [[nodiscard]] const std::vector<DeviceIndex>& servers() const { return m_servers; }
    [[nodiscard]] const Serving& all() const { return m_all; }
    [[nodiscard]] int countOf(const ModelId& model) const { return m_wired.value(model); }
    /// The mean value of one of their GPU-hours.
    [[nodiscard]] Money gpuHour() const { return m_gpuHour; }

    /// The spares of their models that have no cables. Each can take a failed server's place.
    [[nodiscard]] int standIns(const QList<SparePool>& pools) const;

    /// What a year of their failures adds to the hours that go unserved. The jobs have the first call on the spares.
    [[nodiscard]] GpuHours unservedWith(const QList<SparePool>& pools) const;

    /// What those hours cost over the term, with the outage that they are.
    [[nodiscard]] Money lossWith(const QList<SparePool>& pools) const;

private:
    const Study& m_study;
    std::vector<DeviceIndex> m_servers;
    Serving m_all;
    QMap<ModelId, int> m_wired;
    QMap<ModelId, int> m_unwired;
    Money m_gpuHour;
    double m_gpus = 0;
};

} // namespace fabricast
