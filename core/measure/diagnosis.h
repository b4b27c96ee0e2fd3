#pragma once

#include "core/analysis/jobs/known_error.h"
#include "core/measure/benchmark.h"
#include "core/measure/logged_gpu.h"

/// A measured run beside its prediction, and why they differ.
namespace fabricast {

/// Why a run may be slow. Of those that fit equally, the one that is listed first here is the first to look into.
enum class Fault : std::uint8_t {
    NoMpi,
    OtherServers,
    Setting,
    Algorithm,
    Distance,
    Placement,
    Collapse,
    Collisions,
    Sockets,
    GpuDirectOff,
    Acs,
    WrongRoot,
    SlowNic,
    DeadRail,
    NoNvlink,
};

/// What is known of a cause before any time is compared.
enum class Grounds : std::uint8_t {
    Logged,  ///< NCCL's own messages or the run's variables show it
    Healthy, ///< it can happen on the option as drawn, with nothing broken
    Guessed,
};

/// One thing that a hypothesis changes in the model. The members that its kind does not use keep their defaults.
struct Premise {
    enum class Kind : std::uint8_t {
        FlagsInData,  ///< as the LL protocol sends them
        ChannelRate,  ///< each of NCCL's channels carries a `bandwidth`
        SocketRate,   ///< one interface of each server carries a `rate`
        NvlinkRate,   ///< a `bandwidth`, which is zero for PCIe alone
        NicRate,      ///< a `rate`
        WrongRoot,    ///< for a `count` `of` each server's NICs
        HostStaging,  ///< in place of GPUDirect
        ThroughCpu,   ///< GPUDirect's traffic
        SharedUplink, ///< of a `count` of NICs to the CPU
        SlowNic,      ///< at a `share` of its speed
        UnusedRails,  ///< a `count` `of` them
        FixedRoutes,
        FixedRoutesScattered,
        HashedAsDrawn,
        HashedInstead,
        HashedScattered,
        Scattered,
        Window, ///< of each channel
        DefaultWindows,
        SplitHalls,   ///< the servers are in two `halls`
        FurtherApart, ///< than drawn, by a `length`
        Ring,
        Tree,
        Sharp,
    };

    Kind kind = Kind::Ring;
    int count = 0;
    int of = 0;
    double share = 0;
    GBps bandwidth = {};
    Gbps rate = {};
    Bytes window = {};
    Metres length = {};
    std::pair<HallId, HallId> halls = {};
};

/// The model, run again with one cause.
struct Hypothesis {
    Fault fault = Fault::Sockets;
    QList<Premise> premises;
    Grounds grounds = Grounds::Guessed;
    QString variable;                  ///< of the run, that brings it about
    QList<Seconds> times;              ///< for each point of the run; empty for a cause that has no model
    double error = 0;                  ///< predicted ÷ measured time − 1, the median over the sizes that are judged
    Algorithm under = Algorithm::Auto; ///< a ring or a tree, where that is assumed as well
    bool unlucky = false;              ///< the times are those of a draw of the hashes as bad as one in 20

    [[nodiscard]] bool isLogged() const { return grounds == Grounds::Logged; }
};

enum class Agreement : std::uint8_t {
    WithinError,
    Faster,
    Explained, ///< slower, and one fault fits best
    Ambiguous, ///< slower, and several fit equally
    Unexplained,
    TooSmall, ///< the run has no message large enough to judge by
};

/// The factors of Job that bring the model to the run.
struct Calibration {
    double transfer = 1;
    double latency = 1;

    bool operator==(const Calibration&) const = default;
};

struct ComparedPoint {
    MeasuredPoint measured;
    Seconds predicted; ///< without the job's calibration factors
    Seconds latency;   ///< the part of that which does not grow with size
    bool judged = false;

    [[nodiscard]] double errorOf(Seconds time) const { return time / measured.time - 1; }
    [[nodiscard]] Seconds calibrated(Calibration by) const {
        return latency * by.latency + (predicted - latency) * by.transfer;
    }
};

/// The errors that the model makes on healthy clusters.
struct Tolerance {
    double least = 0;
    double most = 0;

    [[nodiscard]] bool holds(double error) const { return least <= error && error <= most; }
};

/// A rate that falls as messages grow.
struct Collapse {
    MeasuredPoint best;
    MeasuredPoint fallen; ///< the first
};

struct Diagnosis {
    OptionId option;
    int servers = 0;
    bool takesServersAsFull = false; ///< because the log does not count them
    bool runFailed = false;
    bool wrongValues = false;
    bool unfinished = false;          ///< the log ends before the size that was asked for
    std::optional<OtherGpu> otherGpu; ///< where the log's GPUs cannot be the option's
    double busFactor = 1;
    QList<ComparedPoint> points;
    std::optional<double> error; ///< as a hypothesis's, for the option as drawn
    Tolerance tolerance;
    Agreement agreement = Agreement::TooSmall;
    QList<Hypothesis> fits;  ///< the best of each fault that fits, the likeliest first
    qsizetype likely = 0;    ///< how many of those are named as the cause
    QList<Fault> ruledOut;   ///< these fit the largest messages, but other sizes ran too quickly for them
    QList<Followed> follows; ///< the run's variables and the job's settings that the prediction takes over
    QStringList unmodelled;  ///< the run's variables that can slow it, and that the model knows nothing of
    Calibration calibration;
    Collapse collapse;                ///< where Fault::Collapse fits
    std::optional<Obstacle> obstacle; ///< why the option cannot hold the run; nothing but `option` is set with it

    [[nodiscard]] GBps busBandwidth(Bytes size, Seconds time) const {
        return GBps(size.value / time.value / 1e9 * busFactor);
    }
    [[nodiscard]] bool looksUnhealthy() const {
        return runFailed || wrongValues || unfinished || likely > 0 || agreement == Agreement::Unexplained;
    }
};

/// Predicts the run's own collective, ranks and sizes on an option. Throws InputError where the log leaves too much
/// open, and Cancelled.
Diagnosis diagnosisOf(const Project& project, int option, const NcclRun& run, const Work& work = {});

QList<Change> changesFor(const JobId& job, Calibration calibration);

} // namespace fabricast
