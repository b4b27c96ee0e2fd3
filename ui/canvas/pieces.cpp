#include "ui/canvas/pieces.h"

#include "core/model/editing/excerpt.h"
#include "core/model/editing/smart_wiring.h"
#include "core/model/editing/structure.h"
#include "core/model/editing/validate.h"
#include "ui/canvas/arrange.h"

namespace fabricast {
namespace {

constexpr QSizeF slotPitch{measure::card.width() + measure::cardGap, measure::card.height() + measure::tierGap};

QRectF centredOn(QPointF point, QSizeF size) {
    return {snapped(point - QPointF(size.width(), size.height()) / 2), size};
}

/// Lines `rect` up with any hall at about its height, and keeps it far enough away for a bundle's label between them.
QRectF besideHalls(QRectF rect, const Frames& frames) {
    for (const auto& [address, hall] : frames) {
        if (address.kind != Element::Hall || std::abs(hall.top() - rect.top()) > slotPitch.height())
            continue;
        rect.moveTop(hall.top());
        if (hall.adjusted(-measure::hallGap, 0, measure::hallGap, 0).intersects(rect))
            rect.moveLeft(rect.center().x() < hall.center().x() ? hall.left() - measure::hallGap - rect.width()
                                                                : hall.right() + measure::hallGap);
    }
    return rect;
}

/// The hall's row and column that is nearest to the point, or the first free one to the right of it.
QRectF slotNear(QPointF point, const QRectF& hall, const Frames& frames) {
    const QRectF room = hall - measure::hallPadding;
    const auto nearest = [](double offset, double length, double size, double pitch) {
        return pitch * std::clamp(std::round((offset - size / 2) / pitch), 0.0,
                                  std::max(0.0, std::floor((length - size) / pitch)));
    };
    const QPointF offset = point - room.topLeft();
    QRectF slot(room.topLeft() +
                    QPointF(nearest(offset.x(), room.width(), measure::card.width(), slotPitch.width()),
                            nearest(offset.y(), room.height(), measure::card.height(), slotPitch.height())),
                measure::card);
    while (std::ranges::any_of(frames, [&](const auto& it) {
        return it.first.kind == Element::Group && grown(it.second, measure::clearance - 1).intersects(slot);
    }))
        slot.translate(slotPitch.width(), 0);
    return slot;
}

class Adder {
public:
    Adder(Catalog& catalog, Option& option, const Destination& destination)
        : m_catalog(catalog), m_option(option), m_destination(destination), m_point(destination.point),
          m_frames(framesOf(option)) {}

    QList<Address> operator()(const Hall& hall) {
        const HallId name = nextHallName(m_option);
        m_option.halls.insert(name, hall);
        return putDown(addressOf(name), besideHalls(centredOn(point(), measure::newHall), m_frames));
    }

    QList<Address> operator()(Group group) {
        group.hall = m_point ? hallAt(m_frames, *m_point) : workingHall();
        const bool needsHall = group.hall.empty();
        if (needsHall)
            m_option.halls.insert(group.hall = nextHallName(m_option), {});
        const QString stem = group.role == Role::Server ? "gpu" : keyOf(group.role);
        const GroupId name(nameInHall(stem, group.hall, namesOf(m_option.groups)));
        m_option.groups.insert(name, group);
        if (m_point && needsHall) {
            // The new hall leaves room for the other tiers, above and below.
            const int row = std::max(0, tierOf(Role::Spine) - tierOf(group.role));
            const QPointF inHall(measure::hallPadding.left(), measure::hallPadding.top() + row * slotPitch.height());
            const QRectF hall =
                besideHalls({centredOn(*m_point, measure::card).topLeft() - inHall, measure::newHall}, m_frames);
            m_frames[addressOf(name)] = {hall.topLeft() + inHall, measure::card};
            putDown(addressOf(group.hall), hall);
        } else if (m_point) {
            m_frames[addressOf(name)] = slotNear(*m_point, m_frames.at(addressOf(group.hall)), m_frames);
            pin(m_option, m_frames);
        }
        return {addressOf(name)};
    }

    QList<Address> operator()(Circuit circuit) {
        circuit.hall = m_point ? nearestHall() : workingHall();
        const CircuitId name(
            freeName(circuit.kind == CircuitKind::Internet ? "isp" : "dx", namesOf(m_option.circuits)));
        m_option.circuits.insert(name, circuit);
        if (m_point && !hallAt(m_frames, *m_point).empty()) {
            // Dropped on a hall, it takes its usual place by that hall.
            m_point.reset();
        }
        return putDown(addressOf(name), centredOn(point(), measure::circuit));
    }

    QList<Address> operator()(const Note& note) {
        const NoteId name(freeName("note", namesOf(m_option.notes)));
        m_option.notes.insert(name, note);
        return putDown(addressOf(name), centredOn(point(), noteSize(note.text)));
    }

    QList<Address> operator()(const HallTemplate& hall) {
        Project excerpt = blankProject();
        excerpt.options = {hall.option};
        pin(excerpt.options.first(), framesOf(hall.option));
        return addExcerpt(m_catalog, m_option, withUsedModels(excerpt), m_destination);
    }

private:
    [[nodiscard]] QPointF point() const { return m_point.value_or(QPointF()); }

