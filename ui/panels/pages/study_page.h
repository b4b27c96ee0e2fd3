#pragma once

#include "ui/panels/live_panel.h"

class QToolButton;

namespace fabricast {

class ElementList;
class FormPane;
class PropertyForm;

/// One page of the study editor: a title, what the page is for, and a pane of forms.
class StudyPage : public LivePanel {
public:
    StudyPage(Document& document, LiveResults& results, const QString& title, const QString& purpose);

    virtual void reveal(const Address&) {}

protected:
    [[nodiscard]] FormPane& pane() const { return *m_pane; }
    /// Adds a form to the end of the pane. Only a `headed` one keeps its first heading.
    PropertyForm* addForm(Element kind, bool headed = false);
    /// Adds a strip above the pane, which stays put while the pane scrolls.
    void addTop(QWidget* top);
    /// Adds a column before the pane.
    void addSide(QWidget* side);

private:
    QWidget* m_side;
    FormPane* m_pane;
};

/// A page with a list at its side, whose forms show the current entry.
class ListPage : public StudyPage {
public:
    /// The list's accessible name is the title, unless `listName` is given.
    ListPage(Document& document, LiveResults& results, const QString& title, const QString& purpose,
             const QString& listName = {});

    void reveal(const Address& address) override;

protected:
    QToolButton* addRemoveButton(const QString& purpose);
    /// Edits the listed things, and goes to `next` if the edit is accepted. The list shows why if it is not.
    void editList(const QString& description, const std::function<Project(const Project&)>& change,
                  const std::optional<Address>& next = {});

    ElementList* m_list;
};

StudyPage* makeGeneralPage(Document& document, LiveResults& results);
StudyPage* makeJobsPage(Document& document, LiveResults& results);
StudyPage* makeBurstPage(Document& document, LiveResults& results);
StudyPage* makeReliabilityPage(Document& document, LiveResults& results);
StudyPage* makeResiliencePage(Document& document, LiveResults& results);
StudyPage* makeEconomicsPage(Document& document, LiveResults& results);
StudyPage* makeQuestionsPage(Document& document, LiveResults& results);
StudyPage* makeRangesPage(Document& document, LiveResults& results);
StudyPage* makeSearchSettingsPage(Document& document, LiveResults& results);
StudyPage* makeWaiversPage(Document& document, LiveResults& results);
StudyPage* makeCatalogPage(Document& document, LiveResults& results);

} // namespace fabricast
