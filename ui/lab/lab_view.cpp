#include "ui/lab/lab_view.h"

#include "core/model/editing/structure.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/tuner_page.h"
#include "ui/plots/name_picker.h"
#include "ui/theme/layouts.h"

#include <QStackedWidget>

namespace fabricast {

LabView::LabView(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_options(new NamePicker("labOption", say("The option to run on"), 16)),
      m_status(elidedLabel("muted", "labStatus")), m_pages(new QStackedWidget),
      m_experiments(new ExperimentPage(document, results)), m_tuner(new TunerPage(document, results)) {
    m_pages->addWidget(m_experiments);
    m_pages->addWidget(m_tuner);
    QWidget* pages =
        segmentSwitch({{"showExperiments", say("Experiments"), [this] { m_pages->setCurrentWidget(m_experiments); }},
                       {"showTuner", say("Tuner"), [this] { m_pages->setCurrentWidget(m_tuner); }}});
    QWidget* bar = viewBar({pages, gapItem(space::s), labelFor(m_options, say("Option")), m_options, {m_status, 1}});
    columnIn(this, 0, 0, {bar, {m_pages, 1}});

    connect(m_options, &QComboBox::activated, &document, &Document::setOptionIndex);
    connect(&document, &Document::projectChanged, this, &LabView::refreshBar);
    connect(&document, &Document::optionChanged, this, &LabView::refreshBar);
    connect(m_pages, &QStackedWidget::currentChanged, this, &LabView::refreshBar);
    connect(m_experiments, &ExperimentPage::busyChanged, this, &LabView::refreshBar);
    connect(m_tuner, &TunerPage::busyChanged, this, &LabView::refreshBar);
    refreshBar();
}

bool LabView::isBusy() const {
    return m_pages->currentWidget() == m_tuner ? m_tuner->isBusy() : m_experiments->isBusy();
}

void LabView::refreshBar() {
    m_options->offer(namesOf(m_document.project().options), m_document.optionIndex());
    m_status->setText(isBusy() ? say("Running the queue engine…") : QString());
}

} // namespace fabricast
