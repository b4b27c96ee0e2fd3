#include "tests/support/nccl_logs.h"

#include "core/analysis/jobs/result.h"

namespace fabricast::test {

QString ncclLogOf(const Project& project) {
    const JobResult job = analyze(project, 0, {{Section::Jobs}}).jobs->jobs.first();
    const bool reduces = job.collective == Collective::AllReduce || job.collective == Collective::ReduceScatter;
    const bool whole = job.collective == Collective::AllReduce || job.collective == Collective::Broadcast;
    const int perServer = job.gpus / job.servers;
    QString log = "# Using devices\n";
    for (int rank = 0; rank < job.gpus; ++rank)
        log += QString::asprintf("#  Rank %2d Group  0 Pid %6d on node-%d device %2d [0x1b] NVIDIA H100\n", rank,
                                 700 + rank, rank / perServer, rank % perServer);
    for (const SizePoint& point : job.timing.value_or(JobTiming()).curve) {
        const QString timings = QString::asprintf("  %9.1f  %6.2f  %6.2f", point.time.value * 1e6,
                                                  point.size.value / point.time.value / 1e9, point.busBandwidth.value);
        log += QString::asprintf("%12.0f  %12.0f  float  %6s  %6d", point.size.value,
                                 point.size.value / 4 / (whole ? 1 : job.gpus), reduces ? "sum" : "none",
                                 job.collective == Collective::Broadcast ? 0 : -1) +
               timings + "  0" + timings + (job.collective == Collective::AllToAll ? "  N/A\n" : "  0\n");
    }
    return log;
}

} // namespace fabricast::test
