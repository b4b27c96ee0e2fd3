#include "ui/canvas/canvas_actions.h"

#include "ui/canvas/arrange.h"
#include "ui/theme/icons.h"
#include "ui/theme/plain_text.h"

#include <QMenu>

namespace fabricast {

CanvasActions::CanvasActions(CanvasView& canvas)
    : QObject(&canvas), m_view(canvas), m_document(canvas.document()), m_editor(canvas.editor()) {
    makeEditActions();
    makeViewActions();
    makeDesignActions();
    makeArrangeActions();
    makeWhatIfActions();
    connect(&canvas, &CanvasView::choiceChanged, this, &CanvasActions::update);
    connect(&canvas, &CanvasView::menuWanted, this, &CanvasActions::showMenu);
    for (const auto signal : {&Document::projectChanged, &Document::optionChanged, &Document::whatIfChanged})
        connect(&m_document, signal, this, &CanvasActions::update);
    update();
}

QAction* CanvasActions::named(const char* name) const {
    return findChild<QAction*>(name);
}

QAction* CanvasActions::make(const char* name, const QString& text, const QList<QKeySequence>& keys,
                             const QString& iconName, const std::function<void()>& act,
                             std::function<bool()> possible) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setObjectName(name);
    action->setShortcuts(keys);
    action->setShortcutContext(Qt::WidgetShortcut);
    action->setShortcutVisibleInContextMenu(true);
    m_view.addAction(action);
    // The window may enable every command at once, so the condition is checked again here.
    connect(action, &QAction::triggered, this, [act, possible] {
        if (!possible || possible())
            act();
    });
    if (possible)
        m_conditions.append({action, std::move(possible)});
    return action;
}

void CanvasActions::update() {
    for (const auto& [action, possible] : m_conditions)
        action->setEnabled(possible());
    named("failThis")->setText(selectionIsAmong(m_document.failedParts()) ? say("Restore this") : say("Fail this"));
    named("drainThis")
        ->setText(selectionIsAmong(m_document.drainedParts()) ? say("Return to service")
                                                              : say("Drain for maintenance"));
}

