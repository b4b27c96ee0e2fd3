#pragma once

#include "ui/panels/pages/study_page.h"
#include "ui/plots/chart.h"

class QButtonGroup;
class QLabel;

namespace fabricast {

class ChartView;

/// A form of the study, under plots of what it gives for the current option.
class PlottedPage : public StudyPage {
public:
    struct Plot {
        Text label;
        Section section;
        Chart (*make)(const QList<Result>&, int option);
    };

    struct Layout {
        QString name; ///< the summary and the chart are named after it
        QString title;
        QString purpose;
        Element kind = Element::Study;
        QList<Plot> plots;
        QString (*summary)(const Result&) = nullptr; ///< of a result that has every plot's section
        int height = 0;
    };

    /// `aboveForm` scrolls with the form, in place of its first heading.
    PlottedPage(Document& document, LiveResults& results, Layout layout, QWidget* aboveForm = nullptr);

protected:
    void showProject() override;
    void showResults() override;

private:
    QWidget* makePlotBox();

    Layout m_layout;
    QLabel* m_summary;
    QButtonGroup* m_switch;
    ChartView* m_chart;
    PropertyForm* m_form = nullptr;
};

} // namespace fabricast
