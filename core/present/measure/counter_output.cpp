#include "core/present/measure/counter_output.h"

#include "core/present/columns.h"
#include "core/present/figures/encoding.h"

namespace fabricast {

using namespace figures;

namespace {

Output encodedTally(Tally tally) {
    return !tally ? Output() : *tally < 1e18 ? Output(std::llround(*tally)) : Output(*tally);
}

QString tallyText(Tally tally) {
    return tally ? formatNumber(*tally, Unit::Count) : "–";
}

QString placeOf(const PlacedPort& placed) {
    return placed.device ? (placed.device->text() + ' ' + placed.port).trimmed() : say("not matched");
}

QString cableName(const PlacedPort& placed) {
    return placed.cable ? placed.cable->bundle.text + '[' + QString::number(placed.cable->index) + ']' : QString();
}

QString briefCount(double count) {
    return count < 1e6   ? formatNumber(count, Unit::Count)
           : count < 1e9 ? say("%1M", formatNumber(count / 1e6, Unit::None))
                         : say("%1G", formatNumber(count / 1e9, Unit::None));
}

QString someNames(const QStringList& names) {
    constexpr qsizetype mostNamed = 5;
    return names.size() <= mostNamed
               ? listed(names)
               : say("%1 and %2 more", names.first(mostNamed).join(", "), names.size() - mostNamed);
}

QString summaryOfCounters(const CounterCheck& check) {
    const auto matched = std::ranges::count_if(check.ports, [](const PlacedPort& it) { return it.cable.has_value(); });
    QStringList sentences;
    if (!check.unknownDevices.isEmpty())
        sentences.append(
            counted("%n device is not matched.", "%n devices are not matched.", check.unknownDevices.size()));
    QStringList differing;
    for (const BundleCounters& bundle : check.bundles)
        if (bundle.differs())
            differing.append(bundle.bundle.text);
    if (!differing.isEmpty())
        sentences.append(say("The counters differ from the prediction on %1.", someNames(differing)));
    else if (std::ranges::count(check.bundles, CounterVerdict::Unjudged, &BundleCounters::verdict) <
             check.bundles.size())
        sentences.append(say("No counter on a cable contradicts the prediction."));
    sentences.append(say("Ports on a cable of the design: %1 of %2.", matched, check.ports.size()));
    return sentences.join(' ');
}

QStringList misfitsIn(const CounterCheck& check) {
    QStringList sentences;
    QStringList named = check.unknownDevices;
    if (named.removeAll(QString()) > 0)
        sentences.append(say("Some counters are left out, because the file does not say which device they are from."));
    if (!named.isEmpty())
        sentences.append(say("Left out, because no device of %1 has the name: %2.", check.option, someNames(named)));
    if (!check.uncabledPorts.isEmpty())
        sentences.append(say("Counted for the device alone, because the cabling plan has no such port: %1.",
                             someNames(check.uncabledPorts)));
    return sentences;
}

QStringList misfitsWithFlag(const CounterCheck& check) {
    QStringList sentences = misfitsIn(check);
    if (!check.unknownDevices.isEmpty())
        sentences.append(say("Give --device NAME=DEVICE for each, as in --device \"sw12=leaf[0]\"."));
    return sentences;
}

QStringList notesOnCheck(const CounterCheck& check) {
    QStringList sentences = notesOn(check.guesses);
    if (const auto& loudest = check.loudestHost)
        sentences.prepend(say("Of the servers, %1 sent the most pause frames on one port: %2. A storm starts at a NIC "
                              "that cannot keep up.",
                              loudest->first.text(), formatNumber(loudest->second, Unit::Count)));
    if (check.idlePorts > 0)
        sentences.append(counted("%n port that is not in the cabling plan counted nothing.",
                                 "%n ports that are not in the cabling plan counted nothing.", check.idlePorts));
    return sentences;
}

Output encodedCheck(const CounterCheck& check) {
    const auto bundle = [](const BundleCounters& it) {
        return Output{{"bundle", encoded(it.bundle)},
                      {"cables", it.cables},
                      {"measured_cables", it.measured.size()},
                      {"pauses", encodedTally(it.total.pauses)},
                      {"ecn_marks", encodedTally(it.total.marks)},
                      {"discards", encodedTally(it.total.discards)},
                      {"predicted_utilisation", encoded(it.load)},
                      {"verdict", encoded(keyOfVerdict(it.verdict))},
                      {"finding", encoded(wordsFor(it.finding))}};
    };
    return {{"option", encoded(check.option)},
            {"summary", encoded(summaryOfCounters(check))},
            {"bundles", listOf(check.bundles, bundle)},
            {"unmatched_devices", listOf(check.unknownDevices, textOrNull)},
            {"unmatched", listOf(misfitsWithFlag(check))},
            {"notes", listOf(notesOnCheck(check))}};
}

} // namespace

QString wordsFor(const Counted& counted) {
    const auto [pauses, marks, discards] = counted;
    QStringList parts;
    if (pauses > 0.0)
        parts.append(say("pauses %1", briefCount(pauses.value_or(0))));
    if (marks > 0.0)
        parts.append(say("marks %1", briefCount(marks.value_or(0))));
    if (discards > 0.0)
        parts.append(say("discards %1", briefCount(discards.value_or(0))));
    return parts.isEmpty() ? say("none counted") : parts.join(", ");
}

QString keyOfVerdict(CounterVerdict verdict) {
    return std::array{"quiet", "expected", "unexpected", "missing", "unjudged"}.at(static_cast<std::size_t>(verdict));
}

QString labelOfVerdict(CounterVerdict verdict) {
    switch (verdict) {
    case CounterVerdict::Quiet:
    case CounterVerdict::Expected: return say("As expected");
    case CounterVerdict::Unexpected: return say("Unexpected");
    case CounterVerdict::Missing: return say("Queue not seen");
    case CounterVerdict::Unjudged: break;
    }
    return say("Cannot tell");
}

QString wordsFor(CounterFinding finding) {
    switch (finding) {
    case CounterFinding::NoJob: return say("No job runs, so there is no prediction.");
    case CounterFinding::UnexpectedDiscards:
        return say("The model drops nothing here. Check the headroom, the MTU, and that both ends keep RoCE in the "
                   "lossless class.");
    case CounterFinding::PausesWithoutPfc: return say("The design has PFC off here, and yet there are pause frames.");
    case CounterFinding::UnexpectedQueue:
        return say("The model has no queue here. Look for traffic that the study lacks, uneven hashing, or a slow "
                   "receiver further on.");
    case CounterFinding::ExpectedQueue: return say("The model has a queue here too.");
    case CounterFinding::ExpectedDiscards: return say("The model loses packets here too.");
    case CounterFinding::NearlyFull:
        return say("The model has these cables nearly full, or pauses that can reach them.");
    case CounterFinding::QueueNotSeen:
        return say("The model has a queue here. Either the jobs did not run, the queue is on a cable that was not "
                   "read, or ECN and PFC are off.");
    case CounterFinding::QueueNotRead:
        return say("The model has a queue here. Read both pauses and marks to check it.");
    case CounterFinding::NoQueue: break;
    }
    return say("The model has no queue here either.");
}

QStringList notesOn(const NamingGuesses& guesses) {
    QStringList sentences;
    if (!guesses.fromOne.isEmpty())
        sentences.append(
            say("The host names of %1 count from 1, so number 1 is the drawing's [0].", listed(guesses.fromOne)));
    if (!guesses.fromZero.isEmpty())
        sentences.append(say("The host names of %1 are taken to count from 0, as the drawing does. If they count from "
                             "1, each is placed one device too far.",
                             listed(guesses.fromZero)));
    if (guesses.nicsInOrder)
        sentences.append(say("A server's interfaces are taken to be its NICs in the order of their names."));
    if (guesses.unusualLanes)
        sentences.append(say("SONiC's port names step by fewer lanes than is usual at this rate, and are read so."));
    return sentences;
}

QStringList accountOf(const CounterCheck& check, const CounterReadings& readings) {
    return QStringList{summaryOfCounters(check)} + misfitsIn(check) + notesOnCheck(check) + readings.notes;
}

QByteArray toJson(const CounterReadings& readings, const CounterCheck* check) {
    Output ports = Output::array();
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        Output item{{"device", textOrNull(port.device)},
                    {"port", textOrNull(port.port)},
                    {"pauses_received", encodedTally(port.pausesReceived)},
                    {"pauses_sent", encodedTally(port.pausesSent)},
                    {"ecn_marks", encodedTally(port.marks)},
                    {"discards", encodedTally(port.discards)}};
        if (check != nullptr) {
            const PlacedPort& placed = check->ports[row];
            item["design_device"] = textOrNull(placed.device ? placed.device->text() : QString());
            item["design_port"] = textOrNull(placed.port);
            item["cable"] = textOrNull(cableName(placed));
        }
        ports.push_back(std::move(item));
    }
    Output out{{"kind", "counters"}, {"growth", readings.isGrowth}, {"notes", listOf(readings.notes)}};
    if (check != nullptr)
        out["against"] = encodedCheck(*check);
    out["ports"] = std::move(ports);
    return dumped(out);
}

