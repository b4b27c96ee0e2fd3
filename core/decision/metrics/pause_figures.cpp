#include "core/analysis/parts.h"
#include "core/decision/metrics/encoding.h"
#include "core/decision/metrics/storm_text.h"

namespace fabricast::figures {
namespace {

Figure readFrozenShare(const Subject& subject) {
    return subject.result.pause ? Figure(frozenShare(*subject.result.pause)) : std::nullopt;
}

Figure readSlowReceiver(const Subject& subject) {
    const auto& storm = subject.result.pause;
    if (!storm)
        return std::nullopt;
    return storm->slowReceiver && !storm->slowReceiver->jobs.isEmpty() ? storm->slowReceiver->jobs.first().slowdown : 1;
}

template <auto Member>
Figure readFlooding(const Subject& subject) {
    return subject.result.pause ? memberOf(subject.result.pause->flooding, Member) : std::nullopt;
}

template <auto Sum>
Figure readToll(const Subject& subject) {
    return subject.result.pause ? figure((subject.result.pause->toll.*Sum)()) : std::nullopt;
}

// clang-format off
constexpr MetricInfo pauseRows[] = {
    {Section::Pause, "worst_case_gpus", "GPUs a storm can reach",
     "The GPUs that one stuck server can freeze, as switches tell each other to pause.",
     Unit::Count, Lower, headline, read<&Result::pause, &PauseResult::worstCaseGpus>},
    {Section::Pause, "stalled_gpus", "GPUs stalled", "The GPUs of every job that has to wait during a storm.",
     Unit::Count, Lower, detail, read<&Result::pause, &PauseResult::stalledGpus>},
    {Section::Pause, "bystander_gpus", "Bystander GPUs", "Stalled GPUs whose job does not use the stuck server.",
     Unit::Count, Lower, detail, read<&Result::pause, &PauseResult::bystanderGpus>},
    {Section::Pause, "duration_s", "Storm duration", "How long the freeze lasts before the switches cut it off.",
     Unit::Seconds, Lower, headline, read<&Result::pause, &PauseResult::duration>, "no end"},
    {Section::Pause, "job_delay_s", "Time that a job loses",
     "What the costliest storm sets a job back by: its wait, its restart and the work that it repeats.",
     Unit::Seconds, Lower, headline, readToll<&StormToll::longestDelay>},
    {Section::Pause, "restarted_gpus", "GPUs restarted", "The GPUs of the jobs that do not outlast the costliest storm.",
     Unit::Count, Lower, detail, readToll<&StormToll::restartedGpus>},
    {Section::Pause, "lost_gpu_h", "Lost to the costliest storm", "The GPU-hours that all the jobs lose to it.",
     Unit::GpuHours, Lower, detail, readToll<&StormToll::lost>},
    {Section::Pause, "mean_lost_gpu_h", "Lost to the mean storm",
     "The GPU-hours that the jobs lose to one storm, if any GPU server is as likely to start it as another.",
     Unit::GpuHours, Lower, detail, read<&Result::pause, &PauseResult::meanLost>},
    {Section::Pause, "frozen_share", "Time frozen while stuck",
     "The share of the time that the storm goes on, in the long run, if nobody mends the stuck server.",
     Unit::Share, Lower, detail, readFrozenShare},
    {Section::Pause, "slow_receiver_slowdown", "Slow receiver",
     "How many times as long a step takes, for the job worst hit, if the server is slow and not stuck.",
     Unit::Ratio, Lower, detail, readSlowReceiver},
    {Section::Pause, "broadcast_gpus", "GPUs a broadcast reaches", "The GPUs whose NICs share a flood domain with the stuck server.",
     Unit::Count, Lower, detail, readFlooding<&Flooding::broadcastGpus>},
    {Section::Pause, "flooded_gpus", "GPUs flooded",
     "The GPUs whose NICs get a copy of the traffic for a silent server, once switches have forgotten its address.",
     Unit::Count, Lower, detail, readFlooding<&Flooding::unicastGpus>},
};
// clang-format on

QStringList explainPause(QLatin1String key, const PauseResult& storm) {
    const PauseHop& last = storm.spread.last();
    const QString reach =
        last.hop == 0
            ? say("%1 stops taking data. None of its cables is lossless, so no pause spreads.", storm.origin.text())
            : say("%1 stops taking data. Within %2 its pauses can cross %3 and reach %4 of the %5 GPUs, in %6 %7.",
                  storm.origin.text(), last.time, counted(last.switches, "%1 switch", "%1 switches"),
                  storm.worstCaseGpus, storm.totalGpus, say(storm.hallsReached.size() == 1 ? "hall" : "halls"),
                  listedNames(storm.hallsReached));
    const QString edge = storm.byCredits ? say("Every InfiniBand cable waits for credits, so none stops it.")
                         : storm.stoppedAt.isEmpty()
                             ? say("No lossy cable stands in its way. Routing ends flooding, but not pauses.")
                             : say("It stops at the lossy cables of bundle %1, where packets are dropped instead.",
                                   listedNames(storm.stoppedAt));
    const QString stalled = storm.stalledJobs.isEmpty()
                                ? say("No job's traffic is held up.")
                                : say("A job waits for its slowest GPU, so all %1 GPUs of %2 stall. %3 of them are in "
                                      "jobs that do not use the origin.",
                                      storm.stalledGpus, listedNames(storm.stalledJobs), storm.bystanderGpus);
    const auto is = [&](const char* name) { return key == QLatin1String(name); };
    if (is("slow_receiver_slowdown"))
        return slowReceiverLines(storm);
    if (is("broadcast_gpus") || is("flooded_gpus"))
        return floodingLines(storm);
    if (is("mean_lost_gpu_h"))
        return QStringList{say("The mean over the servers that can start a storm is %1. This is the costliest.",
                               storm.meanLost)} +
               tollLines(storm);
    if (is("job_delay_s") || is("restarted_gpus") || is("lost_gpu_h"))
        return QStringList{watchdogLines(storm).first()} + tollLines(storm);
    QStringList lines = is("duration_s") || is("frozen_share") ? watchdogLines(storm) + QStringList{reach}
                        : is("worst_case_gpus")
                            ? QStringList{reach, edge, stalled, watchdogLines(storm).first()} + overflowLines(storm)
                            : QStringList{stalled, reach};
    return lines + (storm.toll.jobs.isEmpty() ? QStringList() : tollLines(storm)) + deadlockLines(storm);
}

Output slowReceiverOutput(const SlowReceiver& slow) {
    return {{"drain_share", slow.drainShare},
            {"paused_share", slow.pausedShare},
            {"caught", slow.caught},
            {"jobs", listOf(slow.jobs, [](const SlowedJob& it) {
                 return Output{{"job", encoded(it.job)},
                               {"gpus", it.gpus},
                               {"bystander", it.bystander},
                               {"slowdown", it.slowdown}};
             })}};
}

Output loopOutput(const BufferLoop& loop) {
    return {{"switches", listOf(loop.switches, [](const DeviceRef& it) { return encoded(it.text()); })},
            {"cables", listOf(loop.cables, [](const CableRef& it) { return encoded(nameOf(it)); })},
            {"after", loop.after ? encoded(nameOf(*loop.after)) : Output()},
            {"through_flooding", loop.throughFlooding}};
}

Output pauseOutput(const Result& result) {
    const auto& pause = result.pause;
    Output out = figuresOf(Section::Pause, {result, nullptr});
    out["origin"] = pause ? encoded(pause->origin.text()) : Output();
    out["costliest_origin"] = pause ? encoded(pause->toll.origin.text()) : Output();
    out["stalled_jobs"] = listOf(pause ? pause->toll.jobs : QList<StalledJob>(), [](const StalledJob& it) {
        return Output{{"job", encoded(it.job)},
                      {"gpus", it.gpus},
                      {"wait_s", encoded(it.wait)},
                      {"restart_s", encoded(it.restart)},
                      {"redone_s", encoded(it.redone)}};
    });
    out["halls_reached"] = listOf(pause ? pause->hallsReached : QList<HallId>());
    out["deadlock"] = pause && pause->deadlock;
    out["spread"] = listOf(pause ? pause->spread : QList<PauseHop>(), [](const PauseHop& it) {
        return Output{{"hop", it.hop}, {"time_s", encoded(it.time)}, {"gpus", it.gpus}, {"switches", it.switches}};
    });
    out["returns_after_s"] = pause ? encoded(pause->returnsAfter) : Output();
    out["overflows"] = listOf(pause ? pause->overflows : QList<Overflow>(), [](const Overflow& it) {
        return Output{{"bundle", encoded(it.bundle)}, {"dropped_bytes", std::llround(it.dropped.value)}};
    });
    out["slow_receiver"] = pause && pause->slowReceiver ? slowReceiverOutput(*pause->slowReceiver) : Output();
    out["floods_lossless"] = pause && pause->flooding.lossless;
    out["deadlock_cycle"] = pause && pause->loop ? loopOutput(*pause->loop) : Output();
    return out;
}

} // namespace

SectionFigures pauseFigures() {
    return {Section::Pause, "Pause storm", pauseRows,
            [](const Metric& metric, const Result& result) {
                return result.pause ? explainPause(QLatin1String(metric.info->key), *result.pause)
                                    : QStringList{say("There is no GPU server to start a storm.")};
            },
            pauseOutput};
}

} // namespace fabricast::figures
