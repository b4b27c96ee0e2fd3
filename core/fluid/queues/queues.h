#pragma once

#include "core/fluid/flow_case.h"

/// The queue engine: a time-stepped fluid model of buffers, pauses, marks and loss. See docs/method/engines.md.
namespace fabricast::fluid {

struct QueueOptions {
    double step = 0;        ///< zero for naturalStep()
    double sampleEvery = 0; ///< zero for no traces
    /// The traces' interval doubles whenever they would grow beyond this.
    std::size_t mostSamples = 2000;
    /// Bounds the run, in steps times the hops of all flows. One takes a few nanoseconds.
    double mostWork = 1e9;
    bool skipsAhead = true; ///< false to step through steady states too
};

enum class QueueEnding : std::uint8_t {
    Finished,  ///< every flow finished or gave up
    Until,     ///< the case's time ran out
    Settled,   ///< the case has no time limit, and nothing more would ever finish
    OutOfWork, ///< QueueOptions::mostWork was spent; the results hold up to `end`
    TooLarge,  ///< not run: its cables and queues would not fit in memory
};

/// Bytes are payload, of one of the flow's `count`. sent = delivered + dropped + discarded + underWay.
struct FlowOutcome {
    double finish = never; ///< when its last byte arrives
    double sent = 0;
    double delivered = 0;
    double resent = 0; ///< the part of `sent` that had been sent before
    double dropped = 0;
    double discarded = 0; ///< arrived out of order under go-back-N
    double underWay = 0;  ///< in queues and on cables at the end
    double markedShare = 0;
    int timeouts = 0;
    double gaveUpAt = never;

    /// In payload bytes a second, averaged over each interval.
    std::vector<double> sendRates;
    std::vector<double> deliveryRates;
};

/// One class on one link that carries a flow. Bytes are as on the wire, of one of the cable's `count`.
struct LaneOutcome {
    LinkIndex link = 0;
    ClassIndex trafficClass = 0;
    double carried = 0;
    double paused = 0; ///< how long the link's sender was paused, or out of credits
    double firstPaused = never;
    double watchdogFired = never; ///< for the first time
    int watchdogFirings = 0;
    double peakQueue = 0; ///< at the link's sender
    double peakHeld = 0;  ///< by its receiver, as PFC counts
    double dropped = 0;   ///< from its queue, on the cable, or for want of headroom at its end

    std::vector<double> queues; ///< at the end of each interval
    std::vector<double> waits;  ///< the queueing delay of a small message that arrives then
    std::vector<double> rates;  ///< this and the shares are averaged over each interval
    std::vector<double> pausedShares;
    std::vector<double> markedShares; ///< of what leaves this queue, the share that it marks
};

struct Deadlock {
    double at = 0;
    ClassIndex trafficClass = 0;
    std::vector<LinkIndex> cycle; ///< in the direction of the traffic; each waits for the next
};

struct QueueResult {
    QueueEnding ending = QueueEnding::Finished;
    double end = 0; ///< the time that the results cover
    double step = 0;
    std::uint64_t steps = 0;          ///< taken, not skipped
    std::vector<FlowOutcome> flows;   ///< in the case's order
    std::vector<LaneOutcome> lanes;   ///< by link, then class
    double dropped = 0;               ///< on the wire, by all flows and cables
    double markedShare = 0;           ///< of all that arrived
    std::optional<Deadlock> deadlock; ///< the first, even if a watchdog then broke it
    std::vector<double> times;        ///< the end of each interval of the traces

    /// Null if no flow of that class uses the link.
    [[nodiscard]] const LaneOutcome* lane(LinkIndex link, ClassIndex trafficClass = 0) const;
    /// At each of `times`, how long a small message that sets out then would wait in the queues of `path`.
    [[nodiscard]] std::vector<double> waitsAlong(std::span<const LinkIndex> path, ClassIndex trafficClass = 0) const;
};

/// A step short enough for the case's thresholds and timers.
double naturalStep(const FlowCase& flowCase);

/// Every flow must have a path. The same case gives the same result. Gives nothing once `stop` is requested.
std::optional<QueueResult> runQueues(const FlowCase& flowCase, const QueueOptions& options = {},
                                     const std::stop_token& stop = {});

} // namespace fabricast::fluid
