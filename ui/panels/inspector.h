#pragma once

#include "ui/panels/facts.h"
#include "ui/panels/live_panel.h"

class QLabel;
class QPushButton;

namespace fabricast {

class FindingList;
class FormPane;
class IconLabel;
class OverrideList;
class Picker;
class PropertyForm;
class RowButton;

/// Shows and edits what is selected, or else the option and its fabric.
class Inspector : public LivePanel {
    Q_OBJECT

public:
    Inspector(Document& document, LiveResults& results, QWidget* parent = nullptr);

    void focusFirstField();
    [[nodiscard]] QSize sizeHint() const override { return {300, 400}; }

signals:
    /// Something of the study should be shown in the study editor.
    void editWanted(const Address& address);

protected:
    void showProject() override;
    void showResults() override;

private:
    /// The selected things of the one kind that is being edited.
    QList<Address> chooseAmongKinds();
    void showHeader();
    void showForms();
    PropertyForm* formFor(Element kind);
    /// Where the header's button leads: a group's model, or the study.
    [[nodiscard]] std::optional<Address> relatedInStudy() const;

    IconLabel* m_icon;
    QLabel* m_title;
    QLabel* m_subtitle;
    QPushButton* m_related;
    FormPane* m_pane;
    Picker* m_kinds;
    FactTiles* m_tiles;
    FindingList* m_findings;
    RowButton* m_groupSettings;
    OverrideList* m_overrides;
    QMap<Element, PropertyForm*> m_forms; ///< each is made when it is first needed

    Element m_kind = Element::Group; ///< preferred where the selection has several
    QList<Address> m_shown;
    QList<Fact> m_designFacts;
};

} // namespace fabricast
