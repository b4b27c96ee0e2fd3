#include "ui/answers/figures_page.h"

#include "core/analysis/parts.h"
#include "core/analysis/pause/result.h"
#include "core/present/figures/failure_words.h"
#include "core/present/figures/metric_words.h"
#include "core/present/results/job_words.h"
#include "core/present/results/reliability_words.h"
#include "ui/answers/failure_exhibits.h"
#include "ui/answers/measured_view.h"
#include "ui/answers/why_text.h"
#include "ui/plots/charts.h"
#include "ui/theme/layouts.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace fabricast {
namespace {

/// The sections whose figures follow a card's own.
QList<Section> companionsOf(Section section, const Study& study) {
    QList<Section> sections;
    if (section == Section::Failure)
        sections = {Section::Goodput, Section::Disaster, Section::Inference};
    else if (section == Section::Cost)
        sections = {Section::Total, Section::Inventory};
    sections.removeIf([&](Section it) { return !isStudied(study, it); });
    return sections;
}

} // namespace

FiguresPage::FiguresPage(Section section, Document& document, LiveResults& results)
    : m_section(section), m_document(document), m_results(results), m_trial(elidedLabel("strong", "trial")),
      m_trialBar(makeTrialBar()), m_figures(new RowList("figures")), m_knownError(elidedLabel("caption", "knownError")),
      m_switch(new QButtonGroup(this)), m_exhibit(new QStackedWidget), m_chart(new ChartView),
      m_table(new RowList("exhibit")), m_why(new WhyText) {
    setObjectName(sectionKey(section) + "Page");
    m_figures->setAccessibleName(say("Figures"));
    m_knownError->setContentsMargins(space::s - 1, 0, 0, 0);
    m_exhibit->addWidget(m_chart);
    m_exhibit->addWidget(m_table);

    auto* left = new QWidget;
    columnIn(left, 2, 0, {m_trialBar, m_figures, m_knownError});
    left->setMaximumWidth(520);
    m_why->setMaximumWidth(560);
    for (QWidget* column : std::initializer_list<QWidget*>{left, m_exhibit, m_why})
        column->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);

    // The failure card has the longest names of figures, and two columns of buttons.
    const bool crowded = section == Section::Failure;
    QHBoxLayout* columns =
        rowIn(this, space::m, 0,
              {{left, crowded ? 39 : 33}, makeSwitch(), {m_exhibit, crowded ? 39 : 42}, {m_why, crowded ? 22 : 25}});
    if (section == Section::Jobs)
        addMeasuredView(*columns);
    if (section == Section::Failure)
        connect(m_pairs = new PairFinder(this), &PairFinder::arrived, this, &FiguresPage::showExhibit);

    connect(m_figures, &RowList::currentRowChanged, this, &FiguresPage::showWhy);
    connect(m_switch, &QButtonGroup::idToggled, this, [this](int id, bool on) {
        if (!on)
            return;
        showExhibit();
        // What the user is trying out heads the list, and stays in view.
        const MetricId figure(exhibitsOf(m_section)[id].figure);
        const auto found = std::ranges::find(m_metrics, figure, &Metric::id);
        if (found != m_metrics.end() && trial().isEmpty())
            m_figures->setCurrentRow(static_cast<int>(m_figures->listing().rows.size() - (m_metrics.end() - found)));
    });
    connect(m_table, &RowList::chosen, this, &FiguresPage::follow);
    connect(m_chart, &ChartView::barClicked, this, &FiguresPage::follow);
}

QWidget* FiguresPage::makeTrialBar() {
    QPushButton* back = textButton(m_section == Section::Pause ? say("Show the worst") : say("Restore"), "endTrial");
    back->setStyleSheet("padding: 1px 8px;");
    connect(back, &QPushButton::clicked, this, [this] {
        if (m_section == Section::Pause)
            m_document.setStormOrigin(std::nullopt);
        else if (m_document.failedParts().isEmpty())
            m_document.setDrainedParts({});
        else
            m_document.setFailedParts({});
    });
    auto* bar = new QWidget;
    rowIn(bar, inheritedSpacing, {space::s - 1, 0, 0, 0}, {{m_trial, 1}, back});
    return bar;
}

