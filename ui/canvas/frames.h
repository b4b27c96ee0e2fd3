#pragma once

#include "core/model/editing/edit.h"

#include <QRectF>

#include <map>

/// Where things are on the canvas. Positions are optional in the model, and whatever has none is laid out here.
namespace fabricast {

/// In logical pixels at 100%. A card's size never depends on its content, so editing a field moves nothing.
namespace measure {
constexpr double grid = 8;
constexpr QSizeF card{240, 64};
constexpr QSizeF circuit{240, 48};
constexpr QSizeF cloud{112, 48};
constexpr QSizeF newHall{288, 368}; // room for three tiers
constexpr QMarginsF hallPadding{24, 40, 24, 24};
constexpr double cardGap = 32;
constexpr double tierGap = 56;
constexpr double hallGap = 288; // room for a circuit
constexpr double clearance = 16;
constexpr double noteWidth = 200;
} // namespace measure

struct AddressOrder {
    bool operator()(const Address& a, const Address& b) const {
        return a.kind == b.kind ? a.name < b.name : a.kind < b.kind;
    }
};

template <class T>
using AddressMap = std::map<Address, T, AddressOrder>;

/// The rectangle of each hall, group, circuit and note, in that order.
using Frames = AddressMap<QRectF>;

inline Address addressOf(const HallId& id) {
    return {Element::Hall, id.text};
}
inline Address addressOf(const GroupId& id) {
    return {Element::Group, id.text};
}
inline Address addressOf(const BundleId& id) {
    return {Element::Bundle, id.text};
}
inline Address addressOf(const CircuitId& id) {
    return {Element::Circuit, id.text};
}
inline Address addressOf(const NoteId& id) {
    return {Element::Note, id.text};
}
inline Address addressOf(const DeviceRef& device) {
    return {device.index ? Element::Override : Element::Group, device.text()};
}

/// Halls side by side and tiers in rows, around whatever has a position. Nothing overlaps.
Frames framesOf(const Option& option);

/// The cloud that the circuits lead to; null if there are none.
QRectF cloudOf(const Frames& frames);

/// Grows each hall to hold its groups.
void encloseGroups(const Option& option, Frames& frames);

/// Writes the frames into the option, so that they stay where they are.
void pin(Option& option, Frames frames);

/// Drops the positions of all but the notes, which belong where their author put them.
void unpin(Option& option);

/// The place nearest to `wanted` that is at least `gap` from everything in `taken`.
QRectF nearestFree(const QRectF& wanted, const QList<QRectF>& taken, double gap);

QRectF boundsOf(const Frames& frames);
QSizeF noteSize(const QString& text);
QPointF snapped(QPointF point);

inline QRectF grown(const QRectF& rect, double by) {
    return rect.adjusted(-by, -by, by, by);
}

} // namespace fabricast
