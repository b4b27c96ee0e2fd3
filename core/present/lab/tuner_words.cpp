#include "core/present/lab/words.h"

namespace fabricast::lab {
namespace {

QStringList shortfallOf(const BufferPlan& plan) {
    QStringList words{say("The buffer of the %1 cannot hold it: %2 needs %3 of headroom and at least %4 for each of %5 "
                          "queues, which is %6, and has %7.",
                          plan.label, plan.tightest.text(), plan.reserved, plan.xoff, plan.queues, plan.needed(),
                          plan.buffer)};
    const auto total = [](const PortHeadroom& it) { return it.headroom.value * it.ports; };
    if (const auto worst = std::ranges::max_element(plan.ports, {}, total); worst != plan.ports.end())
        words.append(say("Its ports of %1 on %2 take %3 of that. Make those cables lossy, use fewer of them on one "
                         "switch, or choose a switch with a deeper buffer.",
                         worst->rate, worst->length, Kilobytes(total(*worst))));
    return words;
}

QString changeInStall(const Figures& was, const Figures& is) {
    if (!was.firstPause && !is.firstPause)
        return {};
    if (!is.watchdogFired)
        return say("A stuck NIC's pause lasts %1 now, and %2 with the proposal.", was.paused, is.paused);
    if (!was.watchdogFired)
        return say("A stuck NIC now holds its pause to the end of the run. With the proposal, the watchdog ends it "
                   "after %1 and discards that NIC's traffic.",
                   is.paused);
    return std::abs(is.paused / was.paused - 1) < 0.01
               ? say("The watchdog still ends a stuck NIC's pause after %1.", is.paused)
               : say("The watchdog ends a stuck NIC's pause after %1 now, and after %2 with the proposal.", was.paused,
                     is.paused);
}

QStringList changeInIncast(const Figures& was, const Figures& is) {
    QStringList words{say("In an incast, throughput goes from %1 to %2, the longest time paused from %3 to %4, and the "
                          "peak queue from %5 to %6.",
                          was.throughput, is.throughput, was.paused, is.paused, was.peakQueue, is.peakQueue)};
    if (is.dropped.value > 0)
        words.append(say("Drops go from %1 to %2.", was.dropped, is.dropped));
    else if (was.dropped.value > 0)
        words.append(say("Drops go from %1 to none.", was.dropped));
    return words;
}

QStringList roomOfPlan(const BufferPlan& plan) {
    QStringList terms;
    for (const PortHeadroom& port : plan.ports)
        if (port.ports > 0)
            terms.append(say("%1 × %2", port.ports, port.headroom));
    QStringList steps{terms.isEmpty() ? say("%1: no port of %2 is lossless, so it needs no headroom.", plan.label,
                                            plan.tightest.text())
                                      : say("%1: %2 has the least room. Its headroom is %3 = %4.", plan.label,
                                            plan.tightest.text(), terms.join(" + "), plan.reserved)};
    if (!plan.fits())
        return steps;
    steps.append(say("With %1 of the rest kept for lossy classes, which is an assumption, each queue may hold "
                     "(%2 − %3) × %4 ÷ %5 = %6.",
                     percent(lossyBufferShare), plan.buffer, plan.reserved, percent(1 - lossyBufferShare), plan.queues,
                     plan.share));
    if (plan.share < plan.leastXoff)
        steps.append(say("Marking needs at least %1, so the lossy classes get less.", plan.leastXoff));
    else if (plan.share > plan.mostXoff)
        steps.append(say("Queues beyond %1 would only add delay, so that is the limit.", plan.mostXoff));
    return steps;
}

QString outcomeOfPlan(const BufferPlan& plan) {
    QStringList words{say(
        "%1: ports pause at %2, and marking runs from %3 to %4. With every queue full, the switch holds %5 of its %6.",
        plan.label, plan.xoff, plan.kmin, plan.kmax, plan.needed(), plan.buffer)};
    if (const Kilobytes bound = plan.xoff / plan.queues; plan.pauses && plan.kmin >= bound)
        words.append(say("One input that feeds all %1 queues at once could still be paused before any mark. To rule "
                         "that out, Kmin would have to be below %2 ÷ %1 = %3.",
                         plan.queues, plan.xoff, bound));
    return words.join(' ');
}

QString depthStep(const QList<DepthTrial>& tried) {
    const DepthTrial& chosen = *std::ranges::find(tried, true, &DepthTrial::chosen);
    const auto [least, most] = std::ranges::minmax(tried, {}, &DepthTrial::wasted);
    return say("The incast was run with %1 pairs of XOFF and Kmax. Each wastes a share of the receiver's link and "
               "pauses a port for a share of the time, which add up to between %2 and %3. Of those that drop least, "
               "the best has XOFF at %4 of its limit, and Kmax at %5 of XOFF.",
               tried.size(), percent(least.wasted), percent(most.wasted), percent(chosen.depths.pausing),
               percent(chosen.depths.marking));
}

QString watchdogStep(const WatchdogPlan& it) {
    if (it.least > it.most)
        return say("The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1. "
                   "That is more than one of the NICs' retries, %2, so give the NICs longer.",
                   it.least, it.most);
    return say(
        it.kept ? _("The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, "
                    "and act within one of the NICs' retries, %2. The fabric's %3 does.")
                : _("The watchdog must outlast twice the time in which a full switch drains by its slowest port, %1, "
                    "and act within one of the NICs' retries, %2. In that range, %3 is nearest to SONiC's default."),
        it.least, it.most, it.time);
}

} // namespace

QStringList accountOf(const Tuning& tuning) {
    if (tuning.plans.isEmpty())
        return {say("There is nothing to tune: the option has no Ethernet switch with a cable.")};
    QStringList words;
    for (const BufferPlan& plan : tuning.plans)
        if (!plan.fits())
            words += shortfallOf(plan);
    if (!words.isEmpty())
        return words;
    if (tuning.changes.isEmpty())
        return {say("The option already has the proposed settings, and they fit every switch's buffer.")};
    words.append(say("The proposed settings fit every switch's buffer."));
    for (const auto& [before, after] : tuning.trials)
        if (before.setup.experiment.scenario == Scenario::StuckNic)
            words.append(changeInStall(before.figures, after.figures));
        else
            words += changeInIncast(before.figures, after.figures);
    words.append(tuning.whyNoTrials);
    words.removeAll(QString());
    return words;
}

TextTable settingsTable(const Tuning& tuning) {
    TextTable table{{say("Setting"), say("Now"), say("Proposed")}, {}};
    for (qsizetype plan = 0; plan < tuning.after.size(); ++plan) {
        for (const char* key : {"pfc.headroom_kb", "pfc.xoff_kb", "pfc.watchdog_ms", "ecn.enabled", "ecn.kmin_kb",
                                "ecn.kmax_kb", "ecn.pmax", "congestion_control"}) {
            const Property<Fabric>& property = *findProperty<Fabric>(key);
            if (!property.appliesTo(tuning.after[plan]))
                continue;
            const auto shown = [&](const Fabric& it) {
                const bool off = key == QLatin1String("pfc.watchdog_ms") && it.watchdog.value == 0;
                return off ? say("off") : property.format(property.get(it));
            };
            const QString label = say(property.label);
            table.rows.append({tuning.plans.size() > 1 ? say("%1: %2", tuning.plans[plan].label, label) : label,
                               shown(tuning.before[plan]), shown(tuning.after[plan])});
        }
    }
    return table;
}

TextTable headroomTable(const Tuning& tuning) {
    TextTable table{{say("Port"), say("Round trip"), say("Frames"), say("Response"), say("Headroom")}, {}};
    for (const BufferPlan& plan : tuning.plans) {
        for (const PortHeadroom& port : plan.ports) {
            const QString name = say("%1 on %2", port.rate, port.length);
            const QStringList row{name, toText(port.cable), toText(port.frames), toText(port.response),
                                  formatExact(port.headroom.value, Unit::Kilobytes)};
            if (!table.rows.contains(row))
                table.rows.append(row);
        }
    }
    return table;
}

TextTable trialsTable(const Tuning& tuning) {
    QList<Run> runs;
    QStringList names;
    for (const Trial& trial : tuning.trials) {
        const QString scenario = labelOf(trial.before.setup.experiment.scenario);
        runs << trial.before << trial.after;
        names << say("%1, before", scenario) << say("%1, after", scenario);
    }
    return figuresTable(runs, names);
}

QStringList arithmeticOf(const Tuning& tuning) {
    QStringList steps = textsOf(tuning.plans, [](const BufferPlan& it) { return roomOfPlan(it).join(' '); });
    if (!tuning.tried.isEmpty())
        steps.append(depthStep(tuning.tried));
    for (const BufferPlan& plan : tuning.plans)
        if (plan.fits())
            steps.append(outcomeOfPlan(plan));
    if (tuning.fits() && std::ranges::any_of(tuning.plans, &BufferPlan::pauses))
        steps.append(watchdogStep(tuning.watchdog));
    return steps;
}

QString tunerSources() {
    return say("Headroom is the delay budget of IEEE 802.1Qbb, with the terms and response times of SONiC's headroom "
               "script. It assumes full-sized packets: small ones waste buffer cells, for which SONiC allows twice as "
               "much or more. The bounds on XOFF and Kmin are those of the DCQCN paper (Zhu and others, 2015), and the "
               "shape of the marking is the HPCC simulator's.");
}

} // namespace fabricast::lab