QString toTable(const CounterReadings& readings, const CounterCheck* check) {
    QList<QStringList> rows{
        {say("Device"), say("Port"), say("Pauses received"), say("Pauses sent"), say("ECN marks"), say("Discards")}};
    if (check != nullptr)
        rows.first() += {say("In the design"), say("Cable")};
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        if (!port.countedAnything())
            continue;
        rows.append({port.device, port.port, tallyText(port.pausesReceived), tallyText(port.pausesSent),
                     tallyText(port.marks), tallyText(port.discards)});
        if (check != nullptr)
            rows.last() += {placeOf(check->ports[row]), cableName(check->ports[row])};
    }
    QString text = say("Ports that counted something: %1 of %2.", rows.size() - 1, readings.ports.size()) + '\n';
    if (rows.size() > 1)
        text += aligned(rows);
    QStringList sentences = readings.notes;
    if (check != nullptr) {
        text += '\n' + summaryOfCounters(*check) + '\n';
        QList<QStringList> bundles{
            {say("Bundle"), say("Cables read"), say("Counted"), say("Predicted load"), say("Verdict")}};
        for (const BundleCounters& it : check->bundles)
            bundles.append({it.bundle.text, say("%1 of %2", it.measured.size(), it.cables), wordsFor(it.total),
                            it.load ? percent(*it.load) : "–", labelOfVerdict(it.verdict)});
        if (bundles.size() > 1)
            text += aligned(bundles);
        for (const BundleCounters& it : check->bundles)
            if (it.verdict != CounterVerdict::Quiet)
                text += say("%1: %2", it.bundle, wordsFor(it.finding)) + '\n';
        sentences = misfitsWithFlag(*check) + notesOnCheck(*check) + sentences;
    }
    return sentences.isEmpty() ? text : text + '\n' + sentences.join('\n') + '\n';
}

} // namespace fabricast
