#include "app/allocator.h"
#include "app/command.h"
#include "app/commands.h"
#include "core/base/error.h"
#include "core/base/failure_text.h"
#include "core/base/text.h"
#include "ui/shell/studio.h"

#include <QApplication>
#include <QFileInfo>

#include <csignal>
#include <cstdio>

namespace {

using namespace fabricast;

bool hasDisplay() {
#if defined(Q_OS_WIN) || defined(Q_OS_MACOS)
    return true;
#else
    return std::ranges::any_of(std::array{"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"},
                               [](const char* name) { return !qEnvironmentVariableIsEmpty(name); });
#endif
}

/// As it starts, Qt looks for Flatpak's file in XDG_RUNTIME_DIR, and warns if that folder is unset or another user's,
/// as under cron, sudo or a container. Nothing here uses the folder.
void dropRuntimeFolderWarnings() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (!message.startsWith("QStandardPaths:"))
                usual(type, context, message);
        });
}

int run(int& argc, char** argv) {
    const QString first = argc > 1 ? QString::fromLocal8Bit(argv[1]) : QString();
    if (first == "--help" || first == "-h" || first == "help" || first == "--version") {
        print(first == "--version" ? QByteArray("fabricast " FABRICAST_VERSION "\n") : usage().toUtf8());
        return 0;
    }
    if (commandNames().contains(first)) {
        // The report paints charts and draw.io gets the canvas's layout, which takes a widget application but no
        // screen.
#if !defined(Q_OS_WIN) && !defined(Q_OS_MACOS) // there the usual platform needs none, and alone finds the fonts
        qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
        const auto application = first == "report" || first == "export"
                                     ? std::make_unique<QApplication>(argc, argv)
                                     : std::make_unique<QCoreApplication>(argc, argv);
        runCommand(QCoreApplication::arguments().mid(1));
        return 0;
    }
    if (argc > 2 || (argc == 2 && !QFileInfo::exists(first)))
        throw InputError(first,
                         say(QFileInfo::exists(first) ? _("the window opens one project, and takes no flags.\n%1")
                                                      : _("there is no such file or command. %1"),
                             QFileInfo::exists(first) ? usage() : suggestion(first, commandNames())));
    if (!hasDisplay())
        throw InputError({}, say("there is no display for the window. These commands need none:\n%1", usage()));
    const StudioApplication application(argc, argv);
    QGuiApplication::setDesktopFileName("fabricast");
    return runStudio(first);
}

} // namespace

int main(int argc, char** argv) {
    keepFreedMemory();
    dropRuntimeFolderWarnings();
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN); // past a limit on file size, the write then fails with its cause
#endif
    QCoreApplication::setOrganizationName("Fabricast");
    QCoreApplication::setApplicationName("Fabricast");
    QCoreApplication::setApplicationVersion(FABRICAST_VERSION);
    try {
        return run(argc, argv);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "fabricast: %s\n", failureText(error).toUtf8().constData());
        return dynamic_cast<const InputError*>(&error) != nullptr ? 2 : 1;
    }
}
