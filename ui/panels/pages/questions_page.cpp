#include "core/present/decision/answer_words.h"
#include "ui/panels/element_list.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/pages/question_cards.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// The recommendation, its reasons, and why each other option lost.
class AnswerCard : public QScrollArea {
public:
    AnswerCard() {
        setObjectName("answer");
        setAccessibleName(say("Answer"));
        setWidgetResizable(true);
        setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        m_verdict->setObjectName("verdict");
        auto* content = new QWidget;
        columnIn(content, space::xs, space::m, {m_caption, m_verdict, m_reasons, stretchItem(1)});
        setWidget(content);
    }

    void showAnswer(const Answer& answer, const Project& project) {
        QStringList lines = reasonsOf(answer);
        for (const Candidate& candidate : answer.candidates)
            if (candidate.option != answer.recommended)
                lines.append(say("%1: %2", candidate.name, whyNot(candidate)));
        m_caption->setText(answer.tooClose ? say("Answer, but too close to call") : say("Answer"));
        m_verdict->setText(answer.recommended ? project.options[*answer.recommended].name.text
                                              : say("No recommendation"));
        setStyleProperty(m_verdict, "tone", answer.recommended ? "good" : "warning");
        m_reasons->setText(lines.join("\n\n"));
        setAccessibleDescription(m_verdict->text());
    }

    void showWaiting(bool keepOld) {
        m_caption->setText(keepOld ? say("Out of date: working it out again…") : say("Working out the answer…"));
        setStyleProperty(m_verdict, "tone", "");
        if (!keepOld) {
            m_verdict->clear();
            m_reasons->clear();
        }
    }

private:
    QLabel* m_caption = wrappedLabel({}, "caption");
    QLabel* m_verdict = wrappedLabel({}, "heading");
    QLabel* m_reasons = wrappedLabel({}, "caption");
};

class QuestionsPage : public ListPage {
public:
    QuestionsPage(Document& document, LiveResults& results)
        : ListPage(document, results, say("Questions"),
                   say("What the report must decide. Of the options that meet every requirement and the budget, the "
                       "preferred figures pick one.")) {
        m_list->addTextButton(say("Add question"), "add", [this] { add(); });
        m_up = m_list->addButton("chevron-up", say("Move up"), [this] { shift(-1); });
        m_down = m_list->addButton("chevron-down", say("Move down"), [this] { shift(1); });
        m_remove = addRemoveButton(say("Remove this question"));
        auto* side = new QWidget;
        columnIn(side, 0, 0, {{m_list, 2}, {m_answer, 3}});
        addSide(side);

        pane().add(m_empty);
        m_form = addForm(Element::Question);
        for (QuestionCards* cards : {m_requirements, m_preferences}) {
            m_form->addAboveNotes(cards);
            connect(&cards->addButton(), &QPushButton::clicked, this, [this, cards] { scrollToCard(cards->append()); });
        }
    }

    void reveal(const Address& address) override {
        m_list->setCurrent({{Element::Question, {}, address.question}});
        refresh();
        if (address.kind != Element::Question)
            scrollToCard(
                (address.kind == Element::Requirement ? m_requirements : m_preferences)->card(address.requirement));
    }

protected:
    void showProject() override {
        const auto& questions = project().study.questions;
        QList<ElementList::Entry> entries;
        for (int index = 0; index < questions.size(); ++index) {
            const Question& question = questions[index];
            entries.append(
                {{{Element::Question, {}, index}},
                 "question",
                 question.title,
                 say("%1, %2",
                     question.options.isEmpty() ? say("All options")
                                                : counted("%n option", "%n options", question.options.size()),
                     counted("%n requirement", "%n requirements", question.must.size()))});
        }
        m_list->setEntries(entries);
        const int index = place();
        m_form->display(index >= 0 ? QList<Address>{{Element::Question, {}, index}} : QList<Address>());
        m_requirements->display(index);
        m_preferences->display(index);
        m_empty->setVisible(index < 0);
        m_answer->setVisible(index >= 0);
        m_remove->setEnabled(index >= 0);
        m_up->setEnabled(index > 0);
        m_down->setEnabled(index >= 0 && index + 1 < entries.size());
    }

    void showResults() override {
        const QString title = project().study.questions.value(place()).title;
        const auto comparison = results().comparison();
        if (comparison && place() >= 0)
            m_answer->showAnswer(comparison->answers[place()], project());
        else
            m_answer->showWaiting(title == m_answered);
        m_answered = comparison || title == m_answered ? title : QString();
    }

private:
    /// Of the current question in the list, or −1.
    [[nodiscard]] int place() const {
        const auto current = m_list->current();
        return current && exists(project(), 0, current->address) ? current->address.question : -1;
    }

    void scrollToCard(QWidget* card) {
        if (card != nullptr)
            pane().scrollTo(card);
    }

    void add() {
        const auto append = [&](Project changed) {
            changed.study.questions.append(
                {.title = say("Which option should we choose?"), .prefer = likelyFigure(changed.study, {})});
            return changed;
        };
        editList(say("Add a question"), append,
                 Address{Element::Question, {}, static_cast<int>(project().study.questions.size())});
        m_form->focusFirstField();
    }

    void shift(int by) {
        const int from = place();
        if (from < 0 || from + by < 0 || from + by >= project().study.questions.size())
            return;
        const auto move = [&](Project changed) {
            changed.study.questions.move(from, from + by);
            return changed;
        };
        editList(say("Reorder the questions"), move, Address{Element::Question, {}, from + by});
    }

    AnswerCard* m_answer = new AnswerCard;
    QLabel* m_empty = wrappedLabel(say("There are no questions yet. Add one, such as \"Which path to the cloud should "
                                       "be funded?\", and the report's first page will answer it."),
                                   "muted");
    PropertyForm* m_form;
    QuestionCards* m_requirements = new QuestionCards(document(), Element::Requirement);
    QuestionCards* m_preferences = new QuestionCards(document(), Element::Preference);
    QToolButton* m_up;
    QToolButton* m_down;
    QToolButton* m_remove;
    QString m_answered; ///< the title of the question whose answer is on the card
};

} // namespace

StudyPage* makeQuestionsPage(Document& document, LiveResults& results) {
    return new QuestionsPage(document, results);
}

} // namespace fabricast
