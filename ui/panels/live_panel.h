#pragma once

#include "ui/document/live_results.h"

#include <QTimer>
#include <QWidget>

namespace fabricast {

/// A panel that follows the document and its results. It catches up once the present event is over, so it never edits
/// from inside another edit, and it does nothing while hidden.
class LivePanel : public QWidget {
public:
    LivePanel(Document& document, LiveResults& results, QWidget* parent = nullptr);

    /// Catches up at once.
    void refresh();

protected:
    virtual void showProject() = 0;
    /// Also called after each showProject().
    virtual void showResults() {}

    void refreshSoon();
    void showEvent(QShowEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    [[nodiscard]] Document& document() const { return m_document; }
    [[nodiscard]] const Project& project() const { return m_document.project(); }
    [[nodiscard]] const LiveResults& results() const { return m_results; }

private:
    Document& m_document;
    LiveResults& m_results;
    QTimer m_projectDue;
    QTimer m_resultsDue;
};

} // namespace fabricast
