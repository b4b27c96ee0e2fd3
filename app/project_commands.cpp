#include "app/command.h"
#include "core/analysis/parts.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/present/output.h"
#include "core/present/project_changes.h"
#include "ui/report/report.h"
#include "ui/theme/language.h"

namespace fabricast {
namespace {

QStringList sectionKeys() {
    return textOfEach(allSections, sectionKey);
}

Request requestOf(const QCommandLineParser& given, const Catalog& catalog, const Option& option) {
    Request request;
    if (given.isSet("only")) {

        request.sections = {};
        for (const QString& key : given.values("only").join(',').split(',', Qt::SkipEmptyParts))
            request.sections.add(allSections.at(indexAmong(sectionKeys(), key, "--only")));
    }
    const auto partOf = [&](const char* flag, const QString& text) {
        try {
            return parsePart(catalog, option, text);
        } catch (const InputError& error) {
            throw InputError(QString(flag) + ' ' + error.field(), error.cause()).inFile(firstFile(given));
        }
    };
    for (const QString& text : given.values("fail"))
        request.fail.append(partOf("--fail", text));
    for (const QString& text : given.values("drain"))
        request.drain.append(partOf("--drain", text));
    request.pairs = given.isSet("pairs");
    if (request.pairs && !(request.fail.isEmpty() && request.drain.isEmpty()))
        throw InputError("--pairs", say("it sweeps the whole design, so leave out --fail and --drain."));
    if (given.isSet("pause-at")) {
        const Part origin = partOf("--pause-at", given.value("pause-at"));
        const auto* device = std::get_if<DeviceRef>(&origin);
        if (device == nullptr || !device->index)
            throw InputError("--pause-at", say("name one device, as in group[0]."));
        request.pauseAt = *device;
    }
    return request;
}

void analyzeCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const int option = optionOf(given, project);
    const Result result = analyze(project, option, requestOf(given, project.catalog, project.options[option]));
    print(given.isSet("json") ? toJson(result) : toTable(project, result).toUtf8());
}

void compareCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const Comparison comparison = compare(project);
    print(given.isSet("json") ? toJson(project, comparison) : toTable(project, comparison).toUtf8());
}

QStringList languageCodes() {
    return textOfEach(languages(), &Language::code);
}

void reportCommand(const QCommandLineParser& given) {
    const QString output = outputOf(given);
    const Project project = projectOf(given);
    if (given.isSet("language")) {
        const QString code = languageCodes().at(indexAmong(languageCodes(), given.value("language"), "--language"));
        useLanguage(code, QLocale(code));
    }
    writeReport(project, compare(project), output);
    print(say("Wrote %1\n", output).toUtf8());
}

void convertCommand(const QCommandLineParser& given) {
    const QString output = given.positionalArguments().last();
    requireProjectSuffix(output);
    saveProject(projectOf(given), output);
}

void importCatalogCommand(const QCommandLineParser& given) {
    const QString output = projectOutputOf(given);
    const CatalogImport done = importCatalog(projectOf(given), loadCatalog(given.positionalArguments().last()));
    saveProject(done.project, output);
    print((linesOf(done).join('\n') + '\n' + say("Wrote %1\n", output)).toUtf8());
}

void exportCatalogCommand(const QCommandLineParser& given) {
    const QString output = outputOf(given);
    saveCatalog(projectOf(given).catalog, output);
    print(say("Wrote %1\n", output).toUtf8());
}

void referenceCommand(const QCommandLineParser&) {
    print(formatReference().toUtf8());
}

} // namespace

QList<Command> projectCommands() {
    return {{"analyze",
             {"PROJECT"},
             {{"option", say("The option to analyse; the first if left out."), "NAME"},
              {"only", say("Some of %1.", sectionKeys().join(", ")), "SECTION,..."},
              {"pause-at", say("Where the storm starts; the worst server if left out."), "DEVICE"},
              {"fail", say("Fail this in place of the sweep. Repeat it to fail several together."), "DEVICE"},
              {"drain", say("Take this out of service first, as for maintenance. It can be repeated."), "DEVICE"},
              {"pairs", say("Also find the worst pairs of failures.")},
              jsonFlag()},
             say("Answer for one option."),
             analyzeCommand},
            {"compare",
             {"PROJECT"},
             {jsonFlag()},
             say("Set every option side by side, and answer the questions."),
             compareCommand},
            {"report",
             {"PROJECT"},
             {{{"o", "output"}, say("The PDF to write."), "FILE.pdf"},
              {"language", say("One of %1; the first if left out.", languageCodes().join(", ")), "CODE"}},
             say("Write the report."),
             reportCommand},
            {"convert", {"FROM", "TO"}, {}, say("Convert between .fabric (SQLite) and .json."), convertCommand},
            {"import-catalog",
             {"PROJECT", "CATALOG.json"},
             {{{"o", "output"}, say("The project to write."), "FILE"}},
             say("Copy the models of a catalog file into a project."),
             importCatalogCommand},
            {"export-catalog",
             {"PROJECT"},
             {{{"o", "output"}, say("The catalog file to write."), "FILE.json"}},
             say("Write a project's models as a catalog file, to share."),
             exportCatalogCommand},
            {"flows",
             {"CASE.json"},
             {{"engine", say("The engine to run."), "rates|queues"}, jsonFlag()},
             say("Run a flow case through an engine."),
             flowsCommand},
            {"reference",
             {},
             {},
             say("List every field of a project and every figure of a result, as Markdown."),
             referenceCommand}};
}

} // namespace fabricast
