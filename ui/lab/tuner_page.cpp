#include "ui/lab/tuner_page.h"

#include "ui/document/refresher.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/chart_stack.h"
#include "ui/plots/lab_charts.h"

#include <QLabel>
#include <QPushButton>
#include <QScrollArea>

namespace fabricast {

TunerPage::TunerPage(Document& document, LiveResults& results)
    : m_document(document), m_account(wrappedLabel()),
      m_apply(styledButton("primary", say("Apply the proposal"), "applyTuning")),
      m_settings(new LabTable("tunerSettings", say("Settings now and as proposed"))),
      m_headroom(new LabTable("tunerHeadroom", say("Headroom for each port speed and cable length"))),
      m_method(sectionHeading(say("How it is worked out"))), m_arithmetic(wrappedLabel()),
      m_sources(wrappedLabel({}, "caption")),
      m_trials(new LabTable("tunerTrials", say("Before and after. Choose a run to plot it."))),
      m_trialSetup(wrappedLabel({}, "muted")), m_timeline(new ChartStack) {
    rowIn(this, 0, 0, {{labPanel(makeProposal()), 2}, new Divider(Qt::Vertical), {labPanel(makeTrials()), 3}});

    auto* refresher = new Refresher(*this, document, results, [this] { follow(); });
    connect(&document, &Document::optionChanged, refresher, &Refresher::request);
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& why) {
        present({});
        m_account->setText(say("The tuner did not finish: %1", why));
    });
    connect(m_apply, &QPushButton::clicked, this, &TunerPage::apply);
    connect(m_trials, &RowList::currentRowChanged, this, &TunerPage::showChosenTrial);
}

QLayout* TunerPage::makeProposal() {
    m_account->setObjectName("tunerAccount");
    m_method->hide();
    m_apply->setToolTip(say("One step, which Undo takes back. Options that are based on this one follow it."));
    for (QLabel* label : {m_account, m_arithmetic, m_sources})
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return nestedColumn(space::s, {m_account,
                                   {m_apply, 0, Qt::AlignLeft},
                                   m_settings,
                                   m_headroom,
                                   m_method,
                                   m_arithmetic,
                                   m_sources,
                                   stretchItem(1)});
}

QLayout* TunerPage::makeTrials() {
    m_timeline->hide();
    return nestedColumn(space::s, {m_trials, m_trialSetup, {m_timeline, 1}, stretchItem()});
}

void TunerPage::follow() {
    if (const Project inputs = labInputsOf(m_document); std::exchange(m_followed, inputs) == inputs)
        return;
    m_task.start([project = m_document.project(),
                  option = m_document.optionIndex()](const Work& work) { return lab::tune(project, option, work); },
                 [this](const lab::Tuning& tuning) { present(tuning); });
    setStale(true);
}

void TunerPage::present(const lab::Tuning& tuning) {
    m_tuning = tuning;
    m_account->setText(lab::accountOf(tuning).join(' '));
    setStyleProperty(m_account, "tone", tuning.fits() ? "" : "bad");
    m_settings->setTable(lab::settingsTable(tuning));
    m_headroom->setTable(lab::headroomTable(tuning));
    m_arithmetic->setText(lab::arithmeticOf(tuning).join("\n\n"));
    m_method->setVisible(!tuning.plans.isEmpty());
    m_sources->setText(tuning.plans.isEmpty() ? QString() : lab::tunerSources());
    const QSignalBlocker quiet(m_trials);
    m_trials->setTable(lab::trialsTable(tuning));
    m_trials->setCurrentRow(std::max(0, m_trials->currentRow()));
    showChosenTrial();
    setStale(false);
}

void TunerPage::showChosenTrial() {
    constexpr qsizetype portsShown = 200;
    const int row = std::max(0, m_trials->currentRow());
    const bool tried = row / 2 < m_tuning.trials.size();
    m_timeline->setVisible(tried);
    if (!tried)
        return m_trialSetup->setText(say("There is no before and after to show."));
    const lab::Trial& trial = m_tuning.trials.at(row / 2);
    const lab::Run& run = row % 2 == 0 ? trial.before : trial.after;
    m_trialSetup->setText(lab::describe(run.setup) + ' ' + lab::accountOf(run).join(' '));
    m_timeline->setCharts(timelineCharts(run, portsShown));
}

void TunerPage::setStale(bool stale) {
    m_apply->setEnabled(!stale && !m_tuning.changes.isEmpty());
    for (QLabel* label : {m_account, m_arithmetic, m_trialSetup})
        label->setEnabled(!stale);
    for (LabTable* table : {m_settings, m_headroom, m_trials})
        veil(*table, stale);
    m_timeline->setStale(stale);
    emit busyChanged();
}

void TunerPage::apply() {
    follow(); // an edit may have come since the page last looked
    if (isBusy())
        return;
    if (const auto error = m_document.apply(say("Tune the buffers"), m_tuning.changes))
        m_account->setText(say("The proposal cannot be applied: %1", error->message()));
}

} // namespace fabricast
