#pragma once

#include "core/base/property.h"
#include "core/model/project.h"

#include <QCommandLineParser>

/// What the subcommands have in common. Everything here throws InputError.
namespace fabricast {

// The window has a Command of its own, and the linker would mix the two up.
inline namespace cli {
struct Command {
    QString name;
    QStringList files;
    QList<QCommandLineOption> flags;
    QString purpose;
    void (*run)(const QCommandLineParser&);
};
} // namespace cli

QList<Command> projectCommands();
QList<Command> decisionCommands();
QList<Command> labCommands();
QList<Command> measureCommands();
QList<Command> importCommands();
QList<Command> exportCommands();

void flowsCommand(const QCommandLineParser& given);

QCommandLineOption jsonFlag();

void print(const QByteArray& text);

QString firstFile(const QCommandLineParser& given);

/// Opens a project, and says on standard error what a migration changed in it.
Project projectAt(const QString& path);

/// The project that the first argument names, with its questions checked.
Project projectOf(const QCommandLineParser& given);

/// The one that --option names, or the first.
int optionOf(const QCommandLineParser& given, const Project& project);

/// The value of a flag, from 1 to `most`.
int countOf(const QCommandLineParser& given, const QString& flag, qsizetype most);

/// Which of the names was typed, in any letter case.
qsizetype indexAmong(const QStringList& names, const QString& typed, const char* flag);

/// What -o names, which must not be one of the command's inputs.
QString outputOf(const QCommandLineParser& given);

void requireProjectSuffix(const QString& path);

template <class Enum>
QStringList keysOfChoices() {
    return keysOf(choicesOf<Enum>());
}

} // namespace fabricast
