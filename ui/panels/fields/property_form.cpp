#include "ui/panels/fields/property_form.h"

#include "ui/panels/fields/controls.h"
#include "ui/theme/theme.h"

#include <QLineEdit>

namespace fabricast {

PropertyForm::PropertyForm(Document& document, Element kind, FormShape shape)
    : m_document(document), m_kind(kind), m_shape(shape), m_column(columnIn(this, space::xs)) {
    setObjectName(QString("form-%1").arg(static_cast<int>(kind)));
    const auto infos = formRowsOf(kind);
    QString section;
    for (const PropertyInfo* info : infos) {
        if (m_parts.isEmpty() || section != info->section.english) {
            section = info->section.english;
            // A heading over one paragraph would only repeat its label. It stays if the part before has a heading too.
            const bool lone = info == infos.back() && info->kind == FieldKind::Paragraph &&
                              (m_parts.isEmpty() || m_parts.last().heading == nullptr);
            const Part part{section.isEmpty() || lone ? nullptr : sectionHeading(say(info->section)), new QVBoxLayout};
            if (part.heading != nullptr)
                part.column->addWidget(part.heading);
            part.column->setSpacing(space::xs);
            m_column->addLayout(part.column);
            m_parts.append(part);
        }
        m_parts.last().lines.append({info});
    }
}

FieldRow* PropertyForm::makeRow(const PropertyInfo& info) {
    auto* row = new FieldRow(m_document, m_kind, info, m_shape);
    connect(row, &FieldRow::renamed, this, [this](const FormTarget& target) {
        m_target = target;
        emit renamed(target.addresses.first());
    });
    return row;
}

QList<FieldRow*> PropertyForm::rows() const {
    QList<FieldRow*> made;
    for (const Part& part : m_parts)
        for (const Line& line : part.lines)
            if (line.row != nullptr)
                made.append(line.row);
    return made;
}

void PropertyForm::showPart(Part& part) {
    int place = part.heading != nullptr ? 1 : 0;
    bool anyShown = false;
    for (Line& line : part.lines) {
        if (line.row == nullptr) {
            if (!fieldStateOf(m_document.project(), m_target, *line.info).applies)
                continue;
            line.row = makeRow(*line.info);
            part.column->insertWidget(place, line.row);
        }
        ++place;
        line.row->display(m_target);
        anyShown = anyShown || !line.row->isHidden();
    }
    if (part.heading != nullptr)
        part.heading->setVisible(anyShown);
}

void PropertyForm::display(const QList<Address>& addresses) {
    const FormTarget target{belongsToOption(m_kind) ? m_document.option().name : OptionId(), addresses};
    if (target != m_target)
        for (FieldRow* row : rows())
            row->finishTyping();
    m_target = target;
    for (Part& part : m_parts)
        showPart(part);
    setVisible(!addresses.isEmpty());
}

void PropertyForm::focusFirstField() {
    const QList<FieldRow*> made = rows();
    const auto first = std::ranges::find(made, false, &QWidget::isHidden);
    if (first == made.end())
        return;
    (*first)->editor()->setFocus(Qt::TabFocusReason);
    if (auto* line = qobject_cast<QLineEdit*>((*first)->editor()))
        line->selectAll();
}

void PropertyForm::dropFirstHeading() {
    const auto first = std::ranges::find_if(m_parts, [](const Part& it) { return it.heading != nullptr; });
    if (first != m_parts.end())
        delete std::exchange(first->heading, nullptr);
}

void PropertyForm::addAboveNotes(QWidget* widget) {
    m_column->insertWidget(m_column->count() - 1, widget);
}

} // namespace fabricast
