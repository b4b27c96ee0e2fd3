#include "app/commands.h"

#include "app/command.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fabricast {
namespace {

QList<Command> commands() {
    return projectCommands() + labCommands() + measureCommands() + exportCommands() + decisionCommands() +
           importCommands();
}

QString dashed(const QString& flag) {
    return (flag.size() == 1 ? "-" : "--") + flag;
}

QString usageOf(const Command& command) {
    QString text = "fabricast " + command.name + ' ' + command.files.join(' ') + "\n    " + command.purpose + '\n';
    for (const QCommandLineOption& flag : command.flags)
        text += "    " + (dashed(flag.names().first()) + ' ' + flag.valueName()).leftJustified(18) + "  " +
                flag.description() + '\n';
    return text;
}

} // namespace

QStringList commandNames() {
    return textOfEach(commands(), &Command::name);
}

QString usage() {
    QString text = "fabricast [PROJECT]\n    " + say("Open the window. A project is a .fabric or a .json file.") + '\n';
    for (const Command& command : commands())
        text += usageOf(command);
    return text;
}

void runCommand(const QStringList& arguments) {
    const Command command = commands().at(commandNames().indexOf(arguments.first()));
    QCommandLineParser given;
    given.addOptions(command.flags);
    given.addOption(QCommandLineOption(QStringList{"h", "help"}));
    if (!given.parse(arguments)) {
        const QStringList flags = textOfEach(command.flags, [](const auto& it) { return dashed(it.names().first()); });
        const QStringList unknown = given.unknownOptionNames();
        throw InputError(command.name,
                         given.errorText() +
                             (unknown.isEmpty() ? QString() : ' ' + suggestion(dashed(unknown.first()), flags)));
    }
    if (given.isSet("help"))
        print(usageOf(command).toUtf8());
    else if (given.positionalArguments().size() != command.files.size())
        throw InputError(command.name, say("wrong number of arguments. The usage is:\n%1", usageOf(command).trimmed()));
    else
        command.run(given);
}

} // namespace fabricast
