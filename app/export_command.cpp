#include "app/command.h"
#include "core/base/error.h"
#include "core/model/editing/structure.h"
#include "ui/shell/exports.h"

namespace fabricast {
namespace {

QStringList exportKeys() {
    return textOfEach(exportFormats(), &ExportFormat::key);
}

QStringList portStyleKeys() {
    return {"plain", "nxos", "sonic", "cumulus"};
}

ExportKind kindOfExport(const QCommandLineParser& given) {
    if (!given.isSet("as"))
        throw InputError("--as", say("choose from: %1.", exportKeys().join(", ")));
    const auto kind = static_cast<ExportKind>(indexAmong(exportKeys(), given.value("as"), "--as"));
    const auto allow = [&](const QString& flag, bool applies) {
        if (given.isSet(flag) && !applies)
            throw InputError("--" + flag, say("it has no effect on --as %1.", given.value("as")));
    };
    allow("job", kind == ExportKind::Flows);
    allow("ports", kind == ExportKind::Cables || kind == ExportKind::Dot);
    allow("option", kind != ExportKind::Comparison);
    return kind;
}

void exportCommand(const QCommandLineParser& given) {
    ExportRequest request{kindOfExport(given), outputOf(given)};
    const Project project = projectOf(given);
    if (given.isSet("option"))
        request.option = optionOf(given, project);
    if (given.isSet("job"))
        request.job = static_cast<int>(indexAmong(namesOf(project.study.jobs), given.value("job"), "--job"));
    if (given.isSet("ports"))
        request.ports = static_cast<PortStyle>(indexAmong(portStyleKeys(), given.value("ports"), "--ports"));
    if (request.kind == ExportKind::Drawio)
        request.drawing = placedThingsOf(project.options[request.option.value_or(0)]);
    const Exported made = exportProject(project, request);
    writeExport(request.path, made);
    print(say("Wrote %1\n", request.path).toUtf8());
    for (const QString& note : made.notes)
        print(note.toUtf8() + '\n');
}

} // namespace

QList<Command> exportCommands() {
    return {{"export",
             {"PROJECT"},
             {{"as", say("One of %1.", exportKeys().join(", ")), "KIND"},
              {{"o", "output"}, say("The file to write."), "FILE"},
              {"option", say("The option to export; the first if left out, or all in a bill of materials."), "NAME"},
              {"job", say("The job of a flow case; the first if left out."), "NAME"},
              {"ports", say("How switch ports are spelt: %1.", portStyleKeys().join(", ")), "STYLE"}},
             say("Write an option for another tool, or the figures for a spreadsheet."),
             exportCommand}};
}

} // namespace fabricast
