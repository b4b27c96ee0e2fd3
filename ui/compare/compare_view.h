#pragma once

#include "ui/compare/compare_grid.h"
#include "ui/document/live_results.h"

#include <QWidget>

class QCheckBox;
class QLabel;
class QPushButton;
class QStackedWidget;

namespace fabricast {

class ChartBoard;
class CompareTable;
class NamePicker;
class Refresher;

/// The options side by side: the questions with their answers, every figure, what differs, and overlaid charts.
class CompareView : public QWidget {
    Q_OBJECT

public:
    CompareView(Document& document, LiveResults& results, QWidget* parent = nullptr);

signals:
    void fullScreenToggled();
    void editWanted(const Address& address);
    void optionOpened(int option);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* makeBar();
    void showPage(bool charts);
    void gather();
    void refresh();
    void refreshBar();

    Document& m_document;
    LiveResults& m_results;
    GridSource m_source;
    JobId m_job;

    NamePicker* m_scope;
    NamePicker* m_baseline;
    NamePicker* m_jobs;
    QCheckBox* m_allFigures;
    QLabel* m_status;
    QPushButton* m_fullScreen;
    QStackedWidget* m_pages;
    CompareTable* m_table;
    ChartBoard* m_charts = nullptr; ///< made when it is first shown
    Refresher* m_refresher;
};

} // namespace fabricast
