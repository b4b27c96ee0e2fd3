#include "app/command.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/formats/project/files.h"
#include "core/formats/tables/decoding.h"
#include "core/formats/tables/workbook.h"
#include "core/present/output.h"

namespace fabricast {
namespace {

/// What the flags say of a run takes the place of what its log does.
void describeRun(const QCommandLineParser& given, NcclRun& run) {
    const NcclRun logged = run;
    if (given.isSet("ranks")) {
        const int ranks = countOf(given, "ranks", limits::gpus);
        if (std::exchange(run.ranks, ranks) != ranks)
            run.hosts.reset();
        run.whyNoRanks.clear();
    } else if (!run.ranks) {
        run.whyNoRanks += ' ' + say("Or give --ranks.");
    }
    if (given.isSet("collective")) {
        run.collective = choiceOfFlag<Collective>(given.value("collective"), "--collective");
        run.whyNoCollective.clear();
    } else if (run.test.isEmpty()) {
        run.whyNoCollective += ' ' + say("Or give --collective.");
    }
    if ((!logged.ranks || logged.ranks == run.ranks) && (!logged.collective || logged.collective == run.collective))
        return;
    run.notes.append(
        say("The flags contradict the log, which says: %1. If the log is right, nothing here holds.", logged.title()));
}

void measureCommand(const QCommandLineParser& given) {
    if (given.isSet("option") && !given.isSet("against"))
        throw InputError("--option", say("name its project with --against."));
    namingFlag("--encoding", [&] { return decodedText({}, given.value("encoding")); });
    const QString path = firstFile(given);
    const QByteArray log = readFile(path);
    if (looksLikeWorkbook(log))
        throw InputError(path, say("workbooks are not read here. Save the sheet as CSV."));
    if (const auto counters = measureCounters(given, log))
        return print(*counters);
    if (const auto traffic = namingFile(path, [&] { return measureTraffic(given, log); }))
        return print(*traffic);
    DiagnosedRun measurement{namingFile(path, [&] { return readNcclLog(log, given.value("encoding")); })};
    if (given.isSet("run"))
        measurement.chosen = countOf(given, "run", measurement.runs.size()) - 1;
    NcclRun& run = measurement.runs[measurement.chosen];
    describeRun(given, run);
    if (given.isSet("against")) {
        const Project project = projectAt(given.value("against"));
        const int option = optionOf(given, project);
        measurement.diagnosis = namingFile(path, [&] { return diagnose(project, option, run); });
    }
    print(given.isSet("json") ? toJson(measurement) : toTable(measurement).toUtf8());
}

} // namespace

QList<Command> measureCommands() {
    return {
        {"measure",
         {"FILE"},
         QList<QCommandLineOption>{
             {"against", say("Set a run or counters beside this project's prediction."), "PROJECT"},
             {"option", say("The option that was measured; the first if left out."), "NAME"},
             {"run", say("Which of the log's runs; the first if left out."), "N"},
             {"ranks", say("The number of ranks, where the log leaves it open."), "N"},
             {"collective", say("The collective, where the log leaves it open."), "KIND"},
             {"encoding", say("The file's encoding, such as windows-1252 or Shift_JIS; UTF-8 if left out."), "NAME"},
             jsonFlag()} +
             trafficFlags() + counterFlags(),
         say("Read a log of nccl-tests, counters of switches and NICs, or traffic from a monitoring export."),
         measureCommand}};
}

} // namespace fabricast
