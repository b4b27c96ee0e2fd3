#include "core/present/lab/words.h"
#include "core/present/phrases.h"

namespace fabricast::lab {
namespace {

QString describeLoad(const Setup& setup) {
    const Experiment& it = setup.experiment;
    const QString at = it.at.value_or(DeviceRef()).text();
    const Bytes size = it.size.value_or(Bytes());
    switch (it.scenario) {
    case Scenario::Incast:
        return it.size ? say("At %1, each sender starts to send %2 to one NIC of %3.", setup.onset, size, at)
                       : say("From %1 on, each sender sends all it can to one NIC of %2.", setup.onset, at);
    case Scenario::Gather:
        return it.size
                   ? say("At %1, NCCL starts to gather %2 from each sender at one NIC of %3.", setup.onset, size, at)
                   : say("From %1 on, NCCL gathers from each sender at one NIC of %2.", setup.onset, at);
    case Scenario::StuckNic:
        return say("One NIC of %1 is loaded to 80%, and stops taking data at %2.", at, setup.onset);
    case Scenario::SlowReceiver:
        return say("One NIC of %1 is loaded to 80%, and slows to %2 of its rate at %3.", at,
                   percent(it.drain.value_or(1)), setup.onset);
    case Scenario::StorageBurst:
        return say("At %1, each sender starts to send %2 of storage traffic to one NIC of %3.", setup.onset, size, at);
    case Scenario::Canary:
        return say("A ring all-reduce of %1 runs on %2 servers, from %3 on.", size, it.senders.value_or(0), at);
    case Scenario::Inference:
        return say(
            "One NIC of %1 gets %2 requests of %3, which take %4 of its link. Training adds %5 bursts that take %6.",
            at, inferenceRequests, size, percent(inferenceLoad), trainingBursts, percent(trainingLoad));
    }
    return {};
}

QString describeSenders(const Setup& setup) {
    const int senders = setup.experiment.senders.value_or(0);
    if (setup.experiment.scenario == Scenario::Canary)
        return setup.halls > 1 ? say("They are in %1 halls.", setup.halls) : QString();
    return setup.halls > 1 ? say("There are %1 senders, in %2 halls.", senders, setup.halls)
                           : counted("There is %n sender.", "There are %n senders.", senders);
}

QString loadSentence(const Run& run) {
    const Figures& it = run.figures;
    if (it.finish && it.ideal && it.busBandwidth)
        return say("It takes %1, which is %2 the time at the NICs' full rate. Its bus bandwidth is %3.", *it.finish,
                   formatNumber(*it.finish / *it.ideal, Unit::Ratio), *it.busBandwidth);
    if (it.finish)
        return say("All of it arrives in %1, at %2.", *it.finish, it.throughput);
    if (run.setup.experiment.size)
        return say("It has not finished after %1, and arrives at %2.", it.window, it.throughput);
    if (run.setup.experiment.scenario == Scenario::StuckNic)
        return {};
    return say("The receiver takes %1 on its link of %2.", it.throughput, run.setup.nicRate);
}

QString pauseSentence(const Figures& it) {
    if (!it.firstPause)
        return say("No port is paused.");
    if (it.pausedPorts == 1)
        return say("One port is paused, first at %1, for %2 in all.", *it.firstPause, it.paused);
    if (it.pausedNics == 0)
        return say("Pauses start at %1 and reach %2 ports, all on switches; the worst is paused for %3.",
                   *it.firstPause, it.pausedPorts, it.paused);
    return say("Pauses start at %1 and reach %2 ports, %3 of them on NICs; the worst is paused for %4.", *it.firstPause,
               it.pausedPorts, it.pausedNics, it.paused);
}

QString victimSentence(const Figures& it) {
    if (!it.victim || !it.victimBefore || !it.victimAtEnd)
        return {};
    if (*it.victim >= *it.victimBefore * 0.99)
        return say("The victim is not slowed, and gets %1.", *it.victim);
    if (*it.victimAtEnd < *it.victimBefore * 1e-4)
        return say("The victim falls from %1 to a standstill.", *it.victimBefore);
    if (*it.victimAtEnd >= *it.victimBefore * 0.99)
        return say("The victim falls from %1 to a mean of %2, and has recovered by the end.", *it.victimBefore,
                   *it.victim);
    return say("The victim falls from %1 to a mean of %2.", *it.victimBefore, *it.victim);
}

QString lifetimeSentence(const Run& run) {
    const Figures& it = run.figures;
    if (it.watchdogFired)
        return say("At %1, packets have outlived the head-of-queue lifetime so often that the switch drops them all.",
                   *it.watchdogFired);
    if (!it.firstPause || run.setup.experiment.scenario != Scenario::StuckNic)
        return {};
    return run.setup.watchdog.value == 0
               ? say("The receiver's switch has no head-of-queue lifetime, so packets wait until someone acts.")
               : say("The run ends before the %1 after which the switch drops all that waits.", run.setup.watchdog);
}

QString watchdogSentence(const Run& run) {
    const Figures& it = run.figures;
    const Scenario scenario = run.setup.experiment.scenario;
    if (it.watchdogFired)
        return say("The watchdog acts at %1.", *it.watchdogFired);
    if (!it.firstPause || (scenario != Scenario::StuckNic && scenario != Scenario::SlowReceiver))
        return {};
    if (scenario == Scenario::SlowReceiver)
        return say("A watchdog does not catch a receiver that is merely slow.");
    if (run.setup.watchdog.value == 0)
        return say("The receiver's switch has no watchdog, so the pauses last until someone acts.");
    return it.window <= Seconds(run.setup.watchdog)
               ? say("The run ends before the watchdog's %1 are up.", run.setup.watchdog)
               : QString();
}

QString dropSentence(const Figures& it, bool credits) {
    if (it.dropped.value == 0)
        return say("Nothing is dropped.");
    if (it.watchdogFired && !credits)
        return say("Drops come to %1, with what the watchdog discards.", it.dropped);
    return it.headroomShort ? say("Drops come to %1, most of all at %2, where the headroom runs out.", it.dropped,
                                  portName(it.droppingPort))
                            : say("Drops come to %1, most of all at %2.", it.dropped, portName(it.droppingPort));
}

template <class T>
QString orDash(const std::optional<T>& value) {
    return value ? toText(*value) : QString("–");
}

/// A stuck NIC takes only what was on its cable.
QString throughputText(const Run& run) {
    switch (run.setup.experiment.scenario) {
    case Scenario::StuckNic: return say("none");
    case Scenario::Canary: return orDash(run.figures.busBandwidth);
    default: return toText(run.figures.throughput);
    }
}

QString nodeName(const NodeRef& node) {
    return node.nic ? say("%1 NIC %2", node.device.text(), *node.nic) : node.device.text();
}

} // namespace

QString labelOfKnob(Scenario scenario, Knob knob) {
    const bool canary = scenario == Scenario::Canary;
    const bool inference = scenario == Scenario::Inference;
    switch (knob) {
    case Knob::At: return canary ? say("First server") : say("Receiver");
    case Knob::Senders: return canary ? say("Servers") : say("Senders");
    case Knob::Size: return canary ? say("Message") : inference ? say("Request") : say("Each sends");
    case Knob::Duration: return canary ? say("Time limit") : say("Run for");
    case Knob::Drain: return say("Still takes");
    }
    return {};
}

QString textOfKnob(const Experiment& it, Knob knob) {
    switch (knob) {
    case Knob::At: return it.at ? it.at->text() : QString();
    case Knob::Senders: return it.senders ? toText(*it.senders) : QString();
    case Knob::Size: return it.size ? formatExact(it.size->value, Unit::Bytes) : QString();
    case Knob::Duration: return it.duration ? formatExact(it.duration->value, Unit::Milliseconds) : QString();
    case Knob::Drain: return it.drain ? formatExact(*it.drain, Unit::Share) : QString();
    }
    return {};
}

QString purposeOf(Scenario scenario) {
    switch (scenario) {
    case Scenario::Incast: return say("Many NICs send to one at once, beside a flow that goes elsewhere.");
    case Scenario::StuckNic: return say("A NIC stops taking data in the middle of steady traffic.");
    case Scenario::SlowReceiver: return say("A NIC takes only a part of its rate, as behind a poor PCIe link.");
    case Scenario::StorageBurst: return say("Storage sends a burst to a server that is receiving training traffic.");
    case Scenario::Canary: return say("A small all-reduce spans the quiet fabric, on every rail.");
    case Scenario::Inference: return say("Small requests reach a server that also takes bursts of training traffic.");
    case Scenario::Gather: return say("An incast in which each sender keeps to NCCL's buffers.");
    }
    return {};
}

QString portName(const PortRef& port) {
    return port.cable ? say("%1 → %2 #%3", nodeName(port.from), nodeName(port.to), *port.cable)
                      : say("%1 → %2", nodeName(port.from), nodeName(port.to));
}

QString describe(const Setup& setup) {
    QStringList words{describeLoad(setup), describeSenders(setup)};
    if (setup.standIns)
        words.append(say("No storage reaches the receiver, so servers stand in."));
    if (setup.credits)
        words.append(say("A port that is out of credits counts as paused."));
    if (setup.victim)
        words.append(setup.experiment.scenario == Scenario::StorageBurst
                         ? say("The victim is training traffic, %1.", portName(*setup.victim))
                         : say("The victim, %1, shares a sender's cable.", portName(*setup.victim)));
    return sentences(words);
}

QStringList accountOf(const Run& run) {
    const Figures& it = run.figures;
    QStringList words{loadSentence(run), pauseSentence(it), victimSentence(it),
                      run.setup.credits ? lifetimeSentence(run) : watchdogSentence(run)};
    if (it.peakQueue.value > 0)
        words.append(say("The deepest queue is %1, at %2.", it.peakQueue, portName(it.deepestPort)));
    words.append(dropSentence(it, run.setup.credits));
    if (it.deadlock)
        words.append(say("The buffers deadlock at %1.", *it.deadlock));
    if (it.cutShort)
        words.append(say("The run was too large to finish: these figures cover %1.", it.window));
    words.removeAll(QString());
    return words;
}

QString nameOf(const Run& run) {
    return run.staticLimit ? say("%1 (%2)", labelOf(run.control), percent(*run.staticLimit)) : labelOf(run.control);
}

TextTable figuresTable(const QList<Run>& runs, const QStringList& names) {
    const bool finite = std::ranges::any_of(runs, [](const Run& it) { return it.setup.experiment.size.has_value(); });
    const bool victim = std::ranges::any_of(runs, [](const Run& it) { return it.figures.victim.has_value(); });
    const bool canary = std::ranges::any_of(runs, [](const Run& it) { return it.figures.ideal.has_value(); });
    const auto applying = [&](QStringList cells) {
        if (!victim)
            cells.removeAt(3);
        if (!finite)
            cells.removeAt(1);
        return cells;
    };
    TextTable table{applying({names.isEmpty() ? say("Control") : say("Experiment"), say("Takes"),
                              canary ? say("Bus bandwidth") : say("Throughput"), say("Victim's rate"),
                              say("Longest paused"), say("Ports paused"), say("Peak queue"), say("Dropped")}),
                    {}};
    for (qsizetype row = 0; row < runs.size(); ++row) {
        const Figures& it = runs[row].figures;
        table.rows.append(applying(
            {names.value(row, nameOf(runs[row])), it.finish ? toText(*it.finish) : say("over %1", it.window),
             throughputText(runs[row]), orDash(it.victim), it.pausedPorts > 0 ? toText(it.paused) : say("none"),
             toText(it.pausedPorts), toText(it.peakQueue), it.dropped.value > 0 ? toText(it.dropped) : say("none")}));
    }
    return table;
}

QString depthName(const InferenceGrid& grid, qsizetype row) {
    const double scale = grid.scales[row];
    return scale == 1 ? say("As drawn (%1)", grid.depths[row])
                      : say("%1 (%2)", formatNumber(scale, Unit::Ratio), grid.depths[row]);
}

QString shareName(double share) {
    return share > 0 ? percent(share) : say("No class");
}

QStringList accountOf(const InferenceGrid& grid) {
    const auto tailOf = [&](qsizetype row, qsizetype column) {
        const auto& tail = grid.at(row, column).tail;
        return tail ? toText(*tail) : say("longer than the run");
    };
    const qsizetype drawn = grid.rowAsDrawn();
    const qsizetype last = grid.shares.size() - 1;
    QStringList words{say("On the quiet fabric a request takes %1.", orDash(grid.alone)),
                      say("In training's own class, the 99th percentile is %1 with the buffers as drawn, %2 with the "
                          "shallowest and %3 with the deepest.",
                          tailOf(drawn, 0), tailOf(0, 0), tailOf(grid.scales.size() - 1, 0)),
                      say("In a class of its own it is %1 with an ETS share of %2, and %3 with %4.", tailOf(drawn, 1),
                          percent(grid.shares[1]), tailOf(drawn, last), percent(grid.shares[last]))};
    if (const auto& shared = grid.at(drawn, 0).burst, &apart = grid.at(drawn, last).burst; shared && apart)
        words.append(say("Training's slowest burst takes %1 without that class, and %2 when it has %3.", *shared,
                         *apart, percent(grid.shares[last])));
    if (const auto dropping = std::ranges::count(grid.cells, true, &InferenceCell::drops); dropping > 0)
        words.append(say("Packets are dropped in %1 of the %2 cases. A transfer that loses its last ones waits for the "
                         "NIC's retry timer, and may not finish.",
                         dropping, grid.cells.size()));
    return words;
}

} // namespace fabricast::lab
