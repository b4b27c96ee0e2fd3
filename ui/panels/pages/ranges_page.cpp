#include "core/decision/uncertainty/ranges.h"
#include "core/present/decision/advice.h"
#include "ui/panels/element_list.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/fields/range_fields.h"
#include "ui/panels/pages/study_page.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// Lists the ranges, and under them the assumed values that have none, whose keys are indices into `m_unranged`.
class RangesPage : public ListPage {
public:
    RangesPage(Document& document, LiveResults& results)
        : ListPage(document, results, say("Ranges"),
                   say("How far each assumption may be from the truth. Explore and the report show which of them can "
                       "change an answer.")) {
        m_list->addTextButton(say("Add range"), "add", [this] { addAny(); });
        m_remove = addRemoveButton(say("Remove this range"));
        addSide(m_list);
        m_title->setObjectName("rangeTitle");
        m_state->setObjectName("rangeState");
        auto* buttons = new QWidget;
        columnIn(buttons, 0)->addWidget(m_give, 0, Qt::AlignLeft);
        pane().add(m_title);
        pane().add(m_state);
        m_form = addForm(Element::Range);
        pane().add(buttons);
        pane().add(m_method);
        connect(m_give, &QPushButton::clicked, this, [this] {
            if (const auto current = m_list->current(); current && current->builtIn)
                add(m_unranged.at(current->address.item));
        });
    }

protected:
    void showProject() override {
        m_unranged = assumedWithoutRange(project());
        m_list->setEntries(entries());
        const auto current = m_list->current();
        const bool ranged = current && !current->builtIn;
        m_form->display(ranged ? QList{current->address} : QList<Address>());
        m_remove->setEnabled(ranged);
        m_give->setVisible(current && !ranged);
        if (!current)
            return describe({}, say("There are no ranges yet. Add one, or click ≈ beside any value to list it here."));
        if (!ranged)
            return describe(m_unranged.at(current->address.item), say("It has no range, so it is taken as exact."));
        const Range& range = project().study.ranges.at(current->address.item);
        describe(findSetting(project(), range.setting, range.option), {});
        if (const auto fault = faultOfRange(project(), current->address.item)) {
            setMessage(m_state, wordingOf(*fault, project(), {{}, {current->address}}));
            setStyleProperty(m_state, "tone", "bad");
        }
    }

private:
    [[nodiscard]] QString assumedText(const Setting& setting) const {
        const auto number = setting.numberIn(project());
        return number ? setting.format(project(), *number) : setting.row->format({});
    }

    [[nodiscard]] QList<ElementList::Entry> entries() const {
        QList<ElementList::Entry> all;
        const auto append = [&](const ElementList::Key& key, const Setting& setting, const QString& values) {
            all.append({key, iconNameOf(project(), setting.option, setting.address), say(setting.row->label),
                        say("%1 · %2", titleOf(setting.address), values),
                        key.builtIn ? say("Assumed, with no range") : say("Ranges")});
        };
        for (const Range& range : project().study.ranges) {
            const ElementList::Key key{{.kind = Element::Range, .item = static_cast<int>(all.size())}};
            if (const auto setting = findSetting(project(), range.setting, range.option))
                append(key, *setting,
                       say("%1 to %2", setting->format(project(), range.low), setting->format(project(), range.high)));
            else
                all.append({key, "warning", range.setting.text, say("No such setting"), say("Ranges")});
        }
        for (int index = 0; index < m_unranged.size(); ++index)
            append({{.kind = Element::Range, .item = index}, true}, m_unranged[index], assumedText(m_unranged[index]));
        return all;
    }

    void describe(const std::optional<Setting>& setting, const QString& remark) {
        setMessage(m_title, setting ? labelOf(Uncertain{*setting, optionThatSets(project(), *setting)}) : QString());
        setMessage(m_state,
                   setting ? (say("As assumed: %1.", assumedText(*setting)) + ' ' + remark).trimmed() : remark);
        setStyleProperty(m_state, "tone", "");
        setMessage(m_method, setting ? say("The usual way to measure it: %1", howToMeasure(*setting)) : QString());
    }

    void add(const Setting& setting) {
        const auto append = [range = usualRange(project(), setting)](Project changed) {
            changed.study.ranges.append(range);
            return changed;
        };
        editList(say("Add a range"), append,
                 Address{.kind = Element::Range, .item = static_cast<int>(project().study.ranges.size())});
        m_form->focusFirstField();
    }

    /// Starts from the assumption in view, or else from the first number that is free.
    void addAny() {
        if (const auto current = m_list->current(); current && current->builtIn)
            return add(m_unranged.at(current->address.item));
        for (const Setting& setting : m_unranged + rangeableSettings(project()))
            if (std::ranges::count(project().study.ranges, setting.id(), &Range::setting) == 0)
                return add(setting);
    }

    QLabel* m_title = wrappedLabel({}, "strong");
    QLabel* m_state = wrappedLabel({}, "muted");
    QLabel* m_method = wrappedLabel({}, "caption");
    QPushButton* m_give = styledButton("primary", say("Give it a range"), "giveRange");
    PropertyForm* m_form;
    QToolButton* m_remove;
    QList<Setting> m_unranged;
};

} // namespace

StudyPage* makeRangesPage(Document& document, LiveResults& results) {
    return new RangesPage(document, results);
}

} // namespace fabricast
