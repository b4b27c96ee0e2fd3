#pragma once

#include "core/base/work.h"
#include "core/lab/staging.h"

/// Experiments on the queue engine. Each is a pure function of a valid project. They throw InputError where the design
/// has no room for the experiment, and Cancelled once the work is stopped.
namespace fabricast::lab {

/// Rates are of payload, and are averaged from the onset until the load has finished or the run ends.
struct Figures {
    Gbps throughput; ///< of the load, all senders together
    std::optional<Gbps> victim;
    std::optional<Gbps> victimBefore;
    std::optional<Gbps> victimAtEnd;
    std::optional<Seconds> finish;    ///< of a load of finite size, from the onset
    std::optional<Seconds> ideal;     ///< for the canary: the same with every NIC at its full rate
    std::optional<GBps> busBandwidth; ///< for the canary, as nccl-tests counts it
    Seconds window;                   ///< that the rates are averaged over
    Seconds paused;                   ///< of the port that is paused longest
    std::optional<Seconds> firstPause;
    int pausedPorts = 0;
    int pausedNics = 0;
    Bytes peakQueue;
    PortRef deepestPort;
    double markedShare = 0;
    Bytes dropped;
    PortRef droppingPort;       ///< that drops the most
    bool headroomShort = false; ///< there
    std::optional<Seconds> watchdogFired;
    std::optional<Seconds> deadlock;
    bool cutShort = false; ///< the engine's allowance of work ran out
};

struct PortPauses {
    PortRef port;
    Seconds total;
    QList<double> shares; ///< of each interval
};

/// One value for each of equal intervals, in bytes, Gbit/s or shares.
struct Traces {
    QList<double> times;        ///< the end of each
    QList<double> queue;        ///< at the deepest port
    QList<double> senderRate;   ///< the mean of the load's senders
    QList<double> slowestRate;  ///< of the sender that is the last to finish
    QList<double> receivedRate; ///< the whole load
    QList<double> victimRate;
    QList<double> marked;    ///< at the port that marks the most
    QList<double> paused;    ///< of the port that is paused the most
    QList<PortPauses> ports; ///< those that are paused, earliest first
};

struct Run {
    Control control = Control::AsDrawn;
    std::optional<double> staticLimit; ///< the share of its rate that each NIC is held to
    Setup setup;
    Figures figures;
    Traces traces;
};

Run runExperiment(const Project& project, int option, const Experiment& experiment, Control control = Control::AsDrawn,
                  const Work& work = {});

/// The five other controls, on all cores. InfiniBand has none of them.
QList<Run> runOtherControls(const Project& project, int option, const Experiment& experiment, const Work& work = {});

struct InferenceCell {
    std::optional<Seconds> median; ///< these are left out where too many requests never arrive
    std::optional<Seconds> tail;   ///< the 99th percentile
    std::optional<Seconds> burst;  ///< training's slowest
    bool drops = false;
};

struct InferenceGrid {
    Setup setup;
    std::optional<Seconds> alone; ///< a request on the quiet fabric
    QList<double> scales;         ///< by row: of the buffers and their thresholds as drawn
    QList<Kilobytes> depths;      ///< by row: XOFF at the receiver's switch
    QList<double> shares;         ///< by column: inference's ETS share, or 0 where it has no class of its own
    QList<InferenceCell> cells;   ///< row by row

    [[nodiscard]] const InferenceCell& at(qsizetype row, qsizetype column) const {
        return cells[row * shares.size() + column];
    }
    [[nodiscard]] qsizetype rowAsDrawn() const { return scales.indexOf(1.0); }
};

InferenceGrid runInference(const Project& project, int option, const Experiment& experiment, const Work& work = {});

} // namespace fabricast::lab
