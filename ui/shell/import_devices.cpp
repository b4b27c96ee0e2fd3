#include "ui/shell/import_devices.h"

#include "core/model/properties/properties.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTreeWidget>

namespace fabricast {
namespace {

enum DeviceColumn : std::uint8_t { NamesColumn, CountColumn, RoleColumn, ReasonColumn };

constexpr qsizetype longestNamesShown = 400;

QTreeWidgetItem* deviceRow(const QString& names, const QString& count, const ImportedDevice& device) {
    auto* row = new QTreeWidgetItem({names, count, labelOf(device.role), device.reason});
    row->setTextAlignment(CountColumn, Qt::AlignRight | Qt::AlignVCenter);
    row->setToolTip(NamesColumn, plainTip(names));
    row->setToolTip(ReasonColumn, plainTip(device.reason));
    row->setForeground(ReasonColumn, device.basis == RoleBasis::None     ? colours().warning
                                     : device.basis == RoleBasis::Chosen ? colours().accent
                                                                         : colours().muted);
    return row;
}

} // namespace

ImportDevices::ImportDevices(QWidget* parent)
    : QWidget(parent), m_filter(new QLineEdit), m_role(new QComboBox),
      m_reset(shell::button(say("Undo my choices"), {}, "resetRoles")), m_list(new QTreeWidget) {
    m_filter->setObjectName("deviceFilter");
    m_filter->setPlaceholderText(say("Find devices by name"));
    m_filter->setAccessibleName(m_filter->placeholderText());
    m_filter->setClearButtonEnabled(true);
    m_role->setObjectName("role");
    m_role->setAccessibleName(say("Role of the selected devices"));
    m_role->addItem(say("Change the role…"));
    for (const Choice& role : choicesOf<DeviceRole>())
        m_role->addItem(say(role.label));
    m_reset->setAutoDefault(false);
    m_reset->setFocusPolicy(Qt::TabFocus);
    m_list->setObjectName("devices");
    m_list->setAccessibleName(say("Devices"));
    m_list->setHeaderLabels({say("Devices"), say("Count"), say("Role"), say("Reason")});
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_list->setUniformRowHeights(true);
    m_list->setIndentation(space::l);
    m_list->setColumnWidth(NamesColumn, 190);
    for (const int column : {CountColumn, RoleColumn})
        m_list->header()->setSectionResizeMode(column, QHeaderView::ResizeToContents);
    m_list->ensurePolished(); // or the rows keep the height that they have without the style sheet

    auto* bar = nestedRow(inheritedSpacing, {{m_filter, 1}, m_role, m_reset});
    columnIn(this, space::s, {0, space::s, 0, 0}, {bar, {m_list, 1}});

    connect(m_filter, &QLineEdit::textChanged, this, &ImportDevices::fill);
    connect(m_list, &QTreeWidget::itemExpanded, this, &ImportDevices::listMembers);
    connect(m_list, &QTreeWidget::itemSelectionChanged, this, &ImportDevices::enableControls);
    connect(m_role, &QComboBox::activated, this, &ImportDevices::chooseRole);
    connect(m_reset, &QPushButton::clicked, this, [this] {
        forgetChoices();
        emit changed();
    });
    enableControls();
}

void ImportDevices::setDevices(const QList<ImportedDevice>& devices) {
    m_devices = devices;
    fill();
}

QList<RoleChoice> ImportDevices::choices() const {
    QList<RoleChoice> all;
    for (const auto& [name, role] : m_chosen.asKeyValueRange())
        all.append({name, role});
    return all;
}

void ImportDevices::forgetChoices() {
    m_chosen.clear();
    enableControls();
}

void ImportDevices::fill() {
    m_list->clear();
    const QString wanted = m_filter->text().trimmed();
    m_found.clear();
    for (const ImportedDevice& device : std::as_const(m_devices))
        if (device.name.contains(wanted, Qt::CaseInsensitive))
            m_found.append(device);
    m_families = familiesOf(m_found);
    for (const RoleFamily& family : std::as_const(m_families)) {
        const QString names =
            family.names.size() > longestNamesShown ? family.names.left(longestNamesShown) + u'…' : family.names;
        const ImportedDevice& first = m_found.at(family.members.first());
        QTreeWidgetItem* row = deviceRow(names, toText(family.members.size()), first);
        if (family.members.size() > 1)
            row->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
        row->setDisabled(first.isAdded);
        m_list->addTopLevelItem(row);
    }
    enableControls();
}

/// Makes a family's rows only when it is expanded, since it may have a hundred thousand members.
void ImportDevices::listMembers(QTreeWidgetItem* family) {
    if (family->childCount() > 0)
        return;
    QList<QTreeWidgetItem*> rows;
    for (const qsizetype member : m_families.at(m_list->indexOfTopLevelItem(family)).members)
        rows.append(deviceRow(m_found.at(member).name, {}, m_found.at(member)));
    family->addChildren(rows);
}

void ImportDevices::chooseRole(int entry) {
    m_role->setCurrentIndex(0);
    if (entry == 0)
        return;
    const auto role = static_cast<DeviceRole>(entry - 1);
    for (const QModelIndex& at : m_list->selectionModel()->selectedRows()) {
        const bool isMember = at.parent().isValid();
        const QList<qsizetype>& family = m_families.at(isMember ? at.parent().row() : at.row()).members;
        for (const qsizetype member : isMember ? family.mid(at.row(), 1) : family)
            m_chosen[m_found.at(member).name] = role;
    }
    m_list->setFocus();
    enableControls();
    emit changed();
}

void ImportDevices::enableControls() {
    m_role->setEnabled(m_list->selectionModel()->hasSelection());
    m_role->setToolTip(m_role->isEnabled() ? QString() : plainTip(say("Select devices in the list first.")));
    m_reset->setEnabled(!m_chosen.isEmpty());
}

} // namespace fabricast
