#pragma once

#include "core/lab/staging.h"

#include <QMap>
#include <QWidget>

class QButtonGroup;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace fabricast {

/// Chooses an experiment and its places and sizes. Each experiment keeps its own.
class ExperimentForm : public QWidget {
    Q_OBJECT

public:
    ExperimentForm();

    [[nodiscard]] lab::Experiment experiment() const { return m_experiments.value(m_scenario, {m_scenario}); }
    /// Empty fields show what was chosen for them. Null while that is not known.
    void showSetup(const lab::Setup* setup);
    void reset();

signals:
    void changed();

private:
    void addKnob(lab::Knob knob);
    void commit(lab::Knob knob);
    void present();

    lab::Scenario m_scenario = lab::Scenario::Incast;
    QMap<lab::Scenario, lab::Experiment> m_experiments;
    QButtonGroup* m_scenarios;
    QLabel* m_purpose;
    QFormLayout* m_form;
    QMap<lab::Knob, QLineEdit*> m_boxes;
    QLabel* m_refusal;
    QLabel* m_description;
};

} // namespace fabricast
