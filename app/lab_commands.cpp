#include "app/command.h"
#include "core/base/error.h"
#include "core/formats/project/files.h"
#include "core/present/lab/lab_output.h"

namespace fabricast {
namespace {

/// The first, if the flag is not given.
template <class Enum>
Enum chosenBy(const QCommandLineParser& given, const char* flag) {
    return given.isSet(flag) ? choiceOfFlag<Enum>(given.value(flag), flag) : Enum{};
}

QByteArray experimentOutput(const QCommandLineParser& given, const Project& project, int option) {
    lab::Experiment experiment{chosenBy<lab::Scenario>(given, "experiment")};
    for (const lab::Knob knob : lab::allKnobs)
        if (const QString flag = lab::keyOfKnob(knob); given.isSet(flag))
            experiment = lab::withKnob(experiment, knob, given.value(flag));
    const bool json = given.isSet("json");
    if (experiment.scenario == lab::Scenario::Inference) {
        for (const char* flag : {"control", "traces"})
            if (given.isSet(flag))
                throw InputError(flag, say("this experiment has no such setting."));
        const lab::InferenceGrid grid = lab::runInference(project, option, experiment);
        return json ? toJson(grid) : toTable(grid).toUtf8();
    }
    if (given.isSet("traces") && !json)
        throw InputError("traces", say("give --json too."));
    QList runs{lab::runExperiment(project, option, experiment, chosenBy<lab::Control>(given, "control"))};
    if (!given.isSet("control"))
        runs += lab::runOtherControls(project, option, experiment);
    return json ? toJson(runs, given.isSet("traces")) : toTable(runs).toUtf8();
}

QList<QCommandLineOption> labFlags() {
    return {{"option", say("The option to run on; the first if left out."), "NAME"},
            {"experiment", say("One of %1; the first if left out.", keysOfChoices<lab::Scenario>().join(", ")), "KIND"},
            {"at", say("The server that receives."), "DEVICE"},
            {"senders", say("How many NICs send, or how many servers the canary has."), "N"},
            {"size", say("What each sends, the canary's message, or one inference request."), "SIZE"},
            {"duration", say("How long to run, as in 100ms."), "TIME"},
            {"drain", say("What a slow receiver still takes, as in 25%."), "SHARE"},
            {"control", say("Only one of %1.", keysOfChoices<lab::Control>().join(", ")), "KIND"},
            {"traces", say("Add the first run's samples to the JSON.")},
            jsonFlag()};
}

void labCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const int option = optionOf(given, project);
    try {
        print(experimentOutput(given, project, option));
    } catch (const InputError& error) {
        throw InputError(error.field().isEmpty() ? firstFile(given) : "--" + error.field(), error.cause());
    }
}

QList<QCommandLineOption> tuneFlags() {
    return {{"option", say("The option to tune; the first if left out."), "NAME"},
            {{"o", "output"}, say("Write the project with the proposal applied."), "FILE"},
            jsonFlag()};
}

void tuneCommand(const QCommandLineParser& given) {
    const Project project = projectOf(given);
    const int option = optionOf(given, project);
    const QString output = given.isSet("o") ? projectOutputOf(given) : QString();
    const lab::Tuning tuning = lab::tune(project, option);
    if (given.isSet("o")) {
        if (!tuning.fits())
            throw InputError("-o", say("nothing was written. %1", lab::accountOf(tuning).join(' ')));
        saveProject(withChanges(project, option, tuning.changes), output);
    }
    print(given.isSet("json") ? toJson(tuning) : toTable(tuning).toUtf8());
}

} // namespace

QList<Command> labCommands() {
    return {{"lab", {"PROJECT"}, labFlags(), say("Run a congestion experiment on the design."), labCommand},
            {"tune", {"PROJECT"}, tuneFlags(), say("Propose headroom, PFC, ECN and watchdog settings."), tuneCommand}};
}

} // namespace fabricast
