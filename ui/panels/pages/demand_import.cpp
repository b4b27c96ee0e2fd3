#include "ui/panels/pages/demand_import.h"

#include "core/formats/project/files.h"
#include "ui/document/encoding_picker.h"
#include "ui/panels/fields/controls.h"
#include "ui/plots/burst_charts.h"
#include "ui/plots/chart_view.h"
#include "ui/theme/theme.h"

#include <QtWidgets>

namespace fabricast {
namespace {

/// The first entry of each picker stands for no choice.
std::optional<qsizetype> pickedIn(const QComboBox& picker) {
    return picker.currentIndex() > 0 ? std::optional<qsizetype>(picker.currentIndex() - 1) : std::nullopt;
}

QString sentenceAbout(const InputError& error) {
    return error.field().isEmpty() ? say("The file %1", error.cause()) : error.message();
}

QString askingFor(OpenChoice::About about) {
    constexpr std::array asks{_("Choose above which series goes which way."), _("Choose the unit above."),
                              _("Type the sample length above, as in \"5 min\"."), _("Choose the decimal mark above."),
                              _("Type the link's rate above, as in \"10G\".")};
    return say(asks.at(static_cast<std::size_t>(about)));
}

} // namespace

DemandImport::DemandImport(Document& document, const QString& path, QWidget* parent)
    : QDialog(parent), m_document(document), m_path(path), m_form(new QFormLayout),
      m_encoding(new EncodingPicker([this](const QString& encoding) { load(encoding); })),
      m_toCloud(addPicker(say("To the cloud"), "to-cloud")),
      m_fromCloud(addPicker(say("From the cloud"), "from-cloud")), m_unit(addPicker(say("Unit"), "unit")),
      m_decimal(addPicker(say("Decimal mark"), "decimal")), m_sample(addField(say("Sample length"), "sample")),
      m_linkRate(addField(say("Link rate"), "link-rate")), m_preview(new ChartView),
      m_summary(wrappedLabel({}, "strong")), m_notes(wrappedLabel({}, "muted")),
      m_import(styledButton("primary", say("Import"), "import")) {
    setObjectName("demand-import");
    setWindowTitle(say("Import demand"));
    setAttribute(Qt::WA_DeleteOnClose);
    m_form->insertRow(0, say("Encoding"), m_encoding);
    m_form->setRowVisible(m_encoding, false);
    m_form->setHorizontalSpacing(space::l);
    m_form->setVerticalSpacing(space::xs);
    m_summary->setObjectName("summary");
    m_notes->setObjectName("notes");
    m_preview->setMinimumHeight(180);
    auto* buttons = new QDialogButtonBox;
    buttons->addButton(textButton(say("Cancel"), "cancel"), QDialogButtonBox::RejectRole);
    buttons->addButton(m_import, QDialogButtonBox::AcceptRole);
    m_import->setDefault(true);
    QLabel* title = elidedLabel("heading");
    title->setText(QFileInfo(path).fileName());

    columnIn(this, space::s, space::l, {title, m_form, {m_preview, 1}, m_summary, m_notes, buttons});
    resize(680, 560);

    connect(buttons, &QDialogButtonBox::accepted, this, &DemandImport::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(&m_task, &BackgroundTask::failed, this, [this](const QString& why) {
        m_form->setRowVisible(m_encoding, true);
        present({{}, why});
    });
    load({});
}

void DemandImport::load(const QString& encoding) {
    m_file = {};
    showRowsFor({});
    present({{}, say("Reading…")});
    m_task.start(
        [path = m_path, encoding](const Work&) {
            try {
                return readTrafficExport(readFile(path), encoding);
            } catch (const InputError& error) {
                throw InputError({}, sentenceAbout(error.field() == path ? InputError({}, error.cause()) : error));
            }
        },
        [this](const TrafficExport& file) { offer(file); });
}

QLineEdit* DemandImport::addField(const QString& label, const char* name) {
    auto* field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(label);
    m_form->addRow(label, field);
    connect(field, &QLineEdit::textEdited, this, &DemandImport::reread);
    return field;
}

QComboBox* DemandImport::addPicker(const QString& label, const char* name) {
    auto* picker = new QComboBox;
    picker->setObjectName(name);
    picker->setAccessibleName(label);
    picker->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    picker->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_form->addRow(label, picker);
    connect(picker, &QComboBox::activated, this, &DemandImport::reread);
    return picker;
}

void DemandImport::offer(const TrafficExport& file) {
    m_file = file;
    // UTF-16 with no byte-order mark is valid UTF-8, and then has no series.
    if (file.series.isEmpty())
        m_form->setRowVisible(m_encoding, true);
    for (QComboBox* picker : {m_toCloud, m_fromCloud, m_unit, m_decimal})
        picker->clear();
    const ProfileChoices evident = withEvidentSeries(file, {});
    for (const auto& [picker, chosen] :
         {std::pair(m_toCloud, evident.toCloud), std::pair(m_fromCloud, evident.fromCloud)}) {
        picker->addItem(say("None"));
        for (const TrafficSeries& series : file.series)
            picker->addItem(series.name);
        picker->setCurrentIndex(static_cast<int>(chosen.value_or(-1)) + 1);
    }
    m_unit->addItem(say("As the file says"));
    for (const NamedUnit& unit : trafficUnits())
        m_unit->addItem(say(unit.label));
    m_decimal->addItems({say("Not known"), say("Point: 1,234.5"), say("Comma: 1.234,5")});
    reread();
    m_toCloud->setFocus();
}

ProfileChoices DemandImport::choices() const {
    ProfileChoices chosen{pickedIn(*m_toCloud), pickedIn(*m_fromCloud)};
    if (const auto unit = pickedIn(*m_unit))
        chosen.unit = trafficUnits()[*unit].unit;
    if (const auto mark = pickedIn(*m_decimal))
        chosen.decimalComma = *mark == 1;
    return chosen;
}

/// Only what can be asked of the chosen series.
void DemandImport::showRowsFor(const ProfileChoices& chosen) {
    const auto anyChosen = [&](const auto& holds) {
        return (chosen.toCloud && holds(m_file.series[*chosen.toCloud])) ||
               (chosen.fromCloud && holds(m_file.series[*chosen.fromCloud]));
    };
    m_form->setRowVisible(m_toCloud, !m_file.series.isEmpty());
    m_form->setRowVisible(m_fromCloud, !m_file.series.isEmpty());
    m_form->setRowVisible(
        m_unit, anyChosen([](const TrafficSeries& it) { return !it.unitInCells || (it.unit && it.unit->isAmount()); }));
    m_form->setRowVisible(m_decimal, anyChosen([](const TrafficSeries& it) { return !it.twoWays.isEmpty(); }));
    m_form->setRowVisible(m_sample, anyChosen([](const TrafficSeries& it) { return it.times.size() < 2; }));
    m_form->setRowVisible(m_linkRate, anyChosen([&](const TrafficSeries& it) {
                              const auto unit = unitInForce(it, chosen);
                              return unit && unit->kind == TrafficUnit::Kind::Share;
                          }));
}

void DemandImport::reread() {
    const ProfileChoices picked = choices();
    showRowsFor(picked);
    m_import->setEnabled(false);
    m_task.start(
        [file = m_file, picked, sample = m_sample->text().trimmed(),
         linkRate = m_linkRate->text().trimmed()](const Work&) -> Outcome {
            ProfileChoices chosen = picked;
            try {
                if (!sample.isEmpty())
                    chosen.sample = Seconds(parseNumber(sample, Unit::Seconds));
                if (const double rate = linkRate.isEmpty() ? 0 : parseNumber(linkRate, Unit::Gbps); rate > 0)
                    chosen.linkRate = Gbps(rate);
            } catch (const InputError& error) {
                return {{}, error.cause()};
            }
            if (!chosen.toCloud && !chosen.fromCloud && !file.series.isEmpty())
                return {{},
                        say("\"In\" and \"out\" depend on the end that measured, so they are not guessed."),
                        OpenChoice::About::Series};
            if (chosen.sample && *chosen.sample <= Seconds(0))
                chosen.sample.reset();
            try {
                return {profileOf(file, chosen)};
            } catch (const OpenChoice& open) {
                return {{}, open.cause(), open.about};
            } catch (const InputError& error) {
                return {{}, sentenceAbout(error)};
            }
        },
        [this](const Outcome& outcome) { present(outcome); });
}

void DemandImport::present(const Outcome& outcome) {
    m_profile = outcome.profile;
    m_import->setEnabled(m_profile.has_value());
    if (!m_profile) {
        m_preview->setChart({.title = say("Demand"), .whyEmpty = say("Nothing to show yet.")});
        setMessage(m_summary, outcome.open ? askingFor(*outcome.open) : outcome.trouble);
        setMessage(m_notes, outcome.open ? outcome.trouble : QString());
        return;
    }
    QStringList notes = m_profile->notes;
    const Burst& before = m_document.project().study.burst;
    if (const auto perMonth = withProfile(before, *m_profile).perMonth; perMonth && perMonth != before.perMonth)
        notes.append(say("Bursts a month will fall to %1, since no more of this length fit.",
                         formatNumber(*perMonth, Unit::None)));
    if (before.perMonth == 0)
        notes.append(say("The cloud's charge for data is left out until you set the bursts a month."));
    m_preview->setChart(profileChart(*m_profile));
    setMessage(m_summary, m_profile->summary());
    setMessage(m_notes, notes.join('\n'));
}

void DemandImport::accept() {
    if (!m_profile || m_task.isBusy())
        return;
    const auto error = m_document.edit(say("Import demand"), [profile = *m_profile](Project project) {
        project.study.burst = withProfile(project.study.burst, profile);
        return project;
    });
    if (error)
        present({{}, error->message()});
    else
        QDialog::accept();
}

} // namespace fabricast
