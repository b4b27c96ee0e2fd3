#include "ui/canvas/counters_dialog.h"

#include "core/present/measure/counter_output.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QPushButton>
#include <QTreeWidget>

namespace fabricast {
namespace {

constexpr int designColumn = 1;
constexpr int nameInFileRole = Qt::UserRole;
constexpr int findingRole = Qt::UserRole + 2;
constexpr int shownDeviceRole = Qt::UserRole + 1;

QTreeWidget* counterList(const QString& name, const QString& title, const QStringList& headings) {
    auto* list = new QTreeWidget;
    list->setObjectName(name);
    list->setAccessibleName(title);
    list->setHeaderLabels(headings);
    list->setRootIsDecorated(false);
    list->setUniformRowHeights(true);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list->ensurePolished(); // or the rows keep the height that they have without the style sheet
    return list;
}

} // namespace

CountersDialog::CountersDialog(CounterLog& log, QWidget* parent)
    : QDialog(parent), m_log(log), m_words(plainLabel({})), m_finding(plainLabel({})),
      m_bundles(
          counterList("counterBundles", say("Bundles"),
                      {say("Bundle"), say("Cables read"), say("Counted"), say("Predicted load"), say("Verdict")})),
      m_devices(counterList("counterDevices", say("Devices"),
                            {say("In the file"), say("In the design"), say("Ports on a cable"), say("Counted")})),
      m_firstNumber(new QComboBox) {
    setObjectName("countersDialog");
    setWindowTitle(say("Counters beside the prediction"));
    m_words->setObjectName("counterWords");
    m_words->setWordWrap(true);
    m_finding->setWordWrap(true);
    m_devices->setStyleSheet("QLineEdit { padding: 0 2px; min-height: 0; }");
    m_firstNumber->setObjectName("firstNumber");
    m_firstNumber->setAccessibleName(say("How host names count"));
    m_firstNumber->addItems(
        {say("Host names count as the file suggests"), say("Host names count from 0"), say("Host names count from 1")});
    m_firstNumber->setCurrentIndex(log.naming().firstNumber.value_or(-1) + 1);
    QLabel* hint = styledLabel(say("Double-click a name, and type which device it is, such as leaf[0]."), "muted");
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(say("Close"), QDialogButtonBox::RejectRole)->setAutoDefault(false);

    auto* naming = nestedRow(inheritedSpacing, {{hint, 1}, m_firstNumber});
    auto* column = new QVBoxLayout(this);
    column->setSpacing(space::s);
    column->addWidget(m_words);
    column->addWidget(m_bundles, 1);
    column->addWidget(m_finding);
    column->addSpacing(space::m);
    column->addLayout(naming);
    column->addWidget(m_devices, 1);
    column->addWidget(buttons);
    resize(860, 620);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_bundles, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* row) {
        m_finding->setText(row != nullptr ? row->data(0, findingRole).toString() : QString());
    });
    connect(m_firstNumber, &QComboBox::currentIndexChanged, this, &CountersDialog::takeNaming);
    connect(m_devices, &QTreeWidget::itemChanged, this, &CountersDialog::takeNaming, Qt::QueuedConnection);
    for (const auto signal : {&QTreeWidget::itemActivated, &QTreeWidget::itemDoubleClicked})
        connect(m_devices, signal, this, [this](QTreeWidgetItem* item) {
            if (!m_devices->isPersistentEditorOpen(item, designColumn))
                m_devices->editItem(item, designColumn);
        });
    connect(&log, &CounterLog::changed, this, &CountersDialog::refresh);
    refresh();
}

void CountersDialog::refresh() {
    const CounterCheck* check = m_log.check();
    m_bundles->setEnabled(check != nullptr);
    if (check == nullptr)
        return;
    m_words->setText(accountOf(*check, m_log.readings()).join('\n'));
    listBundles(*check);
    listDevices(*check);
}

void CountersDialog::listBundles(const CounterCheck& check) {
    m_bundles->clear();
    for (const BundleCounters& it : check.bundles) {
        auto* row = new QTreeWidgetItem(m_bundles, {it.bundle.text, say("%1 of %2", it.measured.size(), it.cables),
                                                    wordsFor(it.total), it.load ? percent(*it.load) : "–",
                                                    labelOfVerdict(it.verdict)});
        row->setData(0, findingRole, say("%1: %2", it.bundle, wordsFor(it.finding)));
        if (it.differs())
            row->setForeground(m_bundles->columnCount() - 1, colours().warning);
    }
    m_bundles->setCurrentItem(m_bundles->topLevelItem(0));
}

void CountersDialog::listDevices(const CounterCheck& check) {
    struct Named {
        std::optional<DeviceRef> device;
        int ports = 0;
        int cabled = 0;
        Counted counts;
    };
    QMap<QString, Named> names;
    for (qsizetype row = 0; row < check.ports.size(); ++row) {
        const PortCounters& port = m_log.readings().ports[row];
        Named& named = names[port.device];
        named.device = check.ports[row].device;
        ++named.ports;
        named.cabled += check.ports[row].cable ? 1 : 0;
        named.counts.add({port.pausesReceived, port.marks, port.discards});
        named.counts.add({port.pausesSent, {}, {}});
    }
    const QSignalBlocker quiet(m_devices);
    const int current = m_devices->indexOfTopLevelItem(m_devices->currentItem());
    m_devices->clear();
    for (const bool matched : {false, true}) {
        for (const auto& [name, named] : names.asKeyValueRange()) {
            if (named.device.has_value() != matched)
                continue;
            const QString device = named.device ? named.device->text() : QString();
            auto* row = new QTreeWidgetItem({name.isEmpty() ? say("(no name)") : name, device,
                                             matched ? say("%1 of %2", named.cabled, named.ports) : say("not matched"),
                                             wordsFor(named.counts)});
            row->setFlags(row->flags() | Qt::ItemIsEditable);
            row->setData(0, nameInFileRole, name);
            row->setData(0, shownDeviceRole, device);
            if (!matched)
                row->setForeground(designColumn + 1, colours().warning);
            m_devices->addTopLevelItem(row);
        }
    }
    m_devices->setCurrentItem(m_devices->topLevelItem(std::max(0, current)));
}

void CountersDialog::takeNaming() {
    CounterNaming naming = m_log.naming();
    naming.firstNumber =
        m_firstNumber->currentIndex() > 0 ? std::optional(m_firstNumber->currentIndex() - 1) : std::nullopt;
    for (int index = 0; index < m_devices->topLevelItemCount(); ++index) {
        const QTreeWidgetItem& row = *m_devices->topLevelItem(index);
        const QString typed = row.text(designColumn).trimmed();
        if (typed != row.data(0, shownDeviceRole).toString())
            naming.devices.insert(row.data(0, nameInFileRole).toString(), DeviceRef::parse(typed));
    }
    m_log.setNaming(naming);
}

} // namespace fabricast
