#pragma once

#include <QString>

#include <optional>

namespace fabricast {

/// A number as a cell spells it, before it is known which mark is the decimal one.
struct CellNumber {
    std::optional<double> withPoint; ///< empty where a point cannot be its decimal mark
    std::optional<double> withComma;
    QString suffix; ///< what follows it, such as a unit
};

/// Nothing for text that does not start with a number.
std::optional<CellNumber> cellNumberOf(const QString& text);

/// Empty, "null", "N/A" and the like.
bool isBlankCell(const QString& text);

} // namespace fabricast
