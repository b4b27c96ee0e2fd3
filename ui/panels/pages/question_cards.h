#pragma once

#include "ui/document/document.h"

#include <QTimer>
#include <QWidget>

class QPushButton;
class QVBoxLayout;

namespace fabricast {

/// A question's requirements or its weighed figures: a card for each, and a button that adds one.
class QuestionCards : public QWidget {
public:
    /// `kind` is Element::Requirement or Element::Preference.
    QuestionCards(Document& document, Element kind);

    /// Shows those of this question, or none for −1.
    void display(int question);
    /// Makes the card at once, if it is still to come. Null if there is no such item.
    QWidget* card(int index);
    /// Appends an item, and gives its card with the focus in it.
    QWidget* append();
    [[nodiscard]] QPushButton& addButton() const { return *m_add; }

private:
    struct Card;

    [[nodiscard]] qsizetype wanted() const;
    void showCards(qsizetype most);
    Card* makeCard(int index);

    Document& m_document;
    Element m_kind;
    int m_question = -1;
    QVBoxLayout* m_column;
    QPushButton* m_add;
    QList<Card*> m_cards;
    QTimer m_nextCard;
};

/// Of the figures that can rank options, the first headline one that is not taken.
MetricId likelyFigure(const Study& study, const QList<MetricId>& taken);

} // namespace fabricast
