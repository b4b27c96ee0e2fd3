#include "ui/lab/lab_view.h"

#include "core/model/editing/structure.h"
#include "ui/lab/experiment_page.h"
#include "ui/lab/tuner_page.h"
#include "ui/plots/name_picker.h"
#include "ui/theme/plain_text.h"

#include <QBoxLayout>
#include <QPushButton>
#include <QStackedWidget>

namespace fabricast {

LabView::LabView(Document& document, LiveResults& results, QWidget* parent)
    : QWidget(parent), m_document(document), m_options(new NamePicker("labOption", say("The option to run on"), 16)),
      m_status(new ElidedLabel), m_pages(new QStackedWidget), m_experiments(new ExperimentPage(document, results)),
      m_tuner(new TunerPage(document, results)) {
    m_pages->addWidget(m_experiments);
    m_pages->addWidget(m_tuner);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(makeBar());
    column->addWidget(m_pages, 1);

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

QWidget* LabView::makeBar() {
    auto* segments = new QFrame;
    segments->setProperty("segments", true);
    auto* pages = new QHBoxLayout(segments);
    pages->setContentsMargins(2, 2, 2, 2);
    pages->setSpacing(2);
    const auto addPage = [&](const QString& name, const QString& text, QWidget* page) {
        auto* button = new QPushButton(text);
        button->setObjectName(name);
        button->setProperty("kind", "segment");
        button->setCheckable(true);
        button->setAutoExclusive(true);
        button->setChecked(page == m_experiments);
        pages->addWidget(button);
        connect(button, &QPushButton::toggled, this, [this, page](bool on) {
            if (on)
                m_pages->setCurrentWidget(page);
        });
    };
    addPage("showExperiments", say("Experiments"), m_experiments);
    addPage("showTuner", say("Tuner"), m_tuner);

    QLabel* label = plainLabel(say("Option"));
    label->setProperty("textStyle", "muted");
    label->setBuddy(m_options);
    m_status->setObjectName("labStatus");
    m_status->setProperty("textStyle", "muted");
    auto* bar = new QFrame;
    bar->setProperty("bar", true);
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(space::m, space::s, space::m, space::s);
    row->setSpacing(space::s);
    row->addWidget(segments);
    row->addSpacing(space::s);
    row->addWidget(label);
    row->addWidget(m_options);
    row->addWidget(m_status, 1);
    return bar;
}

void LabView::refreshBar() {
    m_options->offer(namesOf(m_document.project().options), m_document.optionIndex());
    m_status->setText(isBusy() ? say("Running the queue engine…") : QString());
}

} // namespace fabricast
