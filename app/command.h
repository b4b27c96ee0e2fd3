#pragma once

#include "core/base/error.h"
#include "core/base/property.h"
#include "core/model/project.h"

#include <QCommandLineParser>

#include <functional>
#include <optional>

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

QList<QCommandLineOption> counterFlags();

/// What `measure` prints for counters. Nothing if the file holds none, or the flags ask for something else.
std::optional<QByteArray> measureCounters(const QCommandLineParser& given, const QByteArray& content);

QList<QCommandLineOption> trafficFlags();

/// What `measure` prints for a monitoring export. Nothing for a log of nccl-tests; any other file is refused.
std::optional<QByteArray> measureTraffic(const QCommandLineParser& given, const QByteArray& content);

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
/// The same as outputOf(), for a file that is to hold a project.
QString projectOutputOf(const QCommandLineParser& given);

/// Gives what `read` gives. An InputError that it throws comes out as one of the flag.
template <class Read>
auto namingFlag(const QString& flag, const Read& read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw InputError(flag, error.cause());
    }
}

/// One text for each item, such as its key.
template <class Items, class TextOf>
QStringList textOfEach(const Items& items, TextOf textOf) {
    QStringList texts;
    for (const auto& item : items)
        texts.append(std::invoke(textOf, item));
    return texts;
}

template <class Enum>
QStringList keysOfChoices() {
    return keysOf(choicesOf<Enum>());
}

template <class Enum>
Enum choiceOfFlag(const QString& typed, const char* flag) {
    return static_cast<Enum>(indexAmong(keysOfChoices<Enum>(), typed, flag));
}

} // namespace fabricast
