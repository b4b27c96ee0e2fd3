#include "ui/canvas/arrange.h"

#include "core/model/editing/excerpt.h"

namespace fabricast {
namespace {

/// What a thing must keep clear of.
QList<QRectF> obstaclesTo(const Frames& frames, const Address& thing, const QList<Address>& stillInTheAir) {
    const bool staysIndoors = thing.kind == Element::Group;
    QList<QRectF> obstacles;
    for (const auto& [address, rect] : frames) {
        const bool outdoors = address.kind == Element::Hall || address.kind == Element::Circuit;
        const bool inTheWay = thing.kind == Element::Note ? address.kind != Element::Hall
                              : staysIndoors              ? address.kind == Element::Group
                                                          : outdoors;
        if (inTheWay && address != thing && !stillInTheAir.contains(address))
            obstacles.append(rect);
    }
    return obstacles;
}

/// Puts moved groups and circuits in the hall under them. Groups far from any share a new hall, which it returns.
std::optional<Address> rehouse(Option& option, Frames& frames, const QList<Address>& moved) {
    const HallId fresh = nextHallName(option);
    for (const Address& thing : moved) {
        const QRectF rect = frames.at(thing);
        const HallId under = hallAt(frames, rect.center());
        if (thing.kind == Element::Circuit && !under.empty())
            option.circuits[CircuitId(thing.name)].hall = under;
        if (thing.kind != Element::Group)
            continue;
        HallId& home = option.groups[GroupId(thing.name)].hall;
        if (!under.empty()) {
            home = under;
        } else if (!grown(frames.at(addressOf(home)), measure::cardGap).intersects(rect)) {
            option.halls.insert(home = fresh, {});
            frames[addressOf(fresh)] |= rect + measure::hallPadding;
        }
    }
    return option.halls.contains(fresh) ? std::optional(addressOf(fresh)) : std::nullopt;
}

struct Span {
    double start;
    double end;

    [[nodiscard]] std::array<double, 3> stops() const { return {(start + end) / 2, start, end}; }
};

Span spanOf(const QRectF& rect, Qt::Orientation direction) {
    return direction == Qt::Horizontal ? Span{rect.left(), rect.right()} : Span{rect.top(), rect.bottom()};
}

QPointF stepAlong(Qt::Orientation direction, double length) {
    return direction == Qt::Horizontal ? QPointF(length, 0) : QPointF(0, length);
}

} // namespace

QList<Address> moversAmong(const Option& option, const QList<Address>& things) {
    QList<Address> movers;
    for (const Address& thing : things) {
        const bool carried =
            thing.kind == Element::Group && things.contains(addressOf(option.groups[GroupId(thing.name)].hall));
        if (QList{Element::Hall, Element::Group, Element::Circuit, Element::Note}.contains(thing.kind) && !carried)
            movers.append(thing);
    }
    return movers;
}

void shift(const Option& option, Frames& frames, const Address& thing, QPointF by) {
    frames.at(thing).translate(by);
    if (thing.kind != Element::Hall)
        return;
    for (const auto& [name, group] : option.groups.asKeyValueRange())
        if (group.hall.text == thing.name)
            frames.at(addressOf(name)).translate(by);
}

void settle(Option& option, Frames frames, const QList<Address>& moved) {
    QList<Address> inTheAir = moved;
    if (const auto hall = rehouse(option, frames, moved))
        inTheAir.append(*hall);
    std::ranges::stable_sort(inTheAir, {}, &Address::kind);
    while (!inTheAir.isEmpty()) {
        const Address thing = inTheAir.takeFirst();
        const QRectF rect = frames.at(thing);
        const QRectF free = nearestFree(rect, obstaclesTo(frames, thing, inTheAir), measure::clearance);
        shift(option, frames, thing, free.topLeft() - rect.topLeft());
    }
    pin(option, frames);
}

HallId hallAt(const Frames& frames, QPointF point) {
    for (const auto& [address, rect] : frames)
        if (address.kind == Element::Hall && rect.contains(point))
            return HallId(address.name);
    return {};
}

QRectF boundsOf(const Frames& frames, const QList<Address>& things) {
    QRectF bounds;
    for (const Address& thing : things)
        bounds |= frames.at(thing);
    return bounds;
}

Snap snapOf(const QRectF& rect, const QList<QRectF>& others, double reach) {
    Snap snap;
    const QPointF toGrid = snapped(rect.topLeft()) - rect.topLeft();
    for (const Qt::Orientation direction : {Qt::Horizontal, Qt::Vertical}) {
        const bool across = direction == Qt::Horizontal;
        double step = across ? toGrid.x() : toGrid.y();
        double nearest = reach;
        std::optional<QLineF> guide;
        for (const QRectF& other : others) {
            for (std::size_t stop = 0; stop < 3; ++stop) {
                const double line = spanOf(other, direction).stops().at(stop);
                const double gap = line - spanOf(rect, direction).stops().at(stop);
                if (std::abs(gap) >= nearest - 0.01)
                    continue;
                nearest = std::abs(step = gap);
                const QRectF both = grown(rect | other, measure::clearance);
                guide = across ? QLineF(line, both.top(), line, both.bottom())
                               : QLineF(both.left(), line, both.right(), line);
            }
        }
        snap.by += stepAlong(direction, step);
        if (guide)
            snap.guides.append(*guide);
    }
    return snap;
}

Frames aligned(const Option& option, Frames frames, const QList<Address>& things, Qt::AlignmentFlag edge) {
    const Qt::Orientation direction = (edge & Qt::AlignHorizontal_Mask) != 0 ? Qt::Horizontal : Qt::Vertical;
    const std::size_t stop = edge == Qt::AlignLeft || edge == Qt::AlignTop       ? 1
                             : edge == Qt::AlignRight || edge == Qt::AlignBottom ? 2
                                                                                 : 0;
    const double line = spanOf(boundsOf(frames, things), direction).stops().at(stop);
    for (const Address& thing : things)
        shift(option, frames, thing, stepAlong(direction, line - spanOf(frames.at(thing), direction).stops().at(stop)));
    return frames;
}

Frames distributed(const Option& option, Frames frames, QList<Address> things, Qt::Orientation direction) {
    const auto span = [&](const Address& thing) { return spanOf(frames.at(thing), direction); };
    std::ranges::stable_sort(things, {}, [&](const Address& thing) { return span(thing).start; });
    const Span all = spanOf(boundsOf(frames, things), direction);
    double spare = all.end - all.start;
    for (const Address& thing : things)
        spare -= span(thing).end - span(thing).start;
    double next = all.start;
    for (const Address& thing : things) {
        shift(option, frames, thing, stepAlong(direction, next - span(thing).start));
        next = span(thing).end + spare / static_cast<double>(things.size() - 1);
    }
    return frames;
}

} // namespace fabricast
