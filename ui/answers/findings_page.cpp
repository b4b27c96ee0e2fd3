#include "ui/answers/findings_page.h"

#include "core/present/findings/finding_words.h"
#include "ui/answers/listings.h"
#include "ui/answers/why_text.h"
#include "ui/panels/waiver_dialog.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"

#include <QPushButton>

namespace fabricast {

FindingsPage::FindingsPage(Document& document, LiveResults& results)
    : m_document(document), m_results(results), m_list(new RowList("findings")), m_why(new WhyText),
      m_fix(styledButton("primary", say("Fix"), "fix")), m_reveal(textButton(say("Show me"), "reveal")),
      m_waive(textButton({}, "waive")) {
    setObjectName("checksPage");
    m_list->setAccessibleName(say("Findings"));

    QVBoxLayout* buttons = nestedColumn(space::xs, {m_reveal, m_waive, m_fix, stretchItem()});
    rowIn(this, space::m, 0, {{m_list, 3}, {m_why, 2}, buttons});

    connect(m_list, &RowList::currentRowChanged, this, &FindingsPage::showChosen);
    connect(m_list, &RowList::chosen, this, [this](int row, int column) {
        if (column == fixColumn && !m_findings[row].changes.isEmpty() && !m_findings[row].waiver)
            fix();
        else
            reveal();
    });
    connect(m_fix, &QPushButton::clicked, this, &FindingsPage::fix);
    connect(m_waive, &QPushButton::clicked, this, &FindingsPage::toggleWaiver);
    connect(m_reveal, &QPushButton::clicked, this, &FindingsPage::reveal);
}

void FindingsPage::present() {
    const std::optional<Finding> before = chosen() != nullptr ? std::optional(*chosen()) : std::nullopt;
    m_findings = m_results.current().checks;
    const bool fresh = m_results.isFresh(m_document.optionIndex(), Section::Checks);
    m_checked = fresh ? std::optional(std::pair(m_document.option(), m_document.project().study)) : std::nullopt;
    m_list->setListing(findingListing(m_findings));
    // A finding changes place when it is waived, or when others come and go.
    const auto isSame = [&](const Finding& it) {
        return before && it.rule == before->rule && it.where == before->where;
    };
    const auto same = std::ranges::find_if(m_findings, isSame);
    const bool moved = same != m_findings.end() && (chosen() == nullptr || !isSame(*chosen()));
    m_list->setCurrentRow(moved ? static_cast<int>(same - m_findings.begin()) : std::max(0, m_list->currentRow()));
    showChosen();
}

const Finding* FindingsPage::chosen() const {
    const int row = m_list->currentRow();
    return row >= 0 && row < m_findings.size() ? &m_findings[row] : nullptr;
}

void FindingsPage::showChosen() {
    const Finding* finding = chosen();
    if (finding == nullptr)
        return;
    const auto& waiver = finding->waiver;
    if (waiver)
        m_why->setWords(ruleTitle(finding->rule), {wordsOf(*waiver)}, accountOf(*finding) + ' ' + fixOf(*finding));
    else
        m_why->setWords(ruleTitle(finding->rule), {accountOf(*finding), say("Fix: %1", fixOf(*finding))});
    m_waive->setText(waiver ? say("Take back") : say("Waive…"));
    m_waive->setToolTip(
        plainTip(waiver ? say("Removes the waiver, in every option in which it holds. The finding counts again.")
                        : say("Accepts this finding, with a reason that the report prints.")));
    m_fix->setVisible(!finding->changes.isEmpty());
    m_reveal->setEnabled(!finding->where.isEmpty());
}

void FindingsPage::reveal() {
    QList<Address> places = chosen() != nullptr ? chosen()->where : QList<Address>();
    places.removeIf([&](const Address& it) { return !exists(m_document.project(), m_document.optionIndex(), it); });
    if (!places.isEmpty())
        emit revealWanted(places);
}

/// A fix or a waiver that was worked out for another design could do harm.
bool FindingsPage::isCurrent() const {
    return chosen() != nullptr && m_checked == std::pair(m_document.option(), m_document.project().study);
}

void FindingsPage::toggleWaiver() {
    if (!isCurrent())
        return;
    waiveOrTakeBack(*this, m_document, Finding(*chosen()));
}

void FindingsPage::fix() {
    if (!isCurrent())
        return;
    const Finding finding = *chosen();
    if (const auto error = m_document.apply(say("Fix: %1", ruleTitle(finding.rule)), finding.changes))
        m_why->setWords(say("The fix could not be made"), {error->message(), fixOf(finding)});
}

} // namespace fabricast
