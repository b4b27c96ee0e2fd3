#pragma once

#include "core/analysis/part.h"

namespace fabricast {

enum class Verdict : std::uint8_t { Fits, Marginal, DoesNotFit };
/// "fits", "marginal", "does-not-fit"
QString verdictKey(Verdict verdict);
/// "Fits", "Marginal", "Does not fit"
QString verdictLabel(Verdict verdict);

struct CircuitResult {
    CircuitId name;
    bool active = true;
    Gbps line;
    Gbps usable;   ///< towards the cloud
    QString limit; ///< what sets the usable rate, as a phrase
    QString sla;   ///< what the provider promises, as a phrase
    Gbps returnUsable;
    QString returnLimit;
    Gbps perFlow; ///< the most that one connection gets
    CircuitTerms terms;
    std::optional<double> promised; ///< the uptime in its SLA
    Seconds failover;
    bool bfd = false;
    double failuresPerYear = 0;
};

/// One direction of a burst, through the active circuits.
struct DirectionResult {
    Gbps peak;
    Gbps usable;
    double servedShare = 1;
    Seconds longestWait;
    Gigabytes perMonth;
    Money monthly;
    QList<Gbps> demand;
    QList<Gbps> carried; ///< by sample, backlog included
};

/// A time that this share of the round trips take longer than.
struct DelayPoint {
    Milliseconds time;
    double laterShare = 0;
};

/// Round trips over the whole burst, with the queues of both directions.
struct RoundTrips {
    Milliseconds median;
    Milliseconds p95;
    Milliseconds p99;
    Milliseconds meanQueue;
    std::optional<double> onTimeShare; ///< within the target, where there is one
    QList<DelayPoint> tail;            ///< by rising time
};

/// Circuits that one event can take down together.
struct SharedFate {
    QList<CircuitId> circuits;
    QStringList causes; ///< phrases: "hall A"
    double downShare = 0;
};

struct BurstResult {
    Verdict verdict = Verdict::Fits; ///< of the fuller direction
    Gbps peak;                       ///< towards the cloud, like usable, demand and carried
    Gbps usable;
    double fitsUpTo = 0;
    std::optional<double> peakShare; ///< peak ÷ usable, in the fuller direction
    double servedShare = 0;          ///< in the worse direction
    double oneDownServedShare = 0;
    std::optional<Seconds> preload;
    std::optional<Seconds> longestWait;  ///< in either direction's queue
    std::optional<Milliseconds> latency; ///< 99th percentile round trip on the worst active circuit, queue excluded
    double availability = 0;
    Gigabytes returnedPerMonth;
    Money transferMonthly; ///< both directions
    QList<CircuitResult> circuits;
    Seconds sample;
    QList<Gbps> demand;
    QList<Gbps> carried; ///< by sample, backlog included

    DirectionResult back; ///< from the cloud
    bool backIsFuller = false;
    Gigabytes sentPerMonth;
    Hours overCapacity; ///< of one burst, in either direction
    Hours overFit;      ///< above fitsUpTo
    double perMonth = 0;
    Gigabytes weights;
    QString preloadLimit; ///< a phrase
    std::optional<RoundTrips> roundTrips;
    std::optional<Milliseconds> target;
    double requests = 0;                  ///< that go to the cloud in one burst
    std::optional<double> missedRequests; ///< of those, late or lost to an outage; where there is a target
    CircuitId mattersMost;                ///< whose loss serves the least
    std::optional<Seconds> failover;      ///< the slowest; empty where no circuit has another to turn to
    Hours downtime;                       ///< in a year, failovers included
    QList<SharedFate> sharedFates;
    std::optional<double> sla; ///< the best that any contract promises
    QString derivation;        ///< a sentence, where the demand comes from requests
};

} // namespace fabricast
