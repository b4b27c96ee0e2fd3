#pragma once

#include "ui/answers/exhibits.h"
#include "ui/document/live_results.h"

#include <QWidget>

class QBoxLayout;
class QButtonGroup;
class QLabel;
class QStackedWidget;

namespace fabricast {

class ChartView;
class MeasuredView;
class PairFinder;
class WhyText;

/// Under a card: its figures, a plot or a table, and why the picked figure is what it is.
class FiguresPage : public QWidget {
    Q_OBJECT

public:
    FiguresPage(Section section, Document& document, LiveResults& results);

    void present(const Standpoint& standpoint);
    /// Whether anything that it shows is from before the last edit.
    [[nodiscard]] bool isStale() const;

signals:
    void revealWanted(const QList<Address>& addresses);
    void failureTried();

private:
    QWidget* makeTrialBar();
    QLayout* makeSwitch();
    void addMeasuredView(QBoxLayout& columns);
    [[nodiscard]] QString trial() const;
    void showFigures();
    void showKnownError();
    void showExhibit();
    void showWhy();
    void follow(int row);

    Section m_section;
    Document& m_document;
    LiveResults& m_results;
    Standpoint m_standpoint;            ///< with the user's own storm in place of the worst
    std::optional<FailureCase> m_tried; ///< the user's own failure, whose figures head the list
    PairFinder* m_pairs = nullptr;
    QList<Metric> m_metrics; ///< the rest of the list
    QList<Lead> m_leads;
    QString m_trialShown; ///< a new one brings the head of the list into view

    QLabel* m_trial;
    QWidget* m_trialBar;
    RowList* m_figures;
    QLabel* m_knownError;
    QButtonGroup* m_switch;
    QStackedWidget* m_exhibit;
    ChartView* m_chart;
    RowList* m_table;
    WhyText* m_why;
    MeasuredView* m_measured = nullptr; ///< for jobs, in place of the exhibit and the explanation
};

} // namespace fabricast
