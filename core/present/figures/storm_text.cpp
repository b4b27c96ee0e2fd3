#include "core/present/figures/storm_text.h"

#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/present/phrases.h"
#include "core/present/results/reliability_words.h"

namespace fabricast {
namespace {

StormHazard stuckPort(const PauseResult& storm) {
    const QString outcome = !storm.duration              ? say("Pauses until someone acts")
                            : storm.duration->value == 0 ? say("Pauses nothing")
                            : storm.returnsAfter
                                ? say("Caught in %1, and back after %2", *storm.duration, *storm.returnsAfter)
                                : say("Caught in %1", *storm.duration);
    return {say("Stuck port"),
            storm.toll.restartedGpus() > 0 ? say("%1; a job loses %2", outcome, storm.toll.longestDelay()) : outcome,
            frozenShare(storm) > 0, watchdogLines(storm) + tollLines(storm)};
}

StormHazard slowPort(const PauseResult& storm) {
    StormHazard hazard{say("Slow receiver"), storm.slowReceiver ? say("Slows no job") : say("Not tried"), false,
                       slowReceiverLines(storm)};
    const auto& slow = storm.slowReceiver;
    if (slow && slow->jobs.isEmpty() && slow->pausedShare == 0) {
        hazard.outcome = say("Its traffic is slower already");
    } else if (slow && !slow->jobs.isEmpty()) {
        hazard.harms = true;
        hazard.outcome = say(slow->caught ? _("Caught; steps %1 as long") : _("Not caught; steps %1 as long"),
                             times(slow->jobs.first().slowdown));
    }
    return hazard;
}

StormHazard headroom(const PauseResult& storm) {
    if (storm.byCredits)
        return {say("Headroom"), say("Not needed"), false, {say("A sender sends only what it has credits for.")}};
    if (storm.overflows.isEmpty())
        return {say("Headroom"),
                say("Holds"),
                false,
                {say("Every port that pauses has room for what is still in flight.")}};
    const Overflow worst = std::ranges::max(storm.overflows, {}, &Overflow::dropped);
    return {say("Headroom"), say("Drops %1 on each cable of bundle %2", worst.dropped, worst.bundle), true,
            overflowLines(storm), worst.bundle};
}

StormHazard flooding(const PauseResult& storm) {
    if (storm.byCredits)
        return {say("Flooding"), say("None"), false, floodingLines(storm)};
    const Flooding& it = storm.flooding;
    const QString outcome = it.unicastHalls.size() > 1     ? say("Broadcasts and unknown unicast cross halls")
                            : it.broadcastHalls.size() > 1 ? say("Broadcasts cross halls")
                                                           : say("Stays in its hall");
    return {say("Flooding"), outcome, it.broadcastHalls.size() > 1, floodingLines(storm)};
}

StormHazard deadlock(const PauseResult& storm) {
    if (!storm.loop)
        return {say("Deadlock"),
                say("No loop"),
                false,
                {say("Shortest paths form no loop of lossless buffers, as drawn or after any one failure.")}};
    const BufferLoop& loop = *storm.loop;
    const QString outcome = loop.after
                                ? say("Loop of %1 switches if %2 fails", loop.switches.size(), nameOf(*loop.after))
                            : loop.throughFlooding ? say("Loop of %1 switches, by flooding", loop.switches.size())
                                                   : say("Loop of %1 switches", loop.switches.size());
    return {say("Deadlock"), outcome, true, deadlockLines(storm), loop.cables.first().bundle};
}

QStringList lifetimeLines(const PauseResult& storm) {
    if (!storm.duration)
        return {
            say("The origin's switch ports have no head-of-queue lifetime, so the storm lasts until someone acts.")};
    if (!storm.returnsAfter)
        return {say("No switch port waits for the origin's credits.")};
    return {say("A packet is discarded after waiting %1 for credits. After %2 in a row, the switch drops all traffic "
                "for the stuck port: %3 in all.",
                *storm.duration / dropsBeforeStall, dropsBeforeStall, *storm.duration),
            say("It tries the port again after %1. While that is stuck and has senders, the storm returns, for up to "
                "%2 of the time.",
                *storm.returnsAfter, percent(frozenShare(storm))),
            say("That frees the other jobs. A job on the stuck server waits until the server recovers, or its retries "
                "run out.")};
}

} // namespace

QList<StormHazard> hazardsOf(const PauseResult& storm) {
    return {stuckPort(storm), slowPort(storm), headroom(storm), flooding(storm), deadlock(storm)};
}

QStringList tollLines(const PauseResult& storm) {
    constexpr qsizetype mostNamed = 4;
    const StormToll& toll = storm.toll;
    if (toll.jobs.isEmpty())
        return {say("No job's traffic is held up.")};
    QStringList lines{say("A storm from %1 costs the jobs %2.", toll.origin.text(), toll.lost())};
    for (const StalledJob& job : toll.jobs.first(std::min(mostNamed, toll.jobs.size())))
        lines.append(job.restarts() ? say("Job %1 loses %2: it waits %3, takes %4 to restart, and repeats the %5 since "
                                          "its last checkpoint.",
                                          job.job, job.delay(), job.wait, job.restart, job.redone)
                                    : say("Job %1 waits %2, and runs on.", job.job, job.wait));
    if (toll.jobs.size() > mostNamed)
        lines.append(counted("%n more job is stalled.", "%n more jobs are stalled.", toll.jobs.size() - mostNamed));
    return lines;
}

QString restartSentence(const PauseResult& storm) {
    const StormToll& toll = storm.toll;
    return toll.restartedGpus() == 0 ? QString()
                                     : say("Jobs on %1 must restart, which costs them up to %2.",
                                           counted("%n GPU", "%n GPUs", toll.restartedGpus()), toll.longestDelay());
}

QStringList watchdogLines(const PauseResult& storm) {
    if (storm.byCredits)
        return lifetimeLines(storm);
    if (!storm.duration)
        return {say("No watchdog guards the origin's ports, so the storm lasts until someone acts.")};
    if (storm.duration->value == 0)
        return {say("With no pause, there is nothing for a watchdog to end.")};
    return {
        say("The watchdog waits %1, and may poll once more before it drops the stuck queue: %2 at most.",
            *storm.duration / 2, *storm.duration),
        storm.returnsAfter
            ? say("It reopens the queue after %1. If the port is still stuck, the storm returns and is caught again, "
                  "so it goes on for up to %2 of the time.",
                  *storm.returnsAfter, percent(frozenShare(storm)))
            : say("The queue stays shut until the pauses cease, so the storm does not return."),
        say("That frees the other jobs. A job on the stuck server waits until the server recovers, or its retries run "
            "out.")};
}

QStringList slowReceiverLines(const PauseResult& storm) {
    constexpr qsizetype mostNamed = 4;
    if (!storm.slowReceiver)
        return {say("No job sends to %1, so it is not tried as a slow receiver.", storm.origin.text())};
    const SlowReceiver& slow = *storm.slowReceiver;
    if (slow.pausedShare == 0 && slow.jobs.isEmpty())
        return {say("If %1 is only slow, and takes %2 of its cables' rate, it pauses nothing, because something else "
                    "already holds its traffic below that.",
                    storm.origin.text(), percent(slow.drainShare))};
    const QString pausing =
        say(storm.byCredits
                ? _("If %1 is only slow, and takes %2 of its cables' rate, they wait for credits for %3 of the time.")
            : slow.caught ? _("If %1 is only slow, and takes %2 of its cables' rate, it pauses them for %3 of the "
                              "time, and the watchdog drops its traffic.")
                          : _("If %1 is only slow, and takes %2 of its cables' rate, it pauses them for %3 of the "
                              "time. Each pause is short, so no watchdog acts."),
            storm.origin.text(), percent(slow.drainShare), percent(slow.pausedShare));
    QStringList lines{slow.pausedShare > 0 ? pausing
                                           : say("If %1 is only slow, and takes %2 of its cables' rate, it pauses "
                                                 "nothing, and what it cannot take is lost and sent again.",
                                                 storm.origin.text(), percent(slow.drainShare))};
    for (const SlowedJob& job : slow.jobs.first(std::min(mostNamed, slow.jobs.size())))
        lines.append(say(job.bystander ? _("Job %1 does not use it, and its steps take %2 as long.")
                                       : _("Steps of job %1 take %2 as long."),
                         job.job, times(job.slowdown)));
    if (slow.jobs.size() > mostNamed)
        lines.append(counted("%n more job is slowed.", "%n more jobs are slowed.", slow.jobs.size() - mostNamed));
    if (slow.jobs.isEmpty())
        lines.append(say("No job's step gets longer."));
    return lines;
}

QStringList floodingLines(const PauseResult& storm) {
    if (storm.byCredits)
        return {say("InfiniBand floods nothing: the subnet manager gives every address a route.")};
    const Flooding& flooding = storm.flooding;
    QStringList lines{
        say("Broadcasts from %1 reach the NICs of %2 GPUs. If it falls silent and the switches forget its "
            "addresses, its traffic is flooded to those of %3.",
            storm.origin.text(), flooding.broadcastGpus, flooding.unicastGpus)};
    switch (flooding.stretch) {
    case Overlay::None: lines.append(say("Its VLAN is not stretched to another hall.")); break;
    case Overlay::Vlan: lines.append(say("A stretched VLAN carries both kinds of flood between the halls.")); break;
    case Overlay::Otv:
        lines.append(say("OTV passes broadcasts between the halls, and holds back unknown unicast."));
        break;
    case Overlay::VxlanEvpn:
        lines.append(say("EVPN answers known ARP requests itself and floods no unknown unicast. Other broadcasts still "
                         "cross between the halls."));
    }
    if (flooding.lossless)
        lines.append(say("The flooded copies are lossless, so they hold buffers and pass on pauses."));
    return lines;
}

QStringList overflowLines(const PauseResult& storm) {
    QStringList lines;
    for (const Overflow& overflow : storm.overflows)
        lines.append(say("The headroom overflows on the way: each cable of bundle %1 drops %2 as it is paused.",
                         overflow.bundle, overflow.dropped));
    return lines;
}

QStringList deadlockLines(const PauseResult& storm) {
    if (!storm.loop)
        return {};
    return {
        causeOf(*storm.loop),
        storm.byCredits
            ? say("Once those buffers are full, none drains until the head-of-queue lifetime discards their packets.")
            : say("Once those buffers are full, none drains, even after the cause has gone. Only a watchdog on the "
                  "loop, or a restart, breaks it.")};
}

} // namespace fabricast
