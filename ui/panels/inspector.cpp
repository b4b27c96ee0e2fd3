#include "ui/panels/inspector.h"

#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/form_pane.h"
#include "ui/panels/fields/property_form.h"
#include "ui/panels/finding_list.h"
#include "ui/panels/override_list.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

QString countOfKind(Element kind, qsizetype count) {
    switch (kind) {
    case Element::Hall: return counted("%n hall", "%n halls", count);
    case Element::Group: return counted("%n group", "%n groups", count);
    case Element::Bundle: return counted("%n bundle", "%n bundles", count);
    case Element::Circuit: return counted("%n circuit", "%n circuits", count);
    case Element::Note: return counted("%n note", "%n notes", count);
    case Element::Override: return counted("%n device", "%n devices", count);
    default: return counted("%n item of the study", "%n items of the study", count);
    }
}

QString subtitleOf(const Option& option, const Address& address) {
    switch (address.kind) {
    case Element::Option: return option.basedOn.empty() ? say("Option") : say("Based on %1", option.basedOn);
    case Element::Hall: return say("Hall");
    case Element::Note: return say("Note on the canvas");
    case Element::Circuit: return labelOf(option.circuits[CircuitId(address.name)].kind);
    case Element::Bundle: {
        const Bundle bundle = option.bundles[BundleId(address.name)];
        return say("Cables from %1 to %2", bundle.from, bundle.to);
    }
    case Element::Group: {
        const Group group = option.groups[GroupId(address.name)];
        return say("%1 × %2 in hall %3", group.count, labelOf(group.role), group.hall);
    }
    case Element::Override:
        return DeviceRef::parse(address.name).index ? say("Settings of this device") : say("Settings of this group");
    case Element::Fabric: return say("Of %1", option.name);
    default: return say("The same in every option");
    }
}

} // namespace

Inspector::Inspector(Document& document, LiveResults& results, QWidget* parent)
    : LivePanel(document, results, parent), m_icon(new IconLabel(22)), m_title(elidedLabel("heading", "title")),
      m_subtitle(elidedLabel("caption")), m_related(textButton({}, "related")), m_pane(new FormPane(space::m, 3)),
      m_kinds(new Picker), m_tiles(new FactTiles), m_findings(new FindingList(document, results)),
      m_groupSettings(new RowButton("group-settings")), m_overrides(new OverrideList(document)) {
    setObjectName("inspector");
    setAccessibleName(say("Inspector"));
    setMinimumWidth(280);
    auto* header = new QWidget;
    rowIn(header, space::s, {space::m, space::s, space::m, space::s},
          {m_icon, {nestedColumn(0, {m_title, m_subtitle}), 1}, m_related});
    columnIn(this, 0, 0, {header, new Divider, {m_pane, 1}});
    for (QWidget* part : std::initializer_list<QWidget*>{m_kinds, m_tiles, m_findings, m_groupSettings, m_overrides})
        m_pane->add(part);

    m_kinds->setObjectName("kinds");
    m_kinds->setAccessibleName(say("Which of the selected things to edit"));
    m_kinds->setAccessibleDescription(say("The selection holds things of several kinds. Choose which to edit."));
    connect(m_kinds, &Picker::activated, this, [this] {
        m_kind = static_cast<Element>(m_kinds->currentData().toInt());
        refreshSoon();
    });
    m_groupSettings->setCheckable(true);
    m_groupSettings->setAccessibleDescription(say("Fabric settings in which this group differs from the rest."));
    connect(m_groupSettings, &RowButton::toggled, this, &Inspector::refreshSoon);
    connect(m_related, &QPushButton::clicked, this, [this] {
        if (const auto address = relatedInStudy())
            emit editWanted(*address);
    });
}

void Inspector::focusFirstField() {
    refresh();
    m_pane->startOver();
    formFor(m_shown.first().kind)->focusFirstField();
}

void Inspector::showProject() {
    const bool choosing = m_kinds->hasFocus();
    const QList<Address> before = std::exchange(m_shown, chooseAmongKinds());
    // Things of one kind have the same fields, and staying put lets the user compare them.
    const bool otherKind = !before.isEmpty() && before.first().kind != m_shown.first().kind;
    if (choosing ? m_kinds->isHidden() : otherKind)
        m_pane->startOver();
    showHeader();
    m_designFacts = designFacts(project(), document().optionIndex(), m_shown);
    showForms();
}

void Inspector::showResults() {
    Sections fresh;
    for (const Section section : allSections)
        if (results().isFresh(document().optionIndex(), section))
            fresh.add(section);
    m_tiles->setFacts(m_designFacts + resultFacts(results().current(), fresh, m_shown));
    m_findings->display(m_shown);
}

