#include "ui/lab/experiment_form.h"

#include "core/base/error.h"
#include "core/present/lab/words.h"
#include "ui/panels/fields/controls.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QButtonGroup>
#include <QFormLayout>
#include <QLineEdit>
#include <QRadioButton>

namespace fabricast {

ExperimentForm::ExperimentForm()
    : m_scenarios(new QButtonGroup(this)), m_purpose(wrappedLabel({}, "muted")), m_form(new QFormLayout),
      m_refusal(errorLabel()), m_description(wrappedLabel({}, "muted")) {
    QVBoxLayout* column = columnIn(this, space::s, 0, {sectionHeading(say("Experiment"))});
    for (const Choice& choice : choicesOf<lab::Scenario>()) {
        auto* button = new QRadioButton(say(choice.label));
        button->setObjectName(choice.key);
        m_scenarios->addButton(button, static_cast<int>(m_scenarios->buttons().size()));
        column->addWidget(button);
    }
    column->addWidget(m_purpose);
    column->addWidget(sectionHeading(say("Place and size")));
    column->addLayout(m_form);
    for (const lab::Knob knob : lab::allKnobs)
        addKnob(knob);
    m_refusal->setObjectName("labRefusal");
    m_description->setObjectName("labSetup");
    column->addWidget(m_refusal);
    column->addWidget(m_description);
    column->addStretch(1);
    present();
    connect(m_scenarios, &QButtonGroup::idToggled, this, [this](int id, bool on) {
        if (!on || std::exchange(m_scenario, static_cast<lab::Scenario>(id)) == static_cast<lab::Scenario>(id))
            return;
        present();
        emit changed();
    });
}

void ExperimentForm::addKnob(lab::Knob knob) {
    auto* box = new QLineEdit;
    box->setObjectName("lab-" + lab::keyOfKnob(knob));
    box->setToolTip(say("Leave it empty for a value that suits the design."));
    m_form->addRow(plainLabel({}), box);
    m_boxes.insert(knob, box);
    connect(box, &QLineEdit::editingFinished, this, [this, knob] { commit(knob); });
}

void ExperimentForm::commit(lab::Knob knob) {
    QLineEdit* box = m_boxes.value(knob);
    if (!box->isModified())
        return;
    try {
        m_experiments[m_scenario] = lab::withKnob(experiment(), knob, box->text());
    } catch (const InputError& error) {
        setStyleProperty(box, "invalid", true);
        return setMessage(m_refusal, say("%1: %2", box->accessibleName(), error.cause()));
    }
    box->setText(lab::textOfKnob(experiment(), knob));
    setStyleProperty(box, "invalid", false);
    setMessage(m_refusal, {});
    emit changed();
}

void ExperimentForm::present() {
    m_scenarios->button(static_cast<int>(m_scenario))->setChecked(true);
    m_purpose->setText(lab::purposeOf(m_scenario));
    for (const auto& [knob, box] : m_boxes.asKeyValueRange()) {
        const QString label = lab::labelOfKnob(m_scenario, knob);
        qobject_cast<QLabel*>(m_form->labelForField(box))->setText(label);
        box->setAccessibleName(label);
        box->setText(lab::textOfKnob(experiment(), knob));
        setStyleProperty(box, "invalid", false);
        m_form->setRowVisible(box, lab::hasKnob(m_scenario, knob));
    }
    setMessage(m_refusal, {});
    showSetup(nullptr);
}

void ExperimentForm::showSetup(const lab::Setup* setup) {
    m_description->setText(setup != nullptr ? lab::describe(*setup) : QString());
    for (const auto& [knob, box] : m_boxes.asKeyValueRange()) {
        const QString chosen = setup != nullptr ? lab::textOfKnob(setup->experiment, knob) : QString();
        box->setPlaceholderText(setup != nullptr && chosen.isEmpty() ? say("without end") : chosen);
    }
}

void ExperimentForm::reset() {
    m_experiments.clear();
    present();
}

} // namespace fabricast
