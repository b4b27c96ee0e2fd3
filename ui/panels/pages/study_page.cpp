#include "ui/panels/pages/study_page.h"

#include "core/model/editing/structure.h"
#include "ui/panels/element_list.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// For the things of which a project has exactly one.
class PlainPage : public StudyPage {
public:
    PlainPage(Document& document, LiveResults& results, const QString& title, const QString& purpose,
              const QList<Element>& kinds)
        : StudyPage(document, results, title, purpose) {
        for (const Element kind : kinds)
            m_forms[kind] = addForm(kind);
    }

protected:
    void showProject() override {
        for (const auto& [kind, form] : m_forms.asKeyValueRange())
            form->display({{kind}});
    }

private:
    QMap<Element, PropertyForm*> m_forms;
};

} // namespace

StudyPage::StudyPage(Document& document, LiveResults& results, const QString& title, const QString& purpose)
    : LivePanel(document, results), m_side(new QWidget), m_pane(new FormPane(space::l, 2)) {
    auto* header = new QWidget;
    QVBoxLayout* words = columnIn(header, 2);
    words->setContentsMargins(space::l, space::m, space::l, space::m);
    words->addWidget(wrappedLabel(title, "heading"));
    words->addWidget(wrappedLabel(purpose, "muted"));
    auto* body = new QHBoxLayout;
    body->addWidget(m_side);
    body->addWidget(m_pane, 1);
    m_side->hide();
    QVBoxLayout* column = columnIn(this, 0);
    column->addWidget(header);
    column->addWidget(new Divider);
    column->addLayout(body, 1);
}

PropertyForm* StudyPage::addForm(Element kind) {
    auto* form = new PropertyForm(document(), kind, FormShape::Wide);
    m_pane->add(form);
    return form;
}

void StudyPage::addTop(QWidget* top) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, top);
    column->insertWidget(column->count() - 1, new Divider);
}

void StudyPage::addSide(QWidget* side) {
    auto* line = new QHBoxLayout(m_side);
    line->setContentsMargins(0, 0, 0, 0);
    line->setSpacing(0);
    line->addWidget(side, 1);
    line->addWidget(new Divider(Qt::Vertical));
    m_side->setFixedWidth(284);
    m_side->show();
}

void StudyPage::editList(ElementList& list, const QString& description,
                         const std::function<Project(const Project&)>& change, const std::optional<Address>& next) {
    if (const auto error = document().edit(description, change)) {
        list.showError(wordingOf(*error, project()));
        return;
    }
    if (next)
        list.setCurrent({*next});
    refresh();
}

void StudyPage::removeCurrent(ElementList& list) {
    if (const auto entry = list.current())
        editList(list, say("Remove %1", titleOf(entry->address)),
                 [&](const Project& it) { return without(it, document().optionIndex(), {entry->address}); });
}

void StudyPage::paintEvent(QPaintEvent*) {
    QPainter(this).fillRect(rect(), colours().surface);
}

StudyPage* makeGeneralPage(Document& document, LiveResults& results) {
    return new PlainPage(document, results, say("General"),
                         say("The report's title page, and the number of trials behind each figure."),
                         {Element::Project, Element::Study});
}

StudyPage* makeSearchSettingsPage(Document& document, LiveResults& results) {
    return new PlainPage(
        document, results, say("Search"),
        say("The designs that Explore tries. What is left out is as in the option that it starts from."),
        {Element::Search});
}

} // namespace fabricast
