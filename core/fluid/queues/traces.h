#pragma once

#include "core/fluid/queues/network.h"

namespace fabricast::fluid::queues {

/// Notes the running sums at even times, and turns them into rates and shares at the end.
class Traces {
public:
    Traces(const Network& network, const QueueOptions& options, double step);

    /// When the next sample is due; `never` if there are no traces.
    [[nodiscard]] double due() const { return m_due; }
    void sample(double time);
    /// `result` must have its flows and lanes. `payloadShare` is the part of a packet that is payload.
    void writeTo(QueueResult& result, double payloadShare, double packet);

private:
    struct FlowSample {
        double sent = 0;
        double delivered = 0;
    };

    struct LaneSample {
        LaneTotals totals;
        double queue = 0;
    };

    struct Sample {
        double time = 0;
        std::vector<FlowSample> flows;
        std::vector<LaneSample> lanes;
    };

    void note(double time);
    [[nodiscard]] std::vector<double> waitsIn(LaneIndex lane, double packet) const;

    const Network& m_network;
    double m_interval;
    double m_due = never;
    std::size_t m_mostSamples;
    std::vector<Sample> m_samples; ///< the first is at time zero
};

} // namespace fabricast::fluid::queues
