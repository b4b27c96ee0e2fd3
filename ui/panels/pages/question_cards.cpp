#include "ui/panels/pages/question_cards.h"

#include "core/decision/questions/ranking.h"
#include "core/model/editing/structure.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/property_form.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {

struct QuestionCards::Card : QFrame {
    PropertyForm* form = nullptr;
};

QuestionCards::QuestionCards(Document& document, Element kind)
    : m_document(document), m_kind(kind), m_column(columnIn(this, space::s)),
      m_add(kind == Element::Requirement ? textButton(say("Add requirement"), "add-requirement", "plus")
                                         : textButton(say("Weigh another figure"), "add-preference", "plus")) {
    const bool limits = kind == Element::Requirement;
    m_column->setContentsMargins(0, 0, space::xl, space::m);
    m_column->addWidget(sectionHeading(limits ? say("Requirements") : say("Weighed preferences")));
    m_add->setAccessibleDescription(
        limits ? say("A limit on one figure. An option that misses it is ruled out.")
               : say("Rank the options on several figures together. The preferred figure has a weight of 1."));
    m_column->addWidget(m_add, 0, Qt::AlignLeft);
    m_nextCard.setSingleShot(true);
    connect(&m_nextCard, &QTimer::timeout, this, [this] { showCards(m_cards.size() + 1); });
}

void QuestionCards::display(int question) {
    m_question = question;
    showCards(m_cards.size());
}

QWidget* QuestionCards::card(int index) {
    showCards(std::max<qsizetype>(m_cards.size(), index + 1));
    return m_cards.value(index);
}

QWidget* QuestionCards::append() {
    if (m_question < 0)
        return nullptr;
    const bool limits = m_kind == Element::Requirement;
    m_document.edit(limits ? say("Add a requirement") : say("Add a preference"), [&](Project changed) {
        Question& question = changed.study.questions[m_question];
        QList<MetricId> taken;
        if (limits) {
            for (const Requirement& requirement : std::as_const(question.must))
                taken.append(requirement.metric);
            question.must.append({likelyFigure(changed.study, taken)});
        } else {
            for (const Weighed& figure : weighedBy(changed.study, question))
                taken.append(figure.metric.id());
            question.weigh.append({likelyFigure(changed.study, taken)});
        }
        return changed;
    });
    showCards(wanted());
    if (m_cards.isEmpty())
        return nullptr;
    m_cards.last()->form->focusFirstField();
    return m_cards.last();
}

qsizetype QuestionCards::wanted() const {
    const Question question = m_document.project().study.questions.value(m_question);
    return m_kind == Element::Requirement ? question.must.size() : question.weigh.size();
}

/// A card takes milliseconds to make and style, so those beyond `most` follow, one in each turn of the event loop.
void QuestionCards::showCards(qsizetype most) {
    const qsizetype count = std::min(wanted(), most);
    if (count < wanted())
        m_nextCard.start();
    for (qsizetype index = count; index < m_cards.size(); ++index)
        m_cards[index]->form->display({});
    resizeRows(m_cards, count, [this](int index) { return makeCard(index); });
    for (int index = 0; index < count; ++index)
        m_cards[index]->form->display({{m_kind, {}, m_question, index}});
}

QuestionCards::Card* QuestionCards::makeCard(int index) {
    const bool limits = m_kind == Element::Requirement;
    auto* card = new Card;
    card->setProperty("card", true);
    card->form = new PropertyForm(m_document, m_kind, FormShape::Inset);
    card->form->dropFirstHeading();
    QToolButton* remove = limits ? iconButton("trash", say("Remove this requirement"), "remove-requirement")
                                 : iconButton("trash", say("Remove this preference"), "remove-preference");
    rowIn(card, 0, {space::m, space::s, space::s, space::s}, {{card->form, 1}, {remove, 0, Qt::AlignTop}});
    m_column->insertWidget(index + 1, card);
    connect(remove, &QToolButton::clicked, this, [this, index, limits] {
        const Address address{m_kind, {}, m_question, index};
        m_document.edit(limits ? say("Remove a requirement") : say("Remove a preference"),
                        [&](const Project& it) { return without(it, 0, {address}); });
    });
    return card;
}

MetricId likelyFigure(const Study& study, const QList<MetricId>& taken) {
    const QList<Metric> metrics = metricsOf(study);
    const auto found = std::ranges::find_if(metrics, [&](const Metric& it) {
        return it.isHeadline() && it.info->better != Better::Neither && !taken.contains(it.id());
    });
    const auto ranks = [](const Metric& it) { return it.info->better != Better::Neither; };
    return (found != metrics.end() ? found : std::ranges::find_if(metrics, ranks))->id();
}

} // namespace fabricast