QLayout* FiguresPage::makeSwitch() {
    // More would not fit the pane at its usual height.
    constexpr int inColumn = 5;
    auto* layout = new QGridLayout;
    layout->setSpacing(2);
    for (const ExhibitKind& kind : exhibitsOf(m_section)) {
        QPushButton* button = styledButton("segment", say(kind.label), kind.label.english);
        button->setCheckable(true);
        button->setChecked(m_switch->buttons().isEmpty());
        const auto id = static_cast<int>(m_switch->buttons().size());
        m_switch->addButton(button, id);
        layout->addWidget(button, id % inColumn, id / inColumn);
    }
    layout->setRowStretch(inColumn, 1);
    return layout;
}

void FiguresPage::addMeasuredView(QBoxLayout& columns) {
    m_measured = new MeasuredView(m_document, *this);
    m_measured->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    m_measured->hide();
    columns.addWidget(m_measured, 69);
    connect(m_measured, &MeasuredView::logOffered, this, [this] {
        const QList<ExhibitKind> kinds = exhibitsOf(m_section);
        const auto kind = std::ranges::find(kinds, true, &ExhibitKind::measured);
        m_switch->button(static_cast<int>(kind - kinds.begin()))->setChecked(true);
    });
}

/// What the user is trying out, if it bears on this page.
QString FiguresPage::trial() const {
    if (const auto& origin = m_document.stormOrigin(); origin && m_section == Section::Pause)
        return say("Storm from %1", origin->text());
    const bool failed = !m_document.failedParts().isEmpty();
    QStringList names;
    for (const Part& part : failed ? m_document.failedParts() : m_document.drainedParts())
        names.append(nameOf(part));
    if (m_section != Section::Failure || names.isEmpty())
        return {};
    return say(failed ? _("Failed: %1") : _("Drained: %1"), listed(names));
}

bool FiguresPage::isStale() const {
    const bool arrived = m_section == Section::Pause          ? m_results.chosenStorm() != nullptr
                         : m_document.failedParts().isEmpty() ? m_results.chosenDrain() != nullptr
                                                              : m_results.chosenFailure() != nullptr;
    const int option = m_document.optionIndex();
    return (!trial().isEmpty() && !arrived) || !m_results.isFresh(option, m_section) ||
           std::ranges::any_of(companionsOf(m_section, m_document.project().study),
                               [&](Section it) { return !m_results.isFresh(option, it); });
}

void FiguresPage::present(const Standpoint& standpoint) {
    m_standpoint = standpoint;
    if (const PauseResult* storm = m_results.chosenStorm(); storm != nullptr && m_section == Section::Pause) {
        m_standpoint.results[standpoint.option].pause = *storm;
        m_standpoint.baseline = standpoint.option; // the baseline's storm starts elsewhere
    }
    const FailureCase* tried = m_section == Section::Failure ? m_results.chosenFailure() : nullptr;
    if (tried != nullptr)
        m_tried = *tried;
    else if (m_document.failedParts().isEmpty())
        m_tried.reset();
    m_standpoint.tried = m_tried;
    if (const FailureResult* drain = m_results.chosenDrain(); drain != nullptr && m_section == Section::Failure) {
        m_standpoint.results[standpoint.option].failure = *drain;
        m_standpoint.baseline = standpoint.option; // nothing is drained in the baseline
    }
    m_trial->setText(tried != nullptr ? say("Failed: %1", whatFails(*tried)) : trial());
    m_trialBar->setVisible(!trial().isEmpty());
    showFigures();
    showKnownError();
    showExhibit();
    showWhy();
}

void FiguresPage::showFigures() {
    m_metrics = m_tried ? QList<Metric>() : m_standpoint.metricsIn(m_section);
    for (const Section companion : companionsOf(m_section, m_standpoint.study))
        m_metrics += m_standpoint.metricsIn(companion);
    // Money comes before the counts of racks and ports.
    if (m_section == Section::Cost)
        std::stable_partition(m_metrics.begin(), m_metrics.end(),
                              [](const Metric& it) { return it.info->unit == Unit::Money; });
    const Result* baseline = m_standpoint.isBaseline() ? nullptr : &m_standpoint.results[m_standpoint.baseline];
    Listing listing = figureListing(m_metrics, m_standpoint.result(), baseline);
    if (m_tried)
        listing.rows = rowsOfCase(*m_tried) + listing.rows;
    else if (const FailureResult& failures = m_standpoint.result().failure; failures.drained)
        listing.rows = rowsOfDrain(failures) + listing.rows;
    m_figures->setListing(listing);
    const bool leads = listing.rows.size() > m_metrics.size();
    if (const QString shown = leads ? trial() : QString(); std::exchange(m_trialShown, shown) != shown && leads)
        m_figures->setCurrentRow(0);
    if (m_figures->currentRow() < 0) {
        // Start on the figure that the card shows. The burst's does not head its section.
        const auto load =
            std::ranges::find_if(m_metrics, [](const Metric& it) { return it.id().text == "burst.peak_share"; });
        m_figures->setCurrentRow(load == m_metrics.end() ? 0 : static_cast<int>(load - m_metrics.begin()));
    }
}

