#pragma once

#include "core/analysis/part.h"

namespace fabricast {

enum class Verdict : std::uint8_t { Fits, Marginal, DoesNotFit };

/// What sets the rate that a circuit carries. The members that its kind does not use keep their defaults.
struct CircuitLimit {
    enum class Kind : std::uint8_t {
        Filled,        ///< by other traffic
        Headers,       ///< leave a `share` of what the `rate` of other traffic leaves
        FlowRate,      ///< the cloud holds each flow to a `rate`
        Loss,          ///< a `share` of lost packets holds each TCP flow to a `rate`
        TunnelRate,    ///< each IPsec tunnel carries a `rate`
        TunnelPackets, ///< or so many `packets` a second
    };

    Kind kind = Kind::Headers;
    Gbps rate = {};
    double share = 0;
    int packets = 0;
    int tunnels = 0;
    std::optional<double> tunnelsInUse = {}; ///< on average, where there are too few flows for them all

    bool operator==(const CircuitLimit&) const = default;
};

/// What a circuit's promise of uptime rests on. AWS promises more for dedicated connections at more locations.
enum class SlaBasis : std::uint8_t { None, Contract, Hosted, Vpn, OneLocation, TwoLocations, TwoAtTwoLocations };

struct CircuitResult {
    CircuitId name;
    bool active = true;
    Gbps line;
    Gbps usable;        ///< towards the cloud
    CircuitLimit limit; ///< what sets the usable rate
    SlaBasis sla = SlaBasis::None;
    Gbps returnUsable;
    CircuitLimit returnLimit;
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

/// Something whose failure takes a circuit down.
struct CircuitDependency {
    enum class Kind : std::uint8_t { UnnamedLocation, Hall, Location, Risk, Route, SiteEntrance };

    Kind kind = Kind::SiteEntrance;
    QString name = {};

    bool operator==(const CircuitDependency&) const = default;
    bool operator<(const CircuitDependency& other) const {
        return std::tie(kind, name) < std::tie(other.kind, other.name);
    }
};

/// Circuits that one event can take down together.
struct SharedFate {
    QList<CircuitId> circuits;
    QList<CircuitDependency> causes;
    double downShare = 0;
};

struct PeakRequests {
    double perSecond = 0;
    double local = 0; ///< of those, answered by the site's own GPUs
    Kilobytes requestSize;
    Kilobytes responseSize;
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
    CircuitLimit preloadLimit;
    std::optional<RoundTrips> roundTrips;
    std::optional<Milliseconds> target;
    double requests = 0;                  ///< that go to the cloud in one burst
    std::optional<double> missedRequests; ///< of those, late or lost to an outage; where there is a target
    CircuitId mattersMost;                ///< whose loss serves the least
    std::optional<Seconds> failover;      ///< the slowest; empty where no circuit has another to turn to
    Hours downtime;                       ///< in a year, failovers included
    QList<SharedFate> sharedFates;
    std::optional<double> sla;                ///< the best that any contract promises
    std::optional<PeakRequests> peakRequests; ///< where the demand comes from requests
};

} // namespace fabricast
