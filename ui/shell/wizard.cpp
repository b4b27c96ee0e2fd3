#include "ui/shell/wizard.h"

#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/model/editing/edit.h"
#include "core/model/generate/templates.h"
#include "ui/shell/drawing_preview.h"
#include "ui/shell/widgets.h"
#include "ui/theme/layouts.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>
#include <QStyle>

namespace fabricast {
namespace {

Catalog withBuiltIn(const Catalog& own) {
    Catalog all = builtInCatalog();
    all.servers.insert(own.servers);
    all.switches.insert(own.switches);
    all.servers.removeIf([](const auto& it) { return it.value().gpus == 0; });
    return all;
}

template <class Model>
void offerModels(QComboBox& box, const QMap<ModelId, Model>& models, const ModelId& chosen) {
    for (const auto& [name, model] : models.asKeyValueRange())
        box.addItem(model.label.isEmpty() ? name.text : model.label, name.text);
    box.setCurrentIndex(std::max(0, box.findData(chosen.text)));
    box.setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box.setMinimumContentsLength(22);
    box.setMaxVisibleItems(16);
}

/// Reads a field, and names it in the error if it cannot be read.
template <class Read>
auto fromField(const QLineEdit& field, Read read) {
    try {
        return read(field.text());
    } catch (const InputError& error) {
        throw InputError(field.accessibleName(), error.cause());
    }
}

int gpusIn(const QString& text) {
    const double gpus = parseNumber(text, Unit::Count);
    if (gpus < 1 || gpus > limits::gpus || gpus != std::floor(gpus))
        throw InputError({}, say("give a whole number from 1 to %1.", limits::gpus));
    return static_cast<int>(gpus);
}

Metres lengthIn(const QString& text) {
    const Value length = findProperty(Element::Bundle, "length_m")->parse(text);
    if (!std::holds_alternative<double>(length))
        throw InputError({}, say("needs a value."));
    return Metres(std::get<double>(length));
}

} // namespace

Wizard::Wizard(const Catalog& own, QWidget* parent)
    : QDialog(parent), m_catalog(withBuiltIn(own)), m_gpus(new QLineEdit(QString::number(SizingRequest().gpus))),
      m_halls(new QSpinBox), m_distance(new QLineEdit(toText(SizingRequest().distance))), m_linksBetween(new QSpinBox),
      m_server(new QComboBox), m_switch(new QComboBox), m_transport(new QComboBox), m_access(new QComboBox),
      m_tiers(new QComboBox), m_oversubscription(new QComboBox), m_preview(new DrawingPreview),
      m_help(shell::paragraph({}, "muted")), m_headline(styledLabel({}, "heading")),
      m_summary(shell::paragraph({}, "")), m_create(shell::button(say("Draw this fabric"), {}, "create", "primary")) {
    setObjectName("wizard");
    setWindowTitle(say("Size a fabric"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_create, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(space::xl, space::xl, space::xl, space::l);
    grid->setHorizontalSpacing(space::xl);
    grid->setVerticalSpacing(space::l);
    grid->addLayout(makeForm(), 0, 0);
    grid->addLayout(makeSummary(), 0, 1);
    grid->addWidget(buttons, 1, 0, 1, 2);
    grid->setColumnStretch(1, 1);
    m_create->setDefault(true);

    for (const QLineEdit* field : {m_gpus, m_distance})
        connect(field, &QLineEdit::textChanged, this, &Wizard::refresh);
    for (const QSpinBox* field : {m_halls, m_linksBetween})
        connect(field, &QSpinBox::valueChanged, this, &Wizard::refresh);
    for (const QComboBox* field : findChildren<QComboBox*>())
        connect(field, &QComboBox::currentIndexChanged, this, &Wizard::refresh);
    connect(qApp, &QApplication::focusChanged, m_help, [this](const QWidget*, const QWidget* focused) {
        if (isAncestorOf(focused))
            m_help->setText(focused->accessibleDescription());
    });
    refresh();
    resize(1040, 620);
    m_gpus->selectAll();
    m_gpus->setFocus();
}

QFormLayout* Wizard::makeForm() {
    m_halls->setRange(1, 8);
    m_linksBetween->setRange(1, 64);
    m_linksBetween->setSuffix(say(" for each top switch"));
    offerModels(*m_server, m_catalog.servers, SizingRequest().server);
    offerModels(*m_switch, m_catalog.switches, SizingRequest().switchModel);
    m_transport->addItems({labelOf(Transport::Roce), labelOf(Transport::InfiniBand)});
    const auto transportAt = [this](int row) {
        return m_catalog.switches.value(ModelId(m_switch->itemData(row).toString())).transport;
    };
    connect(m_switch, &QComboBox::currentIndexChanged, m_transport, [this, transportAt](int row) {
        if (const auto transport = transportAt(row))
            m_transport->setCurrentIndex(static_cast<int>(*transport));
    });
    connect(m_transport, &QComboBox::activated, m_switch, [this, transportAt](int chosen) {
        const auto transport = static_cast<Transport>(chosen);
        const auto suits = [&](int row) { return transportAt(row).value_or(transport) == transport; };
        for (int row = 0; row < m_switch->count() && !suits(m_switch->currentIndex()); ++row)
            if (suits(row))
                m_switch->setCurrentIndex(row);
    });
    for (const Pattern pattern : {Pattern::Rail, Pattern::Tor})
        m_access->addItem(labelOf(pattern), static_cast<int>(pattern));
    m_tiers->addItems({say("Automatic"), say("Two: leaf and spine"), say("Three: leaf, spine and core")});
    m_oversubscription->addItem(say("None (1:1)"), 1.0);
    for (const double ratio : {1.5, 2.0, 3.0, 4.0, 7.0})
        m_oversubscription->addItem(say("At most %1:1", formatNumber(ratio, Unit::None)), ratio);

    m_form = new QFormLayout;
    m_form->setHorizontalSpacing(space::m);
    m_form->setVerticalSpacing(space::m);
    m_form->addRow(styledLabel(say("How many GPUs do you need?"), "heading"));
    m_form->addRow(shell::paragraph(say("All of this can be changed on the canvas afterwards."), "muted"));
    addField(say("GPUs"), "gpus", m_gpus, say("In all. It is rounded up so that each hall has the same servers."));
    addField(say("Server"), "server", m_server, say("Each of its NICs gets one cable."));
    addField(say("Switch"), "switch", m_switch, say("Every tier uses this model."));
    addField(say("Transport"), "transport", m_transport, say("Choose the one that the switch model carries."));
    addField(
        say("Server wiring"), "access", m_access,
        say("Rails put the same NIC of many servers on one leaf. Top-of-rack puts all of a server's NICs on one."));
    addField(say("Tiers"), "tiers", m_tiers, say("Automatic takes two tiers wherever the spines have ports enough."));
    addField(say("Oversubscription"), "oversubscription", m_oversubscription,
             say("A leaf's capacity down to the servers, against its capacity up to the spines."));
    addField(say("Halls"), "halls", m_halls, say("The servers are shared evenly among them."));
    addField(say("Distance"), "distance", m_distance, say("The length of the fibre between any two halls."));
    addField(say("Cables between halls"), "linksBetween", m_linksBetween,
             say("Each switch of the top tier has this many cables to its twin in each other hall."));
    m_help->setAlignment(Qt::AlignTop);
    m_form->addRow(m_help);
    return m_form;
}

void Wizard::addField(const QString& label, const QString& name, QWidget* field, const QString& help) {
    field->setObjectName(name);
    field->setAccessibleName(label);
    field->setAccessibleDescription(help);
    field->setToolTip(plainTip(help));
    m_form->addRow(label, field);
}

QLayout* Wizard::makeSummary() {
    m_headline->setObjectName("headline");
    m_summary->setObjectName("summary");
    m_summary->setAlignment(Qt::AlignTop);
    // Room for the longest summary, so that the preview keeps still.
    m_summary->setMinimumHeight(5 * fontMetrics().lineSpacing());
    m_preview->setMinimumSize(420, 260);
    return nestedColumn(space::s, {{m_preview, 1}, m_headline, m_summary});
}

SizingRequest Wizard::request() const {
    return {.gpus = fromField(*m_gpus, gpusIn),
            .halls = m_halls->value(),
            .distance = m_halls->value() > 1 ? fromField(*m_distance, lengthIn) : Metres(),
            .linksBetween = m_linksBetween->value(),
            .server = ModelId(m_server->currentData().toString()),
            .switchModel = ModelId(m_switch->currentData().toString()),
            .transport = static_cast<Transport>(m_transport->currentIndex()),
            .access = static_cast<Pattern>(m_access->currentData().toInt()),
            .tiers = static_cast<Tiers>(m_tiers->currentIndex()),
            .oversubscription = m_oversubscription->currentData().toDouble()};
}

QString Wizard::title() const {
    return say("%1 in %2", counted("%n GPU", "%n GPUs", m_sized.gpus),
               counted("%n hall", "%n halls", m_sized.option.halls.size()));
}

QString Wizard::summary() const {
    QStringList parts{counted("%n server", "%n servers", m_sized.servers),
                      counted("%n leaf", "%n leaves", m_sized.leaves),
                      counted("%n spine", "%n spines", m_sized.spines)};
    if (m_sized.cores > 0)
        parts.append(counted("%n core switch", "%n core switches", m_sized.cores));
    parts.append(counted("%n cable", "%n cables", m_sized.cables));
    QStringList lines{listed(parts) + '.', m_sized.oversubscription > 1
                                               ? say("The fullest leaf is oversubscribed %1:1.",
                                                     formatNumber(m_sized.oversubscription, Unit::None))
                                               : say("No leaf is oversubscribed.")};
    if (m_sized.cablesBetween > 0)
        lines.append(say("Each pair of halls is joined by %1, routed: %2 in each direction.",
                         counted("%n cable", "%n cables", m_sized.cablesBetween), m_sized.rateBetween));
    return lines.join('\n');
}

void Wizard::refresh() {
    for (QWidget* field : std::initializer_list<QWidget*>{m_distance, m_linksBetween}) {
        field->setEnabled(m_halls->value() > 1);
        m_form->labelForField(field)->setEnabled(m_halls->value() > 1);
    }
    std::optional<Project> project;
    try {
        m_sized = sizeFabric(m_catalog, request());
        Project blank = blankProject();
        blank.catalog = m_catalog;
        project = withDesign(blank, 0, m_sized.option, {});
        m_headline->setText(title());
        m_summary->setText(summary());
    } catch (const InputError& error) {
        m_headline->setText(say("This cannot be built"));
        m_summary->setText(error.message());
    }
    m_headline->setProperty("tone", project ? "" : "bad");
    m_headline->style()->polish(m_headline);
    m_create->setEnabled(project.has_value());
    m_preview->setProject(project);
}

} // namespace fabricast