void FiguresPage::showKnownError() {
    const JobResult* job = m_section == Section::Jobs ? m_standpoint.jobResult() : nullptr;
    const bool isTimed = job != nullptr && job->timing;
    m_knownError->setVisible(isTimed);
    if (isTimed)
        m_knownError->setText(knownErrorBrief(*job));
}

void FiguresPage::showExhibit() {
    const QList<ExhibitKind> kinds = exhibitsOf(m_section);
    for (int id = 0; id < kinds.size(); ++id)
        m_switch->button(id)->setVisible(isStudied(m_standpoint.study, kinds[id].needs));
    if (m_switch->checkedButton()->isHidden())
        m_switch->button(0)->setChecked(true);
    const ExhibitKind& kind = kinds[m_switch->checkedId()];
    if (kind.make == pairsExhibit) {
        FailureResult withPairs = m_standpoint.result().failure;
        withPairs.pairs = m_pairs->pairsOf(m_document.project(), m_document.optionIndex());
        m_standpoint.results[m_standpoint.option].failure = withPairs;
    } else if (m_pairs != nullptr)
        m_pairs->rest();
    const Exhibit exhibit = kind.make(m_standpoint);
    m_leads = exhibit.leads;
    m_exhibit->setVisible(!kind.measured);
    m_why->setVisible(!kind.measured);
    if (m_measured != nullptr)
        m_measured->setVisible(kind.measured);
    if (m_measured != nullptr && kind.measured) {
        m_measured->present(m_standpoint.job, std::get<Chart>(exhibit.content));
        return;
    }
    if (const auto* chart = std::get_if<Chart>(&exhibit.content)) {
        m_chart->setChart(*chart);
        m_exhibit->setCurrentWidget(m_chart);
        return;
    }
    m_table->setAccessibleName(say(kind.label));
    m_table->setListing(std::get<Listing>(exhibit.content));
    if (m_section == Section::Failure && (!m_table->hasFocus() || m_document.failedParts().isEmpty()))
        m_table->setCurrentRow(static_cast<int>(m_leads.indexOf(Lead(m_document.failedParts()))));
    m_exhibit->setCurrentWidget(m_table);
}

void FiguresPage::showWhy() {
    if (m_figures->currentRow() < 0)
        return;
    const qsizetype ofTable = m_figures->currentRow() - (m_figures->listing().rows.size() - m_metrics.size());
    if (ofTable < 0 && m_tried) {
        const ListRow& row = m_figures->listing().rows[m_figures->currentRow()];
        Result alone;
        alone.computed = {Section::Failure};
        alone.failure = FailureResult{{*m_tried}};
        m_why->setWords(say("%1: %2", row.cells[0].text, row.cells[1].text),
                        explain(m_standpoint.metricsIn(Section::Failure).first(), alone), row.tip);
        return;
    }
    if (const FailureResult& failures = m_standpoint.result().failure; ofTable < 0 && failures.drained) {
        const ListRow& row = m_figures->listing().rows[m_figures->currentRow()];
        m_why->setWords(say("%1: %2", row.cells[0].text, row.cells[1].text),
                        drainSentences(*failures.drained) << nextFailureSentence(failures), row.tip);
        return;
    }
    const Metric& metric = m_metrics[ofTable];
    const Result& result = m_standpoint.result();
    if (result.computed.has(metric.info->section))
        m_why->setWords(say("%1: %2", metric.label(), metric.formatIn(result)), explain(metric, result),
                        say(metric.info->gloss));
    else
        m_why->setWords(metric.label(), {}, say(metric.info->gloss));
}

void FiguresPage::follow(int row) {
    const Lead lead = m_leads.value(row);
    if (const auto* address = std::get_if<Address>(&lead)) {
        if (exists(m_document.project(), m_document.optionIndex(), *address))
            emit revealWanted({*address});
    } else if (const auto* parts = std::get_if<QList<Part>>(&lead)) {
        const auto present = [&](const Part& it) {
            return exists(m_document.project().catalog, m_document.option(), it);
        };
        if (std::ranges::all_of(*parts, present)) {
            m_document.setFailedParts(*parts);
            emit failureTried();
        }
    }
}

} // namespace fabricast
