#include "core/analysis/burst/round_trips.h"

#include "core/base/sum.h"

#include <numbers>

namespace fabricast {
namespace {

/// A share of the traffic, whose delay in seconds is `fixed`, plus normal jitter, plus an exponential wait.
struct DelayPart {
    double weight = 0;
    double fixed = 0;
    double meanWait = 0;
    double jitter = 0;
};

double normalTail(double z) {
    return std::erfc(z / std::numbers::sqrt2) / 2;
}

double shareLaterThan(double time, const DelayPart& part) {
    const double beyond = time - part.fixed;
    if (part.jitter <= 0)
        return beyond < 0 ? 1 : part.meanWait > 0 ? std::exp(-beyond / part.meanWait) : 0;
    const double z = beyond / part.jitter;
    if (part.meanWait <= 0 || z < -8)
        return normalTail(z);
    // The tail of an exponentially modified normal law. Mills's ratio stands in where its factors would overflow.
    const double ratio = part.jitter / part.meanWait;
    const double u = ratio - z;
    const double density = std::exp(-z * z / 2) * std::numbers::inv_sqrtpi / std::numbers::sqrt2;
    return normalTail(z) + (u > 20 ? density / (u + 1 / u) : std::exp(ratio * (ratio / 2 - z)) * normalTail(u));
}

/// One direction's queue, sample after sample.
class DirectionQueue {
public:
    DirectionQueue(Gbps usable, Bytes message, Seconds sample)
        : m_usable(usable), m_sample(sample.value),
          m_service(usable.value > 0 ? timeToSend(message, usable).value : 0) {}

    void advance(Gbps demand) {
        m_waitAtStart = backlogAt(1);
        m_load = demand.value > 0 ? demand / m_usable : 0;
    }

    /// The wait behind demand that did not fit, at a share of the way through the sample.
    [[nodiscard]] double backlogAt(double place) const {
        return std::max(0.0, m_waitAtStart + (m_load - 1) * place * m_sample);
    }
    [[nodiscard]] bool hasBacklog() const { return m_waitAtStart > 0 || m_load > 1; }
    [[nodiscard]] double busyShare() const { return std::min(1.0, m_load); }

    /// Pollaczek and Khinchine's mean for messages of one size that arrive at random. At full load it has no bound,
    /// but in one sample the queue, a random walk, gets no further than about √(service × sample).
    [[nodiscard]] double meanWait() const {
        const double most = std::sqrt(m_service * m_sample);
        return m_load < 1 ? std::min(most, m_load * m_service / (2 * (1 - m_load))) : most;
    }

private:
    Gbps m_usable;
    double m_sample;
    double m_service;
    double m_load = 0;
    double m_waitAtStart = 0;
};

/// Merges like waits, so that the percentiles cost the same for a million samples as for a few hundred.
class WaitBins {
public:
    void add(double weight, double fixed, double meanWait) {
        if (weight <= 0)
            return;
        // Beside a much longer backlog, the random wait need not be told apart.
        DelayPart& sum = m_sums[{binOf(fixed, 32), binOf(meanWait > fixed / 16 ? meanWait : 0, 8)}];
        sum.weight += weight;
        sum.fixed += weight * fixed;
        sum.meanWait += weight * meanWait;
        m_weight += weight;
    }

    [[nodiscard]] std::vector<DelayPart> parts() const {
        std::vector<DelayPart> parts;
        parts.reserve(m_sums.size());
        for (const auto& [bin, sum] : m_sums)
            parts.push_back({sum.weight / m_weight, sum.fixed / sum.weight, sum.meanWait / sum.weight});
        return parts;
    }

private:
    static int binOf(double seconds, int perOctave) {
        constexpr double negligible = 1e-6;
        return seconds > negligible ? static_cast<int>(std::log2(seconds / negligible) * perOctave) : -1;
    }

