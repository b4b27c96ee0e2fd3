#include "core/analysis/jobs/known_error.h"
#include "core/decision/metrics/exposed.h"
#include "core/present/figures/figures.h"
#include "core/present/results/job_words.h"

namespace fabricast::figures {
namespace {

/// What the queue engine was given at one hot spot, and what it found.
QStringList explainQueue(const QueueEvidence& queue) {
    const QString pairs = counted("%n queue pair", "%n queue pairs", queue.queuePairs);
    QStringList lines{
        !queue.sharedLink
            ? say("%1 is offered %2 what it can carry, by %3. The queue engine ran them for %4, and the queue reached "
                  "%5.",
                  queue.link.text(), times(queue.overload), pairs, queue.simulated, queue.peakQueue)
            : say("The job shares %1 with traffic for %2, which is offered %3 what it can carry. The queue engine ran "
                  "both for %4.",
                  queue.sharedLink->text(), queue.link.text(), times(queue.overload), queue.simulated),
        say("Switches marked %1 of the data and dropped %2, and the most paused link on the way stood still for %3 of "
            "the time.",
            percent(queue.markedShare), percent(queue.droppedShare), percent(queue.pausedShare))};
    if (queue.slowdown > 1)
        lines.append(say("The senders settled at %1 of their fair rate. In all, the transfer takes %2 as long.",
                         percent(queue.settledShare), times(queue.slowdown)));
    else if (!queue.sharedLink)
        lines.append(
            say("That costs nothing: the link stays full, and the job's other flows wait for this one anyway."));
    else
        lines.append(say("That costs nothing: the job keeps its fair rate."));
    if (queue.droppedShare > 0.01 && queue.slowdown > 2)
        lines.append(say("Losses this heavy feed on themselves, so read that as an order of magnitude."));
    return lines;
}

Seconds timeLostTo(const JobTiming& timing, Cause cause) {
    return timing.lostTo.at(static_cast<std::size_t>(cause));
}

/// The queue engine sees only links that are overloaded on average, so its drops leave these out.
QStringList explainLosses(const JobTiming& timing) {
    const Seconds lost = timeLostTo(timing, Cause::Loss);
    if (lost.value <= 0)
        return {};
    return {say("Lost packets cost %1 of each step. That counts bursts that overflow a buffer on their way to one NIC, "
                "faulty cables and reordering, and not the drops at an overloaded link.",
                lost)};
}

QStringList explainQueues(const JobTiming& timing) {
    if (!timing.queues.isEmpty())
        return explainQueue(timing.queues.first());
    if (timeLostTo(timing, Cause::Loss).value > 0)
        return {};
    return {say("The model finds no queue that builds up in a switch on this job's paths, so its congestion settings "
                "cost it nothing.")};
}

/// Distance costs more than the waits between steps can explain, and the fullest link has time to spare.
bool waitsForWindows(const JobTiming& timing) {
    constexpr double clearShare = 0.05;
    if (timing.bottlenecks.isEmpty())
        return false;
    const Bottleneck& fullest = timing.bottlenecks.first();
    const Seconds spare = timing.time - timing.latency - timing.queueing - timeToSend(fullest.carried, fullest.rate);
    return spare > timing.time * clearShare &&
           timeLostTo(timing, Cause::Distance) > timing.latency + timing.exposed * clearShare;
}

QStringList explainTime(const JobResult& job, const JobTiming& timing) {
    QStringList lines{say("%1 of %2 on %3, with the %4 algorithm and the %5 protocol.", labelOf(job.collective),
                          job.bytes,
                          counted("%n GPU", "%n GPUs", timing.training ? timing.training->dataParallel : job.gpus),
                          methodKey(timing.algorithm), protocolName(timing.protocol))};
    if (!timing.bottlenecks.isEmpty()) {
        const Bottleneck& fullest = timing.bottlenecks.first();
        lines.append(say("The fullest link is %1. It carries %2 for this job at %3, which takes %4.", linkName(fullest),
                         fullest.carried, fullest.cable ? toText(fullest.rate) : toText(GBps(fullest.rate)),
                         timeToSend(fullest.carried, fullest.rate)));
    }
    lines.append(say("Moving the data takes %1 in all, and waiting for steps that it does not hide %2: together %3.",
                     timing.time - timing.latency, timing.latency, timing.time));
    if (timing.queueing.value > 0)
        lines += QStringList{say("Queues account for %1 of that.", timing.queueing)} + explainQueues(timing);
    if (waitsForWindows(timing))
        lines.append(say("The senders cannot fill the links, because a channel sends at most one window in each round "
                         "trip. Distance costs %1 of each step.",
                         timeLostTo(timing, Cause::Distance)));
    lines += explainLosses(timing);
    if (timing.calibrated)
        lines.append(say("The job's calibration factors are applied to both parts."));
    if (timing.p95 > timing.time)
        lines.append(
            say("Paths and placement are luck, so that is the mean. One job in 20 draws %1 or worse.", timing.p95));
    lines.append(knownErrorText(job));
    return lines;
}

QStringList explainTraining(const JobTiming& timing, const TrainingFigures& training) {
    QStringList lines{say("Data-parallel replicas: %1. Each runs %2 in a step. That is %3 of compute, of which the "
                          "pipeline's bubble is %4.",
                          training.dataParallel, counted("%n sequence", "%n sequences", training.microBatches),
                          timing.compute, training.bubble)};
    const Seconds noise = timing.step * 1e-9;
    if (const Seconds computing = timing.step - timing.exposed; computing > timing.compute + noise)
        lines.append(say("A slow GPU stretches that to %1.", computing));
    for (const Exchanged& it : training.exchanges.mid(training.dataParallel > 1 ? 0 : 1))
        lines.append(
            say("%1: %2 × %3 take %4.", wordsFor(it.purpose), formatNumber(it.repeats, Unit::Count), it.size, it.time));

    Seconds withinStep;
    Seconds gradients;
    for (const Exchanged& it : training.exchanges)
        (it.ofGradients ? gradients : withinStep) += it.time;
    const Seconds stretch = withinStep * (training.bubble / (timing.compute - training.bubble));
    if (stretch > noise)
        lines.append(say("The bubble stretches the exchanges between layers too, by %1.", stretch));
    if (const Seconds hidden = gradients + withinStep + stretch - timing.exposed;
        hidden > noise && training.dataParallel > 1)
        lines.append(say("Of the gradients' time, %1 is hidden behind compute.", hidden));
    return lines;
}

QStringList explainStep(const JobResult& job, const JobTiming& timing) {
    const Seconds computing = timing.step - timing.exposed;
    const Seconds hidden = timing.time - timing.exposed;
    QStringList lines = timing.training ? explainTraining(timing, *timing.training) : QStringList();
    if (timing.training || hidden < timing.step * -1e-9) // it also waits for storage
        lines.append(say("Compute %1 + exposed communication %2 = %3 a step.", computing, timing.exposed, timing.step));
    else if (hidden > timing.step * 1e-9)
        lines.append(say("Compute %1 + collective %2 − %3 hidden behind compute = %4 a step.", computing, timing.time,
                         hidden, timing.step));
    else
        lines.append(say("Compute %1 + collective %2 = %3 a step.", computing, timing.time, timing.step));
    lines.append(
        say("With healthy servers on an ideal fabric a step takes %1 less, so %1 ÷ %2 = %3 of the time is lost.",
            timing.step - timing.idealStep, timing.step, percent(timing.stragglerShare)));
    auto causes = allCauses;
    const auto lostTo = [&](Cause cause) { return timeLostTo(timing, cause); };
    std::ranges::stable_sort(causes, std::greater(), lostTo);
    QStringList shares;
    for (const Cause cause : causes)
        if (lostTo(cause).value > 0)
            shares.append(say("%1 %2", causeInSentence(cause), lostTo(cause)));
    if (!shares.isEmpty())
        lines.append(say("By cause: %1.", listed(shares)));
    if (const auto unchecked = uncheckedIn(job); !unchecked.isEmpty())
        lines.append(uncheckedText(unchecked));
    return lines + explainQueues(timing) + explainLosses(timing);
}

QStringList explainJob(const Metric& metric, const Result& result) {
    const Topic topic = metric.info->topic;
    const JobResult* job = metric.jobIn(result);
    if (job == nullptr)
        return {};
    if (!job->timing)
        return {wordsFor(job->obstacle)};
    const JobTiming& timing = *job->timing;
    QStringList lead;
    if (const auto largest = largestExposedIn(*job); largest && topic == Topic::LargestExposed)
        lead += say("%1 keeps the GPUs waiting longest: %2 of each step.", wordsFor(largest->purpose), largest->time);
    if (timing.training && topic == Topic::Days)
        lead += say("%1 steps × %2 = %3 days.", formatNumber(timing.training->steps, Unit::Count), timing.step,
                    formatNumber(timing.training->days, Unit::None));
    if (timing.training && topic == Topic::Utilisation)
        lead += say("At the GPUs' peak a step's arithmetic would take %1, and the step takes %2.",
                    timing.step * timing.training->utilisation, timing.step);
    if (!lead.isEmpty() || topic == Topic::Step || topic == Topic::Waiting)
        return lead + explainStep(*job, timing);
    if (!job->exchangesAtEnd())
        return {say("The model has one replica, so no gradients are exchanged. The time is only that of a call that "
                    "moves nothing.")};
    QStringList lines = explainTime(*job, timing);
    if (topic == Topic::Bandwidth)
        lines.prepend(say("%1 ÷ %2 = %3. Bus bandwidth is %4 that, for what each GPU must send: %5.", job->bytes,
                          timing.time, timing.algorithmBandwidth,
                          times(timing.busBandwidth / timing.algorithmBandwidth), timing.busBandwidth));
    return lines;
}

Output queueOutput(const QueueEvidence& queue) {
    return {{"link", encoded(queue.link.text())},
            {"shared_link", queue.sharedLink ? encoded(queue.sharedLink->text()) : Output()},
            {"queue_pairs", queue.queuePairs},
            {"overload", queue.overload},
            {"simulated_s", encoded(queue.simulated)},
            {"peak_queue_bytes", std::llround(queue.peakQueue.value)},
            {"paused_share", queue.pausedShare},
            {"marked_share", queue.markedShare},
            {"dropped_share", queue.droppedShare},
            {"settled_share", queue.settledShare},
            {"slowdown", queue.slowdown}};
}

Output jobOutput(const Result& result, const JobResult& job) {
    const JobTiming timing = job.timing.value_or(JobTiming());
    const auto ifRuns = [&](const Output& value) { return job.timing ? value : Output(); };
    Output out{{"gpus", job.gpus},
               {"algorithm", ifRuns(encoded(methodKey(timing.algorithm)))},
               {"protocol", ifRuns(encoded(protocolName(timing.protocol)))}};
    out.update(figuresOf(Section::Jobs, result, &job));
    out["ideal_step_s"] = ifRuns(encoded(timing.idealStep));
    Output causes;
    for (const Cause cause : allCauses)
        causes[causeKey(cause).toStdString() + "_s"] = encoded(timeLostTo(timing, cause));
    out["lost_to"] = ifRuns(causes);
    out["bottlenecks"] = listOf(timing.bottlenecks, [](const Bottleneck& it) {
        return Output{{"link", encoded(linkName(it))}, {"utilisation", it.utilisation}};
    });
    out["curve"] = listOf(timing.curve, [](const SizePoint& it) {
        return Output{{"bytes", std::llround(it.size.value)},
                      {"time_s", encoded(it.time)},
                      {"busbw_gbs", encoded(it.busBandwidth)}};
    });
    out["queueing_s"] = ifRuns(encoded(timing.queueing));
    out["queues"] = listOf(timing.queues, queueOutput);
    out["calibrated"] = timing.calibrated;
    out["exchanges"] =
        listOf(timing.training ? timing.training->exchanges : QList<Exchanged>(), [](const Exchanged& it) {
            return Output{{"purpose", encoded(wordsFor(it.purpose))},
                          {"bytes", encoded(it.size)},
                          {"repeats", it.repeats},
                          {"time_s", encoded(it.time)}};
        });
    const auto largest = largestExposedIn(job);
    out["largest_exposed"] = largest ? encoded(wordsFor(largest->purpose)) : Output();
    out["obstacle"] = job.timing ? Output() : encoded(wordsFor(job.obstacle));
    return out;
}

Output jobsOutput(const Result& result) {
    Output jobs = Output::object();
    for (const JobResult& job : result.jobs->jobs)
        jobs[job.name.text.toStdString()] = jobOutput(result, job);
    return jobs;
}

} // namespace

const SectionFigures jobsFigures{Section::Jobs, _("Training"), explainJob, jobsOutput};

} // namespace fabricast::figures
