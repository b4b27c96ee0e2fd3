#include "ui/compare/compare_view.h"

#include "core/model/editing/describe.h"
#include "core/model/editing/structure.h"
#include "ui/compare/chart_board.h"
#include "ui/compare/compare_table.h"
#include "ui/document/refresher.h"
#include "ui/plots/name_picker.h"
#include "ui/theme/layouts.h"

#include <QCheckBox>
#include <QPushButton>
#include <QStackedWidget>

namespace fabricast {
namespace {

QList<QStringList> differencesFrom(const Project& project, int baseline) {
    QList<QStringList> all(project.options.size());
    for (int option = 0; option < all.size(); ++option)
        for (const Difference& difference : differences(project, baseline, option))
            all[option].append(difference.text);
    return all;
}

} // namespace

CompareView::CompareView(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_results(results),
      m_scope(new NamePicker("scope", say("Show every option, or those of one question"), 26)),
      m_baseline(new NamePicker("baseline", say("The option that changes are measured against"), 10)),
      m_jobs(new NamePicker("chartJob", say("Job"))), m_allFigures(new QCheckBox(say("All figures"))),
      m_status(elidedLabel("muted", "status")),
      m_fullScreen(styledButton("flat", say("Full screen"), "fullScreen", "full-screen")), m_pages(new QStackedWidget),
      m_table(new CompareTable), m_refresher(new Refresher(*this, document, results, [this] { refresh(); })) {
    m_pages->setProperty("panel", true);
    m_pages->addWidget(m_table);
    columnIn(this, 0, 0, {makeBar(), {m_pages, 1}});
    setFocusProxy(m_table);

    connect(m_scope, &QComboBox::activated, this, [this](int entry) {
        m_source.question = entry > 0 ? std::optional(entry - 1) : std::nullopt;
        refresh();
    });
    connect(m_jobs, &QComboBox::textActivated, this, [this](const QString& name) {
        m_job = JobId(name);
        refresh();
    });
    connect(m_baseline, &QComboBox::activated, &document, &Document::setBaselineIndex);
    connect(m_allFigures, &QCheckBox::toggled, this, &CompareView::refresh);
    connect(m_fullScreen, &QPushButton::clicked, this, &CompareView::fullScreenToggled);
    connect(m_table, &CompareTable::baselineWanted, &document, &Document::setBaselineIndex);
    connect(m_table, &CompareTable::optionOpened, this, &CompareView::optionOpened);
    connect(m_table, &CompareTable::editWanted, this, &CompareView::editWanted);
    connect(&document, &Document::projectReplaced, this, [this] { m_source = {}; });
    connect(&results, &LiveResults::settled, m_refresher, &Refresher::request);
    connect(&results, &LiveResults::failed, m_refresher, &Refresher::request);
}

QWidget* CompareView::makeBar() {
    QPushButton* edit = styledButton("flat", say("Edit questions"), "editQuestions", "question");
    connect(edit, &QPushButton::clicked, this, [this] {
        emit editWanted({Element::Question, {}, m_source.question.value_or(0)});
    });
    m_allFigures->setObjectName("allFigures");
    QWidget* pages = segmentSwitch({{"showTable", say("Side by side"), [this] { showPage(false); }},
                                    {"showCharts", say("Charts"), [this] { showPage(true); }}});
    const BoxItem gap = gapItem(space::s);
    return viewBar({pages,
                    gap,
                    labelFor(m_scope, say("Show")),
                    m_scope,
                    gap,
                    labelFor(m_baseline, say("Baseline")),
                    m_baseline,
                    gap,
                    m_allFigures,
                    m_jobs,
                    {m_status, 1},
                    edit,
                    m_fullScreen});
}

void CompareView::showPage(bool charts) {
    if (charts && m_charts == nullptr)
        m_pages->addWidget(m_charts = new ChartBoard);
    m_pages->setCurrentIndex(charts ? 1 : 0);
    refresh();
}

void CompareView::resizeEvent(QResizeEvent*) {
    m_fullScreen->setText(window()->isFullScreen() ? say("Leave full screen") : say("Full screen"));
}

void CompareView::gather() {
    const Project& project = m_document.project();
    if (m_source.project != project || m_source.baseline != m_document.baselineIndex())
        m_source.differences = differencesFrom(project, m_document.baselineIndex());
    m_source.project = project;
    m_source.baseline = m_document.baselineIndex();
    m_source.allFigures = m_allFigures->isChecked();
    if (m_source.question >= project.study.questions.size())
        m_source.question.reset();

    m_source.results = newestResults(m_document, m_results);
    m_source.fresh = QList<Sections>(project.options.size());
    for (int option = 0; option < project.options.size(); ++option)
        for (const Section section : allSections)
            if (m_results.isFresh(option, section))
                m_source.fresh[option].add(section);
    const auto comparison = m_results.comparison();
    m_source.answersFresh = comparison.has_value();
    if (comparison)
        m_source.answers = comparison->answers;
}

void CompareView::refreshBar() {
    const Project& project = m_source.project;
    QStringList scopes{say("All options")};
    for (const Question& question : project.study.questions)
        scopes.append(question.title);
    m_scope->offer(scopes, m_source.question.value_or(-1) + 1);
    m_baseline->offer(namesOf(project.options), m_source.baseline);

    const bool charts = m_pages->currentWidget() == m_charts;
    const QStringList jobs = namesOf(project.study.jobs);
    if (!jobs.contains(m_job.text))
        m_job = JobId(jobs.value(0));
    m_jobs->offer(jobs, static_cast<int>(jobs.indexOf(m_job.text)));
    m_jobs->setVisible(charts && jobs.size() > 1);
    m_allFigures->setVisible(!charts);

    const qsizetype done = m_source.fresh.count(Sections::all());
    m_status->setText(m_source.answersFresh ? QString()
                      : m_results.isBusy()  ? say("Working: %1 of %2 options done", done, project.options.size())
                                            : say("The analysis could not finish."));
}

void CompareView::refresh() {
    gather();
    refreshBar();
    if (m_pages->currentWidget() == m_charts)
        m_charts->present(m_source, m_job);
    else
        m_table->present(m_source);
}

} // namespace fabricast