    std::map<std::pair<int, int>, DelayPart> m_sums;
    double m_weight = 0;
};

/// As if all the circuits were one.
std::vector<DelayPart> waitsOf(const Burst& burst, const BurstDemand& demand, const CloudPath& path) {
    DirectionQueue out(path.toCloud, burst.requestSize, burst.sample);
    DirectionQueue back(path.fromCloud, burst.responseSize, burst.sample);
    const qsizetype backlogSlices = std::clamp<qsizetype>(4096 / demand.toCloud.size(), 1, 256);
    // Answers come back only as fast as their requests get out, so the slower direction alone sets the backlog.
    const bool backIsAnswers = burst.source == DemandSource::Requests || burst.returned.isEmpty();
    WaitBins bins;
    for (qsizetype sample = 0; sample < demand.toCloud.size(); ++sample) {
        out.advance(demand.toCloud[sample]);
        back.advance(demand.fromCloud[sample]);
        const double waiting = 1 - (1 - out.busyShare()) * (1 - back.busyShare());
        if (waiting <= 0)
            continue;
        const qsizetype slices = out.hasBacklog() || back.hasBacklog() ? backlogSlices : 1;
        const double weight = (demand.toCloud[sample] + demand.fromCloud[sample]).value / static_cast<double>(slices);
        const double meanWait = (out.meanWait() + back.meanWait()) / waiting;
        for (qsizetype slice = 0; slice < slices; ++slice) {
            const double place = (static_cast<double>(slice) + 0.5) / static_cast<double>(slices);
            const double backlog = backIsAnswers ? std::max(out.backlogAt(place), back.backlogAt(place))
                                                 : out.backlogAt(place) + back.backlogAt(place);
            bins.add(weight * waiting, backlog, meanWait);
            bins.add(weight * (1 - waiting), backlog, 0);
        }
    }
    return bins.parts();
}

class DelayDistribution {
public:
    DelayDistribution(const std::vector<DelayPart>& waits, const CloudPath& path) {
        for (const CircuitResult& circuit : path.circuits) {
            const double share = (circuit.usable + circuit.returnUsable) / (path.toCloud + path.fromCloud);
            if (share > 0)
                addCircuit(waits, circuit.terms, share);
        }
    }

    [[nodiscard]] double laterThan(double time) const {
        return std::min(1.0, sumOf(m_parts, [&](const DelayPart& it) { return it.weight * shareLaterThan(time, it); }));
    }

    [[nodiscard]] double percentile(double share) const {
        double low = shortest;
        double high = m_longest;
        while (high > low * (1 + 1e-5)) {
            const double middle = std::sqrt(low * high);
            (laterThan(middle) > 1 - share ? low : high) = middle;
        }
        return high;
    }

    [[nodiscard]] double meanQueue() const { return m_meanQueue; }

private:
    void addCircuit(const std::vector<DelayPart>& waits, const CircuitTerms& terms, double share) {
        const double trip = terms.roundTrip.base();
        const double jitter = terms.jitter.base();
        // A packet that is lost on either way costs one more round trip.
        const double intact = (1 - terms.loss) * (1 - terms.loss);
        for (const DelayPart& wait : waits) {
            const double meanWait = wait.meanWait / share; // one circuit of several sends a message more slowly
            m_parts.push_back({share * wait.weight * intact, trip + wait.fixed, meanWait, jitter});
            if (intact < 1)
                m_parts.push_back({share * wait.weight * (1 - intact), 2 * trip + wait.fixed, meanWait, jitter});
            m_meanQueue += share * wait.weight * (wait.fixed + meanWait);
            m_longest = std::max(m_longest, 2 * trip + wait.fixed + 8 * jitter + 20 * meanWait);
        }
    }

    static constexpr double shortest = 1e-6;
    std::vector<DelayPart> m_parts;
    double m_longest = shortest;
    double m_meanQueue = 0;
};

QList<DelayPoint> tailOf(const DelayDistribution& law) {
    constexpr int steps = 40;
    const double first = law.percentile(0.05) * 0.98;
    const double last = law.percentile(0.9999);
    QList<DelayPoint> points;
    for (int step = 0; step <= steps; ++step) {
        const double time = first * std::pow(last / first, static_cast<double>(step) / steps);
        points.append({Seconds(time), law.laterThan(time)});
    }
    return points;
}

} // namespace

std::optional<RoundTrips> roundTripsOf(const Burst& burst, const BurstDemand& demand, const CloudPath& path) {
    if (path.toCloud.value <= 0 || path.fromCloud.value <= 0)
        return std::nullopt;
    const std::vector<DelayPart> waits = waitsOf(burst, demand, path);
    if (waits.empty())
        return std::nullopt;
    const DelayDistribution law(waits, path);
    RoundTrips trips{.median = Seconds(law.percentile(0.5)),
                     .p95 = Seconds(law.percentile(0.95)),
                     .p99 = Seconds(law.percentile(0.99)),
                     .meanQueue = Seconds(law.meanQueue()),
                     .tail = tailOf(law)};
    if (burst.latencyTarget)
        trips.onTimeShare = 1 - law.laterThan(burst.latencyTarget->base());
    return trips;
}

} // namespace fabricast
