#include "ui/lab/experiment_page.h"

#include "core/present/lab/words.h"
#include "ui/document/refresher.h"
#include "ui/lab/experiment_form.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/chart_stack.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/lab_charts.h"

#include <QScrollArea>

namespace fabricast {
namespace {

/// An error about a knob names it as the form does.
template <class Run>
auto namingFields(lab::Scenario scenario, Run run) {
    return [scenario, run](const Work& work) {
        try {
            return run(work);
        } catch (const InputError& error) {
            for (const lab::Knob knob : lab::allKnobs)
                if (error.field() == lab::keyOfKnob(knob))
                    throw InputError(lab::labelOfKnob(scenario, knob), error.cause());
            throw;
        }
    };
}

} // namespace

ExperimentPage::ExperimentPage(Document& document, LiveResults& results)
    : m_document(document), m_form(new ExperimentForm), m_account(wrappedLabel()),
      m_controls(new LabTable("labControls", say("The controls side by side. Choose one to plot it."))),
      m_timeline(new ChartStack), m_grids(new QWidget), m_tail(new ChartView), m_bursts(new ChartView) {
    constexpr int formWidth = 280;
    QScrollArea* form = labPanel(nestedColumn(inheritedSpacing, {m_form}));
    form->setFixedWidth(formWidth);
    rowIn(this, 0, 0, {form, new Divider(Qt::Vertical), {labPanel(makeResults()), 1}});

    auto* refresher = new Refresher(*this, document, results, [this] { follow(); });
    connect(&document, &Document::optionChanged, refresher, &Refresher::request);
    connect(&document, &Document::projectReplaced, this, [this] {
        m_task.cancel();
        m_followed.reset();
        m_form->reset();
        showOnly({});
    });
    connect(m_form, &ExperimentForm::changed, this, &ExperimentPage::follow);
    connect(&m_task, &BackgroundTask::failed, this, &ExperimentPage::showOnly);
    connect(m_controls, &RowList::currentRowChanged, this, [this] {
        m_chosen = std::max(0, m_controls->currentRow());
        showChosenRun();
    });
}

QLayout* ExperimentPage::makeResults() {
    constexpr int gridHeight = 220;
    m_account->setObjectName("labAccount");
    m_account->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_timeline->setObjectName("labTimeline");
    m_timeline->hide();
    m_tail->setObjectName("labTail");
    columnIn(m_grids, space::l, 0, {m_tail, m_bursts});
    for (ChartView* view : {m_tail, m_bursts})
        view->setFixedHeight(gridHeight);
    m_grids->hide();

    // The account stands under the table, which would otherwise move as the words change.
    return nestedColumn(space::s, {m_controls, m_account, {m_timeline, 1}, m_grids, stretchItem()});
}

void ExperimentPage::follow() {
    const lab::Experiment experiment = m_form->experiment();
    if (const std::pair inputs(labInputsOf(m_document), experiment); std::exchange(m_followed, inputs) == inputs)
        return;
    const Project project = m_document.project();
    const int option = m_document.optionIndex();
    const auto grid = [=](const Work& work) { return lab::runInference(project, option, experiment, work); };
    const auto asDrawn = [=](const Work& work) {
        return lab::runExperiment(project, option, experiment, lab::Control::AsDrawn, work);
    };
    if (experiment.scenario == lab::Scenario::Inference)
        m_task.start(namingFields(experiment.scenario, grid), [this](const lab::InferenceGrid& it) { showGrid(it); });
    else
        m_task.start(namingFields(experiment.scenario, asDrawn), [=, this](const lab::Run& run) {
            compareControls(project, option, experiment);
            showRuns({run});
        });
    setStale(true);
}

void ExperimentPage::compareControls(const Project& project, int option, const lab::Experiment& experiment) {
    m_task.start([=](const Work& work) { return lab::runOtherControls(project, option, experiment, work); },
                 [this](const QList<lab::Run>& others) { showRuns(m_runs + others); });
}

void ExperimentPage::showRuns(const QList<lab::Run>& runs) {
    m_runs = runs;
    m_form->showSetup(&runs.first().setup);
    const QSignalBlocker quiet(m_controls);
    m_controls->setTable(lab::figuresTable(runs), isBusy() ? static_cast<int>(choicesOf<lab::Control>().size()) : 0);
    m_controls->setCurrentRow(m_chosen < runs.size() ? m_chosen : 0);
    m_grids->hide();
    m_timeline->show();
    showChosenRun();
    setStale(false);
}

void ExperimentPage::showChosenRun() {
    constexpr qsizetype portsShown = 200;
    const lab::Run& run = m_runs.at(m_chosen < m_runs.size() ? m_chosen : 0);
    m_account->setText(say("%1: %2", lab::nameOf(run), lab::accountOf(run).join(' ')));
    m_timeline->setCharts(timelineCharts(run, portsShown));
}

void ExperimentPage::showGrid(const lab::InferenceGrid& grid) {
    showOnly(lab::accountOf(grid).join(' '));
    m_form->showSetup(&grid.setup);
    m_tail->setChart(tailLatencyChart(grid));
    m_bursts->setChart(burstTimeChart(grid));
    m_grids->show();
}

void ExperimentPage::showOnly(const QString& words) {
    m_account->setText(words);
    m_form->showSetup(nullptr);
    m_controls->hide();
    m_timeline->hide();
    m_grids->hide();
    setStale(false);
}

void ExperimentPage::setStale(bool stale) {
    m_account->setEnabled(!stale);
    veil(*m_controls, stale);
    m_timeline->setStale(stale);
    m_tail->setStale(stale);
    m_bursts->setStale(stale);
    emit busyChanged();
}

} // namespace fabricast
