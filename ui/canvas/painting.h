#pragma once

#include "ui/canvas/diagram.h"

#include <QPainter>

/// Paints a diagram in its own coordinates, on the screen or as vectors.
namespace fabricast {

/// A device of this area, in square pixels, has room for its number and what is in it.
constexpr double detailedCellArea = 2600;

/// What stands out because the user has chosen it or points at it.
struct Emphasis {
    QList<Address> things;
    std::optional<CableRef> cable;
};

/// One pass over what is exposed.
struct Pass {
    QPainter& painter;
    const Diagram& diagram;
    const Colours& colours;
    QRectF exposed;
    double zoom = 1;
    Level level = Level::Cards;
    bool onScreen = false;
    Emphasis emphasis;

    [[nodiscard]] double pixels(double count) const { return count / zoom; }
    [[nodiscard]] double textScale() const { return textScaleAt(level, zoom); }
    [[nodiscard]] bool shows(const QRectF& rect) const { return exposed.intersects(grown(rect, pixels(16))); }
    [[nodiscard]] bool emphasises(const Address& address) const { return emphasis.things.contains(address); }
    [[nodiscard]] Tag tagOf(const Address& address) const;
    /// A pen whose width is given in pixels, ready for this pass.
    [[nodiscard]] QPen scaled(QPen pen) const;
    /// A rounded box with an outline, either of which may be invalid. Only its exposed part costs time.
    void box(const QRectF& rect, double radius, const QColor& fill, const QColor& outline, double width = 1) const;
};

/// Returns whether too many cables were in view to draw them all, as paintLinks() does.
bool paintDiagram(const Pass& pass);

// Its layers under the labels, from the bottom up.
void paintHalls(const Pass& pass);
void paintCardBodies(const Pass& pass);
bool paintLinks(const Pass& pass);
void paintCardFaces(const Pass& pass);

/// The strip of small blocks ("pips") on a closed card: one for each device, or for each run of devices.
void paintPips(const Pass& pass, const GroupId& group, const QRectF& strip);
void paintDevices(const Pass& pass, const GroupId& group);
void paintTag(const Pass& pass, const Tag& tag, QPointF left, double scale, const QColor& plain);
void paintBadge(const Pass& pass, const Address& address, QPointF centre, double radius);

} // namespace fabricast
