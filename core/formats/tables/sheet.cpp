#include "core/formats/tables/sheet.h"

#include "core/base/currency.h"
#include "core/base/error.h"
#include "core/base/text.h"

#include <QFileInfo>
#include <QRegularExpression>

#include <csv.h>

namespace fabricast {
namespace {

/// A spreadsheet runs "=x" and turns "007" or "1-2" into numbers, unless an apostrophe comes first.
QByteArray csvText(QString text) {
    static const QRegularExpression notText(R"(^\s*[=+\-@]|^[\d\s.,:/%$eE+\-]*\d[\s%]*$)");
    if (notText.match(text).hasMatch())
        text.prepend('\'');
    const QByteArray bare = text.toUtf8();
    QByteArray quoted(2 * bare.size() + 2, '\0');
    quoted.resize(csv_write(quoted.data(), quoted.size(), bare.constData(), bare.size()));
    return quoted;
}

QByteArray csvCell(const SheetCell& cell) {
    if (const auto* number = std::get_if<SheetNumber>(&cell))
        return QByteArray::number(number->value, 'g', 15);
    const auto* text = std::get_if<QString>(&cell);
    return text != nullptr ? csvText(*text) : QByteArray();
}

QByteArray csvRowsOf(const Sheet& sheet, QByteArray bytes) {
    for (const QList<SheetCell>& row : QList<QList<SheetCell>>{sheet.headings} + sheet.rows) {
        QByteArrayList cells;
        for (const SheetCell& cell : row)
            cells.append(csvCell(cell));
        bytes += cells.join(',') + "\r\n";
    }
    return bytes;
}

} // namespace

QString unitName(Unit unit) {
    if (const auto currency = currencyOf(unit))
        return codeOf(*currency);
    return unit == Unit::Share ? say("1 = 100%") : formatNumber(1, unit).section(' ', 1);
}

QString csvOf(const Sheet& sheet) {
    return QString::fromUtf8(csvRowsOf(sheet, {}));
}

QByteArray csvFileOf(const Sheet& sheet) {
    // Excel takes a file for UTF-8 only if it starts with the mark.
    return csvRowsOf(sheet, "\xEF\xBB\xBF");
}

SheetFormat sheetFormatOf(const QString& path) {
    const QString ending = QFileInfo(path).suffix().toLower();
    if (ending != "xlsx" && ending != "csv")
        throw InputError(path, say("the name must end in .xlsx or .csv."));
    return ending == "csv" ? SheetFormat::Csv : SheetFormat::Xlsx;
}

} // namespace fabricast
