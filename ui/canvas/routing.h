#pragma once

#include "ui/canvas/frames.h"

#include <QPolygonF>

/// The lines that bundles and circuits follow between cards.
namespace fabricast {

struct WireRoute {
    /// Tiers that face each other are joined by a fan of straight cables. Anything else takes a trunk: parallel lanes
    /// that go round cards at right angles.
    bool fan = false;
    QPolygonF line; ///< down the middle, from the `from` end
    double width = 0;

    /// The line moved sideways: `across` goes from 0 at one edge to 1 at the other.
    [[nodiscard]] QPolygonF lane(double across) const;
    [[nodiscard]] QPolygonF outline() const;
};

struct Routes {
    QMap<BundleId, WireRoute> bundles;
    QMap<CircuitId, WireRoute> fromHall;
    QMap<CircuitId, WireRoute> toCloud;
};

Routes routesOf(const Catalog& catalog, const Option& option, const Frames& frames, const QRectF& cloud);

/// The rectangles that a trunk's straight runs cover.
QList<QRectF> runsOf(const WireRoute& route);

/// The part of a hall's heading that its name takes.
QRectF titleRect(const QString& name, const QRectF& hall);

} // namespace fabricast
