#include "ui/panels/live_panel.h"

#include "ui/theme/theme.h"

#include <QPainter>

namespace fabricast {

LivePanel::LivePanel(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_results(results) {
    m_projectDue.setSingleShot(true);
    m_resultsDue.setSingleShot(true);
    m_resultsDue.setInterval(40);
    connect(&m_projectDue, &QTimer::timeout, this, &LivePanel::refresh);
    connect(&m_resultsDue, &QTimer::timeout, this, [this] {
        if (!m_projectDue.isActive())
            showResults();
    });
    for (const auto signal : {&Document::projectChanged, &Document::optionChanged, &Document::selectionChanged})
        connect(&document, signal, this, &LivePanel::refreshSoon);
    connect(&results, &LiveResults::changed, this, [this] {
        if (isVisible() && !m_resultsDue.isActive())
            m_resultsDue.start();
    });
}

void LivePanel::refresh() {
    m_projectDue.stop();
    showProject();
    showResults();
}

void LivePanel::refreshSoon() {
    if (isVisible())
        m_projectDue.start();
}

void LivePanel::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().surface);
}

void LivePanel::showEvent(QShowEvent*) {
    refresh();
}

} // namespace fabricast
