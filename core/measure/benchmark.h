#pragma once

#include "core/analysis/analyze.h"
#include "core/formats/telemetry/nccl_log.h"

/// Running a log's benchmark in the model.
namespace fabricast {

/// A project of one option, whose only job is the run's collective on the run's ranks at its largest size, with no
/// calibration, and with the algorithm, queue pairs and buffers that its log gives. Throws InputError where the run
/// leaves too much open, or does not fit the option's servers.
Project benchmarkOf(const Project& project, int option, const NcclRun& run);

/// A setting that the prediction takes over from the run, or from one of the study's jobs.
struct Followed {
    enum class Kind : std::uint8_t { Variable, Placement, Algorithm };

    Kind kind = Kind::Variable;
    QString name; ///< the variable as the log has it, or the job

    bool operator==(const Followed&) const = default;
};

/// The variables of the run that benchmarkOf() follows.
QList<Followed> variablesFollowed(const NcclRun& run);

/// Another way in which the run may have been set up.
struct BenchmarkVariant {
    Followed follows;
    Project benchmark;
};

/// What the log leaves open may be as one of the study's jobs has it: its algorithm, its hall and its servers.
QList<BenchmarkVariant> variantsOf(const Project& benchmark, const NcclRun& run, const QList<Job>& jobs);

/// Of the jobs, only what variantsOf() reads.
QList<Job> setupsOf(const QList<Job>& jobs);

/// The same with each channel's queue pairs and buffer, on every server.
Project withWindows(Project benchmark, std::optional<int> queuePairs, std::optional<Bytes> buffer);

Project withAlgorithm(Project benchmark, Algorithm algorithm);

/// The most that a server of the benchmark has.
int mostNicsOf(const Project& benchmark);

/// The same with only some NICs in each server, on the cables that they had. `rate` slows those that are left.
Project withFewerNics(Project benchmark, const std::function<int(const ServerModel&)>& nicsLeft,
                      std::optional<Gbps> rate = {});

/// The benchmark's job. It has no timing if it cannot run.
JobResult runBenchmark(const Project& benchmark, const Work& work);

/// The time at any size, for a job that ran.
Seconds timeAtSize(const JobResult& job, Bytes size);

} // namespace fabricast
