#pragma once

#include "ui/document/autosave.h"

#include <QWidget>

namespace fabricast {

class Toast;

/// Opens and saves one window's document, and sees that no work is lost on the way. Each function that gives a bool
/// gives false where the user cancelled or was shown an error; the document is then as it was.
class ProjectFiles : public QObject {
    Q_OBJECT

public:
    ProjectFiles(Document& document, QWidget& window, Toast& toast);

    /// A project in Qt's resources is an example: it opens with no file of its own.
    bool open(const QString& path);
    bool askAndOpen();
    /// Previews another tool's topology, and makes it a new study or an option of this one.
    bool importFrom(const QString& path);
    bool askAndImport();
    /// Opens or imports a dropped file, by its name and its content.
    bool openOrImport(const QString& path);
    /// Starts on a project that has no file yet.
    bool start(const Project& project);
    bool save();
    bool saveAs();
    /// Asks about unsaved changes, and drops the draft once they are saved or given up.
    bool release();

    /// Asks whether to recover a draft. Gives it back if the answer is yes.
    std::unique_ptr<Draft> offer(std::unique_ptr<Draft> draft);
    bool recover(std::unique_ptr<Draft> draft);

    /// The file's name, or else the study's.
    [[nodiscard]] QString displayName() const;

private:
    bool settleChanges();
    bool saveTo(const QString& path);
    void hold(const Fingerprint& known);

    Document& m_document;
    QWidget& m_window;
    Toast& m_toast;
    OpenFile m_file;
    Autosave m_autosave;
    bool m_autosaveFails = false;
};

} // namespace fabricast
