#include "core/fluid/queues/traces.h"

namespace fabricast::fluid::queues {
namespace {

/// Samples times flows and lanes: about 200 MB at most.
constexpr std::size_t mostTracePoints = 2'000'000;

} // namespace

Traces::Traces(const Network& network, const QueueOptions& options, double step)
    : m_network(network), m_interval(std::max(options.sampleEvery, step)) {
    const std::size_t series = network.lanes().size() + network.endpoints().size() + 1;
    m_mostSamples = std::max<std::size_t>(2, std::min(options.mostSamples, mostTracePoints / series));
    if (options.sampleEvery > 0)
        sample(0);
}

void Traces::note(double time) {
    Sample& sample = m_samples.emplace_back(Sample{time});
    sample.flows.reserve(m_network.endpoints().size());
    sample.lanes.reserve(m_network.lanes().size());
    for (const Endpoint& endpoint : m_network.endpoints())
        sample.flows.push_back({endpoint.ledger.sent(), endpoint.ledger.totals().delivered});
    for (const Lane& lane : m_network.lanes())
        sample.lanes.push_back({lane.totals, lane.queue.bytes()});
}

void Traces::sample(double time) {
    note(time);
    if (m_samples.size() > m_mostSamples + 1) {
        const std::size_t kept = (m_samples.size() + 1) / 2;
        for (std::size_t index = 1; index < kept; ++index)
            m_samples[index] = std::move(m_samples[2 * index]);
        m_samples.resize(kept);
        m_interval *= 2;
    }
    m_due = m_interval * m_samples.size();
}

/// A message leaves once the link could have carried the queue ahead of it, and the message itself.
std::vector<double> Traces::waitsIn(LaneIndex lane, double packet) const {
    const auto offeredAt = [&](std::size_t index) { return m_samples[index].lanes[lane].totals.offered; };
    const LanePlan& plan = *m_network.lanes()[lane].plan;
    const double own = packet * plan.count;
    std::vector<double> waits;
    for (std::size_t index = 1, later = 1; index < m_samples.size(); ++index) {
        const double needed = offeredAt(index) + m_samples[index].lanes[lane].queue + own;
        for (later = std::max(later, index); later > index && offeredAt(later - 1) >= needed;)
            --later;
        while (later + 1 < m_samples.size() && offeredAt(later) < needed)
            ++later;
        const double room = offeredAt(later) - offeredAt(later - 1);
        const double interval = m_samples[later].time - m_samples[later - 1].time;
        // Behind a link that has stopped for good, the wait is counted to the end of the run.
        const double leaves =
            m_samples[later].time + (room > negligible ? (needed - offeredAt(later)) / room * interval : 0);
        waits.push_back(std::max(0.0, leaves - m_samples[index].time - own / plan.rate));
    }
    return waits;
}

void Traces::writeTo(QueueResult& result, double payloadShare, double packet) {
    if (m_samples.empty())
        return;
    if (m_samples.size() <= m_mostSamples && result.end > m_samples.back().time + m_interval / 2)
        note(result.end);
    for (std::size_t index = 1; index < m_samples.size(); ++index) {
        const Sample& before = m_samples[index - 1];
        const Sample& sample = m_samples[index];
        const double interval = sample.time - before.time;
        result.times.push_back(sample.time);
        for (FlowIndex flow = 0; flow < sample.flows.size(); ++flow) {
            const double scale = payloadShare / m_network.endpoints()[flow].count / interval;
            FlowOutcome& outcome = result.flows[flow];
            outcome.sendRates.push_back(std::max(0.0, sample.flows[flow].sent - before.flows[flow].sent) * scale);
            outcome.deliveryRates.push_back((sample.flows[flow].delivered - before.flows[flow].delivered) * scale);
        }
        for (LaneIndex lane = 0; lane < sample.lanes.size(); ++lane) {
            const LaneTotals& from = before.lanes[lane].totals;
            const LaneTotals& to = sample.lanes[lane].totals;
            const double count = m_network.lanes()[lane].count;
            const double carried = to.carried - from.carried;
            LaneOutcome& outcome = result.lanes[lane];
            outcome.queues.push_back(sample.lanes[lane].queue / count);
            outcome.rates.push_back(carried / count / interval);
            outcome.pausedShares.push_back(std::min(1.0, (to.paused - from.paused) / interval));
            outcome.markedShares.push_back(carried > negligible ? std::min(1.0, (to.marked - from.marked) / carried)
                                                                : 0);
        }
    }
    for (LaneIndex lane = 0; lane < result.lanes.size(); ++lane)
        result.lanes[lane].waits = waitsIn(lane, packet);
}

} // namespace fabricast::fluid::queues
