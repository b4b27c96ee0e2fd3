#pragma once

#include "core/analysis/part.h"
#include "core/workload/result.h"

#include <array>

namespace fabricast {

/// Why a step takes longer than on an ideal fabric.
enum class Cause : std::uint8_t {
    Distance,
    Headers,
    ThinCut,
    OtherJobs,
    Collisions,
    Loss, ///< on the cables, as the study gives it
    SlowNic,
    SlowGpu,
    Throttling, ///< by marks or by a static limit
    Pauses,
    Drops, ///< from full buffers
};
constexpr std::array<Cause, 11> allCauses{Cause::Distance,   Cause::Headers, Cause::ThinCut, Cause::OtherJobs,
                                          Cause::Collisions, Cause::Loss,    Cause::SlowNic, Cause::SlowGpu,
                                          Cause::Throttling, Cause::Pauses,  Cause::Drops};

struct Bottleneck {
    /// A cable of the fabric, or a path inside a server: between its GPUs, or from them to its NICs.
    enum class Path : std::uint8_t { Cable, Nvlink, Pcie, Nic };

    Path path = Path::Cable;
    LinkRef link;                  ///< inside a server, `from` is the server and `to` is empty
    std::optional<CableRef> cable; ///< empty inside a server
    double utilisation = 0;
    Bytes carried; ///< for one collective of this job, with headers
    Gbps rate;
};

/// What the queue engine found at one overloaded link, for one of a job's collectives.
struct QueueEvidence {
    LinkRef link;
    CableRef cable;
    /// Set where the job does not use that link, but shares this one with the traffic that does.
    std::optional<LinkRef> sharedLink;
    int queuePairs = 0;  ///< that cross the overloaded link
    double overload = 0; ///< what they would send ÷ its rate
    Seconds simulated;
    Bytes peakQueue;
    double pausedShare = 0; ///< of the time, on the most paused link of the job's path
    double markedShare = 0; ///< this and the next are of what the job sent
    double droppedShare = 0;
    double settledShare = 1; ///< the job's rate at the end of the run ÷ its fair rate
    double slowdown = 1;     ///< of the transfer
};

struct SizePoint {
    Bytes size;
    Seconds time;
    GBps busBandwidth;
};

/// The time that one kind of parallelism spends communicating in a step.
struct Exchanged {
    ExchangeKind purpose = ExchangeKind::Data;
    Bytes size; ///< of one collective
    double repeats = 1;
    Seconds time;             ///< of them all
    bool ofGradients = false; ///< it ends the step, and is not between layers
};

/// For a job that names a model.
struct TrainingFigures {
    int dataParallel = 1;
    int microBatches = 1;
    Seconds bubble;             ///< while the pipeline fills and drains
    QList<Exchanged> exchanges; ///< the gradients first
    double utilisation = 0;     ///< model FLOPs ÷ peak FLOPs
    double steps = 0;           ///< to train on every token
    double days = 0;
};

struct JobTiming {
    Method algorithm = Method::Ring; ///< the one used
    Protocol protocol = Protocol::Simple;
    Seconds time; ///< the mean over hashes and placements
    Seconds p95;
    Seconds latency;   ///< the part of `time` in which data does not move at its full rate
    Seconds idealTime; ///< with healthy servers on an ideal fabric
    GBps algorithmBandwidth;
    GBps busBandwidth;
    Seconds compute; ///< on healthy GPUs, with the pipeline's bubble
    Seconds exposed; ///< the communication that compute does not hide
    Seconds step;
    Seconds idealStep;
    double stragglerShare = 0;
    std::array<Seconds, allCauses.size()> lostTo; ///< by Cause; they add up to step − idealStep
    QList<Bottleneck> bottlenecks;                ///< the fullest first
    QList<SizePoint> curve;                       ///< from 1 KiB to at least 16 GiB
    std::optional<TrainingFigures> training;
    bool calibrated = false;
    double noise = 0;            ///< the standard error of the time spent communicating, as a share of it
    Seconds queueing;            ///< the part of `time` that the queue engine adds to fair sharing
    QList<QueueEvidence> queues; ///< the costliest first; empty where no queue builds up

    /// A job with no compute time only measures the network.
    [[nodiscard]] bool isBenchmark() const { return compute.value == 0; }
};

struct JobResult {
    JobId name;
    Collective collective = Collective::AllReduce;
    Bytes bytes;
    int gpus = 0;
    int servers = 0;
    std::optional<JobTiming> timing;
    std::optional<Obstacle> obstacle; ///< why there is no timing
    bool inRacks = false;             ///< some of its servers are of a kind whose NVLink domain spans servers
    double gpuTflops = 0;             ///< the peak of its slowest GPU, which sets the pace

    /// A model with one replica has no gradients to exchange.
    [[nodiscard]] bool exchangesAtEnd() const {
        return !timing || !timing->training || timing->training->dataParallel > 1;
    }
};

struct JobsResult {
    QList<JobResult> jobs;
    /// By cable: the utilisation of its busier direction while every job communicates, in the median trial.
    QMap<BundleId, std::vector<float>> load;
};

} // namespace fabricast
