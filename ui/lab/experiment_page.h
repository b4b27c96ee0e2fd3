#pragma once

#include "ui/document/background_task.h"
#include "ui/document/live_results.h"
#include "ui/lab/lab_parts.h"

class QLabel;

namespace fabricast {

class ChartStack;
class ChartView;
class ExperimentForm;

/// An experiment on the current option. It runs again whenever either changes: the design as drawn first, and then the
/// other controls.
class ExperimentPage : public QWidget {
    Q_OBJECT

public:
    ExperimentPage(Document& document, LiveResults& results);

    [[nodiscard]] bool isBusy() const { return m_task.isBusy(); }

signals:
    void busyChanged();

private:
    QLayout* makeResults();
    void follow();
    void compareControls(const Project& project, int option, const lab::Experiment& experiment);
    void showRuns(const QList<lab::Run>& runs);
    void showChosenRun();
    void showGrid(const lab::InferenceGrid& grid);
    void showOnly(const QString& words);
    void setStale(bool stale);

    Document& m_document;
    ExperimentForm* m_form;
    QLabel* m_account;
    LabTable* m_controls;
    ChartStack* m_timeline;
    QWidget* m_grids;
    ChartView* m_tail;
    ChartView* m_bursts;
    std::optional<std::pair<Project, lab::Experiment>> m_followed;
    QList<lab::Run> m_runs;
    int m_chosen = 0; ///< the control whose run is plotted
    BackgroundTask m_task;
};

} // namespace fabricast