QList<Address> Inspector::chooseAmongKinds() {
    QMap<Element, QList<Address>> byKind;
    for (const Address& address : document().selection())
        byKind[address.kind].append(address);
    m_kinds->setVisible(byKind.size() > 1);
    if (byKind.isEmpty())
        return {{Element::Option}};
    const Element kind = byKind.contains(m_kind) ? m_kind : byKind.firstKey();
    m_kinds->clear();
    for (const auto& [each, addresses] : byKind.asKeyValueRange())
        m_kinds->addItem(say("Edit %1", countOfKind(each, addresses.size())), static_cast<int>(each));
    m_kinds->setCurrentIndex(m_kinds->findData(static_cast<int>(kind)));
    return byKind[kind];
}

void Inspector::showHeader() {
    const Option& option = document().option();
    const Address& first = m_shown.first();
    const qsizetype selected = document().selection().size();
    m_icon->setIcon(iconNameOf(project(), document().optionIndex(), first), &Colours::accent);
    if (selected > 1) {
        QStringList names;
        for (const Address& address : document().selection())
            names.append(address.name.isEmpty() ? titleOf(address) : address.name);
        m_title->setText(selected == m_shown.size() ? countOfKind(first.kind, selected)
                                                    : say("%1 things selected", selected));
        m_subtitle->setText(names.join(", "));
    } else {
        m_title->setText(first.kind == Element::Option ? option.name.text
                         : first.name.isEmpty()        ? titleOf(first)
                                                       : first.name);
        m_subtitle->setText(subtitleOf(option, first));
    }
    const bool optics = first.kind == Element::Bundle;
    const bool model = optics || first.kind == Element::Group || first.kind == Element::Override;
    m_related->setVisible(relatedInStudy().has_value());
    m_related->setText(optics ? say("Optics…") : model ? say("Model…") : say("Study…"));
    m_related->setToolTip(plainTip(model ? say("Open this model in the catalog")
                                         : say("Edit the jobs, the cloud burst, the questions and the catalog")));
}

void Inspector::showForms() {
    const Element kind = m_shown.first().kind;
    QMap<Element, QList<Address>> wanted{{kind, m_shown}};
    if (kind == Element::Option)
        wanted[Element::Fabric] = {{Element::Fabric}};
    m_groupSettings->setVisible(kind == Element::Group);
    if (kind == Element::Group) {
        QStringList summaries;
        for (const Address& group : std::as_const(m_shown)) {
            summaries.append(overrideSummary(document().option().overrides.value({GroupId(group.name), {}})));
            if (m_groupSettings->isChecked())
                wanted[Element::Override].append({Element::Override, group.name});
        }
        summaries.removeDuplicates();
        m_groupSettings->setContent("settings", &Colours::muted, say("Fabric overrides"),
                                    summaries.size() > 1          ? say("mixed")
                                    : summaries.first().isEmpty() ? say("none")
                                                                  : summaries.first());
    }
    for (const Element each : m_forms.keys())
        if (!wanted.contains(each))
            m_forms[each]->display({});
    for (const auto& [each, addresses] : wanted.asKeyValueRange())
        formFor(each)->display(addresses);
    if (kind == Element::Option || kind == Element::Fabric || kind == Element::Group || kind == Element::Override)
        m_overrides->display();
    else
        m_overrides->hide();
}

PropertyForm* Inspector::formFor(Element kind) {
    if (m_forms.contains(kind))
        return m_forms[kind];
    auto* form = m_forms[kind] = new PropertyForm(document(), kind, FormShape::Narrow);
    // These two follow another form.
    const bool second = kind == Element::Fabric || kind == Element::Override;
    if (!second)
        form->dropFirstHeading();
    m_pane->addAfter(second ? static_cast<QWidget*>(m_groupSettings) : m_findings, form);
    return form;
}

std::optional<Address> Inspector::relatedInStudy() const {
    if (m_shown.size() != 1 || document().selection().size() > 1)
        return std::nullopt;
    const Address& shown = m_shown.first();
    if (shown.kind == Element::Group || shown.kind == Element::Override) {
        const Group group = document().option().groups[DeviceRef::parse(shown.name).group];
        return Address{isHost(group.role) ? Element::ServerModel : Element::SwitchModel, group.model.text};
    }
    if (const ModelId optics = document().option().bundles[BundleId(shown.name)].optics;
        shown.kind == Element::Bundle && !optics.empty())
        return Address{Element::OpticModel, optics.text};
    if (shown.kind == Element::Option)
        return Address{Element::Project};
    if (shown.kind == Element::Circuit)
        return Address{Element::Burst};
    return belongsToOption(shown.kind) ? std::nullopt : std::optional(shown);
}

} // namespace fabricast
