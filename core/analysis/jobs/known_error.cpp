#include "core/analysis/jobs/known_error.h"

#include "core/base/text.h"
#include "core/workload/schedule.h"

#include <array>

namespace fabricast {
namespace {

// As `./dev bench validation` prints them.
constexpr std::array<KnownError, 10> errorTable{{
    {RunKind::RingsAndTrees, false, 1, 1, 6, 0.02, -0.06, 0.03, 0.08},
    {RunKind::RingsAndTrees, false, 2, 2, 12, 0.03, -0.15, 0.18, 0.10},
    {RunKind::RingsAndTrees, false, 4, 12, 10, 0.02, -0.42, 0.15, 0.05},
    {RunKind::RingsAndTrees, false, 16, 128, 7, 0.02, -0.25, 0.20, {}},
    {RunKind::RingsAndTrees, true, 1, 18, 7, 0.08, -0.34, 0.02, 0.25},
    {RunKind::RingsAndTrees, true, 32, 360, 5, 0.05, -0.49, 0.01, 0.05},
    {RunKind::AllToAll, false, 1, 2, 2, 0.01, -0.02, 0.05, 0.22},
    {RunKind::AllToAll, true, 1, 16, 4, 0.05, -0.07, 0.08, {}},
    {RunKind::AllToAll, true, 32, 32, 2, 0.38, -0.72, 0.05, {}},
    {RunKind::InNetwork, false, 4, 64, 3, 0.04, -0.04, 0.05, {}},
}};

/// The fabric decides a time if it accounts for this share of it, which is about twice the runs' median error.
constexpr double decidingShare = 0.1;

RunKind runKindOf(const JobResult& job) {
    if (job.collective == Collective::AllToAll)
        return RunKind::AllToAll;
    const bool sums = job.timing && job.timing->algorithm == methodKey(Method::InNetwork);
    return sums && !job.inRacks ? RunKind::InNetwork : RunKind::RingsAndTrees;
}

/// The gradients of a model go round one GPU of each replica.
int serversInCollective(const JobResult& job) {
    return job.timing && job.timing->training ? std::min(job.servers, job.timing->training->dataParallel) : job.servers;
}

/// Every run is on a clear fabric of healthy servers. Headers and a slow GPU are plain arithmetic.
QStringList uncheckedCauses(const JobTiming& timing) {
    const auto lostTo = [&](Cause cause) {
        return cause == Cause::Headers || cause == Cause::SlowGpu ? Seconds(0)
                                                                  : timing.lostTo.at(static_cast<std::size_t>(cause));
    };
    Seconds lost;
    Seconds most;
    for (const Cause cause : allCauses) {
        lost += lostTo(cause);
        most = std::max(most, lostTo(cause));
    }
    if (lost <= timing.exposed * decidingShare && timing.time - timing.idealTime <= timing.time * decidingShare)
        return {};
    if (most.value == 0) // compute hides it all from the step
        return {say("the fabric")};
    QStringList causes;
    for (const Cause cause : allCauses)
        if (lostTo(cause) >= most / 3)
            causes.append(causeInSentence(cause));
    return causes;
}

QStringList uncheckedInTime(const JobResult& job) {
    if (!job.timing)
        return {};
    QStringList unchecked = uncheckedCauses(*job.timing);
    if (serversInCollective(job) > knownErrorOf(job).mostServers)
        unchecked.append(say("a larger scale than was measured"));
    if (job.collective == Collective::Broadcast)
        unchecked.append(say("broadcast"));
    if (job.timing->algorithm == methodKey(Method::Hierarchical))
        unchecked.append(say("hierarchical rings"));
    if (job.timing->algorithm == methodKey(Method::InNetwork) && job.inRacks)
        unchecked.append(say("switches that sum between racks"));
    return unchecked;
}

} // namespace

QString wholePercent(double share) {
    return say("%1%", qRound(share * 100));
}

QString signedPercent(double share) {
    const int whole = qRound(share * 100);
    return say(whole > 0 ? "+%1%" : whole < 0 ? "−%1%" : "%1%", std::abs(whole));
}

QString KnownError::runsText() const {
    const QString servers = fewestServers == mostServers ? counted(mostServers, "%1 server", "%1 servers")
                                                         : say("%1 to %2 servers", fewestServers, mostServers);
    const QString where = inRacks ? say("%1 in NVL72 racks", servers) : servers;
    if (kind == RunKind::AllToAll)
        return say("All-to-all on %1", where);
    return say(kind == RunKind::InNetwork ? "SHARP on %1" : "Rings and trees on %1", where);
}

QString KnownError::rangeText() const {
    return say("%1 to %2", signedPercent(least), signedPercent(most));
}

std::span<const KnownError> knownErrors() {
    return errorTable;
}

const KnownError& knownErrorOf(const JobResult& job) {
    const KnownError* found = nullptr;
    for (const KnownError& row : errorTable)
        if (row.kind == runKindOf(job) && row.inRacks == job.inRacks &&
            (found == nullptr || found->mostServers < serversInCollective(job)))
            found = &row;
    return found != nullptr ? *found : errorTable.front();
}

QStringList uncheckedIn(const JobResult& job) {
    QStringList unchecked = uncheckedInTime(job);
    if (job.timing && job.timing->training)
        unchecked.append(say("a model's compute time"));
    return unchecked;
}

QString uncheckedText(const QStringList& unchecked) {
    return say("The error of this figure is not known, because no published run checks what decides it: %1.",
               listed(unchecked));
}

QString knownErrorBrief(const JobResult& job) {
    if (const QStringList unchecked = uncheckedIn(job); !unchecked.isEmpty())
        return say("Error not known. No run checks: %1", listed(unchecked));
    const KnownError& row = knownErrorOf(job);
    const std::optional<double> median = job.bytes >= largeMessage ? row.large : row.small;
    return median ? say("Known error: typically %1 (%2)", wholePercent(*median), row.runsText())
                  : say("Not validated for small messages at this scale");
}

QString knownErrorText(const JobResult& job) {
    if (const QStringList unchecked = uncheckedInTime(job); !unchecked.isEmpty())
        return uncheckedText(unchecked);
    const KnownError& row = knownErrorOf(job);
    if (job.bytes >= largeMessage)
        return say("%1: against %2 published runs, times for messages from %3 were off by a median of %4, and ranged "
                   "from %5 (minus is too quick). Some constants were fitted to these runs.",
                   row.runsText(), row.runs, largeMessage, wholePercent(row.large), row.rangeText());
    if (row.small)
        return say("%1: against published runs, times for messages below %2 were off by a median of %3. Some "
                   "constants were fitted to these runs.",
                   row.runsText(), largeMessage, wholePercent(*row.small));
    return say("%1: no published run has a message below %2.", row.runsText(), largeMessage);
}

} // namespace fabricast
