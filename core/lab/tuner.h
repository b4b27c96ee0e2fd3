#pragma once

#include "core/lab/buffer_plan.h"
#include "core/lab/runs.h"

namespace fabricast::lab {

/// One experiment on the design as it is, and with the proposal.
struct Trial {
    Run before;
    Run after;
};

/// One set of thresholds that was tried on the incast.
struct DepthTrial {
    Depths depths;
    Bytes dropped;
    double wasted = 0; ///< the share of the receiver's link that brings no payload, plus the share of time that the
                       ///< worst port is paused
    bool chosen = false;
};

struct Tuning {
    QList<BufferPlan> plans; ///< none without an Ethernet switch
    WatchdogPlan watchdog;
    QList<DepthTrial> tried; ///< the deepest first
    QList<Change> changes;   ///< none if a plan does not fit, or if the option is tuned already
    QList<Fabric> before;    ///< by plan, of its tightest switch
    QList<Fabric> after;
    QList<Trial> trials; ///< an incast and a stuck NIC; none if a plan does not fit
    QString whyNoTrials; ///< where the design has no room for them

    [[nodiscard]] bool fits() const { return std::ranges::all_of(plans, &BufferPlan::fits); }
};

/// Tuning twice changes nothing. Throws Cancelled.
Tuning tune(const Project& project, int option, const Work& work = {});

} // namespace fabricast::lab
