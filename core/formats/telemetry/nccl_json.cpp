#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/base/text.h"
#include "core/formats/telemetry/nccl_draft.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace fabricast::nccl {
namespace {

Printed sixDecimals(const QJsonValue& value) {
    return {value.toDouble(), 1e-6};
}

/// The file lists only the first device of each process.
void readDevices(Preamble& preamble, const QJsonValue& config) {
    const double perProcess = config["nthreads"].toDouble(1) * config["ngpus"].toDouble(1);
    QSet<std::pair<QString, int>> processes;
    for (const QJsonValue device : config["devices"].toArray()) {
        const std::pair process{device["hostname"].toString(), device["pid"].toInt()};
        if (processes.contains(process))
            continue;
        processes.insert(process);
        for (int own = 0; own < perProcess && preamble.hostOfRank.size() < limits::gpus; ++own)
            preamble.hostOfRank.insert(static_cast<int>(preamble.hostOfRank.size()), process.first);
        preamble.groups.insert(device["group"].toInt());
        preamble.gpu = device["device_info"].toString().simplified();
    }
}

std::optional<Row> rowOfResult(const QJsonValue& result) {
    const QJsonValue timings = result["out_of_place"];
    const QString reduction = result["redop"].toString();
    Row row{result["size"].toDouble(),
            result["count"].toDouble(),
            result["type"].toString(),
            reduction == "none" ? QString() : reduction,
            result["root"].toString("-1").toInt(),
            sixDecimals(timings["time"]),
            sixDecimals(timings["alg_bw"]),
            sixDecimals(timings["bus_bw"])};
    row.wrong = timings["nwrong"].toDouble() > 0 || result["in_place"]["nwrong"].toDouble() > 0;
    if (timings["nwrong"].isDouble())
        row.inPlaceChecked = result["in_place"]["nwrong"].isDouble();
    return row.size > 0 && (row.time.value > 0 || takeTimeFromBandwidth(row)) ? std::optional(row) : std::nullopt;
}

} // namespace

Draft draftOfJson(const QString& text) {
    const qsizetype start = text.indexOf('{');
    QJsonParseError error;
    const auto file = QJsonDocument::fromJson(text.mid(start, text.lastIndexOf('}') + 1 - start).toUtf8(), &error);
    if (file.isNull())
        throw InputError(
            {}, say("looks like the JSON of nccl-tests, but is cut short or damaged: %1.", error.errorString()));
    Draft draft;
    readCommand(draft.preamble, file["args"][0].toString());
    for (const QJsonValue variable : file["env"].toArray())
        if (variable.toString().startsWith("NCCL_"))
            draft.preamble.variables.insert(variable.toString().section('=', 0, 0),
                                            variable.toString().section('=', 1));
    readDevices(draft.preamble, file["config"]);
    for (const QJsonValue result : file["results"].toArray()) {
        if (const auto row = rowOfResult(result))
            draft.rows.append(*row);
        if (result["out_of_place"]["cpu_time"].isDouble())
            draft.preamble.clock = Clock::Cpu;
    }
    return draft;
}

} // namespace fabricast::nccl
