#include "ui/report/view/report_view.h"

#include "ui/report/chapters/content.h"
#include "ui/report/view/page_preview.h"
#include "ui/report/view/report_fields.h"
#include "ui/theme/icons.h"
#include "ui/theme/layouts.h"

#include <QPushButton>
#include <QToolButton>

namespace fabricast {
namespace {

/// Leaves out what only the report's pages read, so that a new title or logo keeps the evidence.
Project withoutReportFields(const Project& project) {
    return {.catalog = project.catalog, .study = project.study, .options = project.options};
}

} // namespace

ReportView::ReportView(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_results(results), m_preview(new report::PagePreview),
      m_status(elidedLabel("muted", "report-status")), m_zoom(styledLabel({}, "muted")) {
    m_preview->setObjectName("report-pages");
    m_preview->setAccessibleName(say("Pages of the report"));
    auto* fields = new report::ReportFields(document);

    auto* pages = new QVBoxLayout;
    pages->setSpacing(space::xs);
    rowIn(this, space::m, space::m, {fields, {pages, 1}});
    pages->addLayout(makeToolbar());
    pages->addWidget(m_preview, 1);

    m_delay.setSingleShot(true);
    m_delay.setInterval(150);
    connect(&m_delay, &QTimer::timeout, this, &ReportView::rebuild);
    connect(m_preview, &report::PagePreview::viewChanged, this, &ReportView::showStatus);
    connect(&document, &Document::projectChanged, this, [this] {
        m_failure.clear();
        if (m_evidenceFor != withoutReportFields(m_document.project())) {
            m_evidenceTask.cancel();
            m_evidenceFor.reset();
        }
        schedule();
    });
    connect(&results, &LiveResults::settled, this, &ReportView::schedule);
    const auto fail = [this](const QString& why) {
        m_failure = why;
        showStatus();
    };
    connect(&results, &LiveResults::failed, this, fail);
    connect(&m_evidenceTask, &BackgroundTask::failed, this, fail);
    connect(&m_pagesTask, &BackgroundTask::failed, this, fail);
    connect(&m_evidenceTask, &BackgroundTask::progressed, this, [this](double share) {
        m_evidenceShare = std::max(m_evidenceShare, share);
        showStatus();
    });
}

QLayout* ReportView::makeToolbar() {
    auto* bar = nestedRow(inheritedSpacing, {{m_status, 1}});
    const auto addExport = [&](const QString& name, const QString& text, const QString& tip,
                               void (ReportView::*wanted)()) {
        auto* button = new QPushButton(icon("export"), text);
        button->setObjectName("report-export-" + name);
        button->setProperty("kind", "flat");
        button->setToolTip(tip);
        connect(button, &QPushButton::clicked, this, wanted);
        bar->addWidget(button);
    };
    addExport("comparison", say("Comparison…"), say("Export the comparison as XLSX or CSV"),
              &ReportView::comparisonExportWanted);
    addExport("bill", say("Bill of materials…"), say("Export the bill of materials as XLSX or CSV"),
              &ReportView::billExportWanted);
    bar->addSpacing(space::l);
    bar->addWidget(m_zoom);
    const auto addButton = [&](const QString& name, const QString& text, const std::function<void()>& act) {
        auto* button = new QToolButton;
        button->setObjectName("report-" + name);
        button->setProperty("kind", "flat");
        button->setIcon(icon(name));
        button->setAccessibleName(text);
        button->setToolTip(text);
        connect(button, &QToolButton::clicked, this, act);
        bar->addWidget(button);
    };
    addButton("zoom-out", say("Zoom out"), [this] { m_preview->zoomBy(1 / report::PagePreview::zoomStep); });
    addButton("zoom-in", say("Zoom in"), [this] { m_preview->zoomBy(report::PagePreview::zoomStep); });
    addButton("fit", say("Fit the page's width"), [this] { m_preview->fitWidth(); });
    return bar;
}

void ReportView::showEvent(QShowEvent* /*event*/) {
    m_preview->setStale(!isCurrent());
    rebuild();
}

void ReportView::schedule() {
    if (!isVisible())
        return;
    // Typing a title leaves the figures true, so only an analysis in progress veils the pages.
    if (m_results.isBusy() || !m_evidenceFor || isCurrent())
        m_preview->setStale(!isCurrent());
    m_delay.start();
    showStatus();
}

void ReportView::rebuild() {
    showStatus();
    if (!isVisible() || isCurrent() || m_pagesTask.isBusy())
        return;
    const std::optional<Comparison> comparison = m_results.comparison();
    if (!comparison)
        return;
    if (!m_evidenceFor)
        startEvidence(*comparison);
    if (!m_evidence)
        return;
    const Project& project = m_document.project();
    m_pagesTask.start(
        [project, comparison = *comparison, evidence = *m_evidence](const Work& work) {
            return report::paginate(report::contentOf(project, comparison, evidence, QDate::currentDate(), work));
        },
        [this, project](const QList<report::Page>& pages) {
            m_shown = project;
            m_preview->setPages(pages);
            schedule();
        });
}

void ReportView::startEvidence(const Comparison& comparison) {
    const Project project = withoutReportFields(m_document.project());
    m_evidenceFor = project;
    m_evidence.reset();
    m_evidenceShare = 0;
    m_evidenceTask.start([project, comparison](const Work& work) { return evidenceFor(project, comparison, work); },
                         [this](const Evidence& evidence) {
                             m_evidence = evidence;
                             rebuild();
                         });
}

void ReportView::showStatus() {
    m_zoom->setText(say("%1%", qRound(100 * m_preview->zoom())));
    if (isCurrent())
        m_status->setText(say("Page %1 of %2", m_preview->currentPage() + 1, m_preview->pages().size()));
    else if (!m_failure.isEmpty())
        m_status->setText(say("The report cannot be written, because the analysis failed: %1", m_failure));
    else if (m_evidenceTask.isBusy() && m_evidenceShare > 0)
        m_status->setText(say("Trying the ranges of the assumptions… %1%", qRound(100 * m_evidenceShare)));
    else
        m_status->setText(m_results.isBusy() ? say("Waiting for the answers…") : say("Laying out the pages…"));
}

} // namespace fabricast
