#include "app/command.h"
#include "core/base/error.h"
#include "core/decision/questions/compare.h"
#include "core/formats/project/files.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/search_output.h"
#include "core/present/decision/sweep_output.h"

#include <cstdio>
#include <mutex>

#include <unistd.h>

namespace fabricast {
namespace {

/// A line on standard error, if that is a terminal, which is wiped when the work ends.
class TerminalProgress {
public:
    TerminalProgress() = default;
    Q_DISABLE_COPY_MOVE(TerminalProgress)
    ~TerminalProgress() {
        if (m_shown >= 0)
            (void)std::fputs("\r\033[K", stderr);
    }

    Work work() {
        if (isatty(STDERR_FILENO) == 0)
            return {};
        return {{}, [this](double share) {
                    const std::scoped_lock lock(m_writing);
                    if (const double hundredths = std::floor(share * 100); hundredths > m_shown)
                        (void)std::fputs(
                            qUtf8Printable('\r' + say("Working: %1", percent((m_shown = hundredths) / 100))), stderr);
                }};
    }

private:
    std::mutex m_writing;
    double m_shown = -1;
};

/// Runs `compute(work)`. What it refuses is a field of the project's file.
template <class Compute>
auto withProgress(const QCommandLineParser& given, Compute compute) {
    TerminalProgress progress;
    return namingFile(firstFile(given), [&] { return compute(progress.work()); });
}

template <class... Subjects>
void printAsAsked(const QCommandLineParser& given, const Subjects&... subjects) {
    print(given.isSet("json") ? toJson(subjects...) : toTable(subjects...).toUtf8());
}

void uncertaintyCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const int samples = given.isSet("samples") ? countOf(given, "samples", 100'000) : usualSamples;
    printAsAsked(given, project,
                 withProgress(given, [&](const Work& work) { return uncertaintyOf(project, samples, work); }));
}

/// From PATH, or PATH=FROM:TO, or PATH=FROM:TO:STEPS.
SweepAxis axisFrom(const Project& project, int option, const QString& text) {
    const OptionId& name = project.options[option].name;
    const qsizetype equals = findSetting(project, SettingId(text), name) ? -1 : text.lastIndexOf('=');
    const Setting setting = settingNamed(project, SettingId(text.left(equals).trimmed()), name, "--vary");
    return namingFlag("--vary " + setting.id().text, [&] {
        if (equals < 0 || !canSweep(project, setting))
            return usualAxis(project, setting);
        const QStringList parts = text.mid(equals + 1).split(':');
        if (!setting.isNumeric())
            throw InputError({}, say("is no number, so it takes no range."));
        if (parts.size() < 2 || parts.size() > 3)
            throw InputError({}, say("write the range as FROM:TO or FROM:TO:STEPS."));
        const Unit unit = setting.row->in(project.study.economics).unit;
        return axisOver(setting, parseNumber(parts[0], unit), parseNumber(parts[1], unit),
                        parts.size() == 3 ? parts[2].toInt() : usualSweepSteps);
    });
}

void sweepCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const int option = optionOf(given, project);
    if (!given.isSet("metric"))
        throw InputError("--metric", say("name a figure, such as pause.worst_case_gpus."));
    const Metric metric = metricNamed(project.study, MetricId(given.value("metric")), "--metric");
    QList<SweepAxis> axes;
    for (const QString& text : given.values("vary"))
        axes.append(axisFrom(project, option, text));
    if (axes.isEmpty() || axes.size() > 2)
        throw InputError("--vary", say("a sweep varies one setting or two."));
    printAsAsked(given, project,
                 withProgress(given, [&](const Work& work) { return sweep(project, option, metric, axes, work); }));
}

/// The flags that stand in for fields of the study's search.
constexpr std::pair<const char*, const char*> searchFlags[] = {
    {"gpus", "gpus"}, {"halls", "halls"}, {"budget", "budget.capital"}};

Project withSearchFlags(const QCommandLineParser& given, Project project) {
    for (const auto& [flag, key] : searchFlags) {
        if (!given.isSet(flag))
            continue;
        namingFlag(QString("--") + flag, [&, field = key, text = given.value(flag)] {
            if (given.isSet("fixes"))
                throw InputError({}, say("it belongs to the search, so leave it out with --fixes."));
            const Value value = findProperty(Element::Search, field)->in(project.study.economics).parse(text);
            project = withChanges(project, 0, {{{Element::Search}, field, value}});
        });
    }
    return project;
}

/// The row that --take names.
template <class Row>
const Row& takenFrom(const QCommandLineParser& given, const QList<Row>& rows) {
    if (rows.isEmpty())
        throw InputError("--take", say("nothing was found, so nothing was written."));
    return rows[countOf(given, "take", rows.size()) - 1];
}

void exploreCommand(const QCommandLineParser& given) {
    const Project project = withSearchFlags(given, projectOf(given));
    const int option = optionOf(given, project);
    if (given.isSet("o") && !given.isSet("take"))
        throw InputError("--take", say("give the number of the row to write."));
    const QString output = given.isSet("take") ? projectOutputOf(given) : QString();
    if (given.isSet("fixes")) {
        const auto found = withProgress(given, [&](const Work& work) { return suggestFixes(project, option, work); });
        if (!output.isEmpty())
            saveProject(withChanges(project, option, takenFrom(given, found.fixes).changes), output);
        printAsAsked(given, project, option, found);
    } else {
        const auto found = withProgress(given, [&](const Work& work) { return explore(project, option, work); });
        if (!output.isEmpty()) {
            const FoundDesign design = takenFrom(given, found.front);
            saveProject(withFoundDesign(project, design, noteOn(design)), output);
        }
        printAsAsked(given, project, option, found);
    }
}

} // namespace

QList<Command> decisionCommands() {
    return {
        {"uncertainty",
         {"PROJECT"},
         {{"samples", say("How many samples of the ranges to draw; %1 if left out.", usualSamples), "N"}, jsonFlag()},
         say("Vary each assumption over its range, and say what to measure."),
         uncertaintyCommand},
        {"sweep",
         {"PROJECT"},
         {{"metric", say("The figure to show, such as pause.worst_case_gpus."), "PATH"},
          {"vary", say("A setting's path, with =FROM:TO[:STEPS] for a number. Give one or two."), "PATH"},
          {"option", say("The option to vary; the first if left out."), "NAME"},
          jsonFlag()},
         say("Show one figure over the values of one or two settings."),
         sweepCommand},
        {"explore",
         {"PROJECT"},
         {{"option", say("The option to start from; the first if left out."), "NAME"},
          {"gpus", say("How many GPUs the designs have."), "N"},
          {"halls", say("How many halls they are in."), "N"},
          {"budget", say("The most that switches, cables and optics may cost."), "AMOUNT"},
          {"fixes", say("Rank single changes to the option, in place of the search.")},
          {"take", say("Add this design as an option, or make this change. It needs -o."), "N"},
          {{"o", "output"}, say("The project to write."), "FILE"},
          jsonFlag()},
         say("Search for better designs."),
         exploreCommand}};
}

} // namespace fabricast