    [[nodiscard]] HallId workingHall() const {
        return m_destination.hall.empty() && !m_option.halls.isEmpty() ? m_option.halls.lastKey() : m_destination.hall;
    }

    [[nodiscard]] HallId nearestHall() const {
        HallId nearest;
        double least = std::numeric_limits<double>::max();
        for (const HallId& name : m_option.halls.keys()) {
            const QRectF rect = m_frames.at(addressOf(name));
            const QPointF edge(std::clamp(point().x(), rect.left(), rect.right()),
                               std::clamp(point().y(), rect.top(), rect.bottom()));
            if (const double distance = QLineF(edge, point()).length(); distance < least) {
                least = distance;
                nearest = name;
            }
        }
        return nearest;
    }

    /// Without a point, the thing is left to the automatic layout.
    QList<Address> putDown(const Address& thing, const QRectF& rect) {
        if (m_point) {
            m_frames[thing] = rect;
            settle(m_option, m_frames, {thing});
        }
        return {thing};
    }

    Catalog& m_catalog;
    Option& m_option;
    const Destination& m_destination;
    std::optional<QPointF> m_point;
    Frames m_frames;
};

} // namespace

QList<Piece> allPieces() {
    const auto group = [](Role role, const QString& title, const QString& help, int count) {
        const ModelId model(role == Role::Server ? "dgx-h100" : isHost(role) ? "storage-2x200" : "nexus-9364d-gx2a");
        const QString section = isHost(role) ? say("Site") : say("Switches");
        return Piece{keyOf(role), section, title, help, keyOf(role), Group{role, model, count}};
    };
    const auto circuit = [](CircuitKind kind, const QString& help) {
        return Piece{keyOf(kind), say("Circuits to the cloud"), labelOf(kind), help, "circuit", Circuit{kind}};
    };
    QList<Piece> pieces{
        {"hall", say("Site"), say("Hall"), say("A room or a building that holds servers and switches."), "hall",
         Hall()},
        group(Role::Server, say("GPU servers"), say("32 DGX H100 servers: 256 GPUs."), 32),
        group(Role::Storage, say("Storage"), say("4 storage servers, each with two 200G NICs."), 4),
        group(Role::Leaf, say("Leaf switches"), say("8 switches that servers plug into."), 8),
        group(Role::Spine, say("Spine switches"), say("8 switches that join the leaves."), 8),
        group(Role::Core, say("Core switches"), say("8 switches that join the spines, as a third tier."), 8),
        group(Role::Border, say("Border switches"), say("2 switches at the edge of a hall."), 2),
        circuit(CircuitKind::Internet, say("A 10G WAN circuit over the public Internet.")),
        circuit(CircuitKind::DirectHosted, say("A private 10G WAN circuit, on a partner's port.")),
        circuit(CircuitKind::DirectDedicated, say("A private 10G WAN circuit, on a port of your own."))};
    for (int number = 0; const HallTemplate& hall : hallTemplates())
        pieces.append({"template-" + QString::number(number++), say("Ready-wired halls"), hall.title, hall.description,
                       "layout", hall});
    pieces.append({"note", say("Remarks"), say("Note"), say("Free text on the drawing."), "note", Note{say("Note")}});
    return pieces;
}

QList<Address> addPiece(Catalog& catalog, Option& option, const Piece& piece, const Destination& destination) {
    return std::visit(Adder(catalog, option, destination), piece.content);
}

QList<Address> addExcerpt(Catalog& catalog, Option& option, const Project& excerpt, const Destination& destination) {
    const Option& part = excerpt.options.first();
    const Frames source = framesOf(part);
    const Frames before = framesOf(option);
    const HallId into = destination.point ? hallAt(before, *destination.point) : destination.hall;
    Frames frames = before;
    QList<Address> added;
    for (const auto& [from, copy] : insertExcerpt(catalog, option, excerpt, into)) {
        if (!source.contains(from))
            continue;
        added.append(copy);
        frames[copy] = source.at(from);
        if (copy.kind != Element::Group)
            continue;
        // A group keeps its place within its hall, whichever hall that now is.
        const QRectF home = source.at(addressOf(part.groups[GroupId(from.name)].hall));
        const Address hall = addressOf(option.groups[GroupId(copy.name)].hall);
        if (!frames.contains(hall)) {
            frames[hall] = home;
            added.append(hall);
        }
        frames[copy].translate(frames[hall].topLeft() - home.topLeft());
    }

    const QList<Address> movers = moversAmong(option, added);
    const QRectF bounds = boundsOf(frames, movers);
    const bool bringsHall = std::ranges::count(movers, Element::Hall, &Address::kind) > 0;
    QRectF wanted = destination.point ? centredOn(*destination.point, bounds.size()) : bounds;
    if (bringsHall && destination.point)
        wanted = besideHalls(wanted, before);
    else if (bringsHall && !before.empty())
        wanted.moveTo(boundsOf(before).right() + measure::hallGap, boundsOf(before).top());
    for (const Address& thing : movers)
        shift(option, frames, thing, wanted.topLeft() - bounds.topLeft());
    settle(option, frames, movers);
    return movers;
}

} // namespace fabricast
