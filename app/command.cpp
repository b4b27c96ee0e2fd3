#include "app/command.h"

#include "core/base/error.h"
#include "core/decision/questions/compare.h"
#include "core/formats/project/files.h"
#include "core/model/editing/structure.h"
#include "core/present/project_changes.h"

#include <QFileInfo>

#include <cerrno>
#include <cstdio>

namespace fabricast {

QCommandLineOption jsonFlag() {
    return {"json", say("Print JSON and nothing else.")};
}

void print(const QByteArray& text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != static_cast<std::size_t>(text.size()) ||
        std::fflush(stdout) != 0)
        throw InputError({}, say("the output cannot be written: %1.", qt_error_string(errno)));
}

QString firstFile(const QCommandLineParser& given) {
    return given.positionalArguments().first();
}

Project projectAt(const QString& path) {
    const OpenedProject opened = openProject(path);
    for (const QString& line : linesOf(opened.changes))
        (void)std::fputs(qUtf8Printable("fabricast: " + say("%1 is brought up to date: %2", path, line) + '\n'),
                         stderr);
    return opened.project;
}

Project projectOf(const QCommandLineParser& given) {
    Project project = projectAt(firstFile(given));
    namingFile(firstFile(given), [&] { validateQuestions(project.study); });
    return project;
}

int optionOf(const QCommandLineParser& given, const Project& project) {
    return static_cast<int>(
        given.isSet("option") ? indexAmong(namesOf(project.options), given.value("option"), "--option") : 0);
}

int countOf(const QCommandLineParser& given, const QString& flag, qsizetype most) {
    const int count = given.value(flag).toInt();
    if (count < 1 || count > most)
        throw InputError("--" + flag, say("give a whole number from 1 to %1.", most));
    return count;
}

qsizetype indexAmong(const QStringList& names, const QString& typed, const char* flag) {
    for (const auto sensitivity : {Qt::CaseSensitive, Qt::CaseInsensitive})
        for (qsizetype index = 0; index < names.size(); ++index)
            if (names[index].compare(typed.trimmed(), sensitivity) == 0)
                return index;
    throw InputError(flag, say("there is no \"%1\". %2", typed, suggestion(typed, names)));
}

QString outputOf(const QCommandLineParser& given) {
    const QString output = given.value("o");
    if (output.isEmpty())
        throw InputError("-o", say("name the file to write."));
    for (const QString& input : given.positionalArguments())
        if (QFileInfo::exists(output) && QFileInfo(output) == QFileInfo(input))
            throw InputError("-o", say("%1 is the input itself.", output));
    return output;
}

void requireProjectSuffix(const QString& path) {
    if (!QStringList{"json", "fabric"}.contains(QFileInfo(path).suffix(), Qt::CaseInsensitive))
        throw InputError(path, say("the name must end in .fabric or .json."));
}

QString projectOutputOf(const QCommandLineParser& given) {
    const QString output = outputOf(given);
    requireProjectSuffix(output);
    return output;
}

} // namespace fabricast
