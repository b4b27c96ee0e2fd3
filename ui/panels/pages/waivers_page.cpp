#include "core/analysis/review/waiving.h"
#include "core/model/study/waivers.h"
#include "core/present/findings/finding_words.h"
#include "ui/panels/element_list.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

class WaiversPage : public ListPage {
public:
    WaiversPage(Document& document, LiveResults& results)
        : ListPage(document, results, say("Waivers"),
                   say("Findings that someone has accepted. They no longer count, and the report prints each with its "
                       "reason.")) {
        m_remove = addRemoveButton(say("Take this waiver back"));
        addSide(m_list);
        pane().add(m_empty);
        m_form = addForm(Element::Waiver);
        m_heading->setContentsMargins(0, space::m, 0, 0);
        m_accepted->setObjectName("accepted");
        pane().add(m_heading);
        pane().add(m_accepted);
    }

protected:
    void showProject() override {
        QList<ElementList::Entry> entries;
        for (const Waiver& waiver : project().study.waivers)
            entries.append({{{.kind = Element::Waiver, .item = static_cast<int>(entries.size())}},
                            "check",
                            ruleTitle(waiver.rule),
                            waiver.reason.simplified()});
        m_list->setEntries(entries);
        const auto current = m_list->current();
        m_form->display(current ? QList{current->address} : QList<Address>());
        m_empty->setVisible(!current);
        m_remove->setEnabled(current.has_value());
    }

    void showResults() override {
        const auto current = m_list->current();
        const bool chosen = current && current->address.item < project().study.waivers.size();
        m_heading->setVisible(chosen);
        setMessage(m_accepted, chosen ? acceptedBy(project().study.waivers[current->address.item]) : QString());
    }

private:
    /// What a waiver accepts as things stand, and in which options.
    [[nodiscard]] QString acceptedBy(const Waiver& waiver) const {
        QList<std::pair<Finding, QStringList>> accepted; // with the options that have it
        for (int option = 0; option < project().options.size(); ++option) {
            if (!covers(waiver, project().options[option].name))
                continue;
            if (!results().isFresh(option, Section::Checks))
                return say("Working it out…");
            for (const Finding& finding : results().result(option).checks) {
                if (!accepts(waiver, finding))
                    continue;
                auto same =
                    std::ranges::find_if(accepted, [&](const auto& it) { return isSameFinding(it.first, finding); });
                if (same == accepted.end())
                    same = accepted.insert(accepted.cend(), {finding, {}});
                same->second.append(project().options[option].name.text);
            }
        }
        QStringList lines;
        for (const auto& [finding, options] : accepted)
            lines.append(say("%1: %2", listed(options), messageOf(finding)));
        return lines.isEmpty()
                   ? say("Nothing. The finding has been mended, or it has spread or grown graver and counts again.")
                   : lines.join("\n\n");
    }

    QLabel* m_empty = wrappedLabel(
        say("Nothing is waived. To accept a finding, choose it under the Findings card and press Waive."), "muted");
    QLabel* m_heading = wrappedLabel(say("What it accepts now"), "strong");
    QLabel* m_accepted = wrappedLabel();
    PropertyForm* m_form;
    QToolButton* m_remove;
};

} // namespace

StudyPage* makeWaiversPage(Document& document, LiveResults& results) {
    return new WaiversPage(document, results);
}

} // namespace fabricast
