#pragma once

#include "ui/canvas/marks.h"
#include "ui/canvas/routing.h"

namespace fabricast {

/// How much the drawing shows.
enum class Level : std::uint8_t {
    Far,     ///< a few large words
    Cards,   ///< a card for each group
    Devices, ///< cards are open: single devices and cables
};

constexpr double cardsFromZoom = 0.5;
constexpr double devicesFromZoom = 1.9;
/// How much larger words are drawn from afar.
constexpr double farTextScale = 2;

constexpr Level levelAt(double zoom) {
    return zoom >= devicesFromZoom ? Level::Devices : zoom >= cardsFromZoom ? Level::Cards : Level::Far;
}

/// Words grow with the zoom until cards open, and from there keep their size on the screen.
constexpr double textScaleAt(Level level, double zoom) {
    return level == Level::Devices ? 1.125 / zoom : level == Level::Far ? farTextScale : 1;
}

struct Label {
    BundleId bundle;
    QList<QList<Tag>> lines;
    QRectF rect;
    QPointF anchor; ///< the point of the bundle that it is about

    [[nodiscard]] QRectF rectAt(Level level, double zoom) const;
};

/// One option, ready to paint: with its frames, its routes and its labels.
struct Diagram {
    Diagram() = default;
    Diagram(Catalog models, Option design);

    Catalog catalog;
    Option option;
    Cabling cabling;
    Frames frames;
    QRectF cloud;
    Routes routes;
    Marks marks;
    QList<Label> labels;
    QList<Label> farLabels;

    /// Moves things without changing how they are wired.
    void setFrames(Frames places);
    void setMarks(Marks found);

    [[nodiscard]] const QList<Label>& labelsAt(Level level) const { return level == Level::Far ? farLabels : labels; }
    [[nodiscard]] QRectF bounds(Level level = Level::Cards) const;
    /// Null for something that is not drawn.
    [[nodiscard]] QRectF rectOf(const Address& address) const;
    [[nodiscard]] Bay bayOf(const GroupId& group) const;
    [[nodiscard]] QPolygonF pathOf(const CableRef& cable) const;
    [[nodiscard]] std::pair<DeviceRef, DeviceRef> endsOf(const CableRef& cable) const;
    [[nodiscard]] QString modelLabelOf(const Group& group) const;
    [[nodiscard]] int gpusOf(const Group& group) const;
};

/// The straight cables between two open cards.
class CableFan {
public:
    CableFan(const Diagram& diagram, const BundleId& bundle);

    [[nodiscard]] QLineF line(const DrawnCable& cable) const {
        return {m_from.portX(cable.from, cable.fromPort), m_fromY, m_to.portX(cable.to, cable.toPort), m_toY};
    }
    [[nodiscard]] QRectF bounds() const;

private:
    Bay m_from;
    Bay m_to;
    double m_fromY;
    double m_toY;
};

} // namespace fabricast
