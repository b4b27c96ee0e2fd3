#include "ui/canvas/design_editor.h"

#include "core/formats/project/project_json.h"
#include "core/model/editing/excerpt.h"
#include "core/model/editing/smart_wiring.h"
#include "core/model/editing/structure.h"
#include "ui/canvas/arrange.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace fabricast {
namespace {

constexpr const char* excerptFormat = "application/x-fabricast-excerpt+json";

} // namespace

void DesignEditor::report(const std::optional<InputError>& error) {
    if (error)
        emit refused(error->message());
}

void DesignEditor::addWith(const QString& description, const Addition& addition) {
    QList<Address> things;
    const auto error = m_document.edit(description, [&](Project project) {
        Option option = m_document.option();
        things = addition(project.catalog, option);
        return withOption(project, m_document.optionIndex(), option);
    });
    report(error);
    if (!error) {
        m_document.select(things);
        emit added(things);
    }
}

void DesignEditor::add(const Piece& piece, std::optional<QPointF> point) {
    addWith(say("Add %1", piece.title), [&](Catalog& catalog, Option& option) {
        return addPiece(catalog, option, piece, {point, selectedHall()});
    });
}

void DesignEditor::wire(const GroupId& one, const GroupId& other) {
    addWith(say("Wire %1 to %2", one, other), [&](Catalog& catalog, Option& option) {
        const Proposal proposal = proposeBundle(catalog, option, one, other);
        option.bundles.insert(proposal.name, proposal.bundle);
        return QList{addressOf(proposal.name)};
    });
}

void DesignEditor::attach(const CircuitId& circuit, const HallId& hall) {
    report(m_document.editOption(say("Connect %1", circuit), [&](Option& option) {
        pin(option, framesOf(option));
        option.circuits[circuit].hall = hall;
    }));
}

void DesignEditor::retitle(const Address& thing, const QString& text) {
    if (thing.kind == Element::Note) {
        report(m_document.apply(say("Edit note"), {{thing, "text", text}}));
        return;
    }
    const auto error = m_document.edit(say("Rename %1", thing.name), [&](const Project& project) {
        return renamed(project, m_document.optionIndex(), thing, text);
    });
    report(error);
    if (!error)
        m_document.select({{thing.kind, text.trimmed()}});
}

void DesignEditor::place(const QString& description, const Frames& frames, const QList<Address>& moved,
                         const QString& mergeKey) {
    report(m_document.editOption(
        description, [&](Option& option) { settle(option, frames, moved); }, mergeKey));
}

void DesignEditor::layOut() {
    report(m_document.editOption(say("Lay out automatically"), unpin));
}

QList<Address> DesignEditor::movers() const {
    return moversAmong(m_document.option(), m_document.selection());
}

QList<Address> DesignEditor::removable() const {
    QList<Address> things = m_document.selection();
    things.removeIf([](const Address& it) { return it.kind < Element::Hall || it.kind > Element::Note; });
    return things;
}

HallId DesignEditor::selectedHall() const {
    const Option& option = m_document.option();
    for (const Address& thing : m_document.selection()) {
        switch (thing.kind) {
        case Element::Hall: return HallId(thing.name);
        case Element::Group: return option.groups[GroupId(thing.name)].hall;
        case Element::Bundle: return option.groups[option.bundles[BundleId(thing.name)].from].hall;
        default: break;
        }
    }
    return {};
}

Project DesignEditor::excerptOfThese(const QList<Address>& things) const {
    Project project = m_document.project();
    pin(project.options[m_document.optionIndex()], framesOf(m_document.option()));
    return excerptOf(project, m_document.optionIndex(), things);
}

void DesignEditor::copy() {
    // Deleting a hall deletes its circuits, so cutting it must take them along.
    QList<Address> things = movers();
    for (const auto& [name, circuit] : m_document.option().circuits.asKeyValueRange())
        if (things.contains(addressOf(circuit.hall)))
            things.append(addressOf(name));
    auto* data = new QMimeData;
    data->setData(excerptFormat, projectToJson(excerptOfThese(things)));
    QGuiApplication::clipboard()->setMimeData(data);
}

void DesignEditor::cut() {
    copy();
    report(m_document.edit(
        say("Cut"), [&](const Project& project) { return without(project, m_document.optionIndex(), movers()); }));
}

void DesignEditor::paste(std::optional<QPointF> point) {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (data == nullptr || !data->hasFormat(excerptFormat)) {
        emit refused(say("There is nothing to paste. Copy something from a drawing first."));
        return;
    }
    addWith(say("Paste"), [&, json = data->data(excerptFormat)](Catalog& catalog, Option& option) {
        return addExcerpt(catalog, option, projectFromJson(json), {point, selectedHall()});
    });
}

void DesignEditor::duplicate() {
    addWith(say("Duplicate"), [&](Catalog& catalog, Option& option) {
        return addExcerpt(catalog, option, excerptOfThese(movers()), {});
    });
}

void DesignEditor::remove() {
    const QList<Address> things = removable();
    const QString description =
        things.size() == 1 ? say("Delete %1", things.first().name) : say("Delete %1 things", things.size());
    report(m_document.edit(description,
                           [&](const Project& project) { return without(project, m_document.optionIndex(), things); }));
}

void DesignEditor::nudge(QPointF by) {
    Frames frames = framesOf(m_document.option());
    QString mergeKey = "nudge";
    for (const Address& thing : movers()) {
        shift(m_document.option(), frames, thing, by);
        mergeKey += '\n' + titleOf(thing);
    }
    place(say("Move"), frames, movers(), mergeKey);
}

void DesignEditor::align(Qt::AlignmentFlag edge) {
    const Option& option = m_document.option();
    arrange(say("Align"), aligned(option, framesOf(option), movers(), edge));
}

void DesignEditor::distribute(Qt::Orientation direction) {
    const Option& option = m_document.option();
    arrange(say("Distribute"), distributed(option, framesOf(option), movers(), direction));
}

void DesignEditor::arrange(const QString& description, const Frames& frames) {
    // Tidying must never change the design, so it is refused where it would carry something into another hall.
    report(m_document.editOption(description, [&](Option& option) {
        const Option before = option;
        settle(option, frames, movers());
        if (!std::ranges::equal(before.groups, option.groups, {}, &Group::hall, &Group::hall) ||
            !std::ranges::equal(before.circuits, option.circuits, {}, &Circuit::hall, &Circuit::hall))
            throw InputError(description, say("this would move something to another hall."));
    }));
}

void DesignEditor::moveToHall(const HallId& hall) {
    report(m_document.editOption(say("Move to %1", hall), [&](Option& option) {
        pin(option, framesOf(option));
        const auto move = [&](auto& thing) {
            if (std::exchange(thing.hall, hall) != hall)
                thing.x = thing.y = std::nullopt;
        };
        for (const Address& thing : movers()) {
            if (thing.kind == Element::Group)
                move(option.groups[GroupId(thing.name)]);
            else if (thing.kind == Element::Circuit)
                move(option.circuits[CircuitId(thing.name)]);
        }
    }));
}

} // namespace fabricast
