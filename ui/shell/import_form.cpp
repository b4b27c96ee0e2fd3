#include "ui/shell/import_form.h"

#include "core/formats/tables/decoding.h"
#include "core/model/properties/properties.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QSpinBox>

namespace fabricast {
namespace {

QComboBox* narrowBox(const QString& name, const QString& label) {
    auto* box = new QComboBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    box->setMaxVisibleItems(16);
    box->view()->setMinimumWidth(300);
    return box;
}

/// Nothing for the first entry, which is "Automatic" or "Guess".
template <class Enum>
std::optional<Enum> chosenEnum(const QComboBox& box) {
    return box.currentIndex() > 0 ? std::optional(static_cast<Enum>(box.currentIndex() - 1)) : std::nullopt;
}

} // namespace

ImportForm::ImportForm(QWidget* parent) : QWidget(parent), m_form(new QFormLayout) {
    m_form->setHorizontalSpacing(space::m);
    m_form->setVerticalSpacing(space::s);
    m_format = addChoice(say("Format"), "format", say("Automatic"), true);
    for (const Choice& format : choicesOf<TopologyFormat>())
        m_format->addItem(say(format.label));
    const QList<TextEncoding> encodings = textEncodings();
    m_encoding = addChoice(say("Encoding"), "encoding", encodings.first().label, true);
    for (const TextEncoding& encoding : encodings.mid(1))
        m_encoding->addItem(encoding.label, encoding.name);
    m_sheet = addChoice(say("Sheet"), "sheet", say("All that list cables"), true);
    m_sheetTicks = new QListWidget;
    m_sheetTicks->setObjectName("sheets");
    m_sheetTicks->setAccessibleName(say("Those that are ticked"));
    m_sheetTicks->setFixedHeight(5 * m_sheet->fontMetrics().height());
    connect(m_sheetTicks, &QListWidget::itemChanged, this, &ImportForm::sourceChanged);
    connect(m_sheetTicks, &QListWidget::itemChanged, this, &ImportForm::changed);
    m_form->addRow(m_sheetTicks);
    m_form->setRowVisible(m_sheetTicks, false);
    // Columns are chosen by their numbers, which mean something else on another sheet.
    connect(this, &ImportForm::sourceChanged, this, [this, shown = 0]() mutable {
        if (std::exchange(shown, m_sheet->currentIndex()) != m_sheet->currentIndex())
            m_mapped.clear();
    });
    m_columnBox = makeColumns();
    m_form->addRow(m_columnBox);
    m_form->addRow(styledLabel(say("Where the file is silent"), "strong"));
    m_server = addChoice(say("Server"), "server", say("Guess"));
    for (const auto& [name, model] : builtInCatalog().servers.asKeyValueRange())
        if (model.gpus > 0)
            m_server->addItem(model.label, name.text);
    m_gpus = addCount(say("GPUs in each"), "gpus", say("Guess"));
    m_switch = addChoice(say("Switch"), "switch", say("Guess"));
    for (const auto& [name, model] : builtInCatalog().switches.asKeyValueRange())
        m_switch->addItem(model.label, name.text);
    m_rate = addChoice(say("Cable rate"), "rate", say("Guess"));
    for (const double rate : {10, 25, 40, 50, 100, 200, 400, 800, 1600})
        m_rate->addItem(toText(Gbps(rate)), rate);
    m_transport = addChoice(say("Transport"), "transport", say("Guess"));
    m_transport->addItems({labelOf(Transport::Roce), labelOf(Transport::InfiniBand)});
    m_oversubscription = addChoice(say("Oversubscription"), "oversubscription", say("Guess"));
    for (const double ratio : {1.0, 1.5, 2.0, 3.0, 4.0, 5.0, 7.0, 8.0})
        m_oversubscription->addItem(say("%1:1", formatNumber(ratio, Unit::None)), ratio);
    m_serversPerLeaf = addCount(say("Servers per leaf"), "serversPerLeaf", say("None"));
    m_allNetworks = new QCheckBox(say("Keep management and storage networks"));
    m_allNetworks->setObjectName("allNetworks");
    connect(m_allNetworks, &QCheckBox::toggled, this, &ImportForm::changed);
    m_form->addRow(m_allNetworks);

    columnIn(this, inheritedSpacing, {0, 0, space::m, 0}, {m_form, stretchItem(1)});
    showFor(std::nullopt, {}, false);
}

QComboBox* ImportForm::addChoice(const QString& label, const char* name, const QString& open, bool isOfSource) {
    QComboBox* box = narrowBox(name, label);
    box->addItem(open);
    if (isOfSource)
        connect(box, &QComboBox::currentIndexChanged, this, &ImportForm::sourceChanged);
    connect(box, &QComboBox::currentIndexChanged, this, &ImportForm::changed);
    m_form->addRow(label, box);
    return box;
}

QSpinBox* ImportForm::addCount(const QString& label, const char* name, const QString& open) {
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setAccessibleName(label);
    box->setRange(0, 1024);
    box->setSpecialValueText(open);
    connect(box, &QSpinBox::valueChanged, this, &ImportForm::changed);
    m_form->addRow(label, box);
    return box;
}

QWidget* ImportForm::makeColumns() {
    using enum CableColumn;
    auto* holder = new QWidget;
    auto* grid = new QGridLayout(holder);
    grid->setContentsMargins(0, 0, 0, space::s);
    grid->setSpacing(space::xs);
    grid->addWidget(styledLabel(say("Columns"), "strong"), 0, 0);
    grid->addWidget(styledLabel(say("One end"), "muted"), 0, 1);
    grid->addWidget(styledLabel(say("Other end"), "muted"), 0, 2);
    grid->setColumnMinimumWidth(0, 68);
    grid->setColumnStretch(1, 1);
    grid->setColumnStretch(2, 1);
    const auto boxFor = [this](CableColumn field) {
        QComboBox* box = m_columns[field] = narrowBox(keyOf(field), labelOf(field));
        connect(box, &QComboBox::activated, this, [this, field](int entry) {
            m_mapped[field] = entry == 0 ? QString() : QString::number(entry);
            if (field == FromDevice || field == ToDevice)
                emit sourceChanged();
            emit changed();
        });
        return box;
    };
    const std::pair<QString, CableColumn> rows[] = {
        {say("Device"), FromDevice}, {say("Port"), FromPort},      {say("Role"), FromRole}, {say("Model"), FromModel},
        {say("Hall"), FromHall},     {say("Rack"), FromRack},      {labelOf(Rate), Rate},   {labelOf(Length), Length},
        {labelOf(Status), Status},   {labelOf(Quantity), Quantity}};
    for (const auto& [label, field] : rows) {
        const int row = grid->rowCount();
        grid->addWidget(plainLabel(label), row, 0);
        grid->addWidget(boxFor(field), row, 1, 1, field < Rate ? 1 : 2);
        if (field < Rate)
            grid->addWidget(boxFor(atEnd(field, 1)), row, 2);
    }
    return holder;
}

ImportSettings ImportForm::settings() const {
    ImportSettings settings{.format = chosenEnum<TopologyFormat>(*m_format),
                            .encoding = m_encoding->currentData().toString(),
                            .columns = m_mapped,
                            .serverModel = ModelId(m_server->currentData().toString()),
                            .switchModel = ModelId(m_switch->currentData().toString()),
                            .transport = chosenEnum<Transport>(*m_transport),
                            .serversPerLeaf = m_serversPerLeaf->value(),
                            .keepsAllNetworks = m_allNetworks->isChecked()};
    settings.sheets = chosenSheets();
    if (m_gpus->value() > 0)
        settings.gpus = m_gpus->value();
    if (m_rate->currentIndex() > 0)
        settings.rate = Gbps(m_rate->currentData().toDouble());
    if (m_oversubscription->currentIndex() > 0)
        settings.oversubscription = m_oversubscription->currentData().toDouble();
    return settings;
}

bool ImportForm::ticksSheets() const {
    return m_sheet->currentIndex() > m_sheetTicks->count();
}

QStringList ImportForm::chosenSheets() const {
    QStringList sheets;
    for (int row = 0; row < m_sheetTicks->count(); ++row)
        if (ticksSheets() ? m_sheetTicks->item(row)->checkState() == Qt::Checked : row + 1 == m_sheet->currentIndex())
            sheets.append(m_sheetTicks->item(row)->text());
    return sheets;
}

void ImportForm::offerSheets(const QStringList& sheets) {
    for (const QString& sheet : sheets) {
        m_sheet->addItem(sheet);
        auto* item = new QListWidgetItem(sheet);
        item->setCheckState(Qt::Checked);
        m_sheetTicks->addItem(item);
    }
    if (sheets.size() > 2)
        m_sheet->addItem(say("Those that are ticked"));
}

void ImportForm::showFor(std::optional<TopologyFormat> format, const CableListOutline& list, bool lacksHosts) {
    const auto& [columns, firstRow, sheets] = list;
    if (m_sheet->count() == 1)
        offerSheets(sheets);
    m_form->setRowVisible(m_sheet, m_sheet->count() > 2);
    m_form->setRowVisible(m_sheetTicks, ticksSheets());
    m_form->setRowVisible(m_encoding, m_sheet->count() == 1);
    m_format->setItemText(0, format && m_format->currentIndex() == 0 ? say("Automatic: %1", labelOf(*format))
                                                                     : say("Automatic"));
    m_form->setRowVisible(m_columnBox, !columns.headings.isEmpty());
    m_form->setRowVisible(m_transport, format != TopologyFormat::Ibnetdiscover && format != TopologyFormat::Iblinkinfo);
    m_form->setRowVisible(m_oversubscription, format == TopologyFormat::Slurm);
    m_form->setRowVisible(m_allNetworks, format != TopologyFormat::Slurm);
    m_form->setRowVisible(m_serversPerLeaf, lacksHosts || m_serversPerLeaf->value() > 0);
    QStringList entries{say("None")};
    for (qsizetype column = 0; column < std::min<qsizetype>(columns.headings.size(), limits::attributeNames); ++column)
        entries.append(columns.headings[column].isEmpty()
                           ? say("Column %1: %2", column + 1, firstRow.value(column).left(40))
                           : columns.headings[column].left(60));
    for (const auto& [field, box] : m_columns.asKeyValueRange()) {
        box->clear();
        box->addItems(entries);
        box->setCurrentIndex(static_cast<int>(columns.chosen.value(field, -1)) + 1);
        box->setToolTip(plainTip(columns.chosen.contains(field)
                                     ? say("For example: %1", firstRow.value(columns.chosen[field]).left(80))
                                     : labelOf(field)));
    }
}

} // namespace fabricast
