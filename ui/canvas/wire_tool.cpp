#include "core/model/editing/smart_wiring.h"
#include "ui/canvas/arrange.h"
#include "ui/canvas/canvas_view.h"
#include "ui/canvas/labels.h"

namespace fabricast {
namespace {

/// Draws a line from a handle, says what releasing it would make, and shows which groups have ports to spare.
class WireTool : public Tool {
public:
    WireTool(CanvasView& view, const Pointer& start, Address source) : Tool(view, start), m_source(std::move(source)) {
        const Diagram& diagram = view.diagram();
        if (m_source.kind == Element::Group)
            for (const GroupId& group : diagram.option.groups.keys())
                m_ports.insert(group,
                               {freePortsText(diagram, group), freePorts(diagram.catalog, diagram.option, group) > 0});
        aimAt(std::nullopt);
    }

    [[nodiscard]] Qt::CursorShape cursor() const override { return Qt::CrossCursor; }

    void paint(const Pass& pass) const override {
        const Colours& colours = pass.colours;
        const QColor colour = m_objects ? colours.bad : colours.accent;
        if (m_target)
            pass.box(pass.diagram.frames.at(*m_target), space::s, {}, colour, 2.5);
        pass.painter.setPen(pass.scaled(QPen(colour, 2, m_target ? Qt::SolidLine : Qt::DashLine, Qt::RoundCap)));
        pass.painter.drawLine(m_start.at, m_now.at);
        for (const auto& [group, ports] : m_ports.asKeyValueRange()) {
            const QRectF card = pass.diagram.frames.at(addressOf(group));
            if (pass.exposed.intersects(card))
                paintCallout(pass, {card.center().x(), card.bottom() - pass.pixels(4)}, {ports.text},
                             ports.any ? colours.good : colours.muted, colours.surface);
        }
        const double above = m_target && m_target->kind == Element::Group
                                 ? std::max(pass.diagram.frames.at(*m_target).top(), m_now.at.y() - pass.pixels(60))
                                 : m_now.at.y();
        paintCallout(pass, {m_now.at.x(), above - pass.pixels(12 + 8 * static_cast<double>(m_advice.size()))}, m_advice,
                     m_objects ? colours.bad : colours.text, colours.surface);
    }

private:
    struct Ports {
        QString text;
        bool any = false;
    };

    /// A circuit goes to a hall. A group goes to a group, and another hall stands for its highest tier of switches.
    [[nodiscard]] std::optional<Address> targetAt(QPointF point) const {
        const Diagram& diagram = m_view.diagram();
        const HallId hall = hallAt(diagram.frames, point);
        if (hall.empty())
            return std::nullopt;
        if (m_source.kind == Element::Circuit)
            return addressOf(hall);
        std::optional<Address> highest;
        int tier = diagram.option.groups[GroupId(m_source.name)].hall == hall ? std::numeric_limits<int>::max() : 0;
        for (const auto& [name, group] : diagram.option.groups.asKeyValueRange()) {
            if (grown(diagram.frames.at(addressOf(name)), measure::grid).contains(point))
                return addressOf(name) == m_source ? std::nullopt : std::optional(addressOf(name));
            if (group.hall == hall && tierOf(group.role) > tier) {
                tier = tierOf(group.role);
                highest = addressOf(name);
            }
        }
        return highest;
    }

    void aimAt(const std::optional<Address>& target) {
        const Diagram& diagram = m_view.diagram();
        m_target = target;
        m_objects = false;
        if (!target) {
            m_advice = {m_source.kind == Element::Group ? say("Release on another group") : say("Release on a hall")};
        } else if (target->kind == Element::Hall) {
            m_advice = {say("Leaves from %1", hallTitle(target->name))};
        } else {
            try {
                const Proposal proposal =
                    proposeBundle(diagram.catalog, diagram.option, GroupId(m_source.name), GroupId(target->name));
                m_advice = {say("%1 · %2", cablesText(diagram.catalog, diagram.option, proposal.bundle),
                                patternText(proposal.bundle))};
                m_objects = !proposal.fits;
                if (m_objects)
                    m_advice.append(say("This needs more ports than are free."));
            } catch (const InputError& error) {
                m_advice = {error.cause()};
                m_objects = true;
            }
        }
    }

    void drag() override {
        if (const auto target = targetAt(m_now.at); target != m_target)
            aimAt(target);
    }

    void drop() override {
        if (m_target && m_target->kind == Element::Hall)
            m_view.editor().attach(CircuitId(m_source.name), HallId(m_target->name));
        else if (m_target)
            m_view.editor().wire(GroupId(m_source.name), GroupId(m_target->name));
    }

    void click() override { m_view.choose({m_source}, false); }

    Address m_source;
    std::optional<Address> m_target;
    QMap<GroupId, Ports> m_ports;
    QStringList m_advice;
    bool m_objects = false;
};

} // namespace

std::unique_ptr<Tool> makeWireTool(CanvasView& view, const Pointer& start, const Address& source) {
    return std::make_unique<WireTool>(view, start, source);
}

} // namespace fabricast
