#pragma once

#include "core/formats/export/export.h"
#include "ui/document/live_results.h"

#include <QWidget>

class QMenu;

namespace fabricast {

class Toast;

/// What the canvas would draw of an option, for ExportRequest::drawing.
QList<PlacedThing> placedThingsOf(const Option& option);

/// The exports of one window. The report, the drawing and the spreadsheets never hold a stale figure: they wait for
/// fresh results while the user goes on working.
class Exports : public QObject {
    Q_OBJECT

public:
    Exports(Document& document, LiveResults& results, QWidget& window, Toast& toast);

    void askForReport();
    void askForDrawing();
    void askForBill();
    void askForComparison();

    /// Adds a command for each other tool's format, and gives them. These write the current option on another thread,
    /// and do not wait for the analysis.
    QList<QAction*> addToolFormats(QMenu& menu);

private:
    void askFor(const ExportFormat& format);
    /// Nothing if the user cancels.
    std::optional<int> askForJob();
    /// The user has been asked only about `path`. So other files of the export are replaced only if it exists too.
    static void writeChosen(const QString& path, const Exported& made);
    void askForSheets(const QString& title, const QString& name,
                      QList<Sheet> (*make)(const Project&, const Comparison&));
    void await(const QString& path, std::function<void(const Comparison&)> write);
    void writeIfFresh();
    void tellOutcome(const QString& path, const std::optional<InputError>& failure, const QStringList& notes = {});
    void cancel();

    Document& m_document;
    LiveResults& m_results;
    QWidget& m_window;
    Toast& m_toast;

    struct Wanted {
        QString path;
        std::function<void(const Comparison&)> write;
    };
    QList<Wanted> m_wanted;
};

} // namespace fabricast
