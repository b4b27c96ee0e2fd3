#pragma once

#include "core/formats/tables/zipped_xml.h"

#include <QList>

/// What a workbook's formatting adds to the meaning of a cell.
namespace fabricast {

struct CellStyle {
    bool isStruck = false;
    bool isDate = false;
    QString before; ///< words that its number format shows around a number, as in "leaf07" or "10 ft"
    QString after;
    int digits = 0; ///< to which a whole number is padded with zeros

    /// With every digit, and a decimal point. A date is written as 2025-01-04.
    [[nodiscard]] QString shown(double number) const;
};

/// In the order by which cells refer to them.
QList<CellStyle> cellStylesIn(ZippedXml& archive, const QString& path);

/// Of an element such as <strike/>, which is on unless its value says otherwise.
bool isSwitchedOn(const XmlAttributes& attributes);

} // namespace fabricast
