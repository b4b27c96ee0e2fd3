#include "ui/canvas/outcomes.h"

#include "core/analysis/failure/result.h"
#include "core/analysis/pause/result.h"
#include "core/present/figures/failure_words.h"
#include "core/present/results/job_words.h"
#include "core/present/results/reliability_words.h"

namespace fabricast {
namespace {

QString partsOf(const FailureCase& failure) {
    constexpr qsizetype mostNamed = 3;
    return failure.parts.size() > mostNamed ? say("%1 things", failure.parts.size()) : listed(partNames(failure));
}

} // namespace

QString loadOutcome(const JobsResult& jobs) {
    QStringList sentences;
    for (const JobResult& job : jobs.jobs) {
        if (!job.timing) {
            sentences.append(wordsFor(job.obstacle));
        } else if (!job.timing->bottlenecks.isEmpty()) {
            const Bottleneck& fullest = job.timing->bottlenecks.first();
            const QString link = say("%1 → %2", fullest.link.from.text(), farEndOf(fullest));
            sentences.append(
                say(job.timing->training
                        ? _("With nothing failed, the fullest link for the gradients of job %1 is %2, at %3 of %4.")
                        : _("With nothing failed, the fullest link of job %1 is %2, at %3 of %4."),
                    job.name, link, percent(fullest.utilisation), fullest.rate));
        }
    }
    return sentences.isEmpty() ? say("No job sends anything over these cables.") : sentences.join(' ');
}

QString stormOutcome(const PauseResult& storm, int hop, bool chosen) {
    const QString text =
        say(chosen ? _("From %1, at worst: %2 of %3 GPUs paused") : _("Worst origin %1: %2 of %3 GPUs paused"),
            storm.origin.text(), storm.spread.value(hop).gpus, storm.totalGpus);
    if (hop < storm.spread.size() - 1)
        return say("%1 so far.", text);
    const QString outcome = !storm.duration      ? say("%1 until someone acts.", text)
                            : storm.returnsAfter ? say("%1. The storm lasts %2, and returns after %3.", text,
                                                       *storm.duration, *storm.returnsAfter)
                                                 : say("%1. The storm lasts %2.", text, *storm.duration);
    return storm.loop ? outcome + ' ' + causeOf(*storm.loop) : outcome;
}

QString failureOutcome(const FailureCase& failure, bool chosen) {
    const QString parts = partsOf(failure);
    QStringList sentences{say(chosen ? _("With %1 down:") : _("The worst single failure is %1:"), parts)};
    sentences.append(failure.strandedGpus == 0
                         ? say("no GPU is stranded.")
                         : counted("%n GPU is stranded.", "%n GPUs are stranded.", failure.strandedGpus));
    if (failure.splitsFabric)
        sentences.append(say("The fabric splits."));
    QStringList stopped;
    for (const JobId& job : failure.stoppedJobs)
        stopped.append(job.text);
    if (!stopped.isEmpty())
        sentences.append(counted("Job %1 stops.", "Jobs %1 stop.", stopped.size(), listed(stopped)));
    else if (failure.slowdown && *failure.slowdown >= 1.005)
        sentences.append(say("The collective takes %1 as long.", formatNumber(*failure.slowdown, Unit::Ratio)));
    else if (failure.slowdown)
        sentences.append(say("There is no slowdown."));
    if (failure.burstServedShare)
        sentences.append(say("%1 of the cloud burst is still served.", percent(*failure.burstServedShare)));
    return sentences.join(' ');
}

QString drainOutcome(const FailureCase& drained) {
    return say("Drained: %1. %2", partsOf(drained), drainSentences(drained).join(' '));
}

} // namespace fabricast
