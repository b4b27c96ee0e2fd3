#include "ui/canvas/hits.h"

#include "core/model/design/wiring.h"
#include "ui/canvas/labels.h"

namespace fabricast {
namespace {

constexpr double gripPixels = 9;
constexpr double linePixels = 4;

double distanceTo(const QLineF& line, QPointF point) {
    const QPointF along = line.p2() - line.p1();
    const double share = QPointF::dotProduct(point - line.p1(), along) / QPointF::dotProduct(along, along);
    const QPointF away = point - line.pointAt(std::clamp(share, 0.0, 1.0));
    return std::sqrt(QPointF::dotProduct(away, away));
}

double distanceTo(const QPolygonF& path, QPointF point) {
    double least = std::numeric_limits<double>::max();
    for (qsizetype index = 1; index < path.size(); ++index)
        least = std::min(least, distanceTo(QLineF(path[index - 1], path[index]), point));
    return least;
}

Hit gripAt(const Diagram& diagram, QPointF point, double zoom) {
    const auto isNear = [&](QPointF grip) {
        return QLineF(grip, point).length() * zoom <= std::min(gripPixels, 16 * zoom);
    };
    for (const auto& [address, rect] : diagram.frames) {
        if (address.kind == Element::Hall && isNear(rect.bottomRight() - QPointF(4, 4) / zoom))
            return {address, std::nullopt, Hit::Grip::Corner};
        const bool wirable = address.kind == Element::Group || address.kind == Element::Circuit;
        if (wirable && std::ranges::any_of(handlesOf(rect), isNear))
            return {address, std::nullopt, Hit::Grip::Handle};
    }
    return {};
}

Hit cableAt(const Diagram& diagram, QPointF point, double zoom) {
    Hit hit;
    double least = linePixels / zoom;
    const auto consider = [&](const BundleId& name, int index, double distance) {
        if (distance < least) {
            least = distance;
            hit = {addressOf(name), CableRef{name, index}};
        }
    };
    for (const auto& [name, route] : diagram.routes.bundles.asKeyValueRange()) {
        const QList<DrawnCable> cables = diagram.cabling[name];
        const CableFan fan(diagram, name);
        if (route.fan && fan.bounds().contains(point))
            for (int index = 0; index < cables.size(); ++index)
                consider(name, index, distanceTo(fan.line(cables[index]), point));
        if (route.fan || distanceTo(route.line, point) > route.width / 2 + least)
            continue;
        for (int index = 0; index < cables.size(); ++index)
            consider(name, index, distanceTo(route.lane((index + 0.5) / static_cast<double>(cables.size())), point));
    }
    return hit;
}

Hit linkAt(const Diagram& diagram, QPointF point, double zoom) {
    Hit hit;
    double least = std::numeric_limits<double>::max();
    const auto consider = [&](const Address& address, const WireRoute& route) {
        const double distance = distanceTo(route.line, point);
        const bool on = route.fan ? route.outline().containsPoint(point, Qt::OddEvenFill)
                                  : distance <= route.width / 2 + linePixels / zoom;
        if (on && distance < least) {
            least = distance;
            hit = {address};
        }
    };
    for (const auto& [name, route] : diagram.routes.bundles.asKeyValueRange())
        consider(addressOf(name), route);
    for (const auto* routes : {&diagram.routes.fromHall, &diagram.routes.toCloud})
        for (const auto& [name, route] : routes->asKeyValueRange())
            consider(addressOf(name), route);
    return hit;
}

Hit frameAt(const Diagram& diagram, QPointF point, bool hall) {
    for (const auto& [address, rect] : diagram.frames)
        if ((address.kind == Element::Hall) == hall && rect.contains(point))
            return {address};
    return {};
}

QString stateOf(Mark mark) {
    return mark == Mark::Plain ? QString() : meaningOf(mark);
}

QStringList linesAboutDevice(const Diagram& diagram, const DeviceRef& device) {
    const Group group = diagram.option.groups[device.group];
    QStringList lines{say("%1: %2", device.text(), diagram.modelLabelOf(group)),
                      stateOf(markAt(diagram.marks.devices.value(device.group), device.index.value_or(0)))};
    const Override own = diagram.option.overrides.value(device);
    for (const auto& property : properties<Fabric>())
        if (own.given[property.row])
            lines.append(say("Its own %1: %2", say(property.label), property.format(property.get(own.values))));
    return lines;
}

QStringList linesAboutCable(const Diagram& diagram, const CableRef& cable) {
    const auto [from, to] = diagram.endsOf(cable);
    const Bundle bundle = diagram.option.bundles[cable.bundle];
    const int nic = diagram.cabling[cable.bundle].at(cable.index).nic;
    return {say("Cable %1 of %2: %3 to %4", QString::number(cable.index), cable.bundle, from.text(), to.text()),
            nic < 0 ? QString() : say(bundle.pattern == Pattern::Rail ? _("Rail %1") : _("NIC %1"), nic),
            stateOf(markAt(diagram.marks.cables.value(cable.bundle), cable.index))};
}

QStringList linesAbout(const Diagram& diagram, const Address& thing) {
    const Option& option = diagram.option;
    switch (thing.kind) {
    case Element::Hall: return {hallTitle(thing.name), option.halls[HallId(thing.name)].note};
    case Element::Note: return {option.notes[NoteId(thing.name)].text};
    case Element::Override: return linesAboutDevice(diagram, DeviceRef::parse(thing.name));
    case Element::Group: {
        const Group group = option.groups[GroupId(thing.name)];
        return {say("%1: %2, %3", thing.name, countedDevices(group.role, group.count), diagram.modelLabelOf(group)),
                group.note};
    }
    case Element::Bundle: {
        const Bundle bundle = option.bundles[BundleId(thing.name)];
        return {
            say("%1: %2 to %3", thing.name, bundle.from, bundle.to),
            say("%1, %2, %3", cablesText(diagram.catalog, option, bundle), toText(bundle.length), patternText(bundle)),
            bundle.overlay == Overlay::None ? QString() : labelOf(bundle.overlay), bundle.note};
    }
    case Element::Circuit: {
        const Circuit circuit = option.circuits[CircuitId(thing.name)];
        return {say("%1: %2 %3", thing.name, shortRate(circuit.rate), labelOf(circuit.kind)), circuit.note};
    }
    default: return {};
    }
}

} // namespace

std::array<QPointF, 4> handlesOf(const QRectF& card) {
    const QPointF centre = card.center();
    return {QPointF(centre.x(), card.top()), QPointF(card.right(), centre.y()), QPointF(centre.x(), card.bottom()),
            QPointF(card.left(), centre.y())};
}

Hit hitAt(const Diagram& diagram, QPointF point, double zoom) {
    const Level level = levelAt(zoom);
    if (Hit grip = gripAt(diagram, point, zoom); grip.thing)
        return grip;
    for (const Label& label : diagram.labelsAt(level))
        if (label.rectAt(level, zoom).contains(point))
            return {addressOf(label.bundle)};
    if (Hit card = frameAt(diagram, point, false); card.thing) {
        if (level == Level::Devices && card.thing->kind == Element::Group)
            if (const auto index = diagram.bayOf(GroupId(card.thing->name)).indexAt(point))
                return {addressOf(DeviceRef{GroupId(card.thing->name), index})};
        return card;
    }
    if (Hit cable = level == Level::Devices ? cableAt(diagram, point, zoom) : Hit(); cable.thing)
        return cable;
    const Hit link = linkAt(diagram, point, zoom);
    return link.thing ? link : frameAt(diagram, point, true);
}

QString describe(const Diagram& diagram, const Hit& hit) {
    if (!hit.thing)
        return {};
    if (hit.grip == Hit::Grip::Corner)
        return say("Drag to resize the hall.");
    if (hit.grip == Hit::Grip::Handle)
        return hit.thing->kind == Element::Group ? say("Drag to another group to wire the two.")
                                                 : say("Drag to the hall that this circuit leaves from.");
    QStringList lines = hit.cable ? linesAboutCable(diagram, *hit.cable) : linesAbout(diagram, *hit.thing);
    if (hit.thing->kind == Element::Group)
        lines.insert(1, freePortsText(diagram, GroupId(hit.thing->name)));
    if (const auto badge = diagram.marks.badges.find(*hit.thing); badge != diagram.marks.badges.end())
        lines += badge->second.messages;
    if (hit.cable)
        lines += diagram.marks.cableRemarks.value(hit.cable->bundle).value(hit.cable->index);
    else if (const auto remark = diagram.marks.remarks.find(*hit.thing); remark != diagram.marks.remarks.end())
        lines += remark->second;
    lines.removeAll(QString());
    return lines.join('\n');
}

QString freePortsText(const Diagram& diagram, const GroupId& group) {
    const PortUse use = portUse(diagram.catalog, diagram.option, group);
    const double free = use.available - use.used;
    const bool nics = isHost(diagram.option.groups[group].role);
    if (free < 0)
        return say(nics ? _("Needs %1 NICs, has %2") : _("Needs %1 ports, has %2"), QString::number(use.used),
                   use.available);
    return say(nics ? _("%1 of %2 NICs free") : _("%1 of %2 ports free"), QString::number(free), use.available);
}

QList<Address> readingOrder(const Diagram& diagram) {
    const auto inOrder = [&](Element kind) {
        QList<Address> things;
        for (const auto& [address, rect] : diagram.frames)
            if (address.kind == kind)
                things.append(address);
        std::ranges::stable_sort(things, {}, [&](const Address& it) {
            return std::pair(kind == Element::Hall ? 0 : diagram.frames.at(it).top(), diagram.frames.at(it).left());
        });
        return things;
    };
    QList<Address> order;
    const QList<Address> groups = inOrder(Element::Group);
    for (const Address& hall : inOrder(Element::Hall)) {
        order.append(hall);
        for (const Address& group : groups)
            if (diagram.option.groups[GroupId(group.name)].hall.text == hall.name)
                order.append(group);
    }
    for (const BundleId& bundle : diagram.option.bundles.keys())
        order.append(addressOf(bundle));
    return order + inOrder(Element::Circuit) + inOrder(Element::Note);
}

QList<Hit> search(const Diagram& diagram, const QString& words) {
    const QString wanted = words.trimmed();
    QList<Hit> found;
    if (wanted.isEmpty())
        return found;
    if (const DeviceRef one = DeviceRef::parse(wanted); one.index) {
        const BundleId bundle(one.group.text);
        if (!diagram.rectOf(addressOf(one)).isNull())
            found.append({addressOf(one)});
        if (*one.index < diagram.cabling.value(bundle).size())
            found.append({addressOf(bundle), CableRef{bundle, *one.index}});
    }
    for (const Address& thing : readingOrder(diagram))
        if (linesAbout(diagram, thing).join('\n').contains(wanted, Qt::CaseInsensitive))
            found.append({thing});
    std::stable_partition(found.begin(), found.end(),
                          [&](const Hit& hit) { return hit.thing->name.startsWith(wanted, Qt::CaseInsensitive); });
    return found;
}

} // namespace fabricast
