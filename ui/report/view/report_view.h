#pragma once

#include "core/decision/evidence.h"
#include "ui/document/background_task.h"
#include "ui/document/live_results.h"

#include <QTimer>
#include <QWidget>

class QLabel;

namespace fabricast {

namespace report {
class PagePreview;
} // namespace report

/// The pages of the report as they will be exported, beside the fields that head it. They are written and laid out on
/// a worker thread, and only while the view shows and the results are fresh.
class ReportView : public QWidget {
    Q_OBJECT

public:
    ReportView(Document& document, LiveResults& results, QWidget* parent = nullptr);

    /// The pages match the project as it stands.
    [[nodiscard]] bool isCurrent() const { return m_shown == m_document.project(); }

signals:
    void comparisonExportWanted();
    void billExportWanted();

protected:
    void showEvent(QShowEvent* event) override;

private:
    QLayout* makeToolbar();
    void schedule();
    void rebuild();
    void startEvidence(const Comparison& comparison);
    void showStatus();

    Document& m_document;
    LiveResults& m_results;
    report::PagePreview* m_preview;
    QLabel* m_status;
    QLabel* m_zoom;
    QString m_failure;
    QTimer m_delay;
    std::optional<Project> m_shown;
    std::optional<Project> m_evidenceFor; ///< without the report's own fields
    std::optional<Evidence> m_evidence;   ///< empty until it is done
    double m_evidenceShare = 0;
    BackgroundTask m_evidenceTask;
    BackgroundTask m_pagesTask;
};

} // namespace fabricast
