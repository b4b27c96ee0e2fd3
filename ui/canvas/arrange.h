#pragma once

#include "ui/canvas/frames.h"

#include <QLineF>

/// Moving, snapping and aligning things on the canvas. Things that are not moved keep their places.
namespace fabricast {

/// Those of `things` that can be moved, without the groups whose hall is among them and moves them anyway.
QList<Address> moversAmong(const Option& option, const QList<Address>& things);

/// Moves one thing, and a hall's groups with it.
void shift(const Option& option, Frames& frames, const Address& thing, QPointF by);

/// Ends a move, and writes every position into the option. A moved group joins the hall that it is over, or gets a new
/// one. A moved thing that overlaps another goes to the nearest free place.
void settle(Option& option, Frames frames, const QList<Address>& moved);

/// The hall under a point; empty where there is none.
HallId hallAt(const Frames& frames, QPointF point);

QRectF boundsOf(const Frames& frames, const QList<Address>& things);

struct Snap {
    QPointF by;
    QList<QLineF> guides;
};

/// The small step that lines `rect` up with one of `others` within `reach`, or else with the grid.
Snap snapOf(const QRectF& rect, const QList<QRectF>& others, double reach);

/// The frames with `things` aligned on one edge or centre line, such as Qt::AlignLeft.
Frames aligned(const Option& option, Frames frames, const QList<Address>& things, Qt::AlignmentFlag edge);
/// The frames with `things` spread out at equal gaps, within their present bounds.
Frames distributed(const Option& option, Frames frames, QList<Address> things, Qt::Orientation direction);

} // namespace fabricast
