#include "core/present/results/job_words.h"

#include "core/base/text.h"

namespace fabricast {
namespace {

constexpr Choice causeNames[] = {{"distance", _("Distance")},
                                 {"headers", _("Headers")},
                                 {"thin_cut", _("Thin links")},
                                 {"other_jobs", _("Other traffic")},
                                 {"collisions", _("Uneven balancing")},
                                 {"loss", _("Lost packets")},
                                 {"slow_nic", _("Slow NIC or PCIe")},
                                 {"slow_gpu", _("Slow GPU")},
                                 {"throttling", _("Throttled senders")},
                                 {"pauses", _("Pauses")},
                                 {"drops", _("Buffer overflow")}};

Text blockagePattern(Rule rule) {
    switch (rule) {
    case Rule::TransportMismatch: return _("Job %1 cannot run: the cable from %2 to %3 joins InfiniBand to Ethernet.");
    case Rule::MtuMismatch: return _("Job %1 cannot run: the packets from %2 are too large for the MTU of %3.");
    case Rule::VlanMismatch: return _("Job %1 cannot run: %2 and %3 are in different VLANs.");
    case Rule::SubnetManagerMissing: return _("Job %1 cannot run: no subnet manager brings up the link from %2 to %3.");
    case Rule::LaneMap: return _("Job %1 cannot run: %2 drops its service level on the way to %3.");
    case Rule::PartitionMismatch: return _("Job %1 cannot run: their partitions keep %2 and %3 apart.");
    default: return _("Job %1 cannot run: %2 has no gateway to the subnet of %3.");
    }
}

QString unmeasuredWords(Unmeasured feature) {
    const std::array words{
        say("the fabric"),         say("a larger scale than was measured"), say("broadcast"),
        say("hierarchical rings"), say("switches that sum between racks"),  say("a model's compute time")};
    return words.at(static_cast<std::size_t>(feature));
}

} // namespace

QString wordsFor(const Obstacle& it) {
    using Kind = Obstacle::Kind;
    const QString from = it.ends.from.text();
    switch (it.kind) {
    case Kind::NoFreeGpus:
        return it.hall.empty() ? say("Job %1 finds no free GPUs.", it.job)
                               : say("Job %1 finds no free GPUs in hall %2.", it.job, it.hall);
    case Kind::TooFewFree:
        return it.hall.empty()
                   ? say("Job %1 needs %2 GPUs, and %3 are free.", it.job, it.needs, it.has)
                   : say("Job %1 needs %2 GPUs, and %3 are free in hall %4.", it.job, it.needs, it.has, it.hall);
    case Kind::TooFewListed:
        return say("Job %1 needs %2 GPUs, and the servers that it lists have %3.", it.job, it.needs, it.has);
    case Kind::UnknownServers:
        return say("Job %1 asks for \"%2\", and this option has no such GPU servers.", it.job, it.entry);
    case Kind::ServerTaken: return say("Job %1 asks for %2, which is already taken.", it.job, from);
    case Kind::Uncabled: return say("Job %1 cannot run: %2 has no cable.", it.job, from);
    case Kind::NoPath:
        return say("Job %1 cannot run: there is no path from %2 to %3.", it.job, from, it.ends.to.text());
    case Kind::Blocked: return say(blockagePattern(it.rule), it.job, from, it.ends.to.text());
    case Kind::ModelTooActive:
        return say("The model of job %1 uses more parameters or experts for one token than it has.", it.job);
    case Kind::UnevenReplicas:
        return say("Job %1 has %2 GPUs, which is no multiple of tensor × pipeline = %3.", it.job, it.has, it.needs);
    case Kind::TooFewLayers: return say("Job %1 has %2 pipeline stages for %3 layers.", it.job, it.needs, it.has);
    case Kind::BatchTooSmall:
        return say("Job %1 has %2 data-parallel ranks for a batch of only %3.", it.job, it.needs, it.has);
    case Kind::UnevenExperts: break;
    }
    return say("The expert parallelism of job %1, %2, must divide both its %3 data-parallel ranks and its %4.", it.job,
               it.needs, it.has, counted("%n expert", "%n experts", it.experts));
}

QString wordsFor(const std::optional<Obstacle>& obstacle) {
    return obstacle ? wordsFor(*obstacle) : QString();
}

QString wordsFor(ExchangeKind kind) {
    const std::array words{say("Data parallel"), say("Dense gradients"), say("Tensor parallel"), say("Expert parallel"),
                           say("Pipeline")};
    return words.at(static_cast<std::size_t>(kind));
}

QString farEndOf(const Bottleneck& bottleneck) {
    const QStringList ends{bottleneck.link.to.text(), "NVLink", "PCIe", "NIC"};
    return ends.at(static_cast<qsizetype>(bottleneck.path));
}

QString linkName(const Bottleneck& bottleneck) {
    return bottleneck.link.from.text() + '>' + farEndOf(bottleneck);
}

QString causeKey(Cause cause) {
    return namesFor(cause, causeNames).key;
}

QString causeLabel(Cause cause) {
    return say(namesFor(cause, causeNames).label);
}

QString causeInSentence(Cause cause) {
    const std::array words{say("distance"),          say("headers"),      say("thin links"),       say("other traffic"),
                           say("uneven balancing"),  say("lost packets"), say("slow NIC or PCIe"), say("slow GPU"),
                           say("throttled senders"), say("pauses"),       say("buffer overflow")};
    static_assert(std::tuple_size_v<decltype(words)> == std::size(causeNames));
    return words.at(static_cast<std::size_t>(cause));
}

QString wholePercent(double share) {
    return say("%1%", qRound(share * 100));
}

QString signedPercent(double share) {
    const int whole = qRound(share * 100);
    return say(whole > 0 ? _("+%1%") : whole < 0 ? _("−%1%") : _("%1%"), std::abs(whole));
}

QString runsText(const KnownError& row) {
    const QString servers = row.fewestServers == row.mostServers
                                ? counted("%n server", "%n servers", row.mostServers)
                                : say("%1 to %2 servers", row.fewestServers, row.mostServers);
    const QString where = row.inRacks ? say("%1 in NVL72 racks", servers) : servers;
    if (row.kind == RunKind::AllToAll)
        return say("All-to-all on %1", where);
    return say(row.kind == RunKind::InNetwork ? _("SHARP on %1") : _("Rings and trees on %1"), where);
}

QString rangeText(const KnownError& row) {
    return say("%1 to %2", signedPercent(row.least), signedPercent(row.most));
}

QString listedUnchecked(const QList<Unchecked>& unchecked) {
    QStringList words;
    for (const Unchecked& it : unchecked)
        words.append(std::holds_alternative<Cause>(it) ? causeInSentence(std::get<Cause>(it))
                                                       : unmeasuredWords(std::get<Unmeasured>(it)));
    words.removeDuplicates();
    return listed(words);
}

QString uncheckedText(const QList<Unchecked>& unchecked) {
    return say("The error of this figure is not known, because no published run checks what decides it: %1.",
               listedUnchecked(unchecked));
}

QString knownErrorBrief(const JobResult& job) {
    if (const auto unchecked = uncheckedIn(job); !unchecked.isEmpty())
        return say("Error not known. No run checks: %1", listedUnchecked(unchecked));
    const KnownError& row = knownErrorOf(job);
    const std::optional<double> median = job.bytes >= largeMessage ? row.large : row.small;
    return median ? say("Known error: typically %1 (%2)", wholePercent(*median), runsText(row))
                  : say("Not validated for small messages at this scale");
}

QString knownErrorText(const JobResult& job) {
    if (const auto unchecked = uncheckedInTime(job); !unchecked.isEmpty())
        return uncheckedText(unchecked);
    const KnownError& row = knownErrorOf(job);
    if (job.bytes >= largeMessage)
        return say("%1: against %2 published runs, times for messages from %3 were off by a median of %4, and ranged "
                   "from %5 (minus is too quick). Some constants were fitted to these runs.",
                   runsText(row), row.runs, largeMessage, wholePercent(row.large), rangeText(row));
    if (row.small)
        return say("%1: against published runs, times for messages below %2 were off by a median of %3. Some "
                   "constants were fitted to these runs.",
                   runsText(row), largeMessage, wholePercent(*row.small));
    return say("%1: no published run has a message below %2.", runsText(row), largeMessage);
}

} // namespace fabricast
