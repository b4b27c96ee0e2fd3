#include "core/present/figures/failure_words.h"

#include "core/analysis/failure/result.h"
#include "core/present/phrases.h"
#include "core/present/results/reliability_words.h"

namespace fabricast {
namespace {

/// By enough to show in three digits.
bool isSlower(double ratio) {
    return ratio >= 1.005;
}

QString detectionSentence(const Convergence& network) {
    if (network.ipv4 && network.ipv6 && network.ipv4 != network.ipv6)
        return say("Its neighbours notice after %1 on IPv4 and %2 on IPv6: BFD watches only one of the two.",
                   *network.ipv4, *network.ipv6);
    switch (network.by) {
    case Detection::Link: return say("Its neighbours see the link go down after %1.", network.detection);
    case Detection::Bfd: return say("Its neighbours notice by BFD after %1.", network.detection);
    case Detection::HoldTimer: break;
    }
    return say("Its neighbours notice only when BGP's hold timer ends, after %1.", network.detection);
}

QStringList reroutingSentences(const Convergence& network) {
    QStringList lines;
    if (network.reroute.value > 0)
        lines.append(say(network.byManager
                             ? _("The subnet manager is taken to need %1 to work out and load new tables.")
                             : _("Rerouting takes %1."),
                         network.reroute));
    if (network.takeOver.size() == 1)
        lines.append(say("A new election takes %1, and the reserve %2 takes over.", network.election,
                         cableText(network.takeOver.first())));
    else if (!network.takeOver.isEmpty())
        lines.append(say("A new election takes %1, and %2 reserves take over, among them %3.", network.election,
                         network.takeOver.size(), cableText(network.takeOver.first())));
    if (!lines.isEmpty())
        lines.append(say("In all, the black hole lasts %1.", network.blackHole()));
    return lines;
}

QStringList retransmissionSentences(const JobId& job, const Retransmission& hit, Seconds blackHole) {
    if (hit.lostShare < 1)
        return {say(hit.recovery == Recovery::GoBackN
                        ? _("Meanwhile %1 of a connection's packets are lost. Go-back-N sends again all that followed "
                            "each, so job %2 moves at %3 of its rate and loses %4.")
                        : _("Meanwhile %1 of a connection's packets are lost. Selective repeat sends only those again, "
                            "so job %2 moves at %3 of its rate and loses %4."),
                    percent(hit.lostShare), job, percent(hit.pace), hit.stallAfter(blackHole))};
    return {
        hit.firstTimer < hit.timer
            ? say("A connection on that path loses every packet, so its NIC tries again after %1, and waits twice as "
                  "long each time. Job %2 stands still for %3, and would have stopped after %4.",
                  hit.firstTimer, job, hit.stallAfter(blackHole), hit.patience)
            : say("A connection on that path loses every packet, so its NIC tries again only every %1. Job %2 stands "
                  "still for %3, and would have stopped after %4.",
                  hit.timer, job, hit.stallAfter(blackHole), hit.patience),
        say("With all that was in flight lost, go-back-N and selective repeat both send it again, in %1.", hit.resend)};
}

} // namespace

QString outcomeSentence(const FailureCase& failure) {
    const QString what = whatFails(failure);
    if (std::ranges::all_of(failure.parts, [](const Part& it) { return std::holds_alternative<CircuitId>(it); }))
        return failure.burstServedShare ? say("%1: training goes on, and %2 of the burst is served.", what,
                                              percent(*failure.burstServedShare))
                                        : say("%1: nothing in the study uses it.", what);
    if (!failure.jobSurvives && failure.slowdown)
        return say("%1: traffic is lost for %2, longer than NICs retry, which stops %3.", what,
                   failure.convergence.blackHole(), listedNames(failure.stoppedJobs));
    if (failure.strandedGpus == 0 && !failure.splitsFabric && failure.jobs.isEmpty())
        return say("%1: no GPU is cut off.", what);
    const QString cut = failure.splitsFabric
                            ? say("the fabric splits")
                            : say("%1 cut off", counted("%n GPU is", "%n GPUs are", failure.strandedGpus));
    if (!failure.jobSurvives)
        return say("%1: %2, which stops %3.", what, cut, listedNames(failure.stoppedJobs));
    if ((failure.splitsFabric || failure.strandedGpus > 0) && failure.slowdown)
        return say("%1: %2, but the jobs do not need the paths that are lost.", what, cut);
    if (!failure.slowdown)
        return say("%1: %2.", what, cut);
    if (!isSlower(*failure.slowdown) && *failure.slowdown > 0.995)
        return say("%1: a leaf loses up to %2 of its uplinks, and the collectives are no slower.", what,
                   percent(failure.uplinkLostShare));
    const QString slower = say("%1: a leaf loses up to %2 of its uplinks, and the collectives take %3 as long.", what,
                               percent(failure.uplinkLostShare), times(*failure.slowdown));
    const bool uneven = failure.uplinkLostShare > 0 && *failure.slowdown * (1 - failure.uplinkLostShare) > 1.05;
    return uneven ? say("%1 That is more than the share lost, because the traffic does not spread evenly over what is "
                        "left.",
                        slower)
                  : slower;
}

QStringList timelineSentences(const FailureCase& failure) {
    const JobFate* fate = failure.hardestHit();
    if (fate == nullptr || !fate->hit)
        return {};
    const Retransmission& hit = *fate->hit;
    if (!fate->canRun)
        return {say("No other path is left, so the NICs retry in vain and job %1 stops after %2.", fate->job,
                    hit.patience)};
    QStringList lines = QStringList{detectionSentence(failure.convergence)} + reroutingSentences(failure.convergence);
    if (!fate->survives)
        return lines << say("The NICs give up after %1, so job %2 stops though other paths are there.", hit.patience,
                            fate->job);
    lines += retransmissionSentences(fate->job, hit, failure.convergence.blackHole());
    return lines << (isSlower(fate->slowdown)
                         ? say("The job survives, and its collectives take %1 as long until the repair.",
                               times(fate->slowdown))
                         : say("The job survives, and is no slower on the new paths."));
}

QStringList drainSentences(const FailureCase& drained) {
    QStringList lines;
    if (drained.strandedGpus > 0)
        lines.append(counted("%n GPU is out of service.", "%n GPUs are out of service.", drained.strandedGpus));
    if (drained.splitsFabric)
        lines.append(say("The fabric is split."));
    for (const JobFate& fate : drained.jobs)
        lines.append(!fate.canRun ? say("Job %1 must be stopped or moved first.", fate.job)
                     : isSlower(fate.slowdown)
                         ? say("Job %1 runs on: its collectives take %2 as long, and its steps %3.", fate.job,
                               times(fate.slowdown), times(fate.stepRatio))
                         : say("Job %1 runs on, no slower.", fate.job));
    if (drained.burstServedShare)
        lines.append(say("%1 of the cloud burst is still served.", percent(*drained.burstServedShare)));
    return lines.isEmpty() ? QStringList{say("No GPU is out of service.")} : lines;
}

QString nextFailureSentence(const FailureResult& result) {
    if (result.cases.size() < 2)
        return result.cases.isEmpty() ? say("Nothing is left to fail.") : outcomeSentence(result.cases.first());
    const QString counts = say("Of the %1 parts left, %2 would stop a job by failing and %3 would split the fabric.",
                               result.parts, result.fatalParts, result.splittingParts);
    return isSlower(result.worstSlowdown.value_or(1))
               ? say("%1 Another could make the collectives take %2 as long as when healthy.", counts,
                     times(result.worstSlowdown.value_or(1)))
               : counts;
}

QString pairsSentence(const FailurePairs& pairs) {
    const auto whole = [](double count) { return formatNumber(std::round(count), Unit::Count); };
    if (pairs.pairs == 0)
        return say("There are no two parts whose failures jobs survive one at a time.");
    if (pairs.solvedPairs >= pairs.pairs)
        return say("Of the %1 pairs of parts whose failures jobs survive one at a time, %2 stop a job together.",
                   whole(pairs.pairs), whole(pairs.fatalPairs));
    return say(
        "There are %1 pairs of parts whose failures jobs survive one at a time. To save time only the %2 that look "
        "gravest were solved, and %3 of those stop a job together.",
        whole(pairs.pairs), whole(pairs.solvedPairs), whole(pairs.fatalPairs));
}

QString irregularityCaveat() {
    return say("The wiring is too irregular to fail every part that differs, so a worse failure or a buffer loop may "
               "have been missed.");
}

} // namespace fabricast
