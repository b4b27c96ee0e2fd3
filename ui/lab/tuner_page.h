#pragma once

#include "ui/document/background_task.h"
#include "ui/document/live_results.h"
#include "ui/lab/lab_parts.h"

class QLabel;
class QPushButton;

namespace fabricast {

class ChartStack;

/// The tuner's proposal for the current option, with its arithmetic and its trials.
class TunerPage : public QWidget {
    Q_OBJECT

public:
    TunerPage(Document& document, LiveResults& results);

    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

signals:
    void busyChanged();

private:
    QLayout* makeProposal();
    QLayout* makeTrials();
    void follow();
    void present(const lab::Tuning& tuning);
    void showChosenTrial();
    void setStale(bool stale);
    void apply();

    Document& m_document;
    QLabel* m_account;
    QPushButton* m_apply;
    LabTable* m_settings;
    LabTable* m_headroom;
    QWidget* m_method;
    QLabel* m_arithmetic;
    QLabel* m_sources;
    LabTable* m_trials;
    QLabel* m_trialSetup;
    ChartStack* m_timeline;
    std::optional<Project> m_followed;
    lab::Tuning m_tuning;
    BackgroundTask m_task;
};

} // namespace fabricast
