#include "core/model/editing/describe.h"
#include "core/present/decision/advice.h"
#include "core/present/decision/answer_words.h"
#include "ui/explore/pages.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/chart_view.h"
#include "ui/plots/explore_charts.h"
#include "ui/plots/name_picker.h"
#include "ui/plots/paint_chart.h"
#include "ui/plots/tornado_chart.h"

#include <QtWidgets>

namespace fabricast {
namespace {

struct MeasurementCard : QFrame {
    MeasurementCard() {
        setObjectName("measurement");
        setProperty("card", true);
        columnIn(this, space::xs, space::m, {title, why, expect, how});
        for (QLabel* label : {title, why, expect, how})
            label->setTextInteractionFlags(Qt::TextSelectableByMouse);
    }

    QLabel* title = wrappedLabel({}, "strong");
    QLabel* why = wrappedLabel();
    QLabel* expect = wrappedLabel();
    QLabel* how = wrappedLabel({}, "muted");
};

class UncertaintyPage : public ExplorePage {
public:
    UncertaintyPage(Document& document, LiveResults& results) : ExplorePage(document, results) {
        rowIn(m_content, 0, 0,
              {{scrollingPanel(makeAnswer(), space::m), 7},
               new Divider(Qt::Vertical),
               {scrollingPanel(m_measurements, space::m), 3}});
        columnIn(this, 0, 0, {m_content, makeNotice()});
        m_content->hide();

        connect(m_questions, &QComboBox::activated, this, [this] { showQuestion(0); });
        connect(m_figures, &QComboBox::activated, this, &UncertaintyPage::showQuestion);
    }

    [[nodiscard]] bool takesOption() const override { return false; }

protected:
    [[nodiscard]] Project inputs() const override {
        Project essence = essenceOf(project());
        essence.study.questions = project().study.questions;
        essence.study.ranges = project().study.ranges;
        return essence;
    }

    void start() override {
        if (project().study.questions.isEmpty())
            return refuse(say("The study asks no question yet. Ask one, and this page shows how firm its answer is."));
        if (project().study.ranges.isEmpty())
            return refuse(say("No assumption has a range yet. Say how far each may be from the truth, and this page "
                              "shows which of them can change an answer, and what to measure."));
        m_why->setText(say("Trying each range on its own, and then all of them together…"));
        m_mend->hide();
        launch([study = project()](const Work& work) { return uncertaintyOf(study, usualSamples, work); },
               [this, study = project()](const Uncertainty& found) { present(study, found); });
    }

    void showNothing(const QString& why) override {
        m_content->hide();
        m_notice->show();
        m_why->setText(why);
        m_mend->setVisible(!why.isEmpty());
        m_mend->setText(project().study.questions.isEmpty() ? say("Edit questions") : say("Edit ranges"));
    }

    void showStale(bool stale) override {
        veil(*m_content, stale);
        if (state() == State::Stale)
            m_why->clear();
    }

private:
    QVBoxLayout* makeAnswer() {
        QPushButton* edit = textButton(say("Edit ranges"), "editRanges", "settings");
        connect(edit, &QPushButton::clicked, this, [this] { emit editWanted({Element::Range}); });
        QHBoxLayout* top =
            nestedRow(inheritedSpacing, {labelFor(m_questions, say("Question")), {m_questions, 1}, edit});
        QHBoxLayout* choice = rowIn(nullptr, inheritedSpacing, {0, space::xs, 0, 0},
                                    {labelFor(m_figures, say("Figure")), m_figures, stretchItem(1)});
        m_verdict->setObjectName("firmness");
        m_verdict->setContentsMargins(0, space::s, 0, 0);
        m_flips->setObjectName("flips");
        m_flips->setTextInteractionFlags(Qt::TextSelectableByMouse);
        m_tornado->setObjectName("tornado");

        QLabel* caveat = wrappedLabel(
            say("Each bar moves one assumption to an end of its range. The samples move all of them at once, "
                "independently. Their share is a statement about your ranges: the model's own error is not in it."),
            "caption");
        return nestedColumn(space::s, {top, m_verdict, m_flips, m_wins, choice, m_tornado, caveat, stretchItem(1)});
    }

