#pragma once

#include <QByteArray>

namespace fabricast::report {

/// Mends the maps by which a PDF's glyphs are copied and searched. Qt maps a glyph to the lowest character that has it,
/// so a space comes out as a tab, and a common ideograph as the dictionary radical of the same shape. No byte moves.
QByteArray withUsualCharacters(QByteArray pdf);

} // namespace fabricast::report
