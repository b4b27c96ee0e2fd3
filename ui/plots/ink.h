#pragma once

#include "ui/plots/chart.h"
#include "ui/theme/theme.h"

#include <QPen>
#include <QPolygonF>

class QPainter;

/// How each Ink looks. No two differ by colour alone.
namespace fabricast {

QColor colourOf(Ink ink, Scheme scheme);
QPen penOf(Ink ink, Scheme scheme);

struct MarkerStyle {
    QPolygonF shape; ///< around (0, 0)
    QColor outline;
    double outlineWidth = 1;
    QBrush fill = {};

    [[nodiscard]] QPen pen() const { return {outline, outlineWidth, Qt::SolidLine, Qt::FlatCap, Qt::RoundJoin}; }
};

/// Each option has a shape of its own. Greys have a small dot, what is bad has a cross, and the rest a wide ring.
MarkerStyle markerOf(Ink ink, Scheme scheme);

/// A small ring, so that a line shows through a measured value.
MarkerStyle measuredMarker(Scheme scheme);

/// Lays the ink's hatching, if it has any, over a filled box.
void paintHatching(QPainter& painter, const QRectF& box, Ink ink, Scheme scheme);

} // namespace fabricast
