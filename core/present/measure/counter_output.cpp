#include "core/decision/metrics/encoding.h"
#include "core/measure/counter_check.h"
#include "core/present/columns.h"

namespace fabricast {
namespace {

using figures::Output;

Output encodedTally(Tally tally) {
    return !tally ? Output() : *tally < 1e18 ? Output(std::llround(*tally)) : Output(*tally);
}

Output encodedName(const QString& name) {
    return name.isEmpty() ? Output() : figures::encoded(name);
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

Output encodedCheck(const CounterCheck& check) {
    const auto bundle = [](const BundleCounters& it) {
        return Output{{"bundle", figures::encoded(it.bundle)},
                      {"cables", it.cables},
                      {"measured_cables", it.measured.size()},
                      {"pauses", encodedTally(it.total.pauses)},
                      {"ecn_marks", encodedTally(it.total.marks)},
                      {"discards", encodedTally(it.total.discards)},
                      {"predicted_utilisation", figures::encoded(it.load)},
                      {"verdict", figures::encoded(keyOfVerdict(it.verdict))},
                      {"finding", figures::encoded(it.finding)}};
    };
    return {{"option", figures::encoded(check.option)},
            {"summary", figures::encoded(check.summary)},
            {"bundles", figures::listOf(check.bundles, bundle)},
            {"unmatched_devices", figures::listOf(check.unknownDevices, encodedName)},
            {"unmatched", figures::listOf(check.misfits)},
            {"notes", figures::listOf(check.notes)}};
}

} // namespace

QByteArray toJson(const CounterReadings& readings, const CounterCheck* check) {
    Output ports = Output::array();
    for (qsizetype row = 0; row < readings.ports.size(); ++row) {
        const PortCounters& port = readings.ports[row];
        Output item{{"device", encodedName(port.device)},
                    {"port", encodedName(port.port)},
                    {"pauses_received", encodedTally(port.pausesReceived)},
                    {"pauses_sent", encodedTally(port.pausesSent)},
                    {"ecn_marks", encodedTally(port.marks)},
                    {"discards", encodedTally(port.discards)}};
        if (check != nullptr) {
            const PlacedPort& placed = check->ports[row];
            item["design_device"] = encodedName(placed.device ? placed.device->text() : QString());
            item["design_port"] = encodedName(placed.port);
            item["cable"] = encodedName(cableName(placed));
        }
        ports.push_back(std::move(item));
    }
    Output out{{"kind", "counters"}, {"growth", readings.isGrowth}, {"notes", figures::listOf(readings.notes)}};
    if (check != nullptr)
        out["against"] = encodedCheck(*check);
    out["ports"] = std::move(ports);
    return figures::dumped(out);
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
        text += '\n' + check->summary + '\n';
        QList<QStringList> bundles{
            {say("Bundle"), say("Cables read"), say("Counted"), say("Predicted load"), say("Verdict")}};
        for (const BundleCounters& it : check->bundles)
            bundles.append({it.bundle.text, say("%1 of %2", it.measured.size(), it.cables), it.total.text(),
                            it.load ? percent(*it.load) : "–", labelOfVerdict(it.verdict)});
        if (bundles.size() > 1)
            text += aligned(bundles);
        for (const BundleCounters& it : check->bundles)
            if (it.verdict != CounterVerdict::Quiet)
                text += say("%1: %2", it.bundle, it.finding) + '\n';
        sentences = check->misfits + check->notes + sentences;
    }
    return sentences.isEmpty() ? text : text + '\n' + sentences.join('\n') + '\n';
}

} // namespace fabricast
