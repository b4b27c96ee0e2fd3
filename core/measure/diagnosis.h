#pragma once

#include "core/analysis/jobs/known_error.h"
#include "core/measure/benchmark.h"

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
/// "tcp-fallback", "gpudirect-off"...
QString faultKey(Fault fault);
/// "TCP fallback", "GPUDirect off"...
QString faultLabel(Fault fault);

/// What is known of a cause before any time is compared.
enum class Grounds : std::uint8_t {
    Logged,  ///< NCCL's own messages or the run's variables show it
    Healthy, ///< it can happen on the option as drawn, with nothing broken
    Guessed,
};

/// The model, run again with one cause.
struct Hypothesis {
    Fault fault = Fault::Sockets;
    QString detail; ///< what was assumed, as a phrase
    Grounds grounds = Grounds::Guessed;
    QString variable;     ///< of the run, that brings it about
    QList<Seconds> times; ///< for each point of the run; empty for a cause that has no model
    double error = 0;     ///< predicted ÷ measured time − 1, the median over the sizes that are judged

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

struct Diagnosis {
    OptionId option;
    int servers = 0;
    bool takesServersAsFull = false; ///< because the log does not count them
    bool runFailed = false;
    bool wrongValues = false;
    bool unfinished = false; ///< the log ends before the size that was asked for
    QString otherGpu;        ///< a sentence, if the log's GPUs cannot be the option's
    double busFactor = 1;
    QList<ComparedPoint> points;
    std::optional<double> error; ///< as a hypothesis's, for the option as drawn
    Tolerance tolerance;
    Agreement agreement = Agreement::TooSmall;
    QList<Hypothesis> fits; ///< the best of each fault that fits, the likeliest first
    qsizetype likely = 0;   ///< how many of those are named as the cause
    QList<Fault> ruledOut;  ///< these fit the largest messages, but other sizes ran too quickly for them
    QStringList follows;    ///< the run's variables and the job's settings that the prediction takes over
    QStringList unmodelled; ///< the run's variables that can slow it, and that the model knows nothing of
    Calibration calibration;

    [[nodiscard]] GBps busBandwidth(Bytes size, Seconds time) const {
        return GBps(size.value / time.value / 1e9 * busFactor);
    }
    [[nodiscard]] bool looksUnhealthy() const {
        return runFailed || wrongValues || unfinished || likely > 0 || agreement == Agreement::Unexplained;
    }
};

/// Predicts the run's own collective, ranks and sizes on an option. Throws InputError where that cannot be done, and
/// Cancelled.
Diagnosis diagnose(const Project& project, int option, const NcclRun& run, const Work& work = {});

/// "within-error", "faster"... A run that failed, or whose log stops short, is not said to agree.
QString verdictKey(const Diagnosis& diagnosis);
/// "Likely cause: TCP fallback"
QString headlineOf(const Diagnosis& diagnosis);
/// The evidence and what to check, in sentences.
QStringList reasonsOf(const Diagnosis& diagnosis);

QList<Change> changesFor(const JobId& job, Calibration calibration);

/// A sentence for wherever calibrated figures are shown; empty if no job is calibrated.
QString calibrationNotice(const Study& study);

} // namespace fabricast
