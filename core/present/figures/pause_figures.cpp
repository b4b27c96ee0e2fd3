#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/present/figures/figures.h"
#include "core/present/figures/storm_text.h"

namespace fabricast::figures {
namespace {

QStringList explainPause(const Metric& metric, const Result& result) {
    if (!result.pause)
        return {say("There is no GPU server to start a storm.")};
    const PauseResult& storm = *result.pause;
    const PauseHop& last = storm.spread.last();
    const QString reach =
        last.hop == 0
            ? say("%1 stops taking data. None of its cables is lossless, so no pause spreads.", storm.origin.text())
            : say("%1 stops taking data. Within %2 its pauses can cross %3 and reach %4 of the %5 GPUs, in %6 %7.",
                  storm.origin.text(), last.time, counted("%n switch", "%n switches", last.switches),
                  storm.worstCaseGpus, storm.totalGpus, counted("hall", "halls", storm.hallsReached.size()),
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
    const Topic topic = metric.info->topic;
    if (topic == Topic::SlowReceiver)
        return slowReceiverLines(storm);
    if (topic == Topic::Flooding)
        return floodingLines(storm);
    if (topic == Topic::MeanToll)
        return QStringList{say("The mean over the servers that can start a storm is %1. This is the costliest.",
                               storm.meanLost)} +
               tollLines(storm);
    if (topic == Topic::Toll)
        return QStringList{watchdogLines(storm).first()} + tollLines(storm);
    QStringList lines = topic == Topic::Duration ? watchdogLines(storm) + QStringList{reach}
                        : topic == Topic::Reach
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
    Output out = figuresOf(Section::Pause, result);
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

const SectionFigures pauseFigures{Section::Pause, _("Pause storm"), explainPause, pauseOutput};

} // namespace fabricast::figures
