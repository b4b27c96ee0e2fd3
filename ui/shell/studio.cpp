#include "ui/shell/studio.h"

#include "core/base/failure_text.h"
#include "core/base/text.h"
#include "ui/shell/dialogs.h"
#include "ui/shell/language_menu.h"
#include "ui/shell/main_window.h"
#include "ui/shell/preferences.h"

#include <QScreen>

namespace fabricast {

bool StudioApplication::notify(QObject* receiver, QEvent* event) {
    try {
        return QApplication::notify(receiver, event);
    } catch (const std::bad_alloc& error) {
        const auto tell = [this, why = failureText(error)] {
            QWidget* window = activeWindow();
            if (window == nullptr)
                qWarning().noquote() << why;
            else if (!std::exchange(m_telling, true)) {
                shell::showError(*window, say("That could not be finished"), {{}, why});
                m_telling = false;
            }
        };
        QMetaObject::invokeMethod(this, tell, Qt::QueuedConnection);
        return true;
    }
}

int runStudio(const QString& projectPath) {
    shell::usePreferredLanguage();
    Theme::instance().apply(preferences::scheme());
    auto* window = new MainWindow;
    window->setAttribute(Qt::WA_DeleteOnClose);
    if (!projectPath.isEmpty())
        window->files().openOrImport(projectPath);
    // On a laptop the window needs the whole screen, and its frame would otherwise push a part of it off the edge.
    const QSize room = window->screen()->availableSize();
    if (window->width() >= room.width() || window->height() >= room.height())
        window->showMaximized();
    else
        window->show();
    QTimer::singleShot(0, window, &MainWindow::offerRecovery);
    const int code = QApplication::exec();
    // Windows that are still open when the session ends write their last edits to their drafts as they go.
    const QList<QWidget*> widgets = QApplication::topLevelWidgets();
    QList<MainWindow*> open;
    for (QWidget* widget : widgets)
        open.append(qobject_cast<MainWindow*>(widget));
    qDeleteAll(open);
    return code;
}

} // namespace fabricast