void CanvasActions::makeEditActions() {
    const auto anyMovers = [this] { return !m_editor.movers().isEmpty(); };
    const auto selectAll = [this] {
        m_document.select(moversAmong(m_document.option(), addressesOf(m_document.option())));
    };
    edit = {make(
                "cut", say("Cut"), {QKeySequence::Cut}, {}, [this] { m_editor.cut(); }, anyMovers),
            make(
                "copy", say("Copy"), {QKeySequence::Copy}, "copy", [this] { m_editor.copy(); }, anyMovers),
            make("paste", say("Paste"), {QKeySequence::Paste}, {}, [this] { m_editor.paste({}); }),
            make(
                "duplicate", say("Duplicate"), {{"Ctrl+D"}}, {}, [this] { m_editor.duplicate(); }, anyMovers),
            make(
                "delete", say("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, "trash", [this] { m_editor.remove(); },
                [this] { return !m_editor.removable().isEmpty() && !m_view.chosenCable(); }),
            make(
                "rename", say("Rename"), {Qt::Key_F2}, {},
                [this] { emit m_view.retitleWanted(m_editor.removable().first()); },
                [this] { return m_editor.removable().size() == 1; }),
            nullptr,
            make("selectAll", say("Select all"), {QKeySequence::SelectAll}, {}, selectAll),
            make("selectNext", say("Select next"), {Qt::Key_N}, {}, [this] { step(1, false); }),
            make("selectPrevious", say("Select previous"), {Qt::Key_P}, {}, [this] { step(-1, false); }),
            make("selectMore", say("Select next as well"), {{"Shift+N"}}, {}, [this] { step(1, true); })};
}

void CanvasActions::makeViewActions() {
    constexpr double zoomStep = 1.4;
    const auto canOpen = [this] {
        const QList<Address>& things = m_document.selection();
        return things.size() == 1 && QList{Element::Hall, Element::Group, Element::Bundle}.contains(things[0].kind);
    };
    view = {
        make("zoomIn", say("Zoom in"), {{"Ctrl++"}, {"Ctrl+="}, Qt::Key_Plus, Qt::Key_Equal}, "zoom-in",
             [this] { m_view.zoomBy(zoomStep); }),
        make("zoomOut", say("Zoom out"), {{"Ctrl+-"}, Qt::Key_Minus}, "zoom-out",
             [this] { m_view.zoomBy(1 / zoomStep); }),
        make("zoomToFit", say("Fit the drawing"), {{"Ctrl+0"}, Qt::Key_0}, "fit", [this] { m_view.fit(); }),
        make(
            "lookInside", say("Look inside"), {Qt::Key_Return, Qt::Key_Enter}, {}, [this] { lookInside(); }, canOpen)};
}

void CanvasActions::makeDesignActions() {
    const auto layOut = [this] {
        m_editor.layOut();
        m_view.fit();
    };
    design = {make(
                  "wire", say("Wire the two selected groups"), {Qt::Key_W}, "wiring", [this] { wireSelected(); },
                  [this] { return selectedGroups().size() == 2; }),
              make("layOut", say("Lay out automatically"), {{"Ctrl+L"}}, "layout", layOut), nullptr};
}

void CanvasActions::makeArrangeActions() {
    const auto align = [this](const char* name, const QString& text, Qt::AlignmentFlag edge) {
        return make(
            name, text, {}, {}, [this, edge] { m_editor.align(edge); },
            [this] { return m_editor.movers().size() > 1; });
    };
    const auto distribute = [this](const char* name, const QString& text, Qt::Orientation direction) {
        return make(
            name, text, {}, {}, [this, direction] { m_editor.distribute(direction); },
            [this] { return m_editor.movers().size() > 2; });
    };
    m_arrange = {align("alignLeft", say("Align left edges"), Qt::AlignLeft),
                 align("alignCentres", say("Align centres"), Qt::AlignHCenter),
                 align("alignRight", say("Align right edges"), Qt::AlignRight),
                 align("alignTop", say("Align top edges"), Qt::AlignTop),
                 align("alignMiddles", say("Align middles"), Qt::AlignVCenter),
                 align("alignBottom", say("Align bottom edges"), Qt::AlignBottom),
                 distribute("distributeAcross", say("Distribute across"), Qt::Horizontal),
                 distribute("distributeDown", say("Distribute down"), Qt::Vertical)};
    design += m_arrange;
}

void CanvasActions::makeWhatIfActions() {
    const auto startStorm = [this] {
        m_document.setStormOrigin(selectedHost());
        emit stormStarted();
    };
    const auto toggleFailure = [this] {
        m_document.setFailedParts(toggled(m_document.failedParts()));
        emit failuresChanged();
    };
    const auto toggleDrain = [this] {
        m_document.setDrainedParts(toggled(m_document.drainedParts()));
        emit failuresChanged();
    };
    const auto restoreAll = [this] {
        m_document.setFailedParts({});
        m_document.setDrainedParts({});
        emit failuresChanged();
    };
    design += {nullptr,
               make("startStorm", say("Start a pause storm here"), {Qt::Key_S}, "pause", startStorm,
                    [this] { return selectedHost().has_value(); }),
               make("failThis", say("Fail this"), {Qt::Key_F}, "failure", toggleFailure,
                    [this] { return !selectedParts().isEmpty(); }),
               make("drainThis", say("Drain for maintenance"), {Qt::Key_M}, "settings", toggleDrain,
                    [this] { return !selectedParts().isEmpty(); }),
               make(
                   "markFaulty", say("Mark this cable as faulty"), {}, "warning", [this] { markCableFaulty(); },
                   [this] { return m_view.chosenCable().has_value(); }),
               make("restoreAll", say("Restore all"), {{"Shift+F"}}, {}, restoreAll,
                    [this] { return !m_document.failedParts().isEmpty() || !m_document.drainedParts().isEmpty(); })};
}

void CanvasActions::showMenu(QPoint global, std::optional<QPointF> point) {
    auto* menu = new QMenu(&m_view);
    menu->setObjectName("canvasMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addPossible = [&](std::initializer_list<const char*> names) {
        for (const char* name : names)
            if (named(name)->isEnabled())
                menu->addAction(named(name));
        menu->addSeparator();
    };
    addPossible({"startStorm", "failThis", "drainThis", "markFaulty", "restoreAll"});
    addPossible({"wire", "lookInside", "rename"});
    addHallMenu(*menu);
    if (m_arrange.first()->isEnabled())
        menu->addMenu(say("Align and distribute"))->addActions(m_arrange);
    addPossible({"cut", "copy", "duplicate", "delete"});
    if (m_document.selection().isEmpty() || m_document.selection().first().kind == Element::Hall) {
        addBackgroundEntries(*menu, point);
        addPossible({"layOut", "zoomToFit"});
    }
    menu->popup(global);
}

void CanvasActions::addBackgroundEntries(QMenu& menu, std::optional<QPointF> point) {
    QMenu* pieces = menu.addMenu(icon("plus"), say("Add here"));
    for (QString section; const Piece& piece : allPieces()) {
        if (std::exchange(section, piece.section) != piece.section)
            pieces->addSeparator();
        pieces->addAction(icon(piece.icon), piece.title, this, [this, piece, point] { m_editor.add(piece, point); });
    }
    menu.addAction(say("Paste here"), this, [this, point] { m_editor.paste(point); });
}

void CanvasActions::addHallMenu(QMenu& menu) {
    const auto inHall = [](const Address& it) { return it.kind == Element::Group || it.kind == Element::Circuit; };
    if (m_document.option().halls.size() < 2 || std::ranges::none_of(m_editor.movers(), inHall))
        return;
    QMenu* halls = menu.addMenu(icon("hall"), say("Move to"));
    for (const HallId& hall : m_document.option().halls.keys())
        halls->addAction(withoutMnemonics(hallTitle(hall.text)), this, [this, hall] { m_editor.moveToHall(hall); });
}

/// Selects what follows or precedes the last selected thing. From a device or a cable, that is its neighbour.
void CanvasActions::step(int by, bool keep) {
    const Diagram& diagram = m_view.diagram();
    const auto wrapped = [by](qsizetype index, qsizetype count) {
        return static_cast<int>((index + by + count) % count);
    };
    if (const auto cable = m_view.chosenCable()) {
        const int next = wrapped(cable->index, diagram.cabling[cable->bundle].size());
        m_view.goTo({addressOf(cable->bundle), CableRef{cable->bundle, next}});
        return;
    }
    QList<Address> things = m_document.selection();
    const Address last = things.isEmpty() ? Address() : keep ? things.last() : things.takeLast();
    QList<Address> order = readingOrder(diagram);
    order.removeIf([&](const Address& it) { return it != last && things.contains(it); });
    Address next;
    if (const DeviceRef device = DeviceRef::parse(last.name); last.kind == Element::Override && device.index)
        next =
            addressOf(DeviceRef{device.group, wrapped(*device.index, m_document.option().groups[device.group].count)});
    else if (!order.isEmpty())
        next = order[order.contains(last) ? wrapped(order.indexOf(last), order.size()) : by > 0 ? 0 : order.size() - 1];
    else
        return;
    things.removeAll(next);
    m_document.select(things << next);
    m_view.bringIntoView({next});
}

void CanvasActions::lookInside() {
    const Address thing = m_document.selection().first();
    m_view.lookInside(thing);
    if (thing.kind == Element::Group && !m_view.diagram().rectOf(thing).isNull())
        m_view.choose({addressOf(DeviceRef{GroupId(thing.name), 0})}, false);
    else if (thing.kind == Element::Bundle && !m_view.diagram().cabling[BundleId(thing.name)].isEmpty())
        m_view.choose({thing, CableRef{BundleId(thing.name), 0}}, false);
}

void CanvasActions::wireSelected() {
    const QList<GroupId> groups = selectedGroups();
    m_editor.wire(groups[0], groups[1]);
}

/// The fault is set in the bundle's inspector. If none is set yet, it starts as half the rate.
void CanvasActions::markCableFaulty() {
    const CableRef cable = m_view.chosenCable().value_or(CableRef());
    const DrawnCable ends = m_view.diagram().cabling[cable.bundle].value(cable.index);
    m_document.editOption(say("Mark a cable of %1 as faulty", cable.bundle), [&](Option& option) {
        Bundle& bundle = option.bundles[cable.bundle];
        if (const IndexPair pair{ends.from, ends.to}; !bundle.faulty.contains(pair))
            bundle.faulty.append(pair);
        if (bundle.faultySpeed == 1 && bundle.faultyLoss == 0 && bundle.faultyFlaps == 0)
            bundle.faultySpeed = 0.5;
    });
}

QList<GroupId> CanvasActions::selectedGroups() const {
    QList<GroupId> groups;
    for (const Address& thing : m_document.selection())
        if (thing.kind == Element::Group)
            groups.append(GroupId(thing.name));
    return groups;
}

QList<Part> CanvasActions::selectedParts() const {
    if (const auto cable = m_view.chosenCable())
        return {*cable};
    QList<Part> parts;
    for (const Address& thing : m_document.selection()) {
        switch (thing.kind) {
        case Element::Hall: parts.append(HallId(thing.name)); break;
        case Element::Group:
        case Element::Override: parts.append(DeviceRef::parse(thing.name)); break;
        case Element::Bundle: parts.append(BundleId(thing.name)); break;
        case Element::Circuit: parts.append(CircuitId(thing.name)); break;
        default: break;
        }
    }
    return parts;
}

bool CanvasActions::selectionIsAmong(const QList<Part>& parts) const {
    const QList<Part> selected = selectedParts();
    return !selected.isEmpty() && std::ranges::all_of(selected, [&](const Part& part) { return parts.contains(part); });
}

QList<Part> CanvasActions::toggled(QList<Part> parts) const {
    const bool restore = selectionIsAmong(parts);
    for (const Part& part : selectedParts()) {
        parts.removeAll(part);
        if (!restore)
            parts.append(part);
    }
    return parts;
}

/// A whole group stands for its first server.
std::optional<DeviceRef> CanvasActions::selectedHost() const {
    const QList<Part> parts = selectedParts();
    const auto* device = parts.size() == 1 ? std::get_if<DeviceRef>(&parts.first()) : nullptr;
    if (device == nullptr || !isHost(m_document.option().groups[device->group].role))
        return std::nullopt;
    return DeviceRef{device->group, device->index.value_or(0)};
}

} // namespace fabricast
