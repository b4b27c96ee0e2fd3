#pragma once

#include "core/fluid/queues/fifo.h"
#include "core/fluid/queues/gate.h"
#include "core/fluid/queues/ledger.h"
#include "core/fluid/queues/queues.h"

#include <utility>

namespace fabricast::fluid::queues {

/// Time that is stepped through is counted apart from time that is fast-forwarded. Data and signals in flight are timed
/// by the first alone, so a skip leaves them as they are.
struct Clock {
    double stepped = 0;
    double skipped = 0;

    [[nodiscard]] double now() const { return stepped + skipped; }
};

/// What the hosts and the network both know of a flow.
struct Endpoint {
    Ledger ledger;
    double count = 1;
    double paced = 0; ///< what its rate allows in this step
    double ready = 0; ///< what it has to send, and its window allows
    double arrived = 0;
};

/// Running sums.
struct LaneTotals {
    double carried = 0;
    double offered = 0; ///< what it could have carried
    double marked = 0;
    double dropped = 0;
    double paused = 0;
    double changes = 0; ///< between paused and not
};

struct Lane {
    // The sender's side.
    LegIndex firstLeg = 0;
    std::uint32_t legs = 0;
    std::uint32_t rows = 0; ///< steps on the cable
    std::uint32_t row = 0;
    Parcel* cable = nullptr; ///< what was sent in each of the last steps: its sum, then a parcel for each leg
    Control control = Control::Lossy;
    bool fromHost = false;
    bool toHost = false;
    bool hasLossyInput = false;
    bool isShut = false; ///< by the watchdog
    bool mayLose = false;
    bool countsForPauses = false;
    bool isPausing = false;
    double budget = 0; ///< bytes in a step
    double open = 1;   ///< this and the next two are of the present step
    double incoming = 0;
    double wanted = 0;
    double kmin = unlimited;
    double recentPeak = 0;
    LaneTotals totals;
    Gate gate;

    // The receiver's side.
    double held = 0;
    double admitted = 0;
    double peakHeld = 0;
    double count = 1;
    double xoff = unlimited;
    double xon = unlimited;
    double lookAhead = 0; ///< in steps: how early a pause is decided, where its delay is less than a step
    double alarm = never; ///< when the watchdog next acts, in stepped time
    NodeIndex receiver = 0;
    const LanePlan* plan = nullptr;
    double lastDrained = 0;
    double pausedAtLevel = 0;
    double sinceOverflow = 0;
    double lastRun = 0;     ///< the bytes that arrived between its last two overflows
    double cleanRun = 0;    ///< the lesser of that and the run before
    double intakeShare = 1; ///< of a slow host that cannot pause

    double credit = 0;
    double allCredit = 0;
    double creditBudget = 0;     ///< the most that its credits let it send in a step
    std::vector<double> returns; ///< credit on its way back, by step
    std::size_t nextReturn = 0;

    double peakQueue = 0;
    double firstPaused = never;
    double closedAt = never; ///< the start of the present pause
    double watchdogFired = never;
    int watchdogFirings = 0;
    Fifo queue;
};

/// The links and switches: moves the bytes on by a step, and pauses, marks and drops.
class Network {
public:
    Network(const FlowCase& flowCase, const Plan& plan, const Clock& clock);

    void step();

    /// From `time` on, which is stepped time, the host at the end of this lane takes this share of the link's rate.
    void setDrain(LaneIndex lane, double time, double share);

    [[nodiscard]] std::span<Lane> lanes() { return m_lanes; }
    [[nodiscard]] std::span<const Lane> lanes() const { return m_lanes; }
    [[nodiscard]] std::span<Endpoint> endpoints() { return m_endpoints; }
    [[nodiscard]] std::span<const Endpoint> endpoints() const { return m_endpoints; }
    /// By flow, what reached its receiver. The caller empties them.
    [[nodiscard]] std::span<Parcel> arrivals() { return std::span(m_inbox).subspan(m_plan.legs.size()); }
    /// By leg, the bytes that have crossed its cable and have not been dropped since.
    [[nodiscard]] std::span<const double> crossed() const { return m_crossed; }
    /// By flow, counted in the queues and on the cables themselves.
    [[nodiscard]] std::vector<double> underWay() const;
    [[nodiscard]] std::uint64_t watchdogActions() const { return m_watchdogActions; }

    /// Looks for one now, unless one has been found already.
    const std::optional<Deadlock>& findDeadlock();

private:
    struct Pool {
        double free = unlimited;
        double alpha = 1;

        [[nodiscard]] double limit() const { return alpha * std::max(free, 0.0); }
    };

    // network.cpp
    void serveClasses(Port port);
    void prepare(Lane& lane);
    void send(Lane& lane, double bytes);
    void launch(Lane& lane, Parcel* row, double bytes);
    double forward(Lane& lane, Parcel* row, double bytes);
    void deliver(Lane& lane);
    void account(Lane& lane, double drained);

    // control.cpp
    void setUp(Lane& lane, const LanePlan& plan);
    void moveGate(Lane& lane);
    void limitByCredit(Lane& lane);
    void returnCredit(Lane& lane, double bytes);
    void signal(Lane& lane, double threshold, double change);
    void runWatchdog(Lane& lane);
    void dropTail(Lane& lane, double leaving);
    void dropOnArrival(Lane& lane, double arriving);
    void dropQueued(Lane& lane, LegIndex leg, double bytes);
    void lose(LegIndex crossedLeg, double bytes, double cleanRun = 0);
    [[nodiscard]] double resumeLevel(const Lane& lane) const {
        return std::max(0.0, lane.xon - std::max(0.0, lane.xoff - m_pools[lane.receiver].limit() * lane.count));
    }

    // deadlock.cpp
    [[nodiscard]] std::vector<bool> stuckLanes() const;

    const FlowCase& m_case;
    const Plan& m_plan;
    const Clock& m_clock;
    double m_step;
    std::vector<Lane> m_lanes;
    std::vector<Lane*> m_delayed; ///< those whose data spends a step or more on the cable
    std::vector<Endpoint> m_endpoints;
    std::vector<Pool> m_pools;
    std::vector<Parcel> m_cables;
    std::vector<Parcel> m_inbox; ///< by leg, what reaches its queue in this step; then the arrivals
    std::vector<double> m_crossed;
    std::vector<LaneIndex> m_inputs; ///< by leg, the lane over which it came
    std::vector<double> m_drained;   ///< by lane, what its receiver sent on or dropped in this step
    std::uint64_t m_watchdogActions = 0;
    std::optional<Deadlock> m_deadlock;
};

} // namespace fabricast::fluid::queues
