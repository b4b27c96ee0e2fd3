#pragma once

#include "ui/canvas/diagram.h"

/// The bundles' labels: their text and their places.
namespace fabricast {

constexpr double labelLineHeight = 15;
constexpr QSizeF labelPadding{7, 2.5};
constexpr double labelTagGap = 7;
/// The room for an icon before a tag, or for a badge before a label.
constexpr double labelIconRoom = 15;

/// No label overlaps another, a card or the name of a hall.
QList<Label> labelsOf(const Diagram& diagram, Level level);

double widthOf(const Tag& tag);

/// "256 × 400G"
QString cablesText(const Catalog& catalog, const Option& option, const Bundle& bundle);
/// "Rail", "Mesh, 8 planes"
QString patternText(const Bundle& bundle);

} // namespace fabricast
