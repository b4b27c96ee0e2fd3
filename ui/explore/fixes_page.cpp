#include "core/decision/uncertainty/sweep.h"
#include "core/model/editing/describe.h"
#include "core/present/decision/search_output.h"
#include "ui/explore/pages.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/field.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class FixesPage : public ExplorePage {
public:
    FixesPage(Document& document, LiveResults& results) : ExplorePage(document, results) {
        m_account->setObjectName("fixesAccount");
        m_fixes->setAccessibleName(say("Single changes, the best for the money first"));
        m_apply->setToolTip(say("One step, which Undo takes back. Options that are based on this one follow it."));
        QHBoxLayout* foot = nestedRow(inheritedSpacing, {{m_choice, 1}, {m_apply, 0, Qt::AlignVCenter}});
        columnIn(this, space::s, {space::l, space::m, space::l, space::m},
                 {wrappedLabel(say("Single changes, the best for the money first"), "heading"),
                  m_account,
                  {m_fixes, 1},
                  new Divider,
                  foot});

        connect(m_fixes, &RowList::currentRowChanged, this, &FixesPage::showChosen);
        connect(m_apply, &QPushButton::clicked, this, &FixesPage::apply);
    }

protected:
    [[nodiscard]] Project inputs() const override {
        return essenceOf(withOnlyOption(project(), document().optionIndex()));
    }

    void start() override {
        launch([study = project(),
                option = document().optionIndex()](const Work& work) { return suggestFixes(study, option, work); },
               [this](const Suggestions& found) { present(found, accountOf(project(), found)); });
    }

    void showNothing(const QString& why) override { present({}, why); }

    void showStale(bool stale) override {
        for (QWidget* part : std::initializer_list<QWidget*>{m_account, m_fixes, m_choice})
            veil(*part, stale);
        showChosen();
    }

private:
    void present(const Suggestions& found, const QString& account) {
        m_found = found;
        m_account->setText(account);
        m_fixes->setListing(listingOf(fixesTable(found)));
        m_fixes->setCurrentRow(0);
    }

    void showChosen() {
        const int row = m_fixes->currentRow();
        m_apply->setEnabled(state() == State::Current && row >= 0);
        m_choice->setText(titleOf(m_found.fixes.value(row)));
    }

    void apply() {
        if (!follow() || m_fixes->currentRow() < 0)
            return;
        if (const auto error =
                document().apply(say("Apply a suggested fix"), m_found.fixes.at(m_fixes->currentRow()).changes))
            m_choice->setText(wordingOf(*error, project()));
    }

    QLabel* m_account = wrappedLabel({}, "muted");
    RowList* m_fixes = new RowList("fixes");
    QLabel* m_choice = wrappedLabel();
    QPushButton* m_apply = styledButton("primary", say("Apply this change"), "applyFix");
    Suggestions m_found;
};

} // namespace

ExplorePage* makeFixesPage(Document& document, LiveResults& results) {
    return new FixesPage(document, results);
}

} // namespace fabricast