    QWidget* makeNotice() {
        m_why->setObjectName("whyNothing");
        m_why->setAlignment(Qt::AlignCenter);
        connect(m_mend, &QPushButton::clicked, this, [this] {
            emit editWanted({project().study.questions.isEmpty() ? Element::Question : Element::Range});
        });
        columnIn(m_notice, space::m, 4 * space::xl,
                 {stretchItem(1), m_why, {m_mend, 0, Qt::AlignHCenter}, stretchItem(1)});
        return m_notice;
    }

    void present(const Project& study, const Uncertainty& found) {
        if (found.questions.isEmpty())
            return showNothing(say("No range applies to the study as it stands."));
        m_study = study;
        m_found = found;
        QStringList titles;
        for (const Question& question : study.study.questions)
            titles.append(say("%1. %2", titles.size() + 1, question.title));
        m_questions->offer(titles, std::clamp<int>(m_questions->currentIndex(), 0, titles.size() - 1));
        m_notice->hide();
        m_content->show();
        showQuestion(std::max(0, m_figures->currentIndex()));
        showMeasurements();
    }

    void showQuestion(int figure) {
        const int question = m_questions->currentIndex();
        const Firmness& firmness = m_found.questions.at(question);
        QStringList figures;
        for (const Metric& metric : firmness.figures)
            figures.append(metric.label());
        figure = figure < figures.size() ? figure : 0;
        m_figures->offer(figures, figure);
        m_verdict->setText(firmnessText(m_study, m_found, question));
        m_flips->setText(flipTexts(m_study, m_found, question).join('\n'));
        for (const auto& [view, chart] : {std::pair(m_wins, winsChart(m_study, m_found, question)),
                                          {m_tornado, tornadoChart(m_study, m_found, question, figure)}}) {
            constexpr int roomier = 4; // pixels more for each row than in the report
            view->setChart(chart);
            view->setFixedHeight(static_cast<int>(chartHeight(chart, width() / 2.0) + roomier * chart.bars.size()));
        }
    }

    void showMeasurements() {
        const QList<Measurement> measurements = measurementsToMake(m_found);
        m_nothingToMeasure->setVisible(measurements.isEmpty());
        resizeRows(m_cards, measurements.size(), [this](int index) {
            auto* card = new MeasurementCard;
            m_measurements->insertWidget(index + 2, card);
            return card;
        });
        for (qsizetype at = 0; at < measurements.size(); ++at) {
            const MeasurementWords words = wordsOf(m_study, m_found, measurements[at]);
            MeasurementCard& card = *m_cards[at];
            card.title->setText(words.label);
            card.why->setText(words.why);
            setStyleProperty(card.why, "tone", measurements[at].isDecisive() ? "warning" : "");
            card.expect->setText(words.expect);
            card.how->setText(words.how);
        }
    }

    QWidget* m_content = new QWidget;
    QWidget* m_notice = new QWidget;
    QLabel* m_why = wrappedLabel({}, "muted");
    QPushButton* m_mend = styledButton("primary", {}, "mendStudy");
    NamePicker* m_questions = new NamePicker("uncertainQuestion", say("The question whose answer is shown"), 30);
    NamePicker* m_figures = new NamePicker("tornadoFigure", say("The figure that the tornado shows"), 30);
    QLabel* m_verdict = wrappedLabel({}, "heading");
    QLabel* m_flips = wrappedLabel();
    ChartView* m_wins = new ChartView;
    ChartView* m_tornado = new ChartView;
    QLabel* m_nothingToMeasure = wrappedLabel(say("No range moves a figure that the questions read."), "muted");
    QVBoxLayout* m_measurements = nestedColumn(
        space::s, {wrappedLabel(say("Measure before you commit"), "heading"), m_nothingToMeasure, stretchItem(1)});
    QList<MeasurementCard*> m_cards;
    Project m_study; ///< as it was for the result
    Uncertainty m_found;
};

} // namespace

ExplorePage* makeUncertaintyPage(Document& document, LiveResults& results) {
    return new UncertaintyPage(document, results);
}

} // namespace fabricast
