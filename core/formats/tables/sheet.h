#pragma once

#include "core/base/units.h"

#include <QList>
#include <QString>

#include <variant>

/// Tables for spreadsheets. Numbers stay numbers, and text stays text: it never runs as a formula.
namespace fabricast {

struct SheetNumber {
    double value = 0;
    Unit unit = Unit::None; ///< chooses how a workbook shows it; the value keeps every digit
};

using SheetCell = std::variant<std::monostate, QString, SheetNumber>;

/// Empty where there is no value.
inline SheetCell numberCell(std::optional<double> value, Unit unit = Unit::None) {
    return value ? SheetCell(SheetNumber{*value, unit}) : SheetCell();
}

struct Sheet {
    QString name; ///< of its tab: at most 31 characters, and none of []:*?/\ .
    QList<SheetCell> headings;
    QList<QList<SheetCell>> rows;
};

/// "Gbit/s", "EUR", "1 = 100%": the unit that a bare number is in. Empty for a count.
QString unitName(Unit unit);

/// RFC 4180. Text that a spreadsheet would run or take for a number starts with an apostrophe.
QString csvOf(const Sheet& sheet);

/// The same as a file that a spreadsheet opens as UTF-8.
QByteArray csvFileOf(const Sheet& sheet);

/// What a spreadsheet takes below a row of headings.
constexpr qsizetype mostRowsOfTab = 1'048'575;

/// One tab for each sheet. A longer sheet goes on in "Name 2". Throws InputError.
QByteArray xlsxOf(const QList<Sheet>& sheets);

enum class SheetFormat : std::uint8_t { Xlsx, Csv };

/// By the end of a file's name. Throws InputError for another ending.
SheetFormat sheetFormatOf(const QString& path);

} // namespace fabricast
