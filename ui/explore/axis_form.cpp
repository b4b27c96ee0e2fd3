#include "ui/explore/axis_form.h"

#include "core/analysis/jobs/result.h"
#include "ui/panels/fields/controls.h"
#include "ui/panels/fields/field_editors.h"
#include "ui/theme/plain_text.h"
#include "ui/theme/theme.h"

#include <QGridLayout>
#include <QLineEdit>

namespace fabricast {

AxisForm::AxisForm(const QString& name, const QString& heading, bool optional)
    : m_optional(optional), m_picker(new Picker), m_span(new QWidget), m_from(new QLineEdit), m_to(new QLineEdit),
      m_steps(new QLineEdit), m_help(wrappedLabel({}, "caption")) {
    m_picker->setObjectName(name);
    m_picker->setAccessibleName(heading);
    auto* grid = new QGridLayout(m_span);
    grid->setContentsMargins({});
    grid->setVerticalSpacing(2);
    int column = 0;
    for (const auto& [edit, key, text] :
         {std::tuple(m_from, "From", say("From")), {m_to, "To", say("To")}, {m_steps, "Steps", say("Steps")}}) {
        edit->setObjectName(name + key);
        edit->setAccessibleName(say("%1: %2", heading, text));
        grid->addWidget(styledLabel(text, "caption"), 0, column);
        grid->addWidget(edit, 1, column);
        grid->setColumnStretch(column++, edit == m_steps ? 1 : 2);
        connect(edit, &QLineEdit::editingFinished, this, [this, box = edit] {
            if (!box->isModified())
                return;
            box->setModified(false);
            emit changed();
        });
    }
    m_steps->setPlaceholderText(toText(usualSweepSteps));
    columnIn(this, space::xs, 0, {sectionHeading(heading), m_picker, m_span, m_help});

    connect(m_picker, &QComboBox::activated, this, [this] {
        m_chosen = SettingId(std::get<QString>(m_picker->picked()));
        m_from->clear();
        m_to->clear();
        showChoice();
        emit changed();
    });
}

void AxisForm::offer(const Project& project, int option) {
    if (m_option == option && m_project == project)
        return;
    m_project = project;
    m_option = option;
    QList<FieldPick> picks;
    if (m_optional)
        picks.append({QString(), say("None")});
    // The option's own come first, since only they can make a new option.
    QList<Setting> settings = settingsOf(project, option);
    std::stable_partition(settings.begin(), settings.end(),
                          [](const Setting& it) { return belongsToOption(it.address.kind); });
    for (const Setting& setting : std::as_const(settings))
        if (canSweep(project, setting))
            picks.append({setting.id().text, setting.label(), say(setting.row->help),
                          belongsToOption(setting.address.kind) ? say("In this option") : say("In the study")});
    m_picker->fill(picks);
    const auto isOffered = [&](const SettingId& id) {
        return std::ranges::count(picks, Value(id.text), &FieldPick::value) > 0;
    };
    if (!isOffered(m_chosen)) {
        const SettingId usual("study.jobs." + project.study.jobs.value(0).name.text + ".bytes");
        m_chosen = !m_optional && isOffered(usual) ? usual : SettingId(std::get<QString>(picks.first().value));
        m_from->clear();
        m_to->clear();
    }
    showChoice();
}

std::optional<Setting> AxisForm::setting() const {
    return findSetting(m_project, m_chosen, m_project.options[m_option].name);
}

void AxisForm::showChoice() {
    m_picker->select(m_chosen.text);
    m_picker->setToolTip(plainTip(m_picker->currentText()));
    const auto chosen = setting();
    m_span->setVisible(chosen && chosen->isNumeric());
    if (!chosen)
        return setMessage(m_help, {});
    const auto number = chosen->numberIn(m_project);
    const QString now = number ? chosen->format(m_project, *number)
                               : chosen->row->format(valueAt(m_project, m_option, chosen->address, chosen->row->key));
    setMessage(m_help, say("As drawn: %1.", now) + ' ' + say(chosen->row->help));
    if (!chosen->isNumeric())
        return;
    const QList<Value> usual = usualAxis(m_project, *chosen).values;
    m_from->setPlaceholderText(chosen->format(m_project, std::get<double>(usual.first())));
    m_to->setPlaceholderText(chosen->format(m_project, std::get<double>(usual.last())));
}

std::optional<SweepAxis> AxisForm::axis() const {
    const auto chosen = setting();
    if (!chosen)
        return std::nullopt;
    const SweepAxis usual = usualAxis(m_project, *chosen);
    if (!chosen->isNumeric())
        return usual;
    const auto endIn = [&](const QLineEdit& box, const Value& otherwise) {
        try {
            return box.text().trimmed().isEmpty()
                       ? std::get<double>(otherwise)
                       : parseNumber(box.text(), chosen->row->in(m_project.study.economics).unit);
        } catch (const InputError& error) {
            throw InputError(chosen->label(), error.cause());
        }
    };
    return axisOver(*chosen, endIn(*m_from, usual.values.first()), endIn(*m_to, usual.values.last()),
                    m_steps->text().trimmed().isEmpty() ? usualSweepSteps : m_steps->text().toInt());
}

} // namespace fabricast
