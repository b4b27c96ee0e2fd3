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
            m_forms[kind] = addForm(kind, true);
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
    columnIn(header, 2, {space::l, space::m, space::l, space::m},
             {wrappedLabel(title, "heading"), wrappedLabel(purpose, "muted")});
    QHBoxLayout* body = nestedRow(inheritedSpacing, {m_side, {m_pane, 1}});
    m_side->hide();
    columnIn(this, 0, 0, {header, new Divider, {body, 1}});
}

PropertyForm* StudyPage::addForm(Element kind, bool headed) {
    auto* form = new PropertyForm(document(), kind, FormShape::Wide);
    m_pane->add(form);
    if (!headed)
        form->dropFirstHeading();
    return form;
}

void StudyPage::addTop(QWidget* top) {
    auto* column = static_cast<QVBoxLayout*>(layout());
    column->insertWidget(column->count() - 1, top);
    column->insertWidget(column->count() - 1, new Divider);
}

void StudyPage::addSide(QWidget* side) {
    rowIn(m_side, 0, 0, {{side, 1}, new Divider(Qt::Vertical)});
    m_side->setFixedWidth(284);
    m_side->show();
}

ListPage::ListPage(Document& document, LiveResults& results, const QString& title, const QString& purpose,
                   const QString& listName)
    : StudyPage(document, results, title, purpose), m_list(new ElementList(listName.isEmpty() ? title : listName)) {
    connect(m_list, &ElementList::currentChanged, this, &ListPage::refreshSoon);
}

void ListPage::reveal(const Address& address) {
    m_list->setCurrent({address});
    refresh();
}

QToolButton* ListPage::addRemoveButton(const QString& purpose) {
    return m_list->addButton("trash", purpose, [this] {
        if (const auto entry = m_list->current())
            editList(say("Remove %1", titleOf(entry->address)),
                     [&](const Project& it) { return without(it, document().optionIndex(), {entry->address}); });
    });
}

void ListPage::editList(const QString& description, const std::function<Project(const Project&)>& change,
                        const std::optional<Address>& next) {
    if (const auto error = document().edit(description, change))
        return m_list->showError(wordingOf(*error, project()));
    if (next)
        m_list->setCurrent({*next});
    refresh();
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
