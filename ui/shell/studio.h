#pragma once

#include <QApplication>

namespace fabricast {

/// Where memory runs out while an event is handled, it says so and leaves the windows open with their work.
class StudioApplication : public QApplication {
public:
    using QApplication::QApplication;

    bool notify(QObject* receiver, QEvent* event) override;

private:
    bool m_telling = false;
};

/// Opens the window on a project, or on the welcome page if the path is empty, and returns the exit code once the last
/// window has closed. The caller has made the QApplication.
int runStudio(const QString& projectPath);

} // namespace fabricast
