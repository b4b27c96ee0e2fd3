#pragma once

#include "core/base/error.h"
#include "core/formats/export/export.h"
#include "ui/document/document.h"

#include <QWidget>

class QMenu;

namespace fabricast {

class Toast;

/// What the canvas would draw of an option, for ExportRequest::drawing.
QList<PlacedThing> placedThingsOf(const Option& option);

/// The user has been asked only about `path`. So other files of the export are replaced only if it exists too.
void writeChosenExport(const QString& path, const Exported& made);

void tellExported(Toast& toast, const QString& path, const QStringList& notes);

/// Writes the current option in another tool's format, on another thread. None of these waits for the analysis.
class NetworkExports : public QObject {
    Q_OBJECT

public:
    NetworkExports(Document& document, QWidget& window, Toast& toast);

    /// Adds a command for each format, and gives them.
    QList<QAction*> fill(QMenu& menu);

private:
    struct Outcome {
        QStringList notes;
        std::optional<InputError> failure;
    };

    void askFor(const ExportFormat& format);
    /// Nothing if the user cancels.
    std::optional<int> askForJob();
    void tell(const QString& path, const Outcome& outcome);

    Document& m_document;
    QWidget& m_window;
    Toast& m_toast;
};

} // namespace fabricast
